//! The two-wheel drive, and the servo that turns set-points into wheel values.

use crate::model::{Body, DriveRules, TICK, Vec2, Wheels, greater, lesser, vec2};

/// Radians a second of spin asked for each radian that the heading is off.
const TURN_GAIN: f32 = 11.0;

/// What `Turn` and `Dash` have asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SetPoints {
    pub heading: Option<Vec2>,
    pub speed: f32,
}

/// A ruleset's drive, with its gains worked out.
#[derive(Clone, Copy, Debug)]
pub struct Drive {
    rules: DriveRules,
    /// The share of top speed added in a tick by one unit on both wheels.
    push: f32,
    /// The spin added in a tick by one unit up on the right wheel and one down on the left.
    twist: f32,
}

impl Drive {
    pub fn new(rules: &DriveRules) -> Drive {
        Drive {
            rules: *rules,
            push: (1.0 - rules.forward_keep) / Wheels::LIMIT,
            twist: rules.top_spin.to_radians() * (1.0 - rules.spin_keep) / Wheels::LIMIT,
        }
    }

    /// The wheel values that bring a body nearest to its set-points. Turning has priority.
    #[inline]
    pub fn wheels_for(&self, body: &Body, wanted: SetPoints, top_speed: f32) -> Wheels {
        let turn = wanted.heading.map_or(0.0, |heading| {
            let spin = TURN_GAIN * turn_between(body.heading, heading);
            within((spin - self.rules.spin_keep * body.spin) / self.twist, Wheels::LIMIT)
        });
        let coasting = self.rules.forward_keep * body.velocity.dot(body.heading);
        let speed = greater(wanted.speed, -top_speed * self.rules.backward_share);
        let push = within((speed - coasting) / (self.push * top_speed), Wheels::LIMIT - turn.abs());
        if wanted == SetPoints::default() {
            Wheels::default()
        } else {
            Wheels { left: push - turn, right: push + turn }
        }
    }

    /// Moves a body by one tick.
    #[inline]
    pub fn advance(&self, body: &mut Body, wheels: Wheels, top_speed: f32) {
        let braking = wheels == Wheels::default();
        let keep = if braking { self.rules.brake_keep } else { self.rules.forward_keep };
        let across = body.heading.perp();
        let push = self.push * top_speed * (wheels.left + wheels.right) * 0.5;
        let forward = settle(keep * body.velocity.dot(body.heading) + push);
        let side = settle(self.rules.side_keep * body.velocity.dot(across));
        let twist = self.twist * (wheels.right - wheels.left) * 0.5;
        body.spin = settle(self.rules.spin_keep * body.spin + twist);
        body.velocity = body.heading * forward + across * side;
        body.at += body.velocity * TICK;
        body.heading = rotated(body.heading, body.spin * TICK);
    }
}

fn within(value: f32, limit: f32) -> f32 {
    greater(lesser(value, limit), -limit)
}

/// Ends a decay before it reaches the subnormal numbers, which are very slow to compute with.
fn settle(motion: f32) -> f32 {
    if motion.abs() < 1e-6 { 0.0 } else { motion }
}

/// The angle from one heading to another: exact while small, and the right way round up to 180°.
fn turn_between(from: Vec2, to: Vec2) -> f32 {
    let sine = from.perp_dot(to);
    if from.dot(to) >= 0.0 { sine } else { 1.0_f32.copysign(sine) }
}

/// Short series serve for sine and cosine, as a body turns about a radian a tick at the most.
#[inline]
pub(super) fn rotated(heading: Vec2, angle: f32) -> Vec2 {
    let square = angle * angle;
    let cos = 1.0 - square * (1.0 / 2.0 - square * (1.0 / 24.0 - square * (1.0 / 720.0)));
    let sin = angle * (1.0 - square * (1.0 / 6.0 - square * (1.0 / 120.0)));
    let turned = heading.rotate(vec2(cos, sin));
    // One Newton step towards unit length keeps rounding from building up.
    turned * (1.5 - 0.5 * turned.length_squared())
}
