//! Changing a team's file, and leaving its comments, order and spellings as they are.

use serde_json::Value;
use yaml_edit::{Mapping, Sequence, YamlFile, YamlNode};

use super::mistake::Faults;
use super::node::fold;
use super::writing::inline;
use super::{file, read_team, team_json};
use crate::model::Team;

/// The file's text, with the values replaced in which `wanted` differs. A list's items are
/// all written anew.
///
/// What it returns reads back as `wanted`. It gives `None` if that cannot be done in place, as when
/// a changed value is shared through an alias.
pub fn edit_team(bytes: &[u8], wanted: &Team) -> Option<String> {
    let [old, new] = [&read_team("", bytes).ok()?, wanted].map(team_json);
    let text = file::decode(bytes, &Faults::default()) + "\n";
    let edited = match serde_json::from_str::<Value>(&text) {
        Ok(mut json) => {
            edit_json(&mut json, &difference(&old, &new));
            format!("{json:#}\n")
        }
        Err(_) => {
            let (tree, _) = YamlFile::from_str_relaxed(&text);
            edit_yaml(&tree.document()?.as_mapping()?, &difference(&old, &new))?;
            tree.to_string()
        }
    };
    let has_crlf = encoding_rs::UTF_8.decode(bytes).0.contains("\r\n");
    let edited = if has_crlf { edited.replace('\n', "\r\n") } else { edited };
    (read_team("", edited.as_bytes()).as_ref() == Ok(wanted)).then_some(edited)
}

/// `new`, without the keys whose values are the same in `old`.
fn difference(old: &Value, new: &Value) -> Value {
    let Value::Object(group) = new else { return new.clone() };
    let changed = group.iter().filter(|(key, value)| old[key] != **value);
    changed.map(|(key, value)| (key.clone(), difference(&old[key], value))).collect()
}

fn edit_json(json: &mut Value, changes: &Value) {
    match (json, changes) {
        (Value::Object(group), Value::Object(changes)) => {
            for (key, change) in changes {
                let spelt = group.keys().find(|own| fold(own) == fold(key)).unwrap_or(key).clone();
                edit_json(group.entry(spelt).or_insert(Value::Null), change);
            }
        }
        (json, _) => *json = changes.clone(),
    }
}

fn edit_yaml(group: &Mapping, changes: &Value) -> Option<()> {
    for (key, change) in changes.as_object()? {
        let is_it =
            |own: &YamlNode| own.as_scalar().is_some_and(|own| fold(&own.as_string()) == fold(key));
        match group.iter().find(|(own, _)| is_it(own)) {
            Some((_, YamlNode::Mapping(inner))) => edit_yaml(&inner, change)?,
            Some((_, YamlNode::Sequence(list))) if is_as_long(&list, change) => {
                for (index, item) in change.as_array()?.iter().enumerate() {
                    list.set(index, parsed(item)?);
                }
            }
            Some((spelt, _)) => group.set(spelt, parsed(change)?),
            None => group.set(key.as_str(), parsed(change)?),
        }
    }
    Some(())
}

fn is_as_long(list: &Sequence, change: &Value) -> bool {
    change.as_array().is_some_and(|items| items.len() == list.len())
}

fn parsed(value: &Value) -> Option<YamlNode> {
    let (tree, _) = YamlFile::from_str_relaxed(&format!("key: {}", inline(value)));
    tree.document()?.get("key")
}
