//! A plan to strike the ball, and the steering that carries it out.
//!
//! The robot chases a point behind the ball, which slides up to the ball as he nears it: so he
//! arrives on a curve, facing along the line. He waits, or backs off, until he can arrive on time
//! only by going flat out. Whichever end is nearer is his front.

use super::chassis::{Chassis, Effort, Ghosts, within};
use super::table::{HORIZON, TOUCHING, Table};
use crate::model::{Lanes, Points, Vec2};

/// How far behind the ball, and beside it, he aims while he is on its wrong side.
const ROUND_THE_BACK: f32 = 1.0;
const ROUND_THE_SIDE: f32 = 1.45;
/// The throttle that he takes off for each body by which he would be early.
const PATIENCE: f32 = 1.5;
/// In ticks of thrust: the speed from which the brake does more than reversing the wheels.
const WORTH_BRAKING: f32 = 2.5;

/// How many plans are rehearsed at once.
pub const BATCH: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
pub struct Plan {
    /// The tick in which he means to meet the ball. After it he simply follows the ball.
    pub meet: u32,
    /// Which way he means to be going then.
    pub line: Vec2,
    /// From 0 for a straight run to 1 for a wide swing on to the line.
    pub curve: f32,
    /// How far to the left of the ball he aims.
    pub offset: f32,
    /// He spins once the ball is this near: anticlockwise, or the other way if it is negative.
    pub spin_within: f32,
}

/// A plan in each lane, part of the way through.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    meeting: Points,
    line: Points,
    curve: Lanes,
    offset: Lanes,
    spin_within: Lanes,
    pub ticks_left: Lanes,
    /// The share of his present speed that he would still have by then.
    pub fade: Lanes,
}

impl Approach {
    pub fn new(plans: &[Plan; BATCH], table: &Table, chassis: &Chassis) -> Approach {
        let each = |figure: &dyn Fn(&Plan) -> f32| Lanes::from_array(plans.each_ref().map(figure));
        let wait = |plan: &Plan| (plan.meet.saturating_sub(table.tick) as usize).min(HORIZON - 1);
        let meeting = |plan: &Plan| table.path[wait(plan)];
        Approach {
            meeting: Points { x: each(&|it| meeting(it).x), y: each(&|it| meeting(it).y) },
            line: Points { x: each(&|it| it.line.x), y: each(&|it| it.line.y) },
            curve: each(&|it| it.curve),
            offset: each(&|it| it.offset),
            spin_within: each(&|it| it.spin_within),
            ticks_left: each(&|it| wait(it) as f32),
            fade: each(&|it| chassis.fades[wait(it)]),
        }
    }

    /// The effort for one tick, at the end of which the ball will be at `ball`.
    #[inline(always)]
    pub fn steer(&mut self, robot: &Ghosts, ball: Points, chassis: &Chassis) -> Effort<Lanes> {
        let (zero, one) = (Lanes::ZERO, Lanes::ONE);
        let is_early = self.ticks_left.simd_gt(one);
        // In the frame of the line, which runs along x.
        let mut way = (self.meeting.or_else(is_early, ball) - robot.at).seen_from(self.line);
        way.y += self.offset;
        let distance = way.length() + 1e-3;
        let run = (distance - TOUCHING).fast_max(zero);
        let astray = (one - way.x / distance).fast_min(one);
        let swing = self.curve * run;
        way.x -= swing + astray * ROUND_THE_BACK;
        way.y -= (astray * astray * ROUND_THE_SIDE).flipsign(way.y);
        let way = way.turned(self.line).seen_from(robot.heading);
        let way = way * (one / (way.length() + 1e-3));

        let gear = way.x;
        let speed = robot.velocity.seen_from(robot.heading).x.flipsign(gear);
        let shortfall = (Lanes::splat(chassis.top_speed) - speed) * chassis.inertia;
        let flat_out = self.ticks_left * chassis.top_speed - shortfall * (one - self.fade);
        let spare = (flat_out - run - astray * (swing * 0.5 + 1.5)) & is_early;
        let throttle = within(one - spare * PATIENCE, one);
        let turn = chassis.turn_for(way.y.flipsign(gear), robot.spin);
        let push = within(throttle * gear * gear.abs(), one - turn.abs());
        let rolls_on = (speed * throttle).simd_gt(Lanes::splat(-WORTH_BRAKING * chassis.thrust));

        let spins = (ball - robot.at).length_squared().simd_lt(self.spin_within * self.spin_within);
        self.ticks_left -= one;
        self.fade = (self.fade * (1.0 / chassis.forward_keep.max(0.01))).fast_min(one);
        Effort {
            push: push & rolls_on & !spins,
            turn: spins.select(one.flipsign(self.spin_within), turn & rolls_on),
        }
    }
}

impl Plan {
    /// What he does now to follow it.
    pub fn effort(&self, post: usize, table: &Table, chassis: &Chassis) -> Effort {
        let robot = Ghosts::of(&table.robots[post]);
        let mut approach = Approach::new(&[*self; BATCH], table, chassis);
        approach.steer(&robot, Points::splat(table.path[1]), chassis).first()
    }
}
