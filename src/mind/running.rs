//! Getting somewhere on two wheels, with one command a tick.

use super::crowd::Crowd;
use super::ground::{bearing, ramp};
use super::playbook::Playbook;
use super::player::Player;
use crate::model::{Command, Lanes, Vec2, by_post, lesser, vec2};

/// He slows so as to cover what is left of a run in about this many seconds.
const ARRIVAL_TIME: f32 = 0.33;
/// The furthest that he goes backwards so as to keep the ball in front of him.
const BACKPEDAL_RANGE: f32 = 4.5;
/// How far ahead, and how far to each side, he looks for bodies in his way.
const LOOK_AHEAD: f32 = 4.5;
const ELBOW_ROOM: f32 = 1.4;

/// A run to a spot, to stand there facing the ball.
#[derive(Clone, Copy, Debug)]
pub struct Journey {
    pub to: Vec2,
    /// Negative to go backwards.
    speed: f32,
    watch: Vec2,
    /// How near is near enough.
    tolerance: f32,
    /// The rotation that takes him round whoever is in his way, and half a turn more to go backwards.
    bend: Vec2,
}

impl Journey {
    /// `effort` is the share of his top speed that he will use.
    pub fn plan(me: &Player, to: Vec2, effort: f32, watch: Vec2, tolerance: f32) -> Journey {
        let (direction, distance) = bearing(to - me.body.at);
        let away_from_ball = direction.dot(bearing(watch - me.body.at).0);
        // Once going backwards he keeps to it a little longer, so as not to spin to and fro.
        let slack = -0.3 * me.body.heading.dot(direction);
        let backwards = distance < BACKPEDAL_RANGE && away_from_ball < slack - 0.3;
        let bend = if distance > 1.5 { swerve(me, direction, distance) } else { Vec2::X };
        let way = if backwards { -1.0 } else { 1.0 };
        Journey { to, speed: way * effort * me.top_speed, watch, tolerance, bend: bend * way }
    }
}

/// A rotation of at most 45°, away from the bodies on his path.
fn swerve(me: &Player, direction: Vec2, distance: f32) -> Vec2 {
    let push = |crowd: &Crowd| {
        let offsets = crowd.at + crowd.velocity * 0.25 - me.body.at;
        let (ahead, aside) = (offsets.dot(direction), offsets.dot(direction.perp()));
        let on_path = ahead.simd_gt(Lanes::splat(0.2))
            & ahead.simd_lt(Lanes::splat(lesser(distance, LOOK_AHEAD)));
        let needed = (Lanes::splat(ELBOW_ROOM) - aside.abs()).fast_max(Lanes::ZERO).copysign(aside);
        on_path & (needed / (ahead.abs() + 0.2) * crowd.remembered())
    };
    let mut from_mates = by_post(push(&me.mates));
    from_mates[me.post] = 0.0;
    let total: f32 = from_mates.into_iter().chain(by_post(push(&me.rivals))).sum();
    vec2(1.0, -total.clamp(-1.0, 1.0)).normalize()
}

impl Player {
    #[inline(always)]
    pub fn travel(&mut self, book: &Playbook, journey: &Journey) -> Command {
        let offset = journey.to - self.body.at;
        let near_enough = journey.tolerance * if self.has_arrived { 1.0 } else { 0.4 };
        self.has_arrived = offset.length_squared() < near_enough * near_enough;
        let (way, top_speed) = if self.has_arrived {
            (journey.watch - self.body.at, 0.0)
        } else {
            (offset.rotate(journey.bend), journey.speed)
        };
        self.steer(book, way, |distance| {
            lesser(top_speed.abs(), distance * (1.0 / ARRIVAL_TIME)).copysign(top_speed)
        })
    }

    /// Heads along `way`, at a speed that depends on its length.
    ///
    /// With one command a tick, he sets his heading on even ticks and his speed on odd ones.
    #[inline(always)]
    pub fn steer(&self, book: &Playbook, way: Vec2, speed: impl FnOnce(f32) -> f32) -> Command {
        if self.tick.is_multiple_of(2) {
            return Command::Turn(way * book.view.sign);
        }
        let distance = way.length();
        // Until he has come round, speed would only take him the wrong way.
        let facing = ramp(way.dot(self.body.heading) / (distance + 1e-4), -0.2, 0.7);
        Command::Dash(speed(distance) * facing * book.view.body_length)
    }
}
