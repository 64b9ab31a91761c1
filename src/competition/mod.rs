//! Leagues and cups. Teams are known by their places in the list of entrants.

mod bracket;
mod cup;
mod entry;
mod guests;
mod ladder;
mod league;
mod ledger;
pub mod season;

use std::sync::Arc;

pub use bracket::{Berth, Stage};
pub use cup::{Cup, Seeding};
pub use entry::{attribute_points, rating};
pub use guests::guests;
pub use ladder::{Ladder, Rung};
pub use league::{League, Points, Row};
pub use ledger::{Ledger, Played, Scorer};

use crate::jobs::{Entrant, Format, Job, Pairing};
use crate::model::{PerSide, Rules, Side};

/// Who takes part, and on what terms.
#[derive(Clone, Debug)]
pub struct Field {
    pub rules: Arc<Rules>,
    pub format: Format,
    /// At least two.
    pub entrants: Vec<Entrant>,
    /// Match `i` uses this seed plus `i`.
    pub seed: u64,
}

impl Field {
    fn pairing(&self, number: usize, teams: PerSide<usize>) -> Pairing {
        Pairing {
            rules: self.rules.clone(),
            format: self.format,
            sides: teams.map(|team| self.entrants[team].clone()),
            seed: self.seed.wrapping_add(number as u64),
        }
    }
}

/// A match of a competition, played or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub stage: Stage,
    pub berths: PerSide<Berth>,
    /// `None` until the result that it depends on is in.
    pub teams: PerSide<Option<usize>>,
}

impl Fixture {
    pub fn side_of(&self, team: usize) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.teams[side] == Some(team))
    }

    pub fn both_teams(&self) -> Option<PerSide<usize>> {
        Some(PerSide::new(self.teams[Side::Home]?, self.teams[Side::Away]?))
    }
}

pub trait Competition: Job {
    /// Those that are sure to be played, in order.
    fn fixtures(&self) -> Vec<Fixture>;

    fn ledger(&self) -> &Ledger;

    fn is_over(&self) -> bool;
}
