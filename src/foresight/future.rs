//! One way in which the rest of a match might go.

use super::odds::{Haul, seconds_left};
use crate::matchday::Matchday;
use crate::model::{Order, PerSide, Side, seconds};
use crate::report::{Report, SideReport};

pub struct Future {
    matchday: Matchday,
    before: Report,
    clock: u32,
}

/// What came after the moment that it began from.
pub struct Outcome {
    pub goals: Haul,
    /// The same by [`SideReport::worth`], which has less luck in it.
    pub worth: Haul,
}

impl Future {
    /// Both sides are left to their assistants.
    pub fn new(present: &Matchday, seed: u64) -> Future {
        let mut matchday = present.with_other_luck(seed);
        Side::BOTH.into_iter().for_each(|side| matchday.hand_over(side));
        Future { matchday, before: present.report(), clock: present.game().state().clock }
    }

    /// Those that the laws refuse are left out.
    pub fn with(mut self, side: Side, orders: impl IntoIterator<Item = Order>) -> Future {
        for order in orders {
            self.matchday.order(side, order).ok();
        }
        self
    }

    /// Plays at most this many ticks. There is an outcome once normal time is up.
    pub fn play(&mut self, ticks: u32) -> Option<Outcome> {
        for _ in 0..ticks {
            if seconds_left(&self.matchday) <= 0.0 {
                return Some(self.outcome());
            }
            self.matchday.step();
        }
        None
    }

    fn outcome(&self) -> Outcome {
        let after = self.matchday.report();
        let seconds = seconds(self.matchday.game().state().clock - self.clock);
        let since = |figure: fn(&SideReport) -> f32| Haul {
            seconds,
            goals: PerSide::from_fn(|side| {
                figure(after.side(side)) - figure(self.before.side(side))
            }),
        };
        Outcome { goals: since(|side| side.goals as f32), worth: since(SideReport::worth) }
    }
}
