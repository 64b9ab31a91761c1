//! Reading values out of a file's tree, however they were typed.

use std::fmt::Display;
use std::ops::RangeInclusive;

use strum::VariantArray;

use super::mistake::{Fault, Place, Reading, is_unprintable, quoted, suggestion};
use crate::model::LEVELS;

const MAX_NAME_CHARACTERS: usize = 100;

#[derive(Debug)]
pub(super) struct Node {
    pub place: Place,
    /// What messages call it.
    pub label: String,
    pub content: Content,
}

#[derive(Debug)]
pub(super) enum Content {
    /// Any scalar, as it was spelt. What it means depends on where it stands.
    Text(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

/// What is left of a key or word without its case and the marks between its parts.
pub(super) fn fold(word: &str) -> String {
    word.to_lowercase().replace(['_', '-', ' '], "")
}

/// How the variants of an enum are spelt.
pub(super) fn words<T: VariantArray + Display>() -> impl Iterator<Item = String> {
    T::VARIANTS.iter().map(T::to_string)
}

impl Node {
    /// "`pace` is `fast`, " followed by the complaint.
    pub fn fault(&self, complaint: impl Display, fix: impl Into<String>) -> Fault {
        let found = match &self.content {
            Content::Text(text) if text.is_empty() => "empty".to_owned(),
            Content::Text(text) => quoted(text),
            Content::List(items) => format!("a list of {}", items.len()),
            Content::Map(_) => "a group of keys".to_owned(),
        };
        self.place.fault(format!("{} is {found}, {complaint}", self.label), fix)
    }

    pub fn as_text(&self) -> Option<&str> {
        match &self.content {
            Content::Text(text) => Some(text),
            _ => None,
        }
    }

    /// Nothing at all, or YAML's word for it. `Null` with a capital is somebody's name.
    pub fn is_blank(&self) -> bool {
        matches!(self.as_text(), Some("" | "null" | "~"))
    }

    pub fn is_list(&self) -> bool {
        matches!(self.content, Content::List(_))
    }

    pub fn name(&self) -> Reading<String> {
        let Some(name) = self.as_text().filter(|_| !self.is_blank()) else {
            return Err(self.fault("not a name", "write one, in quotes if it starts with a symbol"));
        };
        if name.contains(is_unprintable) {
            Err(self.fault("which has a control character", "keep it to one line of plain text"))
        } else if name.chars().count() > MAX_NAME_CHARACTERS {
            let fix = format!("shorten it to {MAX_NAME_CHARACTERS} characters");
            Err(self.fault("which is too long", fix))
        } else {
            Ok(name.to_owned())
        }
    }

    pub fn number(&self, range: RangeInclusive<f32>) -> Reading<f32> {
        let fix = format!("write a number from {} to {}", range.start(), range.end());
        match self.as_text().and_then(|text| text.parse::<f32>().ok()) {
            Some(number) if range.contains(&number) => Ok(number),
            Some(number) if !number.is_nan() => Err(self.fault("which is out of range", fix)),
            _ => Err(self.fault("not a number", fix)),
        }
    }

    pub fn whole(&self, range: RangeInclusive<u8>) -> Reading<u8> {
        let number = self.number(f32::from(*range.start())..=f32::from(*range.end()))?;
        if number.fract() != 0.0 {
            let fix = format!("write {} or {}", number.floor(), number.ceil());
            return Err(self.fault("not a whole number", fix));
        }
        Ok(number as u8)
    }

    pub fn level(&self) -> Reading<u8> {
        self.whole(LEVELS)
    }

    pub fn flag(&self) -> Reading<bool> {
        match self.as_text().map(fold).as_deref() {
            Some("true" | "yes" | "on") => Ok(true),
            Some("false" | "no" | "off") => Ok(false),
            _ => Err(self.fault("neither true nor false", "write `true` or `false`")),
        }
    }

    pub fn word<T: VariantArray + Display + Copy>(&self) -> Reading<T> {
        let text = self.as_text().unwrap_or_default();
        let known: Vec<String> = words::<T>().collect();
        let index = known.iter().position(|word| fold(word) == fold(text));
        let unknown = || self.fault("which is unknown", suggestion(text, &known));
        index.map(|index| T::VARIANTS[index]).ok_or_else(unknown)
    }

    /// A key with nothing under it is a list of none.
    pub fn list(self, lengths: RangeInclusive<usize>) -> Reading<Vec<Node>> {
        let wanted = match (lengths.start(), lengths.end()) {
            (least, most) if least == most => format!("{least}"),
            (least, most) => format!("{least} to {most}"),
        };
        let fault = self.fault(
            format!("but should be a list of {wanted}"),
            format!("list {wanted}, as [a, b] or each on a line that starts with `- `"),
        );
        let items = match self.content {
            Content::List(items) if lengths.contains(&items.len()) => items,
            _ if self.is_blank() && lengths.contains(&0) => Vec::new(),
            _ => return Err(fault),
        };
        let label =
            |(number, item)| Node { label: format!("item {number} of {}", self.label), ..item };
        Ok((1..).zip(items).map(label).collect())
    }

    /// Keys and values, each value labelled with its key. A key with nothing under it has none.
    pub fn entries(self) -> Reading<Vec<(Node, Node)>> {
        let label = |(key, value): (Node, Node)| {
            let label = quoted(key.as_text().unwrap_or_default());
            (Node { label: format!("a key of {}", self.label), ..key }, Node { label, ..value })
        };
        match self.content {
            Content::Map(entries) => Ok(entries.into_iter().map(label).collect()),
            _ if self.is_blank() => Ok(Vec::new()),
            _ => Err(self.fault(
                "but should hold keys and values",
                "write each as `key: value`, with a space after the colon and no dash before it",
            )),
        }
    }

    /// Refuses a key that is unknown or repeated.
    pub fn fields(self, known: &[impl AsRef<str>]) -> Reading<Fields> {
        let mut fields =
            Fields { place: self.place, label: self.label.clone(), values: Vec::new() };
        for (key, value) in self.entries()? {
            let text = key.as_text().unwrap_or_default();
            let Some(name) = known.iter().map(AsRef::as_ref).find(|name| fold(name) == fold(text))
            else {
                let cause = format!("unknown key {} in {}", quoted(text), fields.label);
                return Err(key.place.fault(cause, fix_for_key(text, &value, known)));
            };
            if fields.values.iter().any(|(seen, _)| seen == name) {
                let cause = format!("the key `{name}` is repeated in {}", fields.label);
                return Err(key.place.fault(cause, "keep only one of them"));
            }
            fields.values.push((name.to_owned(), value));
        }
        Ok(fields)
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

/// The values of a group, by their keys' proper spellings.
pub(super) struct Fields {
    place: Place,
    label: String,
    values: Vec<(String, Node)>,
}

impl Fields {
    pub fn take(&mut self, key: &str) -> Option<Node> {
        let index = self.values.iter().position(|(name, _)| name == key)?;
        Some(self.values.remove(index).1)
    }

    pub fn optional<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(Node) -> Reading<T>,
    ) -> Reading<Option<T>> {
        self.take(key).map(read).transpose()
    }

    pub fn required(&mut self, key: &str) -> Reading<Node> {
        self.take(key).ok_or_else(|| {
            self.place.fault(format!("{} has no `{key}`", self.label), format!("add `{key}: ...`"))
        })
    }
}
