//! The people in the stands. Each is made afresh for every picture, from his seat's number.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec2};
use macroquad::color::Color;

use super::canvas::{dimmed, light, paint, whim};
use super::footballer::{HAIR, SKINS};
use super::stands::{self, Row};
use super::{Canvas, Set, WALK_OUT_SECONDS};
use crate::model::{EventKind, PerSide, Side};

const COATS: [Color; 4] = [
    Color::from_hex(0x56647e),
    Color::from_hex(0xb9c2d0),
    Color::from_hex(0x2c3648),
    Color::from_hex(0x6b5648),
];
const SEATS_BETWEEN_AISLES: i32 = 16;
const CHEER_SECONDS: f32 = 6.0;
const GASP_SECONDS: f32 = 1.8;
const CONFETTI: u32 = 160;

struct Fan {
    /// His seat on the screen, and its width there.
    at: Vec2,
    size: f32,
    seed: u32,
    supports: Side,
    brightness: f32,
    faces_us: bool,
}

pub fn draw(canvas: &mut Canvas, set: &Set) {
    let excitement = excitement(set);
    let mut fans = Vec::with_capacity(1024);
    stands::rows(set).for_each(|row| seat_row(set, row, &mut fans));
    fans.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.seed.cmp(&b.1.seed)));
    for (_, fan) in &fans {
        fan.draw(canvas, set, excitement[fan.supports]);
    }
}

/// The share of each side's fans who are on their feet.
fn excitement(set: &Set) -> PerSide<f32> {
    let moment = set.moment;
    if moment.is_walk_out() {
        let share = (-moment.snapshot.seconds * 3.0 / WALK_OUT_SECONDS).min(0.8);
        return PerSide::new(share, share);
    }
    PerSide::from_fn(|side| {
        if let Some((glad, age)) = moment.joy(CHEER_SECONDS) {
            let swell = (age * 4.0).min((CHEER_SECONDS - age) * 0.6).min(1.2);
            return if glad == side { swell } else { 0.0 };
        }
        let stirs = moment.recent(GASP_SECONDS).filter(|(_, event)| match event.kind {
            EventKind::Shot { player, .. } | EventKind::Save { keeper: player, .. } => {
                player.side == side
            }
            _ => false,
        });
        stirs.map(|(age, _)| 0.5 * (age / GASP_SECONDS * PI).sin()).fold(0.0, f32::max)
    })
}

/// Adds those of a row who are in the picture, each with how near he is to us.
fn seat_row(set: &Set, row: Row, fans: &mut Vec<(f32, Fan)>) {
    let (camera, pitch) = (set.camera, &set.moment.rules.pitch);
    let (seat, brightness) = (stands::seat(pitch), row.brightness());
    let seats = (row.reach / seat) as i32;
    let stand = (row.outwards.x + row.outwards.y * 2.0 + 2.0) as u32;
    for place in -seats..=seats {
        let seed = (stand << 24) | (u32::from(row.number) << 16) | (place + seats) as u32;
        let along = (place as f32 + whim(seed, 1) * 0.3 - 0.15) * seat;
        let spot = row.at(along) + (row.outwards * seat * 0.5).extend(seat * 0.25);
        let (at, size) = (camera.project(spot), seat * camera.scale_at(spot));
        let is_aisle = place.abs() % SEATS_BETWEEN_AISLES == SEATS_BETWEEN_AISLES / 2 + 3;
        let is_empty = is_aisle || whim(seed, 2) < 0.07 || row.is_cut_by_tunnel(pitch, along);
        if camera.shows(at, size * 2.5) && !is_empty {
            let in_away_end = spot.x > pitch.length * (0.02 + 0.14 * whim(seed, 3));
            // Some sit among the others, so that a goal is cheered wherever the camera looks.
            let is_visitor = in_away_end != (whim(seed, 13) < 0.16);
            let supports = if is_visitor { Side::Away } else { Side::Home };
            let faces_us = camera.turn(row.outwards).y < 0.5;
            let nearness = camera.turn(spot.truncate()).y;
            fans.push((nearness, Fan { at, size, seed, supports, brightness, faces_us }));
        }
    }
}

impl Fan {
    fn pick<T: Copy>(&self, salt: u32, options: &[T]) -> T {
        options[(whim(self.seed, salt) * options.len() as f32) as usize]
    }

