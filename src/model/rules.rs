//! A ruleset: every figure that the engine plays by. `assets/rules/arena.yaml` explains each.

use serde::{Deserialize, Serialize};

use super::{Attribute, Attributes, Intent, Period, Pitch, USUAL_LEVEL, ticks};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// For reports only. Nothing in a match depends on it.
    pub name: String,
    pub pitch: Pitch,
    pub body: BodyRules,
    pub drive: DriveRules,
    pub ball: BallRules,
    pub kick: KickRules,
    pub catch: CatchRules,
    pub sight: SightRules,
    pub energy: EnergyRules,
    pub laws: Laws,
}

/// A value at attribute levels 1, 50 and 100, with straight lines in between.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ByLevel(pub [f32; 3]);

impl ByLevel {
    pub fn at(self, level: u8) -> f32 {
        let [worst, usual, best] = self.0;
        let above_usual = f32::from(level) - f32::from(USUAL_LEVEL);
        if above_usual < 0.0 {
            usual + (usual - worst) * above_usual / 49.0
        } else {
            usual + (best - usual) * above_usual / 50.0
        }
    }

    pub fn usual(self) -> f32 {
        self.0[1]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BodyRules {
    pub shape: Shape,
    /// Half the side of a square.
    pub radius: f32,
    pub height: f32,
}

impl BodyRules {
    /// How far its furthest point is from its centre.
    pub fn bound(&self) -> f32 {
        match self.shape {
            Shape::Round => self.radius,
            Shape::Square => self.radius * std::f32::consts::SQRT_2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Round,
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DriveRules {
    pub top_speed: ByLevel,
    pub backward_share: f32,
    pub top_spin: f32,
    pub forward_keep: f32,
    pub side_keep: f32,
    pub spin_keep: f32,
    pub brake_keep: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BallRules {
    /// Whether `Kick` and `Catch` always fail.
    #[serde(default)]
    pub pushed_only: bool,
    pub radius: f32,
    pub top_speed: f32,
    pub sliding_deceleration: f32,
    pub rolls_at: f32,
    pub rolling_loss: f32,
    pub gravity: f32,
    pub ground_rebound: f32,
    pub wall_rebound: f32,
    pub wall_grip: f32,
    pub post_rebound: f32,
    pub body_rebound: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KickRules {
    pub reach: f32,
    pub height: f32,
    pub top_power: ByLevel,
    pub top_lift: f32,
    pub recovery: f32,
    pub miss_recovery: f32,
    pub stride_loss: f32,
    pub pass_error: ByLevel,
    pub shot_error: ByLevel,
    pub touch_error: ByLevel,
    pub trap_error: f32,
    pub awkward_error: f32,
    pub dead_ball_error: f32,
    pub tackle_chance: ByLevel,
    pub close_control: ByLevel,
}

impl KickRules {
    /// The typical error in the velocity that a fresh player gives the ball.
    ///
    /// `arriving` is the ball's speed as he meets it, and `facing` the cosine of the angle from his
    /// heading to where he sends it.
    pub fn error(
        &self,
        skills: &Attributes,
        intent: Intent,
        power: f32,
        arriving: f32,
        facing: f32,
    ) -> f32 {
        let per_speed = match intent {
            Intent::Pass { .. } | Intent::Clearance => {
                self.pass_error.at(skills[Attribute::Passing])
            }
            Intent::Shot => self.shot_error.at(skills[Attribute::Shooting]),
            Intent::Touch | Intent::Feint | Intent::Tackle => {
                self.touch_error.at(skills[Attribute::Dribbling])
            }
        };
        let strain = 0.4 + 0.6 * power / self.top_power.at(skills[Attribute::Power]);
        let awkwardness = 1.0 + self.awkward_error * (1.0 - facing) * 0.5;
        per_speed * (power * strain + arriving * self.trap_error) * awkwardness
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CatchRules {
    pub reach: f32,
    pub height: f32,
    pub safe_speed: ByLevel,
    pub dive_reach: ByLevel,
    pub dive_time: f32,
    pub getting_up: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SightRules {
    /// Whether everyone sees everything in every tick, whatever the other figures say.
    #[serde(default)]
    pub exact: bool,
    pub half_angle: ByLevel,
    pub bodies_hide: bool,
    pub bands: [Band; 4],
    pub error_scale: ByLevel,
    pub reaction: ByLevel,
    pub memory: ByLevel,
    pub call_gap: f32,
}

impl SightRules {
    /// Half the cone, in degrees. Below the usual vision it narrows slowly at first, because every
    /// degree that is lost costs a player dearly.
    pub fn half_angle_at(&self, vision: u8) -> f32 {
        let shortfall = f32::from(USUAL_LEVEL.saturating_sub(vision)) / 49.0;
        let (straight, usual) = (self.half_angle.at(vision), self.half_angle.usual());
        if shortfall > 0.0 { usual + (straight - usual) * shortfall.sqrt() } else { straight }
    }
}

/// From this distance on, a sighting is off by up to `error` on each axis.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub from: f32,
    pub error: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnergyRules {
    pub sprint_drain: ByLevel,
    pub bench_recovery: f32,
    pub interval_recovery: f32,
    pub time_out_recovery: f32,
    pub spent_speed: f32,
    pub spent_error: f32,
}

/// An offence whose figure is `None` is switched off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Laws {
    pub half: f32,
    pub golden_goal: f32,
    pub shoot_out_kicks: u8,
    pub shoot_out_kick_time: f32,
    #[serde(default)]
    pub same_taker: bool,
    pub substitutions: u8,
    pub may_return: bool,
    pub time_outs: u8,
    pub time_out: f32,
    #[serde(default)]
    pub run_up: f32,
    #[serde(default)]
    pub free_kick_on_the_mark: bool,
    pub free_kick_distance: f32,
    pub free_ball_distance: f32,
    pub stalemate_time: Option<f32>,
    pub stalemate_distance: f32,
    pub pushing_speed: Option<f32>,
    pub charging_keeper_speed: Option<f32>,
    pub blocking_keeper_speed: Option<f32>,
    #[serde(default)]
    pub pushing_keeper_in: bool,
    pub holding_time: Option<f32>,
    pub keeper_time: Option<f32>,
    #[serde(default)]
    pub keeper_trap_time: Option<f32>,
    pub defenders_in_goal_area: Option<u8>,
    pub defenders_in_penalty_area: Option<u8>,
    pub attackers_in_goal_area: Option<u8>,
}

impl Laws {
    pub fn clock_at_end_of(&self, period: Period) -> u32 {
        match period {
            Period::FirstHalf => ticks(self.half),
            Period::SecondHalf => 2 * ticks(self.half),
            Period::GoldenGoal | Period::ShootOut => 2 * ticks(self.half) + ticks(self.golden_goal),
        }
    }
}
