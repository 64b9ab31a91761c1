//! A group of keys and values, with its keys checked.

use super::mistake::{Faults, MAX_MISTAKES, Place, Reading, nearest, quoted, suggestion};
use super::node::{Node, fold};

/// The values of a group, by their keys' proper spellings.
pub(super) struct Fields {
    place: Place,
    label: String,
    values: Vec<(String, Node)>,
    /// What its unknown keys were probably meant to be.
    misspelt: Vec<String>,
    faults: Faults,
    faults_before: usize,
}

impl Node {
    /// Notes each key that is unknown or repeated.
    pub fn fields(self, known: &[impl AsRef<str>]) -> Reading<Fields> {
        let mut fields = Fields {
            place: self.place,
            label: self.label.clone(),
            values: Vec::new(),
            misspelt: Vec::new(),
            faults: self.faults.clone(),
            faults_before: self.faults.count(),
        };
        for (key, value) in self.entries()? {
            // Guessing at thousands of keys would be slow, and nobody would see the guesses.
            if fields.faults.count() > fields.faults_before + MAX_MISTAKES {
                break;
            }
            fields.admit(&key, value, known);
        }
        Ok(fields)
    }
}

impl Fields {
    fn admit(&mut self, key: &Node, value: Node, known: &[impl AsRef<str>]) {
        let (text, label) = (key.as_text().unwrap_or_default(), &self.label);
        let folded = fold(text);
        match known.iter().map(AsRef::as_ref).find(|name| fold(name) == folded) {
            None => {
                let cause = format!("unknown key {} in {label}", quoted(text));
                self.faults.note(key.place.fault(cause, fix_for_key(text, &value, known)));
                self.misspelt.extend(nearest(text, known).map(String::from));
            }
            Some(name) if self.values.iter().any(|(seen, _)| seen == name) => {
                let cause = format!("the key `{name}` is repeated in {label}");
                self.faults.note(key.place.fault(cause, "keep only one of them"));
            }
            Some(name) => self.values.push((name.to_owned(), value)),
        }
    }

    pub fn take(&mut self, key: &str) -> Option<Node> {
        let index = self.values.iter().position(|(name, _)| name == key)?;
        Some(self.values.remove(index).1)
    }

    /// `None` if the key is absent, or its value is at fault.
    pub fn optional<T>(&mut self, key: &str, read: impl FnOnce(Node) -> Reading<T>) -> Option<T> {
        self.take(key)?.read(read)
    }

    /// Its absence is noted, unless that would report a misspelling twice.
    pub fn required(&mut self, key: &str) -> Option<Node> {
        let node = self.take(key);
        if node.is_none() && !self.is_misspelt(key) {
            let cause = format!("{} has no `{key}`", self.label);
            self.faults.note(self.place.fault(cause, format!("add `{key}: ...`")));
        }
        node
    }

    pub fn is_misspelt(&self, key: &str) -> bool {
        self.misspelt.iter().any(|meant| meant == key)
    }

    /// Whether all that has been read of it so far was free of faults.
    pub fn is_sound(&self) -> bool {
        self.faults.count() == self.faults_before
    }
}

fn fix_for_key(key: &str, value: &Node, known: &[impl AsRef<str>]) -> String {
    let suggested = suggestion(key, known);
    if key.contains(':') {
        "put a space after the colon".to_owned()
    } else if value.as_text() == Some("") {
        format!("quote any text that has a comma; otherwise, {suggested}")
    } else {
        suggested
    }
}
