//! The things that move.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// The unit vector at an angle counter-clockwise from +x.
pub fn heading_from_degrees(degrees: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    vec2(cos, sin)
}

/// The angle of a vector, within ±180°.
pub fn degrees_of(heading: Vec2) -> f32 {
    libm::atan2f(heading.y, heading.x).to_degrees()
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub at: Vec2,
    pub velocity: Vec2,
    /// A unit vector.
    pub heading: Vec2,
    /// Radians a second, counter-clockwise.
    pub spin: f32,
}

impl Body {
    pub fn standing(at: Vec2, heading: Vec2) -> Body {
        Body { at, velocity: Vec2::ZERO, heading, spin: 0.0 }
    }
}

impl Default for Body {
    fn default() -> Body {
        Body::standing(Vec2::ZERO, Vec2::X)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    pub at: Vec2,
    pub velocity: Vec2,
    /// Of its underside, so zero on the ground.
    pub height: f32,
    /// Upward speed.
    pub rise: f32,
    /// It slides while faster than this, and then rolls.
    pub rolls_below: f32,
}

impl Ball {
    pub fn resting(at: Vec2) -> Ball {
        Ball { at, ..Ball::default() }
    }

    pub fn rolling(at: Vec2, velocity: Vec2) -> Ball {
        Ball { at, velocity, rolls_below: velocity.length(), ..Ball::default() }
    }
}

/// The only two values by which a body moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wheels {
    pub left: f32,
    pub right: f32,
}

impl Wheels {
    pub const LIMIT: f32 = 125.0;
}
