//! One tick as a spectator sees it. Drawing needs nothing else, so it serves replays too.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Ball, Body, PerPost, PerSide, Period, Phase, PlayerId, Post, Side, Wheels};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub tick: u32,
    /// Ticks of live play since the first kick-off.
    pub clock: u32,
    pub period: Period,
    pub phase: Phase,
    pub score: PerSide<u16>,
    pub ball: Ball,
    /// The side whose keeper has the ball in his hands.
    pub held_by: Option<Side>,
    pub players: PerPost<Figure>,
}

impl Frame {
    pub fn player_at(&self, post: Post) -> PlayerId {
        PlayerId { side: post.side, slot: self.players[post].slot }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub slot: usize,
    pub body: Body,
    pub wheels: Wheels,
    pub energy: f32,
    pub stance: Stance,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    #[default]
    Upright,
    /// Finding his feet after a kick, and unable to kick again yet.
    Recovering,
    /// `hands` is how far, and which way, he has stretched from his body.
    Diving {
        hands: Vec2,
    },
    GettingUp,
}

/// A clock reading as `MM:SS`.
pub fn clock_text(clock: u32) -> String {
    let whole_seconds = clock / super::TICKS_PER_SECOND;
    format!("{:02}:{:02}", whole_seconds / 60, whole_seconds % 60)
}
