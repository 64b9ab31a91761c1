//! The commentator says only what the events bear out, at a pace that can be read.

mod claims;
mod matches;
mod phrase_files;
mod stories;

use std::sync::Arc;

use touchline::commentary::{Commentator, Line};
use touchline::formats::arena;
use touchline::model::{Event, EventKind, PerSide, Period, Scene, Team};

fn scene(home: &Team, away: &Team, seed: u64) -> Scene {
    let teams = PerSide::new(home.clone(), away.clone()).map(Arc::new);
    Scene::kick_off(Arc::new(arena()), teams, seed)
}

fn reds_and_blues() -> Scene {
    scene(&Team::plain("Reds"), &Team::plain("Blues"), 1)
}

/// What he says to a staged tick.
fn hear(commentator: &mut Commentator, tick: u32, kinds: &[EventKind]) -> Vec<Line> {
    let period = if tick > 18_000 { Period::SecondHalf } else { Period::FirstHalf };
    let events: Vec<_> =
        kinds.iter().map(|&kind| Event { tick, clock: tick, period, kind }).collect();
    let before = commentator.lines().len();
    commentator.hear(&events);
    commentator.lines()[before..].to_vec()
}
