//! Telling someone what is wrong with his file.

use std::fmt;

/// Displays as `file:line: cause`, with the fix on a second line, and is safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Mistake {
    pub file: String,
    /// Counting from 1. `None` when the file as a whole is at fault.
    pub line: Option<usize>,
    pub cause: String,
    pub fix: String,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [file, cause, fix] = [&self.file, &self.cause, &self.fix].map(|text| printable(text));
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{file}{line}: {cause}\n  fix: {fix}")
    }
}

/// A [`Mistake`] before its file and line are looked up.
#[derive(Debug)]
pub(super) struct Fault {
    pub place: Place,
    pub cause: String,
    pub fix: String,
}

pub(super) type Reading<T> = Result<T, Fault>;

#[derive(Clone, Copy, Debug)]
pub(super) enum Place {
    File,
    Line(usize),
    /// The key or value that has this many before it.
    Node(usize),
}

impl Place {
    pub fn fault(self, cause: impl Into<String>, fix: impl Into<String>) -> Fault {
        Fault { place: self, cause: cause.into(), fix: fix.into() }
    }
}

/// Whether a character would steer a terminal or reorder a line instead of showing as text.
pub(super) fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || matches!(character, '\u{fffe}' | '\u{ffff}')
}

/// The text with control characters written out as escapes.
pub fn printable(text: &str) -> String {
    let show =
        |c: char| if is_unprintable(c) { c.escape_default().collect() } else { c.to_string() };
    text.chars().map(show).collect()
}

/// Someone's own words, short enough for a message.
pub(super) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("`{}...`", &text[..end]),
        None => format!("`{text}`"),
    }
}

/// The known word that was most likely meant, if any is close.
pub fn nearest<'a>(word: &str, known: &'a [impl AsRef<str>]) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(64).collect();
    let likeness = |other: &str| {
        let other = other.to_lowercase();
        let overlaps =
            word.len().min(other.len()) > 2 && (other.contains(&word) || word.contains(&other));
        strsim::normalized_damerau_levenshtein(&word, &other).max(if overlaps { 0.6 } else { 0.0 })
    };
    known
        .iter()
        .map(|other| (likeness(other.as_ref()), other.as_ref()))
        .filter(|&(likeness, _)| likeness >= 0.6)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, other)| other)
}

/// The fix for a word that is none of the known ones.
pub(super) fn suggestion(word: &str, known: &[impl AsRef<str>]) -> String {
    match nearest(word, known) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => {
            let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
            format!("use one of: {}", known.join(", "))
        }
    }
}
