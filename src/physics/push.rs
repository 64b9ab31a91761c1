//! A ball that is only pushed, among bodies that may turn through a radian in one tick.

use arrayvec::ArrayVec;

use super::ball::{Flight, Struck, advance_ball, give_of, slow_down};
use super::contact::separate_bodies;
use super::drive::rotated;
use super::outline::{Outline, Overlap};
use crate::model::{
    Ball, Body, Lanes, ON_PITCH, PerPost, Points, Post, Rules, Surface, TICK, Vec2,
};

/// In one step of a tick, the ball and any part of a body close by at most this many ball radii.
const STRIDE: f32 = 0.6;
const MOST_STEPS: f32 = 16.0;
/// A ball that has nowhere to go sinks this many radii into a body, and then stops it.
const GIVE: f32 = 0.15;

/// A body near the ball, as it stands part of the way through the tick.
struct Pusher {
    post: Post,
    body: Body,
    is_stopped: bool,
}

/// Moves the ball by one tick, in which the bodies have already moved.
///
/// The ball is too light to deflect a body, unless it is jammed against a wall or another.
pub fn push_ball(ball: &mut Ball, rules: &Rules, bodies: &mut PerPost<Body>) -> Flight {
    let (bound, radius) = (rules.body.bound(), rules.ball.radius);
    let mut pushers = ArrayVec::<Pusher, { 2 * ON_PITCH }>::new();
    let mut closing = 0.0_f32;
    for post in Post::all() {
        let body = bodies[post];
        // The ball may be knocked on within the tick, into a body that it was not heading for.
        let range = bound + radius + rules.ball.top_speed * TICK;
        if body.at.distance_squared(ball.at) < range * range {
            let speed = body.velocity.length() + body.spin.abs() * bound;
            closing = closing.max(speed + ball.velocity.length());
            pushers.push(Pusher { post, body: moved(body, -TICK), is_stopped: false });
        }
    }
    if pushers.is_empty() {
        return advance_ball(ball, rules, &[]);
    }
    let mut flight = Flight::default();
    slow_down(ball, &rules.ball);
    let steps = (closing * TICK / (STRIDE * radius)).ceil().clamp(1.0, MOST_STEPS);
    for _ in 0..steps as u32 {
        ball.at += ball.velocity * (TICK / steps);
        for pusher in &mut pushers {
            pusher.body = moved(pusher.body, TICK / steps);
        }
        let is_pushed = come_off_bodies(ball, rules, &pushers, &mut flight);
        come_off_walls(ball, rules, is_pushed, &mut flight);
        if is_pushed {
            pushers.iter_mut().for_each(|pusher| stop_if_jammed(pusher, ball, rules));
        }
        if ball.at.x.abs() > rules.pitch.half().x + radius {
            flight.goal_at = Some(ball.at.x.signum());
        }
    }
    pushers.retain(|pusher| pusher.is_stopped);
    for &Pusher { post, body, .. } in &pushers {
        (bodies[post].at, bodies[post].velocity) = (body.at, body.velocity);
    }
    if !pushers.is_empty() {
        // Those behind a body that has been stopped run into it.
        separate_bodies(bodies, rules, |_| {});
    }
    flight
}

fn moved(body: Body, time: f32) -> Body {
    let heading = rotated(Points::splat(body.heading), Lanes::splat(body.spin * time)).get(0);
    Body { at: body.at + body.velocity * time, heading, ..body }
}

/// All contacts are judged from the same state and averaged, so that their order favours nobody.
fn come_off_bodies(ball: &mut Ball, rules: &Rules, all: &[Pusher], flight: &mut Flight) -> bool {
    let (mut shift, mut impulse, mut contacts) = (Vec2::ZERO, Vec2::ZERO, 0.0);
    for &Pusher { post, body, .. } in all {
        let Overlap { out, depth } =
            Outline::of(&body, &rules.body).against_disc(ball.at, rules.ball.radius);
        if depth > 0.0 {
            let surface = body.velocity + (ball.at - body.at).perp() * body.spin;
            let impact = (surface - ball.velocity).dot(out).max(0.0);
            shift += out * depth;
            impulse += out * impact * (1.0 + rules.ball.body_rebound);
            contacts += 1.0;
            if impact > 0.0 {
                note(flight, Struck::Body(post), impact);
            }
        }
    }
    if impulse != Vec2::ZERO {
        ball.velocity = (ball.velocity + impulse / contacts).clamp_length_max(rules.ball.top_speed);
        ball.rolls_below = ball.velocity.length() * rules.ball.rolls_at;
    }
    ball.at += shift / f32::max(contacts, 1.0);
    contacts > 0.0
}

fn come_off_walls(ball: &mut Ball, rules: &Rules, is_pushed: bool, flight: &mut Flight) {
    let (pitch, radius) = (&rules.pitch, rules.ball.radius);
    // It can be in a side wall and a corner's diagonal at once.
    for _ in 0..2 {
        let Some(Overlap { out, depth }) = Outline::disc(ball.at, radius).against_walls(pitch)
        else {
            return;
        };
        let impact = -ball.velocity.dot(out);
        ball.at += out * depth;
        if impact > 0.0 {
            let in_goal = ball.at.x.abs() > pitch.half().x;
            let struck = Struck::Surface(if in_goal { Surface::Net } else { Surface::Wall });
            // A ball that is herded along a wall stays on it, which is no rebound.
            let (rebound, grip) = if is_pushed { (0.0, 0.0) } else { give_of(struck, &rules.ball) };
            ball.velocity = (ball.velocity + out * impact) * (1.0 - grip) + out * impact * rebound;
            ball.at += out * depth * rebound;
            if !is_pushed {
                note(flight, struck, impact);
            }
        }
    }
}

fn stop_if_jammed(pusher: &mut Pusher, ball: &Ball, rules: &Rules) {
    let (body, radius) = (&mut pusher.body, rules.ball.radius);
    let Overlap { out, depth } = Outline::of(body, &rules.body).against_disc(ball.at, radius);
    if depth > GIVE * radius {
        body.at -= out * (depth - GIVE * radius);
        body.velocity -= out * (body.velocity - ball.velocity).dot(out).max(0.0);
        pusher.is_stopped = true;
    }
}

/// Each thing is listed once a tick, with its hardest impact.
fn note(flight: &mut Flight, struck: Struck, speed: f32) {
    match flight.impacts.iter_mut().find(|(listed, _)| *listed == struck) {
        Some((_, hardest)) => *hardest = hardest.max(speed),
        None => drop(flight.impacts.try_push((struck, speed))),
    }
}
