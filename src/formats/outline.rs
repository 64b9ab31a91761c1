//! Where a file's keys and values lie in its text. This is the only module that knows yaml-edit.

use std::ops::Range;

use yaml_edit::{AsYaml, SyntaxKind, YamlFile, YamlNode};

use super::node::fold;

pub(super) struct Outline {
    pub root: Part,
    pub comments: Vec<Range<usize>>,
}

/// A value, with the key or dash that leads up to it.
#[derive(Clone)]
pub(super) struct Part {
    /// Folded. An item of a list has none.
    pub key: String,
    /// Where its key or dash is.
    pub start: usize,
    /// Just after the colon or dash.
    pub opening: usize,
    /// Without the spaces and comments round it. It is empty, at `opening`, if there is no value.
    pub value: Range<usize>,
    pub kind: Kind,
    /// Whether its own parts are in brackets, and not one to a line.
    pub is_bracketed: bool,
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Group,
    List,
    Other,
}

/// One step of the way to a [`Part`].
#[derive(Clone, Copy)]
pub(super) enum Step<'a> {
    Key(&'a str),
    Item(usize),
}

impl Outline {
    pub fn of(text: &str) -> Option<Outline> {
        let (file, _) = YamlFile::from_str_relaxed(text);
        let root = YamlNode::Mapping(file.document()?.as_mapping()?);
        let all = root.as_node()?.ancestors().last()?.descendants_with_tokens();
        let comments = all.filter(|token| token.kind() == SyntaxKind::COMMENT);
        let comments = comments.map(|comment| comment.text_range().into()).collect();
        Some(Outline { root: Part::of(Some(root), 0, 0, text)?, comments })
    }

    pub fn find(&self, path: &[Step]) -> Option<&Part> {
        path.iter().try_fold(&self.root, |part, &step| Some(&part.parts[part.index_of(step)?]))
    }
}

impl Part {
    pub fn index_of(&self, step: Step) -> Option<usize> {
        match (self.kind, step) {
            (Kind::Group, Step::Key(key)) => self.parts.iter().position(|own| own.key == fold(key)),
            (Kind::List, Step::Item(index)) => (index < self.parts.len()).then_some(index),
            _ => None,
        }
    }

    fn of(node: Option<YamlNode>, start: usize, opening: usize, text: &str) -> Option<Part> {
        let value = node.as_ref().and_then(span).unwrap_or(opening..opening);
        let is_bracketed = text[value.clone()].starts_with(['{', '[']);
        let entry = |entry: yaml_edit::MappingEntry| {
            let key = entry.key_node()?;
            let at = span(&key)?;
            let opening = at.end + text[at.end..].find(':')? + 1;
            let part = Part::of(entry.value_node(), at.start, opening, text)?;
            Some(Part { key: fold(&key.as_scalar()?.as_string()), ..part })
        };
        let item = |item: YamlNode| {
            if is_bracketed {
                let start = span(&item)?.start;
                return Part::of(Some(item), start, start, text);
            }
            let mut marks = item.as_node()?.parent()?.children_with_tokens();
            let dash = marks.find(|mark| mark.kind() == SyntaxKind::DASH)?.text_range();
            Part::of(Some(item), dash.start().into(), dash.end().into(), text)
        };
        let (kind, parts) = match &node {
            Some(YamlNode::Mapping(group)) => (Kind::Group, group.entries().map(entry).collect()),
            Some(YamlNode::Sequence(list)) => (Kind::List, list.values().map(item).collect()),
            _ => (Kind::Other, Some(Vec::new())),
        };
        Some(Part { key: String::new(), start, opening, value, kind, is_bracketed, parts: parts? })
    }
}

fn span(node: &YamlNode) -> Option<Range<usize>> {
    use SyntaxKind::{COMMENT, INDENT, NEWLINE, WHITESPACE};
    let tokens = node.as_node()?.descendants_with_tokens().filter_map(|any| any.into_token());
    let said = tokens.filter(|token| {
        !token.text().is_empty() && !matches!(token.kind(), COMMENT | INDENT | NEWLINE | WHITESPACE)
    });
    said.map(|token| Range::<usize>::from(token.text_range()))
        .reduce(|all, next| all.start..next.end)
}
