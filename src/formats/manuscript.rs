//! A file's text, changed one value at a time. No change loses a comment.
//!
//! Each method gives `None` if the text is not laid out as it expects.

use std::ops::Range;

use serde_json::Value;

use super::outline::{Kind, Outline, Part, Step};
use super::writing::{inline, listed};

pub(super) struct Manuscript {
    /// It ends in a line break.
    pub text: String,
    outline: Outline,
    is_json: bool,
}

impl Manuscript {
    pub fn new(text: String) -> Option<Manuscript> {
        let is_json = serde_json::from_str::<Value>(&text).is_ok();
        Some(Manuscript { outline: Outline::of(&text)?, text, is_json })
    }

    pub fn find(&self, path: &[Step]) -> Option<&Part> {
        self.outline.find(path)
    }

    /// A key that is missing is added to its group.
    pub fn set(&mut self, path: &[Step], value: &Value) -> Option<()> {
        let (&step, outer) = path.split_last()?;
        let parent = self.find(outer)?;
        let Some(part) = self.find(path) else {
            let Step::Key(key) = step else { return None };
            let name = parent.index_of(Step::Key("name")).filter(|_| key == "id");
            let entry = format!("{}:{}", self.spell(&key.into()), self.lay_out(parent, value));
            return self.add(outer, name, &entry);
        };
        let is_one_to_a_line = part.kind != Kind::Other && !part.is_bracketed;
        if is_one_to_a_line || part.value.is_empty() || is_list_of_groups(value) {
            self.splice(part.opening..part.value.end, &self.lay_out(parent, value))
        } else {
            self.splice(part.value.clone(), &self.spell(value))
        }
    }

    pub fn push(&mut self, path: &[Step], item: &Value) -> Option<()> {
        let list = self.find(path)?;
        let item = match list.is_bracketed {
            true => self.spell(item),
            false => listed(item, self.column(list.value.start)),
        };
        self.add(path, None, &item)
    }

    /// What is not there is left so.
    pub fn remove(&mut self, path: &[Step]) -> Option<()> {
        let (&step, outer) = path.split_last()?;
        let parent = self.find(outer)?;
        let Some(index) = parent.index_of(step) else { return Some(()) };
        let (part, next) = (&parent.parts[index], parent.parts.get(index + 1));
        let line = self.line_start(part.start);
        let has_own_lines = !parent.is_bracketed && self.text[line..part.start].trim().is_empty();
        let range = match (next, index.checked_sub(1)) {
            _ if has_own_lines => line..self.line_end(part.value.end) + 1,
            (Some(next), _) => part.start..next.start,
            (None, Some(previous)) => parent.parts[previous].value.end..part.value.end,
            (None, None) => parent.value.start + 1..parent.value.end - 1,
        };
        self.splice(range, "")
    }

    /// Puts an entry or item into a group or list, after one of its parts or else after the last.
    fn add(&mut self, path: &[Step], after: Option<usize>, addition: &str) -> Option<()> {
        let parent = self.find(path)?;
        let previous = after.map_or(parent.parts.last(), |index| parent.parts.get(index));
        let new_line = |part: &Part| format!("\n{}{addition}", " ".repeat(self.column(part.start)));
        let (at, text) = match previous {
            None => (parent.value.start + 1, addition.to_owned()),
            Some(part) if !parent.is_bracketed => (self.line_end(part.value.end), new_line(part)),
            Some(part) if self.text[self.line_start(part.start)..part.start].trim().is_empty() => {
                (part.value.end, format!(",{}", new_line(part)))
            }
            Some(part) => (part.value.end, format!(", {addition}")),
        };
        self.splice(at..at, &text)
    }

    /// Comments within the range move to the lines above it.
    fn splice(&mut self, range: Range<usize>, new: &str) -> Option<()> {
        let line = self.line_start(range.start);
        let rest = self.text.get(line..)?;
        let indent = &rest[..rest.len() - rest.trim_start_matches(' ').len()];
        let displaced = self.outline.comments.iter().filter(|own| range.contains(&own.start));
        let displaced: String =
            displaced.map(|own| format!("{indent}{}\n", &self.text[own.clone()])).collect();
        let [head, lead, tail] = [0..line, line..range.start, range.end..self.text.len()]
            .map(|piece| self.text.get(piece));
        self.text = [head?, &displaced, lead?, new, tail?].concat();
        self.outline = Outline::of(&self.text)?;
        Some(())
    }

    /// What follows the colon or dash of one of `parent`'s parts.
    fn lay_out(&self, parent: &Part, value: &Value) -> String {
        let items = value.as_array().filter(|_| is_list_of_groups(value) && !parent.is_bracketed);
        let Some(items) = items else { return format!(" {}", self.spell(value)) };
        let indent = self.column(parent.value.start) + 2;
        items
            .iter()
            .map(|item| format!("\n{}{}", " ".repeat(indent), listed(item, indent)))
            .collect()
    }

    fn spell(&self, value: &Value) -> String {
        if self.is_json { value.to_string() } else { inline(value) }
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |length| at + length)
    }

    fn column(&self, at: usize) -> usize {
        self.text[self.line_start(at)..at].chars().count()
    }
}

fn is_list_of_groups(value: &Value) -> bool {
    value[0].is_object()
}
