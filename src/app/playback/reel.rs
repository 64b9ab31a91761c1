//! A place in a recording, and how it moves with the wall clock.

use super::speed::{Pace, Speed, ticks_in};
use crate::app::keys::Command;
use crate::model::{Event, ticks};
use crate::replay::{Mark, MarkKind, Replay};

const JUMP: u32 = ticks(5.0);
/// A goal's replay slows down for this long before the ball goes in, and a third as long after.
const SLOWED: u32 = ticks(0.9);
/// From this near the start of a highlight, going back means the one before.
const JUST_BEGUN: u32 = ticks(1.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    /// To a tick, and stay there.
    Hold(u32),
    /// To a tick, and play on from it.
    Play(u32),
    /// Play the best goal or chance between two ticks, or else from half-way between them.
    Between(u32, u32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reel {
    tick: f64,
    pub pace: Pace,
    pub is_paused: bool,
    /// The goal that is replaying by itself, until the user takes a hand.
    goal: Option<Mark>,
}

impl Reel {
    pub fn at(tick: u32) -> Reel {
        Reel { tick: tick.into(), ..Reel::default() }
    }

    pub fn of_goal(goal: Mark, replay: &Replay) -> Reel {
        Reel { goal: Some(goal), ..Reel::at(replay.around(goal).start) }
    }

    /// Returns the events that were passed.
    pub fn advance<'a>(&mut self, seconds: f32, replay: &'a Replay) -> &'a [Event] {
        if self.is_paused {
            return &[];
        }
        if self.pace.highlights_only {
            let next =
                replay.highlights().into_iter().find(|next| next.ticks.end > self.whole_tick());
            self.tick =
                self.tick.max(next.map_or(replay.last_tick(), |next| next.ticks.start).into());
        }
        let from = self.whole_tick();
        let due = f64::from(ticks_in(seconds, self.speed().times()));
        self.tick = (self.tick + due).min(self.end(replay).into());
        replay.events_in(from..self.whole_tick())
    }

    pub fn speed(&self) -> Speed {
        let slowed = |goal: Mark| goal.tick.saturating_sub(SLOWED)..goal.tick + SLOWED / 3;
        let is_slowed = self.goal.is_some_and(|goal| slowed(goal).contains(&self.whole_tick()));
        if is_slowed { Speed::Half } else { self.pace.speed }
    }

    pub fn tick(&self) -> f64 {
        self.tick
    }

    pub fn whole_tick(&self) -> u32 {
        self.tick as u32
    }

    pub fn goal(&self) -> Option<Mark> {
        self.goal
    }

    /// Whether it has played to its end. One that is paused there has not.
    pub fn has_run_out(&self, replay: &Replay) -> bool {
        !self.is_paused && self.whole_tick() >= self.end(replay)
    }

    fn end(&self, replay: &Replay) -> u32 {
        self.goal.map_or(u32::MAX, |goal| replay.around(goal).end).min(replay.last_tick())
    }

    pub fn obey(&mut self, command: Command, replay: &Replay) {
        let now = self.whole_tick();
        let highlights = || replay.highlights().into_iter().map(|highlight| highlight.ticks.start);
        let seek = match command {
            Command::PauseOrPlay => {
                self.is_paused ^= true;
                None
            }
            Command::Seek(seek) => Some(seek),
            Command::Rewind => Some(Seek::Play(now.saturating_sub(JUMP))),
            Command::Forward => Some(Seek::Play(now + JUMP)),
            Command::StepBack => Some(Seek::Hold(now.saturating_sub(1))),
            Command::StepOn => Some(Seek::Hold(now + 1)),
            Command::PreviousMark => {
                highlights().rfind(|&start| start + JUST_BEGUN < now).map(Seek::Play)
            }
            Command::NextMark => highlights().find(|&start| start > now).map(Seek::Play),
            _ => {
                self.pace.obey(command);
                None
            }
        };
        if let Some(seek) = seek {
            self.seek(seek, replay);
        }
    }

    fn seek(&mut self, seek: Seek, replay: &Replay) {
        let tick = match seek {
            Seek::Hold(tick) | Seek::Play(tick) => tick,
            Seek::Between(first, last) => {
                let is_meant = |mark: &Mark| {
                    mark.kind >= MarkKind::Chance && (first..=last).contains(&mark.tick)
                };
                let best = replay.marks().into_iter().filter(is_meant).max_by_key(|mark| mark.kind);
                best.map_or(first.midpoint(last), |mark| replay.around(mark).start)
            }
        };
        self.tick = tick.clamp(replay.first_tick(), replay.last_tick()).into();
        (self.goal, self.is_paused) = (None, matches!(seek, Seek::Hold(_)));
        // Otherwise it would leap straight back to the next highlight.
        self.pace.highlights_only &=
            replay.highlights().iter().any(|highlight| highlight.ticks.contains(&tick));
    }
}
