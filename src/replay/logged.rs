//! A SimuroSot log as a replay. Yellow is the home side, so that the table lies as it did.

use std::sync::Arc;

use super::rlg::{BadLog, Colour, LogFrame, read_frames};
use super::{Recorder, Replay};
use crate::engine::Match;
use crate::formats;
use crate::model::{
    Ball, Body, Event, Kit, PerPost, PerSide, Restart, RestartKind, Rules, Scene, Side, TICK, Team,
};
use crate::report::{Statistics, TICKS_BETWEEN_FRAMES};

const COLOURS: PerSide<Colour> = PerSide::new(Colour::Yellow, Colour::Blue);

impl Replay {
    /// A log has only positions, so its touches, passes, shots and goals are read from those.
    pub fn from_log(bytes: &[u8]) -> Result<Replay, BadLog> {
        let (frames, rules) = (read_frames(bytes)?, Arc::new(formats::fira()));
        let mut scene = Scene::kick_off(rules.clone(), COLOURS.map(team).map(Arc::new), 0);
        (scene.bodies, scene.ball) = in_motion(&frames[0], &frames[0]);
        let mut game = Match::new(&scene);
        let (mut recorder, mut statistics) = (Recorder::new(&game), Statistics::new(&scene));
        let mut take_in = |game: &mut Match| {
            let events: Vec<Event> = game.drain_events().collect();
            events.iter().for_each(|event| statistics.hear(event));
            if game.state().tick.is_multiple_of(TICKS_BETWEEN_FRAMES) {
                statistics.watch(&game.frame());
            }
            recorder.record(game, &events);
        };
        for (index, frame) in frames.iter().enumerate() {
            match frames[..index].last().filter(|before| !frame.is_restart_after(before)) {
                Some(before) => {
                    let (bodies, ball) = in_motion(before, frame);
                    game.witness_play(&bodies, ball, scoring(frame, frames.get(index + 1), &rules));
                }
                None => {
                    let (bodies, ball) = in_motion(frame, frame);
                    game.witness_restart(&bodies, ball, restart(frame));
                }
            }
            take_in(&mut game);
        }
        game.witness_end();
        take_in(&mut game);
        Ok(recorder.finish(statistics.report(&game)))
    }
}

fn team(colour: Colour) -> Team {
    let kit = Kit { shirt: colour.shirt(), ..Kit::default() };
    Team { kit, ..Team::five(&colour.to_string()) }
}

fn in_motion(before: &LogFrame, now: &LogFrame) -> (PerPost<Body>, Ball) {
    let [then, bodies] = [before, now].map(|frame| PerSide::new(frame.yellow, frame.blue));
    let moving = |post| {
        let (then, now): (Body, Body) = (then[post], bodies[post]);
        let turn = libm::atan2f(then.heading.perp_dot(now.heading), then.heading.dot(now.heading));
        Body { velocity: (now.at - then.at) / TICK, spin: turn / TICK, ..now }
    };
    (PerPost::from_posts(moving), Ball::rolling(now.ball, (now.ball - before.ball) / TICK))
}

fn restart(frame: &LogFrame) -> Option<Restart> {
    let of_that_half = if frame.ball.x < 0.0 { Colour::Yellow } else { Colour::Blue };
    let is_home = frame.whose.unwrap_or(of_that_half) == COLOURS[Side::Home];
    let side = if is_home { Side::Home } else { Side::Away };
    frame.restart.map(|kind| Restart { kind, side, at: frame.ball })
}

/// The referee gave a goal if the ball is in the net, and a kick-off or the log's end comes next.
fn scoring(frame: &LogFrame, next: Option<&LogFrame>, rules: &Rules) -> Option<Side> {
    let past_the_line = frame.ball.x.abs() - rules.pitch.half().x;
    let is_given = next.map_or(past_the_line > rules.ball.radius, |next| {
        past_the_line > 0.0
            && next.is_restart_after(frame)
            && next.restart == Some(RestartKind::KickOff)
    });
    is_given.then_some(if frame.ball.x > 0.0 { Side::Home } else { Side::Away })
}
