//! Putting a remark into words.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::remark::{Remark, Topic};
use super::story::Story;
use crate::formats;
use crate::model::{Dice, Side};

static PHRASES: LazyLock<BTreeMap<Topic, Vec<String>>> =
    LazyLock::new(|| formats::embedded(include_str!("../../assets/commentary.yaml")));

/// Keeps the commentator's draws apart from the match's, which start from the same seed.
const SALT: u64 = u64::from_be_bytes(*b"phrases!");

#[derive(Clone)]
pub(super) struct Phrasebook {
    dice: Dice,
    /// A topic's phrases are dealt like cards, so none comes round again before all have.
    decks: BTreeMap<Topic, Vec<&'static str>>,
}

impl Phrasebook {
    pub fn new(seed: u64) -> Phrasebook {
        Phrasebook { dice: Dice::seed_from_u64(seed ^ SALT), decks: BTreeMap::new() }
    }

    pub fn word(&mut self, remark: &Remark, story: &Story) -> String {
        let sentences = remark.topics.iter().map(|&topic| {
            let phrase = self.deal(topic);
            self.expand(phrase, |blank| fill(blank, remark, story).unwrap_or_default())
        });
        sentences.collect::<Vec<_>>().join(" ")
    }

    fn deal(&mut self, topic: Topic) -> &'static str {
        let deck = self.decks.entry(topic).or_default();
        if deck.is_empty() {
            deck.extend(PHRASES[&topic].iter().map(String::as_str));
            deck.shuffle(&mut self.dice);
        }
        deck.pop().unwrap_or_default()
    }

    /// Picks one of each `{this|that}` and fills each `{blank}`. What is filled in is not read
    /// again, so a name with braces stays as it is.
    fn expand(&mut self, phrase: &str, fill: impl Fn(&str) -> String) -> String {
        let mut text = String::new();
        for (index, piece) in phrase.split(['{', '}']).enumerate() {
            let choices: Vec<&str> = piece.split('|').collect();
            match choices[..] {
                _ if index % 2 == 0 => text += piece,
                [blank] => text += &fill(blank),
                _ => text += choices.choose(&mut self.dice).unwrap_or(&""),
            }
        }
        text
    }
}

fn fill(blank: &str, remark: &Remark, story: &Story) -> Option<String> {
    let Story { names, score, tally, .. } = story;
    let best_first = |home: u16, away: u16| format!("{}-{}", home.max(away), home.min(away));
    Some(match blank {
        "player" => names.player(remark.player?).to_owned(),
        "other" => names.player(remark.other?).to_owned(),
        "team" => names.team(remark.side?).to_owned(),
        "opponents" => names.team(remark.side?.other()).to_owned(),
        "home" => names.team(Side::Home).to_owned(),
        "away" => names.team(Side::Away).to_owned(),
        "leaders" => names.team(score.leader()?).to_owned(),
        "score" => format!("{}-{}", score[Side::Home], score[Side::Away]),
        "lead" => best_first(score[Side::Home], score[Side::Away]),
        "tally" => format!("{}-{}", tally[remark.side?], tally[remark.side?.other()]),
        "detail" => remark.detail.clone(),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_topic_has_a_choice_of_well_formed_phrases() {
        let blanks = "player other team opponents home away leaders score lead tally detail";
        let mut phrasebook = Phrasebook::new(0);
        for topic in Topic::VARIANTS {
            assert!(PHRASES[topic].len() >= 2, "{topic:?}");
            for phrase in &PHRASES[topic] {
                assert_eq!(phrase.matches('{').count(), phrase.matches('}').count(), "{phrase}");
                let text = phrasebook.expand(phrase, |blank| {
                    assert!(blanks.split(' ').any(|known| known == blank), "{phrase}");
                    "X".to_owned()
                });
                assert!(text.ends_with(['.', '!', '?']) && !text.contains('|'), "{phrase}");
            }
        }
    }
}
