//! Playing matches until a figure's 95% interval is clear of its band's edges.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;

use crate::matchday::Matchday;
use crate::model::{PerSide, Rules, Scene, Side, Team};
use crate::report::Report;

/// Matches between one look at the interval and the next.
const ROUND: u64 = 120;

#[derive(Clone, Debug)]
pub struct Survey {
    pub rules: Arc<Rules>,
    pub clubs: Vec<Team>,
    pub first_seed: u64,
    /// After this many matches a row's estimate decides it.
    pub most_matches: u64,
}

/// An edge that is `None` is open.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Band {
    pub least: Option<f64>,
    pub most: Option<f64>,
}

impl Band {
    pub const fn between(least: f64, most: f64) -> Band {
        Band { least: Some(least), most: Some(most) }
    }

    pub const fn over(least: f64) -> Band {
        Band { least: Some(least), most: None }
    }

    pub const fn under(most: f64) -> Band {
        Band { least: None, most: Some(most) }
    }

    pub fn contains(self, value: f64) -> bool {
        self.least.is_none_or(|least| value >= least) && self.most.is_none_or(|most| value <= most)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Row {
    pub name: String,
    pub band: Band,
    /// Whether the figures are percentages.
    pub percent: bool,
    pub value: f64,
    /// The 95% interval.
    pub interval: [f64; 2],
    pub matches: u64,
    pub holds: bool,
}

/// One match's contribution to a figure, which is the ratio of the two sums over all matches.
pub type Ratio = (f64, f64);

impl Row {
    pub fn new(name: String, band: Band, percent: bool, samples: &[Ratio]) -> Row {
        let scale = if percent { 100.0 } else { 1.0 };
        let (above, below) =
            samples.iter().fold((0.0, 0.0), |sum, sample| (sum.0 + sample.0, sum.1 + sample.1));
        let below = f64::max(below, f64::MIN_POSITIVE);
        let ratio = above / below;
        let scatter: f64 = samples
            .iter()
            .map(|(above, below)| (above - ratio * below) * (above - ratio * below))
            .sum();
        let (value, margin) = (scale * ratio, scale * 1.96 * scatter.sqrt() / below);
        let matches = samples.len() as u64;
        Row {
            name,
            band,
            percent,
            value,
            interval: [value - margin, value + margin],
            matches,
            holds: band.contains(value),
        }
    }

    /// The points by which one share is above another.
    pub fn lead(name: String, band: Band, samples: [&[Ratio]; 2]) -> Row {
        let [first, second] = samples.map(|samples| Row::new(name.clone(), band, true, samples));
        let margin = |row: &Row| row.interval[1] - row.value;
        let (value, margin) =
            (first.value - second.value, libm::hypot(margin(&first), margin(&second)));
        let (interval, holds) = ([value - margin, value + margin], band.contains(value));
        Row { value, interval, holds, percent: false, ..first }
    }

    fn is_settled(&self) -> bool {
        let [low, high] = self.interval;
        [self.band.least, self.band.most]
            .into_iter()
            .flatten()
            .all(|edge| edge < low || edge > high)
    }
}

impl Survey {
    pub fn scene(&self, [home, away]: [Team; 2], seed: u64) -> Scene {
        Scene::kick_off(self.rules.clone(), PerSide::new(Arc::new(home), Arc::new(away)), seed)
    }

    pub fn kick_off(&self, teams: [Team; 2], seed: u64) -> Matchday {
        Matchday::unattended(self.scene(teams, seed))
    }

    /// Every ordered pair of different clubs, by their places in `clubs`.
    pub fn pairings(&self) -> Vec<[usize; 2]> {
        let clubs = 0..self.clubs.len();
        clubs
            .clone()
            .flat_map(|home| {
                clubs.clone().filter(move |&away| away != home).map(move |away| [home, away])
            })
            .collect()
    }

    /// Plays the matches with these numbers on all cores, and gives their results in order.
    pub fn play<T: Send>(&self, numbers: Range<u64>, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
        numbers.into_par_iter().map(|number| play(self.first_seed.wrapping_add(number))).collect()
    }

    /// Plays rounds of matches until all the rows that `read` makes of their results are settled.
    pub fn settle<T: Send>(
        &self,
        play: impl Fn(u64) -> T + Sync,
        read: impl Fn(&[T]) -> Vec<Row>,
    ) -> Vec<Row> {
        let mut results = Vec::new();
        loop {
            let played = results.len() as u64;
            results.extend(self.play(played..(played + ROUND).min(self.most_matches), &play));
            let rows = read(&results);
            if results.len() as u64 >= self.most_matches || rows.iter().all(Row::is_settled) {
                return rows;
            }
        }
    }

    /// The home side's share of the decided matches between the teams that `teams` gives
    /// for a seed.
    pub fn win_share(
        &self,
        name: String,
        band: Band,
        teams: impl Fn(u64) -> [Team; 2] + Sync,
    ) -> Row {
        self.share(name, band, |seed| self.scene(teams(seed), seed))
    }

    /// The same for any scenes.
    pub fn share(&self, name: String, band: Band, scene: impl Fn(u64) -> Scene + Sync) -> Row {
        let read = |results: &[Ratio]| vec![Row::new(name.clone(), band, true, results)];
        self.settle(|seed| home_win(scene(seed)), read).remove(0)
    }

    /// The points by which the home side's share is greater in the first of each pair of scenes.
    pub fn lead(&self, name: String, band: Band, scenes: impl Fn(u64) -> [Scene; 2] + Sync) -> Row {
        let read = |pairs: &[[Ratio; 2]]| {
            let (first, second): (Vec<_>, Vec<_>) = pairs.iter().map(|&[a, b]| (a, b)).unzip();
            vec![Row::lead(name.clone(), band, [&first, &second])]
        };
        self.settle(|seed| scenes(seed).map(home_win), read).remove(0)
    }
}

fn home_win(scene: Scene) -> Ratio {
    won_at_home(&Matchday::unattended(scene).play_out())
}

pub fn won_at_home(report: &Report) -> Ratio {
    (f64::from(report.winner == Some(Side::Home)), f64::from(report.winner.is_some()))
}
