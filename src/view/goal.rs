//! Posts, bar and net.

use glam::{Vec2, vec2};
use macroquad::color::WHITE;

use super::Camera;
use super::shapes::{self, light, shadow};
use crate::model::Pitch;

/// The roof of the net, as shares of the goal's depth and height.
const ROOF: Vec2 = vec2(0.6, 0.85);

pub fn draw(camera: &Camera, pitch: &Pitch, end: f32) {
    let goal = pitch.goal;
    // The net's profile on one flank, from the foot of the post over the roof to the ground.
    let profile = |flank: f32| {
        [Vec2::ZERO, Vec2::Y, ROOF, Vec2::X].map(|share| {
            let offset = vec2(end * goal.depth * share.x, flank * goal.width * 0.5);
            camera.place_above(pitch.goal_centre(end) + offset, goal.height * share.y)
        })
    };
    let (left, right) = (profile(1.0), profile(-1.0));
    draw_netting(left, 3, 5);
    draw_netting(right, 3, 5);
    draw_netting([left[1], right[1], right[2], left[2]], 10, 3);
    draw_netting([left[2], right[2], right[3], left[3]], 10, 4);

    let frame = [left[0], left[1], right[1], right[0]];
    let thickness = (goal.post_radius * 3.0 * camera.scale).max(2.0);
    shapes::path(&frame, thickness + 1.5, shadow(0.45));
    shapes::path(&frame, thickness, WHITE);
}

fn draw_netting(corners: [Vec2; 4], across: usize, down: usize) {
    let [a, b, c, d] = corners;
    shapes::fill(&corners, light(0.08));
    for (cords, from, to) in [(across, [a, b], [d, c]), (down, [a, d], [b, c])] {
        for cord in 0..=cords {
            let share = cord as f32 / cords as f32;
            shapes::path(&[from, to].map(|[p, q]| p.lerp(q, share)), 0.8, light(0.42));
        }
    }
}
