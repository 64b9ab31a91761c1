//! The stands and the people in them.

use glam::{Vec2, vec2};
use macroquad::color::Color;
use macroquad::window::clear_background;
use rand::{RngExt, SeedableRng};

use super::footballer::SKINS;
use super::shapes::{self, dimmed, paint};
use super::{Camera, Strip};
use crate::model::{Dice, PerSide, Pitch, Side};

const NIGHT: Color = Color::from_hex(0x0a101b);
const TRACK: Color = Color::from_hex(0x16263a);
const TERRACE: Color = Color::from_hex(0x243248);
const COATS: [Color; 3] =
    [Color::from_hex(0x46536a), Color::from_hex(0x8a94a6), Color::from_hex(0x2c3648)];
const ROWS: usize = 12;
const SEATS_BETWEEN_AISLES: i32 = 14;

struct Fan {
    at: Vec2,
    supports: Side,
    /// The light falls away towards the back rows.
    brightness: f32,
    /// From 0 to 1, and settles what he wears and when he jumps.
    whim: f32,
}

/// The width of a seat. Stands are sized by the pitch, so that any ruleset gets the same stadium.
fn seat(pitch: &Pitch) -> f32 {
    pitch.length / 62.0
}

/// The corner of the space that the four stands enclose.
fn front(pitch: &Pitch) -> Vec2 {
    pitch.half() + vec2(pitch.goal.depth, 0.0) + seat(pitch) * 1.5
}

/// Each row of seats, from the back: its middle, the way to its end, and how well it is lit.
fn rows(camera: &Camera, pitch: &Pitch) -> impl Iterator<Item = (Vec2, Vec2, f32)> {
    let (front, seat, reach) = (front(pitch), seat(pitch), camera.reach());
    (0..ROWS).rev().flat_map(move |row| {
        let corner = front + (row as f32 + 0.6) * seat * 1.15;
        let brightness = 0.8 * (1.0 - row as f32 / ROWS as f32).powf(0.9);
        [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
            .map(|facing| (facing * corner, facing.perp() * (corner - seat), brightness))
            .into_iter()
            .filter(move |(middle, ..)| middle.abs().cmplt(reach + seat).all())
    })
}

fn fans(camera: &Camera, pitch: &Pitch) -> Vec<Fan> {
    let mut dice = Dice::seed_from_u64(0);
    let mut fans = Vec::new();
    for (middle, to_end, brightness) in rows(camera, pitch) {
        let seats = (to_end.length() / seat(pitch)) as i32;
        for place in -seats..=seats {
            let is_aisle = place.abs() % SEATS_BETWEEN_AISLES == SEATS_BETWEEN_AISLES / 2;
            if is_aisle || dice.random_bool(0.1) {
                continue;
            }
            let shuffle = vec2(dice.random(), dice.random()) * 0.24 - 0.12;
            let at = middle + (to_end.normalize() * place as f32 + shuffle) * seat(pitch);
            let in_away_end = at.x > pitch.length * dice.random_range(0.12..0.24);
            let supports = if in_away_end { Side::Away } else { Side::Home };
            fans.push(Fan { at, supports, brightness, whim: dice.random() });
        }
    }
    fans
}

pub fn draw(camera: &Camera, pitch: &Pitch, strips: &PerSide<Strip>) {
    clear_background(NIGHT);
    let size = seat(pitch) * camera.scale;
    let track = shapes::rectangle(front(pitch), -front(pitch)).map(|at| camera.place(at));
    shapes::fill(&track, TRACK);
    shapes::outline(&track, size * 0.12, COATS[0]);
    for (middle, to_end, brightness) in rows(camera, pitch) {
        let ends = [middle - to_end, middle + to_end].map(|at| camera.place(at));
        shapes::path(&ends, size * 0.9, TERRACE.with_alpha(brightness));
    }
    for fan in fans(camera, pitch) {
        fan.draw(camera.place(fan.at), size, &strips[fan.supports], fan.brightness);
    }
}

/// Lights up one side's fans, who jump with their arms in the air.
pub fn draw_cheering(camera: &Camera, pitch: &Pitch, side: Side, strip: &Strip, seconds: f32) {
    let size = seat(pitch) * camera.scale;
    for fan in fans(camera, pitch).iter().filter(|fan| fan.supports == side && fan.brightness > 0.5)
    {
        let jump = (seconds * 7.0 + fan.whim * 40.0).sin().abs();
        let at = camera.place(fan.at) - Vec2::Y * size * 0.4 * jump;
        let arms = [vec2(-0.45, -0.6), vec2(0.0, 0.15), vec2(0.45, -0.6)].map(|to| at + to * size);
        shapes::path(&arms, size * 0.16, paint(strip.outfield.shirt));
        fan.draw(at, size, strip, 1.0);
    }
}

impl Fan {
    fn draw(&self, at: Vec2, size: f32, strip: &Strip, brightness: f32) {
        let choice = (self.whim * 1000.0) as usize;
        let coat = match self.whim {
            ..0.55 => paint(strip.outfield.shirt),
            ..0.68 => paint(strip.outfield.shorts),
            _ => COATS[choice % COATS.len()],
        };
        let shoulders = shapes::oval(at + Vec2::Y * size * 0.12, vec2(0.36, 0.28) * size);
        shapes::fill(&shoulders, dimmed(coat, brightness * 0.85));
        let skin = dimmed(SKINS[choice % SKINS.len()], brightness * 0.85);
        shapes::disc(at - Vec2::Y * size * 0.18, size * 0.19, skin);
    }
}
