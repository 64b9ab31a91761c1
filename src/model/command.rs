//! What a player can do in one tick.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Wheels;

/// Arguments are clamped to the ruleset's limits. A command that cannot apply changes nothing.
///
/// Directions are absolute. [`heading_from_degrees`](super::heading_from_degrees) makes one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Clears both set-points, so the body stops.
    Stay,
    /// Sets the heading to reach.
    Turn(Vec2),
    /// Sets the speed to hold along the heading. Negative goes backwards.
    Dash(f32),
    Kick(Kick),
    /// Keeper only. With a direction it is a dive.
    Catch(Option<Vec2>),
    /// Drives the wheels directly, until the next `Stay`, `Turn` or `Dash`.
    Wheels(Wheels),
}

/// A velocity to add to the ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kick {
    /// Speed along the ground.
    pub power: f32,
    pub direction: Vec2,
    /// Upward speed.
    pub lift: f32,
    pub intent: Intent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    /// To the team-mate at a post.
    Pass {
        to: usize,
        style: PassStyle,
    },
    Shot,
    /// A trap or a dribbling touch.
    Touch,
    /// A touch that cuts back across a defender who was shown the other way.
    Feint,
    Tackle,
    Clearance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PassStyle {
    ToFeet,
    /// Into space, for a runner.
    Through,
    OffTheWall,
    Lob,
}

/// A shout to team-mates: the only thing that players share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    /// "Yours!", to the player at a post, with the spot where the pass should meet him.
    Yours { to: usize, at: Vec2 },
    /// "Mine!", from the player at a post, of a loose ball.
    Mine { from: usize },
}

/// One player's answer to one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Action {
    pub command: Option<Command>,
    pub call: Option<Call>,
}
