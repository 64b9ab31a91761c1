//! Driving to a spot, either way round, without running into anything.

use super::chassis::{Chassis, Effort, Robot};
use super::table::{HORIZON, Table};
use crate::mind::ground::bearing;
use crate::model::{Lanes, ON_PITCH, Vec2, lesser};

/// He is there once he is this near.
const NEAR_ENOUGH: f32 = 0.45;
/// How far ahead he looks for things in his way, and by how much he likes to miss them.
const LOOK_AHEAD: f32 = 4.0;
const ELBOW_ROOM: f32 = 1.41;
/// He slows so as to cover what is left in about this many ticks. The brake is very strong.
const ARRIVAL_TICKS: f32 = 2.0;

/// Turns whichever end is nearer towards `direction`, and moves that way at `speed`.
pub fn steer(robot: &Robot, direction: Vec2, speed: f32, chassis: &Chassis) -> Effort {
    let alignment = robot.heading.dot(direction);
    let front = robot.heading * alignment.signum();
    let going = robot.velocity.dot(front);
    let wanted = speed * alignment * alignment;
    let is_too_fast = going.abs() > speed.abs() * 1.5 + 2.0 * chassis.thrust;
    if is_too_fast || going * speed.signum() < -2.5 * chassis.thrust {
        return Effort::BRAKE;
    }
    let turn = chassis.turn_for(Lanes::splat(front.perp_dot(direction)), Lanes::splat(robot.spin));
    let turn = turn.as_array()[0];
    let push = (wanted - going * chassis.forward_keep) / chassis.thrust;
    Effort { push: push.clamp(turn.abs() - 1.0, 1.0 - turn.abs()) * alignment.signum(), turn }
}

/// The speed at which to go with this far left.
pub fn arriving(distance: f32) -> f32 {
    distance / ARRIVAL_TICKS
}

/// Once he is there, he stands with one end towards `watch`.
pub fn go_to(post: usize, to: Vec2, watch: Vec2, table: &Table, chassis: &Chassis) -> Effort {
    let robot = &table.robots[post];
    let (direction, distance) = bearing(to - robot.at);
    if distance < NEAR_ENOUGH {
        return steer(robot, bearing(watch - robot.at).0, 0.0, chassis);
    }
    let direction = way_round(post, direction, distance, table);
    steer(robot, direction, lesser(arriving(distance), chassis.top_speed), chassis)
}

/// Bends his run past the first thing in its way, be it a robot or the ball.
pub fn way_round(post: usize, direction: Vec2, distance: f32, table: &Table) -> Vec2 {
    let me = table.robots[post].at;
    let meeting = (table.path[0].distance(me) * 2.0) as usize;
    let (mates, rivals) = (table.mates.after(3.0), table.rivals.after(3.0));
    let robots = (0..ON_PITCH)
        .flat_map(|other| [(other != post).then(|| mates.get(other)), Some(rivals.get(other))]);
    let mut first = (lesser(distance + 0.3, LOOK_AHEAD), None);
    for thing in robots.flatten().chain([table.path[meeting.min(HORIZON - 1)]]) {
        let (along, across) = (direction.dot(thing - me), direction.perp_dot(thing - me));
        if along > 0.0 && along < first.0 && across.abs() < ELBOW_ROOM {
            first = (along, Some((thing, across)));
        }
    }
    first.1.map_or(direction, |(thing, across)| {
        let (towards, apart) = bearing(thing - me);
        let sine = lesser(ELBOW_ROOM / apart, 1.0);
        towards * (1.0 - sine * sine).sqrt() - towards.perp() * sine.copysign(across)
    })
}
