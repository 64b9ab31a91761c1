//! The match as one player believes it to be.

use glam::{Vec2, vec2};
use macroquad::color::{Color, WHITE};

use super::shapes::{self, light, paint, shadow};
use super::{Camera, Strip};
use crate::model::{Belief, Frame, Insight, PerSide, Pitch, Post, Rules};

const SPOTLIGHT: Color = Color::from_hex(0xffd84a);
const RAYS: usize = 90;

#[derive(Clone, Debug)]
pub struct Vision {
    pub post: Post,
    /// Of his cone, in degrees.
    pub half_angle: f32,
    pub insight: Insight,
}

impl Vision {
    pub(super) fn draw(
        &self,
        camera: &Camera,
        rules: &Rules,
        frame: &Frame,
        strips: &PerSide<Strip>,
    ) {
        let size = camera.figure_size(rules);
        let body = frame.players[self.post].body;
        let feet = camera.place(body.at);
        self.draw_cone(camera, &rules.pitch, body.at, body.heading);
        shapes::outline(&shapes::oval(feet, vec2(0.4, 0.24) * size), size * 0.06, SPOTLIGHT);

        for post in Post::all().filter(|&post| post != self.post) {
            let shirt = paint(strips[post.side].worn_at(post).shirt);
            let truth = frame.players[post].body.at;
            draw_ghost(camera, self.insight.players[post], truth, size * 0.26, shirt);
        }
        draw_ghost(camera, self.insight.ball, frame.ball.at, size * 0.17, WHITE);
        if self.insight.tactic.is_some() {
            draw_intention(feet, camera.place(rules.pitch.confine(self.insight.target, 0.0)), size);
        }
    }

    /// Lights what he can see, and shades the rest.
    fn draw_cone(&self, camera: &Camera, pitch: &Pitch, at: Vec2, heading: Vec2) {
        let eye = pitch.confine(at, 0.0);
        let rim = |from: f32, to: f32| -> Vec<Vec2> {
            let ray = |index: usize| {
                let degrees = from + (to - from) * index as f32 / RAYS as f32;
                let direction = Vec2::from_angle(degrees.to_radians()).rotate(heading);
                camera.place(eye + direction * distance_to_the_boards(pitch, eye, direction))
            };
            (0..=RAYS).map(ray).collect()
        };
        let centre = camera.place(eye);
        let seen = rim(-self.half_angle, self.half_angle);
        shapes::fan(centre, &seen, SPOTLIGHT.with_alpha(0.2), SPOTLIGHT.with_alpha(0.02));
        shapes::fan(
            centre,
            &rim(self.half_angle, 360.0 - self.half_angle),
            shadow(0.45),
            shadow(0.45),
        );
        for edge in [seen[0], seen[RAYS]] {
            shapes::path(&[centre, edge], 1.5, SPOTLIGHT.with_alpha(0.55));
        }
    }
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

/// A ring where he thinks something is, tied to where it really is. It fades with his confidence.
fn draw_ghost(camera: &Camera, belief: Belief, truth: Vec2, radius: f32, colour: Color) {
    let at = camera.place(belief.at);
    let strength = belief.confidence.sqrt();
    let ring = shapes::oval(at, Vec2::splat(radius));
    shapes::path(&[at, camera.place(truth)], 1.0, light(0.45 * strength));
    shapes::fill(&ring, colour.with_alpha(0.5 * strength));
    shapes::outline(&ring, 1.5, light(0.9 * strength));
}

/// A dotted line to his target.
fn draw_intention(from: Vec2, to: Vec2, size: f32) {
    let dots = (from.distance(to) / (size * 0.25)) as usize;
    for dot in 1..dots {
        shapes::disc(to.lerp(from, dot as f32 / dots as f32), size * 0.04, SPOTLIGHT);
    }
    for arm in [vec2(0.13, 0.13), vec2(0.13, -0.13)] {
        shapes::limb(to - arm * size, to + arm * size, size * 0.035, SPOTLIGHT);
    }
}
