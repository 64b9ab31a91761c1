//! Words over the pitch that say what is on, or what the match is waiting for.

use crate::app::egui::{Align, Align2, Color32, Rect, Ui, vec2};
use crate::app::layout::{columns, take_left};
use crate::app::probe;
use crate::app::theme::{FAINT, GAP, NIGHT, ROUNDING, TARGET, TEXT, bold, plain};
use crate::app::widgets::{self, Tone};

/// A word or two in the corner, as a broadcaster marks a replay.
pub fn tag(ui: &Ui, stage: Rect, words: &str, dot: Color32) {
    let words = words.to_uppercase();
    let width = widgets::width_of(ui, &words, bold(16.0)) + 40.0;
    let mut place = Align2::LEFT_TOP.align_size_within_rect(vec2(width, 28.0), stage.shrink(10.0));
    ui.painter().rect_filled(place, 14.0, NIGHT.gamma_multiply(0.88));
    ui.painter().circle_filled(take_left(&mut place, 22.0).center() + vec2(4.0, 0.0), 5.0, dot);
    widgets::text(ui, place, Align::Min, &words, bold(16.0), TEXT);
    probe::note(ui.ctx(), "tag", || words.clone());
}

/// Darkens the pitch while play goes by too fast to look at.
pub fn dim(ui: &Ui, stage: Rect, is_dim: bool) {
    let share = ui.ctx().animate_bool_with_time(ui.id().with("dim"), is_dim, 0.15);
    ui.painter().rect_filled(stage, 0.0, NIGHT.gamma_multiply(0.8 * share));
}

/// A card in the middle of a dimmed pitch. Returns which button was tapped; the last is the usual.
pub fn card(ui: &Ui, stage: Rect, headline: &str, detail: &str, buttons: &[&str]) -> Option<usize> {
    let foot = TARGET + GAP;
    let size = vec2(290.0_f32.min(stage.width() - 2.0 * GAP), 86.0 + foot);
    let card = Rect::from_center_size(stage.center(), size);
    ui.painter().rect_filled(stage, 0.0, Color32::from_black_alpha(70));
    ui.painter().rect_filled(card, ROUNDING + 4.0, NIGHT.gamma_multiply(0.95));
    let inside = card.shrink(12.0);
    let (first, second) =
        inside.with_max_y(inside.bottom() - foot).split_top_bottom_at_fraction(0.6);
    widgets::text(ui, first, Align::Center, &headline.to_uppercase(), bold(28.0), TEXT);
    widgets::text(ui, second, Align::Center, detail, plain(17.0), FAINT);
    let mut tapped = None;
    for (index, place) in
        columns(inside.with_min_y(inside.bottom() - TARGET), buttons.len()).enumerate()
    {
        let tone = if index + 1 == buttons.len() { Tone::Primary } else { Tone::Plain };
        if widgets::button(ui, place, buttons[index], tone) {
            tapped = Some(index);
        }
    }
    tapped
}
