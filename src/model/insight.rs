//! A look inside one player's head, for overlays and traces. Nothing in a match reads it.

use glam::Vec2;

use super::{PerPost, Tactic};

#[derive(Clone, Debug, PartialEq)]
pub struct Insight {
    /// Whether the ball was in his latest look, or is at his feet.
    pub sees_ball: bool,
    pub ball: Belief,
    /// Everyone, himself included.
    pub players: PerPost<Belief>,
    /// What he has chosen to do.
    pub tactic: Option<Tactic>,
    /// Where he is going, or sending the ball.
    pub target: Vec2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Belief {
    pub at: Vec2,
    /// From 1 for something just seen down to 0 for something forgotten.
    pub confidence: f32,
}
