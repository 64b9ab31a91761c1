//! Set-points to wheels, wheels to motion, and the ball's run among the bodies.

use arrayvec::ArrayVec;

use super::world::Runners;
use super::{Match, offences, pushing, scorebook};
use crate::model::{
    Action, Ball, EventKind, Lanes, ON_PITCH, PerPost, PerSide, Post, Side, Surface, TICK, mask_of,
    on_pitch, posts_in, posts_where,
};
use crate::physics::{self, Bump, Obstacle, Struck};

/// An impact slower than this share of the ball's top speed is not worth an event.
const FAINTEST_IMPACT: f32 = 0.04;

#[inline]
pub fn move_bodies(game: &mut Match, actions: &PerPost<Action>) {
    game.world.recover(game.state.now() + 1);
    for side in Side::BOTH {
        for (index, action) in actions[side].iter().enumerate() {
            action
                .command
                .iter()
                .for_each(|command| game.world.runners[side].steering.obey(index, command));
        }
    }
    // With no branch between the two sides, the processor works on both at once.
    for side in Side::BOTH {
        let stopped = game.world.hindered.down[side]
            | posts_where(|index| game.referee.held_still[side][index]);
        let Runners { pack, steering, top_speed, .. } = &mut game.world.runners[side];
        game.drive.servo(pack, steering, *top_speed, mask_of(stopped));
    }
    for side in Side::BOTH {
        let Runners { pack, steering, top_speed, work } = &mut game.world.runners[side];
        game.drive.advance(pack, steering, *top_speed);
        *work += pack.velocity.length_squared() * pack.velocity.length_squared();
    }
    if let Some(bump) = part_bodies(game) {
        offences::watch_bump(game, bump);
    }
}

/// Returns the hardest bump between opponents.
#[inline(always)]
pub fn part_bodies(game: &mut Match) -> Option<Bump> {
    let mut hardest = None::<Bump>;
    if physics::any_contact(PerSide::from_fn(|side| &game.world.runners[side].pack.at), &game.rules)
    {
        game.with_bodies(|game, bodies| {
            physics::separate_bodies(bodies, &game.rules, |bump| {
                if bump.pusher.side != bump.pushed.side
                    && hardest.is_none_or(|other| bump.speed > other.speed)
                {
                    hardest = Some(bump);
                }
            })
        });
    }
    hardest
}

/// Returns the end at which the ball crossed the goal line, if it did.
#[inline]
pub fn move_ball(game: &mut Match, ball: &mut Ball) -> Option<f32> {
    if game.rules.ball.pushed_only {
        return game.with_bodies(|game, bodies| pushing::move_ball(game, bodies, ball));
    }
    let touching = game.rules.body.radius + game.rules.ball.radius;
    if let Some(side) = game.state.held_by {
        let keeper = game.world.body(Post::keeper(side));
        let in_his_arms =
            game.rules.pitch.confine(keeper.at + keeper.heading * touching, game.rules.ball.radius);
        *ball = Ball::rolling(in_his_arms, keeper.velocity);
        return None;
    }
    let obstacles = obstacles(game, ball, touching);
    let before = *ball;
    let flight = physics::advance_ball(ball, &game.rules, &obstacles);
    for obstacle in &obstacles {
        // The ball cannot give way when it is against a wall, so the body does.
        let least = touching - game.rules.ball.radius * 0.5;
        let at_wall = game.rules.pitch.confine(ball.at, game.rules.ball.radius * 1.1) != ball.at;
        if at_wall && obstacle.at.distance(ball.at) < least {
            let backed_off = ball.at + (obstacle.at - ball.at).normalize_or_zero() * least;
            let at = game.rules.pitch.confine(backed_off, game.rules.body.radius);
            game.world.runners[obstacle.post.side].pack.at.set(obstacle.post.index, at);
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
fn obstacles(game: &Match, ball: &Ball, touching: f32) -> ArrayVec<Obstacle, { 2 * ON_PITCH }> {
    let mut obstacles = ArrayVec::new();
    if ball.height > game.rules.body.height {
        return obstacles;
    }
    let range = touching + ball.velocity.abs().element_sum() * TICK + game.rules.ball.radius;
    for side in Side::BOTH {
        let pack = &game.world.runners[side].pack;
        let in_range = (pack.at - ball.at).length_squared().simd_lt(Lanes::splat(range * range));
        for index in posts_in(on_pitch(in_range)) {
            let (post, at, velocity) =
                (Post { side, index }, pack.at.get(index), pack.velocity.get(index));
            if !game.world.hindered.steps_over_the_ball(post) {
                obstacles.push(Obstacle { post, at, velocity });
            }
        }
    }
    obstacles
}
