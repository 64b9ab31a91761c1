//! Putting a remark into words, and not the same words twice.

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::names::Names;
use super::{Blank, Phrasebook, Remark, Topic};
use crate::formats::Piece;
use crate::model::{Dice, PerSide, PlayerId, Scene, Side, clock_text, ticks};

/// How many wordings he tries before he gives in and repeats himself.
const TRIES: usize = 8;

/// What the scoreboard shows as he speaks.
#[derive(Clone, Copy)]
pub(super) struct Board {
    pub clock: u32,
    pub score: PerSide<u16>,
    /// Of the shoot-out.
    pub tally: PerSide<u16>,
}

#[derive(Clone)]
pub(super) struct Voice {
    phrasebook: Phrasebook,
    names: Names,
    dice: Dice,
    /// The phrases of each topic that are still to be used before any comes round again.
    decks: BTreeMap<Topic, Vec<usize>>,
    /// Each phrase that he has used, with the choices that he made in it.
    said: BTreeSet<(Topic, usize, Vec<usize>)>,
}

impl Voice {
    pub fn new(scene: &Scene, phrasebook: Phrasebook) -> Voice {
        let (names, dice) =
            (Names::new(&scene.squads, &phrasebook), Dice::seed_from_u64(scene.seed));
        Voice { phrasebook, names, dice, decks: BTreeMap::new(), said: BTreeSet::new() }
    }

    pub fn word(&mut self, remark: &Remark, board: Board) -> String {
        let sentences = remark.topics.iter().map(|&topic| {
            let (phrase, choices) = self.fresh_wording(topic);
            let pieces = self.phrasebook.phrases(topic)[phrase].iter().zip(choices);
            pieces
                .map(|(piece, choice)| match piece {
                    Piece::Choice(texts) => texts[choice].clone(),
                    Piece::Blank(blank) => self.fill(*blank, remark, board).unwrap_or_default(),
                })
                .collect::<String>()
        });
        sentences.collect::<Vec<_>>().join(" ")
    }

    fn fresh_wording(&mut self, topic: Topic) -> (usize, Vec<usize>) {
        let mut wording = self.deal(topic);
        for _ in 1..TRIES {
            if self.said.insert((topic, wording.0, wording.1.clone())) {
                break;
            }
            wording = self.deal(topic);
        }
        wording
    }

    fn deal(&mut self, topic: Topic) -> (usize, Vec<usize>) {
        let (phrases, deck) =
            (self.phrasebook.phrases(topic), self.decks.entry(topic).or_default());
        if deck.is_empty() {
            deck.extend(0..phrases.len());
            deck.shuffle(&mut self.dice);
        }
        let phrase = deck.pop().unwrap_or_default();
        let choose = |piece: &Piece<Blank>| match piece {
            Piece::Choice(texts) => self.dice.random_range(0..texts.len()),
            Piece::Blank(_) => 0,
        };
        (phrase, phrases[phrase].iter().map(choose).collect())
    }

    fn fill(&self, blank: Blank, remark: &Remark, board: Board) -> Option<String> {
        let Board { clock, score, tally } = board;
        let team = |side| self.names.team(side).to_owned();
        let from_the_view_of =
            |side: Side, of: PerSide<u16>| format!("{}-{}", of[side], of[side.other()]);
        Some(match blank {
            Blank::Home => team(Side::Home),
            Blank::Away => team(Side::Away),
            Blank::Team => team(remark.side?),
            Blank::Opponents => team(remark.side?.other()),
            Blank::Leaders => team(score.leader()?),
            Blank::Player => self.list(&remark.players)?,
            Blank::Other => self.list(&remark.others)?,
            Blank::Score => from_the_view_of(Side::Home, score),
            Blank::Lead => from_the_view_of(score.leader().unwrap_or(Side::Home), score),
            Blank::Tally => from_the_view_of(remark.side?, tally),
            Blank::Kicks => from_the_view_of(Side::Home, tally),
            Blank::Time => clock_text(clock),
            Blank::Minutes => (clock / ticks(60.0)).to_string(),
            Blank::Role | Blank::Tactic | Blank::Situation => {
                self.phrasebook.word(remark.details.get(&blank)?)
            }
            Blank::Count | Blank::Against | Blank::Deficit | Blank::Metres | Blank::Formation => {
                remark.details.get(&blank)?.clone()
            }
        })
    }

    fn list(&self, players: &[PlayerId]) -> Option<String> {
        let names: Vec<&str> = players.iter().map(|&player| self.names.player(player)).collect();
        Some(match names.split_last()? {
            (only, []) => (*only).to_owned(),
            (last, rest) => format!("{} {} {last}", rest.join(", "), self.phrasebook.word("and")),
        })
    }
}
