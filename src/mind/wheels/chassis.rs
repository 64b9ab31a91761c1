//! What a robot knows of its own drive, and eight imagined robots that move by it at once.

use super::table::HORIZON;
use crate::model::{Lanes, Pitch, Points, Rules, TICK, Vec2, Wheels};

/// Half a robot's side.
pub const HALF_SIDE: f32 = 0.5;
/// The spin asked for by each radian that the heading is off.
const TURN_GAIN: f32 = 0.42;

#[derive(Clone, Copy, Debug)]
pub struct Chassis {
    pub top_speed: f32,
    pub forward_keep: f32,
    side_keep: f32,
    spin_keep: f32,
    brake_keep: f32,
    /// The speed, and the spin, that full wheels add in a tick.
    pub thrust: f32,
    twist: f32,
    /// For how many ticks, in effect, a robot's speed carries it with no thrust.
    pub inertia: f32,
    /// The share of that speed that is left after each number of ticks.
    pub fades: [f32; HORIZON],
    pub ball_radius: f32,
    /// The speed that a sliding ball loses in a tick.
    pub sliding_loss: f32,
    /// Takes a speed from metres a second to bodies a tick.
    pub per_tick: f32,
}

impl Chassis {
    pub fn new(rules: &Rules) -> Chassis {
        let (drive, bodies_per_metre) = (rules.drive, HALF_SIDE / rules.body.radius);
        let per_tick = bodies_per_metre * TICK;
        let top_speed = drive.top_speed.usual() * per_tick;
        let mut fades = [1.0; HORIZON];
        (1..HORIZON).for_each(|tick| fades[tick] = fades[tick - 1] * drive.forward_keep);
        Chassis {
            fades,
            top_speed,
            forward_keep: drive.forward_keep,
            side_keep: drive.side_keep,
            spin_keep: drive.spin_keep,
            brake_keep: drive.brake_keep,
            thrust: top_speed * (1.0 - drive.forward_keep),
            twist: drive.top_spin.to_radians() * TICK * (1.0 - drive.spin_keep),
            inertia: drive.forward_keep / (1.0 - drive.forward_keep),
            ball_radius: rules.ball.radius * bodies_per_metre,
            sliding_loss: rules.ball.sliding_deceleration * TICK * per_tick,
            per_tick,
        }
    }

    /// About how far a robot gets in this many ticks from a standing start.
    pub fn range(&self, ticks: f32) -> f32 {
        self.top_speed * ticks * ticks / (ticks + 1.75 * self.inertia + 0.01)
    }

    pub fn ranges(&self, ticks: Lanes) -> Lanes {
        ticks * ticks * self.top_speed / (ticks + (1.75 * self.inertia + 0.01))
    }

    /// The turn, from -1 to 1, for a robot whose heading is off by an angle with this sine.
    #[inline(always)]
    pub fn turn_for(&self, sine: Lanes, spin: Lanes) -> Lanes {
        within((sine * TURN_GAIN - spin * self.spin_keep) * (1.0 / self.twist), Lanes::ONE)
    }
}

#[inline(always)]
pub fn within(value: Lanes, limit: Lanes) -> Lanes {
    value.fast_max(-limit).fast_min(limit)
}

/// Keeps |x| + |y| within `limit`, and takes away any speed beyond it.
#[inline(always)]
pub fn cut_corner(at: &mut Points, velocity: &mut Points, limit: f32) {
    let past = at.x.abs() + at.y.abs() - limit;
    let is_past = past.simd_gt(Lanes::ZERO);
    if is_past.any() {
        let out = Points { x: Lanes::ONE.flipsign(at.x), y: Lanes::ONE.flipsign(at.y) };
        *at = *at - out * ((past & is_past) * 0.5);
        *velocity =
            *velocity - out * ((velocity.seen_from(out).x.fast_max(Lanes::ZERO) & is_past) * 0.5);
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Robot {
    pub at: Vec2,
    pub velocity: Vec2,
    pub heading: Vec2,
    pub spin: f32,
}

/// What the wheels have in common and how they differ, from -1 to 1. Both at zero brakes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effort<T = f32> {
    pub push: T,
    pub turn: T,
}

impl Effort {
    pub const BRAKE: Effort = Effort { push: 0.0, turn: 0.0 };

    pub fn wheels(self) -> Wheels {
        let [left, right] = [-self.turn, self.turn].map(|turn| (self.push + turn) * Wheels::LIMIT);
        Wheels { left, right }
    }
}

impl Effort<Lanes> {
    pub fn first(self) -> Effort {
        Effort { push: self.push.as_array()[0], turn: self.turn.as_array()[0] }
    }
}

/// A robot in each lane.
#[derive(Clone, Copy, Debug)]
pub struct Ghosts {
    pub at: Points,
    pub velocity: Points,
    pub heading: Points,
    pub spin: Lanes,
}

impl Ghosts {
    pub fn of(robot: &Robot) -> Ghosts {
        Ghosts {
            at: Points::splat(robot.at),
            velocity: Points::splat(robot.velocity),
            heading: Points::splat(robot.heading),
            spin: Lanes::splat(robot.spin),
        }
    }

    /// Sets the velocity and the spin for one tick, as `physics::Drive` does.
    #[inline(always)]
    pub fn drive(&mut self, Effort { push, turn }: Effort<Lanes>, chassis: &Chassis) {
        let braking = (push.abs() + turn.abs()).simd_eq(Lanes::ZERO);
        let keep =
            braking.select(Lanes::splat(chassis.brake_keep), Lanes::splat(chassis.forward_keep));
        let local = self.velocity.seen_from(self.heading);
        let forward = local.x * keep + push * chassis.thrust;
        self.velocity = Points { x: forward, y: local.y * chassis.side_keep }.turned(self.heading);
        self.spin = self.spin * chassis.spin_keep + turn * chassis.twist;
    }

    /// Moves them by a share of a tick.
    #[inline(always)]
    pub fn advance(&mut self, share: f32) {
        let angle = self.spin * share;
        let square = angle * angle;
        let cos = Lanes::ONE - square * (Lanes::splat(0.5) - square * (1.0 / 24.0));
        let sin = angle * (Lanes::ONE - square * (1.0 / 6.0));
        let turned = self.heading.turned(Points { x: cos, y: sin });
        self.heading = turned * (Lanes::splat(1.5) - turned.length_squared() * 0.5);
        self.at = self.at + self.velocity * share;
    }

    /// Stops them at the walls and the goal lines.
    #[inline(always)]
    pub fn keep_within(&mut self, pitch: &Pitch) {
        let half = pitch.half();
        let extent = (self.heading.x.abs() + self.heading.y.abs()) * HALF_SIDE;
        let inside = Points {
            x: within(self.at.x, Lanes::splat(half.x) - extent),
            y: within(self.at.y, Lanes::splat(half.y) - extent),
        };
        self.velocity.x &= inside.x.simd_eq(self.at.x);
        self.velocity.y &= inside.y.simd_eq(self.at.y);
        self.at = inside;
        cut_corner(&mut self.at, &mut self.velocity, pitch.corner_limit(1.2 * HALF_SIDE));
    }

    /// Takes the lanes of `other` that are set in `mask`.
    pub fn adopt(&mut self, mask: Lanes, other: &Ghosts) {
        self.at = other.at.or_else(mask, self.at);
        self.velocity = other.velocity.or_else(mask, self.velocity);
        self.heading = other.heading.or_else(mask, self.heading);
        self.spin = mask.select(other.spin, self.spin);
    }
}
