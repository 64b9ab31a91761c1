//! What players have learned: for each situation and tactic, how often it worked.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A club's tables, by player id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Experience {
    pub players: BTreeMap<String, Vec<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
pub enum Tactic {
    Carry,
}
