//! The keeper, and the last man in front of him, each stand side-on to a line and drive along it
//! to where the ball will cross.

use super::chassis::{Chassis, Effort};
use super::driving::{arriving, steer};
use super::table::Table;
use crate::mind::ground::bearing;
use crate::mind::playbook::Playbook;
use crate::model::{KEEPER, Vec2, vec2};

/// How far in front of the goal line he patrols.
const OFF_THE_LINE: f32 = 0.7;
/// How far inside the post he stops.
const POST_GAP: f32 = 0.28;
/// The share of the way from the middle to the bisector that he stands.
const COVERING: f32 = 0.78;
/// He covers the ball as it will be this many ticks on, unless a rival gets to it sooner.
const ANTICIPATION: f32 = 6.5;
/// He follows a ball that is heading for his line if it will be there within this many ticks.
const COMING: f32 = 45.0;
/// He trusts its path for this many ticks after a rival could have turned it.
const TRUST: f32 = 25.0;
/// He drives at a ball that is this near the end wall, and at most this far outside the post.
const ALONG_THE_WALL: f32 = 1.01;
const OUTSIDE_THE_POST: f32 = 4.1;
/// He judges that this many ticks ahead, so as to meet it at speed.
const POST_FORESIGHT: f32 = 5.2;
/// A ball that comes at the wall this much faster than along it is a shot, which he only blocks.
const SHOT_SPEED: f32 = 0.1;
/// How hard he leans on the wall as he does, so that the ball cannot squeeze by.
const HUGGING: f32 = 0.03;
/// The last man screens the goal once the ball is behind this, on a line this far from the goal area.
const SCREEN_FROM: f32 = 5.4;
const SCREEN_GAP: f32 = 1.07;
/// He follows this share of the ball's way to the side, and at most this far.
const SCREEN_FOLLOWS: f32 = 0.78;
const SCREEN_WIDTH: f32 = 5.2;
/// A ball that runs round the corner ends at the post. So once it is this deep and this wide, he
/// shuts that road: this far from the end wall, and from the goal area.
const WALL_GUARD_FROM: f32 = -5.2;
const WALL_GUARD_WIDTH: f32 = 6.1;
const WALL_GUARD_OUT: f32 = 0.6;
const WALL_GUARD_GAP: f32 = 2.3;
/// Within this distance of his spot he no longer steers round others.
const ON_HIS_BEAT: f32 = 2.0;

pub fn spot(table: &Table, book: &Playbook) -> Vec2 {
    let ground = &book.ground;
    let (x, post) = (OFF_THE_LINE - ground.half.x, ground.pitch.goal.width * 0.5);
    let ball = table.path[table.rival_time.min(ANTICIPATION) as usize];
    // Where the bisector of the angle between the posts meets the line.
    let [left, right] = [post, -post].map(|y| ball.distance(vec2(-ground.half.x, y)));
    let covering = post * COVERING * (right - left) / (right + left) + 0.1 * table.whim;
    let y = crossing(x, post + 0.8, table).unwrap_or(covering);
    vec2(x, y.abs().min(post - POST_GAP).copysign(y))
}

/// The last man's spot, while the ball is in front of him and near enough to matter.
pub fn screen(table: &Table, book: &Playbook) -> Option<Vec2> {
    let (ground, ball) = (&book.ground, table.path[5]);
    if ball.x < WALL_GUARD_FROM && ball.y.abs() > WALL_GUARD_WIDTH {
        let beside_the_area = 0.5 * ground.pitch.goal_area.width + WALL_GUARD_GAP;
        return Some(vec2(WALL_GUARD_OUT - ground.half.x, beside_the_area.copysign(ball.y)));
    }
    let x = ground.pitch.goal_area.depth + SCREEN_GAP - ground.half.x;
    let y = crossing(x, SCREEN_WIDTH, table).unwrap_or(ball.y * SCREEN_FOLLOWS);
    (ball.x < SCREEN_FROM).then(|| vec2(x, y.clamp(-SCREEN_WIDTH, SCREEN_WIDTH)))
}

pub fn is_on_his_beat(at: Vec2, spot: Vec2) -> bool {
    at.distance(spot) < ON_HIS_BEAT || (at.x - spot.x).abs() < 0.5
}

/// Where the ball is about to reach a robot on the line at `x`, if that is within `width` of the middle.
fn crossing(x: f32, width: f32, table: &Table) -> Option<f32> {
    let tick = table.path.iter().take(COMING as usize).position(|at| at.x < x + 0.7)?;
    let y = table.path[tick].y;
    (y.abs() < width && tick as f32 <= table.rival_time + TRUST).then_some(y)
}

/// A ball that is herded along the end wall would carry a standing keeper with it, so he pushes back.
pub fn shut_the_post(table: &Table, book: &Playbook, chassis: &Chassis) -> Option<Effort> {
    let (robot, ball, ground) =
        (&table.robots[KEEPER], table.path[POST_FORESIGHT as usize], &book.ground);
    let velocity = table.ball_velocity(0);
    let is_a_shot = -velocity.x > velocity.y.abs() + SHOT_SPEED;
    let is_at_the_post = !is_a_shot
        && ball.x + ground.half.x < ALONG_THE_WALL
        && ball.y.abs() < ground.pitch.goal.width * 0.5 + OUTSIDE_THE_POST;
    let off_his_line = robot.at.x + ground.half.x - OFF_THE_LINE;
    let lean = (-HUGGING - off_his_line).clamp(-0.5, 0.5);
    let way = vec2(lean, (table.path[0].y - robot.at.y).signum()).normalize();
    (is_at_the_post && off_his_line.abs() < 0.8)
        .then(|| steer(robot, way, chassis.top_speed, chassis))
}

pub fn patrol(post: usize, spot: Vec2, table: &Table, chassis: &Chassis) -> Effort {
    let robot = &table.robots[post];
    let way = spot - robot.at;
    if way.x.abs() > 0.5 || (way.x.abs() > 0.2 && table.path[0].x > 0.0) {
        let (direction, distance) = bearing(way);
        return steer(robot, direction, arriving(distance), chassis);
    }
    // He edges back on to his line as he goes.
    let lean = (way.x * 1.2).clamp(-0.3, 0.3) * (way.y * 2.0).clamp(-1.0, 1.0);
    steer(robot, vec2(lean, 1.0).normalize(), arriving(way.y), chassis)
}
