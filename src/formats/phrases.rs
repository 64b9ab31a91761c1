//! A phrase file. What there is to talk about is the commentator's business, so he passes it in.

use std::collections::BTreeMap;

use super::mistake::{Mistakes, Reading, is_unprintable, quoted, suggestion};
use super::node::{Content, Node, fold};

const MAX_PHRASES: usize = 1000;
const MAX_PHRASE_CHARACTERS: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece<Blank> {
    /// One of these is said. Plain text is a choice of one.
    Choice(Vec<String>),
    Blank(Blank),
}

pub type Phrase<Blank> = Vec<Piece<Blank>>;

#[derive(Clone, Debug)]
pub struct PhraseFile<Topic, Blank> {
    /// Whether a topic's phrases take the place of the built-in ones, instead of joining them.
    pub replace: bool,
    pub phrases: BTreeMap<Topic, Vec<Phrase<Blank>>>,
    pub words: BTreeMap<String, String>,
}

/// `topics` has each topic with the blanks that its phrases may have.
pub fn read_phrases<Topic: Copy + Ord + ToString, Blank: Copy + ToString>(
    file: &str,
    bytes: &[u8],
    topics: &[(Topic, Vec<Blank>)],
    words: &[String],
) -> Result<PhraseFile<Topic, Blank>, Mistakes> {
    super::file::read(file, bytes, |root| {
        let topic_keys = topics.iter().map(|(topic, _)| topic.to_string());
        let keys: Vec<_> = topic_keys.chain(["replace", "words"].map(String::from)).collect();
        let mut fields = root.fields(&keys)?;
        let mut phrases = BTreeMap::new();
        for ((topic, blanks), key) in topics.iter().zip(&keys) {
            let Some(node) = fields.take(key) else { continue };
            let items = if node.is_list() || node.is_blank() {
                node.list(1..=MAX_PHRASES)
            } else {
                vec![node]
            };
            let listed =
                items.into_iter().filter_map(|item| item.read(|item| phrase(&item, blanks)));
            phrases.insert(*topic, listed.collect());
        }
        Ok(PhraseFile {
            replace: fields.optional("replace", |node| node.flag()).unwrap_or(false),
            phrases,
            words: fields.optional("words", |node| glossary(node, words)).unwrap_or_default(),
        })
    })
}

fn glossary(node: Node, known: &[String]) -> Reading<BTreeMap<String, String>> {
    let mut fields = node.fields(known)?;
    let given = |key: &String| Some((key.clone(), fields.optional(key, |word| word.name())?));
    Ok(known.iter().filter_map(given).collect())
}

fn phrase<Blank: Copy + ToString>(node: &Node, blanks: &[Blank]) -> Reading<Phrase<Blank>> {
    let mut rest = match &node.content {
        Content::Text(text) if !node.is_blank() => text.as_str(),
        _ => return Err(node.fault("not a phrase", "write it whole between \"double quotes\"")),
    };
    if rest.contains(is_unprintable) || rest.chars().count() > MAX_PHRASE_CHARACTERS {
        let fix = format!("keep it to one line of at most {MAX_PHRASE_CHARACTERS} characters");
        return Err(node.fault("which is too long or has a control character", fix));
    }
    let unpaired = || node.fault("whose braces do not pair up", "close each { before the next");
    let mut pieces = Vec::new();
    while !rest.is_empty() {
        let (plain, braced) = rest.split_at(rest.find('{').unwrap_or(rest.len()));
        let (inside, after) = match braced.strip_prefix('{') {
            Some(braced) => {
                braced.split_once('}').map(|(a, b)| (Some(a), b)).ok_or_else(unpaired)?
            }
            None => (None, ""),
        };
        if plain.contains('}') || inside.is_some_and(|inside| inside.contains('{')) {
            return Err(unpaired());
        }
        pieces.push(Piece::Choice(vec![plain.to_owned()]));
        pieces.extend(inside.map(|inside| piece(node, inside, blanks)).transpose()?);
        rest = after;
    }
    Ok(pieces)
}

fn piece<Blank: Copy + ToString>(
    node: &Node,
    inside: &str,
    blanks: &[Blank],
) -> Reading<Piece<Blank>> {
    if inside.contains('|') {
        return Ok(Piece::Choice(inside.split('|').map(String::from).collect()));
    }
    let names: Vec<String> = blanks.iter().map(Blank::to_string).collect();
    let index = names.iter().position(|name| fold(name) == fold(inside)).ok_or_else(|| {
        let cause =
            format!("{} has the blank {}, which its topic lacks", node.label, quoted(inside));
        node.place.fault(cause, suggestion(inside, &names))
    })?;
    Ok(Piece::Blank(blanks[index]))
}
