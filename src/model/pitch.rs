//! The pitch and its markings.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pitch {
    pub length: f32,
    pub width: f32,
    /// How much of each wall the diagonal across a corner cuts off.
    pub corner_cut: f32,
    pub goal: Goal,
    pub penalty_area: Area,
    /// A segment of a circle that stands on the penalty area's front line, and belongs to it.
    #[serde(default)]
    pub penalty_arc: Area,
    pub goal_area: Area,
    /// Its radius.
    pub centre_circle: f32,
    /// Its distance from the goal line.
    pub penalty_mark: f32,
    /// The mark in the quarter where x and y are positive. The other three mirror it.
    pub free_ball_mark: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    /// Between the insides of the posts.
    pub width: f32,
    /// To the underside of the bar.
    pub height: f32,
    pub depth: f32,
    /// Of the bar too.
    pub post_radius: f32,
}

/// A box in front of each goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub depth: f32,
    pub width: f32,
}

/// An `end` is 1 for the goal at +x and -1 for the other.
impl Pitch {
    /// From the centre spot to the goal line and to the side wall.
    pub fn half(&self) -> Vec2 {
        vec2(self.length, self.width) * 0.5
    }

    pub fn goal_centre(&self, end: f32) -> Vec2 {
        vec2(end * self.length * 0.5, 0.0)
    }

    pub fn penalty_mark_at(&self, end: f32) -> Vec2 {
        vec2(end * (self.length * 0.5 - self.penalty_mark), 0.0)
    }

    pub fn in_penalty_area(&self, end: f32, at: Vec2) -> bool {
        self.in_area(self.penalty_area, end, at)
            || self.penalty_arc_at(end).is_some_and(|(centre, radius)| {
                at.x * end < self.length * 0.5 - self.penalty_area.depth
                    && at.distance_squared(centre) <= radius * radius
            })
    }

    /// The centre and the radius of the circle that the penalty arc is cut from, if there is one.
    fn penalty_arc_at(&self, end: f32) -> Option<(Vec2, f32)> {
        let Area { depth, width } = self.penalty_arc;
        (depth > 0.0).then(|| {
            let radius = (depth + width * width / (4.0 * depth)) * 0.5;
            let tip = self.length * 0.5 - self.penalty_area.depth - depth;
            (vec2(end * (tip + radius), 0.0), radius)
        })
    }

    /// Points along the penalty arc, to draw it by.
    pub fn penalty_arc_line(&self, end: f32) -> Option<[Vec2; 13]> {
        let (centre, radius) = self.penalty_arc_at(end)?;
        Some(std::array::from_fn(|point| {
            let y = self.penalty_arc.width * (point as f32 / 12.0 - 0.5);
            centre + vec2(-end * greater(radius * radius - y * y, 0.0).sqrt(), y)
        }))
    }

    pub fn in_goal_area(&self, end: f32, at: Vec2) -> bool {
        self.in_area(self.goal_area, end, at)
    }

    fn in_area(&self, area: Area, end: f32, at: Vec2) -> bool {
        (at.x * end >= self.length * 0.5 - area.depth) & (at.y.abs() <= area.width * 0.5)
    }

    /// How far |x| + |y| may go for a point that keeps `margin` from the corners' diagonals.
    pub fn corner_limit(&self, margin: f32) -> f32 {
        self.half().element_sum() - self.corner_cut - margin * std::f32::consts::SQRT_2
    }

    /// A point near `at` that is at least `margin` from every wall and goal line.
    pub fn confine(&self, at: Vec2, margin: f32) -> Vec2 {
        let limit = self.half() - margin;
        let boxed = vec2(lesser(at.x.abs(), limit.x), lesser(at.y.abs(), limit.y));
        let past_corner = greater(boxed.element_sum() - self.corner_limit(margin), 0.0);
        (boxed - past_corner * 0.5).copysign(at)
    }
}

/// `f32::min` without its care for NaN, which costs three instructions in place of one.
pub fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// `f32::max` without its care for NaN.
pub fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
