//! Double elimination: nobody is out before two defeats.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::bracket::{Berth, Tie, bracket};
use super::{Competition, Field, Ledger, Played, Stage};
use crate::jobs::{Format, Job, Pairing, Progress};
use crate::model::{Dice, PerSide, Side};
use crate::report::Report;

pub enum Seeding {
    /// One for each entrant. Of equals, the one who was entered first is seeded higher.
    Ratings(Vec<f32>),
    Lot,
}

pub struct Cup {
    field: Field,
    seeds: Vec<usize>,
    ties: Vec<Tie>,
    dealt: usize,
    ledger: Ledger,
}

impl Cup {
    /// Full matches are played as knockouts.
    pub fn new(mut field: Field, seeding: Seeding) -> Cup {
        assert!(field.entrants.len() >= 2, "a cup needs two teams");
        if field.format == Format::Full {
            field.format = Format::Knockout;
        }
        let mut seeds: Vec<usize> = (0..field.entrants.len()).collect();
        match seeding {
            Seeding::Ratings(ratings) => seeds.sort_by(|&a, &b| ratings[b].total_cmp(&ratings[a])),
            Seeding::Lot => seeds.shuffle(&mut Dice::seed_from_u64(field.seed)),
        }
        Cup { ties: bracket(seeds.len()), field, seeds, dealt: 0, ledger: Ledger::default() }
    }

    /// The teams, the top seed first.
    pub fn seeds(&self) -> &[usize] {
        &self.seeds
    }

    /// By team, and `None` while it is open. Those who go out in the same round share a place.
    pub fn places(&self) -> Vec<Option<usize>> {
        let mut places = vec![None; self.seeds.len()];
        let has_play_off = self.ties.iter().any(|tie| tie.stage == Stage::ThirdPlace);
        let is_lower = |tie: &&Tie| matches!(tie.stage, Stage::Lower(_));
        for played in &self.ledger.results {
            let [winner, loser] = winner_and_loser(played);
            match played.stage {
                Stage::Lower(_) => {
                    let lower = self.ties.iter().rev().filter(is_lower);
                    let place = 3 + lower.take_while(|tie| tie.stage != played.stage).count();
                    places[loser] = Some(place).filter(|&place| place > 4 || !has_play_off);
                }
                Stage::ThirdPlace => (places[winner], places[loser]) = (Some(3), Some(4)),
                Stage::Final | Stage::SecondFinal if self.is_over() => {
                    (places[winner], places[loser]) = (Some(1), Some(2));
                }
                _ => {}
            }
        }
        places
    }

    fn teams(&self, tie: usize) -> Option<PerSide<usize>> {
        let decided = |tie: usize| self.ledger.results.get(tie).map(winner_and_loser);
        let [home, away] = self.ties[tie].berths.map(|berth| match berth {
            Berth::Seed(seed) => Some(self.seeds[seed]),
            Berth::WinnerOf(tie) => Some(decided(tie)?[0]),
            Berth::LoserOf(tie) => Some(decided(tie)?[1]),
        });
        Some(PerSide::new(home?, away?))
    }
}

fn winner_and_loser(played: &Played) -> [usize; 2] {
    let winner = played.winner.expect("a knockout has a winner");
    [played.teams[winner], played.teams[winner.other()]]
}

impl Job for Cup {
    fn deal(&mut self) -> Option<Pairing> {
        let number = self.dealt;
        let awaits_final = self.ledger.results.len() < number;
        if self.ties.get(number)?.stage == Stage::SecondFinal && (awaits_final || self.is_over()) {
            return None;
        }
        let teams = self.teams(number)?;
        self.dealt += 1;
        Some(self.field.pairing(number, teams))
    }

    fn take(&mut self, report: &Report) {
        let number = self.ledger.results.len();
        let teams = self.teams(number).expect("it has been dealt");
        self.ledger.enter(self.ties[number].stage, teams, report);
    }

    fn progress(&self) -> Progress {
        Progress { played: self.ledger.results.len() as u64, most: self.ties.len() as u64 }
    }
}

impl Competition for Cup {
    fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// The upper bracket's winner is at home in the final.
    fn is_over(&self) -> bool {
        self.ledger.results.last().is_some_and(|last| {
            matches!(
                (last.stage, last.winner),
                (Stage::Final, Some(Side::Home)) | (Stage::SecondFinal, _)
            )
        })
    }
}
