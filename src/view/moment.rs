//! One instant of a match, with the events that led up to it.

use std::sync::Arc;

use crate::model::{
    Event, EventKind, Frame, PerSide, Player, PlayerId, Post, Rules, Shape, Side, Stance, TICK,
    Team, seconds,
};
use crate::replay::Replay;

#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    pub rules: &'a Rules,
    pub teams: &'a PerSide<Arc<Team>>,
    pub snapshot: Snapshot,
    /// In order. Any that come after the snapshot are ignored, so a whole recording's will do.
    pub events: &'a [Event],
}

impl<'a> Moment<'a> {
    /// Any moment of a recording, finished or still growing. Past its last tick the bodies stand
    /// where they were while time runs on, so that the winners can celebrate.
    pub fn of(replay: &'a Replay, tick: f64) -> Moment<'a> {
        let (rules, whole) = (replay.rules(), tick.ceil().max(1.0) as u32);
        let share = (tick - f64::from(whole - 1)) as f32;
        let between =
            Snapshot::between(&replay.frame(whole - 1), &replay.frame(whole), share, rules);
        let snapshot = Snapshot { seconds: tick as f32 * TICK, ..between };
        Moment { rules, teams: replay.teams(), snapshot, events: replay.events() }
    }

    /// Square bodies are drawn as robots on a table.
    pub fn has_robots(&self) -> bool {
        self.rules.body.shape == Shape::Square
    }

    pub fn frame(&self) -> &Frame {
        &self.snapshot.frame
    }

    pub(super) fn is_walk_out(&self) -> bool {
        self.snapshot.seconds < 0.0
    }

    pub(super) fn player(&self, post: Post) -> &Player {
        &self.teams[post.side].players[self.frame().players[post].slot]
    }

    pub(super) fn post_of(&self, player: PlayerId) -> Option<Post> {
        Post::of(player.side).find(|&post| self.frame().player_at(post) == player)
    }

    /// The events of the last few seconds with their ages, the latest first.
    pub(super) fn recent(&self, span: f32) -> impl Iterator<Item = (f32, &Event)> {
        let past = self.events.partition_point(|event| event.tick < self.frame().tick);
        let age = |event: &Event| (self.snapshot.seconds - seconds(event.tick)).max(0.0);
        let latest_first = self.events[..past].iter().rev();
        latest_first.map(move |event| (age(event), event)).take_while(move |(age, _)| *age < span)
    }

    /// The side that has just put the ball in the net, and how many seconds ago.
    pub(super) fn goal(&self, span: f32) -> Option<(Side, f32)> {
        self.recent(span).find_map(|(age, event)| match event.kind {
            EventKind::Goal { side, .. } => Some((side, age)),
            EventKind::ShootOutKick { taker, scored: true, .. } => Some((taker.side, age)),
            _ => None,
        })
    }

    /// The side that has just scored, saved a shoot-out kick or won, and how many seconds ago.
    pub(super) fn joy(&self, span: f32) -> Option<(Side, f32)> {
        self.recent(span).find_map(|(age, event)| match event.kind {
            EventKind::Goal { side, .. } | EventKind::FullTime { winner: Some(side) } => {
                Some((side, age))
            }
            EventKind::ShootOutKick { taker, scored, .. } => {
                Some((if scored { taker.side } else { taker.side.other() }, age))
            }
            _ => None,
        })
    }
}

/// The bodies between two ticks, so that motion is smooth at any refresh rate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Snapshot {
    pub frame: Frame,
    /// Since the match began, stoppages included. It is negative in the walk-out.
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
            if let (Stance::Diving { hands: from }, Stance::Diving { hands }) =
                (earlier.players[post].stance, &mut frame.players[post].stance)
            {
                *hands = from.lerp(*hands, share);
            }
        }
        Snapshot { frame, seconds: seconds(earlier.tick) + share * TICK }
    }
}
