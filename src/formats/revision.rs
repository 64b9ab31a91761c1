//! Versions of a team that were not read from a file.

use serde_json::Value;

use super::{Mistakes, read_team, team_json};
use crate::model::Team;

/// The team as it would come back from a file: checked, with its keeper first and its plans' orders
/// in their turn.
pub fn as_saved(team: &Team) -> Result<Team, Mistakes> {
    from_json(&team_json(team))
}

/// Both sets of changes to `base`, unless they are at odds.
pub fn merge_teams(base: &Team, mine: &Team, theirs: &Team) -> Option<Team> {
    let [base, mine, theirs] = [base, mine, theirs].map(team_json);
    // Starters and plans name players by number, so each side's must still mean the same men.
    let shirts = |team: &Value| {
        let players = team["players"].as_array().into_iter().flatten();
        players.map(|own| [own["id"].clone(), own["number"].clone()]).collect::<Vec<_>>()
    };
    let upsets = |one: &Value, other: &Value| {
        let renames = ["starters", "plans", "players"].iter().any(|key| other[key] != base[key]);
        shirts(one) != shirts(&base) && shirts(one) != shirts(other) && renames
    };
    if base["id"] != theirs["id"] || upsets(&mine, &theirs) || upsets(&theirs, &mine) {
        return None;
    }
    from_json(&merge("", &base, &mine, &theirs)?).ok()
}

fn merge(key: &str, base: &Value, mine: &Value, theirs: &Value) -> Option<Value> {
    match mine {
        _ if mine == base || mine == theirs => Some(theirs.clone()),
        _ if theirs == base => Some(mine.clone()),
        Value::Object(group) => {
            let entry = |(key, own): (&String, &Value)| {
                Some((key.clone(), merge(key, &base[key], own, &theirs[key])?))
            };
            group.iter().map(entry).collect()
        }
        Value::Array(players) if key == "players" => {
            let player = |(slot, own)| merge("", &base[slot], own, &theirs[slot]);
            players.iter().enumerate().map(player).collect()
        }
        _ => None,
    }
}

fn from_json(json: &Value) -> Result<Team, Mistakes> {
    read_team("", json.to_string().as_bytes())
}
