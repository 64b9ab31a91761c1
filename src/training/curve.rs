//! The learning curve: results over the course of a training programme.

use serde::Serialize;

use super::Drill;
use crate::model::Side;

/// However long the programme, its curve has no more points.
const MOST_STRETCHES: u64 = 20;
/// Fewer matches than this say too little to be a point.
const SHORTEST_STRETCH: u64 = 12;

#[derive(Clone, Debug)]
pub struct Curve {
    stretch_length: u64,
    /// The last may still be growing.
    pub stretches: Vec<Stretch>,
}

/// The sums over some matches in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Stretch {
    /// How many matches had been played by its end.
    pub until: u64,
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
    pub goals_for: u64,
    pub goals_against: u64,
    pub expected_goals_for: f32,
    pub expected_goals_against: f32,
}

impl Curve {
    pub(super) fn new(matches: u64) -> Curve {
        let stretch_length = matches.div_ceil(MOST_STRETCHES * SHORTEST_STRETCH).max(1);
        Curve { stretch_length: stretch_length * SHORTEST_STRETCH, stretches: Vec::new() }
    }

    pub fn matches(&self) -> u64 {
        self.stretches.last().map_or(0, |stretch| stretch.until)
    }

    pub(super) fn add(&mut self, drill: &Drill) {
        let played = self.matches();
        if played.is_multiple_of(self.stretch_length) {
            self.stretches.push(Stretch::default());
        }
        let stretch = self.stretches.last_mut().expect("a stretch has been begun");
        let (ours, theirs) = (drill.goals[Side::Home], drill.goals[Side::Away]);
        stretch.until = played + 1;
        stretch.won += u64::from(ours > theirs);
        stretch.drawn += u64::from(ours == theirs);
        stretch.lost += u64::from(ours < theirs);
        stretch.goals_for += u64::from(ours);
        stretch.goals_against += u64::from(theirs);
        stretch.expected_goals_for += drill.expected_goals[Side::Home];
        stretch.expected_goals_against += drill.expected_goals[Side::Away];
    }
}

impl Stretch {
    pub fn matches(&self) -> u64 {
        self.won + self.drawn + self.lost
    }

    /// Expected goals for less those against, in a match. It shows progress sooner than wins do.
    pub fn edge(&self) -> f32 {
        (self.expected_goals_for - self.expected_goals_against) / self.matches() as f32
    }
}
