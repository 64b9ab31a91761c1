//! A running hash of a match's course, the same on every platform.

use serde::{Deserialize, Serialize};

use super::world::World;
use crate::model::{Ball, Post, Vec2};

/// Bodies that differ once go on differing, so they need not be read every tick.
const TICKS_BETWEEN_BODIES: u32 = 32;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Digest(u64);

impl Digest {
    pub fn add(&mut self, tick: u32, world: &World, ball: &Ball) {
        self.mix(ball.at);
        if tick.is_multiple_of(TICKS_BETWEEN_BODIES) {
            Post::all().for_each(|post| self.mix(world.body(post).at));
        }
    }

    pub fn value(self) -> u64 {
        self.0
    }

    fn mix(&mut self, point: Vec2) {
        // Adding zero turns -0 into 0: platforms may differ on which a minimum gives.
        let [x, y] = (point + 0.0).to_array().map(|value| u64::from(value.to_bits()));
        self.0 = (self.0.rotate_left(23) ^ (x << 32 | y)).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ 1;
    }
}
