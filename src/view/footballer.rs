//! One player, drawn upright with his feet where his body is.
//!
//! His parts are placed in shares of his height: x to the right of his feet, and y above them.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use macroquad::color::{Color, WHITE};
use macroquad::text::{Font, TextParams, draw_text_ex, measure_text};

use super::shapes::{self, dimmed, light, paint, shadow};
use super::{Camera, ink_on};
use crate::model::{Figure, Kit, Player, Stance};

pub const SKINS: [Color; 5] = [
    Color::from_hex(0xf6d2b0),
    Color::from_hex(0xe8b48a),
    Color::from_hex(0xc98f5e),
    Color::from_hex(0x9a6238),
    Color::from_hex(0x6e4426),
];
const HAIR: [Color; 4] = [
    Color::from_hex(0x17120f),
    Color::from_hex(0x3d2616),
    Color::from_hex(0x7c431b),
    Color::from_hex(0xd2a445),
];
const BOOTS: Color = Color::from_hex(0x14171d);
const STRIDES_A_SECOND: f32 = 2.6;
/// In his own heights a second.
const FULL_STRIDE_SPEED: f32 = 2.4;

pub struct Footballer<'a> {
    pub camera: &'a Camera,
    pub figure: &'a Figure,
    pub player: &'a Player,
    pub kit: Kit,
    pub is_keeper: bool,
    /// His height on the screen.
    pub size: f32,
    /// The time, which moves his legs.
    pub seconds: f32,
}

/// How he holds himself.
struct Pose {
    /// On the screen.
    feet: Vec2,
    /// On the screen, from his feet to the top of his head.
    spine: Vec2,
    /// Which way he looks: x to the right, and y away from us.
    facing: Vec2,
    /// From -1 to 1: how far one leg is ahead of the other.
    stride: f32,
    arms_up: bool,
    size: f32,
}

impl Pose {
    fn place(&self, part: Vec2) -> Vec2 {
        self.feet + self.spine.normalize().perp() * part.x * self.size + self.spine * part.y
    }

    /// The narrower he is to us, the more he is seen from the side.
    fn breadth(&self) -> f32 {
        self.facing.y.abs()
    }

    fn ahead(&self, distance: f32) -> Vec2 {
        self.facing * vec2(1.0, 0.4) * distance
    }

    fn limb(&self, from: Vec2, to: Vec2, radius: f32, colour: Color) {
        shapes::limb(self.place(from), self.place(to), radius * self.size, colour);
    }

    fn disc(&self, at: Vec2, radius: f32, colour: Color) {
        shapes::disc(self.place(at), radius * self.size, colour);
    }
}

