//! The picture between two ticks, so that motion is smooth at any refresh rate.

use crate::model::{Frame, Post, Rules, TICK, seconds};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Snapshot {
    pub frame: Frame,
    /// Since the match began, stoppages included.
    pub seconds: f32,
}

impl Snapshot {
    pub fn of(frame: Frame) -> Snapshot {
        Snapshot { frame, seconds: seconds(frame.tick) }
    }

    /// `share` of the way from one tick to the next. What the referee has placed jumps.
    pub fn between(earlier: &Frame, later: &Frame, share: f32, rules: &Rules) -> Snapshot {
        let longest_move = rules.ball.top_speed * TICK * 1.5;
        let mut frame = *later;
        if earlier.ball.at.distance(later.ball.at) <= longest_move {
            frame.ball.velocity = (later.ball.at - earlier.ball.at) / TICK;
            frame.ball.at = earlier.ball.at.lerp(later.ball.at, share);
            frame.ball.height += (earlier.ball.height - later.ball.height) * (1.0 - share);
        }
        for post in Post::all() {
            let (from, body) = (earlier.players[post].body, &mut frame.players[post].body);
            if from.at.distance(body.at) <= longest_move {
                // A frozen player keeps his velocity for the restart, but must not run on the spot.
                body.velocity = (body.at - from.at) / TICK;
                body.at = from.at.lerp(body.at, share);
                body.heading = from.heading.lerp(body.heading, share).normalize_or(body.heading);
            }
        }
        Snapshot { frame, seconds: seconds(earlier.tick) + share * TICK }
    }
}
