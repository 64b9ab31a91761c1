//! Chalk on the grass that explains the play. All of it is read from frames and events, so it
//! works in a replay too.

use glam::{Vec2, vec2};
use macroquad::color::Color;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::canvas::{light, paint};
use super::pitch::ring;
use super::{Canvas, Moment, Set, ink_on, vision};
use crate::model::{EventKind, Frame, Phase, Post, Rules, Side};

const OPEN: Color = Color::from_hex(0xffffff);
const RISKY: Color = Color::from_hex(0xffd84a);
const SHUT: Color = Color::from_hex(0xff5a4e);
/// A defender marks a man within this share of the pitch's length.
const MARKING_RANGE: f32 = 0.14;
/// A usual pass, as a share of the hardest kick.
const PASS_POWER: f32 = 0.6;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Overlay {
    Radar,
    VisionCones,
    PassingLanes,
    Marking,
    TeamShape,
}

/// Those that are switched on. It is stored as a list of their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Overlay>", into = "Vec<Overlay>")]
pub struct Overlays(u8);

impl Overlays {
    pub const NONE: Overlays = Overlays(0);

    pub fn has(self, overlay: Overlay) -> bool {
        self.0 & (1 << overlay as u8) != 0
    }

    pub fn toggle(&mut self, overlay: Overlay) {
        self.0 ^= 1 << overlay as u8;
    }
}

impl Default for Overlays {
    fn default() -> Overlays {
        vec![Overlay::Radar].into()
    }
}

impl From<Vec<Overlay>> for Overlays {
    fn from(list: Vec<Overlay>) -> Overlays {
        Overlays(list.into_iter().fold(0, |bits, overlay| bits | (1 << overlay as u8)))
    }
}

impl From<Overlays> for Vec<Overlay> {
    fn from(overlays: Overlays) -> Vec<Overlay> {
        Overlay::VARIANTS.iter().copied().filter(|&overlay| overlays.has(overlay)).collect()
    }
}

pub fn draw(canvas: &mut Canvas, set: &Set, overlays: Overlays) {
    if set.moment.is_walk_out() {
        return;
    }
    if overlays.has(Overlay::TeamShape) {
        Side::BOTH.into_iter().for_each(|side| draw_shape(canvas, set, side));
    }
    if overlays.has(Overlay::VisionCones) {
        Post::all().for_each(|post| vision::draw_short_cone(canvas, set, post));
    }
    let Some(carrier) = carrier(set.moment) else { return };
    if overlays.has(Overlay::Marking) {
        draw_marking(canvas, set, carrier.side);
    }
    if overlays.has(Overlay::PassingLanes) {
        draw_lanes(canvas, set, carrier);
    }
}

