//! Reading values out of a file's tree, however they were typed.

use std::fmt::Display;
use std::ops::RangeInclusive;

use strum::VariantArray;

use super::mistake::{Fault, Faults, Place, Reading, is_unprintable, quoted, suggestion};
use crate::model::LEVELS;

pub(super) const MAX_NAME_CHARACTERS: usize = 100;

#[derive(Debug)]
pub(super) struct Node {
    pub place: Place,
    /// What messages call it.
    pub label: String,
    pub content: Content,
    /// Shared by the whole file.
    pub faults: Faults,
}

#[derive(Debug)]
pub(super) enum Content {
    /// Any scalar, as it was spelt. What it means depends on where it stands.
    Text(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

/// What is left of a key or word without its case and the marks between its parts.
pub fn fold(word: &str) -> String {
    narrow(word).to_lowercase().replace(['_', '-', ' '], "")
}

/// Keyboards for Chinese and Japanese type letters and digits in full-width forms.
pub(super) fn narrow(text: &str) -> String {
    let ascii = |c: char| match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    };
    text.chars().map(ascii).collect()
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

    /// What `read` makes of it, or else the fault is noted.
    pub fn read<T>(self, read: impl FnOnce(Node) -> Reading<T>) -> Option<T> {
        self.faults.clone().pass(read(self))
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

    pub fn has_entries(&self) -> bool {
        matches!(&self.content, Content::Map(entries) if !entries.is_empty())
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
        match self.as_text().and_then(|text| narrow(text).parse::<f32>().ok()) {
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

    /// A key with nothing under it is a list of none. A list of the wrong length is noted as a
    /// fault, and gives those items that there is room for.
    pub fn list(self, lengths: RangeInclusive<usize>) -> Vec<Node> {
        let fits = match &self.content {
            Content::List(items) => lengths.contains(&items.len()),
            _ => self.is_blank() && lengths.contains(&0),
        };
        if !fits {
            let wanted = match (lengths.start(), lengths.end()) {
                (least, most) if least == most => format!("{least}"),
                (least, most) => format!("{least} to {most}"),
            };
            self.faults.note(self.fault(
                format!("but should be a list of {wanted}"),
                format!("list {wanted}, as [a, b] or each on a line that starts with `- `"),
            ));
        }
        let Content::List(items) = self.content else { return Vec::new() };
        let label =
            |(number, item)| Node { label: format!("item {number} of {}", self.label), ..item };
        (1..=*lengths.end()).zip(items).map(label).collect()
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
}
