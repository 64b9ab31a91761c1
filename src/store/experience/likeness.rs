//! Recognising a player whose id has changed, as it does when he is renamed in a file without ids.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::model::{Attribute, Attributes, Player, Team};

/// A player as his team file last described him.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Likeness {
    name: String,
    number: u8,
    attributes: BTreeMap<String, u8>,
    /// The club has played without him on its books, so a newcomer like him is someone else.
    pub has_left: bool,
}

/// How alike two spellings of a name must be, from 0 to 1.
const RESPELT: f64 = 0.75;

/// The signs that a newcomer is someone who has gone, from the surest to the least sure.
const SIGNS: [fn(&Likeness, &Player) -> bool; 4] = [
    |was, now| was.name.to_lowercase() == now.name.to_lowercase(),
    |was, now| was.may_be(now) && was.is_as_able_as(now) && was.number == now.number,
    |was, now| was.may_be(now) && was.is_as_able_as(now) && now.attributes != Attributes::default(),
    |was, now| {
        let likeness = strsim::normalized_damerau_levenshtein(&was.name, &now.name);
        was.may_be(now) && was.number == now.number && likeness >= RESPELT
    },
];

impl Likeness {
    pub fn of(player: &Player) -> Likeness {
        let level = |&attribute: &Attribute| (attribute.to_string(), player.attributes[attribute]);
        let attributes = Attribute::VARIANTS.iter().map(level).collect();
        Likeness { name: player.name.clone(), number: player.number, attributes, has_left: false }
    }

    /// One who has been given an `id` of his own has been declared to be someone else.
    fn may_be(&self, player: &Player) -> bool {
        !self.has_left && player.id == player.name
    }

    fn is_as_able_as(&self, player: &Player) -> bool {
        self.attributes == Likeness::of(player).attributes
    }
}

/// Pairs stored ids that the team no longer has with players who have nothing stored, wherever a
/// sign points each to the other and to nobody else.
pub(super) fn renamings<'a>(
    stored: &BTreeMap<&str, &Likeness>,
    team: &'a Team,
) -> Vec<(String, &'a Player)> {
    let mut newcomers: Vec<&Player> =
        team.players.iter().filter(|player| !stored.contains_key(&*player.id)).collect();
    let mut gone: Vec<(&str, &Likeness)> = stored
        .iter()
        .filter(|(id, _)| team.players.iter().all(|player| player.id != **id))
        .map(|(&id, &likeness)| (id, likeness))
        .collect();
    let mut found = Vec::new();
    for sign in SIGNS {
        let mut pairs = Vec::new();
        for &(id, was) in &gone {
            pairs.extend(newcomers.iter().filter(|now| sign(was, now)).map(|&now| (id, now)));
        }
        for &(id, now) in &pairs {
            if pairs.iter().filter(|other| other.0 == id || other.1.id == now.id).count() == 1 {
                gone.retain(|other| other.0 != id);
                newcomers.retain(|other| other.id != now.id);
                found.push((id.to_owned(), now));
            }
        }
    }
    found
}
