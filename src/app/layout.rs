//! How the screen is shared out between bars, a dock of panels and the pitch.

use macroquad::window::{screen_dpi_scale, screen_height, screen_width};

use super::egui::panel::{Side, TopBottomSide};
use super::egui::{
    Align, CentralPanel, Context, Frame, Id, Layout, Margin, Rect, ScrollArea, SidePanel,
    TopBottomPanel, Ui, UiBuilder, vec2,
};
use super::icons::Icon;
use super::keys::{self, Command};
use super::theme::{GAP, NIGHT, PANEL, TARGET, TEXT};
use super::widgets::{self, Tone};

pub const BAR: f32 = TARGET + 2.0 * GAP;
/// From this width on, a page has two columns.
const TWO_COLUMNS: f32 = 700.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A phone or tablet held upright.
    Tall,
    /// A phone on its side.
    Low,
    Roomy,
}

impl Shape {
    pub fn of(ctx: &Context) -> Shape {
        let size = ctx.screen_rect().size();
        match size {
            _ if size.y > size.x => Shape::Tall,
            _ if size.x < 1000.0 || size.y < 560.0 => Shape::Low,
            _ => Shape::Roomy,
        }
    }
}

/// Enlarges the panels on a big screen, and shrinks them only below the smallest phone's size.
pub fn fit_to_screen(ctx: &Context) {
    let (long, short) = (screen_width().max(screen_height()), screen_width().min(screen_height()));
    let times = |width: f32, height: f32| (long / width).min(short / height);
    let zoom = ((1.0 + times(1280.0, 720.0)) * 0.5).max(1.0).min(times(568.0, 320.0));
    // In steps, because each new size draws the fonts afresh.
    ctx.set_pixels_per_point(screen_dpi_scale() * (zoom * 8.0).floor().max(2.0) / 8.0);
}

/// A strip across the top or bottom of what is left. `add` is given the room inside it.
pub fn bar<R>(
    ctx: &Context,
    side: TopBottomSide,
    name: &'static str,
    height: f32,
    add: impl FnOnce(&mut Ui, Rect) -> R,
) -> R {
    let panel = TopBottomPanel::new(side, name).frame(Frame::NONE.fill(NIGHT)).exact_height(height);
    let fill = |ui: &mut Ui| add(ui, ui.max_rect().shrink(GAP));
    panel.show_separator_line(false).show(ctx, fill).inner
}

/// The home of the panels: beside the pitch, or under it on a tall screen.
pub fn dock<R>(ctx: &Context, side: Side, add: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::NONE.fill(PANEL).inner_margin(Margin::symmetric(10, 6));
    let room = ctx.available_rect();
    if Shape::of(ctx) == Shape::Tall {
        let height = room.height() - (room.width() * 0.68).min(room.height() * 0.45);
        let panel = TopBottomPanel::bottom("dock").frame(frame).exact_height(height.round());
        panel.show_separator_line(false).show(ctx, add).inner
    } else {
        let panel = SidePanel::new(side, format!("dock {side:?}"))
            .frame(frame)
            .exact_width(dock_width(ctx));
        panel.resizable(false).show_separator_line(false).show(ctx, add).inner
    }
}

pub fn dock_width(ctx: &Context) -> f32 {
    (safe_rect(ctx).width() * 0.44).clamp(310.0, 370.0).round()
}

/// Two columns with a gutter between them, or one under the other on a narrow screen.
pub fn side_by_side(ui: &mut Ui, mut add: impl FnMut(&mut Ui, usize)) {
    let mut add = |ui: &mut Ui, column| {
        ui.spacing_mut().item_spacing.x = GAP;
        let ragged = UiBuilder::new().id_salt(column).layout(Layout::top_down(Align::Min));
        ui.scope_builder(ragged, |ui| add(ui, column));
    };
    if !has_two_halves(ui) {
        (0..2).for_each(|column| add(ui, column));
    } else {
        let usual = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 24.0);
        ui.columns(2, |halves| {
            halves.iter_mut().enumerate().for_each(|(column, ui)| add(ui, column))
        });
        ui.spacing_mut().item_spacing.x = usual;
    }
}

pub fn has_two_halves(ui: &Ui) -> bool {
    ui.available_width() >= TWO_COLUMNS
}

