//! From metres on the pitch to points on the screen.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::model::{Frame, Pitch, Post, Rules};

/// How far up the screen a height is drawn, as a share of itself.
const RISE: f32 = 0.55;
/// How far it leans outwards at the ends of the pitch, which lets us see into the goals.
const LEAN: f32 = 0.3;
/// The least height of a footballer, in points, at which his number can be read.
const SMALLEST_FIGURE: f32 = 27.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The part of the screen that the stadium fills.
    pub area: Rect,
    /// Points to the metre.
    pub scale: f32,
    /// Whether +x points up the screen and not to the right.
    upright: bool,
    half_length: f32,
}

impl Camera {
    /// Shows the whole pitch as large as it will go, turned upright in a tall area.
    pub fn fit(area: Rect, pitch: &Pitch) -> Camera {
        let upright = area.h > area.w;
        let room = if upright { vec2(area.h, area.w) } else { area.size() };
        let surround = vec2(pitch.goal.depth + pitch.length * 0.03, pitch.length * 0.04);
        let scale = (room / (2.0 * (pitch.half() + surround))).min_element();
        Camera { area, scale, upright, half_length: pitch.half().x }
    }

    /// A direction on the pitch as one on the screen, where y points down.
    pub fn turn(&self, direction: Vec2) -> Vec2 {
        if self.upright {
            vec2(-direction.y, -direction.x)
        } else {
            vec2(direction.x, -direction.y)
        }
    }

    pub fn place(&self, at: Vec2) -> Vec2 {
        self.area.center() + self.turn(at) * self.scale
    }

    pub fn place_above(&self, at: Vec2, height: f32) -> Vec2 {
        let lean = LEAN * self.turn(at).x / self.half_length;
        self.place(at) + vec2(lean, -RISE) * height * self.scale
    }

    /// From the centre spot to the edges of the area, along the pitch's own axes.
    pub fn reach(&self) -> Vec2 {
        self.turn(self.area.size()).abs() * 0.5 / self.scale
    }

    /// A footballer's height on the screen.
    pub fn figure_size(&self, rules: &Rules) -> f32 {
        (rules.body.radius * 5.8 * self.scale).max(SMALLEST_FIGURE)
    }

    /// The player nearest to a tap, if any is within a finger's width of it.
    pub fn player_at(&self, tap: Vec2, frame: &Frame, rules: &Rules) -> Option<Post> {
        let size = self.figure_size(rules);
        let chest = |post: Post| self.place(frame.players[post].body.at) - Vec2::Y * size * 0.5;
        Post::all()
            .map(|post| (post, chest(post).distance(tap)))
            .filter(|&(_, distance)| distance < size.max(36.0))
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(post, _)| post)
    }
}
