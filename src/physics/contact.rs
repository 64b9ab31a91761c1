//! Bodies against each other and against the walls.

use glam::Vec4;

use super::outline::{Outline, keep_within_walls};
use crate::model::{
    Body, BodyRules, Lanes, ON_PITCH, PerPost, PerSide, Points, Post, Rules, Shape, Side, TICK,
    Vec2, mask_of, on_pitch,
};

const BODIES: usize = 2 * ON_PITCH;
const ROW: usize = 12;
const SQUARE_PASSES: usize = 4;
/// Squares that overlap by less than this share of their radius only touch.
const HAIR: f32 = 0.005;

/// One body running into another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bump {
    /// The one who brought more speed to it.
    pub pusher: Post,
    pub pushed: Post,
    /// The closing speed, as far as it was the pusher's doing.
    pub speed: f32,
}

/// Whether bodies at these places might need [separating](separate_bodies). Mostly none does.
#[inline(always)]
pub fn any_contact(at: PerSide<&Points>, rules: &Rules) -> bool {
    let (radius, [home, away]) = (rules.body.bound(), Side::BOTH.map(|side| *at[side]));
    let limit = rules.pitch.half() - radius;
    let at_a_wall = |at: Points| {
        let (x, y) = (at.x.abs(), at.y.abs());
        x.simd_gt(Lanes::splat(limit.x))
            | y.simd_gt(Lanes::splat(limit.y))
            | (x + y).simd_gt(Lanes::splat(rules.pitch.corner_limit(radius)))
    };
    let span = Lanes::splat((2.0 * radius) * (2.0 * radius));
    let near = |others: Points, body: Vec2| (others - body).length_squared().simd_lt(span);
    let mut touching = at_a_wall(home) | at_a_wall(away);
    for index in 0..ON_PITCH {
        let later = mask_of(u32::MAX << (index + 1));
        let mates = near(home, home.get(index)) | near(away, away.get(index));
        touching |= near(away, home.get(index)) | (mates & later);
    }
    on_pitch(touching) != 0
}

/// Parts overlapping bodies and keeps all on the pitch.
///
/// Every pair is judged from the same starting state, so their order favours nobody.
#[inline]
pub fn separate_bodies(bodies: &mut PerPost<Body>, rules: &Rules, mut on_bump: impl FnMut(Bump)) {
    if rules.body.shape == Shape::Square {
        return separate_squares(bodies, rules, &mut on_bump);
    }
    let near = near_pairs(bodies.flat(), 2.0 * rules.body.radius);
    if near != 0 {
        part(bodies, near, |a, b| round_overlap(&rules.body, a, b), on_bump);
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

/// Squares move fast for their size and pile up, so they are parted several times over.
#[inline(never)]
fn separate_squares(bodies: &mut PerPost<Body>, rules: &Rules, on_bump: &mut dyn FnMut(Bump)) {
    for pass in 0..SQUARE_PASSES {
        let near = near_pairs(bodies.flat(), 2.0 * rules.body.bound());
        let moments: &[f32] = if pass == 0 { &[2.0 / 3.0, 1.0 / 3.0, 0.0] } else { &[0.0] };
        let before = *bodies;
        part(bodies, near, |a, b| square_overlap(&rules.body, a, b, moments), &mut *on_bump);
        for post in Post::all() {
            keep_within_walls(&mut bodies[post], &rules.body, &rules.pitch);
        }
        if near == 0 || *bodies == before {
            return;
        }
    }
}

/// `overlap` gives the direction from one body to another in which they part, and how far.
#[inline]
fn part(
    bodies: &mut PerPost<Body>,
    near: u128,
    overlap: impl Fn(&Body, &Body) -> Option<(Vec2, f32)>,
    mut on_bump: impl FnMut(Bump),
) {
    let before = *bodies;
    for (a, b) in pairs_in(near) {
        let Some((normal, depth)) = overlap(&before[a], &before[b]) else { continue };
        let (a_speed, b_speed) = (before[a].velocity.dot(normal), -before[b].velocity.dot(normal));
        let closing = (a_speed + b_speed).max(0.0);
        for (post, away) in [(a, -normal), (b, normal)] {
            bodies[post].at += away * depth * 0.5;
            bodies[post].velocity += away * closing * 0.5;
        }
        let (pusher, pushed) = if a_speed > b_speed { (a, b) } else { (b, a) };
        on_bump(Bump { pusher, pushed, speed: closing.min(a_speed.max(b_speed)) });
    }
}

fn round_overlap(rules: &BodyRules, a: &Body, b: &Body) -> Option<(Vec2, f32)> {
    let apart = b.at - a.at;
    let depth = 2.0 * rules.radius - apart.length();
    (depth > 0.0).then(|| (apart.try_normalize().unwrap_or(a.heading), depth))
}

/// Two squares can swap places in one tick, so they part the way that they first met. `moments`
/// are the shares of the tick, back from its end, at which to look for that.
fn square_overlap(rules: &BodyRules, a: &Body, b: &Body, moments: &[f32]) -> Option<(Vec2, f32)> {
    let (first, second) = (Outline::of(a, rules), Outline::of(b, rules));
    let mut meetings = moments.iter().map(|back| {
        let at = b.at - (b.velocity - a.velocity) * (TICK * back);
        first.against_square(&Outline::of(&Body { at, ..*b }, rules))
    });
    let met = meetings.find(|meeting| meeting.depth > HAIR * rules.radius)?;
    let depth = first.along(&second, met.out).depth;
    (depth > 0.0).then_some((met.out, depth))
}
