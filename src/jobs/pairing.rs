//! One match of a job, before and while it is played.

use std::sync::Arc;

use crate::matchday::Matchday;
use crate::model::{Experience, PerSide, Period, Phase, Rules, Scene, Side, Team, ticks};
use crate::report::Report;

/// A leg of the short format lasts this many seconds, or until one side leads it by this many goals.
const LEG: f32 = 120.0;
const DECISIVE_LEAD: u16 = 3;

/// A team with what its players know. No match of a job adds to that.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub team: Arc<Team>,
    pub experience: Arc<Experience>,
}

impl Entrant {
    pub fn fresh(team: Team) -> Entrant {
        Entrant { team: Arc::new(team), experience: Arc::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    /// It may be drawn.
    Full,
    /// A draw goes to golden goal, then penalties.
    Knockout,
    /// A short leg at each end, then penalties if the two add up level.
    Short,
}

#[derive(Clone, Debug)]
pub struct Pairing {
    pub rules: Arc<Rules>,
    pub format: Format,
    pub sides: PerSide<Entrant>,
    pub seed: u64,
}

impl Pairing {
    pub fn kick_off(mut self) -> Contest {
        if self.format == Format::Short {
            let laws = &mut Arc::make_mut(&mut self.rules).laws;
            (laws.half, laws.golden_goal) = (laws.half.min(LEG), 0.0);
        }
        let teams = PerSide::from_fn(|side| self.sides[side].team.clone());
        let mut scene = Scene::kick_off(self.rules, teams, self.seed);
        scene.experience = self.sides.map(|side| Arc::unwrap_or_clone(side.experience));
        scene.state.knockout = self.format != Format::Full;
        let length = ticks(scene.rules.laws.half);
        let leg = (self.format == Format::Short).then(|| Leg { length, ..Leg::default() });
        Contest { matchday: Matchday::unattended(scene), leg }
    }
}

/// A match that keeps to its [`Format`].
pub struct Contest {
    matchday: Matchday,
    leg: Option<Leg>,
}

#[derive(Default)]
struct Leg {
    length: u32,
    /// The clock and the score as it began.
    clock: u32,
    score: PerSide<u16>,
}

impl Contest {
    pub fn step(&mut self) {
        if let Some(leg) = &mut self.leg {
            let state = self.matchday.game().state();
            let [home, away] = Side::BOTH.map(|side| state.score[side] - leg.score[side]);
            if state.phase == Phase::Interval {
                (leg.clock, leg.score) = (state.clock, state.score);
            } else if state.period <= Period::SecondHalf
                && (home.abs_diff(away) >= DECISIVE_LEAD || state.clock >= leg.clock + leg.length)
            {
                return self.matchday.end_period_early();
            }
        }
        self.matchday.step();
    }

    pub fn is_over(&self) -> bool {
        self.matchday.game().is_over()
    }

    pub fn matchday(&self) -> &Matchday {
        &self.matchday
    }

    pub fn play_out(mut self) -> Report {
        while !self.is_over() {
            self.step();
        }
        self.matchday.report()
    }
}
