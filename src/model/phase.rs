//! Where a match has got to.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    FirstHalf,
    SecondHalf,
    GoldenGoal,
    ShootOut,
}

impl Period {
    /// Counting from 1.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// 1 if the side attacks towards +x in this period, else -1. In a shoot-out both kick that way.
    pub fn attack_sign(self, side: Side) -> f32 {
        let ends_changed = self == Period::SecondHalf;
        let towards_plus = self == Period::ShootOut || (side == Side::Home) != ends_changed;
        if towards_plus { 1.0 } else { -1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Phase {
    /// The ball is live. The clock runs in no other phase.
    Play,
    /// After a goal or a whistle: bodies and ball run out before the restart is set up.
    Stoppage(Restart),
    /// The players walk to their places.
    LiningUp(Restart),
    /// Everyone is placed and the taker may kick.
    Ready(Restart),
    /// Everything stands still for a substitution or a time-out, then goes on as it was.
    Pause,
    /// Between two periods. The next tick starts the next, so wait here for a coach.
    Interval,
    FullTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Restart {
    pub kind: RestartKind,
    /// Who takes it. Nobody has the right to a free ball, which names the side defending that half.
    pub side: Side,
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "title_case")]
pub enum RestartKind {
    KickOff,
    FreeKick,
    Penalty,
    GoalKick,
    FreeBall,
    ShootOutKick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offence {
    /// Pushing an opponent without playing the ball.
    Pushing,
    /// An outfield player keeping the ball where no opponent can reach it.
    Holding,
    SecondDefenderInGoalArea,
    CrowdedPenaltyArea,
    KeeperDelay,
    SecondAttackerInGoalArea,
    ChargingTheKeeper,
    /// Standing in his way in his goal area, with no chance of playing the ball.
    BlockingTheKeeper,
}
