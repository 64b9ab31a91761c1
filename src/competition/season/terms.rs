//! What is settled before a season starts.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::competition::{Field, Points, attribute_points};
use crate::jobs::{Entrant, Format};
use crate::model::{Rules, Team};

/// From this many clubs on, a cup is suggested.
const CUP_FROM: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    League(Points),
    Cup,
}

impl Kind {
    pub const USUAL_LEAGUE: Kind = Kind::League(Points { win: 3, draw: 1 });

    pub fn suggested_for(clubs: usize) -> Kind {
        if clubs < CUP_FROM { Kind::USUAL_LEAGUE } else { Kind::Cup }
    }

    /// How many clubs can take part.
    pub fn sizes(self) -> RangeInclusive<usize> {
        2..=if self == Kind::Cup { 64 } else { 24 }
    }

    pub fn name(self) -> &'static str {
        if self == Kind::Cup { "cup" } else { "league" }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub kind: Kind,
    pub is_short: bool,
    /// On [`attribute_points`].
    pub cap: Option<u32>,
    /// Practice matches for each club, from one week to the next.
    pub practice: u32,
}

impl Terms {
    pub const MOST_PRACTICE: u32 = 16;
    pub const MOST_POINTS: u32 = 100;

    pub fn format(&self) -> Format {
        match self.kind {
            _ if self.is_short => Format::Short,
            Kind::League(_) => Format::Full,
            Kind::Cup => Format::Knockout,
        }
    }

    pub fn allow(&self, team: &Team) -> bool {
        self.cap.is_none_or(|cap| attribute_points(team) <= cap)
    }
}

/// A season before its first match.
#[derive(Clone, Debug)]
pub struct Plan {
    pub name: String,
    /// Fixture `i` uses this seed plus `i`.
    pub seed: u64,
    pub rules: Arc<Rules>,
    pub terms: Terms,
    pub teams: Vec<Arc<Team>>,
    /// Which of them the user coaches.
    pub own: usize,
}

/// Why there can be no such season.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    #[error("a {} takes from {} to {} clubs", .0.name(), .0.sizes().start(), .0.sizes().end())]
    Size(Kind),
    #[error("the coach's own club is not among those that take part")]
    NoOwnClub,
    #[error("two clubs go by `{0}`: leave one out, or give it another `id`")]
    Twice(String),
    #[error("{name} has {points} attribute points, and the cap is {cap}")]
    OverCap { name: String, points: u32, cap: u32 },
    #[error("a win is worth from 1 to {} points, and a draw no more", Terms::MOST_POINTS)]
    Points,
    #[error("a week has room for {} practice matches", Terms::MOST_PRACTICE)]
    Practice,
    #[error("result {0} is not one that its fixture could have")]
    Result(usize),
}

impl Plan {
    pub fn check(&self) -> Result<(), Unfit> {
        let Plan { terms, teams, own, .. } = self;
        let is_repeat = |&(place, team): &(usize, &Arc<Team>)| {
            teams[..place].iter().any(|earlier| earlier.id == team.id)
        };
        if !terms.kind.sizes().contains(&teams.len()) {
            Err(Unfit::Size(terms.kind))
        } else if *own >= teams.len() {
            Err(Unfit::NoOwnClub)
        } else if let Some((_, team)) = teams.iter().enumerate().find(is_repeat) {
            Err(Unfit::Twice(team.id.clone()))
        } else if let Some((team, cap)) =
            teams.iter().find(|team| !terms.allow(team)).zip(terms.cap)
        {
            Err(Unfit::OverCap { name: team.name.clone(), points: attribute_points(team), cap })
        } else if let Kind::League(Points { win, draw }) = terms.kind
            && (!(1..=Terms::MOST_POINTS).contains(&win) || draw > win)
        {
            Err(Unfit::Points)
        } else if terms.practice > Terms::MOST_PRACTICE {
            Err(Unfit::Practice)
        } else {
            Ok(())
        }
    }

    pub(super) fn field(&self) -> Field {
        let entrants = self.teams.iter().map(|team| Entrant::fresh(Team::clone(team))).collect();
        Field { rules: self.rules.clone(), format: self.terms.format(), entrants, seed: self.seed }
    }
}
