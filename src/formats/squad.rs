//! A team file's players, and who starts.

use std::ops::RangeInclusive;

use serde_json::{Value, json};
use strum::VariantArray;

use super::mistake::{Reading, nearest, quoted};
use super::node::{Node, words};
use crate::model::{Attribute, Attributes, KEEPER, ON_PITCH, Player, Role, SQUAD_SIZES};

const SHIRT_NUMBERS: RangeInclusive<u8> = 0..=99;

/// A player as written, before the rest of the squad settles his defaults.
struct Entry {
    id: String,
    name: String,
    number: Option<u8>,
    role: Option<Role>,
    attributes: Attributes,
}

/// The players, and the slots of those who start with the keeper first.
pub(super) fn read_squad(
    players: Node,
    starters: Option<Node>,
) -> Reading<(Vec<Player>, [usize; ON_PITCH])> {
    let mut entries = Vec::new();
    for node in players.list(SQUAD_SIZES)? {
        entries.push(read_entry(node, &entries)?);
    }
    let mut players = with_defaults(&entries);
    let mut starters = match starters {
        Some(node) => read_starters(node, &players)?,
        None => std::array::from_fn(|slot| slot),
    };
    let named_keeper = starters.iter().position(|&slot| players[slot].role == Role::Keeper);
    let first_player = starters.iter().position(|&slot| slot == 0);
    starters[..=named_keeper.or(first_player).unwrap_or(0)].rotate_right(1);
    if players.iter().all(|player| player.role != Role::Keeper) {
        let keeper = starters[KEEPER];
        players[keeper].role = entries[keeper].role.unwrap_or(Role::Keeper);
    }
    Ok((players, starters))
}

fn read_entry(node: Node, earlier: &[Entry]) -> Reading<Entry> {
    let own_keys = ["number", "name", "id", "role"].map(String::from);
    let keys: Vec<String> = own_keys.into_iter().chain(words::<Attribute>()).collect();
    let mut fields = node.fields(&keys)?;

    let name = fields.required("name")?;
    let id = fields.take("id");
    let id_node = id.as_ref().unwrap_or(&name);
    let id = id_node.name()?;
    if earlier.iter().any(|other| other.id == id) {
        let fix = "rename one of them, or give each his own `id`";
        return Err(id_node.fault("the same as an earlier player's", fix));
    }
    let number = fields.optional("number", |node| {
        let number = node.whole(SHIRT_NUMBERS)?;
        match earlier.iter().find(|other| other.number == Some(number)) {
            None => Ok(number),
            Some(other) => {
                let complaint = format!("a repeated shirt number: {} already wears it", other.name);
                Err(node.fault(complaint, "give each player his own number"))
            }
        }
    })?;
    let role = fields.optional("role", |node| node.word())?;
    let mut attributes = Attributes::default();
    for &attribute in Attribute::VARIANTS {
        if let Some(node) = fields.take(&attribute.to_string()) {
            attributes[attribute] = node.level()?;
        }
    }
    Ok(Entry { id, name: name.name()?, number, role, attributes })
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

fn read_starters(node: Node, players: &[Player]) -> Reading<[usize; ON_PITCH]> {
    let mut starters = [0; ON_PITCH];
    for (post, item) in node.list(ON_PITCH..=ON_PITCH)?.iter().enumerate() {
        starters[post] = read_slot(item, players)?;
        if starters[..post].contains(&starters[post]) {
            return Err(item.fault("who is listed twice", "list five different players"));
        }
    }
    Ok(starters)
}

/// The slot of the player that a shirt number, or else a name, refers to.
pub(super) fn read_slot(node: &Node, players: &[Player]) -> Reading<usize> {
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
