//! A search for better tactics, and then a fair trial of what it found.

use std::collections::VecDeque;
use std::sync::Arc;

use super::search::Search;
use super::{Change, Comparison, Gauntlet, Setup};
use crate::jobs::{Entrant, Job, Pairing, Progress};
use crate::model::Team;
use crate::report::Report;

/// Matches whose setups are chosen together, and so can be played together.
const ROUND: u64 = 48;
/// One part in this many of the search tries setups at random.
const AT_RANDOM: u64 = 4;
/// One part in this many of the budget goes to each of the two versions in the trial.
const ON_TRIAL: u64 = 8;

pub struct Tuner {
    gauntlet: Gauntlet,
    original: Entrant,
    budget: u64,
    search: Search,
    /// This round's setups whose reports are still to come, of which the first `dealt` are out.
    round: VecDeque<Setup>,
    dealt: usize,
    searched: u64,
    trial: Option<Comparison>,
}

impl Tuner {
    /// Leaves a match for each version in the trial.
    pub const LEAST_BUDGET: u64 = ON_TRIAL;

    /// It plays at most `budget` matches.
    pub fn new(gauntlet: Gauntlet, original: Entrant, budget: u64) -> Tuner {
        assert!(budget >= Tuner::LEAST_BUDGET && !gauntlet.opponents.is_empty(), "nothing to play");
        let search = Search::new(original.team.clone(), gauntlet.opponents.len(), gauntlet.seed);
        let round = VecDeque::new();
        Tuner { gauntlet, original, budget, search, round, dealt: 0, searched: 0, trial: None }
    }

    /// What the search recommends so far, the greatest first.
    pub fn changes(&self) -> Vec<Change> {
        self.search.advice()
    }

    /// The team with those changes.
    pub fn tuned(&self) -> Team {
        let settings = self.changes().into_iter().map(|change| change.to);
        settings.fold(Setup::of(&self.original.team), Setup::with).given_to(&self.original.team)
    }

    /// The original and the tuned team, on seeds that the search never saw. There is none before the
    /// search is over, or if it found nothing to change.
    pub fn trial(&self) -> Option<&Comparison> {
        self.trial.as_ref()
    }

    /// Whether the tuned team has come out of its whole trial behind.
    pub fn is_let_down(&self) -> bool {
        self.is_over() && self.trial().is_some_and(|trial| trial.difference(1).value < 0.0)
    }

    pub fn searched(&self) -> u64 {
        self.searched
    }

    pub fn is_over(&self) -> bool {
        self.searched == self.search_budget() && self.trial().is_none_or(Comparison::is_over)
    }

    fn search_budget(&self) -> u64 {
        self.budget - 2 * (self.budget / ON_TRIAL)
    }

    fn version(&self, team: Team) -> Entrant {
        Entrant { team: Arc::new(team), ..self.original.clone() }
    }

    fn plan_round(&mut self) {
        let (belief, budget) = (self.search.belief(), self.search_budget());
        for number in (self.searched..budget).take(ROUND as usize) {
            let is_early = number < ROUND.max(budget / AT_RANDOM);
            let setup =
                if is_early { self.search.at_random() } else { self.search.promising(&belief) };
            self.round.push_back(setup);
        }
    }
}

impl Job for Tuner {
    fn deal(&mut self) -> Option<Pairing> {
        if self.searched == self.search_budget() {
            return self.trial.as_mut()?.deal();
        }
        if self.round.is_empty() {
            self.plan_round();
        }
        let version = self.version(self.round.get(self.dealt)?.given_to(&self.original.team));
        let pairing = self.gauntlet.pairing(self.searched + self.dealt as u64, version);
        self.dealt += 1;
        Some(pairing)
    }

    fn take(&mut self, report: &Report) {
        if let Some(trial) = &mut self.trial {
            return trial.take(report);
        }
        let setup = self.round.pop_front().expect("it has been dealt");
        let margin = report.home.worth() - report.away.worth();
        self.search.learn(setup, self.gauntlet.opponent(self.searched), margin);
        (self.searched, self.dealt) = (self.searched + 1, self.dealt - 1);
        if self.searched == self.search_budget() && !self.changes().is_empty() {
            let seed = self.gauntlet.seed.wrapping_add(self.searched);
            let versions = vec![self.original.clone(), self.version(self.tuned())];
            let unseen = Gauntlet { seed, ..self.gauntlet.clone() };
            self.trial = Some(Comparison::new(unseen, versions, self.budget / ON_TRIAL));
        }
    }

    fn progress(&self) -> Progress {
        let on_trial = self.trial().map_or(0, |trial| trial.progress().played);
        Progress { played: self.searched + on_trial, most: self.budget }
    }
}
