//! Statistics from the event stream, and from a few frames a second for what events cannot show.

mod analysis;
mod expected_goals;
mod heat;
mod moves;
mod rating;
mod statistics;
mod style;
mod verdict;

use serde::{Deserialize, Serialize};

use crate::model::{Forfeit, PerSide, Side};
pub use analysis::{Analysis, Link, Origin, Outcome, Shot, Trail};
pub use expected_goals::{FEATURES, WEIGHTS, expected_goals, features};
pub use heat::Heat;
pub use moves::Moves;
pub use statistics::{Statistics, TICKS_BETWEEN_FRAMES};
pub use style::Style;
pub use verdict::{count, verdict};

/// Replays hold it, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub seed: u64,
    pub rules: String,
    /// All that were simulated, stoppages included.
    pub ticks: u32,
    pub hash: String,
    /// Before full time, the side that is ahead.
    pub winner: Option<Side>,
    /// Whether a coach stopped it before its time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ended_early: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    /// Whether it is played in two short legs.
    #[serde(default, rename = "short", skip_serializing_if = "std::ops::Not::not")]
    pub is_short: bool,
    pub free_balls: u32,
    /// Kicks scored by the home side and by the away side, if it came to that.
    pub shoot_out: Option<PerSide<u16>>,
    pub goals: Vec<GoalReport>,
    pub home: SideReport,
    pub away: SideReport,
}

impl Report {
    pub fn side(&self, side: Side) -> &SideReport {
        match side {
            Side::Home => &self.home,
            Side::Away => &self.away,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GoalReport {
    /// The side that it counted for.
    pub side: Side,
    /// Ticks of live play before it.
    pub clock: u32,
    pub scorer: String,
    pub assist: Option<String>,
    pub own_goal: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SideReport {
    pub name: String,
    /// Its players' goals and the other side's own goals.
    pub goals: u32,
    pub assists: u32,
    /// Put into its own net.
    pub own_goals: u32,
    pub shots: u32,
    pub shots_on_target: u32,
    pub expected_goals: f32,
    pub passes: u32,
    pub passes_completed: u32,
    /// Its share of live play.
    pub possession: f32,
    pub tackles: u32,
    pub interceptions: u32,
    pub saves: u32,
    /// Metres run in live play.
    pub distance: f32,
    /// Offences committed.
    pub fouls: u32,
    /// Awarded to it.
    pub penalties: u32,
    pub moves: Moves,
    pub style: Style,
    /// The whole squad, in the team file's order.
    pub players: Vec<PlayerReport>,
}

impl SideReport {
    /// Expected goals have less luck in them, but only goals know who can finish and who can save.
    pub fn worth(&self) -> f32 {
        f32::midpoint(self.goals as f32, self.expected_goals)
    }

    /// The share of its passes that arrived.
    pub fn pass_accuracy(&self) -> f32 {
        self.passes_completed as f32 / self.passes.max(1) as f32
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerReport {
    pub number: u8,
    pub name: String,
    pub minutes: f32,
    pub goals: u32,
    pub assists: u32,
    pub own_goals: u32,
    pub shots: u32,
    pub shots_on_target: u32,
    pub expected_goals: f32,
    pub passes: u32,
    pub passes_completed: u32,
    pub tackles: u32,
    pub interceptions: u32,
    pub blocks: u32,
    pub times_tackled: u32,
    pub saves: u32,
    /// While he was in goal.
    pub conceded: u32,
    pub fouls: u32,
    pub distance: f32,
    /// Out of 10. Everyone starts at 6.
    pub rating: f32,
}
