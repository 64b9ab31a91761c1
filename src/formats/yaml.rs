//! Text to a tree of [`Node`]s. This is the only module that knows serde_yaml.
//!
//! serde_yaml gives out neither positions nor, until it is told to expect text, the spelling of a
//! value such as `1.10`. So a file is walked once to learn which nodes are scalars, again to take
//! those as text, and after a mistake once more: stopping at a node makes an error with its line.

use std::fmt;

use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::MAX_FILE_BYTES;
use super::mistake::{Fault, Faults, Place, Reading};
use super::node::{Content, Node};

/// Counted with aliases expanded. The largest sensible team has about a tenth of this.
const MAX_NODES: usize = 20_000;

/// The parser's time grows with the square of how deep brackets nest.
const MAX_BRACKETS: usize = 2_000;

/// Reads YAML that is compiled into the game, and that a test has therefore read before.
pub(super) fn embedded<T: DeserializeOwned>(text: &str) -> T {
    serde_yaml::from_str(text).expect("a valid embedded file")
}

pub(super) fn parse(text: &str, faults: &Faults) -> Reading<Node> {
    if text.matches(['[', '{']).count() - closed_at_once(text) > MAX_BRACKETS {
        let cause = format!("the file opens more than {MAX_BRACKETS} brackets");
        return Err(Place::File.fault(cause, "check that this is the file you meant"));
    }
    let mut first = Walk::default();
    first.over(text).map_err(|error| syntax_fault(text, &error, faults))?;
    let mut second =
        Walk { known_scalars: first.scalars, faults: faults.clone(), ..Walk::default() };
    let root = second.over(text).map_err(|error| syntax_fault(text, &error, faults))?;
    if root.is_blank() {
        return Err(Place::Line(1).fault("the file is empty", "check that it was saved"));
    }
    Ok(root)
}

/// Counts the braces that cannot add to the nesting, such as those of a phrase's `{player}`.
fn closed_at_once(text: &str) -> usize {
    let closes = |rest: &&str| rest.matches(['}', '[', '"', '\'', '#', '!']).next() == Some("}");
    text.split('{').skip(1).filter(closes).count()
}

/// The node's line, from 1, and its column, from 0.
pub(super) fn position_of_node(text: &str, number: usize) -> Option<(usize, usize)> {
    let stopped = Walk { stop_at: Some(number), ..Walk::default() }.over(text).err()?;
    stopped.location().map(|at| (at.line(), at.column().saturating_sub(1)))
}

/// The parser cannot go on after one, but a tab is seldom alone, so the later ones are noted too.
fn syntax_fault(text: &str, error: &serde_yaml::Error, faults: &Faults) -> Fault {
    let line = error.location().map(|at| at.line().min(text.lines().count()).max(1));
    let place = line.map_or(Place::File, Place::Line);
    let source = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
    let said = error.to_string();
    let has_tab = |line: &str| line.trim_start_matches([' ', '-']).starts_with('\t');
    if has_tab(source) {
        let tab = |at: Place| at.fault("this line is indented with a tab", "indent with spaces");
        let later = (1..).zip(text.lines()).skip(line.unwrap_or_default());
        for (number, _) in later.filter(|(_, line)| has_tab(line)) {
            faults.note(tab(Place::Line(number)));
        }
        return tab(place);
    }
    let fix = if source.starts_with("```") {
        "delete the ``` lines that were pasted with the text"
    } else if said.contains("escape") {
        "write the character itself, or use single quotes round text that has a backslash"
    } else if said.contains("limit") {
        "write the values out plainly, without aliases (*name) or deep nesting"
    } else if said.contains("document") {
        "keep one team or ruleset in each file"
    } else if said.contains("flow") || said.contains("quoted") {
        "close each bracket and quote, separate items with commas, and quote text that has : or #"
    } else {
        "line up the indentation, put a space after each colon, and quote text that has symbols"
    };
    place.fault(format!("the YAML cannot be read: {said}"), fix)
}

/// One pass over a file, numbering its keys and values in order.
#[derive(Default)]
struct Walk {
    /// For each node so far, whether it is a scalar.
    scalars: Vec<bool>,
    /// The same for all nodes, from an earlier walk.
    known_scalars: Vec<bool>,
    stop_at: Option<usize>,
    text_bytes: usize,
    faults: Faults,
}

impl Walk {
    fn over(&mut self, text: &str) -> Result<Node, serde_yaml::Error> {
        let mut documents = serde_yaml::Deserializer::from_str(text);
        let root = self.deserialize(documents.next().expect("even no text is one document"))?;
        for extra in documents {
            extra_must_be_empty(extra)?;
        }
        Ok(root)
    }

    /// Every node passes through here before its children, and an error is given its line.
    fn admit<E: de::Error>(&mut self, is_scalar: bool) -> Result<(), E> {
        let number = self.scalars.len();
        self.scalars.push(is_scalar);
        if self.stop_at == Some(number) {
            Err(E::custom("found"))
        } else if number >= MAX_NODES || self.text_bytes > 2 * MAX_FILE_BYTES {
            Err(E::custom("the file expands past the limit on its number of values"))
        } else {
            Ok(())
        }
    }

    fn scalar<E: de::Error>(&mut self, text: &str) -> Result<Content, E> {
        self.text_bytes += text.len();
        self.admit(true)?;
        Ok(Content::Text(text.trim().to_owned()))
    }
}

/// A closing `---` starts a second document, which is harmless as long as it holds nothing.
fn extra_must_be_empty(document: serde_yaml::Deserializer) -> Result<(), serde_yaml::Error> {
    struct Nothing;
    impl Visitor<'_> for Nothing {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("the end of the file and not a second document")
        }

        fn visit_unit<E>(self) -> Result<(), E> {
            Ok(())
        }
    }
    de::Deserializer::deserialize_any(document, Nothing)
}

impl<'de> DeserializeSeed<'de> for &mut Walk {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, source: D) -> Result<Node, D::Error> {
        let number = self.scalars.len();
        let faults = self.faults.clone();
        let content = match self.known_scalars.get(number) {
            Some(true) => source.deserialize_str(self),
            _ => source.deserialize_any(self),
        }?;
        Ok(Node { place: Place::Node(number), label: "the file".to_owned(), content, faults })
    }
}

/// Only a first walk meets typed scalars, and it has no use for their values.
macro_rules! visit_typed_scalars {
    ($($method:ident($kind:ty)),*) => {$(
        fn $method<E: de::Error>(self, _: $kind) -> Result<Content, E> {
            self.scalar("")
        }
    )*};
}

impl<'de> Visitor<'de> for &mut Walk {
    type Value = Content;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value that does not start with !")
    }

    visit_typed_scalars!(visit_bool(bool), visit_f64(f64), visit_i64(i64), visit_u64(u64));
    visit_typed_scalars!(visit_i128(i128), visit_u128(u128));

    fn visit_unit<E: de::Error>(self) -> Result<Content, E> {
        self.scalar("")
    }

    /// A file with nothing in it.
    fn visit_none<E: de::Error>(self) -> Result<Content, E> {
        self.admit(false).map(|()| Content::Text(String::new()))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Content, E> {
        self.scalar(text)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Content, A::Error> {
        self.admit(false)?;
        let mut items = Vec::new();
        while let Some(item) = source.next_element_seed(&mut *self)? {
            items.push(item);
        }
        Ok(Content::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Content, A::Error> {
        self.admit(false)?;
        let mut entries = Vec::new();
        while let Some(key) = source.next_key_seed(&mut *self)? {
            entries.push((key, source.next_value_seed(&mut *self)?));
        }
        Ok(Content::Map(entries))
    }
}
