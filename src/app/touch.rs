//! Fingers. egui hears of them only as a mouse, so a pinch is read from macroquad.

use macroquad::input::{TouchPhase, touches};

use super::egui::{Context, PointerState};

#[derive(Clone, Copy, Debug, Default)]
pub struct Fingers {
    /// Whether the screen has ever been touched.
    pub are_in_use: bool,
    /// What this frame's pinch multiplies the zoom by, if there is one.
    pub pinch: Option<f32>,
    /// From when a second finger lands until the next touch begins, nothing counts as a tap.
    pub have_pinched: bool,
    have_lifted: bool,
    down: usize,
    spread: Option<f32>,
}

impl Fingers {
    pub fn follow(&mut self) {
        let touches = touches();
        self.are_in_use |= !touches.is_empty();
        let down = touches
            .iter()
            .filter(|touch| !matches!(touch.phase, TouchPhase::Ended | TouchPhase::Cancelled));
        self.feel(&down.map(|touch| touch.position).collect::<Vec<_>>());
        self.have_lifted = !touches.is_empty() && self.down == 0;
    }

    /// Unlike a mouse, a finger that has lifted is nowhere. Otherwise the last button would stay
    /// lit, and a list would jump by the distance to the next touch.
    pub fn end_frame(&self, ctx: &Context) {
        if self.have_lifted {
            ctx.input_mut(|input| input.pointer = PointerState::default());
        }
    }

    fn feel(&mut self, fingers: &[glam::Vec2]) {
        let spread = match fingers {
            [a, b] => Some(a.distance(*b).max(1.0)),
            _ => None,
        };
        self.pinch = spread.zip(self.spread).map(|(now, before)| now / before);
        self.have_pinched = spread.is_some() || (self.have_pinched && self.down > 0);
        (self.down, self.spread) = (fingers.len(), spread);
    }
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, vec2};

    use super::*;

    #[test]
    fn two_fingers_zoom_by_their_spread_and_lifting_them_is_no_tap() {
        let mut fingers = Fingers::default();
        fingers.feel(&[Vec2::ZERO, vec2(100.0, 0.0)]);
        assert_eq!(fingers.pinch, None);
        fingers.feel(&[Vec2::ZERO, vec2(0.0, 150.0)]);
        assert_eq!(fingers.pinch, Some(1.5));

        for left in [&[Vec2::ZERO][..], &[]] {
            fingers.feel(left);
            assert!(fingers.have_pinched && fingers.pinch.is_none());
        }
        fingers.feel(&[Vec2::ZERO]);
        assert!(!fingers.have_pinched);
    }
}
