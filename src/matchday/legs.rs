//! The short format: a leg at each end, which a clear lead cuts short.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Coach, Matchday};
use crate::model::{EventKind, Frame, PerSide, Period, Phase, Scene, Side, State, ticks};
use crate::replay::Replay;

/// A leg lasts this many seconds, or until one side leads it by this many goals.
const LEG: f32 = 120.0;
const DECISIVE_LEAD: i32 = 3;

/// Suspended matches hold it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Leg {
    length: u32,
    /// The clock and the score as it began.
    clock: u32,
    score: PerSide<u16>,
}

impl Matchday {
    /// The clock at which normal time ends, unless a lead cuts a leg short.
    pub fn normal_time(&self) -> u32 {
        let state = self.game.state();
        match self.leg {
            Some(leg) if state.period > Period::FirstHalf => leg.clock + leg.length,
            Some(leg) if state.phase == Phase::Interval => state.clock + leg.length,
            _ => self.game.rules().laws.clock_at_end_of(Period::SecondHalf),
        }
    }
    /// A match of two short legs, with penalties if they add up level.
    pub fn short(mut scene: Scene, coaches: PerSide<Coach>) -> Matchday {
        let laws = &mut Arc::make_mut(&mut scene.rules).laws;
        (laws.half, laws.golden_goal, scene.state.knockout) = (laws.half.min(LEG), 0.0, true);
        let leg = Leg { length: ticks(laws.half), ..Leg::default() };
        Matchday { leg: Some(leg), ..Matchday::new(scene, coaches) }
    }
}

impl Leg {
    /// The one that is under way where a recording stops.
    pub fn after(past: &Replay) -> Leg {
        let interval = past.events().iter().rfind(|event| event.kind == EventKind::Interval);
        let Frame { clock, score, .. } = past.frame(interval.map_or(0, |event| event.tick + 1));
        Leg { length: ticks(past.rules().laws.half), clock, score }
    }

    /// Call it before every tick. Returns whether the leg ends in place of that tick.
    pub fn is_up(&mut self, state: &State) -> bool {
        if state.phase == Phase::Interval {
            (self.clock, self.score) = (state.clock, state.score);
            return false;
        }
        let scored = |side: Side| i32::from(state.score[side]) - i32::from(self.score[side]);
        let lead = (scored(Side::Home) - scored(Side::Away)).abs();
        state.period <= Period::SecondHalf
            && (lead >= DECISIVE_LEAD || state.clock >= self.clock.saturating_add(self.length))
    }
}
