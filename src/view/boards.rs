//! The boards round the pitch, with their lit panels.

use glam::{Vec2, vec2};
use macroquad::color::Color;

use super::canvas::{dimmed, light, paint, shadow};
use super::{Canvas, Set, ink_on, stands};
use crate::model::{Colour, Pitch, Side};

const RAIL: Color = Color::from_hex(0xe9eef4);
const KICK_PLATE: Color = Color::from_hex(0x101826);
/// What a panel says when it does not name a club, and its colour.
const SLOGANS: [(&str, Colour); 4] = [
    ("TOUCHLINE", [16, 28, 54]),
    ("PASS & MOVE", [236, 240, 245]),
    ("FIVE-A-SIDE", [16, 28, 54]),
    ("FAIR PLAY", [236, 240, 245]),
];
/// A longer name would be squeezed past reading.
const LONGEST_NAME: usize = 22;

/// A stretch of boards. The pitch is on the left of the way from one end to the other.
struct Panel {
    ends: [Vec2; 2],
    /// Its place in its wall, if it is long enough for words.
    advert: Option<usize>,
}

/// Those whose inside we see. They are behind the players.
pub fn draw_far(canvas: &mut Canvas, set: &Set) {
    for panel in panels(set).filter(|panel| panel.faces(set)) {
        panel.draw_face(canvas, set);
        panel.draw_rail(canvas, set);
    }
}

/// Those that we look over. They are glass, so that they hide nothing.
pub fn draw_near(canvas: &mut Canvas, set: &Set) {
    for panel in panels(set).filter(|panel| !panel.faces(set)) {
        let corners = panel.band(set, 0.0, 1.0);
        let tint = |strength| Color::new(0.7, 0.85, 1.0, strength);
        canvas.shade(corners, [tint(0.2), tint(0.2), tint(0.06), tint(0.06)]);
        let width = panel.rail_width(set);
        canvas.limb(corners[2], corners[3], width * 0.5, KICK_PLATE);
        canvas.limb(corners[0], corners[3], width * 0.3, light(0.5));
        panel.draw_rail(canvas, set);
    }
}

pub fn height(pitch: &Pitch) -> f32 {
    pitch.length * 0.027
}

fn panels(set: &Set) -> impl Iterator<Item = Panel> {
    let pitch = &set.moment.rules.pitch;
    let (half, cut, post) =
        (pitch.half(), pitch.corner_cut, pitch.goal.width * 0.5 + pitch.goal.post_radius * 3.0);
    let gate = stands::tunnel_half_width(pitch);
    let is_gate_open = set.moment.is_walk_out();
    // One quarter, from the goal post round to the half-way line, and the panels in each wall.
    let (end, side) = (vec2(half.x, half.y - cut), vec2(half.x - cut, half.y));
    let walls = [
        (vec2(half.x, post), end, 1),
        (end, side, 0),
        (side, vec2(gate, half.y), 3),
        (vec2(gate, half.y), vec2(0.0, half.y), 0),
    ];
    let quarters = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
    quarters.into_iter().flat_map(move |sign| {
        let is_shut = move |to: Vec2| !(is_gate_open && to.x == 0.0 && sign.y > 0.0);
        walls.into_iter().filter(move |wall| is_shut(wall.1)).flat_map(move |(from, to, count)| {
            (0..count.max(1)).map(move |index| {
                let along = |i: usize| from.lerp(to, i as f32 / count.max(1) as f32) * sign;
                let (a, b) = (along(index), along(index + 1));
                let ends = if sign.x * sign.y > 0.0 { [a, b] } else { [b, a] };
                Panel { ends, advert: (count > 0).then_some(index + count / 2) }
            })
        })
    })
}

impl Panel {
    fn middle(&self) -> Vec2 {
        self.ends[0].midpoint(self.ends[1])
    }

    fn inwards(&self) -> Vec2 {
        (self.ends[1] - self.ends[0]).perp().normalize_or_zero()
    }

    fn faces(&self, set: &Set) -> bool {
        self.inwards().dot(set.camera.eye.truncate() - self.middle()) > 0.0
    }

    /// Between two shares of its height, from the top left as it is seen from the pitch.
    fn band(&self, set: &Set, bottom: f32, top: f32) -> [Vec2; 4] {
        let ([right, left], height) = (self.ends, height(&set.moment.rules.pitch));
        [(left, top), (right, top), (right, bottom), (left, bottom)]
            .map(|(at, share)| set.camera.place_above(at, height * share))
    }

    fn rail_width(&self, set: &Set) -> f32 {
        height(&set.moment.rules.pitch) * 0.1 * set.camera.scale_at(self.middle().extend(0.0))
    }

    fn draw_rail(&self, canvas: &mut Canvas, set: &Set) {
        let [left, right, ..] = self.band(set, 0.0, 1.0);
        canvas.limb(left, right, self.rail_width(set).max(1.5) * 0.5, RAIL);
    }

    fn draw_face(&self, canvas: &mut Canvas, set: &Set) {
        let (camera, height) = (set.camera, height(&set.moment.rules.pitch));
        let ([right, left], out) = (self.ends, self.inwards() * height * 0.7);
        let on_the_grass = [left, right, right + out, left + out].map(|at| camera.place(at));
        canvas.shade(on_the_grass, [shadow(0.3), shadow(0.3), shadow(0.0), shadow(0.0)]);

        let (words, colour) = self.advert(canvas, set);
        let (face, lit) = (self.band(set, 0.0, 1.0), paint(colour));
        canvas.shade(face, [lit, lit, dimmed(lit, 0.75), dimmed(lit, 0.75)]);
        canvas.limb(face[2], face[3], self.rail_width(set) * 0.5, KICK_PLATE);
        canvas.limb(face[0], face[3], self.rail_width(set) * 0.2, KICK_PLATE);
        if self.advert.is_some() {
            let [top_left, top_right, bottom_right, bottom_left] = self.band(set, 0.0, 1.0);
            let heights_long = left.distance(right) / height;
            let along = (top_right + bottom_right - top_left - bottom_left) * 0.5 / heights_long;
            let down = (bottom_left + bottom_right - top_left - top_right) * 0.5;
            let centre = face.into_iter().sum::<Vec2>() * 0.25;
            canvas.write(&words, centre, [along * 0.9, down], heights_long, paint(ink_on(colour)));
        }
    }

    /// After a goal every panel flashes it, in the scorers' colours.
    fn advert(&self, canvas: &Canvas, set: &Set) -> (String, Colour) {
        let Some(index) = self.advert else { return (String::new(), SLOGANS[0].1) };
        if let Some((side, age)) = set.moment.goal(4.0) {
            let is_lit = (index + (age * 2.0) as usize).is_multiple_of(2);
            let shirt = set.strips[side].outfield.shirt;
            return ("GOAL!  GOAL!".to_owned(), if is_lit { shirt } else { ink_on(shirt) });
        }
        let side = if self.middle().x < 0.0 { Side::Home } else { Side::Away };
        let name = &set.moment.teams[side].name;
        let slogan = |turn: usize| SLOGANS[(turn + side as usize * 3) % SLOGANS.len()];
        if index.is_multiple_of(2) {
            let fits = name.chars().count() <= LONGEST_NAME && canvas.atlas.can_write(name);
            (if fits { name } else { slogan(2).0 }.to_uppercase(), set.strips[side].outfield.shirt)
        } else {
            let (words, colour) = slogan(index / 2);
            (words.to_owned(), colour)
        }
    }
}
