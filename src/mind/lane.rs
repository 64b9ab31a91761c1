//! A kick as a race along its lane, between the ball and each rival.

use super::crowd::{Crowd, escape, ramps};
use super::ground::{Ground, bearing};
use crate::model::{Lanes, Points, Vec2, greater};

/// The ball's mean speed along a lane is about its speed at this share of the way.
const MEAN_SPEED_AT: f32 = 0.55;
/// The chance that a rival who gets to the ball in good time cuts it out.
const INTERCEPTION: f32 = 0.9;

/// A straight stretch of a kick.
#[derive(Clone, Copy, Debug)]
pub struct Lane {
    pub from: Vec2,
    pub direction: Vec2,
    pub length: f32,
    /// The ball's rolling speed at its start, and the seconds from now until it is there.
    pub speed: f32,
    pub starts: f32,
}

impl Lane {
    pub fn new(from: Vec2, to: Vec2, speed: f32, starts: f32) -> Lane {
        let (direction, length) = bearing(to - from);
        Lane { from, direction, length, speed, starts }
    }

    pub fn duration(&self, ground: &Ground) -> f32 {
        self.length / greater(self.speed - MEAN_SPEED_AT * ground.drag * self.length, 1.0)
    }

    /// The chance that no rival cuts the ball out. They react `alert` seconds from now.
    #[inline(always)]
    pub fn safety(&self, rivals: &Crowd, alert: f32, ground: &Ground) -> f32 {
        let ahead = (rivals.at + rivals.velocity * alert - self.from).dot(self.direction);
        let along = ahead.fast_max(Lanes::splat(0.8)).fast_min(Lanes::splat(self.length));
        let times = along
            / (Lanes::splat(self.speed) - along * (MEAN_SPEED_AT * ground.drag))
                .fast_max(Lanes::ONE)
            + self.starts;
        let points = Points::splat(self.from) + Points::splat(self.direction) * along;
        let short = rivals.shortfalls_each(points, times, alert, ground);
        // One who has had no time to react is only a body in the way.
        let unready = ramps(times - alert, 0.05, -0.05) * (0.55 * ground.reach);
        escape(ramps(short + unready, 1.0, -0.9) * INTERCEPTION)
    }
}
