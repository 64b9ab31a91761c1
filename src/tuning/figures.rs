//! Which statistics differ between two versions.

use serde::Serialize;

use super::duel::{FALSE_ALARMS, standard_errors};
use crate::report::Report;

/// With fewer seeds, a figure's own scatter is too little known to judge it by.
const FEWEST_SEEDS: f64 = 30.0;

type Figure = (&'static str, fn(&Report) -> f32);

const FIGURES: [Figure; 17] = [
    ("Goals", |report| report.home.goals as f32),
    ("Goals against", |report| report.away.goals as f32),
    ("Expected goals", |report| report.home.expected_goals),
    ("Expected goals against", |report| report.away.expected_goals),
    ("Shots", |report| report.home.shots as f32),
    ("Shots against", |report| report.away.shots as f32),
    ("Shot distance, m", |report| report.home.style.shot_distance),
    ("Possession, %", |report| report.home.possession * 100.0),
    ("Passes", |report| report.home.passes as f32),
    ("Passes completed, %", |report| report.home.pass_accuracy() * 100.0),
    ("Progress of a pass, m", |report| report.home.style.pass_progress),
    ("Attacking width, m", |report| report.home.style.attacking_width),
    ("Defensive line, m", |report| report.home.style.defensive_line),
    ("Pressing distance, m", |report| report.home.style.pressing_distance),
    ("Tackles", |report| report.home.tackles as f32),
    ("Fouls", |report| report.home.fouls as f32),
    ("Distance run, km", |report| report.home.distance / 1000.0),
];

pub(super) type Figures = [f64; FIGURES.len()];

pub(super) fn figures(report: &Report) -> Figures {
    FIGURES.map(|(_, of)| of(report).into())
}

/// A statistic's mean for each of two versions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Movement {
    pub statistic: &'static str,
    pub from: f64,
    pub to: f64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Sums {
    seeds: f64,
    from: Figures,
    to: Figures,
    squared_gaps: Figures,
}

impl Sums {
    pub fn add(&mut self, from: &Figures, to: &Figures) {
        self.seeds += 1.0;
        for (index, (from, to)) in from.iter().zip(to).enumerate() {
            self.from[index] += from;
            self.to[index] += to;
            self.squared_gaps[index] += (to - from) * (to - from);
        }
    }

    /// Those that moved by more than luck would move any one of them.
    pub fn movements(&self) -> Vec<Movement> {
        let bar = standard_errors(FALSE_ALARMS / FIGURES.len() as f64);
        let moved = |(index, &(statistic, _)): (usize, &Figure)| {
            let (from, to) = (self.from[index], self.to[index]);
            let is_clear = (to - from).abs() > bar * self.squared_gaps[index].sqrt();
            let movement = Movement { statistic, from: from / self.seeds, to: to / self.seeds };
            (is_clear && self.seeds >= FEWEST_SEEDS).then_some(movement)
        };
        FIGURES.iter().enumerate().filter_map(moved).collect()
    }
}
