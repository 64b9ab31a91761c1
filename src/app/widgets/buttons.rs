//! Whatever answers to a tap.

use super::{fitted, text, width_of};
use crate::app::egui::{
    Align, Color32, LayerId, Rect, Response, Sense, Stroke, StrokeKind, Ui, pos2, vec2,
};
use crate::app::icons::Icon;
use crate::app::layout::{columns, take_right};
use crate::app::theme::{BAD, BUTTON, CARD, FAINT, GOLD, NIGHT, ROUNDING, SKY, TARGET, TEXT, bold};
use crate::app::{host, probe};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// The one in force, among several.
    Chosen,
    /// What the user most likely wants next.
    Primary,
    /// A row of a list.
    Quiet,
    /// A tab that is not the open one.
    Bare,
    Danger,
}

impl Tone {
    pub fn chosen_if(chosen: bool) -> Tone {
        if chosen { Tone::Chosen } else { Tone::Plain }
    }
}

/// Makes `rect` answer to taps. `name` must be unique in its panel.
pub fn target(ui: &Ui, rect: Rect, name: &str, sense: Sense) -> Response {
    probe::target(ui, name, rect);
    ui.interact(rect, ui.id().with(name), sense)
}

/// A [`target`] that the keyboard can reach as well.
pub fn control(ui: &Ui, rect: Rect, name: &str, sense: Sense) -> Response {
    let response = target(ui, rect, name, sense | Sense::FOCUSABLE);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        let above = ui.ctx().layer_painter(LayerId::debug()).with_clip_rect(ui.clip_rect());
        above.rect_stroke(rect, ROUNDING, Stroke::new(3.0_f32, SKY), StrokeKind::Inside);
    }
    response
}

pub fn button(ui: &Ui, rect: Rect, label: &str, tone: Tone) -> bool {
    named_button(ui, rect, label, label, tone)
}

/// For a button whose face changes, or is the same as another's.
pub fn named_button(ui: &Ui, rect: Rect, name: &str, face: &str, tone: Tone) -> bool {
    let (tapped, ink) = blank_button(ui, rect, name, tone);
    let size = if face.chars().count() == 1 { 20.0 } else { label_size(rect) };
    fitted(ui, rect.shrink(2.0), Align::Center, face, size, ink);
    tapped
}

/// An icon, with `label` beside it if there is room and under it if there is a little.
pub fn icon_button(ui: &Ui, rect: Rect, icon: Icon, label: &str, tone: Tone) -> bool {
    let (tapped, ink) = blank_button(ui, rect, label, tone);
    let width_at = |size| width_of(ui, label, bold(size));
    let caption = [14.0, 12.0].into_iter().find(|&size| width_at(size) + 4.0 <= rect.width());
    let spare = rect.width() - width_at(label_size(rect)) - 28.0;
    if spare >= 16.0 && rect.width() >= 96.0 {
        let left = rect.left() + spare * 0.5;
        icon.draw(ui, pos2(left + 10.0, rect.center().y), ink);
        text(ui, rect.with_min_x(left + 28.0), Align::Min, label, bold(label_size(rect)), ink);
    } else if let Some(size) = caption.filter(|_| rect.width() > TARGET + 1.0) {
        draw_captioned(ui, rect, icon, label, size, ink);
    } else {
        icon.draw(ui, rect.center(), ink);
    }
    tapped
}

/// One of a grid of buttons, which all have the icon over the label whatever its length.
pub fn tile(ui: &Ui, rect: Rect, icon: Icon, label: &str) -> bool {
    let (tapped, ink) = blank_button(ui, rect, label, Tone::Plain);
    let mut sizes = [16.0, 14.0].into_iter().skip(usize::from(rect.height() <= TARGET));
    let size = sizes.find(|&size| width_of(ui, label, bold(size)) + 4.0 <= rect.width());
    draw_captioned(ui, rect, icon, label, size.unwrap_or(12.0), ink);
    tapped
}

fn draw_captioned(ui: &Ui, rect: Rect, icon: Icon, label: &str, size: f32, ink: Color32) {
    let spread = (rect.height() - TARGET).clamp(0.0, 10.0) * 0.3;
    icon.draw(ui, rect.center() - vec2(0.0, 7.0 + spread), ink);
    text(ui, rect.translate(vec2(0.0, 12.0 + spread / 3.0)), Align::Center, label, bold(size), ink);
}

/// For a header. It takes any of the game's files, and only a browser needs it.
pub fn import_button(ui: &mut Ui, room: &mut Rect) {
    if host::IS_BROWSER
        && icon_button(ui, take_right(room, 112.0), Icon::Import, "Import", Tone::Plain)
    {
        host::choose_file();
    }
}

/// For what cannot be undone: the first tap arms it, and a tap anywhere else disarms it.
pub fn guarded_button(ui: &Ui, rect: Rect, name: &str, face: &str) -> bool {
    guard(ui, rect, name, || named_button(ui, rect, name, face, Tone::Plain))
}

pub fn guarded_icon_button(ui: &Ui, rect: Rect, name: &str, icon: Icon) -> bool {
    guard(ui, rect, name, || {
        let (tapped, ink) = blank_button(ui, rect, name, Tone::Quiet);
        icon.draw(ui, rect.center(), ink);
        tapped
    })
}

fn guard(ui: &Ui, rect: Rect, name: &str, show_unarmed: impl FnOnce() -> bool) -> bool {
    let memory = ui.id().with(("is armed", name));
    let is_armed = ui.data(|data| data.get_temp(memory)).unwrap_or(false);
    let question = if rect.width() < 150.0 { "Sure?" } else { "Tap again to confirm" };
    let tapped = if is_armed {
        named_button(ui, rect, name, question, Tone::Danger)
    } else {
        show_unarmed()
    };
    if tapped || ui.input(|input| input.pointer.any_click()) {
        ui.data_mut(|data| data.insert_temp(memory, tapped && !is_armed));
    }
    tapped && is_armed
}

/// A button with nothing on it yet. Returns whether it was tapped, and the ink for its face.
pub fn blank_button(ui: &Ui, rect: Rect, name: &str, tone: Tone) -> (bool, Color32) {
    let response = control(ui, rect, name, Sense::CLICK);
    let (fill, ink) = match tone {
        Tone::Plain => (BUTTON, TEXT),
        Tone::Quiet => (CARD, TEXT),
        Tone::Bare => (NIGHT.gamma_multiply(0.5), FAINT),
        Tone::Chosen => (TEXT, NIGHT),
        Tone::Primary => (GOLD, NIGHT),
        Tone::Danger => (BAD, NIGHT),
    };
    let fill = match () {
        () if response.is_pointer_button_down_on() => fill.lerp_to_gamma(NIGHT, 0.25),
        () if response.hovered() => fill.lerp_to_gamma(Color32::WHITE, 0.1),
        () => fill,
    };
    ui.painter().rect_filled(rect, ROUNDING, fill);
    (response.clicked(), ink)
}

fn label_size(button: Rect) -> f32 {
    if button.height() > TARGET + 4.0 && button.width() > 150.0 { 20.0 } else { 16.0 }
}

/// A row of buttons with at most one in force. Returns the one that was tapped.
pub fn choices<T: Copy + PartialEq>(
    ui: &Ui,
    rect: Rect,
    options: &[T],
    chosen: Option<T>,
    label: impl Fn(T) -> String,
) -> Option<T> {
    let mut tapped = None;
    for (&option, place) in options.iter().zip(columns(rect, options.len())) {
        if button(ui, place, &label(option), Tone::chosen_if(chosen == Some(option))) {
            tapped = Some(option);
        }
    }
    tapped
}
