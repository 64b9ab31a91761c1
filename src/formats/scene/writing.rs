//! Writing a scene's file.

use serde_json::{Map, Value};

use super::{LABEL, TO_FULL_TIME, VERSION};
use crate::formats::writing::inline;
use crate::formats::{arena, built_in_rules, team_json};
use crate::model::{
    Marker, Post, RestartKind, Rules, RunLength, SetPlay, Side, Tableau, Team, Vec2, clock_text,
};

const HEAD: &str = "\
# A scene for Touchline's training ground. Places are metres from the centre spot, speeds metres a
# second, and angles degrees from +x. The home side attacks towards +x in the first half.";

/// Reads back as the same tableau. The teams come last, in brackets, so that any cut is noticed.
pub fn write_scene(tableau: &Tableau) -> String {
    let length = match tableau.length {
        RunLength::Seconds(seconds) => seconds.to_string(),
        RunLength::ToFullTime => TO_FULL_TIME.to_owned(),
    };
    let mut lines = vec![
        HEAD.to_owned(),
        format!("{LABEL}: {VERSION}"),
        format!("name: {}", inline(&tableau.name.as_str().into())),
        format!("rules: {}", rules(&tableau.rules)),
        format!("clock: \"{}\"", clock_text(tableau.clock_in_ticks())),
        format!("score: [{}, {}]", tableau.score[Side::Home], tableau.score[Side::Away]),
        format!("runs_for: {length}"),
    ];
    lines.extend(tableau.set_play.map(|play| restart(play, tableau)));
    lines.push(ball(tableau));
    for side in Side::BOTH {
        lines.push(format!("{side}:"));
        lines.extend(Post::of(side).map(|post| player(post, tableau)));
    }
    let teams = Side::BOTH.map(|side| format!("  {side}: {}", team(&tableau.teams[side])));
    lines.push(format!("teams: {{\n{}}}\n", teams.join(",\n")));
    lines.join("\n")
}

pub(super) fn word_for(kind: RestartKind) -> String {
    kind.to_string().to_lowercase().replace(' ', "_")
}

fn restart(SetPlay { kind, side, .. }: SetPlay, tableau: &Tableau) -> String {
    let taker = tableau.taker().map(|post| format!(", taker: {}", tableau.player(post).number));
    format!("restart: {{kind: {}, side: {side}{}}}", word_for(kind), taker.unwrap_or_default())
}

fn ball(Tableau { ball, held_by, .. }: &Tableau) -> String {
    let mut parts = vec![format!("at: {}", pair(ball.at))];
    parts.extend(velocity(ball.velocity));
    parts.extend((ball.height != 0.0).then(|| format!("height: {}", ball.height)));
    parts.extend((ball.rise != 0.0).then(|| format!("rise: {}", ball.rise)));
    parts.extend(held_by.map(|side| format!("held_by: {side}")));
    format!("ball: {{{}}}", parts.join(", "))
}

fn player(post: Post, tableau: &Tableau) -> String {
    let (number, Marker { at, facing, energy, .. }) =
        (tableau.player(post).number, tableau.markers[post]);
    let mut parts = vec![format!("number: {number}, at: {}, facing: {facing}", pair(at))];
    parts.extend(velocity(tableau.markers[post].velocity));
    parts.extend((energy != 1.0).then(|| format!("energy: {energy}")));
    format!("  - {{{}}}", parts.join(", "))
}

fn velocity(velocity: Vec2) -> Option<String> {
    (velocity != Vec2::ZERO).then(|| format!("velocity: {}", pair(velocity)))
}

fn pair(Vec2 { x, y }: Vec2) -> String {
    format!("[{x}, {y}]")
}

/// A key or a player to a line.
fn team(team: &Team) -> String {
    let entry = |(key, value): (&String, &Value)| match value.as_array() {
        Some(players) if key == "players" => {
            format!(
                "players: [\n      {}]",
                Vec::from_iter(players.iter().map(inline)).join(",\n      ")
            )
        }
        _ => format!("{key}: {}", inline(value)),
    };
    let json = team_json(team);
    let entries = json.as_object().into_iter().flatten().map(entry);
    format!("{{\n    {}}}", Vec::from_iter(entries).join(",\n    "))
}

/// A built-in ruleset by its name, and any other by what differs from `arena`.
fn rules(rules: &Rules) -> String {
    if built_in_rules().contains(rules) {
        return rules.name.clone();
    }
    // By way of text, which keeps a figure such as 0.35 as short as it was typed.
    let json = |rules: &Rules| {
        let text = serde_json::to_string(rules).expect("rules serialise");
        serde_json::from_str(&text).expect("JSON reads back")
    };
    let mut own = difference(json(rules), &json(&arena()));
    own["name"] = rules.name.as_str().into();
    inline(&own)
}

fn difference(value: Value, usual: &Value) -> Value {
    let Value::Object(group) = value else { return value };
    let changed = group.into_iter().filter(|(key, value)| *value != usual[key]);
    let narrowed = changed.map(|(key, value)| {
        let value = difference(value, &usual[&key]);
        (key, value)
    });
    Map::from_iter(narrowed).into()
}
