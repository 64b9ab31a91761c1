//! Plays a match against the wall clock. It decides when ticks happen, and never what is in them.

mod director;
mod errand;
mod reel;
mod scout;
mod speed;

pub use director::{Director, Showing};
pub use reel::{Reel, Seek};
pub use speed::{LONGEST_FRAME, Pace, Speed};

use std::time::Duration;

use crate::engine::Match;
use crate::matchday::{Coach, Matchday};
use crate::model::{Event, EventKind, Order, Phase, Refusal, Side};
use crate::replay::{Recorder, Replay};
use errand::Errand;
use scout::Scout;
use speed::ticks_in;

/// Times the speed of life between two highlights, which still lets a coach follow the clock.
const RUSH: f32 = 30.0;
/// In each frame of a skip to the result. They take a few milliseconds.
const SKIPPED_TICKS: f32 = 600.0;

/// Why no ticks are being played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wait {
    Paused,
    Interval,
    TimeOut { seconds_left: f32 },
}

/// Why ticks are going by too fast to watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hurry {
    ToHighlight,
    ToResult,
}

pub struct Playback {
    matchday: Matchday,
    recorder: Recorder,
    pub pace: Pace,
    wait: Option<Wait>,
    hurry: Option<Hurry>,
    /// There is one while only highlights are shown, until an order changes the future.
    scout: Option<Scout>,
    errand: Option<Errand>,
    /// The part of a tick that has passed on the wall clock and not yet in the match.
    owed: f32,
    revision: u64,
}

impl Playback {
    /// `recorder` must have followed the match up to now.
    pub fn new(matchday: Matchday, recorder: Recorder) -> Playback {
        let (pace, hurry, scout, errand, owed, revision) = Default::default();
        let wait = reason_to_wait(&matchday);
        Playback { matchday, recorder, pace, wait, hurry, scout, errand, owed, revision }
    }

    /// Plays the ticks that are due after `seconds`, and returns their events.
    pub fn advance(&mut self, seconds: f32) -> &[Event] {
        if let Some(Wait::TimeOut { seconds_left }) = &mut self.wait {
            *seconds_left -= seconds;
            if *seconds_left <= 0.0 {
                self.wait = None;
            }
        }
        let heard = self.replay().events().len();
        self.take_back(Duration::ZERO);
        if self.is_running() {
            self.owed += self.ticks_due(seconds);
            self.play(self.owed as u32);
            self.owed = self.owed.min(1.0);
        }
        &self.replay().events()[heard..]
    }

    fn ticks_due(&mut self, seconds: f32) -> f32 {
        if self.hurry == Some(Hurry::ToResult) {
            return SKIPPED_TICKS;
        }
        let (watched, rushed) =
            (ticks_in(seconds, self.pace.speed.times()), ticks_in(seconds, RUSH));
        // A scout cannot foresee what a program will do.
        self.pace.highlights_only &= !self.game().has_programs();
        self.scout.take_if(|_| !self.pace.highlights_only);
        let dull = if self.pace.highlights_only {
            let scout =
                self.scout.get_or_insert_with(|| Scout::new(&self.matchday, &self.recorder));
            scout.dull_ticks(self.matchday.game().state().tick, rushed.ceil().max(1.0) as u32)
        } else {
            0
        };
        self.hurry = (dull > 0).then_some(Hurry::ToHighlight);
        rushed.min(dull as f32).max(watched)
    }

    /// Stops early if there is a reason to wait.
    fn play(&mut self, ticks: u32) {
        if self.game().has_programs() {
            return self.send_away(ticks);
        }
        for _ in 0..ticks {
            self.owed = (self.owed - 1.0).max(0.0);
            self.matchday.step();
            self.take_in_the_step();
            if !self.is_running() {
                break;
            }
        }
    }

    fn take_in_the_step(&mut self) {
        self.recorder.record(self.matchday.game(), self.matchday.events());
        self.wait = reason_to_wait(&self.matchday);
        self.revision += 1;
    }

    pub fn order(&mut self, side: Side, order: Order) -> Result<(), Refusal> {
        self.matchday.order(side, order)?;
        self.errand.iter_mut().for_each(|errand| errand.orders.push((side, order)));
        (self.scout, self.revision) = (None, self.revision + 1);
        if order == Order::TimeOut {
            // The time-out is announced by the next tick, so that must not be held up.
            self.wait = None;
        }
        Ok(())
    }

    /// Ends any wait, or else pauses.
    pub fn pause_or_resume(&mut self) {
        self.wait = self.is_running().then_some(Wait::Paused);
    }

    pub fn pause(&mut self) {
        if self.is_running() {
            self.wait = Some(Wait::Paused);
        }
    }

    /// Plays one tick, unless the match is waiting for more than a pause.
    pub fn step_and_pause(&mut self) {
        if matches!(self.wait, None | Some(Wait::Paused)) && !self.game().is_over() {
            self.play(1);
            self.pause();
        }
    }

    /// The assistants take over, and the rest is played as fast as frames allow.
    pub fn skip_to_result(&mut self) {
        Side::BOTH.into_iter().for_each(|side| self.matchday.hand_over(side));
        (self.wait, self.hurry) = (None, Some(Hurry::ToResult));
    }

    /// Blows for full time with the score as it stands.
    pub fn end_early(&mut self) {
        self.let_programs_go();
        self.matchday.end_early();
        self.take_in_the_step();
    }

    /// It changes with every tick and every order.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_running(&self) -> bool {
        self.wait.is_none() && !self.game().is_over()
    }

    pub fn wait(&self) -> Option<Wait> {
        self.wait
    }

    pub fn hurry(&self) -> Option<Hurry> {
        self.hurry.filter(|_| self.is_running())
    }

    pub fn is_coached(&self, side: Side) -> bool {
        self.matchday.coaches()[side] == Coach::Human
    }

    pub fn coached(&self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(|&side| self.is_coached(side))
    }

    pub fn matchday(&self) -> &Matchday {
        &self.matchday
    }

    pub fn game(&self) -> &Match {
        self.matchday.game()
    }

    pub fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    pub fn replay(&self) -> &Replay {
        self.recorder.replay()
    }

    /// The recording so far with its report, to be saved or watched.
    pub fn keepsake(&self) -> Replay {
        self.recorder.finish(self.matchday.report())
    }

    /// The moment to draw, between the last two ticks.
    pub fn tick(&self) -> f64 {
        let behind = if self.is_running() { 1.0 - f64::from(self.owed) } else { 0.0 };
        (f64::from(self.replay().last_tick()) - behind).max(self.replay().first_tick().into())
    }
}

fn reason_to_wait(matchday: &Matchday) -> Option<Wait> {
    let is_coached = |side: Side| matchday.coaches()[side] == Coach::Human;
    let is_own_time_out = |event: &Event| matches!(event.kind, EventKind::Order { side, order: Order::TimeOut } if is_coached(side));
    if matchday.game().state().phase == Phase::Interval {
        Side::BOTH.into_iter().any(is_coached).then_some(Wait::Interval)
    } else {
        let seconds_left = matchday.game().rules().laws.time_out;
        matchday.events().iter().any(is_own_time_out).then_some(Wait::TimeOut { seconds_left })
    }
}
