//! From metres in the stadium to points on the screen.
//!
//! A camera never turns. It pans by shifting its picture, so the touchlines stay level and
//! stopping at the pitch's edge is a matter of keeping one rectangle inside another.

use glam::{Vec2, Vec3, vec2};
use macroquad::math::Rect;
use serde::{Deserialize, Serialize};

use crate::model::{Frame, Pitch, Post, Rules};

/// The least height of a footballer, in points, at which his number can be read.
const SMALLEST_FIGURE: f32 = 30.0;
/// Footballers are drawn larger than life, so that they can be told apart across the pitch.
const FIGURE_GROWTH: f32 = 1.08;
/// How far a tap may be from a player's chest, in points, when he is smaller than a finger.
const FINGER: f32 = 36.0;

/// Where the match is watched from. Left and right are as the broadcast sees them.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Angle {
    #[default]
    Broadcast,
    Tactical,
    Reverse,
    BehindLeftGoal,
    BehindRightGoal,
    OverLeftGoal,
    OverRightGoal,
}

/// How a camera is set up for an angle.
struct Mount {
    /// The way it looks, along the ground.
    away: Vec2,
    /// In degrees below the level.
    tilt: f32,
    /// From the centre spot, in pitch lengths.
    distance: f32,
    /// The share of the pitch's area that its picture spans, or `None` for the whole pitch.
    span: Option<f32>,
    /// How much of the far stand it may show, as a height in pitch lengths.
    headroom: f32,
}

impl Angle {
    /// The one after it, for a key that goes through them all.
    pub fn next(self) -> Angle {
        let all = <Angle as strum::VariantArray>::VARIANTS;
        all[(self as usize + 1) % all.len()]
    }

    pub(super) fn is_at_an_end(self) -> bool {
        !matches!(self, Angle::Broadcast | Angle::Reverse | Angle::Tactical)
    }

    /// In a tall area the cameras at the side move to the end, and play runs up the screen.
    fn mount(self, is_tall: bool) -> Mount {
        let across = if is_tall { Vec2::X } else { Vec2::Y };
        let (away, tilt, distance, span, headroom) = match self {
            Angle::Broadcast => (across, 45.0, 1.35, Some(0.56), 0.14),
            Angle::Reverse => (-across, 45.0, 1.35, Some(0.56), 0.14),
            Angle::Tactical => (across, 72.0, 3.0, None, 0.09),
            Angle::BehindLeftGoal => (Vec2::X, 21.0, 1.0, Some(0.45), 0.17),
            Angle::BehindRightGoal => (Vec2::NEG_X, 21.0, 1.0, Some(0.45), 0.17),
            Angle::OverLeftGoal => (Vec2::X, 56.0, 1.0, Some(0.6), 0.14),
            Angle::OverRightGoal => (Vec2::NEG_X, 56.0, 1.0, Some(0.6), 0.14),
        };
        Mount { away, tilt, distance, span, headroom }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The part of the screen that the stadium fills.
    pub area: Rect,
    pub angle: Angle,
    pub(super) eye: Vec3,
    away: Vec2,
    up: Vec3,
    forward: Vec3,
    /// Points to the metre, for something a metre from the eye.
    focal: f32,
    /// Where on the screen it looks straight at.
    centre: Vec2,
}

impl Camera {
    /// Shows the whole pitch as large as it will go.
    pub fn fit(area: Rect, pitch: &Pitch) -> Camera {
        Camera::aimed(area, pitch, Angle::Tactical, Vec2::ZERO, 1.0)
    }

    /// Has `focus` as near the middle as the pitch's edge allows. No `zoom` shows more than the
    /// whole pitch.
    pub fn aimed(area: Rect, pitch: &Pitch, angle: Angle, focus: Vec2, zoom: f32) -> Camera {
        let Mount { away, tilt, distance, span, headroom } = angle.mount(area.h > area.w);
        let (sin, cos) = tilt.to_radians().sin_cos();
        let (forward, up) = ((away * cos).extend(-sin), (away * sin).extend(cos));
        // Sliding a little with the play gives depth, and still lets us see into the goals.
        let slide = focus.reject_from_normalized(away) * span.map_or(0.0, |_| 0.3);
        let distance = distance * pitch.length.max(pitch.width);
        let eye = slide.extend(0.0) - forward * distance;
        let lens = Camera { area, angle, eye, away, up, forward, focal: 1.0, centre: Vec2::ZERO };

        let (mut least, mut most) = lens.bounds(pitch, headroom);
        let whole = (area.size() / (most - least)).min_element();
        if span.is_some() {
            // The pitch narrows with distance, and it is the edges beside the play that count.
            let edge = away.perp() * Camera::surround(pitch);
            let level = focus.project_onto_normalized(away);
            (least.x, most.x) = (lens.place(level + edge).x, lens.place(level - edge).x);
        }
        // From an end the play is far at one moment and near the next, which the lens makes up for.
        let range = (focus.extend(0.0) - eye).dot(forward);
        let range = if angle.is_at_an_end() { range.midpoint(distance) } else { distance };
        let usual = span.map_or(whole, |span| {
            range * (area.w * area.h / (span * pitch.length * pitch.width)).sqrt()
        });
        let focal = (usual * zoom).max(whole);
        let middle = least.midpoint(most);
        let play = ((most - least - area.size() / focal) * 0.5).max(Vec2::ZERO);
        // Aiming over the ball leaves room for the players who stand behind it.
        let wish = lens.place_above(focus, pitch.length * 0.025) - middle;
        let pan = middle + vec2(ease_into(wish.x, play.x), ease_into(wish.y, play.y));
        Camera { focal, centre: area.center() - pan * focal, ..lens }
    }

