//! What players have been through: for each situation and tactic, how the tries turned out.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::{Situation, Tactic};

/// The matches of which a player's form is kept.
pub const FORM_MATCHES: usize = 20;
/// What his table is multiplied by for each match that he plays. Evidence halves in 230.
const FADE: f32 = 0.997;

/// A club's careers, by player id. One match's evidence has the same shape.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Experience {
    pub players: BTreeMap<String, Career>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Career {
    /// Those that he has learned from.
    pub matches: u32,
    /// His latest matches, the newest last.
    pub form: Vec<Outing>,
    pub table: Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outing {
    pub minutes: f32,
    pub rating: f32,
}

/// One player's records, without the cells that he has never weighed up.
pub type Table = BTreeMap<Situation, BTreeMap<Tactic, Record>>;

/// Old tries fade, so the counts are not whole numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// Tries that left his side better off than before, and the rest.
    pub successes: f32,
    pub failures: f32,
    /// The threat that it gained over the options which he might as well have taken.
    pub merit: f32,
    /// The sum of the squares of what went into `merit`: how much of that could be luck.
    pub scatter: f32,
    /// The merit earned against high lines, less that against deep blocks.
    pub slant: f32,
}

impl Record {
    pub fn tries(&self) -> f32 {
        self.successes + self.failures
    }

    pub fn faded(self, kept: f32) -> Record {
        Record {
            successes: self.successes * kept,
            failures: self.failures * kept,
            merit: self.merit * kept,
            scatter: self.scatter * kept,
            slant: self.slant * kept,
        }
    }
}

impl AddAssign for Record {
    fn add_assign(&mut self, other: Record) {
        self.successes += other.successes;
        self.failures += other.failures;
        self.merit += other.merit;
        self.scatter += other.scatter;
        self.slant += other.slant;
    }
}

impl Experience {
    /// Adds newer evidence. Those who have no part in it forget nothing.
    pub fn absorb(&mut self, evidence: &Experience) {
        for (id, new) in &evidence.players {
            self.players.entry(id.clone()).or_default().absorb(new);
        }
    }
}

impl Career {
    pub fn absorb(&mut self, new: &Career) {
        let kept = libm::powf(FADE, new.matches as f32);
        for record in self.table.values_mut().flat_map(BTreeMap::values_mut) {
            *record = record.faded(kept);
        }
        for (situation, tactic, record) in new.records() {
            *self.table.entry(situation).or_default().entry(tactic).or_default() += record;
        }
        self.matches = self.matches.saturating_add(new.matches);
        self.form.extend(&new.form);
        self.form.drain(..self.form.len().saturating_sub(FORM_MATCHES));
    }

    pub fn records(&self) -> impl Iterator<Item = (Situation, Tactic, Record)> {
        self.table.iter().flat_map(|(&situation, row)| {
            row.iter().map(move |(&tactic, &record)| (situation, tactic, record))
        })
    }
}
