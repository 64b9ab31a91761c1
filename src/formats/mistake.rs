//! Telling someone what is wrong with his file.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

/// No more than this are reported of one file.
pub(super) const MAX_MISTAKES: usize = 20;

/// All that is wrong with a file. It displays only its first mistake, which fits a notice, and
/// is safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Mistakes {
    pub file: String,
    /// In order of line, and never empty.
    pub found: Vec<Mistake>,
    /// Whether there were too many to list.
    pub has_more: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// `None` when the file as a whole is at fault.
    pub line: Option<Line>,
    pub cause: String,
    pub fix: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Counting from 1.
    pub number: usize,
    /// Of a long line, only the part around the mistake.
    pub text: String,
}

impl Mistakes {
    /// The file as a whole is at fault.
    pub fn of_file(file: impl ToString, cause: impl ToString, fix: impl ToString) -> Mistakes {
        let mistake = Mistake { line: None, cause: cause.to_string(), fix: fix.to_string() };
        Mistakes { file: file.to_string(), found: vec![mistake], has_more: false }
    }

    pub fn first(&self) -> &Mistake {
        &self.found[0]
    }

    /// The first with its line, and without the folders before the file's name.
    pub fn in_brief(&self) -> String {
        let file = self.file.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
        let first = Mistakes { file, found: vec![self.first().clone()], has_more: false }.in_full();
        if self.found.len() > 1 { first + "\n  There are more mistakes after it." } else { first }
    }

    /// Each mistake as `file:line: cause`, then the line itself and the fix.
    pub fn in_full(&self) -> String {
        let describe = |mistake: &Mistake| {
            let show = |line: &Line| format!("\n{:>5} | {}", line.number, printable(&line.text));
            let line = mistake.line.as_ref().map(show).unwrap_or_default();
            format!("{}{line}\n  fix: {}", self.heading(mistake), printable(&mistake.fix))
        };
        let mut parts: Vec<String> = self.found.iter().map(describe).collect();
        if self.has_more {
            parts.push(format!("There are more mistakes than these {MAX_MISTAKES}."));
        }
        parts.join("\n\n")
    }

    fn heading(&self, Mistake { line, cause, .. }: &Mistake) -> String {
        let line = line.as_ref().map(|line| format!(":{}", line.number)).unwrap_or_default();
        printable(&format!("{}{line}: {cause}", self.file))
    }
}

impl fmt::Display for Mistakes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n  fix: {}", self.heading(self.first()), printable(&self.first().fix))?;
        if self.found.len() > 1 {
            f.write_str("\n  There are more mistakes after it.")
        } else {
            Ok(())
        }
    }
}

impl Line {
    /// `column` counts characters from 0.
    pub(super) fn of(text: &str, number: usize, column: usize) -> Line {
        const SHOWN: usize = 120;
        let line: Vec<char> = text.lines().nth(number - 1).unwrap_or_default().chars().collect();
        let start = column.saturating_sub(SHOWN / 2).min(line.len().saturating_sub(SHOWN));
        let end = line.len().min(start + SHOWN);
        let [before, after] = [start > 0, end < line.len()].map(|cut| if cut { "..." } else { "" });
        Line { number, text: format!("{before}{}{after}", String::from_iter(&line[start..end])) }
    }
}

/// A [`Mistake`] before its line is looked up.
#[derive(Debug)]
pub(super) struct Fault {
    pub place: Place,
    pub cause: String,
    pub fix: String,
}

pub(super) type Reading<T> = Result<T, Fault>;

/// A file's faults so far. Reading goes on after each, with a default in the value's place.
#[derive(Clone, Debug, Default)]
pub(super) struct Faults(Rc<RefCell<Vec<Fault>>>);

impl Faults {
    pub fn note(&self, fault: Fault) {
        self.0.borrow_mut().push(fault);
    }

    /// The value, or else the fault is noted.
    pub fn pass<T>(&self, reading: Reading<T>) -> Option<T> {
        reading.map_err(|fault| self.note(fault)).ok()
    }

    pub fn count(&self) -> usize {
        self.0.borrow().len()
    }

    pub fn take(&self) -> Vec<Fault> {
        self.0.take()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
