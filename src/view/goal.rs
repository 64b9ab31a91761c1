//! Posts, bar and net.

use glam::{Vec2, Vec3, vec2, vec3};
use macroquad::color::WHITE;

use super::canvas::{light, shadow};
use super::{Canvas, Set};
use crate::model::Pitch;

/// The net from the bar over its roof and down to the ground, in the goal's depths and heights.
const PROFILE: [Vec2; 11] = [
    vec2(0.0, 1.0),
    vec2(0.22, 0.97),
    vec2(0.44, 0.95),
    vec2(0.66, 0.94),
    vec2(0.88, 0.94),
    vec2(0.89, 0.78),
    vec2(0.9, 0.62),
    vec2(0.92, 0.46),
    vec2(0.94, 0.3),
    vec2(0.97, 0.15),
    vec2(1.0, 0.0),
];
/// Where in the profile the roof ends.
const SHOULDER: usize = 4;
/// From the middle to a post, both counted.
const CORDS: usize = 7;
const RIPPLE_SECONDS: f32 = 1.8;

pub fn post(pitch: &Pitch, end: f32, flank: f32) -> Vec2 {
    pitch.goal_centre(end) + Vec2::Y * flank * (pitch.goal.width * 0.5 + pitch.goal.post_radius)
}

/// Drawn in halves, so that a keeper can stand between them.
pub fn draw_half(canvas: &mut Canvas, set: &Set, end: f32, flank: f32) {
    let (camera, pitch) = (set.camera, &set.moment.rules.pitch);
    let (goal, post) = (pitch.goal, post(pitch, end, flank));
    let scale = camera.scale_at(post.extend(0.0));
    if !camera.shows(camera.place(post), goal.width * 2.0 * scale) {
        return;
    }
    let ripple = ripple(set, end);
    let knot = |share: Vec2, across: f32| {
        let at = vec3(post.x + end * goal.depth * share.x, post.y * across, goal.height * share.y);
        // The net is tied to the frame and pegged to the ground.
        let slack = (share.x * 1.5).min(share.y * 4.0).min(1.0) * (1.0 - 0.6 * across * across);
        camera.project(at + vec3(end, 0.0, 0.35) * ripple(at) * slack)
    };
    let cords: [_; CORDS] = std::array::from_fn(|cord| {
        PROFILE.map(|share| knot(share, cord as f32 / (CORDS - 1) as f32))
    });
    let (thread, twine) = ((goal.width * 0.007 * scale).min(1.6), light(0.62));
    for row in 1..PROFILE.len() {
        for pair in cords.windows(2) {
            let mesh = [pair[0][row - 1], pair[1][row - 1], pair[1][row], pair[0][row]];
            canvas.fill(mesh, light(0.1));
        }
        canvas.path(&cords.map(|cord| cord[row]), thread, twine);
        let share = PROFILE[row];
        let side = if row <= SHOULDER { vec2(share.x, 0.0) } else { vec2(0.0, share.y) };
        canvas.path(&[cords[CORDS - 1][row], knot(side, 1.0)], thread, twine);
    }
    cords.iter().for_each(|cord| canvas.path(cord, thread, twine));

    let thickness = (goal.post_radius * 1.5 * scale).max(1.2);
    let (foot, corner, middle) = (camera.place(post), cords[CORDS - 1][0], cords[0][0]);
    let stay = [corner, cords[CORDS - 1][SHOULDER], cords[CORDS - 1][PROFILE.len() - 1], foot];
    canvas.path(&stay, thickness * 0.7, light(0.75));
    canvas.path(&[foot, corner, middle], thickness * 2.0 + 1.5, shadow(0.45));
    canvas.limb(foot, corner, thickness, WHITE);
    canvas.limb(corner, middle, thickness, WHITE);
}

/// How far each part of the net is pushed out: rings that spread from the ball and die away.
fn ripple(set: &Set, end: f32) -> impl Fn(Vec3) -> f32 {
    let (frame, goal) = (set.moment.frame(), set.moment.rules.pitch.goal);
    let goal_here =
        set.moment.goal(RIPPLE_SECONDS).filter(|&(side, _)| frame.period.attack_sign(side) == end);
    let age = goal_here.map_or(0.0, |(_, age)| age);
    let swell = (age * 14.0).min(1.0) * (1.0 - age / RIPPLE_SECONDS).powi(2) * goal.depth * 0.6;
    let struck = vec2(frame.ball.at.y, frame.ball.height + goal.height * 0.25);
    move |at| {
        let away = vec2(at.y, at.z).distance(struck) / goal.width;
        swell * (0.35 + 0.65 * (away * 9.0 - age * 15.0 + 1.5).cos()) / (1.0 + away * 2.5)
    }
}
