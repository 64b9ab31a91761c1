//! A whole match between two of the bundled clubs, which the seed picks.

use std::sync::Arc;

use touchline::formats::{arena, bundled_teams};
use touchline::matchday::Matchday;
use touchline::model::{PerSide, Scene};
use touchline::replay::{Recorder, Replay};

pub fn recorded(seed: u64) -> Replay {
    let clubs = bundled_teams();
    let teams = PerSide::from_fn(|side| {
        Arc::new(clubs[(seed as usize + side as usize) % clubs.len()].clone())
    });
    let mut matchday = Matchday::unattended(Scene::kick_off(Arc::new(arena()), teams, seed));
    let mut recorder = Recorder::new(matchday.game());
    while !matchday.game().is_over() {
        matchday.step();
        recorder.record(matchday.game(), matchday.events());
    }
    recorder.finish(matchday.report())
}
