//! What a season keeps of each match, and what it adds up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Season;
use crate::matchday::Matchday;
use crate::model::{PerSide, Side, Standing};

/// Seasons' files hold it, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoreline {
    pub teams: PerSide<usize>,
    pub goals: PerSide<u16>,
    pub shoot_out: Option<PerSide<u16>>,
    /// The report's, which tells a recording of this match from one of any other.
    pub hash: String,
    /// Of those who scored or set up a goal.
    pub tallies: PerSide<Vec<Tally>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub id: String,
    pub name: String,
    pub goals: u16,
    pub assists: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopScorer {
    pub club: usize,
    /// As it was when he last had a part in a goal.
    pub name: String,
    pub goals: u32,
    pub assists: u32,
}

impl Scoreline {
    pub fn of(teams: PerSide<usize>, over: &Matchday) -> Scoreline {
        let report = over.report();
        let tallies = PerSide::from_fn(|side| {
            let players = over.game().squad(side).team.players.iter();
            let players = players.zip(&report.side(side).players);
            let tallies = players.map(|(player, figures)| Tally {
                id: player.id.clone(),
                name: player.name.clone(),
                goals: figures.goals as u16,
                assists: figures.assists as u16,
            });
            tallies.filter(|tally| tally.goals > 0 || tally.assists > 0).collect()
        });
        let (goals, shoot_out) = (over.game().state().score, report.shoot_out);
        Scoreline { teams, goals, shoot_out, hash: report.hash, tallies }
    }

    pub fn winner(&self) -> Option<Side> {
        self.goals.leader().or_else(|| self.shoot_out?.leader())
    }

    /// How it ended for a club, if that played in it.
    pub fn standing(&self, club: usize) -> Option<Standing> {
        let side = Side::BOTH.into_iter().find(|&side| self.teams[side] == club)?;
        Some(match self.winner() {
            None => Standing::Level,
            Some(winner) if winner == side => Standing::Ahead,
            Some(_) => Standing::Behind,
        })
    }
}

impl Season {
    /// Everyone who has scored, by goals and then by assists.
    pub fn top_scorers(&self) -> Vec<TopScorer> {
        let mut all = BTreeMap::new();
        for (result, side) in
            self.results.iter().flat_map(|each| Side::BOTH.map(|side| (each, side)))
        {
            let club = result.teams[side];
            for tally in &result.tallies[side] {
                let unsung = TopScorer { club, name: String::new(), goals: 0, assists: 0 };
                let scorer = all.entry((club, &tally.id)).or_insert(unsung);
                scorer.name.clone_from(&tally.name);
                scorer.goals = scorer.goals.saturating_add(tally.goals.into());
                scorer.assists = scorer.assists.saturating_add(tally.assists.into());
            }
        }
        let mut scorers: Vec<_> = all.into_values().filter(|scorer| scorer.goals > 0).collect();
        scorers.sort_by_key(|scorer| Reverse((scorer.goals, scorer.assists)));
        scorers
    }

    /// How each of a club's matches ended, the latest last.
    pub fn form(&self, club: usize) -> Vec<Standing> {
        self.results.iter().filter_map(|result| result.standing(club)).collect()
    }
}
