//! Judging versions of a team, and searching for a better one.
//!
//! A version always plays at home, and its win share counts decided matches only.

mod change;
mod comparison;
mod duel;
mod figures;
mod regression;
mod search;
mod setup;
pub mod squad;
mod surrogate;
mod tuner;

use std::sync::Arc;

pub use change::Change;
pub use comparison::Comparison;
pub use duel::{Estimate, Record, Verdict};
pub use figures::Movement;
pub(crate) use search::Search;
pub use setup::{Setting, Setup};
pub use tuner::Tuner;

use crate::jobs::{Entrant, Format, Pairing};
use crate::model::{PerSide, Rules};

/// What every version is put through.
#[derive(Clone, Debug)]
pub struct Gauntlet {
    pub rules: Arc<Rules>,
    pub format: Format,
    /// Met in turn. There must be at least one.
    pub opponents: Vec<Entrant>,
    /// Match `i` uses this seed plus `i`.
    pub seed: u64,
}

impl Gauntlet {
    /// Its one opponent's name, or else their number.
    pub fn against(&self) -> String {
        match &self.opponents[..] {
            [only] => only.team.name.clone(),
            all => format!("{} opponents", all.len()),
        }
    }

    fn opponent(&self, number: u64) -> usize {
        (number % self.opponents.len() as u64) as usize
    }

    fn pairing(&self, number: u64, version: Entrant) -> Pairing {
        Pairing {
            rules: self.rules.clone(),
            format: self.format,
            sides: PerSide::new(version, self.opponents[self.opponent(number)].clone()),
            seed: self.seed.wrapping_add(number),
        }
    }
}
