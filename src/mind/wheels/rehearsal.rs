//! Playing eight plans through in the mind, to see what each would do to the ball.

use super::approach::{Approach, BATCH, Plan};
use super::chassis::{Chassis, Ghosts, HALF_SIDE, cut_corner, within};
use super::table::{HORIZON, Table, drift};
use crate::mind::crowd::ramps;
use crate::mind::playbook::Playbook;
use crate::model::{KEEPER, Lanes, ON_PITCH, Points, Vec2};

/// Ticks for which a plan may overrun before it is given up.
const GRACE: usize = 7;
/// The contact is followed for this many ticks, each in this many steps.
const CONTACT_TICKS: usize = 4;
const CONTACT_STEPS: usize = 4;
/// He looks for robots in his way once in this many ticks.
const TRAFFIC_GAP: usize = 3;
/// After this many ticks he is half as sure that one will still be there.
const TRAFFIC_CLEARS: f32 = 16.0;

/// How a plan that reaches the ball turns out.
#[derive(Clone, Copy, Debug)]
pub struct Strike {
    /// Ticks from now until the contact begins, and where the robot is then.
    pub wait: f32,
    pub from: Vec2,
    /// The chance that something stops him on the way.
    pub obstruction: f32,
    /// Where the ball is first touched, and for how many ticks it is followed from there.
    pub origin: Vec2,
    pub followed: f32,
    /// The ball and the robot after that.
    pub ball: Vec2,
    pub ball_velocity: Vec2,
    pub robot: Vec2,
    pub robot_velocity: Vec2,
}

/// Each lane as it stood in the tick before it reached the ball.
struct Arrival {
    has_arrived: Lanes,
    robot: Ghosts,
    approach: Approach,
    wait: Lanes,
    obstruction: Lanes,
}

pub fn rehearse(
    plans: &[Plan; BATCH],
    post: usize,
    table: &Table,
    book: &Playbook,
    chassis: &Chassis,
) -> [Option<Strike>; BATCH] {
    let Arrival { has_arrived, mut robot, mut approach, wait, obstruction } =
        drive_up(plans, post, table, book, chassis);
    if has_arrived.none() {
        return [None; BATCH];
    }
    let (mut ball, mut velocity, from) = (Points::default(), Points::default(), robot.at);
    for (lane, wait) in wait.to_array().into_iter().enumerate() {
        ball.set(lane, table.path[wait as usize]);
        velocity.set(lane, table.ball_velocity(wait as usize));
    }
    let (mut has_struck, mut origin, mut steps) = (Lanes::ZERO, ball, Lanes::ZERO);
    for _ in 0..CONTACT_TICKS {
        robot.drive(approach.steer(&robot, ball + velocity, chassis), chassis);
        for _ in 0..CONTACT_STEPS {
            robot.advance(1.0 / CONTACT_STEPS as f32);
            ball = ball + velocity * (1.0 / CONTACT_STEPS as f32);
            origin = origin.or_else(has_struck, ball);
            steps += has_struck & Lanes::ONE;
            has_struck |= push(&robot, &mut ball, &mut velocity, book, chassis);
        }
        robot.keep_within(&book.ground.pitch);
    }
    let struck = (has_struck & has_arrived).to_bitmask();
    std::array::from_fn(|lane| {
        (struck >> lane & 1 == 1).then(|| Strike {
            wait: wait.as_array()[lane],
            from: from.get(lane),
            obstruction: obstruction.as_array()[lane],
            origin: origin.get(lane),
            followed: steps.as_array()[lane] / CONTACT_STEPS as f32,
            ball: ball.get(lane),
            ball_velocity: velocity.get(lane),
            robot: robot.at.get(lane),
            robot_velocity: robot.velocity.get(lane),
        })
    })
}

