//! Bodies against each other and against the walls.

use glam::Vec4;

use crate::model::{Body, BodyRules, ON_PITCH, PerPost, Post, Rules, Shape, Side, Vec2};

const BODIES: usize = 2 * ON_PITCH;
const ROW: usize = 12;

/// One body running into another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bump {
    /// The one who brought more speed to it.
    pub pusher: Post,
    pub pushed: Post,
    /// The closing speed, as far as it was the pusher's doing.
    pub speed: f32,
}

/// Parts overlapping bodies and keeps all on the pitch.
///
/// Every pair is judged from the same starting state, so their order favours nobody.
#[inline]
pub fn separate_bodies(bodies: &mut PerPost<Body>, rules: &Rules, mut on_bump: impl FnMut(Bump)) {
    let near = near_pairs(bodies.flat(), 2.0 * rules.body.radius);
    if near != 0 {
        let before = *bodies;
        for (a, b) in pairs_in(near) {
            let Some((normal, depth)) = overlap(&rules.body, &before[a], &before[b]) else {
                continue;
            };
            let (a_speed, b_speed) =
                (before[a].velocity.dot(normal), -before[b].velocity.dot(normal));
            let closing = (a_speed + b_speed).max(0.0);
            for (post, away) in [(a, -normal), (b, normal)] {
                bodies[post].at += away * depth * 0.5;
                bodies[post].velocity += away * closing * 0.5;
            }
            let (pusher, pushed) = if a_speed > b_speed { (a, b) } else { (b, a) };
            on_bump(Bump { pusher, pushed, speed: closing.min(a_speed.max(b_speed)) });
        }
    }
    let limit = rules.pitch.half() - rules.body.radius;
    let corner_limit = rules.pitch.corner_limit(rules.body.radius);
    for side in Side::BOTH {
        for body in &mut bodies[side] {
            let out = body.at.abs();
            if out.cmpgt(limit).any() | (out.element_sum() > corner_limit) {
                let inside = rules.pitch.confine(body.at, rules.body.radius);
                let inwards = (inside - body.at).normalize_or_zero();
                body.velocity -= inwards * body.velocity.dot(inwards).min(0.0);
                body.at = inside;
            }
        }
    }
}

/// A bit for each two bodies whose centres are within `span`: bit `b` of the `a`th row of `ROW`.
#[inline]
fn near_pairs(bodies: &[Body], span: f32) -> u128 {
    let quads = |axis: usize| -> [Vec4; 3] {
        std::array::from_fn(|quad| {
            let at = |i: usize| bodies.get(4 * quad + i).map_or(f32::MAX, |body| body.at[axis]);
            Vec4::new(at(0), at(1), at(2), at(3))
        })
    };
    let (xs, ys) = (quads(0), quads(1));
    let mut near = 0;
    for (a, body) in bodies[..BODIES - 1].iter().enumerate() {
        let mut row = 0;
        for quad in (a + 1) / 4..3 {
            let (x, y) = (xs[quad] - body.at.x, ys[quad] - body.at.y);
            row |= (x * x + y * y).cmplt(Vec4::splat(span * span)).bitmask() << (4 * quad);
        }
        // Each pair counts once, in the row of its first body.
        near |= u128::from(row & (u32::MAX << (a + 1))) << (ROW * a);
    }
    near
}

fn pairs_in(mut near: u128) -> impl Iterator<Item = (Post, Post)> {
    let post = |i: usize| Post { side: Side::BOTH[i / ON_PITCH], index: i % ON_PITCH };
    std::iter::from_fn(move || {
        let bit = (near != 0).then_some(near.trailing_zeros() as usize)?;
        near &= near - 1;
        Some((post(bit / ROW), post(bit % ROW)))
    })
}

/// The direction from `a` to `b` in which they part, and how deep they overlap.
fn overlap(rules: &BodyRules, a: &Body, b: &Body) -> Option<(Vec2, f32)> {
    match rules.shape {
        Shape::Round => {
            let apart = b.at - a.at;
            let depth = 2.0 * rules.radius - apart.length();
            (depth > 0.0).then(|| (apart.try_normalize().unwrap_or(a.heading), depth))
        }
    }
}
