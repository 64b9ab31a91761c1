//! Changing a team's file, and leaving its comments, order and spellings as they are.

use serde_json::{Value, json};

use super::manuscript::Manuscript;
use super::mistake::Faults;
use super::outline::{Kind, Step};
use super::{file, read_team, team_json, write_team};
use crate::model::{Team, USUAL_LEVEL};

/// A value may have to be written although it stays the same, because the file leaves it to a
/// default, or to a name, that now means something else. Each of these forgets some such values.
const FORGETTINGS: [fn(&mut Value); 4] = [
    |old| old["starters"] = json!([null, null, null, null, null]),
    |old| forget_in_each(&mut old["plans"], &["when", "substitute", "roles"]),
    |old| forget_in_each(&mut old["players"], &["number"]),
    |old| forget_in_each(&mut old["players"], &["role"]),
];

/// The file's text, with what differs in `wanted` replaced, added or removed.
///
/// What it returns reads back as `wanted`. It gives `None` if that cannot be done in place, as when
/// a changed value is shared through an alias.
pub fn edit_team(bytes: &[u8], wanted: &Team) -> Option<String> {
    let [old, new] = [&read_team("", bytes).ok()?, wanted].map(file_json);
    let text = file::decode(bytes, &Faults::default()) + "\n";
    let attempt = |chosen: u8| {
        let (mut old, mut manuscript) = (old.clone(), Manuscript::new(text.clone())?);
        let forgettings = (0..).zip(FORGETTINGS).filter(|(bit, _)| chosen >> bit & 1 == 1);
        forgettings.for_each(|(_, forget)| forget(&mut old));
        update(&mut manuscript, &[], &old, &new)?;
        let is_right = read_team("", manuscript.text.as_bytes()).as_ref() == Ok(wanted);
        is_right.then_some(manuscript.text)
    };
    // The least that will do, since a set of forgettings is tried only after all its subsets.
    let edited = (0..1 << FORGETTINGS.len()).find_map(attempt)?;
    let has_crlf = super::decode_text(bytes).0.contains("\r\n");
    Some(if has_crlf { edited.replace('\n', "\r\n") } else { edited })
}

/// A whole new file, as JSON or else with the usual comments.
pub fn fresh_text(team: &Team, as_json: bool) -> String {
    if as_json { format!("{:#}\n", team_json(team)) } else { write_team(team) }
}

/// An `id` is there only if it differs from the name, so that a renaming writes it.
fn file_json(team: &Team) -> Value {
    let drop_usual_id = |named: &mut Value| {
        let name = named["name"].clone();
        if let Some(keys) = named.as_object_mut() {
            keys.retain(|key, value| key != "id" || *value != name);
        }
    };
    let mut json = team_json(team);
    drop_usual_id(&mut json);
    items(&mut json["players"]).for_each(drop_usual_id);
    json
}

fn items(list: &mut Value) -> impl Iterator<Item = &mut Value> {
    list.as_array_mut().into_iter().flatten()
}

fn forget_in_each(list: &mut Value, keys: &[&str]) {
    let entries = items(list).filter_map(Value::as_object_mut).flatten();
    entries.filter(|(key, _)| keys.contains(&key.as_str())).for_each(|(_, own)| *own = Value::Null);
}

fn update(file: &mut Manuscript, path: &[Step], old: &Value, new: &Value) -> Option<()> {
    let found = file.find(path).map(|part| (part.kind, part.parts.len()));
    match (found, old, new) {
        _ if old == new => Some(()),
        (Some((Kind::Group, _)), Value::Object(was), Value::Object(group)) => {
            let within = |key| [path, &[Step::Key(key)]].concat();
            for (key, value) in group {
                update(file, &within(key), &old[key], value)?;
            }
            let mut gone = was.keys().filter(|key| !group.contains_key(*key));
            gone.try_for_each(|key| file.remove(&within(key)))
        }
        (Some((Kind::List, length)), Value::Array(old), Value::Array(new))
            if length == old.len() && !new.is_empty() =>
        {
            update_list(file, path, old, new)
        }
        (None, Value::Object(_), Value::Object(group)) => {
            let changed = group.iter().filter(|(key, value)| old[key] != **value);
            file.set(path, &changed.map(|(key, value)| (key.clone(), value.clone())).collect())
        }
        _ => file.set(path, new),
    }
}

/// A player or plan that stays keeps his own lines, whoever comes or goes round him.
fn update_list(file: &mut Manuscript, path: &[Step], old: &[Value], new: &[Value]) -> Option<()> {
    let within = |index| [path, &[Step::Item(index)]].concat();
    let (mut kept, mut gone) = (0, Vec::new());
    for (index, item) in old.iter().enumerate() {
        let is_elsewhere = |next: &Value| old[index + 1..].iter().any(|own| is_same(own, next));
        match new.get(kept) {
            Some(next) if is_same(item, next) || (id(item).is_none() && !is_elsewhere(next)) => {
                update(file, &within(index), item, next)?;
                kept += 1;
            }
            _ => gone.push(index),
        }
    }
    new[kept..].iter().try_for_each(|item| file.push(path, &without_usual_levels(item)))?;
    gone.into_iter().rev().try_for_each(|index| file.remove(&within(index)))
}

/// Only a player has one.
fn id(item: &Value) -> Option<&Value> {
    item.get("id").or(item.get("name"))
}

/// Only players and plans are followed from place to place.
fn is_same(old: &Value, new: &Value) -> bool {
    old.is_object() && id(old).map_or(old == new, |own| Some(own) == id(new))
}

fn without_usual_levels(item: &Value) -> Value {
    let Value::Object(group) = item else { return item.clone() };
    let said = group.iter().filter(|(key, value)| *key == "number" || **value != USUAL_LEVEL);
    said.map(|(key, value)| (key.clone(), value.clone())).collect()
}