fn drive_up(
    plans: &[Plan; BATCH],
    post: usize,
    table: &Table,
    book: &Playbook,
    chassis: &Chassis,
) -> Arrival {
    let mut robot = Ghosts::of(&table.robots[post]);
    let mut approach = Approach::new(plans, table, chassis);
    let zero = Lanes::ZERO;
    let mut arrival = Arrival { has_arrived: zero, robot, approach, wait: zero, obstruction: zero };
    let longest = plans.iter().map(|plan| plan.meet.saturating_sub(table.tick)).max().unwrap_or(0);
    let last = table.goal_bound.map_or(HORIZON - 1, |(_, tick)| tick);
    for tick in 0..last.min(longest as usize + GRACE) {
        let (before, ticks_left, fade) = (robot, approach.ticks_left, approach.fade);
        let ball = Points::splat(table.path[tick + 1]);
        robot.drive(approach.steer(&robot, ball, chassis), chassis);
        robot.advance(1.0);
        robot.keep_within(&book.ground.pitch);
        if tick % TRAFFIC_GAP == 1 {
            let risk = traffic(&robot, tick as f32 + 1.0, post, table, book);
            arrival.obstruction = arrival.obstruction.fast_max(risk & !arrival.has_arrived);
        }
        // A spinning robot sweeps its corners through more than it covers at any one moment.
        let reach =
            Lanes::splat(chassis.ball_radius) + robot.spin.abs().fast_min(Lanes::splat(0.5)) * 0.4;
        let gap = gap_to(&robot, ball).length_squared();
        let arrives = gap.simd_lt(reach * reach) & !arrival.has_arrived;
        if arrives.any() {
            arrival.robot.adopt(arrives, &before);
            arrival.approach.ticks_left = arrives.select(ticks_left, arrival.approach.ticks_left);
            arrival.approach.fade = arrives.select(fade, arrival.approach.fade);
            arrival.wait = arrives.select(Lanes::splat(tick as f32), arrival.wait);
            arrival.has_arrived |= arrives;
            if arrival.has_arrived.all() {
                break;
            }
        }
    }
    arrival
}

/// From the nearest point of each robot to the ball, in the robot's own frame.
#[inline(always)]
fn gap_to(robot: &Ghosts, ball: Points) -> Points {
    let (local, half) = ((ball - robot.at).seen_from(robot.heading), Lanes::splat(HALF_SIDE));
    local - Points { x: within(local.x, half), y: within(local.y, half) }
}

/// The chance that each is running into another robot, or into his own goal area.
fn traffic(robot: &Ghosts, ticks: f32, post: usize, table: &Table, book: &Playbook) -> Lanes {
    let (mut nearest, drift) = (Lanes::splat(9.0), drift(ticks));
    for (fleet, himself) in [(&table.mates, post), (&table.rivals, ON_PITCH)] {
        let others = fleet.at + fleet.velocity * drift;
        for other in (0..ON_PITCH).filter(|&other| other != himself) {
            let apart = robot.at - others.get(other);
            let closing = apart.seen_from(robot.velocity).x.simd_lt(Lanes::ZERO);
            nearest = closing.select(nearest.fast_min(apart.length_squared()), nearest);
        }
    }
    let risk = ramps(nearest, 1.5, 0.8) * (TRAFFIC_CLEARS / (TRAFFIC_CLEARS + ticks));
    let (area, half) = (book.ground.pitch.goal_area, book.ground.half);
    let trespasses = robot.at.x.simd_lt(Lanes::splat(area.depth - half.x))
        & robot.at.y.abs().simd_lt(Lanes::splat(area.width * 0.5));
    if post == KEEPER { risk } else { trespasses.select(Lanes::ONE, risk) }
}

/// One step of contact, as `physics::push_ball` has it. Returns the lanes that have any.
#[inline(always)]
fn push(
    robot: &Ghosts,
    ball: &mut Points,
    velocity: &mut Points,
    book: &Playbook,
    chassis: &Chassis,
) -> Lanes {
    let gap = gap_to(robot, *ball);
    let distance = gap.length() + 1e-4;
    let out = gap.turned(robot.heading) * (Lanes::ONE / distance);
    let depth = (Lanes::splat(chassis.ball_radius) - distance).fast_max(Lanes::ZERO);
    let lever = (*ball - robot.at).seen_from(out).y;
    let impact = (robot.velocity - *velocity).seen_from(out).x - lever * robot.spin;
    let touches = depth.simd_gt(Lanes::ZERO) & impact.simd_gt(Lanes::ZERO);
    *velocity = *velocity + out * ((impact & touches) * (1.0 + book.rules.ball.body_rebound));
    *ball = *ball + out * depth;

    let limit = book.ground.half - chassis.ball_radius;
    let in_mouth = ball.y.abs().simd_lt(Lanes::splat(book.ground.pitch.goal.width * 0.5));
    let inside = Points {
        x: in_mouth.select(ball.x, within(ball.x, Lanes::splat(limit.x))),
        y: within(ball.y, Lanes::splat(limit.y)),
    };
    // A ball that is being pushed stays on the wall, and a free one comes off it.
    let rebound = Lanes::splat(-book.ground.wall_rebound) & !touches;
    velocity.x = inside.x.simd_eq(ball.x).select(velocity.x, velocity.x * rebound);
    velocity.y = inside.y.simd_eq(ball.y).select(velocity.y, velocity.y * rebound);
    *ball = inside;
    cut_corner(ball, velocity, book.ground.pitch.corner_limit(chassis.ball_radius));
    touches
}
