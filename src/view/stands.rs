//! The four stands and the tunnel. They are sized by the pitch, so any ruleset gets a stadium.

use glam::{Vec2, Vec3, vec2};
use macroquad::color::Color;

use super::canvas::{dimmed, light, rectangle};
use super::{Canvas, Set};
use crate::model::Pitch;

pub const TRACK: Color = Color::from_hex(0x1c3350);
const NIGHT: Color = Color::from_hex(0x0a101b);
const TERRACE: Color = Color::from_hex(0x35445e);
const WALL: Color = Color::from_hex(0x111c2f);
pub const ROWS: u16 = 14;
/// From one row to the next, and the front wall's height, in seats' widths.
const TREAD: f32 = 1.15;
const RISER: f32 = 0.6;
const WALL_HEIGHT: f32 = 1.3;
/// The rows that the tunnel cuts through, and its height in seats' widths.
const TUNNEL_ROWS: u16 = 4;
const TUNNEL_HEIGHT: f32 = 4.2;

/// The width of a seat.
pub fn seat(pitch: &Pitch) -> f32 {
    pitch.half().max_element() / 28.0
}

/// The corner of the space that the stands enclose.
pub fn front(pitch: &Pitch) -> Vec2 {
    pitch.half() + vec2(pitch.goal.depth + seat(pitch) * 1.4, seat(pitch) * 2.4)
}

pub fn tunnel_half_width(pitch: &Pitch) -> f32 {
    seat(pitch) * 2.2
}

/// Whether a player here is still in the tunnel.
pub fn hides(pitch: &Pitch, at: Vec2) -> bool {
    at.y > front(pitch).y
}

/// One row of one stand.
#[derive(Clone, Copy)]
pub struct Row {
    pub number: u16,
    /// From the pitch towards the stand.
    pub outwards: Vec2,
    pub middle: Vec3,
    /// From its middle to either end.
    pub reach: f32,
}

impl Row {
    fn new(pitch: &Pitch, outwards: Vec2, number: u16) -> Row {
        let (seat, row) = (seat(pitch), f32::from(number));
        let corner = front(pitch) + row * TREAD * seat;
        let middle = (outwards * corner).extend((WALL_HEIGHT + row * RISER) * seat);
        Row { number, outwards, middle, reach: outwards.perp().abs().dot(corner) }
    }

    pub fn at(&self, along: f32) -> Vec3 {
        self.middle + (self.outwards.perp() * along).extend(0.0)
    }

    /// The light falls away towards the back.
    pub fn brightness(&self) -> f32 {
        0.92 * (1.0 - f32::from(self.number) / f32::from(ROWS)).powf(0.75)
    }

    pub fn is_cut_by_tunnel(&self, pitch: &Pitch, along: f32) -> bool {
        self.outwards == Vec2::Y
            && self.number < TUNNEL_ROWS
            && along.abs() < tunnel_half_width(pitch) + seat(pitch) * 0.6
    }
}

/// Every row, but for those of a stand that would block the camera's view.
pub fn rows(set: &Set) -> impl Iterator<Item = Row> {
    let (pitch, eye) = (set.moment.rules.pitch, set.camera.eye);
    let is_below_the_eye = move |outwards: &Vec2| {
        let behind_the_front = (eye.truncate() - front(&pitch) * *outwards).dot(*outwards);
        eye.z > behind_the_front * RISER / TREAD * 1.7
    };
    let stands = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().filter(is_below_the_eye);
    stands.flat_map(move |outwards| (0..ROWS).map(move |number| Row::new(&pitch, outwards, number)))
}

pub fn draw(canvas: &mut Canvas, set: &Set) {
    let (camera, pitch) = (set.camera, &set.moment.rules.pitch);
    draw_surround(canvas, set);
    for row in rows(set) {
        let next = Row::new(pitch, row.outwards, row.number + 1);
        let corners =
            [next.at(-next.reach), next.at(next.reach), row.at(row.reach), row.at(-row.reach)];
        let tint = |brightness| NIGHT.to_vec().lerp(TERRACE.to_vec(), brightness);
        let [back, edge] = [0.45, 1.0].map(|share| Color::from_vec(tint(row.brightness() * share)));
        canvas.shade(corners.map(|at| camera.project(at)), [back, back, edge, edge]);
        if row.number == 0 {
            let top = [row.at(-row.reach), row.at(row.reach)];
            let foot = top.map(|at| camera.place(at.truncate()));
            let top = top.map(|at| camera.project(at));
            canvas.fill([top[0], top[1], foot[1], foot[0]], WALL);
            canvas.path(&top, seat(pitch) * 0.08 * camera.scale_at(row.middle), light(0.35));
        }
    }
    draw_tunnel(canvas, set);
}

/// The track and the night beyond, as frames round the pitch so that no pixel is filled twice.
fn draw_surround(canvas: &mut Canvas, set: &Set) {
    let (camera, pitch) = (set.camera, &set.moment.rules.pitch);
    let on_screen = |corner: Vec2| rectangle(-corner, corner).map(|at| camera.place(at));
    let (turf, track) = (on_screen(pitch.half() * 0.99), on_screen(front(pitch)));
    let middle = camera.place(Vec2::ZERO);
    let beyond = track.map(|at| middle + (at - middle) * 12.0);
    for (inner, outer, colour) in [(track, beyond, NIGHT), (turf, track, TRACK)] {
        for (a, b) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            canvas.fill([inner[a], inner[b], outer[b], outer[a]], colour);
        }
    }
}

pub fn draw_tunnel(canvas: &mut Canvas, set: &Set) {
    let (camera, pitch) = (set.camera, &set.moment.rules.pitch);
    let (seat, mouth) = (seat(pitch), front(pitch).y);
    let (half, height) = (tunnel_half_width(pitch), TUNNEL_HEIGHT * seat);
    let at = |x: f32, y: f32, z: f32| camera.place_above(vec2(x * half, y), z * height);
    let back = mouth + f32::from(TUNNEL_ROWS) * TREAD * seat;
    for x in [-1.0, 1.0] {
        canvas
            .fill([at(x, mouth, 0.0), at(x, mouth, 1.0), at(x, back, 1.0), at(x, back, 0.9)], WALL);
    }
    let doorway =
        [at(-1.0, mouth, 0.0), at(-1.0, mouth, 1.0), at(1.0, mouth, 1.0), at(1.0, mouth, 0.0)];
    let glow = Color::from_hex(if set.moment.is_walk_out() { 0xffe2a0 } else { 0x2a3447 });
    canvas.shade(doorway, [glow, dimmed(glow, 0.25), dimmed(glow, 0.25), glow]);
    let roof = [at(-1.0, back, 1.0), at(1.0, back, 1.0), doorway[2], doorway[1]];
    canvas.shade(roof, [WALL, WALL, TRACK, TRACK]);
    let width = seat * 0.2 * camera.scale_at(vec2(0.0, mouth).extend(0.0));
    canvas.path(&doorway, width, Color::from_hex(0x8fa0ba));
}
