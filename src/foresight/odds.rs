//! From the goals of many futures to the chance of each result.
//!
//! Counting who won each future would take hundreds of them, and lag behind every goal. Their
//! scoring rates settle far sooner, and give the odds for any score and clock at once.

use std::ops::AddAssign;

use crate::matchday::Matchday;
use crate::model::{PerSide, Period, Phase, Rules, Side, seconds, ticks};

/// Until futures add up to this many matches, he leans more on the sides' being equal than on them.
const MATCHES_OF_DOUBT: f32 = 6.0;

/// Goals over some seconds of play.
#[derive(Clone, Copy, Debug, Default)]
pub struct Haul {
    pub goals: PerSide<f32>,
    pub seconds: f32,
}

/// Goals a second of play.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rates(pub PerSide<f32>);

/// The three add up to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    pub win: PerSide<f32>,
    pub draw: f32,
}

impl Haul {
    pub fn faded(self, kept: f32) -> Haul {
        Haul { goals: self.goals.map(|goals| goals * kept), seconds: self.seconds * kept }
    }

    pub fn rates(&self, rules: &Rules) -> Option<Rates> {
        (self.seconds > 0.0).then(|| {
            // The one goal more keeps a few blank futures from making the score look final.
            let if_equal = (self.goals.iter().sum::<f32>() + 1.0) / (2.0 * self.seconds);
            let doubt = MATCHES_OF_DOUBT * 2.0 * rules.laws.half;
            Rates(self.goals.map(|goals| (goals + if_equal * doubt) / (self.seconds + doubt)))
        })
    }
}

impl AddAssign for Haul {
    fn add_assign(&mut self, other: Haul) {
        self.goals = PerSide::from_fn(|side| self.goals[side] + other.goals[side]);
        self.seconds += other.seconds;
    }
}

/// Of normal time.
pub fn seconds_left(matchday: &Matchday) -> f32 {
    let state = matchday.game().state();
    let is_up = state.phase == Phase::FullTime || state.period > Period::SecondHalf;
    if is_up { 0.0 } else { seconds(matchday.normal_time().saturating_sub(state.clock)) }
}

impl Rates {
    pub fn odds_now(self, matchday: &Matchday) -> Odds {
        let state = matchday.game().state();
        match (state.phase, state.leader()) {
            (Phase::FullTime, None) => Odds { draw: 1.0, ..Odds::default() },
            (Phase::FullTime, winner) => {
                Odds { win: PerSide::from_fn(|side| f32::from(winner == Some(side))), draw: 0.0 }
            }
            _ => self.odds(state.score, state.clock, matchday),
        }
    }

    /// Had that match stood at this score and clock. A shoot-out counts as a toss of a coin.
    pub fn odds(self, score: PerSide<u16>, clock: u32, matchday: &Matchday) -> Odds {
        let until = |end: u32| seconds(end.saturating_sub(clock));
        let (game, left) = (matchday.game(), until(matchday.normal_time()));
        let [home, away] = Side::BOTH.map(|side| goals_to_come(self.0[side] * left));
        let mut odds = Odds::default();
        for (home, home_chance) in home {
            for &(away, away_chance) in &away {
                let last = PerSide::new(home, away);
                let last = PerSide::from_fn(|side| last[side] + usize::from(score[side]));
                *last.leader().map_or(&mut odds.draw, |side| &mut odds.win[side]) +=
                    home_chance * away_chance;
            }
        }
        if game.state().knockout {
            let (level, rate) = (std::mem::take(&mut odds.draw), self.0.iter().sum::<f32>());
            let extra_time =
                until(matchday.normal_time() + ticks(game.rules().laws.golden_goal)) - left;
            let to_penalties = libm::expf(-rate * extra_time);
            for side in Side::BOTH {
                let first_goal = self.0[side] / rate.max(f32::MIN_POSITIVE);
                odds.win[side] += level * (first_goal * (1.0 - to_penalties) + 0.5 * to_penalties);
            }
        }
        odds
    }
}

/// Poisson's chance of each number of goals that is within five standard deviations of the mean.
fn goals_to_come(mean: f32) -> Vec<(usize, f32)> {
    let (mean, spread) = (f64::from(mean).max(1e-12), 5.0 * f64::from(mean).sqrt() + 3.0);
    let chance = |goals: f64| libm::exp(goals * libm::log(mean) - mean - libm::lgamma(goals + 1.0));
    let likely = (mean - spread) as usize..=(mean + spread) as usize;
    likely.map(|goals| (goals, chance(goals as f64) as f32)).collect()
}