/// Of the side that played the ball last or has the restart, the player nearest to it.
fn carrier(moment: &Moment) -> Option<Post> {
    let frame = moment.frame();
    let side = match frame.phase {
        Phase::Ready(restart) => restart.side,
        Phase::Play | Phase::Pause => {
            moment.recent(f32::INFINITY).find_map(|(_, event)| match event.kind {
                EventKind::Kick { player, .. } | EventKind::Catch { keeper: player } => {
                    Some(player.side)
                }
                _ => None,
            })?
        }
        _ => return None,
    };
    let distance = |post: &Post| frame.players[*post].body.at.distance(frame.ball.at);
    Post::of(side).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn outfield(frame: &Frame, side: Side) -> [Vec2; 4] {
    [1, 2, 3, 4].map(|index| frame.players[side][index].body.at)
}

/// A line in a side's colour, with an edge that sets it off from the grass whatever that is.
fn draw_in_kit(canvas: &mut Canvas, set: &Set, side: Side, line: &[Vec2]) {
    let shirt = set.strips[side].outfield.shirt;
    canvas.path(line, 4.6, paint(ink_on(shirt)).with_alpha(0.6));
    canvas.path(line, 2.6, paint(shirt));
}

/// The four outfield players as one figure, and a line across the pitch through the deepest.
fn draw_shape(canvas: &mut Canvas, set: &Set, side: Side) {
    let (frame, pitch) = (set.moment.frame(), &set.moment.rules.pitch);
    let colour = paint(set.strips[side].outfield.shirt);
    let mut spots = outfield(frame, side);
    let middle = spots.iter().sum::<Vec2>() / 4.0;
    spots.sort_by(|a, b| (*a - middle).to_angle().total_cmp(&(*b - middle).to_angle()));
    let rim = [0, 1, 2, 3, 0].map(|i| set.camera.place(spots[i]));
    canvas.fan(set.camera.place(middle), &rim, colour.with_alpha(0.16), colour.with_alpha(0.3));
    rim.windows(2).for_each(|edge| draw_in_kit(canvas, set, side, edge));
    let sign = frame.period.attack_sign(side);
    let deepest = spots.iter().map(|at| at.x * sign).fold(f32::INFINITY, f32::min) * sign;
    let [from, to] = [-1.0, 1.0].map(|flank| vec2(deepest, flank * pitch.half().y));
    dashes(canvas, set, from, to, 0.9, colour.with_alpha(0.85));
}

/// Each attacker is tied to the defender who marks him, or ringed if he is free.
fn draw_marking(canvas: &mut Canvas, set: &Set, attacking: Side) {
    let (frame, rules) = (set.moment.frame(), set.moment.rules);
    let (attackers, defenders) = (outfield(frame, attacking), outfield(frame, attacking.other()));
    let markers = markers(attackers, defenders, rules.pitch.length * MARKING_RANGE);
    for (at, marker) in attackers.into_iter().zip(markers) {
        let circle = ring::<25>(set.camera, at, rules.body.radius * 2.2);
        if let Some(marker) = marker {
            let edge = at + (defenders[marker] - at).clamp_length_max(rules.body.radius * 2.2);
            let tie = [defenders[marker], edge].map(|at| set.camera.place(at));
            draw_in_kit(canvas, set, attacking.other(), &tie);
            draw_in_kit(canvas, set, attacking.other(), &circle);
        } else {
            canvas.fan(set.camera.place(at), &circle, light(0.05), light(0.35));
            canvas.path(&circle, 2.0, OPEN);
        }
    }
}

/// Which defender marks each attacker. The closest pairs are settled first, and nobody marks two.
fn markers(attackers: [Vec2; 4], defenders: [Vec2; 4], range: f32) -> [Option<usize>; 4] {
    let gap =
        |&(attacker, defender): &(usize, usize)| attackers[attacker].distance(defenders[defender]);
    let mut pairs: [_; 16] = std::array::from_fn(|i| (i / 4, i % 4));
    pairs.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
    let mut markers = [None; 4];
    for (attacker, defender) in pairs.into_iter().filter(|pair| gap(pair) < range) {
        if markers[attacker].is_none() && !markers.contains(&Some(defender)) {
            markers[attacker] = Some(defender);
        }
    }
    markers
}

/// An open lane is a white arrow, a risky one a thin gold arrow, and a shut one red dashes.
fn draw_lanes(canvas: &mut Canvas, set: &Set, carrier: Post) {
    let (camera, frame, rules) = (set.camera, set.moment.frame(), set.moment.rules);
    let opponents = frame.players[carrier.side.other()].map(|figure| figure.body.at);
    for mate in Post::of(carrier.side).filter(|&mate| mate != carrier) {
        let (from, to) = (frame.ball.at, frame.players[mate].body.at);
        let step = (to - from).normalize_or_zero() * rules.body.radius;
        let (tail, tip) = (from + step * 1.5, to - step * 2.0);
        let (width, colour) = match seconds_to_spare(rules, from, to, &opponents) {
            _ if (tip - tail).dot(step) <= 0.0 => continue,
            ..0.0 => {
                dashes(canvas, set, tail, tip, 1.1, SHUT.with_alpha(0.85));
                continue;
            }
            ..0.2 => (1.2, RISKY),
            _ => (2.0, OPEN),
        };
        let barbs = [-1.0, 1.0].map(|side| tip - step * 1.8 + step.perp() * side * 1.1);
        for end in [tail, barbs[0], barbs[1]] {
            canvas.limb(camera.place(end), camera.place(tip), width, colour);
        }
    }
}

/// By how much a pass would beat the opponent who is best placed to cut it out.
fn seconds_to_spare(rules: &Rules, from: Vec2, to: Vec2, opponents: &[Vec2]) -> f32 {
    let (way, length) = ((to - from).normalize_or_zero(), from.distance(to));
    let margin = |&opponent: &Vec2| {
        let along = (opponent - from).dot(way).clamp(0.0, length);
        let run = opponent.distance(from + way * along) - rules.kick.reach;
        let reaction = if run > 0.0 { rules.sight.reaction.usual() } else { 0.0 };
        let his_time = reaction + run / rules.drive.top_speed.usual();
        his_time - along / (rules.kick.top_power.usual() * PASS_POWER)
    };
    let in_front = opponents.iter().filter(|&&opponent| (opponent - from).dot(way) > 0.0);
    in_front.map(margin).fold(f32::INFINITY, f32::min)
}

pub fn dashes(canvas: &mut Canvas, set: &Set, from: Vec2, to: Vec2, radius: f32, colour: Color) {
    let dash = (to - from).normalize_or_zero() * set.moment.rules.pitch.length * 0.008;
    let count = (from.distance(to) / (dash.length() * 2.2)) as u16;
    for start in (0..count).map(|index| to - dash * (f32::from(index) * 2.2 + 1.0)) {
        canvas.limb(set.camera.place(start), set.camera.place(start + dash), radius, colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lane_is_shut_by_a_man_in_it_and_not_by_one_behind_the_ball_or_far_off() {
        let rules = crate::formats::arena();
        let spare = |opponent| seconds_to_spare(&rules, Vec2::ZERO, vec2(10.0, 0.0), &[opponent]);
        assert!(spare(vec2(5.0, 0.3)) < 0.0);
        assert!(spare(vec2(5.0, 6.0)) > 0.2);
        assert!(spare(vec2(-0.5, 0.0)) > 0.2);
    }

    #[test]
    fn a_defender_marks_only_the_nearest_of_two_men() {
        let attackers = [vec2(2.0, 0.0), vec2(1.0, 0.0), vec2(10.0, 0.0), vec2(30.0, 0.0)];
        let defenders = [Vec2::ZERO, vec2(11.0, 0.0), vec2(0.0, 20.0), vec2(0.0, -20.0)];
        assert_eq!(markers(attackers, defenders, 5.0), [None, Some(0), Some(1), None]);
    }
}
