//! What players can see, and the match as one of them believes it to be.

use glam::{Vec2, vec2};
use macroquad::color::Color;

use super::canvas::{light, paint, shadow};
use super::overlay::dashes;
use super::pitch::ring;
use super::{Canvas, Set, ink_on};
use crate::model::{Attribute, Belief, Insight, Pitch, Post};

const SPOTLIGHT: Color = Color::from_hex(0xffd84a);
/// How far everyone's cones reach when all are shown, as a share of the pitch's length.
const SHORT_CONE: f32 = 0.07;

#[derive(Clone, Debug)]
pub struct Vision {
    pub post: Post,
    pub insight: Insight,
}

impl Vision {
    pub(super) fn draw(&self, canvas: &mut Canvas, set: &Set) {
        let (frame, rules) = (set.moment.frame(), set.moment.rules);
        if self.insight.tactic.is_some() {
            let target = rules.pitch.confine(self.insight.target, 0.0);
            dashes(canvas, set, frame.players[self.post].body.at, target, 1.4, SPOTLIGHT);
            for arm in [vec2(1.0, 1.0), vec2(1.0, -1.0)].map(|arm| arm * rules.body.radius * 0.8) {
                canvas.limb(
                    set.camera.place(target - arm),
                    set.camera.place(target + arm),
                    1.8,
                    SPOTLIGHT,
                );
            }
        }
        if rules.sight.exact {
            return;
        }
        for post in Post::all().filter(|&post| post != self.post) {
            let (belief, shirt) =
                (self.insight.players[post], set.strips[post.side].worn_at(post).shirt);
            let truth = frame.players[post].body.at;
            let (centre, radius) = draw_ghost(canvas, set, belief, truth, 0.16, paint(shirt));
            let ink = paint(ink_on(shirt)).with_alpha(belief.confidence.sqrt());
            let number = set.moment.player(post).number.to_string();
            canvas.write(
                &number,
                centre,
                [Vec2::X, Vec2::Y].map(|axis| axis * radius * 2.0),
                0.8,
                ink,
            );
        }
        let (centre, radius) =
            draw_ghost(canvas, set, self.insight.ball, frame.ball.at, 0.1, SPOTLIGHT);
        canvas.disc(centre, radius * 0.45, shadow(self.insight.ball.confidence.sqrt()));
    }
}

/// A counter where he thinks something is, tied to where it really is. It fades with his
/// confidence. Returns its middle and its radius.
fn draw_ghost(
    canvas: &mut Canvas,
    set: &Set,
    belief: Belief,
    truth: Vec2,
    size: f32,
    colour: Color,
) -> (Vec2, f32) {
    let at = set.camera.place(belief.at);
    let radius = size * set.camera.figure_size(belief.at, set.moment.rules).clamp(42.0, 64.0);
    let strength = belief.confidence.sqrt();
    canvas.path(&[at, set.camera.place(truth)], 1.2, light(0.6 * strength));
    canvas.disc(at, radius + 1.5, light(0.8 * strength));
    canvas.disc(at, radius, colour.with_alpha(0.9 * strength));
    (at, radius)
}

/// Rings him, lights what he can see and shades the rest.
pub fn draw_spotlight(canvas: &mut Canvas, set: &Set, post: Post) {
    let (at, half_angle) = (set.moment.frame().players[post].body.at, half_angle(set, post));
    let circle = ring::<25>(set.camera, at, set.moment.rules.body.radius * 2.0);
    if set.moment.rules.sight.exact {
        return canvas.path(&circle, 2.5, SPOTLIGHT);
    }
    let centre = set.camera.place(at);
    let seen = rim::<91>(set, post, [-half_angle, half_angle], f32::INFINITY);
    let unseen = rim::<61>(set, post, [half_angle, 360.0 - half_angle], f32::INFINITY);
    canvas.fan(centre, &seen, SPOTLIGHT.with_alpha(0.22), SPOTLIGHT.with_alpha(0.0));
    canvas.fan(centre, &unseen, shadow(0.45), shadow(0.45));
    for edge in [seen[0], unseen[0]] {
        canvas.path(&[centre, edge], 1.5, SPOTLIGHT.with_alpha(0.6));
    }
    canvas.path(&circle, 2.5, SPOTLIGHT);
}

pub fn draw_short_cone(canvas: &mut Canvas, set: &Set, post: Post) {
    let half_angle = half_angle(set, post);
    let centre = set.camera.place(set.moment.frame().players[post].body.at);
    let rim =
        rim::<25>(set, post, [-half_angle, half_angle], set.moment.rules.pitch.length * SHORT_CONE);
    let colour = paint(set.strips[post.side].outfield.shirt);
    canvas.fan(centre, &rim, light(0.35), colour.with_alpha(0.14));
    canvas.path(&[&[centre], &rim[..], &[centre]].concat(), 1.2, colour.with_alpha(0.7));
}

fn half_angle(set: &Set, post: Post) -> f32 {
    let (sight, vision) =
        (&set.moment.rules.sight, set.moment.player(post).attributes[Attribute::Vision]);
    if sight.exact { 180.0 } else { sight.half_angle_at(vision) }
}

/// Where his sight ends between two angles from his heading: at the boards, or at `range`.
fn rim<const RAYS: usize>(set: &Set, post: Post, [from, to]: [f32; 2], range: f32) -> [Vec2; RAYS] {
    let (pitch, body) = (&set.moment.rules.pitch, set.moment.frame().players[post].body);
    let eye = pitch.confine(body.at, 0.0);
    std::array::from_fn(|ray| {
        let degrees = from + (to - from) * ray as f32 / (RAYS - 1) as f32;
        let direction = Vec2::from_angle(degrees.to_radians()).rotate(body.heading);
        set.camera.place(eye + direction * distance_to_the_boards(pitch, eye, direction).min(range))
    })
}

fn distance_to_the_boards(pitch: &Pitch, from: Vec2, direction: Vec2) -> f32 {
    let (half, corner) = (pitch.half(), pitch.corner_limit(0.0));
    [(Vec2::X, half.x), (Vec2::Y, half.y), (Vec2::ONE, corner), (vec2(1.0, -1.0), corner)]
        .into_iter()
        .map(|(normal, limit)| {
            let closing = direction.dot(normal);
            (limit - from.dot(normal) * closing.signum()) / closing.abs()
        })
        .fold(pitch.length + pitch.width, f32::min)
}
