//! A whole team file, read and written.

use serde_json::{Value, json};

use super::kit::{kit_json, quote_swallowed_colours, read_kit};
use super::mistake::{Mistakes, Reading};
use super::node::Node;
use super::squad::{player_json, read_roster};
use super::tactics::{
    formation_json, plan_json, read_formation, read_plans, read_tactics, tactics_json,
};
use crate::model::Team;

const KEYS: &[&str] = &[
    "name",
    "id",
    "kit",
    "formation",
    "tactics",
    "auto_subs",
    "learning",
    "players",
    "starters",
    "plans",
];

/// `file` is only what a mistake calls it.
pub fn read_team(file: &str, bytes: &[u8]) -> Result<Team, Mistakes> {
    super::file::read_mended(file, bytes, quote_swallowed_colours, team)
}

pub(super) fn team(root: Node) -> Reading<Team> {
    let mut fields = root.fields(KEYS)?;
    let name = fields.required("name").and_then(|node| node.read(|node| node.name()));
    let name = name.unwrap_or_default();
    let mut roster = fields.required("players").map(read_roster).unwrap_or_default();
    Ok(Team {
        id: fields.optional("id", |node| node.name()).unwrap_or_else(|| name.clone()),
        name,
        kit: fields.optional("kit", read_kit).unwrap_or_default(),
        formation: fields.optional("formation", read_formation).unwrap_or_default(),
        tactics: fields.optional("tactics", read_tactics).unwrap_or_default(),
        auto_subs: fields.optional("auto_subs", |node| node.flag()).unwrap_or(true),
        learning: fields.optional("learning", |node| node.flag()).unwrap_or(true),
        plans: fields.take("plans").map(|node| read_plans(node, &roster)).unwrap_or_default(),
        starters: roster.pick_starters(fields.take("starters")),
        players: roster.players,
        program: None,
    })
}

/// The team in its file's own shape, with defaults filled in. As text it is a team file again.
pub fn team_json(team: &Team) -> Value {
    json!({
        "name": team.name,
        "id": team.id,
        "kit": kit_json(team.kit),
        "formation": formation_json(team.formation),
        "tactics": tactics_json(team.tactics),
        "auto_subs": team.auto_subs,
        "learning": team.learning,
        "players": Value::from_iter(team.players.iter().map(player_json)),
        "starters": team.starters.map(|slot| team.players[slot].number),
        "plans": Value::from_iter(team.plans.iter().map(|plan| plan_json(plan, &team.players))),
    })
}
