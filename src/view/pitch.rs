//! The grass, its markings and the boards round it.

use glam::{Vec2, vec2};
use macroquad::color::Color;

use super::shapes::{self, dimmed, light, paint, shadow};
use super::{Camera, Strip};
use crate::model::{PerSide, Pitch, Side};

const GRASS: [Color; 2] = [Color::from_hex(0x2f8a45), Color::from_hex(0x38974e)];
const CHALK: Color = Color::new(0.96, 1.0, 0.96, 0.85);
const BOARDS: Color = Color::from_hex(0xe4eaf0);
const STRIPES: usize = 14;
const PANELS_A_SIDE: usize = 12;

pub fn draw(camera: &Camera, pitch: &Pitch, strips: &PerSide<Strip>) {
    draw_grass(camera, pitch);
    draw_markings(camera, pitch);
    for flank in [-1.0, 1.0] {
        draw_boards(camera, pitch, flank, strips);
    }
}

/// The boards of one flank, from one goal post round to the other, moved `outwards`.
fn wall(pitch: &Pitch, flank: f32, outwards: f32) -> [Vec2; 6] {
    let half = pitch.half() + outwards;
    let cut = pitch.corner_cut + outwards * (2.0 - std::f32::consts::SQRT_2);
    let post = pitch.goal.width * 0.5;
    let [a, b, c] = [vec2(half.x, post), vec2(half.x, half.y - cut), vec2(half.x - cut, half.y)];
    let mirror = vec2(-1.0, 1.0);
    [a, b, c, c * mirror, b * mirror, a * mirror].map(|at| at * vec2(1.0, flank))
}

fn draw_grass(camera: &Camera, pitch: &Pitch) {
    let half = pitch.half();
    let edge: Vec<Vec2> = (wall(pitch, 1.0, 0.0).into_iter())
        .chain(wall(pitch, -1.0, 0.0).into_iter().rev())
        .map(|at| camera.place(at))
        .collect();
    for end in [-1.0, 1.0] {
        let mouth = vec2(end * (half.x - pitch.goal.depth), pitch.goal.width * 0.5);
        let back = vec2(end * (half.x + pitch.goal.depth), -mouth.y);
        let floor = shapes::rectangle(mouth, back).map(|at| camera.place(at));
        shapes::fill(&floor, dimmed(GRASS[0], 0.72));
    }
    shapes::fill(&edge, GRASS[0]);

    let flank_at = |x: f32| half.y.min(pitch.corner_limit(0.0) - x.abs());
    let stripe = pitch.length / STRIPES as f32;
    for index in (0..STRIPES).step_by(2) {
        let from = index as f32 * stripe - half.x;
        let to = from + stripe;
        let corner = half.x - pitch.corner_cut;
        let mut along = vec![from, (-corner).clamp(from, to), corner.clamp(from, to), to];
        along.dedup();
        let far = along.iter().map(|&x| vec2(x, flank_at(x)));
        let near = along.iter().rev().map(|&x| vec2(x, -flank_at(x)));
        shapes::fill(&far.chain(near).map(|at| camera.place(at)).collect::<Vec<_>>(), GRASS[1]);
    }

    // Floodlights are brightest in the middle.
    let rim = [&edge[..], &edge[..1]].concat();
    shapes::fan(camera.place(Vec2::ZERO), &rim, Color::new(0.9, 1.0, 0.6, 0.07), shadow(0.13));
}

fn draw_markings(camera: &Camera, pitch: &Pitch) {
    let half = pitch.half();
    let width = (pitch.length * 0.0024 * camera.scale).max(1.2);
    let chalk = |points: &[Vec2]| {
        shapes::path(&points.iter().map(|&at| camera.place(at)).collect::<Vec<_>>(), width, CHALK);
    };
    let centre = camera.place(Vec2::ZERO);
    chalk(&[vec2(0.0, -half.y), vec2(0.0, half.y)]);
    shapes::outline(
        &shapes::oval(centre, Vec2::splat(pitch.centre_circle * camera.scale)),
        width,
        CHALK,
    );
    shapes::disc(centre, width * 1.8, CHALK);
    for end in [-1.0, 1.0] {
        for area in [pitch.penalty_area, pitch.goal_area] {
            let on_the_line = vec2(end * half.x, area.width * 0.5);
            chalk(&shapes::rectangle(
                on_the_line,
                vec2(end * (half.x - area.depth), -on_the_line.y),
            ));
        }
        let post = Vec2::Y * pitch.goal.width * 0.5;
        chalk(&[pitch.goal_centre(end) - post, pitch.goal_centre(end) + post]);
        shapes::disc(camera.place(pitch.penalty_mark_at(end)), width * 1.5, CHALK);
        for flank in [-1.0, 1.0] {
            shapes::disc(camera.place(pitch.free_ball_mark * vec2(end, flank)), width, light(0.45));
        }
    }
}

fn draw_boards(camera: &Camera, pitch: &Pitch, flank: f32, strips: &PerSide<Strip>) {
    let thickness = pitch.length * 0.009;
    let band = |middle: f32, width: f32, colour| {
        let line = wall(pitch, flank, middle * thickness).map(|at| camera.place(at));
        shapes::path(&line, width * thickness * camera.scale, colour);
    };
    band(-0.5, 1.0, shadow(0.1));
    band(-0.25, 0.5, shadow(0.14));
    band(0.7, 1.4, Color::from_hex(0x0b1220));
    band(0.2, 0.4, BOARDS);

    // Lit panels along the side, in the colours of the two clubs.
    let [_, _, from, to, ..] = wall(pitch, flank, thickness * 0.9);
    for panel in 0..PANELS_A_SIDE {
        let along = |share: f32| from.lerp(to, (panel as f32 + share) / PANELS_A_SIDE as f32);
        let colour = paint(strips[Side::BOTH[panel % 2]].outfield.shirt);
        let ends = [0.04, 0.96].map(|share| camera.place(along(share)));
        shapes::path(&ends, thickness * 0.55 * camera.scale, colour);
    }
}
