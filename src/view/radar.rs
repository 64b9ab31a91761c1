//! The whole pitch in small, in a corner of a picture that shows only part of it.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use macroquad::color::{Color, WHITE};

use super::canvas::{light, paint, rectangle};
use super::{Canvas, Set, ink_on};
use crate::model::Post;

const GLASS: Color = Color::new(0.03, 0.07, 0.1, 0.62);
const MARGIN: f32 = 12.0;

pub fn draw(canvas: &mut Canvas, set: &Set) {
    let (camera, frame, pitch) = (set.camera, set.moment.frame(), &set.moment.rules.pitch);
    let length = ((camera.area.w * camera.area.h).sqrt() * 0.2).max(92.0);
    let scale = length / pitch.length;
    let half = camera.turn(pitch.half()).abs() * scale;
    let centre = camera.area.point() + camera.area.size() - half - MARGIN;
    let place = |at: Vec2| centre + camera.turn(at.clamp(-pitch.half(), pitch.half())) * scale;
    let outline = |canvas: &mut Canvas, [a, b, c, d]: [Vec2; 4], colour| {
        canvas.path(&[a, b, c, d, a].map(place), 1.0, colour);
    };
    let first = canvas.quads.len();
    canvas.slab([centre - Vec2::X * half, centre + Vec2::X * half], half.y, 4.0, GLASS, 0.0);
    let seen = rectangle(camera.area.point(), camera.area.point() + camera.area.size());
    canvas.fill(seen.map(|corner| place(camera.ground_at(corner))), light(0.1));
    outline(canvas, rectangle(-pitch.half(), pitch.half()), light(0.5));
    canvas.path(&[Vec2::Y, Vec2::NEG_Y].map(|end| place(end * pitch.half())), 1.0, light(0.35));
    for end in [-1.0, 1.0] {
        let (area, line) = (pitch.penalty_area, pitch.goal_centre(end));
        let inner = line - vec2(end * area.depth, area.width * 0.5);
        outline(canvas, rectangle(line + Vec2::Y * area.width * 0.5, inner), light(0.35));
    }

    let dot = length * 0.022;
    for post in Post::all() {
        let (at, shirt) =
            (place(frame.players[post].body.at), set.strips[post.side].worn_at(post).shirt);
        if set.moment.has_robots() {
            let shirt = set.strips[post.side].outfield.shirt;
            let front = camera.turn(frame.players[post].body.heading) * dot * 0.8;
            for (rim, colour) in [(1.3, ink_on(shirt)), (0.5, shirt)] {
                canvas.slab([at - front, at + front], dot * 0.8, rim, paint(colour), 0.0);
            }
            continue;
        }
        canvas.disc(at, dot + 0.8, paint(ink_on(shirt)).with_alpha(0.8));
        canvas.disc(at, dot, paint(shirt));
    }
    // The ring tells the ball from a white shirt.
    let ball = place(frame.ball.at);
    let ring: [Vec2; 13] =
        std::array::from_fn(|i| ball + Vec2::from_angle(i as f32 * TAU / 12.0) * dot * 1.7);
    canvas.path(&ring, 1.2, WHITE);
    canvas.disc(ball, dot * 0.6 + 1.0, GLASS.with_alpha(1.0));
    canvas.disc(ball, dot * 0.6, super::ball::colour(set));

    // It makes way for play that goes on under it.
    let clearance = ((camera.place(frame.ball.at) - centre).abs() - half).max_element();
    let opacity = (0.3 + clearance / (length * 0.5)).clamp(0.3, 1.0);
    for vertex in canvas.quads[first..].as_flattened_mut() {
        vertex.color[3] = (f32::from(vertex.color[3]) * opacity) as u8;
    }
}
