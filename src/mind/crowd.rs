//! A player's beliefs about one side's five players.

use glam::Vec4;

use super::ground::{Ground, Span, Viewpoint};
use crate::model::{Lanes, ON_PITCH, Points, Sightings, Vec2, by_post, lesser, mask_of};

/// So far that a forgotten player, put there, gets in nobody's way.
const OUT_OF_MIND: f32 = 1000.0;

#[derive(Clone, Copy, Debug)]
pub struct Crowd {
    pub at: Points,
    pub velocity: Points,
    /// Seconds since each was seen.
    age: Lanes,
    /// Added to the distance of each: 0 while he is remembered.
    forgotten: Lanes,
}

impl Default for Crowd {
    fn default() -> Crowd {
        let far = Lanes::splat(OUT_OF_MIND);
        Crowd { at: Points::default(), velocity: Points::default(), age: far, forgotten: far }
    }
}

impl Crowd {
    /// Carries everyone forward by `elapsed` and takes in a look.
    ///
    /// `recall` is the share of what he knew of their running that he still has in mind.
    pub fn see(
        &mut self,
        look: &Sightings,
        elapsed: f32,
        memory: f32,
        recall: f32,
        view: Viewpoint,
    ) {
        let expected = self.at + self.velocity * elapsed;
        let surprise = (look.at * view.inwards() - expected) * look.seen;
        self.age += Lanes::splat(elapsed);
        // Someone who was seen just now, but badly, is placed partly by where he was expected.
        let tracked = self.age.simd_lt(Lanes::splat(lesser(memory, 0.6) + 0.05));
        let doubt = (look.error * view.bodies_per_metre * 0.5).fast_min(Lanes::splat(0.5)) * recall;
        let trust = tracked.select(Lanes::ONE - doubt, Lanes::ONE);
        let trust_velocity = tracked & (trust * trust * 0.8 / (self.age + 0.01));
        let keep = look
            .seen
            .simd_gt(Lanes::ZERO)
            .select(tracked & Lanes::splat(recall), Lanes::splat(0.8 * recall));
        self.at = expected + surprise * trust;
        self.velocity = self.velocity * keep + surprise * trust_velocity;
        self.age *= Lanes::ONE - look.seen;
        self.forgotten = self.age.simd_gt(Lanes::splat(memory)) & Lanes::splat(OUT_OF_MIND);
        // A velocity that only fades would become subnormal, and slow.
        self.velocity = self.velocity * (self.forgotten.simd_eq(Lanes::ZERO) & Lanes::ONE);
    }

    /// Takes in something that he knows exactly.
    pub fn know(&mut self, post: usize, at: Vec2, velocity: Vec2) {
        // Whole vectors are written, as reading one straight after writing a part of it stalls.
        let his = mask_of(1 << post);
        self.at = Points::splat(at).or_else(his, self.at);
        self.velocity = Points::splat(velocity).or_else(his, self.velocity);
        (self.age, self.forgotten) = (self.age & !his, self.forgotten & !his);
    }

    pub fn remembers(&self, post: usize) -> bool {
        self.forgotten.as_array()[post] == 0.0
    }

    pub fn after(&self, post: usize, time: f32) -> Vec2 {
        self.at.get(post) + self.velocity.get(post) * time
    }

    pub fn age(&self, post: usize) -> f32 {
        self.age.as_array()[post]
    }

    pub fn distances(&self, to: Vec2) -> Lanes {
        (self.at - to).length() + self.forgotten
    }

    /// The post of the outfield player nearest to a point, and his distance.
    pub fn nearest_outfielder(&self, to: Vec2) -> (usize, f32) {
        least_outfield(by_post(self.distances(to)))
    }

    /// How far short of playing a ball at `point` each would be after running for it for `time`.
    #[inline]
    pub fn shortfalls(&self, point: Vec2, time: f32, ground: &Ground) -> Lanes {
        self.shortfalls_after(point, &ground.span(time))
    }

    #[inline]
    pub fn shortfalls_after(&self, point: Vec2, span: &Span) -> Lanes {
        (self.at + self.velocity * span.momentum - point).length() - span.range + self.forgotten
    }

    /// The same for a point and a time of each one's own, with `delay` lost before he reacts.
    #[inline]
    pub fn shortfalls_each(
        &self,
        points: Points,
        times: Lanes,
        delay: f32,
        ground: &Ground,
    ) -> Lanes {
        let running = (times - delay).fast_max(Lanes::ZERO);
        let gathered = running / (running + 1.5 * ground.inertia);
        let range = running * gathered * ground.sprint + ground.reach;
        (self.at + self.velocity * (times - running * gathered) - points).length() - range
            + self.forgotten
    }

    /// 1 for each player who is remembered, else 0.
    pub fn remembered(&self) -> Lanes {
        self.forgotten.simd_eq(Lanes::ZERO) & Lanes::ONE
    }
}

/// The outfield post with the least value, and that value.
#[inline]
pub fn least_outfield(values: [f32; ON_PITCH]) -> (usize, f32) {
    // Without a branch, which could not be predicted.
    let outfield = Vec4::from_slice(&values[1..]);
    let least = lesser(lesser(outfield.x, outfield.y), lesser(outfield.z, outfield.w));
    (1 + (outfield.cmpeq(Vec4::splat(least)).bitmask() | 0b1000).trailing_zeros() as usize, least)
}

#[inline]
pub fn outfield_sum(values: Lanes) -> f32 {
    let [_, a, b, c, d] = by_post(values);
    (a + b) + (c + d)
}

/// [`ramp`](super::ground::ramp) in every lane.
pub fn ramps(values: Lanes, from: f32, to: f32) -> Lanes {
    ((values - from) * (1.0 / (to - from))).fast_max(Lanes::ZERO).fast_min(Lanes::ONE)
}

/// The chance that none of five independent risks comes true.
pub fn escape(risks: Lanes) -> f32 {
    let [a, b, c, d, e] = by_post(Lanes::ONE - risks);
    (a * b) * (c * d) * e
}
