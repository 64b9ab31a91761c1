//! What a coach can ask for, and why he may be refused.

use serde::{Deserialize, Serialize};

use super::{Formation, KEEPER, Marking, ON_PITCH, Role, Slider};

/// Players are named by their slots in the team's `players`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Substitute {
        off: usize,
        on: usize,
    },
    Formation(Formation),
    /// Making an outfield player keeper swaps him with the one in goal.
    Role {
        slot: usize,
        role: Role,
    },
    Slider {
        slider: Slider,
        level: u8,
    },
    Marking(Marking),
    TimeOut,
}

impl Order {
    /// Changes a line-up as carrying this out does.
    pub fn rearrange(self, line_up: &mut [usize; ON_PITCH]) {
        let post_of = |slot| line_up.iter().position(|&playing| playing == slot);
        match self {
            Order::Substitute { off, on } => line_up[post_of(off).expect("he was playing")] = on,
            Order::Role { slot, role: Role::Keeper } => {
                let post = post_of(slot).unwrap_or(KEEPER);
                line_up.swap(KEEPER, post);
            }
            _ => {}
        }
    }
}

/// A refused order changes nothing and uses up nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the match is over")]
    MatchOver,
    #[error("nothing can change during a shoot-out")]
    ShootOut,
    #[error("an outside program takes no orders")]
    Programmed,
    #[error("the squad has no such player")]
    NoSuchPlayer,
    #[error("{0} is not on the pitch")]
    NotOnPitch(String),
    #[error("{0} is already on the pitch")]
    AlreadyOnPitch(String),
    #[error("{0} has come off and may not return")]
    MayNotReturn(String),
    #[error("all {0} substitutions have been used; changes in an interval are free")]
    NoSubstitutionsLeft(u8),
    #[error("all {0} time-outs have been used")]
    NoTimeOutsLeft(u8),
    #[error("the teams are already resting")]
    AlreadyResting,
    #[error("{0} is in goal: make another player keeper first")]
    GoalLeftEmpty(String),
    #[error("a slider runs from 1 to 100, not {0}")]
    LevelOutOfRange(u8),
    #[error("a formation's spots must lie between -1 and 1")]
    SpotOffThePitch,
}
