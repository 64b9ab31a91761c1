//! Shapes with soft edges. macroquad's own are jagged wherever there is no multisampling.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};
use macroquad::color::Color;
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::window::screen_dpi_scale;

use crate::model::Colour;

pub fn paint([red, green, blue]: Colour) -> Color {
    Color::from_rgba(red, green, blue, 255)
}

pub fn shadow(depth: f32) -> Color {
    Color::new(0.0, 0.03, 0.02, depth)
}

pub fn light(strength: f32) -> Color {
    Color::new(1.0, 1.0, 1.0, strength)
}

pub fn dimmed(colour: Color, brightness: f32) -> Color {
    Color::new(colour.r * brightness, colour.g * brightness, colour.b * brightness, colour.a)
}

/// Fills a convex outline.
pub fn fill(outline: &[Vec2], colour: Color) {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let area: f32 = edges.map(|(a, b)| (*a - outline[0]).perp_dot(*b - outline[0])).sum();
    let outwards = -0.5 * pixel() * area.signum();
    let mut mesh = ribbon(outline, true, [(-outwards, colour), (outwards, colour.with_alpha(0.0))]);
    mesh.indices.extend((2..outline.len() as u16).flat_map(|i| [0, 2 * (i - 1), 2 * i]));
    draw_mesh(&mesh);
}

/// Fills the wedge from `centre` out to `rim`, shading from one colour to the other.
pub fn fan(centre: Vec2, rim: &[Vec2], inner: Color, outer: Color) {
    let rim_vertices = rim.iter().map(|&at| vertex(at, outer));
    draw_mesh(&Mesh {
        vertices: [vertex(centre, inner)].into_iter().chain(rim_vertices).collect(),
        indices: (1..rim.len() as u16).flat_map(|i| [0, i, i + 1]).collect(),
        texture: None,
    });
}

pub fn path(points: &[Vec2], width: f32, colour: Color) {
    stroke(points, false, width, colour);
}

pub fn outline(points: &[Vec2], width: f32, colour: Color) {
    stroke(points, true, width, colour);
}

pub fn disc(centre: Vec2, radius: f32, colour: Color) {
    fill(&oval(centre, Vec2::splat(radius)), colour);
}

/// A line with round ends.
pub fn limb(from: Vec2, to: Vec2, radius: f32, colour: Color) {
    let across = (to - from).try_normalize().unwrap_or(Vec2::X).perp() * radius;
    let cap = |centre: Vec2, start: Vec2| {
        (0..5).map(move |i| centre + Vec2::from_angle(i as f32 * PI / 4.0).rotate(start))
    };
    fill(&cap(from, across).chain(cap(to, -across)).collect::<Vec<_>>(), colour);
}

pub fn oval(centre: Vec2, radii: Vec2) -> Vec<Vec2> {
    let corners = (radii.max_element().sqrt() * 6.0).clamp(8.0, 96.0) as usize;
    (0..corners)
        .map(|i| centre + Vec2::from_angle(i as f32 * TAU / corners as f32) * radii)
        .collect()
}

pub fn rectangle(a: Vec2, b: Vec2) -> [Vec2; 4] {
    [a, vec2(b.x, a.y), b, vec2(a.x, b.y)]
}

fn stroke(points: &[Vec2], closed: bool, width: f32, colour: Color) {
    // A line thinner than a pixel is drawn a pixel wide, and fainter.
    let colour = colour.with_alpha(colour.a * (width / pixel()).min(1.0));
    let core = (width - pixel()).max(0.0) * 0.5;
    let (edge, clear) = (core + pixel(), colour.with_alpha(0.0));
    let bands = [(-edge, clear), (-core, colour), (core, colour), (edge, clear)];
    draw_mesh(&ribbon(points, closed, bands));
}

/// Strips that run along the points, between lines at the given offsets and of the given colours.
fn ribbon<const N: usize>(points: &[Vec2], closed: bool, lines: [(f32, Color); N]) -> Mesh {
    let count = points.len();
    let segments = if closed { count } else { count - 1 };
    let normal = |i: usize| (points[(i + 1) % count] - points[i]).normalize_or_zero().perp();
    let vertices = (0..count).flat_map(|i| {
        let before = if closed { (i + count - 1) % count } else { i.saturating_sub(1) };
        let between = (normal(before) + normal(i.min(segments - 1))) * 0.5;
        let mitre = between / between.length_squared().max(0.25);
        lines.map(|(offset, colour)| vertex(points[i] + mitre * offset, colour))
    });
    let indices = (0..segments).flat_map(|i| {
        (0..N - 1).flat_map(move |line| {
            let (a, b) = ((i * N + line) as u16, ((i + 1) % count * N + line) as u16);
            [a, a + 1, b, b, a + 1, b + 1]
        })
    });
    Mesh { vertices: vertices.collect(), indices: indices.collect(), texture: None }
}

fn vertex(at: Vec2, colour: Color) -> Vertex {
    Vertex::new(at.x, at.y, 0.0, 0.0, 0.0, colour)
}

fn pixel() -> f32 {
    1.0 / screen_dpi_scale()
}
