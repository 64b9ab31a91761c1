//! A whole team file, read and written.

use serde_json::{Value, json};

use super::kit::{kit_json, read_kit, refuse_swallowed_colours};
use super::mistake::{Mistake, Reading};
use super::node::Node;
use super::squad::{player_json, read_squad};
use super::tactics::{
    formation_json, plan_json, read_formation, read_plans, read_tactics, tactics_json,
};
use super::yaml;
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
pub fn read_team(file: &str, bytes: &[u8]) -> Result<Team, Mistake> {
    yaml::read(file, bytes, |text| {
        refuse_swallowed_colours(text)?;
        team(yaml::parse(text)?)
    })
}

fn team(root: Node) -> Reading<Team> {
    let mut fields = root.fields(KEYS)?;
    let name = fields.required("name")?.name()?;
    let (players, starters) = read_squad(fields.required("players")?, fields.take("starters"))?;
    Ok(Team {
        id: fields.optional("id", |node| node.name())?.unwrap_or_else(|| name.clone()),
        name,
        kit: fields.optional("kit", read_kit)?.unwrap_or_default(),
        formation: fields.optional("formation", read_formation)?.unwrap_or_default(),
        tactics: fields.optional("tactics", read_tactics)?.unwrap_or_default(),
        auto_subs: fields.optional("auto_subs", |node| node.flag())?.unwrap_or(true),
        learning: fields.optional("learning", |node| node.flag())?.unwrap_or(true),
        plans: fields.optional("plans", |node| read_plans(node, &players))?.unwrap_or_default(),
        players,
        starters,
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
