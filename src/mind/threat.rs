//! The one currency in which every option is scored: the chance that a goal follows.

use super::crowd::{Crowd, least_outfield, outfield_sum, ramps};
use super::ground::{Ground, mix, ramp};
use crate::model::{Vec2, by_post, greater};

/// The threat of having the ball at all, and what carrying it the length of the pitch adds.
const POSSESSION: f32 = 0.02;
const TERRITORY: f32 = 0.05;
/// What is added right in front of goal, and the opening's square at which half of that is.
const GOALMOUTH: f32 = 0.6;
const HALF_CHANCE: f32 = 0.45;
/// What is added with no defender left between ball and goal.
const OPEN_ROAD: f32 = 0.05;
/// What the threat is multiplied by with a rival on top of the ball, and with none near.
const SMOTHERED: f32 = 0.69;
const UNMARKED: f32 = 1.05;
/// A side that has just won the ball finds the other out of shape.
const ON_THE_BREAK: f32 = 1.2;

/// The threat of having the ball at a point, wherever the defenders are.
pub fn of_place(at: Vec2, ground: &Ground) -> f32 {
    let progress = (at.x + ground.half.x) / ground.pitch.length;
    POSSESSION + TERRITORY * progress + GOALMOUTH * nearness(at, ground)
}

/// From 0 where the goal is a speck to 1 where it fills the view.
pub fn nearness(at: Vec2, ground: &Ground) -> f32 {
    let to_goal = ground.goal - at;
    // The opening is width over depth, and one division does for that and for its share.
    let (width, depth) =
        (ground.pitch.goal.width * greater(to_goal.x, 0.0), to_goal.length_squared() + 2.0);
    width * width / (width * width + HALF_CHANCE * depth * depth)
}

/// The threat of having the ball at a point `time` from now, given room and a way past.
#[inline(always)]
pub fn of_possession(at: Vec2, time: f32, rivals: &Crowd, ground: &Ground) -> f32 {
    let (_, room) = least_outfield(by_post(rivals.shortfalls(at, time, ground)));
    let goal_side = ramps(rivals.distances(ground.goal) - at.distance(ground.goal), 2.0, -2.0);
    let defenders = outfield_sum(goal_side);
    let open_road = OPEN_ROAD * ramp(defenders, 2.5, 0.0) * ramp(at.x, -ground.half.x, 0.0);
    (of_place(at, ground) + open_road) * mix(SMOTHERED, UNMARKED, ramp(room, -3.0, 4.0))
}

/// The threat conceded by losing the ball at a point.
pub fn of_loss(at: Vec2, ground: &Ground) -> f32 {
    ON_THE_BREAK * of_place(-at, ground)
}
