//! Shapes with soft edges, each of them one quad.
//!
//! A quad carries a rounded box, and the renderer's shader cuts it out. So limbs, discs, lines,
//! turf and lettering all share one material, and a whole picture takes a handful of draw calls.

use glam::{Vec2, Vec4, vec2, vec4};
use macroquad::color::Color;
use macroquad::math::Rect;
use macroquad::models::Vertex;

use super::atlas::{self, Atlas};
use crate::model::Colour;

/// A quad's corners, clockwise on the screen from the top left.
const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
/// Where the light comes from, on the screen.
const LIGHT: Vec2 = vec2(-0.6, -0.8);

pub fn paint([red, green, blue]: Colour) -> Color {
    Color::from_rgba(red, green, blue, 255)
}

pub fn shadow(depth: f32) -> Color {
    Color::new(0.0, 0.03, 0.04, depth)
}

pub fn light(strength: f32) -> Color {
    Color::new(1.0, 1.0, 1.0, strength)
}

pub fn dimmed(colour: Color, brightness: f32) -> Color {
    Color::new(colour.r * brightness, colour.g * brightness, colour.b * brightness, colour.a)
}

pub fn rectangle(a: Vec2, b: Vec2) -> [Vec2; 4] {
    [a, vec2(b.x, a.y), b, vec2(a.x, b.y)]
}

/// From 0 to 1, and always the same for the same `seed` and `salt`.
pub fn whim(seed: u32, salt: u32) -> f32 {
    let mixed = (seed ^ salt.wrapping_mul(0x85eb_ca6b)).wrapping_mul(0x9e37_79b9);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 8) as f32 / (1 << 24) as f32
}

pub struct Canvas {
    pub(super) quads: Vec<[Vertex; 4]>,
    pub(super) atlas: Atlas,
    /// Pixels to the point.
    density: f32,
}

impl Default for Canvas {
    fn default() -> Canvas {
        Canvas { quads: Vec::new(), atlas: Atlas::new(), density: 1.0 }
    }
}

impl Canvas {
    /// Makes ready for a picture on a screen with `density` pixels to the point.
    pub fn clear(&mut self, density: f32) {
        self.quads.clear();
        self.atlas.make_room();
        self.density = density;
    }

    pub fn quads(&self) -> &[[Vertex; 4]] {
        &self.quads
    }

    pub(super) fn fill(&mut self, corners: [Vec2; 4], colour: Color) {
        self.shade(corners, [colour; 4]);
    }

    pub(super) fn shade(&mut self, corners: [Vec2; 4], colours: [Color; 4]) {
        self.quads.push([0, 1, 2, 3].map(|i| vertex(corners[i], colours[i], Vec4::ZERO, 1.0)));
    }

    /// Stretches a part of the atlas over the corners.
    pub(super) fn stamp(&mut self, corners: [Vec2; 4], colours: [Color; 4], part: Rect) {
        let texels = rectangle(part.point(), part.point() + part.size());
        self.quads.push([0, 1, 2, 3].map(|i| Vertex {
            uv: texels[i] / atlas::SIZE,
            ..vertex(corners[i], colours[i], Vec4::ZERO, 1.0)
        }));
    }

    /// Fills the wedge from `centre` out to `rim`, shading from one colour to the other.
    pub(super) fn fan(&mut self, centre: Vec2, rim: &[Vec2], inner: Color, outer: Color) {
        for edge in rim.windows(2) {
            self.shade([centre, edge[0], edge[1], centre], [inner, outer, outer, inner]);
        }
    }

    pub(super) fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.limb(centre, centre, radius, colour);
    }

    /// A line with round ends.
    pub(super) fn limb(&mut self, from: Vec2, to: Vec2, radius: f32, colour: Color) {
        self.slab([from, to], 0.0, radius, colour, 0.0);
    }

    /// A limb that is `breadth` wider on each side, and lit from one side if it has `relief`.
    pub(super) fn slab(
        &mut self,
        ends: [Vec2; 2],
        breadth: f32,
        radius: f32,
        colour: Color,
        relief: f32,
    ) {
        let (centre, half) = (ends[0].midpoint(ends[1]), (ends[1] - ends[0]) * 0.5);
        let along = half.try_normalize().unwrap_or(Vec2::X);
        let core = vec2(half.length(), breadth);
        let reach = core + radius + 1.0 / self.density;
        self.quads.push(CORNERS.map(|corner| {
            let (local, core) = (corner * reach * self.density, core * self.density);
            let lit = dimmed(colour, 1.0 + relief * (along.rotate(corner).dot(LIGHT) - 0.4));
            let cut = vec4(local.x, local.y, core.x, core.y);
            vertex(centre + along.rotate(corner * reach), lit, cut, radius * self.density)
        }));
    }

    /// An oval with the given half axes, which fades from its middle to nothing at its edge.
    pub(super) fn haze(&mut self, centre: Vec2, axes: [Vec2; 2], firmness: f32, colour: Color) {
        self.quads.push(CORNERS.map(|corner| {
            let cut = (corner * firmness).extend(0.0).extend(0.0);
            vertex(centre + axes[0] * corner.x + axes[1] * corner.y, colour, cut, firmness - 0.5)
        }));
    }

    /// A line through the points. It is a closed loop if the last is the first.
    pub(super) fn path(&mut self, points: &[Vec2], width: f32, colour: Color) {
        // A line thinner than a pixel is drawn a pixel wide, and fainter.
        let pixels = width * self.density;
        let (colour, radius) =
            (colour.with_alpha(colour.a * pixels.min(1.0)), pixels.max(1.0) * 0.5);
        let last = points.len() - 1;
        let is_loop = last > 1 && points[0].distance_squared(points[last]) < 0.01;
        let normal = |i: usize| (points[i + 1] - points[i]).normalize_or_zero().perp();
        let (before_first, after_last) = if is_loop { (last - 1, 0) } else { (0, last - 1) };
        let rung = |i: usize| {
            let before = normal(i.checked_sub(1).unwrap_or(before_first));
            let between = before.midpoint(normal(if i == last { after_last } else { i }));
            let mitre = between / between.length_squared().max(0.25) / self.density;
            [-radius - 1.0, radius + 1.0]
                .map(|across| vertex(points[i] + mitre * across, colour, Vec4::Y * across, radius))
        };
        let mut from = rung(0);
        for i in 1..=last {
            let to = rung(i);
            self.quads.push([from[0], to[0], to[1], from[1]]);
            from = to;
        }
    }

    /// Writes a line whose middle is `centre`. `down` spans its height, and `along` is as long as
    /// that on the surface that it is written on. It is squeezed to at most `widest` times `along`.
    pub(super) fn write(
        &mut self,
        text: &str,
        centre: Vec2,
        [along, down]: [Vec2; 2],
        widest: f32,
        ink: Color,
    ) {
        if let Some(word) = self.atlas.word(text, along.length().max(down.length()) * self.density)
        {
            let along = along * (word.w / word.h).min(widest);
            let corners = CORNERS.map(|corner| centre + (along * corner.x + down * corner.y) * 0.5);
            self.stamp(corners, [ink; 4], word);
        }
    }
}

/// `cut` is the corner's place from the middle of the box and then the box's half size, both in
/// pixels and before it is grown by `radius`.
fn vertex(at: Vec2, colour: Color, cut: Vec4, radius: f32) -> Vertex {
    let uv = atlas::PLAIN / atlas::SIZE;
    Vertex { position: at.extend(radius), uv, color: colour.into(), normal: cut }
}
