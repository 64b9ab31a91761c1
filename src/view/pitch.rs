//! The turf and its markings.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use macroquad::color::Color;

use super::canvas::{dimmed, light, rectangle};
use super::{Camera, Canvas, Set, atlas, stands};
use crate::model::Pitch;

const GRASS: [Color; 2] = [Color::from_hex(0x3c9f48), Color::from_hex(0x4bb455)];
const WORN: Color = Color::from_hex(0xb3ae62);
const CHALK: Color = Color::new(0.96, 1.0, 0.96, 0.9);
const STRIPES: u16 = 14;

pub fn draw(canvas: &mut Canvas, set: &Set) {
    let (camera, pitch) = (set.camera, &set.moment.rules.pitch);
    draw_turf(canvas, camera, pitch);
    for end in [-1.0, 1.0] {
        let mouth = pitch.goal_centre(end) - Vec2::X * end * pitch.goal_area.depth * 0.4;
        stain(canvas, camera, mouth, vec2(0.6, 0.8) * pitch.goal.width, WORN.with_alpha(0.4));
        stain(
            canvas,
            camera,
            pitch.penalty_mark_at(end),
            Vec2::splat(pitch.length * 0.025),
            WORN.with_alpha(0.25),
        );
    }
    stain(canvas, camera, Vec2::ZERO, Vec2::splat(pitch.centre_circle * 0.5), WORN.with_alpha(0.2));
    draw_markings(canvas, camera, pitch);
}

/// A circle on the ground, as a closed loop on the screen.
pub fn ring<const POINTS: usize>(camera: &Camera, centre: Vec2, radius: f32) -> [Vec2; POINTS] {
    let turn = TAU / (POINTS - 1) as f32;
    std::array::from_fn(|i| camera.place(centre + Vec2::from_angle(i as f32 * turn) * radius))
}

/// An oval on the ground that fades towards its edge.
pub fn stain(canvas: &mut Canvas, camera: &Camera, at: Vec2, radii: Vec2, colour: Color) {
    let centre = camera.place(at);
    let axes = [Vec2::X, Vec2::Y].map(|axis| camera.place(at + axis * radii) - centre);
    canvas.haze(centre, axes, 1.0, colour);
}

fn draw_turf(canvas: &mut Canvas, camera: &Camera, pitch: &Pitch) {
    let half = pitch.half();
    let rows = (f32::from(STRIPES) * pitch.width / pitch.length).round().clamp(1.0, 28.0);
    let tile = half * 2.0 / vec2(STRIPES.into(), rows);
    // The floodlights are brightest in the middle.
    let brightness = |at: Vec2| 1.04 - 0.13 * (at / half).length_squared();
    let mut lay = |from: Vec2, to: Vec2, grass: Color| {
        let corners = rectangle(from, to);
        let colours = corners.map(|at| dimmed(grass, brightness(at)));
        canvas.stamp(corners.map(|at| camera.place(at)), colours, atlas::TURF);
    };
    for stripe in 0..STRIPES {
        for row in 0..rows as u16 {
            let from = vec2(stripe.into(), row.into()) * tile - half;
            // The mower went across as well, more lightly.
            let across = if row % 2 == 0 { 1.0 } else { 0.975 };
            lay(from, from + tile, dimmed(GRASS[usize::from(stripe % 2)], across));
        }
    }
    for end in [-1.0, 1.0] {
        let post = vec2(end * half.x, pitch.goal.width * 0.5);
        lay(post, vec2(post.x + end * pitch.goal.depth, -post.y), dimmed(GRASS[0], 0.85));
    }
    for sign in rectangle(Vec2::NEG_ONE, Vec2::ONE) {
        let (corner, cut) = (half + pitch.length * 0.002, pitch.corner_cut + pitch.length * 0.004);
        let offcut = [corner, corner - Vec2::X * cut, corner - Vec2::Y * cut, corner];
        canvas.fill(offcut.map(|at| camera.place(at * sign)), stands::TRACK);
    }
}

pub fn draw_markings(canvas: &mut Canvas, camera: &Camera, pitch: &Pitch) {
    let (half, line) = (pitch.half(), pitch.length * 0.0022);
    let width_at = |at: Vec2| (line * camera.scale_at(at.extend(0.0))).max(1.1);
    let chalk = |canvas: &mut Canvas, points: &[Vec2]| {
        let on_screen: Vec<Vec2> = points.iter().map(|&at| camera.place(at)).collect();
        canvas.path(&on_screen, width_at(vec2(points[0].x, 0.0)), CHALK);
    };
    let spot = |canvas: &mut Canvas, at: Vec2, size: f32, colour| {
        canvas.fan(camera.place(at), &ring::<11>(camera, at, line * size), colour, colour);
    };
    chalk(canvas, &[vec2(0.0, -half.y), vec2(0.0, half.y)]);
    canvas.path(&ring::<65>(camera, Vec2::ZERO, pitch.centre_circle), width_at(Vec2::ZERO), CHALK);
    spot(canvas, Vec2::ZERO, 2.2, CHALK);
    for end in [-1.0, 1.0] {
        for area in [pitch.penalty_area, pitch.goal_area] {
            let on_the_line = vec2(end * half.x, area.width * 0.5);
            chalk(
                canvas,
                &rectangle(on_the_line, vec2(end * (half.x - area.depth), -on_the_line.y)),
            );
        }
        if let Some(arc) = pitch.penalty_arc_line(end) {
            chalk(canvas, &arc);
        }
        let post = Vec2::Y * pitch.goal.width * 0.5;
        chalk(canvas, &[pitch.goal_centre(end) - post, pitch.goal_centre(end) + post]);
        spot(canvas, pitch.penalty_mark_at(end), 2.0, CHALK);
        for flank in [-1.0, 1.0] {
            spot(canvas, pitch.free_ball_mark * vec2(end, flank), 1.2, light(0.4));
        }
    }
}
