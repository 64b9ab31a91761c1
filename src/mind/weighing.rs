//! One decision: the best option of each tactic, scored by appeal, habit and whim.

use arrayvec::ArrayVec;
use rand::Rng;

use super::ground::Viewpoint;
use super::learning::Learner;
use crate::model::{Decision, Dice, Situation, Tactic, Weighed};

/// Those on the ball are the most, and come first in `Tactic`.
pub const MOST_OPTIONS: usize = Tactic::Clear as usize + 1;

#[derive(Clone, Debug)]
pub struct Weighing {
    pub situation: Situation,
    pub options: ArrayVec<Weighed, MOST_OPTIONS>,
    /// The place in `options` of the one with the best score.
    pub taken: usize,
}

impl Default for Weighing {
    fn default() -> Weighing {
        Weighing { situation: Situation::FreeInMidfield, options: ArrayVec::new(), taken: 0 }
    }
}

impl Weighing {
    /// Off the ball. An option that is not on has an appeal of minus infinity.
    pub fn of(
        situation: Situation,
        appeals: &[(Tactic, f32)],
        learner: &Learner,
        dice: &mut Dice,
    ) -> Weighing {
        let mut weighing = Weighing { situation, ..Weighing::default() };
        let options = appeals.iter().filter(|(_, appeal)| appeal.is_finite());
        for (&(tactic, appeal), whim) in options.zip(dice.next_u64().to_le_bytes()) {
            weighing.add(learner.weigh((situation, tactic), appeal, whim));
        }
        weighing
    }

    pub fn start(&mut self, situation: Situation) {
        (self.situation, self.taken) = (situation, 0);
        self.options.clear();
    }

    pub fn add(&mut self, option: Weighed) {
        if self.options.get(self.taken).is_some_and(|best| option.score() > best.score()) {
            self.taken = self.options.len();
        }
        self.options.push(option);
    }

    pub fn tactic(&self) -> Option<Tactic> {
        self.options.get(self.taken).map(|option| option.tactic)
    }

    pub fn explain(&self, view: Viewpoint) -> Decision {
        let best = self.options.iter().map(|option| option.appeal).fold(f32::MIN, f32::max);
        let outwards = |option: &Weighed| Weighed {
            target: option.target.map(|target| view.to_world(target)),
            appeal: option.appeal - best,
            ..*option
        };
        let mut options: Vec<Weighed> = self.options.iter().map(outwards).collect();
        options.sort_by(|a, b| b.score().total_cmp(&a.score()));
        Decision { situation: self.situation, options }
    }
}
