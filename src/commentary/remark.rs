//! Something true about the match, not yet put into words.

use std::collections::BTreeMap;

use super::{Blank, Topic};
use crate::model::{PlayerId, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Importance {
    /// Said only to break a long silence.
    Filler,
    /// Fills a quiet spell.
    Routine,
    /// Said unless the commentary is already crowded.
    Notable,
    /// Said unless it is swamped.
    Major,
    /// The start or end of a period, a penalty or a change of players: always said.
    Vital,
    Goal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    /// What it claims, a topic for each sentence.
    pub topics: Vec<Topic>,
    pub importance: Importance,
    /// The side that it is about, if it is about one.
    pub side: Option<Side>,
    /// One each at most, but for several substitutions at once.
    pub players: Vec<PlayerId>,
    pub others: Vec<PlayerId>,
    /// Figures, and keys of the phrase file's `words`.
    pub details: BTreeMap<Blank, String>,
}

impl Remark {
    pub(super) fn new(importance: Importance, topic: Topic) -> Remark {
        let (side, players, others, details) = Default::default();
        Remark { topics: vec![topic], importance, side, players, others, details }
    }

    pub(super) fn about(self, side: Side) -> Remark {
        Remark { side: Some(side), ..self }
    }

    /// It is about his side too, until `about` says otherwise.
    pub(super) fn by(mut self, player: PlayerId) -> Remark {
        self.players.push(player);
        self.about(player.side)
    }

    pub(super) fn with(mut self, other: impl Into<Option<PlayerId>>) -> Remark {
        self.others.extend(other.into());
        self
    }

    pub(super) fn giving(mut self, blank: Blank, detail: impl ToString) -> Remark {
        self.details.insert(blank, detail.to_string());
        self
    }

    /// Short distances get a decimal.
    pub(super) fn at_metres(self, metres: f32) -> Remark {
        let decimals = usize::from(metres < 2.0) + usize::from(metres < 0.3);
        self.giving(Blank::Metres, format!("{metres:.decimals$}"))
    }

    /// Adds a sentence.
    pub(super) fn and(mut self, topic: impl Into<Option<Topic>>) -> Remark {
        self.topics.extend(topic.into());
        self
    }

    pub(super) fn topic(&self) -> Topic {
        self.topics[0]
    }
}