impl Footballer<'_> {
    /// With a pointer on the grass that shows exactly where he faces.
    pub fn draw_shadow(&self) {
        let body = self.figure.body;
        let feet = self.camera.place(body.at);
        let under = feet + vec2(0.05, 0.01) * self.size;
        shapes::fill(&shapes::oval(under, vec2(0.26, 0.12) * self.size), shadow(0.3));
        let heading = self.camera.turn(body.heading) * self.size;
        let pointer = [vec2(0.3, -0.1), vec2(0.44, 0.0), vec2(0.3, 0.1)];
        shapes::fill(&pointer.map(|corner| feet + heading.rotate(corner)), light(0.5));
    }

    pub fn draw(&self, numerals: &Font) {
        let pose = self.pose();
        let looks = self
            .player
            .id
            .bytes()
            .fold(7, |sum: usize, byte| (sum * 31 + usize::from(byte)) % 9973);
        let (skin, hair) = (SKINS[looks % SKINS.len()], HAIR[looks / 5 % HAIR.len()]);
        // Dark skin and fair hair together read as a hat at this size.
        let hair = if looks % SKINS.len() >= 3 { HAIR[0] } else { hair };
        for side in [-1.0, 1.0] {
            self.draw_leg(&pose, side, skin);
            self.draw_arm(&pose, side, skin);
        }
        self.draw_shirt(&pose);
        draw_head(&pose, skin, hair);
        self.draw_number(&pose, numerals);
    }

    fn pose(&self) -> Pose {
        let Figure { body, stance, .. } = *self.figure;
        let velocity = self.camera.turn(body.velocity) * self.camera.scale / self.size;
        let effort = (velocity.length() / FULL_STRIDE_SPEED).min(1.0).sqrt();
        let cycle = self.seconds * STRIDES_A_SECOND * TAU + f32::from(self.player.number);
        let bounce = Vec2::NEG_Y * cycle.cos().abs() * effort * 0.04 * self.size;
        let running = Pose {
            feet: self.camera.place(body.at) + bounce,
            spine: Vec2::from_angle(velocity.x * 0.05).rotate(Vec2::NEG_Y) * self.size,
            facing: self.camera.turn(body.heading) * vec2(1.0, -1.0),
            stride: cycle.sin() * effort,
            arms_up: false,
            size: self.size,
        };
        match stance {
            Stance::Upright => running,
            Stance::Recovering => Pose { stride: running.stride + 0.9 * (1.0 - effort), ..running },
            Stance::GettingUp => Pose { spine: running.spine * 0.75, stride: 0.5, ..running },
            Stance::Diving { hands } => {
                let stretch = self.camera.turn(hands) * self.camera.scale;
                let flat = (stretch.length() / (self.size * 0.25)).min(1.0);
                // Never quite along the screen's vertical, where a dive would look like standing.
                let way = stretch + Vec2::X * stretch.x.signum() * stretch.y.abs() * 0.6;
                let tilt = if flat > 0.0 { Vec2::NEG_Y.angle_between(way) * flat } else { 0.0 };
                let spine = Vec2::from_angle(tilt).rotate(Vec2::NEG_Y) * self.size;
                let feet = self.camera.place(body.at) + stretch - spine * 0.75 * flat;
                Pose { feet, spine, facing: Vec2::NEG_Y, stride: 0.3, arms_up: true, ..running }
            }
        }
    }

    fn draw_leg(&self, pose: &Pose, side: f32, skin: Color) {
        let swing = pose.stride * side;
        let hip = vec2(side * (0.045 + 0.03 * pose.breadth()), 0.33);
        let foot = vec2(hip.x, 0.04 + 0.06 * swing.abs()) + pose.ahead(swing * 0.22);
        let along = |share: f32| hip.lerp(foot, share);
        pose.limb(hip, foot, 0.042, skin);
        pose.limb(along(0.68), foot, 0.045, paint(self.kit.shirt));
        pose.limb(foot, foot + pose.ahead(0.055), 0.045, BOOTS);
        pose.limb(hip, along(0.22), 0.078, paint(self.kit.shorts));
    }

    fn draw_arm(&self, pose: &Pose, side: f32, skin: Color) {
        let shoulder = vec2(side * (0.13 + 0.04 * pose.breadth()), 0.64);
        let hand = if pose.arms_up {
            vec2(side * 0.12, 1.12)
        } else {
            shoulder + vec2(side * 0.085, -0.23) + pose.ahead(pose.stride * side * -0.12)
        };
        let sleeve = if self.is_keeper { 0.85 } else { 0.35 };
        pose.limb(shoulder, hand, 0.04, skin);
        pose.limb(
            shoulder,
            shoulder.lerp(hand, sleeve),
            0.055,
            dimmed(paint(self.kit.shirt), 0.85),
        );
        if self.is_keeper {
            pose.disc(hand, 0.062, WHITE);
        }
    }

    fn draw_shirt(&self, pose: &Pose) {
        let half = 0.165 + 0.02 * pose.breadth();
        let right = [vec2(half - 0.015, 0.36), vec2(half, 0.65), vec2(half - 0.06, 0.71)];
        let left = right.map(|corner| corner * vec2(-1.0, 1.0));
        let corners = right.into_iter().chain(left.into_iter().rev());
        let shirt: Vec<Vec2> = corners.map(|corner| pose.place(corner)).collect();
        shapes::outline(&shirt, self.size * 0.04, shadow(0.45));
        shapes::fill(&shirt, paint(self.kit.shirt));
    }

    fn draw_number(&self, pose: &Pose, numerals: &Font) {
        let number = self.player.number.to_string();
        let height = self.size * [0.34, 0.29, 0.2][number.len() - 1];
        // Each size stays in macroquad's atlas for good, so only a few are used.
        let font_size = (height.round() as u16).clamp(8, 24);
        let font_scale = (height / 24.0).max(1.0);
        let extent = measure_text(&number, Some(numerals), font_size, font_scale);
        let at = pose.place(vec2(0.0, 0.525)) + vec2(-extent.width, extent.offset_y) * 0.5;
        let color = paint(ink_on(self.kit.shirt));
        let style =
            TextParams { font: Some(numerals), font_size, font_scale, color, ..Default::default() };
        draw_text_ex(&number, at.x, at.y, style);
    }
}

fn draw_head(pose: &Pose, skin: Color, hair: Color) {
    let centre = vec2(0.0, 0.84) + pose.ahead(0.015);
    let face = centre + vec2(pose.facing.x * 0.04, -0.03);
    pose.disc(centre, 0.15, shadow(0.35));
    if pose.facing.y > 0.6 {
        pose.disc(face, 0.115, skin);
        pose.disc(centre + Vec2::Y * 0.01, 0.132, hair);
        return;
    }
    pose.disc(centre + vec2(pose.facing.x * -0.01, 0.01), 0.135, hair);
    pose.disc(face, 0.108, skin);
    for side in [-1.0, 1.0] {
        let eye = vec2(pose.facing.x * 0.055 + side * 0.042 * pose.breadth(), 0.005);
        pose.disc(face + eye, 0.017, BOOTS);
    }
}
