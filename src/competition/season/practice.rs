//! Training between fixtures: as many practice matches for one club as for another.

use serde::{Deserialize, Serialize};

use super::{Season, Terms};
use crate::matchday::Matchday;
use crate::model::Experience;
use crate::training::{Programme, Training};

/// Practice takes its seeds from this far past the season's, clear of the fixtures'.
const FIRST_SEED: u64 = 1 << 32;

/// Whom the coach's club practises against. The other clubs meet all in turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sparring {
    #[default]
    AllInTurn,
    NextOpponent,
}

impl Season {
    /// The clubs that practise before a week: all that are still in, from the second week on, until
    /// the week's first result.
    pub fn practising_before(&self, week: usize) -> Vec<usize> {
        let is_ahead = self.weeks().get(week).is_some_and(|week| week.start >= self.results.len());
        let (is_due, places) = (week > 0 && is_ahead && self.terms.practice > 0, self.places());
        (0..self.clubs.len()).filter(|&club| is_due && places[club].is_none()).collect()
    }

    /// A club's `nth` practice match before a week, in which it is the home side.
    pub fn practice(&self, week: usize, club: usize, nth: u32, experience: Experience) -> Matchday {
        let (count, turn) = (self.clubs.len(), week * self.terms.practice as usize + nth as usize);
        let in_turn = (club + 1 + turn % (count - 1)) % count;
        let is_preparing = club == self.own && self.sparring == Sparring::NextOpponent;
        let opponent = self.next_opponent(club).filter(|_| is_preparing).unwrap_or(in_turn);
        let number =
            (week * count + club) as u64 * u64::from(Terms::MOST_PRACTICE) + u64::from(nth);
        let programme = Programme {
            rules: self.rules.clone(),
            team: self.team(club).clone(),
            opponents: vec![self.team(opponent).clone()],
            matches: 1,
            seed: self.seed.wrapping_add(FIRST_SEED + number),
        };
        Training::new(programme, experience).next_round().pop().expect("one match is planned")
    }

    fn next_opponent(&self, club: usize) -> Option<usize> {
        let fixture = self.fixtures[self.next_for(club)?];
        fixture.teams[fixture.side_of(club)?.other()]
    }
}
