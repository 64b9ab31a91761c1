//! Versions of a team against the same opponents, on the same seeds.

use super::Gauntlet;
use super::duel::{Duel, Estimate, FALSE_ALARMS, Record, Verdict};
use super::figures::{Figures, Movement, Sums, figures};
use crate::jobs::{Entrant, Job, Pairing, Progress};
use crate::model::Side;
use crate::report::Report;

/// Seeds between two looks at whether the answer is plain already.
const LOOK_EVERY: u64 = 120;
/// A look is so strict that all of them add next to nothing to the false alarms.
const FALSE_ALARMS_A_LOOK: f64 = 0.0005;

/// Version 0 is the baseline, and each of the others is judged against it.
pub struct Comparison {
    gauntlet: Gauntlet,
    versions: Vec<Entrant>,
    /// For each version.
    seeds: u64,
    may_stop_early: bool,
    dealt: u64,
    /// The seeds that every version has played.
    seeds_played: u64,
    /// The results so far on the next seed.
    awaiting: Vec<(Option<Side>, Figures)>,
    /// By version.
    tallies: Vec<(Duel, Sums)>,
}

impl Comparison {
    /// Enough to find a difference of ten points about nine times in ten.
    pub const USUAL_SEEDS: u64 = 720;

    /// A sweep has more versions to play, and is after a shape more than a verdict.
    pub const SEEDS_OF_A_SWEEP: u64 = 360;

    /// There must be at least two versions.
    pub fn new(gauntlet: Gauntlet, versions: Vec<Entrant>, seeds: u64) -> Comparison {
        assert!(versions.len() >= 2 && !gauntlet.opponents.is_empty(), "nothing to compare");
        Comparison {
            tallies: vec![Default::default(); versions.len()],
            gauntlet,
            versions,
            seeds,
            may_stop_early: false,
            dealt: 0,
            seeds_played: 0,
            awaiting: Vec::new(),
        }
    }

    /// Lets it end as soon as every difference is beyond doubt.
    pub fn stopping_early(self) -> Comparison {
        Comparison { may_stop_early: true, ..self }
    }

    pub fn seeds_played(&self) -> u64 {
        self.seeds_played
    }

    pub fn first_seed(&self) -> u64 {
        self.gauntlet.seed
    }

    pub fn is_over(&self) -> bool {
        self.seeds_played == self.seeds
    }

    pub fn record(&self, version: usize) -> Record {
        self.tallies[version].0.records[1]
    }

    /// A version's win share less the baseline's. All versions' intervals hold together 95% of the
    /// time, so trying more of them does not make a false alarm likelier.
    pub fn difference(&self, version: usize) -> Estimate {
        self.tallies[version].0.difference(FALSE_ALARMS / (self.versions.len() - 1) as f64)
    }

    /// For a plot's axis: multiples of 5% that enclose every version's interval.
    pub fn range_of_shares(&self) -> [f64; 2] {
        let ends =
            || (0..self.versions.len()).flat_map(|own| self.record(own).win_share().interval);
        let (least, most) = (ends().fold(1.0, f64::min), ends().fold(0.0, f64::max));
        [(least * 20.0).floor() / 20.0, (most * 20.0).ceil() / 20.0]
    }

    pub fn movements(&self, version: usize) -> Vec<Movement> {
        self.tallies[version].1.movements()
    }

    fn is_beyond_doubt(&self) -> bool {
        let mut differences =
            self.tallies[1..].iter().map(|(duel, _)| duel.difference(FALSE_ALARMS_A_LOOK));
        differences.all(|difference| difference.verdict() != Verdict::NoClearDifference)
    }
}

impl Job for Comparison {
    fn deal(&mut self) -> Option<Pairing> {
        let versions = self.versions.len() as u64;
        let (number, version) = (self.dealt / versions, self.dealt % versions);
        let next_look = (self.seeds_played / LOOK_EVERY + 1) * LOOK_EVERY;
        if number >= self.seeds || self.may_stop_early && number >= next_look {
            return None;
        }
        self.dealt += 1;
        Some(self.gauntlet.pairing(number, self.versions[version as usize].clone()))
    }

    fn take(&mut self, report: &Report) {
        self.awaiting.push((report.winner, figures(report)));
        if self.awaiting.len() < self.versions.len() {
            return;
        }
        let baseline = self.awaiting[0];
        for ((duel, sums), (winner, figures)) in
            self.tallies.iter_mut().zip(self.awaiting.drain(..))
        {
            duel.add([baseline.0, winner]);
            sums.add(&baseline.1, &figures);
        }
        self.seeds_played += 1;
        let is_look = self.may_stop_early && self.seeds_played.is_multiple_of(LOOK_EVERY);
        if is_look && self.is_beyond_doubt() {
            self.seeds = self.seeds_played;
        }
    }

    fn progress(&self) -> Progress {
        let versions = self.versions.len() as u64;
        let played = self.seeds_played * versions + self.awaiting.len() as u64;
        Progress { played, most: self.seeds * versions }
    }
}
