//! A round robin, home and away.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Berth, Competition, Field, Fixture, Ledger, Stage};
use crate::jobs::{Job, Pairing, Progress};
use crate::model::{PerSide, Side};
use crate::report::Report;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points {
    pub win: u32,
    pub draw: u32,
}

#[derive(Clone)]
pub struct League {
    field: Field,
    points: Points,
    dealt: usize,
    pub(super) ledger: Ledger,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub team: usize,
    /// Teams that nothing parts share one.
    pub place: usize,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub goals_for: u32,
    pub goals_against: u32,
    pub points: u32,
}

impl Row {
    pub fn played(&self) -> u32 {
        self.won + self.drawn + self.lost
    }

    pub fn goal_difference(&self) -> i64 {
        i64::from(self.goals_for) - i64::from(self.goals_against)
    }
}

impl League {
    pub fn new(field: Field, points: Points) -> League {
        assert!(field.entrants.len() >= 2, "a league needs two teams");
        League { field, points, dealt: 0, ledger: Ledger::default() }
    }

    /// By points, then goal difference, then goals scored.
    pub fn table(&self) -> Vec<Row> {
        let teams = 0..self.field.entrants.len();
        let mut rows: Vec<Row> = teams.map(|team| Row { team, ..Row::default() }).collect();
        for played in &self.ledger.results {
            for side in Side::BOTH {
                let row = &mut rows[played.teams[side]];
                row.won += u32::from(played.winner == Some(side));
                row.drawn += u32::from(played.winner.is_none());
                row.lost += u32::from(played.winner == Some(side.other()));
                row.goals_for += played.goals[side];
                row.goals_against += played.goals[side.other()];
                row.points = row.won * self.points.win + row.drawn * self.points.draw;
            }
        }
        let merit = |row: &Row| Reverse((row.points, row.goal_difference(), row.goals_for));
        rows.sort_by_key(merit);
        let place = |row: &Row| rows.partition_point(|other| merit(other) < merit(row)) + 1;
        rows.iter().map(|row| Row { place: place(row), ..*row }).collect()
    }

    fn matches(&self) -> usize {
        self.field.entrants.len() * (self.field.entrants.len() - 1)
    }

    /// An odd number of teams sit in a circle, and meet across it as it turns. The one left over
    /// rests, or meets the last team of an even number.
    fn fixture(&self, number: usize) -> (Stage, PerSide<usize>) {
        let teams = self.field.entrants.len();
        let circle = (teams - 1) | 1;
        let (round, reach) = (number / (teams / 2), number % (teams / 2) + teams % 2);
        let turn = round % circle;
        let (first, second, swaps) = match reach {
            0 => (turn, circle, turn % 2 == 1),
            _ => ((turn + reach) % circle, (turn + circle - reach) % circle, reach % 2 == 0),
        };
        let is_return = round >= circle;
        let (home, away) = if swaps == is_return { (first, second) } else { (second, first) };
        (Stage::Round(round + 1), PerSide::new(home, away))
    }
}

impl Job for League {
    fn deal(&mut self) -> Option<Pairing> {
        let number = Some(self.dealt).filter(|&number| number < self.matches())?;
        self.dealt += 1;
        Some(self.field.pairing(number, self.fixture(number).1))
    }

    fn take(&mut self, report: &Report) {
        let (stage, teams) = self.fixture(self.ledger.results.len());
        self.ledger.enter(stage, teams, report);
    }

    fn progress(&self) -> Progress {
        Progress { played: self.ledger.results.len() as u64, most: self.matches() as u64 }
    }
}

impl Competition for League {
    fn fixtures(&self) -> Vec<Fixture> {
        let fixture = |(stage, teams): (Stage, PerSide<usize>)| Fixture {
            stage,
            berths: teams.map(Berth::Seed),
            teams: teams.map(Some),
        };
        (0..self.matches()).map(|number| fixture(self.fixture(number))).collect()
    }

    fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    fn is_over(&self) -> bool {
        self.ledger.results.len() == self.matches()
    }
}
