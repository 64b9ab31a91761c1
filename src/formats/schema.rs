//! JSON Schemas, for completion in editors. They describe a clean file: the reader accepts more.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::{Value, json};
use strum::VariantArray;

use super::limits::range_of;
use super::node::{MAX_NAME_CHARACTERS, words};
use super::squad::SHIRT_NUMBERS;
use super::tactics::{LAST_MINUTE, MAX_PLANS, decimal};
use crate::model::{
    Attribute, Formation, LEVELS, Marking, ON_PITCH, Role, Rules, SQUAD_SIZES, Slider, Standing,
};

const DRAFT: &str = "http://json-schema.org/draft-07/schema#";

/// What a team file's key is for, in a few words. Empty for one that explains itself.
pub(super) fn meaning(key: &str) -> &'static str {
    match key {
        "id" => "what experience is kept under; the name, if it is left out",
        "kit" => "colour names, or hex in quotes",
        "formation" => "2-2, 1-2-1, 3-1, 1-1-2, or four spots as [x, y] from -1 to 1",
        "tactics" => "sliders run from 1 to 100",
        "pressing" => "low waits and saves energy; high hunts the ball everywhere",
        "line" => "low sits deep; high squeezes the play, and leaves space behind",
        "width" => "low packs the middle; high plays to the wings",
        "tempo" => "low settles the ball; high passes first time",
        "directness" => "low plays short, to feet; high plays long and early",
        "shoot_on_sight" => "low waits for a clear chance; high shoots from anywhere",
        "marking" => "man or zone",
        "auto_subs" => "the assistant makes changes when nobody is coaching",
        "learning" => "false freezes what the players have learned",
        "starters" => "five shirt numbers; the first five players, if it is left out",
        "plans" => "orders that fire once",
        "minute" => "minutes of play that must have passed",
        "roles" => "new roles, by shirt number",
        _ => "",
    }
}

pub fn team_schema() -> Value {
    let name = json!({"type": ["string", "number"], "maxLength": MAX_NAME_CHARACTERS});
    let someone = json!({"type": ["integer", "string"]});
    let mut colours: Vec<&str> = csscolorparser::NAMED_COLORS.keys().copied().collect();
    colours.sort_unstable();
    let hex = json!({"type": "string", "pattern": "^#([0-9a-fA-F]{3}){1,2}$"});
    let colour = json!({"anyOf": [{"enum": colours}, hex]});
    let spot = list(json!({"type": "number", "minimum": -1, "maximum": 1}), 2..=2);
    let formation = json!({"anyOf": [
        {"enum": Formation::NAMED.map(|(name, _)| name)},
        list(spot, ON_PITCH - 1..=ON_PITCH - 1),
    ]});
    let tactics = group(with_levels::<Slider>(json!({"marking": choice::<Marking>()})), &[]);
    let player = json!({
        "number": whole(SHIRT_NUMBERS), "name": name, "id": name, "role": choice::<Role>(),
    });
    let minute = json!({"type": "number", "minimum": 0, "maximum": LAST_MINUTE});
    let change = group(json!({"out": someone, "in": someone}), &["out", "in"]);
    let plan = json!({
        "when": group(json!({"minute": minute, "score": choice::<Standing>()}), &[]),
        "substitute": {"anyOf": [change, list(change.clone(), 1..=ON_PITCH)]},
        "roles": {"type": "object", "additionalProperties": choice::<Role>()},
        "formation": formation,
        "tactics": tactics,
    });
    let team = json!({
        "name": name,
        "id": name,
        "kit": group(json!({"shirt": colour, "shorts": colour}), &[]),
        "formation": formation,
        "tactics": tactics,
        "auto_subs": {"type": "boolean"},
        "learning": {"type": "boolean"},
        "players": list(group(with_levels::<Attribute>(player), &["name"]), SQUAD_SIZES),
        "starters": list(someone, ON_PITCH..=ON_PITCH),
        "plans": list(group(plan, &["when"]), 0..=MAX_PLANS),
    });
    titled("Touchline team", group(team, &["name", "players"]))
}

pub fn rules_schema() -> Value {
    titled("Touchline ruleset", rule(&json!(super::arena()), ""))
}

/// The schema of what `arena` has at a JSON pointer.
fn rule(arena: &Value, pointer: &str) -> Value {
    let inside = |key: &dyn Display| rule(arena, &format!("{pointer}/{key}"));
    let accepts = |value: Value| {
        let mut changed = arena.clone();
        *changed.pointer_mut(pointer).expect("a pointer made of known keys") = value;
        Rules::deserialize(&changed).is_ok()
    };
    match arena.pointer(pointer).expect("a pointer made of known keys") {
        Value::Object(keys) => {
            let properties: Value = keys.keys().map(|key| (key.clone(), inside(key))).collect();
            json!({"type": "object", "properties": properties, "additionalProperties": false})
        }
        Value::Array(items) => list(inside(&0), items.len()..=items.len()),
        Value::Bool(usual) => json!({"type": "boolean", "default": usual}),
        Value::String(usual) => json!({"type": "string", "default": usual}),
        Value::Number(_) | Value::Null => {
            let mut types = vec![if accepts(0.5.into()) { "number" } else { "integer" }];
            types.extend(accepts(Value::Null).then_some("null"));
            let (least, most) = range_of(pointer).into_inner();
            json!({"type": types, "minimum": decimal(least), "maximum": decimal(most)})
        }
    }
}

fn titled(title: &str, mut schema: Value) -> Value {
    let keys = schema.as_object_mut().expect("a group");
    keys.shift_insert(0, "$schema".into(), DRAFT.into());
    keys.shift_insert(1, "title".into(), title.into());
    schema
}

fn group(mut properties: Value, required: &[&str]) -> Value {
    for (key, schema) in properties.as_object_mut().into_iter().flatten() {
        if !meaning(key).is_empty() {
            schema["description"] = meaning(key).into();
        }
    }
    json!({
        "type": "object", "properties": properties, "required": required,
        "additionalProperties": false,
    })
}

fn with_levels<T: VariantArray + Display>(mut properties: Value) -> Value {
    words::<T>().for_each(|key| properties[key] = whole(LEVELS));
    properties
}

fn choice<T: VariantArray + Display>() -> Value {
    json!({"enum": Vec::from_iter(words::<T>())})
}

fn whole(range: RangeInclusive<u8>) -> Value {
    json!({"type": "integer", "minimum": range.start(), "maximum": range.end()})
}

fn list(items: Value, lengths: RangeInclusive<usize>) -> Value {
    json!({"type": "array", "items": items, "minItems": lengths.start(), "maxItems": lengths.end()})
}
