//! One side's five players at once, in vector registers.
//!
//! Only operations that IEEE 754 defines exactly are used, so every platform agrees.

use std::ops::{Add, Mul, Sub};

use glam::{Vec2, vec2};

use super::ON_PITCH;

/// A number for each post. The three spare lanes mean nothing.
pub type Lanes = wide::f32x8;

pub fn lanes(mut at_post: impl FnMut(usize) -> f32) -> Lanes {
    Lanes::from_array(std::array::from_fn(|post| if post < ON_PITCH { at_post(post) } else { 0.0 }))
}

pub fn by_post(lanes: Lanes) -> [f32; ON_PITCH] {
    let all = lanes.to_array();
    std::array::from_fn(|post| all[post])
}

/// A bit for each post whose lane is set in a mask.
pub fn on_pitch(mask: Lanes) -> u32 {
    mask.to_bitmask() & ((1 << ON_PITCH) - 1)
}

#[inline]
pub fn posts_where(holds: impl Fn(usize) -> bool) -> u32 {
    (0..ON_PITCH).fold(0, |posts, post| posts | u32::from(holds(post)) << post)
}

/// The posts whose bits are set.
pub fn posts_in(mut posts: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let post = (posts != 0).then_some(posts.trailing_zeros() as usize)?;
        posts &= posts - 1;
        Some(post)
    })
}

/// The mask that has a lane set for each of these bits.
pub fn mask_of(posts: u32) -> Lanes {
    let bits = wide::u32x8::from_array(std::array::from_fn(|post| 1 << post));
    Lanes::from_bits((bits & wide::u32x8::splat(posts)).simd_eq(bits))
}

/// A vector for each post.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Points {
    pub x: Lanes,
    pub y: Lanes,
}

impl Points {
    pub fn splat(point: Vec2) -> Points {
        Points { x: Lanes::splat(point.x), y: Lanes::splat(point.y) }
    }

    pub fn from_fn(at_post: impl Fn(usize) -> Vec2) -> Points {
        Points { x: lanes(|post| at_post(post).x), y: lanes(|post| at_post(post).y) }
    }

    pub fn get(&self, post: usize) -> Vec2 {
        vec2(self.x.as_array()[post], self.y.as_array()[post])
    }

    pub fn set(&mut self, post: usize, point: Vec2) {
        self.x.as_mut_array()[post] = point.x;
        self.y.as_mut_array()[post] = point.y;
    }

    pub fn dot(self, direction: Vec2) -> Lanes {
        self.x * direction.x + self.y * direction.y
    }

    /// Each vector in the frame whose x-axis is the unit vector in the same lane.
    #[inline]
    pub fn seen_from(self, axes: Points) -> Points {
        Points { x: self.x * axes.x + self.y * axes.y, y: self.y * axes.x - self.x * axes.y }
    }

    /// Undoes [`seen_from`](Points::seen_from).
    #[inline]
    pub fn turned(self, axes: Points) -> Points {
        Points { x: self.x * axes.x - self.y * axes.y, y: self.y * axes.x + self.x * axes.y }
    }

    /// Its own lanes where `mask` is set, and the other's elsewhere.
    #[inline]
    pub fn or_else(self, mask: Lanes, other: Points) -> Points {
        Points { x: mask.select(self.x, other.x), y: mask.select(self.y, other.y) }
    }

    pub fn length_squared(self) -> Lanes {
        self.x * self.x + self.y * self.y
    }

    pub fn length(self) -> Lanes {
        self.length_squared().sqrt()
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        Points { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Points {
    type Output = Points;

    fn sub(self, other: Points) -> Points {
        Points { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Sub<Vec2> for Points {
    type Output = Points;

    fn sub(self, point: Vec2) -> Points {
        self - Points::splat(point)
    }
}

impl Mul<Lanes> for Points {
    type Output = Points;

    fn mul(self, factors: Lanes) -> Points {
        Points { x: self.x * factors, y: self.y * factors }
    }
}

impl Mul<f32> for Points {
    type Output = Points;

    fn mul(self, factor: f32) -> Points {
        self * Lanes::splat(factor)
    }
}
