//! Keeping within the laws: the last word on what the wheels do.

use super::chassis::{Chassis, Effort, Robot};
use super::table::Table;
use crate::mind::ground::bearing;
use crate::mind::playbook::Playbook;
use crate::model::{Area, KEEPER, ON_PITCH, Vec2, by_post, vec2};

/// How far outside an area he stops, and how near to it a team-mate counts as inside.
const MARGIN: f32 = 0.25;
const AS_GOOD_AS_IN: f32 = 0.6;
/// He leaves if he would be this near his goal area after this many ticks.
const HANDING_OVER: f32 = 0.02;
const BEING_PUSHED: f32 = 2.0;
/// A robot that he runs into is carried on for this many ticks at his speed.
const SHUNT: f32 = 4.0;
/// The share of an offence's speed from which he takes care.
const CARE: f32 = 0.88;

/// An area that has no room for him, with the end, 1 or -1, at which it lies.
type Forbidden = (Area, f32);

fn is_in((area, end): Forbidden, at: Vec2, margin: f32, book: &Playbook) -> bool {
    Table::is_by_own_goal(at * -end, area, margin, book.ground.half)
}

fn forbidden(post: usize, table: &Table, book: &Playbook) -> [Option<Forbidden>; 3] {
    let (laws, pitch) = (&book.rules.laws, &book.ground.pitch);
    let with_arc =
        Area { depth: pitch.penalty_area.depth + pitch.penalty_arc.depth, ..pitch.penalty_area };
    let limits = [
        ((pitch.goal_area, -1.0), laws.defenders_in_goal_area),
        ((with_arc, -1.0), laws.defenders_in_penalty_area),
        ((pitch.goal_area, 1.0), laws.attackers_in_goal_area),
    ];
    limits.map(|(area, most)| {
        let mates = (1..ON_PITCH).filter(|&mate| mate != post).map(|mate| table.robots[mate].at);
        // The keeper's place is always kept for him.
        let others = mates.filter(|&at| is_in(area, at, AS_GOOD_AS_IN, book)).count()
            + usize::from(area.1 < 0.0);
        most.filter(|&most| post != KEEPER && others >= most.into()).map(|_| area)
    })
}

/// Where to head on the way to `to`, so as to go round any area that has no room for him.
pub fn waypoint(post: usize, to: Vec2, table: &Table, book: &Playbook) -> Vec2 {
    let at = table.robots[post].at;
    let (direction, distance) = bearing(to - at);
    let ahead = at + direction * distance.min(1.5);
    let mut areas = forbidden(post, table, book).into_iter().flatten().rev();
    let Some((area, end)) = areas.find(|&area| is_in(area, ahead, MARGIN, book)) else { return to };
    let corner = vec2(book.ground.half.x - area.depth - 1.0, area.width * 0.5 + 1.0);
    let is_in_front = at.x * end < corner.x + 0.6;
    match (is_in_front, at.y.abs() > corner.y - 1.0) {
        (true, _) => vec2(corner.x * end, to.y),
        (false, true) => vec2(corner.x * end, corner.y.copysign(at.y)),
        (false, false) => vec2(corner.x * end, at.y),
    }
}

/// The way out of an area in which he is one too many. Of several, the furthest from the ball goes.
pub fn way_out(post: usize, table: &Table, book: &Playbook) -> Option<Vec2> {
    let (at, ball) = (table.robots[post].at, table.path[0]);
    let ground = &book.ground;
    let is_by_goal =
        |at, margin| Table::is_by_own_goal(at, ground.pitch.goal_area, margin, ground.half);
    // Being pushed in with the ball would give away a penalty, so he leaves it to the keeper.
    if book.rules.laws.defenders_in_goal_area.is_some()
        && is_by_goal(at + table.robots[post].velocity * BEING_PUSHED, HANDING_OVER)
    {
        return Some(Vec2::X);
    }
    let must_leave = |&area: &Forbidden| {
        let is_further = |mate: &Robot| mate.at.distance(ball) > at.distance(ball);
        is_in(area, at, 0.0, book)
            && !table.robots[1..]
                .iter()
                .any(|mate| is_further(mate) && is_in(area, mate.at, 0.0, book))
    };
    let (area, end) = forbidden(post, table, book).into_iter().flatten().find(must_leave)?;
    let to_the_front = at.x * end - (book.ground.half.x - area.depth);
    let to_the_side = area.width * 0.5 - at.y.abs();
    Some(if to_the_side < to_the_front { Vec2::Y * at.y.signum() } else { Vec2::X * -end })
}

pub fn restrain(
    post: usize,
    effort: Effort,
    table: &Table,
    book: &Playbook,
    chassis: &Chassis,
) -> Effort {
    let robot = &table.robots[post];
    let velocity = robot.velocity + robot.heading * (effort.push * chassis.thrust);
    let ahead = robot.at + velocity * 2.0;
    let intrudes = forbidden(post, table, book).into_iter().flatten().any(|area| {
        let depth = |at: Vec2| {
            let front = at.x * area.1 - (book.ground.half.x - area.0.depth);
            front.min(area.0.width * 0.5 - at.y.abs())
        };
        // One who is in already may go on as he likes, so that he can find his way out.
        depth(robot.at) < 0.0 && depth(ahead) > depth(robot.at).max(-MARGIN)
    });
    if intrudes && robot.velocity.length() < 0.5 * chassis.thrust {
        Effort { push: 0.0, ..effort }
    } else if intrudes
        || would_shunt_a_mate(post, velocity, table, book)
        || would_foul(post, velocity, table, book, chassis)
    {
        Effort::BRAKE
    } else {
        effort
    }
}

/// Whether he is about to knock a team-mate into their own goal area.
fn would_shunt_a_mate(post: usize, velocity: Vec2, table: &Table, book: &Playbook) -> bool {
    let (at, ground) = (table.robots[post].at, &book.ground);
    let is_shunted = |mate: &Robot| {
        let is_by_goal = |at| Table::is_by_own_goal(at, ground.pitch.goal_area, 0.0, ground.half);
        mate.at != at
            && mate.at.distance(at + velocity * 2.0) < 1.3
            && velocity.dot(mate.at - at) > 0.0
            && is_by_goal(mate.at + velocity * SHUNT)
    };
    post != KEEPER && table.robots[1..].iter().any(is_shunted)
}

/// Whether he is about to run into a rival too fast, and too far from the ball to be excused.
fn would_foul(
    post: usize,
    velocity: Vec2,
    table: &Table,
    book: &Playbook,
    chassis: &Chassis,
) -> bool {
    let (laws, at) = (&book.rules.laws, table.robots[post].at);
    let distances = by_post((table.rivals.at - at).length());
    let fouls = |rival: usize| {
        let limit = if rival == KEEPER { laws.charging_keeper_speed } else { laws.pushing_speed };
        let Some(limit) = limit.map(|limit| CARE * limit * chassis.per_tick) else { return false };
        let (apart, closing) =
            (table.rivals.at.get(rival) - at, velocity - table.rivals.velocity.get(rival));
        let meets = [1.0, 2.0].into_iter().any(|ticks| (apart - closing * ticks).length() < 1.3);
        meets && velocity.length() > limit && closing.length() > limit && velocity.dot(apart) > 0.0
    };
    table.path[0].distance(at).min(table.path[1].distance(at + velocity)) > book.ground.reach
        && (0..ON_PITCH).any(|rival| distances[rival] < 4.0 && fouls(rival))
}
