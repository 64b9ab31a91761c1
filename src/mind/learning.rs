//! Learning from play: each choice goes on trial, and its verdict moves a habit.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::notebook::Notebook;
use super::outlook;
use super::trial::{Horizon, Trial};
use super::weighing::{MOST_OPTIONS, Weighing};
use crate::model::{Cell, Craft, Situation, Weighed, greater, ticks};

/// The appeal that the strongest habit adds. The sliders reach further, so the coach counts for more.
const FORCE_OF_HABIT: f32 = 0.55;
/// The gap in appeal over which the odds of an option fall by a factor of e.
const CURIOSITY: f32 = 0.13;
const PRACTICE_ON_THE_BALL: f32 = 0.27;
const PRACTICE_OFF_THE_BALL: f32 = 0.4;
/// An option less likely than this has no part in a verdict.
const UNTHINKABLE: f32 = 0.005;
/// Seconds within which a ball flying at goal is the same shot.
const ONE_SHOT: f32 = 0.8;
/// The share of his impression of the other side's line that each look at it replaces.
const IMPRESSION: f32 = 0.02;

/// Gumbel draws with mean 0. Added to the scores, they pick each option with its softmax odds.
static WHIMS: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|draw| -libm::logf(-libm::logf((draw as f32 + 0.5) / 256.0)) - 0.577)
});

#[derive(Clone, Debug)]
pub struct Learner {
    pub notebook: Box<Notebook>,
    /// A tactic that he has just found to work.
    pub discovery: Option<Cell>,
    practising: bool,
    trials: ArrayVec<Trial, 16>,
    /// As of his last look.
    outlook: f32,
    /// The tick in which he last saw a shot.
    last_shot: u32,
    /// How the other side seems to defend, from -1 for a deep block to 1 for a high line.
    line: f32,
}

impl Learner {
    pub fn new(notebook: Box<Notebook>, practising: bool) -> Learner {
        let trials = ArrayVec::new();
        Learner {
            notebook,
            discovery: None,
            practising,
            trials,
            outlook: 0.0,
            last_shot: 0,
            line: 0.0,
        }
    }

    fn curiosity(&self, situation: Situation) -> f32 {
        match self.practising {
            false => CURIOSITY * (1.0 - self.notebook.steadiness),
            true if situation.craft() == Craft::OnTheBall => PRACTICE_ON_THE_BALL,
            true => PRACTICE_OFF_THE_BALL,
        }
    }

    #[inline(always)]
    pub fn weigh(&self, cell: Cell, appeal: f32, draw: u8) -> Weighed {
        Weighed {
            tactic: cell.1,
            target: None,
            chance: None,
            appeal,
            habit: FORCE_OF_HABIT * self.notebook.habit(cell, self.line),
            whim: self.curiosity(cell.0) * WHIMS[usize::from(draw)],
        }
    }

    /// Puts the option that he took on trial.
    pub fn begin(&mut self, weighing: &Weighing, horizon: Horizon) {
        let Some(tactic) = weighing.tactic().filter(|_| !self.trials.is_full()) else { return };
        let (options, curiosity) = (weighing.options.iter(), self.curiosity(weighing.situation));
        let standing = |option: &Weighed| option.appeal + option.habit;
        let best = options.clone().map(standing).fold(f32::MIN, greater);
        let odds = |option| libm::expf((standing(option) - best) / curiosity);
        let odds: ArrayVec<f32, MOST_OPTIONS> = options.clone().map(odds).collect();
        let all_odds: f32 = odds.iter().sum();
        let stakes = options.zip(odds).filter_map(|(option, odds)| {
            let (taken, likelihood) = (f32::from(option.tactic == tactic), odds / all_odds);
            (likelihood > UNTHINKABLE).then_some((option.tactic, taken - likelihood))
        });
        let cell = (weighing.situation, tactic);
        self.trials.push(Trial::new(cell, stakes.collect(), self.outlook, horizon));
    }

    /// Takes in a look at the other side's line, from -1 for very deep to 1 for very high.
    pub fn size_up(&mut self, line: f32) {
        self.line += IMPRESSION * (line - self.line);
    }

    /// Takes in how things have stood for the last `elapsed` ticks, and judges what is due.
    #[inline(always)]
    pub fn follow(&mut self, outlook: f32, elapsed: u32) {
        self.outlook = outlook;
        let mut any_is_due = false;
        for trial in &mut self.trials {
            trial.follow(outlook, elapsed);
            any_is_due |= trial.is_due();
        }
        if any_is_due {
            self.judge_what_is_due();
        }
    }

    #[inline(never)]
    fn judge_what_is_due(&mut self) {
        while let Some(due) = self.trials.iter().position(Trial::is_due) {
            let trial = self.trials.swap_remove(due);
            self.judge(&trial);
        }
    }

    pub fn see_shot(&mut self, tick: u32) {
        if tick > std::mem::replace(&mut self.last_shot, tick) + ticks(ONE_SHOT) {
            let chance = outlook::chance_of_shot(self.outlook);
            self.trials.iter_mut().for_each(|trial| trial.note_shot(chance));
        }
    }

    /// `goal` is 1 for his side's and -1 for the other's. It settles every try.
    pub fn hear_goal(&mut self, tick: u32, goal: f32) {
        self.see_shot(tick);
        self.trials.iter_mut().for_each(|trial| trial.note_goal(goal));
        self.follow(0.0, u32::MAX);
    }

    /// Any other whistle settles every try as things stood.
    pub fn hear_whistle(&mut self) {
        self.follow(self.outlook, u32::MAX);
    }

    fn judge(&mut self, trial: &Trial) {
        let gain = trial.gain();
        for &(tactic, stake) in &trial.stakes {
            self.notebook.credit((trial.cell.0, tactic), stake * gain, self.line);
        }
        if self.notebook.count(trial.cell, gain > 0.0) {
            self.discovery = Some(trial.cell);
        }
    }
}
