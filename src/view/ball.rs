//! The ball, its shadow and its streak.

use glam::{Quat, Vec2, Vec3, vec3};
use macroquad::color::{Color, WHITE};

use super::canvas::{light, shadow};
use super::pitch::{ring, stain};
use super::{Canvas, Set};
use crate::model::{Ball, EventKind, Surface};

const PATCHES: Color = Color::from_hex(0x1b2230);
/// The robots' ball is a golf ball of this colour.
const ORANGE: Color = Color::from_hex(0xff8a1e);
/// The streak covers this many seconds of flight.
const STREAK: f32 = 0.1;
const KNOCK_SECONDS: f32 = 0.3;
/// Half of the twelve patches. The others are opposite them.
const AXES: [Vec3; 6] = [
    vec3(0.0, 0.526, 0.851),
    vec3(0.0, -0.526, 0.851),
    vec3(0.526, 0.851, 0.0),
    vec3(-0.526, 0.851, 0.0),
    vec3(0.851, 0.0, 0.526),
    vec3(0.851, 0.0, -0.526),
];

/// Its middle and radius on the screen. It is twice life size, like the players' heads, and
/// grows as it rises.
pub fn on_screen(set: &Set, ball: &Ball) -> (Vec2, f32) {
    let (rules, at) = (set.moment.rules, ball.at.extend(ball.height));
    if set.moment.has_robots() {
        // It is pushed by what it is seen to touch, so it must be its true size.
        let at = at + Vec3::Z * rules.ball.radius;
        return (set.camera.project(at), (rules.ball.radius * set.camera.scale_at(at)).max(4.0));
    }
    let growth = 1.0 + 0.3 * (ball.height / rules.body.height).min(3.0);
    let radius = (rules.ball.radius * 2.0 * set.camera.scale_at(at)).max(4.0) * growth;
    (set.camera.project(at) - Vec2::Y * radius * 0.7, radius)
}

pub fn colour(set: &Set) -> Color {
    if set.moment.has_robots() { ORANGE } else { WHITE }
}

pub fn draw_shadow(canvas: &mut Canvas, set: &Set, ball: &Ball) {
    let rules = set.moment.rules;
    let spread = 1.0 + 0.15 * ball.height / rules.body.height;
    let radii =
        Vec2::splat(rules.ball.radius * spread * if set.moment.has_robots() { 1.7 } else { 3.4 });
    for _ in 0..2 {
        stain(canvas, set.camera, ball.at, radii, shadow(0.6 / spread));
    }
    for (age, event) in set.moment.recent(KNOCK_SECONDS) {
        if let EventKind::Rebound { surface: Surface::Wall | Surface::Post, at, speed } = event.kind
        {
            let share = age / KNOCK_SECONDS;
            let size = rules.ball.radius * (2.0 + 18.0 * share * speed / rules.ball.top_speed);
            canvas.path(&ring::<17>(set.camera, at, size), 2.0, light(0.6 * (1.0 - share)));
        }
    }
}

pub fn draw(canvas: &mut Canvas, set: &Set, ball: &Ball) {
    let (rules, (centre, radius)) = (set.moment.rules, on_screen(set, ball));
    let haste = ball.velocity.length() / rules.ball.top_speed;
    if haste > 0.3 {
        let at = rules.pitch.confine(ball.at - ball.velocity * STREAK, 0.0);
        let height = (ball.height - ball.rise * STREAK).max(0.0);
        let (tail, _) = on_screen(set, &Ball { at, height, ..*ball });
        let across = (centre - tail).normalize_or_zero().perp() * radius * 0.85;
        let head = light(((haste - 0.3) * 2.0).min(0.6));
        canvas.fan(tail, &[centre - across, centre + across], light(0.0), head);
    }

    canvas.disc(centre, radius + 1.0, shadow(0.7));
    canvas.slab([centre, centre], 0.0, radius, colour(set), 0.12);
    if set.moment.has_robots() {
        return canvas.disc(centre - radius * 0.33, radius * 0.26, light(0.6));
    }
    // The patches turn with the ground covered, so the ball rolls without keeping any state.
    let rolled = set.camera.turn(ball.at) / (rules.ball.radius * 5.0);
    let turn = Quat::from_rotation_y(rolled.x) * Quat::from_rotation_x(-rolled.y);
    for axis in AXES {
        let patch = turn * axis;
        let patch = patch * patch.z.signum();
        canvas.disc(
            centre + patch.truncate() * radius * 0.84,
            radius * 0.3 * patch.z.sqrt(),
            PATCHES,
        );
    }
}

/// The ball is what the eye follows, so a player in front of it never quite hides it.
pub fn draw_through_whatever_hides_it(canvas: &mut Canvas, set: &Set, ball: &Ball) {
    let (centre, radius) = on_screen(set, ball);
    canvas.disc(
        centre,
        radius,
        colour(set).with_alpha(if set.moment.has_robots() { 0.45 } else { 0.25 }),
    );
}
