//! The pieces that panels are made of. None needs a pointer to hover.

mod buttons;

pub use buttons::*;

use super::egui::text::{LayoutJob, TextWrapping};
use super::egui::{Align, Align2, Color32, FontId, Frame, Rect, Shape, Stroke, Ui, Vec2, vec2};
use super::layout::columns;
use super::theme::{self, CARD, FAINT, NIGHT, ROUNDING, TARGET, TEXT, bold};
use crate::model::Kit;
use crate::view::ink_on;

/// The next strip of a panel, at full width.
pub fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// One line, in the middle of the height of `rect`. What does not fit ends in an ellipsis.
pub fn text(ui: &Ui, rect: Rect, align: Align, words: &str, font: FontId, ink: Color32) -> Rect {
    let mut job = LayoutJob::simple_singleline(words.to_owned(), font, ink);
    job.wrap = TextWrapping::truncate_at_width(rect.width().max(0.0));
    let galley = ui.fonts(|fonts| fonts.layout_job(job));
    let place = Align2([align, Align::Center]).align_size_within_rect(galley.size(), rect);
    ui.painter().galley(place.min, galley, ink);
    place
}

/// Bold [`text`] of at most `size`, which gets smaller before it gets an ellipsis.
pub fn fitted(ui: &Ui, rect: Rect, align: Align, words: &str, size: f32, ink: Color32) -> Rect {
    let sizes = [size, 20.0, 17.0, 15.0].into_iter().filter(|&smaller| smaller <= size);
    let mut fonts =
        sizes.map(bold).filter(|font| width_of(ui, words, font.clone()) <= rect.width());
    text(ui, rect, align, words, fonts.next().unwrap_or(bold(14.0)), ink)
}

pub fn width_of(ui: &Ui, words: &str, font: FontId) -> f32 {
    ui.fonts(|fonts| fonts.layout_no_wrap(words.to_owned(), font, TEXT)).size().x.ceil()
}

/// A faint line that says how a panel works.
pub fn hint(ui: &mut Ui, words: &str) {
    let place = row(ui, 20.0);
    text(ui, place, Align::Center, words, theme::plain(14.0), FAINT);
}

/// Text that wraps, and takes as many rows as it needs.
pub fn paragraph(ui: &mut Ui, words: &str, ink: Color32) {
    // Laid out here, since a label in a column would be justified.
    let words =
        ui.painter().layout(words.to_owned(), theme::plain(16.0), ink, ui.available_width());
    ui.label(words);
}

/// A raised box at full width, as high as what `add` puts in it.
pub fn card<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let fill = |ui: &mut Ui| {
        ui.set_min_width(ui.available_width());
        add(ui)
    };
    Frame::NONE.fill(CARD).corner_radius(ROUNDING).inner_margin(10).show(ui, fill).inner
}

/// A panel's section, with an aside on the right.
pub fn heading(ui: &mut Ui, title: &str, aside: &str) {
    let place = row(ui, 24.0);
    heading_at(ui, place, title, aside);
}

pub fn heading_at(ui: &Ui, mut place: Rect, title: &str, aside: &str) {
    place.min.y += 4.0;
    place.min.x =
        text(ui, place, Align::Min, &title.to_uppercase(), bold(14.0), FAINT).right() + 8.0;
    text(ui, place, Align::Max, aside, theme::plain(14.0), FAINT);
}

/// A thin bar along the middle of `rect`, filled to `share`. Returns the whole bar.
pub fn meter(ui: &Ui, rect: Rect, share: f32, fill: Color32) -> Rect {
    let bar = Rect::from_center_size(rect.center(), vec2(rect.width(), 6.0));
    ui.painter().rect_filled(bar, 3.0, NIGHT);
    let filled = bar.with_max_x(bar.left() + bar.width() * share.clamp(0.0, 1.0));
    ui.painter().rect_filled(filled, 3.0, fill);
    bar
}

/// Levels from 1 to 100, in two columns of names, bars and figures.
pub fn levels(ui: &mut Ui, levels: &[(String, u8)], fill: impl Fn(f32) -> Color32) {
    for pair in levels.chunks(2) {
        for ((name, level), cell) in pair.iter().zip(columns(row(ui, 15.0), 2)) {
            let share = f32::from(*level) / 100.0;
            let (label, rest) = cell.split_left_right_at_x(cell.left() + 80.0);
            let (bar, figure) = rest.split_left_right_at_x(rest.right() - 28.0);
            text(ui, label, Align::Min, name, theme::plain(14.0), FAINT);
            meter(ui, bar, share, fill(share));
            text(ui, figure, Align::Center, &level.to_string(), bold(14.0), TEXT);
        }
    }
}

/// A shirt as large as fits in `rect`, with its number if it has one.
pub fn shirt(ui: &Ui, rect: Rect, kit: Kit, number: Option<u8>) {
    let size = rect.size().min_elem();
    // Each patch is given for the right of the shirt, and mirrored.
    let sleeve =
        [(-0.1, -0.3), (0.16, -0.44), (0.4, -0.34), (0.52, -0.06), (0.3, 0.02), (-0.1, 0.0)];
    let body = [(-0.1, -0.3), (0.31, -0.3), (0.31, 0.44), (-0.1, 0.44)];
    let cuff = [(0.48, -0.15), (0.52, -0.06), (0.32, 0.01), (0.32, -0.09)];
    let hem = [(-0.1, 0.35), (0.31, 0.35), (0.31, 0.44), (-0.1, 0.44)];
    let (cloth, trim) = (theme::colour(kit.shirt), theme::colour(kit.shorts));
    // The pale edge comes first and keeps a dark shirt from vanishing into the panel.
    let (edge, none) = (Stroke::new(2.0_f32, FAINT.gamma_multiply(0.6)), Stroke::NONE);
    for (corners, fill, stroke) in [
        (&sleeve[..], cloth, edge),
        (&body, cloth, edge),
        (&sleeve, cloth, none),
        (&body, cloth, none),
        (&cuff, trim, none),
        (&hem, trim, none),
    ] {
        for flip in [-1.0, 1.0] {
            let points = corners.iter().map(|&(x, y)| rect.center() + vec2(x * flip, y) * size);
            ui.painter().add(Shape::convex_polygon(points.collect(), fill, stroke));
        }
    }
    if let Some(number) = number {
        let chest = Rect::from_center_size(rect.center(), Vec2::splat(size));
        text(
            ui,
            chest,
            Align::Center,
            &number.to_string(),
            bold(16.0),
            theme::colour(ink_on(kit.shirt)),
        );
    }
}

/// A row of a finger's height.
pub fn target_row(ui: &mut Ui) -> Rect {
    row(ui, TARGET)
}

/// `shoot_on_sight` as "Shoot on sight".
pub fn title(name: impl ToString) -> String {
    sentence(&name.to_string().replace('_', " "))
}

/// The same words, with a capital.
pub fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The last word of a name that is not a suffix such as "Jr." or "III".
pub fn last_name(name: &str) -> &str {
    let is_suffix = |word: &&str| {
        word.ends_with('.') || ["Jr", "Sr", "Jnr", "Snr", "II", "III", "IV"].contains(word)
    };
    name.split_whitespace().rfind(|word| !is_suffix(word)).unwrap_or(name)
}
