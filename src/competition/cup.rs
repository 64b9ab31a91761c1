//! Double elimination: nobody is out before two defeats.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::bracket::{Berth, Tie, bracket};
use super::{Competition, Field, Fixture, Ledger, Played, Stage, rating};
use crate::jobs::{Format, Job, Pairing, Progress};
use crate::model::{Dice, PerSide, Side};
use crate::report::Report;

pub enum Seeding {
    /// One for each entrant. Of equals, the one who was entered first is seeded higher.
    Ratings(Vec<f32>),
    /// Any byes still go to the strongest on paper.
    Lot,
}

#[derive(Clone)]
pub struct Cup {
    field: Field,
    seeds: Vec<usize>,
    ties: Vec<Tie>,
    dealt: usize,
    pub(super) ledger: Ledger,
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
            Seeding::Lot => draw_lots(&mut seeds, &field),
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

    fn fixture(&self, tie: usize) -> Fixture {
        let decided = |tie: usize| self.ledger.results.get(tie).map(winner_and_loser);
        let Tie { stage, berths: [home, away] } = self.ties[tie];
        let berths = PerSide::new(home, away);
        let teams = berths.map(|berth| match berth {
            Berth::Seed(seed) => Some(self.seeds[seed]),
            Berth::WinnerOf(tie) => Some(decided(tie)?[0]),
            Berth::LoserOf(tie) => Some(decided(tie)?[1]),
        });
        Fixture { stage, berths, teams }
    }

    /// Whether the lower bracket's winner, who plays away, has won the final.
    fn has_second_final(&self) -> bool {
        let first_final = self.ledger.results.get(self.ties.len() - 2);
        first_final.is_some_and(|played| played.winner == Some(Side::Away))
    }

    fn sure_ties(&self) -> usize {
        self.ties.len() - usize::from(!self.has_second_final())
    }
}

fn draw_lots(seeds: &mut [usize], field: &Field) {
    let dice = &mut Dice::seed_from_u64(field.seed);
    let strength = |team: usize| rating(&field.entrants[team].team);
    // First, so that luck parts equals.
    seeds.shuffle(dice);
    seeds.sort_by(|&a, &b| strength(b).total_cmp(&strength(a)));
    let (with_byes, others) = seeds.split_at_mut(seeds.len().next_power_of_two() - seeds.len());
    with_byes.shuffle(dice);
    others.shuffle(dice);
}

fn winner_and_loser(played: &Played) -> [usize; 2] {
    let winner = played.winner.expect("a knockout has a winner");
    [played.teams[winner], played.teams[winner.other()]]
}

impl Job for Cup {
    fn deal(&mut self) -> Option<Pairing> {
        let number = Some(self.dealt).filter(|&number| number < self.sure_ties())?;
        let teams = self.fixture(number).both_teams()?;
        self.dealt += 1;
        Some(self.field.pairing(number, teams))
    }

    fn take(&mut self, report: &Report) {
        let number = self.ledger.results.len();
        let teams = self.fixture(number).both_teams().expect("it has been dealt");
        self.ledger.enter(self.ties[number].stage, teams, report);
    }

    fn progress(&self) -> Progress {
        Progress { played: self.ledger.results.len() as u64, most: self.ties.len() as u64 }
    }
}

impl Competition for Cup {
    fn fixtures(&self) -> Vec<Fixture> {
        (0..self.sure_ties()).map(|tie| self.fixture(tie)).collect()
    }

    fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    fn is_over(&self) -> bool {
        self.ledger.results.len() == self.sure_ties()
    }
}
