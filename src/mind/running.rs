//! Getting somewhere on two wheels, with one command a tick.

use std::hint::select_unpredictable;

use super::crowd::ramps;
use super::ground::{bearing, mix, ramp};
use super::playbook::Playbook;
use super::player::Player;
use crate::model::{Command, Lanes, Vec2, by_post, greater, lesser, mask_of, vec2};

/// He slows so as to cover what is left of a run in about this many seconds.
const ARRIVAL_TIME: f32 = 0.2;
/// The furthest that he goes backwards so as to keep the ball in front of him.
const BACKPEDAL_RANGE: f32 = 3.0;
/// How many seconds ahead he looks for collisions, and by how much he likes to miss them.
const LOOK_AHEAD: f32 = 0.6;
const ELBOW_ROOM: f32 = 1.6;
/// The share of a sprint to which he slows when he cannot help running into someone.
const BRUSHING_PAST: f32 = 0.45;

/// A run to a spot, to stand there facing the ball.
#[derive(Clone, Copy, Debug)]
pub struct Journey {
    pub to: Vec2,
    /// Negative to go backwards.
    speed: f32,
    watch: Vec2,
    /// How near is near enough.
    tolerance: f32,
    /// The rotation that takes him round whoever is in his way, and half a turn more to
    /// go backwards.
    bend: Vec2,
}

impl Journey {
    /// Angles the run just enough to bring the ball into the corner of his eye.
    pub fn glance(&mut self, from: Vec2, ball: Vec2, corner_of_eye: Vec2) {
        let (direction, to_ball) = (bearing(self.to - from).0, bearing(ball - from).0);
        let heading = direction.rotate(self.bend);
        if heading.dot(to_ball) < corner_of_eye.x {
            let heading =
                to_ball.rotate(corner_of_eye * vec2(1.0, to_ball.perp_dot(heading).signum()));
            self.bend = vec2(direction.dot(heading), direction.perp_dot(heading));
        }
    }

    /// `effort` is the share of his top speed that he will use.
    pub fn plan(me: &Player, to: Vec2, effort: f32, watch: Vec2, tolerance: f32) -> Journey {
        let (direction, distance) = bearing(to - me.body.at);
        let away_from_ball = direction.dot(bearing(watch - me.body.at).0);
        // Once going backwards he keeps to it a little longer, so as not to spin to and fro.
        let slack = -0.3 * me.body.heading.dot(direction);
        let backwards = distance < BACKPEDAL_RANGE && away_from_ball < slack - 0.3;
        let speed = effort * me.top_speed;
        let (bend, danger) =
            if distance > 1.5 { swerve(me, direction, speed, distance) } else { (Vec2::X, 0.0) };
        let speed = lesser(speed, mix(1.0, BRUSHING_PAST, danger) * me.top_speed);
        let way = if backwards { -1.0 } else { 1.0 };
        Journey { to, speed: way * speed, watch, tolerance, bend: bend * way }
    }
}

/// A point to face, half turned, so as to have both the ball and something else in view.
pub fn half_turned(me: &Player, ball: Vec2, other: Vec2) -> Vec2 {
    me.body.at + (bearing(ball - me.body.at).0 + bearing(other - me.body.at).0 * 0.7) * 20.0
}

/// A rotation of at most 45° away from those whom he would run into, and how near a thing it is.
fn swerve(me: &Player, direction: Vec2, speed: f32, distance: f32) -> (Vec2, f32) {
    let velocity = me.body.velocity.midpoint(direction * speed);
    let horizon = Lanes::splat(lesser(LOOK_AHEAD, distance / greater(speed, 1.0)));
    let [from_mates, from_rivals] = [&me.mates, &me.rivals].map(|crowd| {
        let (offsets, closing) = (crowd.at - me.body.at, crowd.velocity - velocity);
        let approach = -(offsets.x * closing.x + offsets.y * closing.y);
        let when =
            (approach / (closing.length_squared() + 0.1)).fast_max(Lanes::ZERO).fast_min(horizon);
        let miss = offsets + closing * when;
        let ahead = offsets.dot(direction).simd_gt(Lanes::ZERO) & crowd.remembered();
        let danger =
            ahead * ramps(miss.length(), ELBOW_ROOM, 0.7) * ramps(when, 1.5 * LOOK_AHEAD, 0.2);
        danger.copysign(miss.dot(direction.perp()))
    });
    let [a, b, c, d, e] = by_post((from_mates & !mask_of(1 << me.post)) + from_rivals);
    let to_the_left = (a + b) + (c + d) + e;
    let [a, b, c, d, e] = by_post(from_rivals.abs());
    let danger = greater(greater(greater(a, b), greater(c, d)), e);
    (vec2(1.0, -to_the_left.clamp(-1.0, 1.0)).normalize(), danger)
}

impl Player {
    #[inline(always)]
    pub fn travel(&mut self, book: &Playbook, journey: &Journey) -> Command {
        let offset = journey.to - self.body.at;
        let near_enough = journey.tolerance * select_unpredictable(self.has_arrived, 1.0, 0.4);
        self.has_arrived = offset.length_squared() < near_enough * near_enough;
        let way = select_unpredictable(
            self.has_arrived,
            journey.watch - self.body.at,
            offset.rotate(journey.bend),
        );
        let top_speed = select_unpredictable(self.has_arrived, 0.0, journey.speed);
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
        Command::Dash(facing * (speed(distance) * book.view.body_length))
    }
}