/// The top bar of a screen of its own: the way back, and a title. `add` takes its buttons from the
/// right of the room that it is given. Returns whether the user asked to go back.
pub fn header(ctx: &Context, title: &str, add: impl FnOnce(&mut Ui, &mut Rect)) -> bool {
    let tapped = bar(ctx, TopBottomSide::Top, "header", BAR, |ui, mut room| {
        let back = take_left(&mut room, TARGET);
        add(ui, &mut room);
        widgets::fitted(ui, room.with_min_x(room.left() + GAP), Align::Min, title, 28.0, TEXT);
        widgets::icon_button(ui, back, Icon::Previous, "Back", Tone::Plain)
    });
    tapped || keys::asked(ctx, Command::Back)
}

/// A bar of ways to go on, of which the last is the usual one. Returns the one that was tapped.
pub fn footer<T: Copy>(ctx: &Context, ways: &[(Icon, &str, T)]) -> Option<T> {
    bar(ctx, TopBottomSide::Bottom, "footer", BAR, |ui, room| {
        let spare = (room.width() - 190.0 * ways.len() as f32).max(0.0);
        let places = columns(room.shrink2(vec2(spare * 0.5, 0.0)), ways.len());
        let mut tapped = None;
        for ((index, &(icon, label, way)), place) in ways.iter().enumerate().zip(places) {
            let tone = if index + 1 == ways.len() { Tone::Primary } else { Tone::Plain };
            if widgets::icon_button(ui, place, icon, label, tone) {
                tapped = Some(way);
            }
        }
        tapped
    })
}

/// Fills what is left of the screen with a column that scrolls and is at most `widest` wide.
pub fn page<R>(ctx: &Context, name: &str, widest: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let column = |ui: &mut Ui| {
        let room = ui.available_rect_before_wrap();
        let margin = ((room.width() - widest) * 0.5).max(10.0).round();
        let inside = UiBuilder::new().max_rect(room.shrink2(vec2(margin, GAP)));
        let result = ui.scope_builder(inside, add).inner;
        ui.add_space(2.0 * GAP);
        result
    };
    let panel = CentralPanel::default().frame(Frame::NONE.fill(PANEL));
    panel.show(ctx, |ui| scrolling(ui, name, column)).inner
}

/// Keeps every panel clear of a phone's notch and rounded corners.
pub fn keep_clear(ctx: &Context, insets: [f32; 4]) {
    let zoom = ctx.pixels_per_point() / screen_dpi_scale();
    let [top, right, bottom, left] = insets.map(|inset| (inset / zoom).ceil());
    let blank = Frame::NONE.fill(NIGHT);
    for (side, inset) in [(TopBottomSide::Top, top), (TopBottomSide::Bottom, bottom)] {
        if inset > 0.0 {
            let panel = TopBottomPanel::new(side, format!("inset {side:?}")).frame(blank);
            panel.exact_height(inset).show_separator_line(false).show(ctx, |_| {});
        }
    }
    for (side, inset) in [(Side::Left, left), (Side::Right, right)] {
        if inset > 0.0 {
            let panel =
                SidePanel::new(side, format!("inset {side:?}")).frame(blank).resizable(false);
            panel.exact_width(inset).show_separator_line(false).show(ctx, |_| {});
        }
    }
    let safe = ctx.available_rect();
    ctx.data_mut(|data| data.insert_temp(Id::new("safe"), safe));
}

/// The screen without its insets, for what floats over the panels.
pub fn safe_rect(ctx: &Context) -> Rect {
    ctx.data(|data| data.get_temp(Id::new("safe"))).unwrap_or(ctx.screen_rect())
}

/// `name` keeps each panel's scrolling apart from the others'.
pub fn scrolling<R>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, add).inner
}

/// Cuts a piece off the left of `room`, and a gap after it.
pub fn take_left(room: &mut Rect, width: f32) -> Rect {
    let piece = room.with_max_x(room.left() + width);
    room.min.x += width + GAP;
    piece
}

pub fn take_right(room: &mut Rect, width: f32) -> Rect {
    let piece = room.with_min_x(room.right() - width);
    room.max.x -= width + GAP;
    piece
}

/// `count` equal pieces from left to right, with gaps between them.
pub fn columns(mut room: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let width = (room.width() + GAP) / count as f32 - GAP;
    (0..count).map(move |_| take_left(&mut room, width))
}
