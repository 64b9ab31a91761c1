//! Looking for the best setup when a match says very little.
//!
//! No setup is played twice. Every match informs one regression of the goal margin on all the
//! settings. The first setups are random, and each later one is the best by a guess at the
//! regression's weights, so that the matches gather where the best setup may still be.

use std::sync::Arc;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::regression::{Belief, Regression, dot};
use super::surrogate::{OPPONENT, terms};
use super::{Change, Setting, Setup};
use crate::model::{Dice, Team};

/// More than 1, since only the last choice has to be good, and not the matches on the way.
const BOLDNESS: f64 = 2.0;
/// Times that a climb goes through all the settings.
const PASSES: usize = 3;
/// A change is not worth making for less than this share of one match's luck.
const SLIGHT: f64 = 0.025;

pub(crate) struct Search {
    team: Arc<Team>,
    opponents: usize,
    /// For each part of a setup, the values that it may have.
    choices: Vec<Vec<Setting>>,
    regression: Regression,
    dice: Dice,
}

impl Search {
    pub fn new(team: Arc<Team>, opponents: usize, seed: u64) -> Search {
        let mut spreads = Vec::new();
        terms(Setup::of(&team), &team, |_, spread| spreads.push(spread));
        spreads.extend(vec![OPPONENT; opponents]);
        Search {
            choices: Setup::of(&team).settings().map(|own| own.alternatives(&team)).collect(),
            regression: Regression::new(&spreads),
            dice: Dice::seed_from_u64(seed),
            team,
            opponents,
        }
    }

    pub fn at_random(&mut self) -> Setup {
        let original = self.original();
        let picks = self.choices.iter().filter_map(|values| values.choose(&mut self.dice));
        picks.copied().fold(original, Setup::with).lined_up_like(original)
    }

    pub fn belief(&self) -> Belief {
        self.regression.belief()
    }

    pub fn promising(&mut self, belief: &Belief) -> Setup {
        let (weights, start) = (belief.draw(BOLDNESS, &mut self.dice), self.at_random());
        self.climb(start, &weights)
    }

    pub fn learn(&mut self, setup: Setup, opponent: usize, margin: f32) {
        let mut features = self.features(setup);
        features.extend((0..self.opponents).map(|other| f64::from(other == opponent)));
        self.regression.add(&features, margin.into());
    }

    /// The changes that make the best setup, without those that hardly help, the greatest first.
    pub fn advice(&self) -> Vec<Change> {
        let belief = self.belief();
        let weights = belief.likeliest();
        let mut best = self.climb(self.original(), &weights);
        loop {
            let change = |(from, to)| {
                let worth = self.margin(best, &weights) - self.margin(best.with(from), &weights);
                (from != to).then_some(Change { from, to, worth })
            };
            let pairs = self.original().settings().zip(best.settings());
            let mut changes: Vec<Change> = pairs.filter_map(change).collect();
            changes.sort_by(|a, b| b.worth.total_cmp(&a.worth));
            match changes.last() {
                Some(least) if least.worth <= SLIGHT * belief.noise() => {
                    best = best.with(least.from)
                }
                _ => return changes,
            }
        }
    }

    /// Improves one setting at a time.
    fn climb(&self, start: Setup, weights: &[f64]) -> Setup {
        let mut best = (start, self.margin(start, weights));
        for &setting in (0..PASSES).flat_map(|_| self.choices.iter().flatten()) {
            let setup = best.0.with(setting);
            let margin = self.margin(setup, weights);
            if margin > best.1 {
                best = (setup, margin);
            }
        }
        best.0.lined_up_like(self.original())
    }

    fn margin(&self, setup: Setup, weights: &[f64]) -> f64 {
        dot(&self.features(setup), weights)
    }

    fn features(&self, setup: Setup) -> Vec<f64> {
        let mut features = Vec::with_capacity(64);
        terms(setup, &self.team, |value, _| features.push(value));
        features
    }

    fn original(&self) -> Setup {
        Setup::of(&self.team)
    }
}
