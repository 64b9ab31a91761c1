//! The two-wheel drive, and the servo that turns set-points into wheel values.
//!
//! A side's five bodies are driven at once.

use super::Pack;
use crate::model::{Command, DriveRules, Lanes, Points, TICK, Vec2, Wheels, mask_of};

/// Radians a second of spin asked for each radian that the heading is off.
const TURN_GAIN: f32 = 11.0;

/// What drives each body's wheels: the set-points of `Turn` and `Dash`, or a `Wheels` command.
#[derive(Clone, Copy, Debug, Default)]
pub struct Steering {
    /// Of any length, and zero if none is set.
    heading: Points,
    speed: Lanes,
    /// A bit for each post that has a `Wheels` command in force.
    by_hand: u32,
    left: Lanes,
    right: Lanes,
}

impl Steering {
    /// Commands that are not about moving, or that are not numbers, change nothing.
    #[inline]
    pub fn obey(&mut self, index: usize, command: &Command) {
        match *command {
            Command::Stay => self.set_points(index, Vec2::ZERO, 0.0),
            Command::Turn(direction) if is_a_direction(direction) => {
                self.heading.set(index, direction);
                self.by_hand &= !(1 << index);
            }
            Command::Dash(speed) if !speed.is_nan() => {
                self.speed.as_mut_array()[index] = speed;
                self.by_hand &= !(1 << index);
            }
            Command::Wheels(Wheels { left, right }) if !left.is_nan() && !right.is_nan() => {
                self.set_points(index, Vec2::ZERO, 0.0);
                self.by_hand |= 1 << index;
                self.left.as_mut_array()[index] = left.clamp(-Wheels::LIMIT, Wheels::LIMIT);
                self.right.as_mut_array()[index] = right.clamp(-Wheels::LIMIT, Wheels::LIMIT);
            }
            _ => {}
        }
    }

    fn set_points(&mut self, index: usize, heading: Vec2, speed: f32) {
        self.heading.set(index, heading);
        self.speed.as_mut_array()[index] = speed;
        self.by_hand &= !(1 << index);
    }

    pub fn let_go(&mut self, index: usize) {
        self.obey(index, &Command::Wheels(Wheels::default()));
    }

    pub fn wheels(&self, index: usize) -> Wheels {
        Wheels { left: self.left.as_array()[index], right: self.right.as_array()[index] }
    }

    pub fn commands_in_force(&self, index: usize) -> Vec<Command> {
        match (self.heading.get(index).try_normalize(), self.speed.as_array()[index]) {
            _ if self.by_hand & 1 << index != 0 => vec![Command::Wheels(self.wheels(index))],
            (None, 0.0) => vec![Command::Stay],
            (heading, speed) => {
                heading.map(Command::Turn).into_iter().chain([Command::Dash(speed)]).collect()
            }
        }
    }
}

fn is_a_direction(vector: Vec2) -> bool {
    let square = vector.length_squared();
    (square > 0.0) & (square < f32::INFINITY)
}

/// A ruleset's drive, with its gains worked out.
#[derive(Clone, Copy, Debug)]
pub struct Drive {
    rules: DriveRules,
    /// The share of top speed added in a tick by one unit on both wheels.
    push: f32,
    /// The spin added in a tick by one unit up on the right wheel and one down on the left.
    twist: f32,
    per_twist: f32,
}

impl Drive {
    pub fn new(rules: &DriveRules) -> Drive {
        let twist = rules.top_spin.to_radians() * (1.0 - rules.spin_keep) / Wheels::LIMIT;
        let push = (1.0 - rules.forward_keep) / Wheels::LIMIT;
        Drive { rules: *rules, push, twist, per_twist: 1.0 / twist }
    }

    /// Sets the wheel values that bring each body nearest to its set-points. Turning has priority.
    /// The wheels of those in the `stopped` mask stand still.
    #[inline]
    pub fn servo(&self, pack: &Pack, steering: &mut Steering, top_speed: Lanes, stopped: Lanes) {
        let (limit, length) = (Lanes::splat(Wheels::LIMIT), steering.heading.length());
        let has_heading = length.simd_gt(Lanes::ZERO);
        let spin = turn_between(pack.heading, steering.heading, length) * TURN_GAIN;
        let turn = within((spin - pack.spin * self.rules.spin_keep) * self.per_twist, limit);
        let turn = has_heading & turn;

        let coasting = pack.velocity.seen_from(pack.heading).x * self.rules.forward_keep;
        let speed = steering.speed.fast_max(-top_speed * self.rules.backward_share);
        let push = within((speed - coasting) * (1.0 / (top_speed * self.push)), limit - turn.abs());

        let is_driven = has_heading | steering.speed.simd_ne(Lanes::ZERO);
        let by_hand = mask_of(steering.by_hand);
        steering.left = !stopped & by_hand.select(steering.left, is_driven & (push - turn));
        steering.right = !stopped & by_hand.select(steering.right, is_driven & (push + turn));
    }

    /// Moves the bodies by one tick.
    #[inline]
    pub fn advance(&self, pack: &mut Pack, steering: &Steering, top_speed: Lanes) {
        let (Steering { left, right, .. }, rules) = (*steering, &self.rules);
        let braking = left.simd_eq(Lanes::ZERO) & right.simd_eq(Lanes::ZERO);
        let keep = braking.select(Lanes::splat(rules.brake_keep), Lanes::splat(rules.forward_keep));
        let Points { x: forward, y: side } = pack.velocity.seen_from(pack.heading);
        let forward = settle(keep * forward + top_speed * self.push * (left + right) * 0.5);
        let side = settle(side * rules.side_keep);
        pack.spin = settle(pack.spin * rules.spin_keep + (right - left) * self.twist * 0.5);
        pack.velocity = Points { x: forward, y: side }.turned(pack.heading);
        pack.at = pack.at + pack.velocity * TICK;
        pack.heading = rotated(pack.heading, pack.spin * TICK);
    }
}

#[inline]
fn within(values: Lanes, limit: Lanes) -> Lanes {
    values.fast_min(limit).fast_max(-limit)
}

/// Ends a decay before it reaches the subnormal numbers, which are very slow to compute with.
#[inline]
fn settle(motion: Lanes) -> Lanes {
    motion & motion.abs().simd_ge(Lanes::splat(1e-6))
}

/// The angle from one heading to another: exact while small, and the right way round up to 180°.
#[inline]
fn turn_between(from: Points, to: Points, length: Lanes) -> Lanes {
    let Points { x: cosine, y: sine } = to.seen_from(from);
    cosine.simd_ge(Lanes::ZERO).select(sine / length, Lanes::ONE.copysign(sine))
}

/// Short series serve for sine and cosine, as a body turns about a radian a tick at the most.
#[inline]
pub(super) fn rotated(heading: Points, angle: Lanes) -> Points {
    let square = angle * angle;
    let fourth = square * square;
    let cos = (1.0 - square * (1.0 / 2.0)) + fourth * (1.0 / 24.0 - square * (1.0 / 720.0));
    let sin = angle * ((1.0 - square * (1.0 / 6.0)) + fourth * (1.0 / 120.0));
    let turned = heading.turned(Points { x: cos, y: sin });
    // One Newton step towards unit length keeps rounding from building up.
    turned * (1.5 - 0.5 * turned.length_squared())
}
