//! All that a player is told of the world.

use glam::Vec2;

use super::{Ball, Body, Call, Lanes, PerPost, PerSide, Points, Post, Side};

/// What one player senses in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Percept {
    pub body: Body,
    /// What his pace and remaining energy allow.
    pub top_speed: f32,
    pub energy: f32,
    /// False while he recovers from a kick or a dive.
    pub on_his_feet: bool,
    /// The ball, exactly, while it is within his reach.
    pub felt: Option<(Ball, BallSigns)>,
    /// A team-mate's call in the tick before.
    pub heard: Option<Call>,
    /// Comes at the rate that his reaction allows.
    pub look: Option<Look>,
}

/// What his eyes found in his cone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    pub ball: Option<BallSighting>,
    pub players: PerSide<Sightings>,
    /// Which way everyone faces. Only exact sight shows it.
    pub headings: Option<PerPost<Vec2>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BallSighting {
    pub at: Vec2,
    pub height: f32,
    /// The most by which `at` is off, on each axis.
    pub error: f32,
    pub signs: BallSigns,
}

/// What anyone who sees the ball can tell of how it was last played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BallSigns {
    pub touched_by: Option<Post>,
    pub touched_at: u32,
    /// The side whose keeper has it in his hands.
    pub held_by: Option<Side>,
}

/// One side's players, by post. All values are zero for one who was not seen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sightings {
    /// 1 if he was seen.
    pub seen: Lanes,
    pub at: Points,
    /// The most by which `at` is off, on each axis.
    pub error: Lanes,
}
