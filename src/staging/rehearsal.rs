//! Running one scene many times, and counting what came of it.

use std::sync::Arc;

use crate::jobs::{Contest, Outcome, Progress, Schedule};
use crate::matchday::Matchday;
use crate::model::{Experience, PerSide, RunLength, Scene, Side, Tableau};
use crate::report::Report;
use crate::tuning::Estimate;

/// The standard errors on each side of a mean that make its 95% interval.
const REACH: f64 = 1.96;

/// Run `i` uses the first seed plus `i`.
pub struct Rehearsal {
    tableau: Arc<Tableau>,
    experience: PerSide<Experience>,
    seed: u64,
    dealt: u64,
    runs: u64,
    tally: Tally,
}

impl Rehearsal {
    pub fn new(
        tableau: &Tableau,
        experience: PerSide<Experience>,
        seed: u64,
        runs: u64,
    ) -> Rehearsal {
        let tally = Tally::new(tableau.length);
        Rehearsal { tableau: Arc::new(tableau.clone()), experience, seed, dealt: 0, runs, tally }
    }

    pub fn tableau(&self) -> &Tableau {
        &self.tableau
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }
}

impl Schedule for Rehearsal {
    fn start(&mut self) -> Option<Contest> {
        (self.dealt < self.runs).then(|| {
            let (seed, experience) = (self.seed.wrapping_add(self.dealt), self.experience.clone());
            self.dealt += 1;
            Matchday::run_of(Scene { experience, ..self.tableau.kick_off(seed) }, &self.tableau)
                .into()
        })
    }

    fn finish(&mut self, outcome: Outcome) {
        self.tally.add(&outcome.matchday.report());
    }

    fn extent(&self) -> Progress {
        Progress { played: self.tally.runs.into(), most: self.runs }
    }
}

/// A run's outcome is the side that scored in it, or that won if it went to full time.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub length: RunLength,
    pub runs: u32,
    /// For each of [`Tally::OUTCOMES`], how often it came about and the first seed with which it did.
    outcomes: [(u32, Option<u64>); 3],
    runs_with_a_shot: PerSide<u32>,
    /// The sum, and the sum of the squares.
    expected_goals: PerSide<[f64; 2]>,
}

impl Tally {
    pub const OUTCOMES: [Option<Side>; 3] = [Some(Side::Home), None, Some(Side::Away)];

    pub fn new(length: RunLength) -> Tally {
        let (runs, outcomes, runs_with_a_shot, expected_goals) = Default::default();
        Tally { length, runs, outcomes, runs_with_a_shot, expected_goals }
    }

    pub fn add(&mut self, report: &Report) {
        let outcome = match self.length {
            RunLength::Seconds(_) => report.goals.first().map(|goal| goal.side),
            RunLength::ToFullTime => report.winner,
        };
        let (count, example) = &mut self.outcomes[place_of(outcome)];
        (*count, self.runs) = (*count + 1, self.runs + 1);
        example.get_or_insert(report.seed);
        for side in Side::BOTH {
            self.runs_with_a_shot[side] += u32::from(report.side(side).shots > 0);
            let worth = f64::from(report.side(side).expected_goals);
            self.expected_goals[side][0] += worth;
            self.expected_goals[side][1] += worth * worth;
        }
    }

    pub fn count(&self, outcome: Option<Side>) -> u32 {
        self.outcomes[place_of(outcome)].0
    }

    pub fn share(&self, outcome: Option<Side>) -> Estimate {
        Estimate::of_share(self.count(outcome), self.runs)
    }

    /// The seed of a run that ended so.
    pub fn example(&self, outcome: Option<Side>) -> Option<u64> {
        self.outcomes[place_of(outcome)].1
    }

    /// Such as "Goal for Meridian", or "No goal".
    pub fn words(&self, outcome: Option<Side>, names: PerSide<&str>) -> String {
        match (outcome, self.length) {
            (Some(side), RunLength::Seconds(_)) => format!("Goal for {}", names[side]),
            (Some(side), RunLength::ToFullTime) => format!("Win for {}", names[side]),
            (None, RunLength::Seconds(_)) => "No goal".to_owned(),
            (None, RunLength::ToFullTime) => "A draw".to_owned(),
        }
    }

    /// The share of the runs in which a side had a shot.
    pub fn shooting(&self, side: Side) -> Estimate {
        Estimate::of_share(self.runs_with_a_shot[side], self.runs)
    }

    /// A side's mean in a run. One run says nothing of its scatter, and so has no estimate.
    pub fn expected_goals(&self, side: Side) -> Option<Estimate> {
        let ([sum, squares], runs) = (self.expected_goals[side], f64::from(self.runs));
        let value = sum / runs;
        let reach = REACH * ((squares - sum * value).max(0.0) / (runs - 1.0) / runs).sqrt();
        (self.runs > 1)
            .then_some(Estimate { value, interval: [(value - reach).max(0.0), value + reach] })
    }
}

fn place_of(outcome: Option<Side>) -> usize {
    Tally::OUTCOMES.iter().position(|&known| known == outcome).expect("all are listed")
}
