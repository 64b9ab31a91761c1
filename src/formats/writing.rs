//! A team as a commented file.

use serde_json::Value;

use super::schema::meaning;
use super::team_json;
use crate::model::Team;

/// The column in which remarks start.
const MARGIN: usize = 26;
/// A player's attributes on one line.
const ATTRIBUTES_A_LINE: usize = 6;

const HEAD: &str = "\
# A Touchline team. Only the names are required, and `touchline check` explains any mistake.
# For completion in your editor, run `touchline schema > team.schema.json` in this folder, and
# take one # off the next line.
## yaml-language-server: $schema=team.schema.json
";

const PLAYERS: &str = "\
# 5 to 16 players, each a keeper, defender, midfielder or forward. Attributes run from 1 to 100.
players:";

const PLANS: &str = "# Orders that fire once. A live coach's own orders win.";

/// Reads back as the same team.
pub fn write_team(team: &Team) -> String {
    let json = team_json(team);
    let setting = |indent: &str, key: &str, value: &Value| {
        remarked(&format!("{indent}{key}: {}", inline(value)), key)
    };
    let top = |key: &str| setting("", key, &json[key]);

    let mut lines = vec![HEAD.to_owned(), format!("name: {}", inline(&json["name"]))];
    lines.extend((team.id != team.name).then(|| top("id")));
    lines.extend([top("kit"), top("formation"), String::new(), remarked("tactics:", "tactics")]);
    lines.extend(entries(&json["tactics"]).map(|(key, value)| setting("  ", key, value)));
    lines.extend([String::new(), top("auto_subs"), top("learning"), String::new(), PLAYERS.into()]);
    lines.extend(items(&json["players"]).map(player));
    lines.extend([top("starters"), String::new(), PLANS.to_owned()]);
    if team.plans.is_empty() {
        lines.push(example_plans(team));
    } else {
        lines.push("plans:".to_owned());
        lines.extend(items(&json["plans"]).map(|plan| format!("  {}", listed(plan, 2))));
    }
    lines.join("\n") + "\n"
}

fn remarked(code: &str, key: &str) -> String {
    format!("{code:<MARGIN$}  # {}", meaning(key))
}

fn player(json: &Value) -> String {
    let is_said = |(key, value): &(&String, &Value)| *key != "id" || **value != json["name"];
    let is_attribute = |(key, value): &(&String, &Value)| *key != "number" && value.is_number();
    let (attributes, own): (Vec<_>, Vec<_>) = entries(json).filter(is_said).partition(is_attribute);
    let lines = [&own[..]].into_iter().chain(attributes.chunks(ATTRIBUTES_A_LINE));
    let line = |pairs: &[_]| Vec::from_iter(pairs.iter().copied().map(pair)).join(", ");
    format!("  - {{{}}}", Vec::from_iter(lines.map(line)).join(",\n     "))
}

fn example_plans(team: &Team) -> String {
    let mut text =
        "# plans:\n#   - when: {minute: 7, score: behind}\n#     tactics: {pressing: 90}"
            .to_owned();
    if let Some(on) = (0..team.players.len()).find(|slot| !team.starters.contains(slot)) {
        let [off, on] = [team.starters[1], on].map(|slot| team.players[slot].number);
        text += &format!("\n#   - when: {{minute: 5}}\n#     substitute: {{out: {off}, in: {on}}}");
    }
    text
}

fn entries(json: &Value) -> impl Iterator<Item = (&String, &Value)> {
    json.as_object().into_iter().flatten()
}

fn items(json: &Value) -> impl Iterator<Item = &Value> {
    json.as_array().into_iter().flatten()
}

fn pair((key, value): (&String, &Value)) -> String {
    format!("{key}: {}", inline(value))
}

/// An item of a list whose dashes are in this column. A plan takes a line for each of its keys.
pub(super) fn listed(item: &Value, column: usize) -> String {
    let lines = item.get("when").map(|_| Vec::from_iter(entries(item).map(pair)));
    let margin = format!("\n{}", " ".repeat(column + 2));
    format!("- {}", lines.map_or_else(|| inline(item), |lines| lines.join(&margin)))
}

/// YAML on one line, with quotes only where they are needed.
pub(super) fn inline(json: &Value) -> String {
    match json {
        Value::Object(_) => format!("{{{}}}", Vec::from_iter(entries(json).map(pair)).join(", ")),
        Value::Array(list) => format!("[{}]", Vec::from_iter(list.iter().map(inline)).join(", ")),
        Value::String(text) if is_plain(text) => text.clone(),
        // The reader would take these two for a space and a byte-order mark.
        _ => json.to_string().replace('\u{a0}', "\\u00a0").replace('\u{feff}', "\\ufeff"),
    }
}

fn is_plain(text: &str) -> bool {
    text.starts_with(char::is_alphanumeric)
        && text.chars().all(|c| c.is_alphanumeric() || " -.'".contains(c))
}