    fn draw(&self, canvas: &mut Canvas, set: &Set, excitement: f32) {
        let (size, kit) = (self.size, set.strips[self.supports].outfield);
        let beat = set.moment.snapshot.seconds + whim(self.seed, 4) * 40.0;
        // The keenest are up at the least excuse, and a few never sit down.
        let up = ((excitement + 0.05 - whim(self.seed, 5)) * 6.0).clamp(0.0, 1.0);
        let jump = up * (0.2 + (0.1 + 0.3 * excitement) * (beat * 6.5).sin().abs());
        let at = self.at + vec2((beat * 1.3).sin() * 0.04, -jump) * size;
        let lit = |colour| dimmed(colour, self.brightness * (0.78 + 0.22 * up));
        let (shirt, shorts) = (paint(kit.shirt), paint(kit.shorts));
        let coat = lit(self.pick(
            6,
            &[shirt, shirt, shirt, shirt, shorts, self.pick(7, &COATS), self.pick(8, &COATS)],
        ));
        let skin = lit(self.pick(9, &SKINS));

        if up > 0.0 {
            let hands = [-1.0, 1.0].map(|side| {
                let hand =
                    at + vec2(side * 0.42 + (beat * 5.0).sin() * 0.1, -0.2 - 0.95 * up) * size;
                canvas.limb(at + vec2(side * 0.28, -0.3) * size, hand, size * 0.09, skin);
                hand
            });
            if whim(self.seed, 10) < 0.3 {
                canvas.limb(hands[0], hands[1], size * 0.11 * up, lit(shirt));
            }
        }
        let torso = [at + Vec2::Y * size * (0.1 + jump * 0.6), at - Vec2::Y * size * 0.22];
        canvas.slab(torso, size * 0.13, size * 0.22, coat, 0.22);
        let head = at - Vec2::Y * size * 0.62;
        canvas.disc(head, size * 0.25, lit(self.pick(11, &HAIR)));
        if self.faces_us {
            canvas.disc(head + Vec2::Y * size * 0.07, size * 0.205, skin);
        }
        if whim(self.seed, 12) < 0.012 {
            draw_flag(canvas, at, size, beat, [lit(shirt), lit(shorts)]);
        }
        if excitement > 0.6 && whim(self.seed, (beat * 9.0).abs() as u32) < 0.006 {
            canvas.haze(head, [Vec2::X * size, Vec2::Y * size], 1.2, light(0.9));
        }
    }
}

fn draw_flag(canvas: &mut Canvas, hand: Vec2, size: f32, beat: f32, colours: [Color; 2]) {
    let pole = Vec2::from_angle((beat * 2.2).sin() * 0.35).rotate(Vec2::NEG_Y) * size;
    canvas.limb(hand, hand + pole * 2.5, size * 0.04, COATS[1]);
    for (stripe, colour) in [colours[0], colours[1], colours[0]].into_iter().enumerate() {
        let hoist = hand + pole * (2.3 - 0.36 * stripe as f32);
        let cloth = [0.0, 0.3, 0.6, 0.9, 1.2, 1.5, 1.8].map(|out: f32| {
            hoist + vec2(out, (out * 3.5 - beat * 7.0).sin() * 0.11 * out.sqrt() + out * 0.1) * size
        });
        canvas.path(&cloth, size * 0.39, colour);
    }
}

/// It drifts down over the goal that was scored in, or over the whole pitch for a win.
pub fn draw_confetti(canvas: &mut Canvas, set: &Set) {
    let Some((side, age)) = set.moment.joy(CHEER_SECONDS) else { return };
    let (pitch, kit) = (&set.moment.rules.pitch, set.strips[side].outfield);
    let end =
        set.moment.goal(CHEER_SECONDS).map_or(0.0, |_| set.moment.frame().period.attack_sign(side));
    for scrap in 0..CONFETTI {
        let fallen = (age - whim(scrap, 1) * 1.5) / (2.5 + 2.0 * whim(scrap, 2));
        if (0.0..1.0).contains(&fallen) {
            let scatter = vec2(whim(scrap, 3), whim(scrap, 4)) * 2.0 - 1.0;
            let flutter = Vec2::from_angle(age * 5.0 + whim(scrap, 5) * TAU);
            let over =
                (scatter * vec2(1.0 - end.abs() * 0.55, 1.1) + Vec2::X * end * 0.65) * pitch.half();
            let at = over.extend((1.0 - fallen) * pitch.length * 0.17)
                + Vec3::X * flutter.x * pitch.length * 0.006;
            let (centre, size) =
                (set.camera.project(at), set.camera.scale_at(at) * pitch.length * 0.0026);
            let colour =
                [paint(kit.shirt), light(1.0), paint(kit.shirt), Color::from_hex(0xffd84a)];
            let colour =
                colour[scrap as usize % 4].with_alpha((fallen.min(1.0 - fallen) * 8.0).min(1.0));
            canvas.limb(
                centre - flutter * size,
                centre + flutter * size,
                size * (0.25 + 0.4 * flutter.y.abs()),
                colour,
            );
        }
    }
}
