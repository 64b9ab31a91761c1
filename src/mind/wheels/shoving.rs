//! Fighting for the ball: curling in behind it and driving through, with no plan.
//!
//! A rehearsal has the ball to itself. So where a rival will be at it too, or it is on a wall, he
//! goes by reflex.

use super::chassis::{Chassis, Effort, HALF_SIDE};
use super::driving::{steer, way_round};
use super::table::Table;
use crate::mind::ground::{bearing, ramp};
use crate::mind::playbook::Playbook;
use crate::model::{KEEPER, Vec2, vec2};

/// He makes for the ball as it will be after this share of his time to reach it, and the most ticks.
const LEADING: f32 = 0.95;
const MOST_LEAD: f32 = 25.0;
/// How wide of the ball he passes to get behind it.
const BERTH: f32 = 2.1;
/// A ball that is this near a wall, or a corner's diagonal, is sent along it.
const ON_THE_WALL: f32 = 1.15;
const IN_THE_CORNER: f32 = 0.75;
/// How far he leans into the end wall on the way to their post.
const POST_LEAN: f32 = 0.24;
/// How much he gives up a good line for a quick touch.
const HURRY: f32 = 0.38;
/// He turns from clearing to attacking by this place, in half-tables from the middle.
const CLEARING_UNTIL: f32 = -0.19;
/// How much he favours the middle of the table over the walls.
const INFIELD: f32 = 0.1;
/// The share of the way to the post at which he aims.
const AIM: f32 = 0.31;
/// He spins at a ball that is this near, and whose bearing from his line has a cosine in this range.
const SPIN_REACH: f32 = 0.97;
const SPIN_FROM: f32 = -0.83;
const SPIN_TO: f32 = 0.64;
/// He does not swerve for a robot that is this near the ball.
const MELEE: f32 = 5.6;

pub fn is_on_a_wall(ball: Vec2, book: &Playbook) -> bool {
    book.ground.pitch.confine(ball, ON_THE_WALL).distance_squared(ball) > 1e-4
}

/// The way to push a ball: round the walls from his own posts to theirs, or else towards goal.
pub fn line(ball: Vec2, table: &Table, book: &Playbook) -> Vec2 {
    let (ground, side) = (&book.ground, ball.y.signum());
    let (post, gap) = (ground.pitch.goal.width * 0.5, ground.half - ball.abs());
    let is_in_a_corner = ball.abs().element_sum() > ground.pitch.corner_limit(IN_THE_CORNER);
    let way = match (gap.x < ON_THE_WALL, gap.y < ON_THE_WALL) {
        _ if is_in_a_corner => vec2(1.0, -side * ball.x.signum()),
        (true, _) if ball.x > 0.0 && ball.y.abs() > post - 0.1 => vec2(POST_LEAN, -side),
        (_, true) => Vec2::X,
        (true, _) if ball.x < 0.0 => Vec2::Y * side,
        _ => {
            let open_side = (-table.rivals.at.get(KEEPER).y).signum();
            let to_goal = ground.goal + vec2(0.4, AIM * post * open_side) - ball;
            let clear = bearing(ball + ground.goal).0;
            clear.lerp(bearing(to_goal).0, ramp(ball.x / ground.half.x, -1.0, CLEARING_UNTIL))
                - Vec2::Y * INFIELD * ball.y / ground.half.y
        }
    };
    bearing(way).0
}

/// `soonest` is the first tick in which he could be at the ball.
pub fn shove(
    post: usize,
    soonest: usize,
    table: &Table,
    book: &Playbook,
    chassis: &Chassis,
) -> Effort {
    let (robot, ground) = (&table.robots[post], &book.ground);
    let ball = table.path[(soonest as f32 * LEADING).min(MOST_LEAD) as usize];
    let (line, (direct, distance)) = (line(ball, table, book), bearing(ball - robot.at));
    // The turn from the line to his bearing. Doubling it brings him round on to the line.
    let astray = vec2(line.dot(direct), line.perp_dot(direct));
    // At a wall a spin moves the ball where a push would only start a scrum.
    let is_for_a_spin = astray.x > SPIN_FROM && (astray.x < SPIN_TO || is_on_a_wall(ball, book));
    if is_for_a_spin && table.path[1].distance(robot.at) < SPIN_REACH {
        return Effort { push: 0.0, turn: -astray.y.signum() };
    }
    let widest = bearing(vec2(distance, (BERTH + 0.2 * table.whim).copysign(astray.y))).0;
    let swing = if astray.x > widest.x { astray } else { widest };
    let course = direct.rotate(swing).lerp(direct, HURRY * ramp(astray.x, -0.1, 0.4));
    let mut ahead = robot.at + bearing(course).0 * 1.3;
    if ahead.x < 0.0 || ahead.y.abs() > 0.5 * ground.pitch.goal.width {
        let limit = ground.half - 0.9 * HALF_SIDE;
        ahead = ahead.clamp(-limit, limit);
    }
    let course = way_round(post, bearing(ahead - robot.at).0, distance - MELEE, table);
    steer(robot, course, chassis.top_speed, chassis)
}
