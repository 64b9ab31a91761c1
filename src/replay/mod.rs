//! Recordings: every frame and event of a match, to watch again while it runs or years later.
//!
//! A tick's events lie between its frame and the next one.

mod branch;
mod check;
pub(crate) mod envelope;
pub(crate) mod file;
mod film;
mod logged;
mod marks;
mod numbers;
pub mod rlg;
mod sketch;
mod summary;

use std::ops::Range;
use std::sync::Arc;

use crate::engine::Match;
use crate::model::{Event, Frame, PerSide, Rules, Scene, Side, Team};
use crate::report::Report;
pub use envelope::{MAX_BYTES, Unreadable};
use film::Film;
pub use marks::{Highlight, Mark, MarkKind};
pub use summary::Summary;

/// What the name of a replay's file ends in.
pub const EXTENSION: &str = "replay";

/// A match from its first recorded tick to its latest.
#[derive(Clone, Debug)]
pub struct Replay {
    seed: u64,
    knockout: bool,
    is_what_if: bool,
    rules: Arc<Rules>,
    teams: PerSide<Arc<Team>>,
    film: Film,
    events: Vec<Event>,
    report: Option<Report>,
}

impl Replay {
    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn is_knockout(&self) -> bool {
        self.knockout
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// The clubs as they came to the match.
    pub fn teams(&self) -> &PerSide<Arc<Team>> {
        &self.teams
    }

    /// 0, unless the match began from a later scene.
    pub fn first_tick(&self) -> u32 {
        self.film.first_tick()
    }

    pub fn last_tick(&self) -> u32 {
        self.film.last_tick()
    }

    /// A tick outside the recording gives the frame at its nearer end.
    pub fn frame(&self, tick: u32) -> Frame {
        self.film.frame(tick.clamp(self.first_tick(), self.last_tick()))
    }

    /// The frames whose ticks are multiples of `step`.
    pub fn frames_every(&self, step: u32) -> impl Iterator<Item = Frame> {
        let ticks = self.first_tick().next_multiple_of(step)..=self.last_tick();
        ticks.step_by(step as usize).map(|tick| self.frame(tick))
    }

    /// In the order in which they happened.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What happens on the way from the frame at `ticks.start` to the one at `ticks.end`.
    pub fn events_in(&self, ticks: Range<u32>) -> &[Event] {
        let before = |tick: u32| self.events.partition_point(|event| event.tick < tick);
        &self.events[before(ticks.start.min(ticks.end))..before(ticks.end)]
    }

    /// The match's own report. Only the recording that a [`Recorder`] is still making has none.
    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    /// The scene that the recording starts from, but for what the players had learned.
    pub fn opening_scene(&self) -> Scene {
        let mut scene = Scene::kick_off(self.rules.clone(), self.teams.clone(), self.seed);
        let frame = self.frame(self.first_tick());
        for side in Side::BOTH {
            scene.squads[side].line_up = frame.players[side].map(|figure| figure.slot);
        }
        let state = &mut scene.state;
        (state.knockout, state.tick, state.clock) = (self.knockout, frame.tick, frame.clock);
        (state.period, state.phase, state.score) = (frame.period, frame.phase, frame.score);
        scene
    }
}

/// Makes a [`Replay`] of a match as it runs.
#[derive(Clone, Debug)]
pub struct Recorder {
    replay: Replay,
}

impl Recorder {
    /// Starts with the frame that the match shows now. Make it before giving any order.
    pub fn new(game: &Match) -> Recorder {
        let replay = Replay {
            seed: game.seed(),
            knockout: game.state().knockout,
            is_what_if: false,
            rules: Arc::new(game.rules().clone()),
            teams: PerSide::from_fn(|side| game.squad(side).team.clone()),
            film: Film::new(&game.frame(), &game.rules().pitch),
            events: Vec::new(),
            report: None,
        };
        Recorder { replay }
    }

    /// Goes on from where a recording stops.
    pub fn continuing(replay: Replay) -> Recorder {
        Recorder { replay: Replay { report: None, ..replay } }
    }

    /// Call it after every step, with that step's events. If no tick was played it does nothing.
    pub fn record(&mut self, game: &Match, events: &[Event]) {
        self.add(&game.frame(), events);
    }

    /// The same, for a step whose frame was taken earlier.
    pub fn add(&mut self, frame: &Frame, events: &[Event]) {
        if frame.tick > self.replay.last_tick() {
            self.replay.film.push(frame);
            self.replay.events.extend_from_slice(events);
        }
    }

    /// The recording so far.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// A copy to keep, with the match's report. Recording can go on afterwards.
    pub fn finish(&self, report: Report) -> Replay {
        Replay { report: Some(report), ..self.replay.clone() }
    }
}
