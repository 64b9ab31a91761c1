//! Going back to a moment of a recording, to play on from it.

use super::{Mark, MarkKind, Replay};
use crate::model::{Event, EventKind, Frame, Order, Post, Scene, Side, Vec2, seconds};

/// Ticks over which a player's velocity is measured.
const STRIDE: u32 = 6;

impl Replay {
    /// A copy that stops at `tick`, for a "what if" to go on from.
    pub fn branch(&self, tick: u32) -> Replay {
        let tick = tick.clamp(self.first_tick(), self.last_tick());
        Replay {
            film: self.film.up_to(tick),
            events: self.events_in(0..tick).to_vec(),
            report: None,
            is_what_if: true,
            ..self.clone()
        }
    }

    /// Whether it parted from a real match at some moment.
    pub fn is_what_if(&self) -> bool {
        self.is_what_if
    }

    /// The match as it stood at a tick. Its players have no experience, and it has fired no plans.
    pub fn scene_at(&self, tick: u32) -> Scene {
        self.retrace(tick, |_, _| {})
    }

    /// Gives [`scene_at`](Replay::scene_at). On the way, `before_order` sees the match as each order
    /// found it, with the events from that order on.
    pub fn retrace(&self, tick: u32, mut before_order: impl FnMut(&Scene, &[Event])) -> Scene {
        let (last, mut scene) = (self.frame(tick), self.opening_scene());
        let events = self.events_in(0..last.tick);
        stand_as_in(&self.frame(0), &mut scene);
        for (index, event) in events.iter().enumerate() {
            let is_change = matches!(event.kind, EventKind::Order { .. } | EventKind::Interval);
            // A frame comes before its tick's orders, so it is out of date after the first.
            if is_change && event.tick > scene.state.tick {
                stand_as_in(&self.frame(event.tick), &mut scene);
            }
            match event.kind {
                EventKind::Order { side, order } => {
                    before_order(&scene, &events[index..]);
                    scene.squads[side].obey(order, &scene.state);
                    if order == Order::TimeOut {
                        rest_everyone(scene.rules.energy.time_out_recovery, &mut scene);
                    }
                }
                EventKind::Interval => {
                    rest_everyone(scene.rules.energy.interval_recovery, &mut scene)
                }
                EventKind::ShootOutKick { taker, tally, .. } => {
                    let kicks = &mut scene.state.shoot_out;
                    kicks.taken[taker.side] = kicks.taken[taker.side].saturating_add(1);
                    kicks.scored = tally;
                }
                _ => {}
            }
        }
        stand_as_in(&last, &mut scene);
        self.mend_velocities(&last, &mut scene);
        last.held_by.inspect(|&side| scene.state.catch_locked[side] = true);
        scene
    }

    /// A sketch keeps no player's velocity, so there it is taken from where he has just been.
    fn mend_velocities(&self, frame: &Frame, scene: &mut Scene) {
        let earlier = self.frame(frame.tick.saturating_sub(STRIDE));
        let is_in_play = frame.clock == earlier.clock + STRIDE;
        if is_in_play && scene.bodies.flat().iter().all(|body| body.velocity == Vec2::ZERO) {
            for post in Post::all() {
                let moved = frame.players[post].body.at - earlier.players[post].body.at;
                let top_speed = self.rules.drive.top_speed.usual();
                scene.bodies[post].velocity = (moved / seconds(STRIDE)).clamp_length_max(top_speed);
            }
        }
    }

    /// The goal that is being built up to or celebrated at a tick.
    pub fn goal_at(&self, marks: &[Mark], tick: u32) -> Option<Mark> {
        let is_on = |goal: &&Mark| {
            let is_whistle = |event: &Event| matches!(event.kind, EventKind::Whistle(_));
            self.around(**goal).start <= tick
                && !self.events_in(goal.tick..tick).iter().any(is_whistle)
        };
        marks.iter().filter(|mark| mark.kind == MarkKind::Goal).find(is_on).copied()
    }
}

/// Moves a scene on to a frame. The frame does not show the benches, which have rested meanwhile.
fn stand_as_in(frame: &Frame, scene: &mut Scene) {
    let rested = seconds(frame.clock.saturating_sub(scene.state.clock));
    rest_everyone(rested * scene.rules.energy.bench_recovery, scene);
    for post in Post::all() {
        let figure = frame.players[post];
        scene.bodies[post] = figure.body;
        scene.squads[post.side].members[figure.slot].energy = figure.energy;
    }
    let state = &mut scene.state;
    (state.tick, state.clock, state.period) = (frame.tick, frame.clock, frame.period);
    (state.phase, state.score, state.held_by) = (frame.phase, frame.score, frame.held_by);
    scene.ball = frame.ball;
}

fn rest_everyone(recovery: f32, scene: &mut Scene) {
    Side::BOTH.into_iter().for_each(|side| scene.squads[side].rest(recovery));
}
