//! The one currency in which every option is scored: the chance that a goal follows.

use super::crowd::{Crowd, ramps};
use super::ground::{Ground, mix, ramp};
use crate::model::{Vec2, by_post, greater, lesser};

/// The threat of having the ball at a point, wherever the defenders are.
pub fn of_place(at: Vec2, ground: &Ground) -> f32 {
    let to_goal = ground.goal - at;
    let opening =
        ground.pitch.goal.width * greater(to_goal.x, 0.0) / (to_goal.length_squared() + 2.0);
    let progress = (at.x + ground.half.x) / ground.pitch.length;
    0.025 + 0.04 * progress * progress + 0.6 * opening * opening / (opening * opening + 0.45)
}

/// The threat of having the ball at a point `time` from now, given room and a way past.
pub fn of_possession(at: Vec2, time: f32, rivals: &Crowd, ground: &Ground) -> f32 {
    let [_, a, b, c, d] = by_post(rivals.shortfalls(at, time, ground));
    let room = ramp(lesser(lesser(a, b), lesser(c, d)), -3.0, 4.0);
    let nearer_goal = ramps(rivals.distances(ground.goal) - at.distance(ground.goal), 2.0, -2.0);
    let [_, a, b, c, d] = by_post(nearer_goal);
    let defenders = a + b + c + d;
    let open_road = 0.07 * ramp(defenders, 2.5, 0.0) * ramp(at.x, -ground.half.x, 0.0);
    (of_place(at, ground) + open_road) * mix(0.6, 1.05, room)
}

/// The threat conceded by losing the ball at a point.
pub fn of_loss(at: Vec2, ground: &Ground) -> f32 {
    of_place(-at, ground)
}
