//! A recording from end to end, with its marks and a knob to drag along it.

use crate::app::egui::{Color32, Pos2, Rect, Sense, Stroke, Ui, Vec2, emath, pos2, vec2};
use crate::app::icons::Icon;
use crate::app::playback::Seek;
use crate::app::theme::{self, BUTTON, FAINT, GOLD, NIGHT, SKY, TEXT};
use crate::app::widgets;
use crate::model::{Phase, Side, ticks};
use crate::replay::{Mark, MarkKind, Replay};
use crate::view::{ink_on, strips};

/// A tap this near a mark means the mark, in points.
const REACH: f32 = 9.0;
/// Stoppages add about this share to the ticks of play.
const STOPPAGES: f32 = 0.12;

/// It ends at `horizon`, if there is one, until the recording has passed that.
pub fn show(
    ui: &Ui,
    place: Rect,
    replay: &Replay,
    marks: &[Mark],
    now: f64,
    horizon: Option<u32>,
) -> Option<Seek> {
    let response = widgets::target(ui, place, "Timeline", Sense::CLICK | Sense::DRAG);
    let track = Rect::from_center_size(place.center(), vec2(place.width() - 20.0, 6.0));
    let end = horizon.map_or_else(|| expected_end(replay), |tick| tick.max(replay.last_tick()));
    let span = replay.first_tick() as f32..=end as f32;
    let x_of = |tick: f32| emath::remap_clamp(tick, span.clone(), track.x_range());
    for (end, fill) in [
        (f32::MAX, BUTTON.gamma_multiply(0.6)),
        (replay.last_tick() as f32, BUTTON.lerp_to_gamma(FAINT, 0.35)),
        (now as f32, SKY),
    ] {
        ui.painter().rect_filled(track.with_max_x(x_of(end)), 3.0, fill);
    }
    // Goals are drawn last, over the lesser marks.
    let (goals, others): (Vec<&Mark>, _) =
        marks.iter().partition(|mark| mark.kind == MarkKind::Goal);
    let shirts = strips(replay.teams()).map(|strip| strip.outfield.shirt);
    for mark in others.into_iter().chain(goals) {
        let at = pos2(x_of(mark.tick as f32), track.center().y);
        let shirt = mark.side.map_or([255; 3], |side| shirts[side]);
        draw_mark(ui, at, mark, theme::colour(shirt), theme::colour(ink_on(shirt)));
    }
    let knob = pos2(x_of(now as f32), track.center().y);
    ui.painter().circle(
        knob,
        7.0,
        if response.dragged() { GOLD } else { TEXT },
        Stroke::new(2.0_f32, NIGHT),
    );

    let finger = response.interact_pointer_pos()?.x;
    let tick_at = |x: f32| emath::remap_clamp(x, track.x_range(), span.clone()) as u32;
    if response.clicked() {
        return Some(Seek::Between(tick_at(finger - REACH), tick_at(finger + REACH)));
    }
    let has_moved = ui.input(|input| input.pointer.is_decidedly_dragging());
    (response.dragged() && has_moved).then(|| Seek::Hold(tick_at(finger)))
}

/// The home side's are above the line, and the away side's below.
fn draw_mark(ui: &Ui, on_the_line: Pos2, mark: &Mark, shirt: Color32, ink: Color32) {
    let at = on_the_line + vec2(0.0, if mark.side == Some(Side::Home) { -13.0 } else { 13.0 });
    let square = |side: f32| Rect::from_center_size(at, Vec2::splat(side));
    match mark.kind {
        MarkKind::Interval => {
            ui.painter().vline(at.x, on_the_line.y - 9.0..=on_the_line.y + 9.0, (2.0, FAINT));
        }
        MarkKind::Substitution => Icon::Up.draw_in(ui, square(8.0), FAINT),
        MarkKind::Goal => {
            ui.painter().circle(at, 7.5, shirt, Stroke::new(1.0_f32, FAINT));
            Icon::Ball.draw_in(ui, square(14.0), ink);
        }
        _ => {
            ui.painter().circle(at, 2.5, shirt, Stroke::new(1.0_f32, FAINT.gamma_multiply(0.7)));
        }
    }
}

/// A match that is still going on is drawn with room for the rest of normal time.
fn expected_end(replay: &Replay) -> u32 {
    let (last, laws) = (replay.frame(u32::MAX), &replay.rules().laws);
    let to_play = ticks(2.0 * laws.half).saturating_sub(last.clock) as f32 * (1.0 + STOPPAGES);
    let is_whole = last.phase == Phase::FullTime || replay.report().is_some();
    (last.tick + if is_whole { 0 } else { to_play as u32 }).max(replay.first_tick() + 1)
}
