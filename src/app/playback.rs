//! Plays a match against the wall clock. It decides when ticks happen, and never what is in them.

use super::COACHED;
use crate::engine::Match;
use crate::matchday::Matchday;
use crate::model::{Event, EventKind, Frame, Order, Phase, Refusal, TICK};
use crate::report::Report;
use crate::view::Snapshot;

pub const SPEEDS: [u8; 5] = [1, 2, 4, 8, 16];

/// A slower frame counts as this many seconds. That limits the ticks in one frame, so a slow
/// machine cannot fall ever further behind, and a window that was frozen misses nothing.
const LONGEST_FRAME: f32 = 0.1;

/// Why no ticks are being played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wait {
    Paused,
    Interval,
    TimeOut { seconds_left: f32 },
}

pub struct Playback {
    matchday: Matchday,
    /// One of [`SPEEDS`].
    pub speed: u8,
    wait: Option<Wait>,
    /// The tick before the latest, to draw the moments in between.
    earlier: Frame,
    /// The part of a tick that has passed on the wall clock and not yet in the match.
    owed: f32,
}

impl Playback {
    pub fn new(matchday: Matchday) -> Playback {
        Playback { earlier: matchday.game().frame(), matchday, speed: 1, wait: None, owed: 0.0 }
    }

    /// Plays the ticks that are due after `seconds`, and tells `observe` of their events.
    pub fn advance(&mut self, seconds: f32, mut observe: impl FnMut(&Event)) {
        if let Some(Wait::TimeOut { seconds_left }) = &mut self.wait {
            *seconds_left -= seconds;
            if *seconds_left <= 0.0 {
                self.wait = None;
            }
        }
        if !self.is_running() {
            return;
        }
        self.owed += seconds.clamp(0.0, LONGEST_FRAME) * f32::from(self.speed) / TICK;
        while self.owed >= 1.0 && self.is_running() {
            self.owed -= 1.0;
            self.step();
            self.matchday.events().iter().for_each(&mut observe);
        }
        self.owed = self.owed.min(1.0);
    }

    fn step(&mut self) {
        self.earlier = self.game().frame();
        self.matchday.step();
        let time_out = EventKind::Order { side: COACHED, order: Order::TimeOut };
        if self.game().state().phase == Phase::Interval {
            self.wait = Some(Wait::Interval);
        } else if self.matchday.events().iter().any(|event| event.kind == time_out) {
            self.wait = Some(Wait::TimeOut { seconds_left: self.game().rules().laws.time_out });
        }
    }

    pub fn order(&mut self, order: Order) -> Result<(), Refusal> {
        self.matchday.order(COACHED, order)?;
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

    pub fn is_running(&self) -> bool {
        self.wait.is_none() && !self.game().is_over()
    }

    pub fn wait(&self) -> Option<Wait> {
        self.wait
    }

    pub fn matchday(&self) -> &Matchday {
        &self.matchday
    }

    pub fn game(&self) -> &Match {
        self.matchday.game()
    }

    pub fn report(&self) -> Report {
        self.matchday.report()
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::between(&self.earlier, &self.game().frame(), self.owed, self.game().rules())
    }
}
