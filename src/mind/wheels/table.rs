//! The table as every robot sees it, and where the ball is going.
//!
//! Only positions and headings are read from the look, which is all that a SimuroSot strategy
//! gets. Every speed is worked out from the look before.

use super::chassis::{Chassis, Robot};
use crate::mind::playbook::Playbook;
use crate::model::{Ball, BallSigns, Look, ON_PITCH, Points, TICK, Vec2, by_post, vec2};
use crate::physics;

/// The ticks for which the ball's path is known.
pub const HORIZON: usize = 72;
/// A ball within this distance of where it was expected has not been touched.
const AS_EXPECTED: f32 = 0.003;
/// A ball that stays within this distance is going nowhere.
const STILL: f32 = 1.27;
/// The ticks for which another robot is expected to keep going as it is.
const PERSISTENCE: f32 = 9.0;
/// Nobody's centre is nearer than this to a ball that he has not touched.
pub const TOUCHING: f32 = 0.85;

/// One side, by post.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fleet {
    pub at: Points,
    pub velocity: Points,
}

impl Fleet {
    pub fn after(&self, ticks: f32) -> Points {
        self.at + self.velocity * drift(ticks)
    }
}

/// For how many of the next `ticks`, in effect, a robot's velocity carries it.
pub fn drift(ticks: f32) -> f32 {
    ticks * PERSISTENCE / (ticks * ticks + PERSISTENCE * PERSISTENCE).sqrt()
}

#[derive(Clone, Debug)]
pub struct Table {
    pub tick: u32,
    pub robots: [Robot; ON_PITCH],
    pub mates: Fleet,
    pub rivals: Fleet,
    pub signs: BallSigns,
    /// Where the ball is now, and after each tick if nobody touches it. It stops in a goal.
    pub path: [Vec2; HORIZON],
    /// The end, 1 or -1, at which it would go in, and in how many ticks.
    pub goal_bound: Option<(f32, usize)>,
    /// The ticks until the first rival could touch it.
    pub rival_time: f32,
    /// Whether it has just left its path.
    pub is_deflected: bool,
    /// The ticks for which it has stayed in one place, and that place.
    pub still_for: u32,
    /// Drawn at each restart, about 0. A program that never varies could else repeat a goal all day.
    pub whim: f32,
    still_at: Vec2,
    /// The same path, as the engine would have it.
    forecast: [Ball; HORIZON],
    /// False after a whistle, when everything is at rest somewhere new.
    is_tracking: bool,
}

impl Default for Table {
    fn default() -> Table {
        Table {
            tick: 0,
            robots: Default::default(),
            mates: Fleet::default(),
            rivals: Fleet::default(),
            signs: BallSigns::default(),
            path: [Vec2::ZERO; HORIZON],
            goal_bound: None,
            rival_time: 0.0,
            is_deflected: true,
            still_for: 0,
            whim: 0.0,
            still_at: Vec2::ZERO,
            forecast: [Ball::default(); HORIZON],
            is_tracking: false,
        }
    }
}

impl Table {
    pub fn see(&mut self, tick: u32, look: &Look, book: &Playbook, chassis: &Chassis) {
        let (Some(ball), Some(headings)) = (look.ball, look.headings) else { return };
        let moving = f32::from(self.is_tracking);
        for (fleet, side) in [(&mut self.mates, book.side), (&mut self.rivals, book.side.other())] {
            let at = look.players[side].at * book.view.inwards();
            *fleet = Fleet { at, velocity: (at - fleet.at) * moving };
        }
        for (post, robot) in self.robots.iter_mut().enumerate() {
            let heading = headings[book.side][post] * book.view.sign;
            let spin = libm::atan2f(robot.heading.perp_dot(heading), robot.heading.dot(heading));
            let (at, velocity) = (self.mates.at.get(post), self.mates.velocity.get(post));
            *robot = Robot { at, velocity, heading, spin: spin * moving };
        }
        (self.tick, self.signs) = (tick, ball.signs);
        self.follow_ball(ball.at, book);
        self.still_for += 1;
        if self.path[0].distance(self.still_at) > STILL {
            (self.still_for, self.still_at) = (0, self.path[0]);
        }
        self.rival_time = self.race_of_rivals(chassis);
        self.is_tracking = true;
    }

    pub fn ball_velocity(&self, after: usize) -> Vec2 {
        let after = after.min(HORIZON - 2);
        self.path[after + 1] - self.path[after]
    }

    /// Whether it is bound for their goal, and no rival can get to it.
    pub fn is_going_in(&self) -> bool {
        self.goal_bound.is_some_and(|(end, tick)| end > 0.0 && self.rival_time > tick as f32)
    }

    fn follow_ball(&mut self, at: Vec2, book: &Playbook) {
        let (rules, inwards) = (&book.rules, book.view.inwards());
        self.is_deflected = !self.is_tracking || self.path[1].distance(at * inwards) > AS_EXPECTED;
        let known = if self.is_deflected {
            self.forecast[0] = self.read_ball(at, book);
            self.path[0] = at * inwards;
            1
        } else {
            self.forecast.copy_within(1.., 0);
            self.path.copy_within(1.., 0);
            HORIZON - 1
        };
        let is_in = |at: Vec2| at.x.abs() > rules.pitch.half().x + rules.ball.radius;
        for tick in known..HORIZON {
            let mut ball = self.forecast[tick - 1];
            if !is_in(ball.at) {
                physics::advance_ball(&mut ball, rules, &[]);
            }
            (self.forecast[tick], self.path[tick]) = (ball, ball.at * inwards);
        }
        self.goal_bound = is_in(self.forecast[HORIZON - 1].at).then(|| {
            let tick = self.forecast.partition_point(|ball| !is_in(ball.at));
            (self.path[tick].x.signum(), tick)
        });
    }

    /// A ball beside a robot has just been pushed, and slides. Any other is taken to roll.
    fn read_ball(&self, at: Vec2, book: &Playbook) -> Ball {
        if !self.is_tracking {
            return Ball::resting(at);
        }
        let mut ball = Ball::rolling(at, (at - self.forecast[0].at) / TICK);
        let distances = |fleet: Fleet| by_post((fleet.at - at * book.view.inwards()).length());
        let mut all = [self.mates, self.rivals].into_iter().flat_map(distances);
        if all.any(|distance| distance < 2.5 * TOUCHING) {
            ball.rolls_below *= book.rules.ball.rolls_at;
        }
        ball
    }

    fn race_of_rivals(&self, chassis: &Chassis) -> f32 {
        let is_there = |&tick: &usize| {
            let distances = by_post((self.rivals.after(tick as f32) - self.path[tick]).length());
            let range = TOUCHING + chassis.range((tick as f32 - 1.0).max(0.0));
            distances.into_iter().any(|distance| distance < range)
        };
        (0..HORIZON).step_by(2).find(is_there).unwrap_or(HORIZON) as f32
    }

    /// Whether a point is within `margin` of an area at the end that is defended.
    pub fn is_by_own_goal(at: Vec2, area: crate::model::Area, margin: f32, half: Vec2) -> bool {
        (vec2(at.x + half.x, at.y.abs()) - margin).cmplt(vec2(area.depth, area.width * 0.5)).all()
    }
}
