//! The phrases to choose from: the built-in ones, and a user's own.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::Serialize;
use strum::VariantArray;

use super::{Blank, Topic};
use crate::formats::{self, Mistakes, Phrase, PhraseFile};
use crate::model::{Role, Side, Situation, Tactic};

/// The built-in phrase file, which is also where a translation starts.
pub const BUILT_IN_PHRASES: &str = include_str!("../../assets/commentary.yaml");

static BUILT_IN: LazyLock<Phrasebook> = LazyLock::new(|| {
    let file = read("commentary.yaml", BUILT_IN_PHRASES.as_bytes()).expect("valid phrases");
    Phrasebook(Arc::new(Contents { phrases: file.phrases, words: file.words, lacking: Vec::new() }))
});

/// It has a phrase for every topic. The default is the built-in one, and a clone is cheap.
#[derive(Clone, Debug)]
pub struct Phrasebook(Arc<Contents>);

#[derive(Clone, Debug)]
struct Contents {
    phrases: BTreeMap<Topic, Vec<Phrase<Blank>>>,
    words: BTreeMap<String, String>,
    lacking: Vec<Topic>,
}

impl Default for Phrasebook {
    fn default() -> Phrasebook {
        BUILT_IN.clone()
    }
}

impl Phrasebook {
    /// Lays a user's file over the built-in phrases. `file` is only what a mistake calls it.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Phrasebook, Mistakes> {
        let (file, mut book) = (read(file, bytes)?, Contents::clone(&BUILT_IN.0));
        if file.replace {
            book.lacking = Topic::VARIANTS.to_vec();
            book.lacking.retain(|topic| !file.phrases.contains_key(topic));
        }
        for (topic, own) in file.phrases {
            let phrases = book.phrases.entry(topic).or_default();
            phrases.retain(|built_in| !file.replace && !own.contains(built_in));
            phrases.extend(own);
        }
        book.words.extend(file.words);
        Ok(Phrasebook(Arc::new(book)))
    }

    /// The topics that a file with `replace` has left in the built-in words.
    pub fn untranslated(&self) -> &[Topic] {
        &self.0.lacking
    }

    pub fn phrases(&self, topic: Topic) -> &[Phrase<Blank>] {
        &self.0.phrases[&topic]
    }

    /// A key that has no entry under `words` is read out as it stands.
    pub(super) fn word(&self, key: &str) -> String {
        self.0.words.get(key).cloned().unwrap_or_else(|| key.replace('_', " "))
    }
}

fn read(file: &str, bytes: &[u8]) -> Result<PhraseFile<Topic, Blank>, Mistakes> {
    let topics: Vec<_> = Topic::VARIANTS.iter().map(|&topic| (topic, topic.blanks())).collect();
    let words: Vec<String> = (["and".to_owned()].into_iter())
        .chain(Side::BOTH.iter().map(key))
        .chain(Role::VARIANTS.iter().map(key))
        .chain(Tactic::VARIANTS.iter().map(key))
        .chain(Situation::VARIANTS.iter().map(key))
        .collect();
    formats::read_phrases(file, bytes, &topics, &words)
}

/// The name under which a role, a tactic or a situation is stored, and so listed in `words`.
pub(super) fn key(variant: impl Serialize) -> String {
    let stored = serde_json::to_value(variant).unwrap_or_default();
    stored.as_str().unwrap_or_default().to_owned()
}
