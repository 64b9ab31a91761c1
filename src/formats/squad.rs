//! A team file's players, and who starts.

use std::ops::RangeInclusive;

use serde_json::{Value, json};
use strum::VariantArray;

use super::mistake::{Reading, nearest, quoted};
use super::node::{Node, words};
use crate::model::{Attribute, Attributes, KEEPER, ON_PITCH, Player, Role, SQUAD_SIZES};

pub const SHIRT_NUMBERS: RangeInclusive<u8> = 0..=99;

/// A player as written, before the rest of the squad settles his defaults.
#[derive(Default)]
struct Entry {
    id: String,
    name: String,
    number: Option<u8>,
    role: Option<Role>,
    attributes: Attributes,
    /// Whether his name and number could both be read.
    is_identified: bool,
}

/// The players, for the rest of the file to refer to.
#[derive(Default)]
pub(super) struct Roster {
    pub players: Vec<Player>,
    entries: Vec<Entry>,
    /// If not, a reference to nobody may be right, and the fault lie in the squad.
    is_whole: bool,
}

pub(super) fn read_roster(node: Node) -> Roster {
    let (faults, before) = (node.faults.clone(), node.faults.count());
    let items = node.list(SQUAD_SIZES);
    let is_listed_whole = faults.count() == before;
    let mut entries = Vec::new();
    for item in items {
        entries.push(item.read(|item| read_entry(item, &entries)).unwrap_or_default());
    }
    let is_whole = is_listed_whole && entries.iter().all(|entry| entry.is_identified);
    Roster { players: with_defaults(&entries), entries, is_whole }
}

fn read_entry(node: Node, earlier: &[Entry]) -> Reading<Entry> {
    let own_keys = ["number", "name", "id", "role"].map(String::from);
    let keys: Vec<String> = own_keys.into_iter().chain(words::<Attribute>()).collect();
    let faults = node.faults.clone();
    let mut fields = node.fields(&keys)?;

    let read_name = |node: Node| Some((faults.pass(node.name())?, node));
    let name = fields.required("name").and_then(read_name);
    let id = fields.take("id").and_then(read_name);
    let id = id.as_ref().or(name.as_ref()).map(|(id, node)| {
        if earlier.iter().any(|other| other.id == *id) {
            let fix = "rename one of them, or give each his own `id`";
            faults.note(node.fault("the same as an earlier player's", fix));
        }
        id.clone()
    });
    let number = fields.take("number").map(|node| faults.pass(read_number(&node, earlier)));
    let mut attributes = Attributes::default();
    for &attribute in Attribute::VARIANTS {
        if let Some(level) = fields.optional(&attribute.to_string(), |node| node.level()) {
            attributes[attribute] = level;
        }
    }
    Ok(Entry {
        is_identified: name.is_some() && number != Some(None) && !fields.is_misspelt("number"),
        id: id.unwrap_or_default(),
        name: name.map(|(name, _)| name).unwrap_or_default(),
        number: number.flatten(),
        role: fields.optional("role", |node| node.word()),
        attributes,
    })
}

fn read_number(node: &Node, earlier: &[Entry]) -> Reading<u8> {
    let number = node.whole(SHIRT_NUMBERS)?;
    let Some(other) = earlier.iter().find(|other| other.number == Some(number)) else {
        return Ok(number);
    };
    let wearer = if other.name.is_empty() { "another player" } else { &other.name };
    let complaint = format!("a repeated shirt number: {wearer} already wears it");
    Err(node.fault(complaint, "give each player his own number"))
}

fn with_defaults(entries: &[Entry]) -> Vec<Player> {
    let mut free = (1..).filter(|&number| entries.iter().all(|entry| entry.number != Some(number)));
    let player = |entry: &Entry| Player {
        id: entry.id.clone(),
        name: entry.name.clone(),
        number: entry.number.or_else(|| free.next()).expect("more shirts than players"),
        role: entry.role.unwrap_or_default(),
        attributes: entry.attributes,
    };
    entries.iter().map(player).collect()
}

impl Roster {
    /// The slots of those who start, the keeper first. A squad with no keeper is given one.
    pub fn pick_starters(&mut self, listed: Option<Node>) -> [usize; ON_PITCH] {
        let first_five = std::array::from_fn(|slot| slot);
        let mut starters = listed.and_then(|node| self.read_starters(node)).unwrap_or(first_five);
        let players = &mut self.players;
        if players.len() < ON_PITCH {
            return starters;
        }
        let named_keeper = starters.iter().position(|&slot| players[slot].role == Role::Keeper);
        let first_player = starters.iter().position(|&slot| slot == 0);
        starters[..=named_keeper.or(first_player).unwrap_or(0)].rotate_right(1);
        if players.iter().all(|player| player.role != Role::Keeper) {
            let keeper = starters[KEEPER];
            players[keeper].role = self.entries[keeper].role.unwrap_or(Role::Keeper);
        }
        starters
    }

    fn read_starters(&self, node: Node) -> Option<[usize; ON_PITCH]> {
        let mut starters = Vec::new();
        for item in node.list(ON_PITCH..=ON_PITCH) {
            let Some(slot) = self.slot(&item) else { continue };
            if starters.contains(&slot) {
                item.faults.note(item.fault("who is listed twice", "list five different players"));
            }
            starters.push(slot);
        }
        starters.try_into().ok()
    }

    /// The slot of the player that a shirt number, or else a name, refers to.
    pub fn slot(&self, node: &Node) -> Option<usize> {
        let slot = find_slot(node, &self.players);
        if self.is_whole { node.faults.pass(slot) } else { slot.ok() }
    }
}

fn find_slot(node: &Node, players: &[Player]) -> Reading<usize> {
    let text = node.as_text().unwrap_or_default();
    let number = node.whole(SHIRT_NUMBERS).ok();
    if let Some(slot) = players.iter().position(|player| Some(player.number) == number) {
        return Ok(slot);
    }
    let is_named = |&slot: &usize| players[slot].name.to_lowercase() == text.to_lowercase();
    match (0..players.len()).filter(is_named).collect::<Vec<_>>()[..] {
        [slot] => Ok(slot),
        [] => {
            let names: Vec<&str> = players.iter().map(|player| &*player.name).collect();
            let numbers: Vec<String> = players.iter().map(|p| p.number.to_string()).collect();
            let fix = match nearest(text, &names) {
                Some(name) => format!("did you mean {}?", quoted(name)),
                None => format!("use one of the shirt numbers: {}", numbers.join(", ")),
            };
            Err(node.fault("which names nobody in the squad", fix))
        }
        _ => Err(node.fault("which names more than one player", "use his shirt number")),
    }
}

pub(super) fn player_json(player: &Player) -> Value {
    let Player { id, name, number, role, attributes } = player;
    let mut json = json!({"number": number, "name": name, "id": id, "role": role});
    for &attribute in Attribute::VARIANTS {
        json[attribute.to_string()] = attributes[attribute].into();
    }
    json
}
