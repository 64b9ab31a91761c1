//! What a competition remembers of its matches.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Stage;
use crate::model::{PerSide, Side};
use crate::report::Report;

/// A forfeit is lost to nil, and by at least this many.
const AWARDED_GOALS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub stage: Stage,
    pub seed: u64,
    pub teams: PerSide<usize>,
    pub goals: PerSide<u32>,
    pub shoot_out: Option<PerSide<u16>>,
    pub winner: Option<Side>,
    /// The side whose program failed.
    pub forfeit: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scorer {
    pub team: usize,
    pub slot: usize,
    pub goals: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Ledger {
    pub results: Vec<Played>,
    /// By team and slot.
    goals: BTreeMap<(usize, usize), u32>,
}

impl Ledger {
    pub(super) fn enter(&mut self, stage: Stage, teams: PerSide<usize>, report: &Report) {
        let &Report { seed, shoot_out, winner, .. } = report;
        let forfeit = report.forfeit.as_ref().map(|forfeit| forfeit.side);
        let goals = PerSide::from_fn(|side| match forfeit {
            None => report.side(side).goals,
            Some(loser) if loser == side => 0,
            Some(_) => report.side(side).goals.max(AWARDED_GOALS),
        });
        self.results.push(Played { stage, seed, teams, goals, shoot_out, winner, forfeit });
        for side in Side::BOTH {
            let players = report.side(side).players.iter().enumerate();
            for (slot, player) in players.filter(|(_, player)| player.goals > 0) {
                *self.goals.entry((teams[side], slot)).or_default() += player.goals;
            }
        }
    }

    /// Everyone who has scored, the best first.
    pub fn scorers(&self) -> Vec<Scorer> {
        let all = self.goals.iter().map(|(&(team, slot), &goals)| Scorer { team, slot, goals });
        let mut scorers: Vec<Scorer> = all.collect();
        scorers.sort_by_key(|scorer| Reverse(scorer.goals));
        scorers
    }
}
