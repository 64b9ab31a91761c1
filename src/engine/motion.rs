//! Set-points to wheels, wheels to motion, and the ball's run among the bodies.

use arrayvec::ArrayVec;

use super::world::{Footing, Legs, Steering};
use super::{Match, offences, pushing, scorebook};
use crate::model::{
    Action, Ball, Body, Command, EventKind, ON_PITCH, PerPost, Post, Surface, TICK, Wheels,
};
use crate::physics::{self, Obstacle, SetPoints, Struck};

/// An impact slower than this share of the ball's top speed is not worth an event.
const FAINTEST_IMPACT: f32 = 0.04;

#[inline]
pub fn move_bodies(game: &mut Match, actions: &PerPost<Action>, bodies: &mut PerPost<Body>) {
    let (tick, drive, held_still) = (game.state.now(), game.drive, game.referee.held_still);
    let players = game.world.each::<(&Post, &mut Steering, &mut Legs, &mut Footing)>();
    for (&post, steering, legs, footing) in players {
        let (action, body) = (&actions[post], &mut bodies[post]);
        if let Some(command) = action.command {
            steer(steering, command);
        }

        if let Footing::Recovering { until, .. } | Footing::GettingUp { until } = *footing
            && tick + 1 >= until
        {
            *footing = Footing::Ready;
        }
        if held_still[post] | footing.is_down() {
            steering.wheels = Wheels::default();
        } else if let Some(set_points) = steering.set_points {
            steering.wheels = drive.wheels_for(body, set_points, legs.top_speed);
        }
        drive.advance(body, steering.wheels, legs.top_speed);
        legs.work += body.velocity.length_squared() * body.velocity.length_squared();
    }
    let mut hardest = None::<physics::Bump>;
    physics::separate_bodies(bodies, &game.rules, |bump| {
        if bump.pusher.side != bump.pushed.side
            && hardest.is_none_or(|other| bump.speed > other.speed)
        {
            hardest = Some(bump);
        }
    });
    if let Some(bump) = hardest {
        offences::watch_bump(game, bump, bodies);
    }
}

fn steer(steering: &mut Steering, command: Command) {
    let set_points = steering.set_points.unwrap_or_default();
    match command {
        Command::Stay => steering.set_points = Some(SetPoints::default()),
        Command::Turn(direction) => {
            if let heading @ Some(_) = direction.try_normalize() {
                steering.set_points = Some(SetPoints { heading, ..set_points });
            }
        }
        Command::Dash(speed) if !speed.is_nan() => {
            steering.set_points = Some(SetPoints { speed, ..set_points });
        }
        Command::Wheels(Wheels { left, right }) if !left.is_nan() && !right.is_nan() => {
            let [left, right] =
                [left, right].map(|wheel| wheel.clamp(-Wheels::LIMIT, Wheels::LIMIT));
            *steering = Steering { set_points: None, wheels: Wheels { left, right } };
        }
        _ => {}
    }
}

/// Returns the end at which the ball crossed the goal line, if it did.
#[inline]
pub fn move_ball(game: &mut Match, bodies: &mut PerPost<Body>, ball: &mut Ball) -> Option<f32> {
    if game.rules.ball.pushed_only {
        return pushing::move_ball(game, bodies, ball);
    }
    let touching = game.rules.body.radius + game.rules.ball.radius;
    if let Some(side) = game.state.held_by {
        let keeper = bodies[Post::keeper(side)];
        let in_his_arms =
            game.rules.pitch.confine(keeper.at + keeper.heading * touching, game.rules.ball.radius);
        *ball = Ball::rolling(in_his_arms, keeper.velocity);
        return None;
    }
    let obstacles = obstacles(game, bodies, ball, touching);
    let before = *ball;
    let flight = physics::advance_ball(ball, &game.rules, &obstacles);
    for obstacle in &obstacles {
        // The ball cannot give way when it is against a wall, so the body does.
        let (body, least) = (&mut bodies[obstacle.post], touching - game.rules.ball.radius * 0.5);
        let at_wall = game.rules.pitch.confine(ball.at, game.rules.ball.radius * 1.1) != ball.at;
        if at_wall && body.at.distance(ball.at) < least {
            let backed_off = ball.at + (body.at - ball.at).normalize_or_zero() * least;
            body.at = game.rules.pitch.confine(backed_off, game.rules.body.radius);
        }
    }
    for &(struck, speed) in &flight.impacts {
        match struck {
            Struck::Surface(surface) => announce_rebound(game, surface, ball, speed),
            Struck::Body(post) => {
                if is_audible(game, speed) {
                    game.announce(EventKind::Deflection { player: game.player_at(post), speed });
                }
                scorebook::note_deflection(game, post, &before, ball);
            }
        }
    }
    flight.goal_at
}

pub fn announce_rebound(game: &mut Match, surface: Surface, ball: &Ball, speed: f32) {
    if is_audible(game, speed) {
        game.announce(EventKind::Rebound { surface, at: ball.at, speed });
    }
}

fn is_audible(game: &Match, impact: f32) -> bool {
    impact > FAINTEST_IMPACT * game.rules.ball.top_speed
}

/// The bodies that the ball could reach in this tick.
fn obstacles(
    game: &Match,
    bodies: &PerPost<Body>,
    ball: &Ball,
    touching: f32,
) -> ArrayVec<Obstacle, { 2 * ON_PITCH }> {
    let mut obstacles = ArrayVec::new();
    if ball.height > game.rules.body.height {
        return obstacles;
    }
    let range = touching + ball.velocity.abs().element_sum() * TICK + game.rules.ball.radius;
    for side in crate::model::Side::BOTH {
        for (index, body) in bodies[side].iter().enumerate() {
            let post = Post { side, index };
            if body.at.distance_squared(ball.at) < range * range
                && !matches!(game.world.get(post), Footing::Recovering { connected: true, .. })
            {
                obstacles.push(Obstacle { post, at: body.at, velocity: body.velocity });
            }
        }
    }
    obstacles
}
