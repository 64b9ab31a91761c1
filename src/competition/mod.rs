//! Leagues and cups. Teams are known by their places in the list of entrants.

mod bracket;
mod cup;
mod entry;
mod league;
mod ledger;

use std::sync::Arc;

pub use bracket::Stage;
pub use cup::{Cup, Seeding};
pub use entry::{attribute_points, rating};
pub use league::{League, Points, Row};
pub use ledger::{Ledger, Played, Scorer};

use crate::jobs::{Entrant, Format, Job, Pairing};
use crate::model::{PerSide, Rules};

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

pub trait Competition: Job {
    fn ledger(&self) -> &Ledger;

    fn is_over(&self) -> bool;
}
