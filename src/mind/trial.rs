//! A choice whose result is still to be seen, and how that result is reckoned.

use arrayvec::ArrayVec;

use super::weighing::MOST_OPTIONS;
use crate::model::{Cell, Tactic, ticks};

/// A goal against counts for this many goals for. Without it two trained sides learn to trade
/// break-aways, and every match ends 7-7.
const DREAD: f32 = 2.5;

/// When a verdict is due, and over how many of its last seconds the outlook is averaged.
#[derive(Clone, Copy, Debug)]
pub struct Horizon {
    pub seconds: f32,
    pub counted: f32,
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub cell: Cell,
    /// Each option's part in the verdict: for the one taken, the chance that he would not have
    /// taken it; for each other, less the chance that he would. A choice that made itself teaches
    /// nothing, and a tactic gets no credit for being on only when things already look good.
    pub stakes: ArrayVec<(Tactic, f32), MOST_OPTIONS>,
    /// His outlook as he chose.
    before: f32,
    /// The worth of the shots since.
    banked: f32,
    /// The sum, over each counted tick, of his outlook and what was banked.
    after: f32,
    ticks_left: u32,
    ticks_counted: u32,
}

fn felt(goals: f32) -> f32 {
    if goals < 0.0 { DREAD * goals } else { goals }
}

impl Trial {
    pub fn new(
        cell: Cell,
        stakes: ArrayVec<(Tactic, f32), MOST_OPTIONS>,
        outlook: f32,
        horizon: Horizon,
    ) -> Trial {
        Trial {
            cell,
            stakes,
            before: felt(outlook),
            banked: 0.0,
            after: 0.0,
            ticks_left: ticks(horizon.seconds),
            ticks_counted: ticks(horizon.counted),
        }
    }

    /// Takes in how things have stood for the last `elapsed` ticks.
    pub fn follow(&mut self, outlook: f32, elapsed: u32) {
        let counting = self.ticks_left.min(self.ticks_counted);
        self.ticks_left = self.ticks_left.saturating_sub(elapsed);
        self.after +=
            (self.banked + felt(outlook)) * counting.saturating_sub(self.ticks_left) as f32;
    }

    /// Whether a shot goes in is up to the shooter and the keeper. Every other choice is judged by
    /// the chance that it made or allowed, which has far less luck in it.
    fn is_judged_by_goals(&self) -> bool {
        use Tactic::*;
        matches!(self.cell.1, NearPostShot | FarPostShot | StayOnTheLine | NarrowTheAngle | RushOut)
    }

    /// `chance` is negative for a shot at his own goal.
    pub fn note_shot(&mut self, chance: f32) {
        self.banked += if self.is_judged_by_goals() { 0.0 } else { felt(chance) };
    }

    /// `goal` is 1 for his side's and -1 for the other's.
    pub fn note_goal(&mut self, goal: f32) {
        self.banked += if self.is_judged_by_goals() { felt(goal) } else { 0.0 };
    }

    pub fn is_due(&self) -> bool {
        self.ticks_left == 0
    }

    /// The threat gained or denied, once it is due.
    pub fn gain(&self) -> f32 {
        self.after / self.ticks_counted as f32 - self.before
    }
}
