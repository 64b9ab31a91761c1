//! Everything about watching and coaching a match that needs no window.
#![cfg(feature = "window")]

mod coaching;
mod keeping;
mod names;
mod pace;
mod programs;
mod replays;

use std::sync::Arc;

use touchline::app::playback::{Pace, Playback, Speed};
use touchline::formats;
use touchline::matchday::{Coach, Matchday};
use touchline::model::*;
use touchline::replay::{MarkKind, Recorder};

const HOME_COACHED: PerSide<Coach> = PerSide::new(Coach::Human, Coach::Assistant);
const UNCOACHED: PerSide<Coach> = PerSide::new(Coach::Assistant, Coach::Assistant);

fn scene(half: f32, seed: u64) -> Scene {
    let mut rules = formats::arena();
    rules.laws.half = half;
    let clubs = formats::bundled_teams();
    let club = |index: usize| Arc::new(Team { plans: Vec::new(), ..clubs[index].clone() });
    Scene::kick_off(Arc::new(rules), PerSide::new(club(0), club(1)), seed)
}

fn short_match() -> Matchday {
    Matchday::new(scene(40.0, 7), HOME_COACHED)
}

fn playback_of(matchday: Matchday, speed: Speed) -> Playback {
    let recorder = Recorder::new(matchday.game());
    let mut playback = Playback::new(matchday, recorder);
    playback.pace = Pace { speed, highlights_only: false };
    playback
}

/// A short match some way into its first half.
fn under_way() -> Playback {
    let mut playback = playback_of(short_match(), Speed::Sixteen);
    while playback.game().state().clock < ticks(15.0) {
        playback.advance(0.1);
    }
    playback
}

/// Nobody coaches it, and it has a goal in each half.
fn match_with_goals() -> Matchday {
    let has_goals = |matchday: &Matchday| {
        let goals = matchday.clone().play_out().goals;
        [0..ticks(55.0), ticks(60.0)..ticks(115.0)]
            .iter()
            .all(|half| goals.iter().any(|goal| half.contains(&goal.clock)))
    };
    (0..).map(|seed| Matchday::new(scene(60.0, seed), UNCOACHED)).find(has_goals).unwrap()
}

fn goal_ticks(playback: &Playback) -> Vec<u32> {
    let marks = playback.replay().marks().into_iter();
    marks.filter(|mark| mark.kind == MarkKind::Goal).map(|mark| mark.tick).collect()
}

fn tick_of(playback: &Playback) -> u32 {
    playback.game().state().tick
}