    /// From the centre spot to a little beyond the nets and the boards.
    fn surround(pitch: &Pitch) -> Vec2 {
        pitch.half() + Vec2::X * pitch.goal.depth + pitch.length * 0.028
    }

    /// The corners of all that may be shown.
    fn bounds(&self, pitch: &Pitch, headroom: f32) -> (Vec2, Vec2) {
        let edge = Camera::surround(pitch);
        let outline = [edge * vec2(0.9, 1.0), edge * vec2(0.95, 0.8), edge * vec2(1.0, 0.25)];
        let quarters = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)];
        let ground = quarters.into_iter().flat_map(|sign| outline.map(|at| self.place(at * sign)));
        let stand = self.place_above(self.away * edge, headroom * pitch.length);
        ground.fold((stand, stand), |(least, most), at| (least.min(at), most.max(at)))
    }

    /// A direction on the pitch as one on the screen, where y points down.
    pub fn turn(&self, direction: Vec2) -> Vec2 {
        vec2(direction.perp_dot(self.away), -direction.dot(self.away))
    }

    pub fn place(&self, at: Vec2) -> Vec2 {
        self.project(at.extend(0.0))
    }

    pub fn place_above(&self, at: Vec2, height: f32) -> Vec2 {
        self.project(at.extend(height))
    }

    pub(super) fn project(&self, at: Vec3) -> Vec2 {
        let offset = at - self.eye;
        let flat = vec2(offset.truncate().perp_dot(self.away), -offset.dot(self.up));
        self.centre + flat * self.scale_at(at)
    }

    /// Points to the metre. What is beside or behind the eye is thrown far off the screen.
    pub(super) fn scale_at(&self, at: Vec3) -> f32 {
        self.focal / (at - self.eye).dot(self.forward).max(self.eye.z * 0.1)
    }

    /// The spot on the ground under a point of the screen.
    pub fn ground_at(&self, point: Vec2) -> Vec2 {
        let flat = (point - self.centre) / self.focal;
        let ray = self.forward - self.away.perp().extend(0.0) * flat.x - self.up * flat.y;
        (self.eye + ray * self.eye.z / (-ray.z).max(0.01)).truncate()
    }

    /// Whether a point is on the screen, or within `margin` of it.
    pub fn shows(&self, point: Vec2, margin: f32) -> bool {
        (point - self.area.center()).abs().cmple(self.area.size() * 0.5 + margin).all()
    }

    /// The height on the screen of a footballer who stands `at` a spot.
    pub fn figure_size(&self, at: Vec2, rules: &Rules) -> f32 {
        (rules.body.height * FIGURE_GROWTH * self.scale_at(at.extend(0.0))).max(SMALLEST_FIGURE)
    }

    /// The player nearest to a tap, if any is within a finger's width of it.
    pub fn player_at(&self, tap: Vec2, frame: &Frame, rules: &Rules) -> Option<Post> {
        let miss = |post: Post| {
            let at = frame.players[post].body.at;
            let size = self.figure_size(at, rules);
            let distance = (self.place(at) - Vec2::Y * size * 0.45).distance(tap);
            (distance < FINGER.max(size * 0.6)).then_some((post, distance))
        };
        Post::all().filter_map(miss).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(post, _)| post)
    }
}

/// Clamps to ±`limit`, slowing down on the way so that a pan never ends with a jolt.
fn ease_into(value: f32, limit: f32) -> f32 {
    let (free, bend) = (limit * 0.7, limit * 0.6);
    let beyond = (value.abs() - free).clamp(0.0, bend);
    let eased = beyond - beyond * beyond / (2.0 * bend).max(f32::MIN_POSITIVE);
    (value.abs().min(free) + eased).copysign(value)
}
