//! One robot: a cube on two wheels, with its team's patch, its number and a patch of its own.

use glam::{Vec2, Vec3, vec2};
use macroquad::color::Color;

use super::canvas::{dimmed, paint, rectangle, shadow};
use super::{Canvas, Set, ink_on};
use crate::model::Post;

const METAL: Color = Color::from_hex(0xc9d1da);
const TYRE: Color = Color::from_hex(0x0d1014);
/// The patch at its front, by post. The keeper's is first.
const OWN_PATCHES: [Color; 5] = [
    Color::from_hex(0xf4f6f8),
    Color::from_hex(0x35d073),
    Color::from_hex(0xff5fb0),
    Color::from_hex(0x45d6e8),
    Color::from_hex(0xa07bff),
];
/// Where on the lid the two patches meet, from -1 at its back to 1 at its front.
const SEAM: f32 = 0.46;
const BORDER: f32 = 0.88;

pub fn draw_shadow(canvas: &mut Canvas, set: &Set, post: Post) {
    let (at, radius) = (set.moment.frame().players[post].body.at, set.moment.rules.body.radius);
    super::pitch::stain(canvas, set.camera, at, Vec2::splat(2.3 * radius), shadow(0.9));
}

pub fn draw(canvas: &mut Canvas, set: &Set, post: Post) {
    let (camera, size) = (set.camera, set.moment.rules.body);
    let body = set.moment.frame().players[post].body;
    let shirt = set.strips[post.side].outfield.shirt;
    // From -1 to 1 along and across it, and from 0 to 1 up it.
    let place = |at: Vec3| {
        camera.place_above(
            body.at + body.heading.rotate(at.truncate()) * size.radius,
            at.z * size.height,
        )
    };
    let scale = size.radius * camera.scale_at(body.at.extend(size.height));
    let edge = (0.08 * scale).max(0.8);

    for out in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let facing = body.heading.rotate(out);
        if facing.dot(camera.eye.truncate() - body.at) <= size.radius {
            continue;
        }
        let on_face = |at: Vec2| place((out + out.perp() * at.x).extend(at.y));
        let band = |from: f32, to: f32| rectangle(vec2(-1.0, from), vec2(1.0, to)).map(on_face);
        let lit = 0.62 - 0.16 * camera.turn(facing).x;
        canvas.fill(band(0.0, 1.0), dimmed(METAL, lit));
        canvas.fill(band(0.66, 1.0), dimmed(paint(shirt), lit + 0.2));
        if out.x == 0.0 {
            let tyre: [Vec2; 13] = std::array::from_fn(|i| {
                on_face(
                    vec2(0.0, 0.31)
                        + Vec2::from_angle(i as f32 * std::f32::consts::TAU / 12.0)
                            * vec2(0.6, 0.31),
                )
            });
            canvas.fan(on_face(vec2(0.0, 0.31)), &tyre, dimmed(METAL, 0.4), TYRE);
        }
        outline(canvas, band(0.0, 1.0), edge, TYRE);
    }

    let patch = |from: Vec2, to: Vec2| rectangle(from, to).map(|at| place(at.extend(1.0)));
    canvas.fill(patch(Vec2::NEG_ONE, Vec2::ONE), TYRE);
    canvas.fill(patch(Vec2::splat(-BORDER), vec2(SEAM, BORDER)), paint(shirt));
    canvas.fill(patch(vec2(SEAM + 0.1, -BORDER), Vec2::splat(BORDER)), OWN_PATCHES[post.index]);
    outline(canvas, patch(Vec2::NEG_ONE, Vec2::ONE), 1.6 * edge, METAL);

    // The number stays upright, or it could never be read on a robot that spins.
    let middle = place(vec2(0.5 * (SEAM - BORDER), 0.0).extend(1.0));
    let squash = (camera.eye.z / camera.eye.distance(body.at.extend(0.0))).max(0.55);
    let axes = [Vec2::X, Vec2::Y * squash].map(|axis| axis * 2.0 * scale);
    let number = set.moment.player(post).number.to_string();
    canvas.write(&number, middle, axes, 0.7, paint(ink_on(shirt)));
}

fn outline(canvas: &mut Canvas, [a, b, c, d]: [Vec2; 4], width: f32, colour: Color) {
    canvas.path(&[a, b, c, d, a], width, colour);
}
