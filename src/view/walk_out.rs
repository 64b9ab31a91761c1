//! The teams come out of the tunnel in two files, line up, and run to their places.

use glam::{Vec2, vec2};

use super::{Moment, Snapshot, stands};
use crate::model::{Body, ON_PITCH, Post, Rules, Side, TICK};
use crate::replay::Replay;

pub const WALK_OUT_SECONDS: f32 = 8.0;

/// When the last man has reached the line, and when they all leave it.
const LINED_UP: f32 = 4.6;
const BREAK_AWAY: f32 = 5.4;
/// Seconds between one man and the next in a file.
const HEADWAY: f32 = 0.36;

impl<'a> Moment<'a> {
    /// The walk-out after `seconds`. At [`WALK_OUT_SECONDS`] it ends in the recording's first frame.
    pub fn walking_out(replay: &'a Replay, seconds: f32) -> Moment<'a> {
        let (rules, mut frame) = (replay.rules(), replay.frame(replay.first_tick()));
        for post in Post::all() {
            let end = frame.players[post].body;
            let at = |seconds| whereabouts(rules, post, end.at, seconds);
            // Looking a little ahead rounds off his turns.
            let way = at(seconds + 0.15) - at(seconds - 0.15);
            let at_rest = if seconds < BREAK_AWAY { Vec2::NEG_Y } else { end.heading };
            frame.players[post].body = Body {
                at: at(seconds),
                velocity: (at(seconds + TICK) - at(seconds)) / TICK,
                heading: (way + at_rest * rules.body.radius * 0.3).normalize_or(at_rest),
                spin: 0.0,
            };
        }
        let snapshot = Snapshot { frame, seconds: seconds - WALK_OUT_SECONDS };
        Moment { rules, teams: replay.teams(), snapshot, events: &[] }
    }
}

fn whereabouts(rules: &Rules, post: Post, end: Vec2, seconds: f32) -> Vec2 {
    let (pitch, gap) = (&rules.pitch, rules.body.radius * 3.4);
    let side = if post.side == Side::Home { -1.0 } else { 1.0 };
    let tunnel = vec2(side * gap * 0.55, stands::front(pitch).y + gap * 0.1);
    let corner = vec2(tunnel.x, pitch.half().y * 0.42);
    // The first man out goes furthest, so nobody has to pass anybody.
    let place = corner + Vec2::X * side * gap * ((ON_PITCH - 1 - post.index) as f32 + 0.3);
    if seconds >= BREAK_AWAY {
        let share = ((seconds - BREAK_AWAY) / (WALK_OUT_SECONDS - BREAK_AWAY - 0.2)).min(1.0);
        return place.lerp(end, share * share * (3.0 - 2.0 * share));
    }
    let (down, longest) = (tunnel.distance(corner), gap * ON_PITCH as f32);
    let walked = (seconds - HEADWAY * post.index as f32) * (down + longest) / LINED_UP;
    if walked < down {
        tunnel + Vec2::NEG_Y * walked
    } else {
        corner + (place - corner).clamp_length_max(walked - down)
    }
}
