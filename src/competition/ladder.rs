//! A lasting order of clubs by Elo rating, which only matches between near neighbours change.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::elo::{EloConfig, EloRating, elo};

use crate::model::{Kit, PerSide, Side, Team};

/// However short the ladder, clubs this many places apart are neighbours.
const LEAST_REACH: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ladder {
    /// The best first.
    rungs: Vec<Rung>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rung {
    pub id: String,
    /// As in its latest match.
    pub name: String,
    pub kit: Kit,
    pub rating: f64,
    /// What the latest match that counted did to it.
    pub change: f64,
    /// Of the matches that counted.
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Ladder {
    pub fn rungs(&self) -> &[Rung] {
        &self.rungs
    }

    /// A club that is not on the ladder has a newcomer's.
    pub fn rating(&self, id: &str) -> f64 {
        let rung = self.rungs.iter().find(|rung| rung.id == id);
        rung.map_or(EloRating::new().rating, |rung| rung.rating)
    }

    /// From 1. Equals share one.
    pub fn rank(&self, id: &str) -> usize {
        let rating = self.rating(id);
        1 + self.rungs.iter().filter(|rung| rung.rating > rating).count()
    }

    /// How many places apart two clubs may be for their match to count.
    pub fn reach(&self) -> usize {
        LEAST_REACH.max(self.rungs.len() / 4)
    }

    /// Puts both clubs on the ladder, and returns whether the match counted.
    pub fn enter(&mut self, teams: PerSide<&Team>, winner: Option<Side>) -> bool {
        let (home, away) = (&teams[Side::Home].id, &teams[Side::Away].id);
        if home == away {
            return false;
        }
        let places = teams.map(|team| self.enrol(team));
        let counts = self.rank(home).abs_diff(self.rank(away)) <= self.reach();
        if counts {
            let outcome = match winner {
                Some(Side::Home) => Outcomes::WIN,
                Some(Side::Away) => Outcomes::LOSS,
                None => Outcomes::DRAW,
            };
            let [home, away] = [home, away].map(|id| EloRating { rating: self.rating(id) });
            let (home, away) = elo(&home, &away, &outcome, &EloConfig::new());
            for (side, EloRating { rating }) in Side::BOTH.into_iter().zip([home, away]) {
                let rung = &mut self.rungs[places[side]];
                (rung.change, rung.rating) = (rating - rung.rating, rating);
                let count = match winner {
                    None => &mut rung.drawn,
                    Some(winner) if winner == side => &mut rung.won,
                    Some(_) => &mut rung.lost,
                };
                *count = count.saturating_add(1);
            }
        }
        self.rungs.sort_by(|a, b| b.rating.total_cmp(&a.rating));
        counts
    }

    /// Returns where the club is in the list.
    fn enrol(&mut self, team: &Team) -> usize {
        let (id, name, kit) = (team.id.clone(), team.name.clone(), team.kit);
        if let Some(place) = self.rungs.iter().position(|rung| rung.id == id) {
            (self.rungs[place].name, self.rungs[place].kit) = (name, kit);
            return place;
        }
        let rating = self.rating(&id);
        self.rungs.push(Rung { id, name, kit, rating, change: 0.0, won: 0, drawn: 0, lost: 0 });
        self.rungs.len() - 1
    }
}
