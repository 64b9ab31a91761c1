//! The `Kick` command: who reaches the ball, and how true the kick is.

use arrayvec::ArrayVec;
use glam::Vec3;
use rand::RngExt;

use super::world::Footing;
use super::{Match, fatigue, referee, scorebook};
use crate::model::{
    Action, Attribute, Ball, Body, Command, EventKind, Intent, Kick, ON_PITCH, PerPost, Phase,
    Post, bell, ticks,
};
use crate::physics;

/// A player controls the ball while it is within this many reaches of him.
const CONTROL_RANGE: f32 = 1.7;
/// What a tackler's chance is multiplied by when he must reach round the man to the ball.
const SHIELDED: f32 = 0.35;
/// The share of the hardest kick's speed up to which an arriving ball is never missed.
const EASY_BALL: f32 = 0.42;
/// How much harder a ball is to play for its upward or downward speed than for the rest.
const DROPPING_BALL: f32 = 2.5;
/// The errors in a kick's power and in its lift, as shares of the error in its direction.
const POWER_ERROR: f32 = 0.6;
const LIFT_ERROR: f32 = 0.7;

#[inline]
pub fn kick(game: &mut Match, actions: &PerPost<Action>, ball: &mut Ball) {
    if actions.flat().iter().any(|action| matches!(action.command, Some(Command::Kick(_)))) {
        game.with_bodies(|game, bodies| resolve(game, actions, bodies, ball));
    }
}

/// Every kick is judged against the ball as it was, and then they are added together.
fn resolve(
    game: &mut Match,
    actions: &PerPost<Action>,
    bodies: &mut PerPost<Body>,
    ball: &mut Ball,
) {
    let mut landed = ArrayVec::<(Post, Intent), { 2 * ON_PITCH }>::new();
    let mut added = Vec3::ZERO;
    for post in Post::all() {
        let Some(Command::Kick(asked)) = actions[post].command else { continue };
        let Some(kick) = allowed(game, post, asked, &bodies[post], ball) else { continue };
        let connected = game.dice.random::<f32>() < chance_to_connect(game, post, bodies, ball);
        let rules = &game.rules.kick;
        let until =
            game.state.now() + ticks(if connected { rules.recovery } else { rules.miss_recovery });
        game.world.set_footing(post, Footing::Recovering { until, connected });
        if connected {
            added += with_error(game, post, kick, &bodies[post], ball);
            landed.push((post, kick.intent));
        } else {
            game.announce(EventKind::Miss { player: game.player_at(post), intent: kick.intent });
        }
    }
    if landed.is_empty() {
        return;
    }
    for &(post, _) in &landed {
        // The man who has just lost it is wrong-footed, or the two would trade it back and forth.
        if let Some(loser) = opponent_on_the_ball(game, post, bodies, ball) {
            let until = game.state.now() + ticks(game.rules.kick.miss_recovery);
            game.world.set_footing(loser, Footing::Recovering { until, connected: true });
        }
    }
    let before = *ball;
    // A foot on a dropping ball stops its fall.
    ball.rise = 0.0;
    physics::launch(ball, &game.rules.ball, added);
    game.state.held_by = None;
    referee::ball_is_live(game);
    // The side whose way the ball goes has the last touch.
    landed.sort_unstable_by_key(|(post, _)| {
        (ball.velocity.x * game.state.attack_sign(post.side) > 0.0, post.index)
    });
    for (post, intent) in landed {
        bodies[post].velocity *= 1.0 - game.rules.kick.stride_loss;
        let (player, speed) = (game.player_at(post), ball.velocity.length());
        game.announce(EventKind::Kick { player, intent, at: ball.at, speed });
        scorebook::note_kick(game, post, intent, bodies, &before, ball);
    }
}

/// The kick within the ruleset's limits, or `None` if it cannot apply.
fn allowed(game: &Match, post: Post, kick: Kick, body: &Body, ball: &Ball) -> Option<Kick> {
    let rules = &game.rules.kick;
    let direction = kick.direction.try_normalize().filter(|_| !game.rules.ball.pushed_only)?;
    let in_reach = body.at.distance(ball.at) <= rules.reach && ball.height <= rules.height;
    let his_to_kick = game.state.held_by.is_none_or(|side| post == Post::keeper(side));
    let sensible = !kick.power.is_nan() && !kick.lift.is_nan();
    let ready = game.world.get::<Footing>(post) == Footing::Ready;
    (in_reach && his_to_kick && sensible && ready && referee::may_kick(game, post, direction)).then(
        || Kick {
            power: kick
                .power
                .clamp(0.0, rules.top_power.at(game.attributes(post)[Attribute::Power])),
            lift: kick.lift.clamp(0.0, rules.top_lift),
            direction,
            ..kick
        },
    )
}

/// The opponent who has the ball under control, if one does.
pub fn opponent_on_the_ball(
    game: &Match,
    post: Post,
    bodies: &PerPost<Body>,
    ball: &Ball,
) -> Option<Post> {
    let range = CONTROL_RANGE * game.rules.kick.reach;
    let dribbler = game.scorebook.dribbler()?;
    (dribbler.side != post.side && bodies[dribbler].at.distance(ball.at) < range)
        .then_some(dribbler)
}

fn chance_to_connect(game: &Match, post: Post, bodies: &PerPost<Body>, ball: &Ball) -> f32 {
    let (rules, body) = (&game.rules.kick, &bodies[post]);
    let to_ball = ball.at - body.at;
    if let Some(dribbler) = opponent_on_the_ball(game, post, bodies, ball) {
        let tackling = rules.tackle_chance.at(game.attributes(post)[Attribute::Tackling]);
        let control = rules.close_control.at(game.attributes(dribbler)[Attribute::Dribbling]);
        let shielded = bodies[dribbler].at.distance(body.at) < to_ball.length();
        let open = if shielded { SHIELDED } else { 1.0 };
        return open * tackling / (control * fatigue::sloppiness(game, post));
    }
    let arriving = ball.velocity - body.velocity;
    let stretch = arriving.normalize_or_zero().perp_dot(to_ball).abs() / rules.reach;
    let too_fast = arriving.length() / (EASY_BALL * rules.top_power.usual()) - 1.0;
    1.0 - stretch * too_fast.clamp(0.0, 1.0)
}

fn with_error(game: &mut Match, post: Post, kick: Kick, body: &Body, ball: &Ball) -> Vec3 {
    let arriving = (ball.velocity - body.velocity).length() + DROPPING_BALL * ball.rise.abs();
    let onward = (ball.velocity + kick.direction * kick.power).normalize_or_zero();
    let error = game.rules.kick.error(
        game.attributes(post),
        kick.intent,
        kick.power + kick.lift,
        arriving,
        onward.dot(body.heading),
    ) * fatigue::sloppiness(game, post)
        * if game.state.phase == Phase::Play { 1.0 } else { game.rules.kick.dead_ball_error };
    let power = kick.power + error * POWER_ERROR * bell(&mut game.dice);
    let stray = error * bell(&mut game.dice);
    let lift =
        if kick.lift > 0.0 { kick.lift + error * LIFT_ERROR * bell(&mut game.dice) } else { 0.0 };
    (kick.direction * power + kick.direction.perp() * stray).extend(lift.max(0.0))
}
