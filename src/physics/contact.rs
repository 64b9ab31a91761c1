//! Bodies against each other and against the walls.

use arrayvec::ArrayVec;

use crate::model::{Body, BodyRules, ON_PITCH, PerPost, Post, Rules, Shape, Side, Vec2};

const BODIES: usize = 2 * ON_PITCH;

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
    if !near.is_empty() {
        let before = *bodies;
        for (a, b) in near {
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

fn near_pairs(bodies: &[Body], span: f32) -> ArrayVec<(Post, Post), { BODIES * BODIES / 2 }> {
    let post = |i: usize| Post { side: Side::BOTH[i / ON_PITCH], index: i % ON_PITCH };
    let mut pairs = ArrayVec::new();
    for a in 0..BODIES {
        for b in a + 1..BODIES {
            if bodies[a].at.distance_squared(bodies[b].at) < span * span {
                pairs.push((post(a), post(b)));
            }
        }
    }
    pairs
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
