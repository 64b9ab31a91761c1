//! The keeper stands side-on to his line, and drives along it to where the ball will cross.

use super::chassis::{Chassis, Effort};
use super::driving::{arriving, steer};
use super::table::Table;
use crate::mind::ground::bearing;
use crate::mind::playbook::Playbook;
use crate::model::{KEEPER, Vec2, vec2};

/// How far in front of the goal line he patrols.
const OFF_THE_LINE: f32 = 0.62;
/// How far inside the post he stops.
const POST_GAP: f32 = 0.2;
/// How much further from the middle than the bisector he stands, as he is off his line.
const COVERING: f32 = 1.1;
/// He covers the ball as it will be this many ticks on, unless a rival gets to it sooner.
const ANTICIPATION: f32 = 12.0;
/// He follows a ball that is heading for his line if it will be there within this many ticks.
const COMING: f32 = 45.0;
/// He trusts its path for this many ticks after a rival could have turned it.
const TRUST: f32 = 25.0;

pub fn spot(table: &Table, book: &Playbook) -> Vec2 {
    let ground = &book.ground;
    let (x, post) = (OFF_THE_LINE - ground.half.x, ground.pitch.goal.width * 0.5);
    let ball = table.path[table.rival_time.min(ANTICIPATION) as usize];
    // Where the bisector of the angle between the posts meets the line.
    let [left, right] = [post, -post].map(|y| ball.distance(vec2(-ground.half.x, y)));
    let covering = post * COVERING * (right - left) / (right + left);
    let crossing = table.path.iter().take(COMING as usize).position(|at| at.x < x + 0.7);
    let y = match crossing {
        Some(tick)
            if table.path[tick].y.abs() < post + 0.8 && tick as f32 <= table.rival_time + TRUST =>
        {
            table.path[tick].y
        }
        _ => covering,
    };
    vec2(x, y.abs().min(post - POST_GAP).copysign(y))
}

pub fn guard(spot: Vec2, table: &Table, chassis: &Chassis) -> Effort {
    let robot = &table.robots[KEEPER];
    let way = spot - robot.at;
    if way.x.abs() > 0.5 || (way.x.abs() > 0.2 && table.path[0].x > 0.0) {
        let (direction, distance) = bearing(way);
        return steer(robot, direction, arriving(distance), chassis);
    }
    // He edges back on to his line as he goes.
    let lean = (way.x * 1.2).clamp(-0.3, 0.3) * (way.y * 2.0).clamp(-1.0, 1.0);
    steer(robot, vec2(lean, 1.0).normalize(), arriving(way.y), chassis)
}
