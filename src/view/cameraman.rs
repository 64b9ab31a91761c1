//! Keeps a camera on the play.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::{Angle, Camera, Moment};
use crate::model::{EventKind, Phase, Post};

/// How far a viewer may zoom out and in.
pub const ZOOMS: RangeInclusive<f32> = 0.6..=2.5;

/// How keenly he follows, in radians a second of the match.
const KEENNESS: f32 = 3.6;
/// He aims where the ball will be in this many seconds.
const LEAD: f32 = 0.38;
/// In a wide shot he leans towards the nearer goal and away from the side, where the players are.
const LEANING: Vec2 = vec2(1.15, 0.75);
/// A longer leap through the match, in seconds, is a cut and not a pan.
const CUT: f32 = 2.0;
/// Above this speed he draws back, since following would make the viewer dizzy.
const DIZZYING_SPEED: f32 = 3.0;
/// The ball crosses a table in under a second, so he stays wide.
const TABLE_SHOT: f32 = 0.68;
const CLOSE_UP: f32 = 1.45;
const CLOSE_UP_SECONDS: f32 = 2.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cameraman {
    pub angle: Angle,
    /// Within [`ZOOMS`]. 1 is the angle's own framing.
    pub zoom: f32,
    aim: Option<Aim>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Aim {
    focus: Vec2,
    drift: Vec2,
    /// His own zoom, on top of the viewer's.
    closeness: f32,
    /// The moment that he last saw.
    seconds: f32,
}

impl Default for Cameraman {
    fn default() -> Cameraman {
        Cameraman::new(Angle::default())
    }
}

impl Cameraman {
    pub fn new(angle: Angle) -> Cameraman {
        Cameraman { angle, zoom: 1.0, aim: None }
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.zoom = (self.zoom * factor).clamp(*ZOOMS.start(), *ZOOMS.end());
    }

    /// Moves on to a moment that is shown `wall_seconds` after the last. He works to the match's
    /// clock, so he slows with slow motion and stands still in a pause.
    pub fn follow(&mut self, area: Rect, moment: &Moment, wall_seconds: f32) -> Camera {
        let (subject, closeness) = subject(moment, self.angle);
        let seconds = moment.snapshot.seconds;
        let aim = match self.aim.filter(|aim| (seconds - aim.seconds).abs() < CUT) {
            Some(aim) => {
                let passed = (seconds - aim.seconds).abs();
                let is_dizzying = passed > wall_seconds * DIZZYING_SPEED;
                let wish = if is_dizzying { 0.5 } else { closeness };
                let share = 1.0 - (-2.5 * passed.min(wall_seconds)).exp();
                let closeness = aim.closeness + (wish - aim.closeness) * share;
                Aim { closeness, seconds, ..aim.sprung_towards(subject, passed) }
            }
            None => Aim { focus: subject, drift: Vec2::ZERO, closeness, seconds },
        };
        self.aim = Some(aim);
        let closeness = if self.angle == Angle::Tactical { 1.0 } else { aim.closeness };
        let zoom = self.zoom * closeness;
        let focus = aim.focus.lerp(aim.focus * LEANING, zoom.powi(-3).min(1.0));
        Camera::aimed(area, &moment.rules.pitch, self.angle, focus, zoom)
    }
}

impl Aim {
    /// A critically damped spring, solved exactly so that the refresh rate changes nothing.
    fn sprung_towards(self, subject: Vec2, seconds: f32) -> Aim {
        let gap = self.focus - subject;
        let pull = (self.drift + gap * KEENNESS) * seconds;
        let decay = (-KEENNESS * seconds).exp();
        Aim {
            focus: subject + (gap + pull) * decay,
            drift: (self.drift - pull * KEENNESS) * decay,
            ..self
        }
    }
}

/// Where to look, and how closely: at the teams coming out, at a scorer, or ahead of the ball.
fn subject(moment: &Moment, angle: Angle) -> (Vec2, f32) {
    let (frame, pitch) = (moment.frame(), &moment.rules.pitch);
    if moment.is_walk_out() {
        let middle = Post::all().map(|post| frame.players[post].body.at).sum::<Vec2>() / 10.0;
        return (middle, if moment.snapshot.seconds < -2.5 { CLOSE_UP } else { 1.0 });
    }
    let scorer = moment.recent(CLOSE_UP_SECONDS).find_map(|(_, event)| match event.kind {
        EventKind::Goal { scorer, .. } => moment.post_of(scorer),
        _ => None,
    });
    match (scorer.filter(|_| !angle.is_at_an_end()), frame.phase) {
        (Some(post), _) => {
            let at = frame.players[post].body.at;
            let is_near = at.distance(frame.ball.at) < pitch.length * 0.3;
            (at.midpoint(frame.ball.at), if is_near { CLOSE_UP } else { 1.0 })
        }
        _ if moment.has_robots() => (frame.ball.at * 0.6, TABLE_SHOT),
        (None, Phase::LiningUp(restart)) => (restart.at.midpoint(frame.ball.at), 1.0),
        _ => (pitch.confine(frame.ball.at + frame.ball.velocity * LEAD, 0.0), 1.0),
    }
}
