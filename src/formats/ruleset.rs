//! A ruleset file: whatever differs from `arena`.
//!
//! The file is laid over `arena` in its serialised form, so this module lists no field of
//! [`Rules`], and a new one can be set by users as soon as it exists.

use std::path::Path;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;

use super::limits::{misfits, range_of};
use super::mistake::{Faults, Mistakes, Place, Reading};
use super::node::{Node, fold};
use super::yaml;
use crate::model::Rules;

/// The default ruleset.
pub fn arena() -> Rules {
    yaml::embedded(include_str!("../../assets/rules/arena.yaml"))
}

/// SimuroSot's robots on the FIRA table.
pub fn fira() -> Rules {
    static FIRA: LazyLock<Rules> = LazyLock::new(|| {
        read_rules("fira", include_bytes!("../../assets/rules/fira.yaml")).expect("a valid ruleset")
    });
    FIRA.clone()
}

/// The rulesets that ship with the game, the default first.
pub fn built_in_rules() -> [Rules; 2] {
    [arena(), fira()]
}

/// A ruleset that gives no name is named after `file`.
pub fn read_rules(file: &str, bytes: &[u8]) -> Result<Rules, Mistakes> {
    let name = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    super::file::read(file, bytes, |root| rules(root, &name))
}

pub(super) fn rules(root: Node, name: &str) -> Reading<Rules> {
    let base = Rules { name: super::printable(name), ..arena() };
    let json = serde_json::to_value(base).expect("rules serialise");
    let mut overlay = Overlay { json, given: Vec::new() };
    let faults = root.faults.clone();
    overlay.lay(root, "")?;
    Ok(overlay.finish(&faults))
}

/// Values are addressed by JSON pointers, such as `/pitch/goal/width`.
struct Overlay {
    /// Always a valid form of [`Rules`].
    json: Value,
    given: Vec<(String, Place)>,
}

impl Overlay {
    fn lay(&mut self, node: Node, pointer: &str) -> Reading<()> {
        match self.json.pointer(pointer).expect("a pointer made of known keys").clone() {
            Value::Object(group) => {
                let keys: Vec<&String> = group.keys().collect();
                let mut fields = node.fields(&keys)?;
                for key in keys {
                    fields.optional(key, |node| self.lay(node, &format!("{pointer}/{key}")));
                }
            }
            Value::Array(items) => {
                for (index, item) in node.list(items.len()..=items.len()).into_iter().enumerate() {
                    item.read(|item| self.lay(item, &format!("{pointer}/{index}")));
                }
            }
            Value::Bool(_) => self.set(&node, pointer, node.flag()?.into())?,
            Value::String(_) if pointer == "/name" => {
                self.set(&node, pointer, node.name()?.into())?
            }
            Value::String(_) => self.set(&node, pointer, node.name()?.to_lowercase().into())?,
            Value::Number(_) | Value::Null => self.set_figure(&node, pointer)?,
        }
        Ok(())
    }

    fn set_figure(&mut self, node: &Node, pointer: &str) -> Reading<()> {
        let switched_off =
            matches!(node.as_text().map(fold).as_deref(), Some("null" | "~" | "off"));
        if switched_off && self.set(node, pointer, Value::Null).is_ok() {
            return Ok(());
        }
        let number = node.number(range_of(pointer))?;
        let whole = number.fract() == 0.0;
        self.set(node, pointer, if whole { (number as i64).into() } else { number.into() })
    }

    /// Only [`Rules`] knows which figures are counts and which words exist, so each is tried on it.
    fn set(&mut self, node: &Node, pointer: &str, value: Value) -> Reading<()> {
        let mut json = self.json.clone();
        let (complaint, fix) = match value {
            Value::String(_) => ("which is unknown", None),
            _ => ("not a count", Some("write a whole number from 0 to 255".to_owned())),
        };
        *json.pointer_mut(pointer).expect("a pointer made of known keys") = value;
        Rules::deserialize(&json)
            .map_err(|error| node.fault(complaint, fix.unwrap_or_else(|| error.to_string())))?;
        self.json = json;
        self.given.push((pointer.to_owned(), node.place));
        Ok(())
    }

    fn finish(self, faults: &Faults) -> Rules {
        let rules = Rules::deserialize(&self.json).expect("checked after each change");
        // A figure that could not be read may be just the one that makes the others fit.
        if faults.count() > 0 {
            return rules;
        }
        let given = |key: &&str| {
            let pointer = format!("/{}", key.replace('.', "/"));
            self.given.iter().find(|(given, _)| given.starts_with(&pointer))
        };
        let mut blamed = Vec::new();
        for misfit in misfits(&rules) {
            let place = misfit.keys.iter().find_map(given).map_or(Place::File, |&(_, at)| at);
            if !blamed.contains(&place) {
                let fix = format!("change one of: {}", misfit.keys.join(", "));
                faults.note(place.fault(misfit.cause, fix));
                blamed.push(place);
            }
        }
        rules
    }
}
