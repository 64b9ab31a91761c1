//! The ball: sliding, rolling, flying and rebounding.

use arrayvec::ArrayVec;
use glam::{Vec3, Vec3Swizzles};

use super::boundary::{self, meet_circle};
use crate::model::{Ball, BallRules, Post, Rules, Surface, TICK, Vec2, ticks};

/// A corner can take a ball off three walls in one tick. After this many it waits for the next.
const MOST_REBOUNDS: usize = 4;
const NET_REBOUND: f32 = 0.05;
const NET_GRIP: f32 = 0.8;
/// A bounce that would be over in fewer ticks than this is the last.
const SHORTEST_BOUNCE: f32 = 8.0;
/// A ball slower than this many radii a second has stopped.
const CRAWL: f32 = 0.2;

/// A body that the ball may run into.
#[derive(Clone, Copy, Debug)]
pub struct Obstacle {
    pub post: Post,
    pub at: Vec2,
    pub velocity: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Struck {
    Surface(Surface),
    Body(Post),
}

/// What the ball did in a tick.
#[derive(Clone, Debug, Default)]
pub struct Flight {
    /// What it struck, each with the speed of the impact.
    pub impacts: ArrayVec<(Struck, f32), { MOST_REBOUNDS + 1 }>,
    /// The end, 1 or -1, at which the whole ball crossed the goal line.
    pub goal_at: Option<f32>,
}

/// Adds a velocity to the ball, which then slides before it rolls.
pub fn launch(ball: &mut Ball, rules: &BallRules, added: Vec3) {
    let velocity = (ball.velocity.extend(ball.rise) + added).clamp_length_max(rules.top_speed);
    (ball.velocity, ball.rise) = (velocity.xy(), velocity.z);
    ball.rolls_below = ball.velocity.length() * rules.rolls_at;
}

/// Moves the ball by one tick, along its whole path, so that it passes through nothing.
#[inline(always)]
pub fn advance_ball(ball: &mut Ball, rules: &Rules, obstacles: &[Obstacle]) -> Flight {
    let mut flight = Flight::default();
    slow_down(ball, &rules.ball);
    let step = ball.velocity * TICK;
    if obstacles.is_empty() && boundary::is_clear(&rules.pitch, rules.ball.radius, ball.at, step) {
        ball.at += step;
        ball.height += ball.rise * TICK;
    } else {
        sweep(ball, rules, obstacles, &mut flight);
    }
    if ball.height < 0.0 {
        let impact = ball.rise.abs();
        let rise = impact * rules.ball.ground_rebound;
        let lasts = rise > rules.ball.gravity * TICK * SHORTEST_BOUNCE * 0.5;
        (ball.height, ball.rise) = (0.0, if lasts { rise } else { 0.0 });
        flight.impacts.push((Struck::Surface(Surface::Ground), impact));
    }
    flight
}

/// Whether the ball, left alone, would go into the goal at `end` within a few seconds.
pub fn heads_for_goal(mut ball: Ball, rules: &Rules, end: f32) -> bool {
    for _ in 0..ticks(3.0) {
        if ball.velocity.x * end <= 0.0 {
            return false;
        }
        if advance_ball(&mut ball, rules, &[]).goal_at == Some(end) {
            return true;
        }
    }
    false
}

#[inline]
pub(super) fn slow_down(ball: &mut Ball, rules: &BallRules) {
    let speed_squared = ball.velocity.length_squared();
    let airborne = ball.height > 0.0 || ball.rise != 0.0;
    if airborne {
        ball.rise -= rules.gravity * TICK;
    }
    if !airborne && speed_squared > ball.rolls_below * ball.rolls_below {
        let speed = speed_squared.sqrt();
        let slower = speed - rules.sliding_deceleration * TICK;
        ball.velocity *= slower.max(ball.rolls_below) / speed;
        if slower <= ball.rolls_below {
            ball.rolls_below = rules.top_speed;
        }
    } else if speed_squared < CRAWL * CRAWL * rules.radius * rules.radius {
        ball.velocity = Vec2::ZERO;
    } else {
        ball.velocity *= 1.0 - rules.rolling_loss;
    }
}

#[inline(never)]
fn sweep(ball: &mut Ball, rules: &Rules, obstacles: &[Obstacle], flight: &mut Flight) {
    let radius = rules.ball.radius;
    let touching = radius + rules.body.radius;
    let mut centre = ball.at.extend(ball.height + radius);
    let mut velocity = ball.velocity.extend(ball.rise);
    let mut time_left = TICK;
    for _ in 0..MOST_REBOUNDS {
        let step = velocity * time_left;
        let fixed = boundary::first_meeting(&rules.pitch, radius, centre, step)
            .map(|met| (met.when, met.normal, Vec3::ZERO, Struck::Surface(met.surface)));
        let bodies = obstacles.iter().filter_map(|body| {
            // Bodies have already moved, so each is put back to where it was at this moment.
            let offset = centre.xy() - (body.at - body.velocity * time_left);
            let (when, normal) =
                meet_circle(offset, step.xy() - body.velocity * time_left, touching)?;
            Some((when, normal.extend(0.0), body.velocity.extend(0.0), Struck::Body(body.post)))
        });
        let first = fixed.into_iter().chain(bodies).min_by(|a, b| a.0.total_cmp(&b.0));
        centre += step * first.map_or(1.0, |(when, ..)| when);
        if centre.x.abs() > rules.pitch.half().x + radius {
            flight.goal_at = Some(centre.x.signum());
        }
        let Some((when, normal, moving, struck)) = first else { break };
        let (rebound, grip) = give_of(struck, &rules.ball);
        let into = normal * (velocity - moving).dot(normal);
        let along = velocity - moving - into;
        velocity =
            (moving + along * (1.0 - grip) - into * rebound).clamp_length_max(rules.ball.top_speed);
        flight.impacts.push((struck, into.length()));
        time_left *= 1.0 - when;
    }
    ball.at = centre.xy();
    for body in obstacles {
        let offset = ball.at - body.at;
        if offset.length_squared() < touching * touching {
            // Eased out, since a player who has just stepped over the ball may be right on it.
            let depth = (touching - offset.length()).min(radius);
            ball.at += offset.try_normalize().unwrap_or(Vec2::Y) * depth;
        }
    }
    // Adding and removing the radius must not lift a rolling ball by a rounding error.
    ball.height =
        if ball.rise == 0.0 && velocity.z == 0.0 { ball.height } else { centre.z - radius };
    ball.at = boundary::confine(&rules.pitch, radius, ball.at, ball.height);
    (ball.velocity, ball.rise) = (velocity.xy(), velocity.z);
}

/// The share of the speed into something that comes back, and of that along it that is lost.
pub(super) fn give_of(struck: Struck, rules: &BallRules) -> (f32, f32) {
    match struck {
        Struck::Body(_) => (rules.body_rebound, 0.0),
        Struck::Surface(Surface::Wall) => (rules.wall_rebound, rules.wall_grip),
        Struck::Surface(Surface::Post | Surface::Bar) => (rules.post_rebound, 0.0),
        Struck::Surface(Surface::Net) => (NET_REBOUND, NET_GRIP),
        Struck::Surface(Surface::Ground) => (rules.ground_rebound, 0.0),
    }
}
