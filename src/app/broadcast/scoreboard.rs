//! The names, the score and the clock.

use crate::app::egui::{Align, Rect, Ui, vec2};
use crate::app::layout::{take_left, take_right};
use crate::app::theme::{CARD, FAINT, GOLD, ROUNDING, TEXT, bold};
use crate::app::widgets;
use crate::model::{EventKind, Frame, PerSide, Period, Phase, Side, clock_text};
use crate::replay::Replay;
use crate::view::strips;

const WIDEST: f32 = 720.0;
/// With less room than this for each, clubs go by three letters.
const ROOM_FOR_A_NAME: f32 = 76.0;
/// With less than this, by their shirts alone.
const ROOM_FOR_LETTERS: f32 = 36.0;
const ROOM_FOR_A_SHIRT: f32 = 12.0;

pub fn show(ui: &Ui, room: Rect, replay: &Replay, frame: &Frame) {
    let teams = replay.teams();
    let whole =
        Rect::from_center_size(room.center(), vec2(room.width().min(WIDEST), room.height()));
    ui.painter().rect_filled(whole, ROUNDING, CARD);
    let middle = Rect::from_center_size(whole.center(), vec2(96.0, whole.height()));
    let (score, clock) = middle.shrink2(vec2(0.0, 2.0)).split_top_bottom_at_fraction(0.62);
    widgets::text(ui, score, Align::Center, &score_text(frame.score), bold(28.0), TEXT);
    let ink = if frame.period >= Period::GoldenGoal { GOLD } else { FAINT };
    widgets::text(ui, clock, Align::Center, &progress(replay, frame), bold(14.0), ink);

    let (inside, strips) = (whole.shrink(6.0), strips(teams));
    for side in Side::BOTH {
        let (mut name, take, align): (_, fn(&mut Rect, f32) -> Rect, _) = match side {
            Side::Home => (inside.with_max_x(middle.left()), take_left, Align::Min),
            Side::Away => (inside.with_min_x(middle.right()), take_right, Align::Max),
        };
        if name.width() < ROOM_FOR_A_SHIRT {
            continue;
        }
        let shirt_width = if name.width() > 150.0 { 30.0 } else { 16.0 };
        widgets::shirt(ui, take(&mut name, shirt_width), strips[side].outfield, None);
        let (words, size) = match name.width() {
            ..ROOM_FOR_LETTERS => continue,
            ROOM_FOR_LETTERS..ROOM_FOR_A_NAME => {
                (teams[side].name.to_uppercase().chars().take(3).collect(), 16.0)
            }
            ROOM_FOR_A_NAME..150.0 => (teams[side].name.clone(), 15.0),
            _ => (teams[side].name.clone(), 20.0),
        };
        widgets::fitted(ui, name, align, &words, size, TEXT);
    }
}

pub fn score_text(score: PerSide<u16>) -> String {
    format!("{} – {}", score[Side::Home], score[Side::Away])
}

fn progress(replay: &Replay, frame: &Frame) -> String {
    let clock = clock_text(frame.clock);
    match (frame.period, frame.phase) {
        (Period::ShootOut, _) => format!("Pens {}", score_text(tally(replay, frame))),
        (_, Phase::FullTime) => "Full time".to_owned(),
        (Period::FirstHalf, Phase::Interval) => "Half-time".to_owned(),
        (Period::FirstHalf, _) => format!("1st · {clock}"),
        (Period::SecondHalf, _) => format!("2nd · {clock}"),
        (Period::GoldenGoal, _) => format!("Extra · {clock}"),
    }
}

fn tally(replay: &Replay, frame: &Frame) -> PerSide<u16> {
    let latest = replay.events_in(0..frame.tick).iter().rev().find_map(|event| match event.kind {
        EventKind::ShootOutKick { tally, .. } => Some(tally),
        _ => None,
    });
    latest.unwrap_or_default()
}
