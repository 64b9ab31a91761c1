//! The ball, its shadow and its streak.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use macroquad::color::{Color, WHITE};

use super::Camera;
use super::shapes::{self, light, shadow};
use crate::model::{Ball, Rules};

const PATCHES: Color = Color::from_hex(0x1b2230);
/// The streak covers this many seconds of flight.
const STREAK: f32 = 0.11;

/// Twice life size, like the players' heads, or it would be a speck.
fn radius_on_the_ground(camera: &Camera, rules: &Rules) -> f32 {
    (rules.ball.radius * 2.1 * camera.scale).max(3.5)
}

pub fn draw_shadow(camera: &Camera, rules: &Rules, ball: &Ball) {
    let radius = radius_on_the_ground(camera, rules);
    let spread = 1.0 + 0.25 * ball.height / rules.body.height;
    let centre = camera.place(ball.at) + vec2(0.25, 0.45) * radius;
    shapes::fill(&shapes::oval(centre, vec2(1.1, 0.75) * radius * spread), shadow(0.42 / spread));
}

pub fn draw(camera: &Camera, rules: &Rules, ball: &Ball) {
    let growth = 1.0 + 0.4 * (ball.height / rules.body.height).min(3.0);
    let radius = radius_on_the_ground(camera, rules) * growth;
    let centre = camera.place_above(ball.at, ball.height) - Vec2::Y * radius * 0.25;

    let haste = ball.velocity.length() / rules.ball.top_speed;
    if haste > 0.25 {
        let came_from = rules.pitch.confine(ball.at - ball.velocity * STREAK, 0.0);
        let tail = camera.place_above(came_from, (ball.height - ball.rise * STREAK).max(0.0));
        let across = (centre - tail).normalize_or_zero().perp() * radius * 0.85;
        let head = light(((haste - 0.25) * 2.0).min(0.6));
        shapes::fan(tail, &[centre - across, centre + across], light(0.0), head);
    }

    shapes::disc(centre, radius + 0.8, shadow(0.6));
    shapes::disc(centre, radius, WHITE);
    // The patches turn with the ground covered, so the ball rolls without keeping any state.
    let turn = (ball.at.x + ball.at.y * 0.7) / (rules.ball.radius * 6.0);
    shapes::disc(centre, radius * 0.27, PATCHES);
    for patch in 0..5 {
        let out = Vec2::from_angle(turn + patch as f32 * TAU / 5.0);
        shapes::disc(centre + out * radius * 0.8, radius * 0.17, PATCHES);
    }
}
