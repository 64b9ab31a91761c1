//! The `Catch` command: holding, parrying and diving.

use rand::RngExt;

use super::world::Footing;
use super::{Match, fatigue, scorebook};
use crate::model::{
    Action, Attribute, Ball, Body, Command, EventKind, PerPost, Phase, Post, Side, TICK, Vec2,
    bell, seconds, ticks, vec2,
};
use crate::physics;

/// At full stretch a keeper safely holds only this share of the speed that he does in his arms.
const AT_FULL_STRETCH: f32 = 0.55;
/// The most often that a fierce ball at his fingertips gets past.
const MOST_SLIPS: f32 = 0.7;
/// The share of its speed with which a parried ball leaves his hands.
const PARRY_SPEED: f32 = 0.4;

#[inline]
pub fn keep_goal(game: &mut Match, actions: &PerPost<Action>, ball: &mut Ball) {
    for side in Side::BOTH {
        let keeper = Post::keeper(side);
        let command = actions[keeper].command;
        let busy = !game.percepts[keeper].on_his_feet || game.state.catch_locked[side];
        if busy || matches!(command, Some(Command::Catch(_))) {
            tend(game, keeper, command, ball);
        }
    }
}

fn tend(game: &mut Match, keeper: Post, command: Option<Command>, ball: &mut Ball) {
    let (tick, rules) = (game.state.now(), game.rules.catch);
    let in_area = game.rules.pitch.in_penalty_area(game.own_end(keeper.side), ball.at);
    if !in_area {
        game.state.catch_locked[keeper.side] = false;
        game.state.held_by.take_if(|side| *side == keeper.side);
    }
    let ball_is_free = game.state.phase == Phase::Play
        && game.state.held_by.is_none()
        && !game.rules.ball.pushed_only;
    if game.world.hindered.down[keeper.side] & 1 << keeper.index == 0
        && !matches!(command, Some(Command::Catch(_)))
    {
        return;
    }
    let hands = match (*game.world.get_mut(keeper), command) {
        (Footing::Ready, Some(Command::Catch(None))) => Vec2::ZERO,
        (Footing::Ready, Some(Command::Catch(Some(towards)))) if ball_is_free => {
            let Some(direction) = towards.try_normalize() else { return };
            game.world
                .set_footing(keeper, Footing::Diving { since: tick, direction, hands: Vec2::ZERO });
            game.announce(EventKind::Dive { keeper: game.player_at(keeper) });
            Vec2::ZERO
        }
        (Footing::Diving { since, direction, .. }, _) => {
            // He lies at full stretch for as long again as it took to get there.
            let progress = seconds(tick - since) / rules.dive_time;
            let full_reach = rules.dive_reach.at(game.attributes(keeper)[Attribute::Keeping]);
            let hands = direction * full_reach * progress.min(1.0);
            game.world.set_footing(
                keeper,
                if progress < 2.0 {
                    Footing::Diving { since, direction, hands }
                } else {
                    Footing::GettingUp { until: tick + ticks(rules.getting_up) }
                },
            );
            hands
        }
        _ => return,
    };
    if ball_is_free
        && in_area
        && ball.height <= rules.height
        && is_in_reach(&game.world.body(keeper), hands, ball, rules.reach)
    {
        game.with_bodies(|game, bodies| handle(game, keeper, hands, bodies, ball));
    }
}

/// Whether the ball, now or half-way through this tick, is near the line from his body to
/// his hands.
fn is_in_reach(body: &Body, hands: Vec2, ball: &Ball, reach: f32) -> bool {
    let moments: &[f32] = if hands == Vec2::ZERO { &[0.0] } else { &[0.0, 0.5 * TICK] };
    moments.iter().any(|&ahead| {
        let offset = ball.at + ball.velocity * ahead - body.at;
        let along = offset.dot(hands) / hands.length_squared().max(f32::MIN_POSITIVE);
        offset.distance(hands * along.clamp(0.0, 1.0)) <= reach
    })
}

fn handle(
    game: &mut Match,
    keeper: Post,
    hands: Vec2,
    bodies: &mut PerPost<Body>,
    ball: &mut Ball,
) {
    let (rules, before) = (game.rules.catch, *ball);
    let speed = ball.velocity.length();
    let wide_of_body = ball.velocity.normalize_or_zero().perp_dot(ball.at - bodies[keeper].at);
    let stretch = (wide_of_body.abs() / (rules.reach + hands.length())).min(1.0);
    let safe_speed = rules.safe_speed.at(game.attributes(keeper)[Attribute::Keeping])
        / fatigue::sloppiness(game, keeper);
    let difficulty =
        (speed / (safe_speed * (1.0 - (1.0 - AT_FULL_STRETCH) * stretch)) - 1.0).clamp(0.0, 1.0);
    let luck: f32 = game.dice.random();

    let player = game.player_at(keeper);
    let held = luck >= difficulty && !game.state.catch_locked[keeper.side];
    let slipped = luck < difficulty * stretch * stretch * MOST_SLIPS;
    let footing = if game.world.get::<Footing>(keeper).is_down() {
        Footing::GettingUp { until: game.state.now() + ticks(rules.getting_up) }
    } else {
        Footing::Recovering {
            until: game.state.now() + ticks(game.rules.kick.recovery),
            connected: !slipped,
        }
    };
    game.world.set_footing(keeper, footing);
    if held {
        *ball = Ball::resting(ball.at);
        game.state.held_by = Some(keeper.side);
        game.state.catch_locked[keeper.side] = true;
        clear_the_area(game, keeper.side, bodies);
        game.announce(EventKind::Catch { keeper: player });
        scorebook::note_catch(game, keeper, &before);
    } else if !slipped {
        parry(game, keeper.side, ball, ball.velocity.perp() * wide_of_body);
        game.announce(EventKind::Parry { keeper: player });
        scorebook::note_deflection(game, keeper, &before, ball);
    }
}

/// Pushes the ball away from goal, mostly to the side on which it came.
fn parry(game: &mut Match, side: Side, ball: &mut Ball, outwards: Vec2) {
    let away = vec2(-game.own_end(side), 0.0);
    let scatter = vec2(bell(&mut game.dice), bell(&mut game.dice)) * 0.35;
    let direction = (away * 0.6 + outwards.normalize_or_zero() + scatter).normalize_or_zero();
    let speed = (ball.velocity.length() * PARRY_SPEED)
        .max(game.rules.catch.safe_speed.usual() * PARRY_SPEED);
    let lift = speed * 0.4 * game.dice.random::<f32>();
    (ball.velocity, ball.rise) = (Vec2::ZERO, 0.0);
    physics::launch(ball, &game.rules.ball, (direction * speed).extend(lift));
}

fn clear_the_area(game: &Match, keepers: Side, bodies: &mut PerPost<Body>) {
    let (pitch, end) = (&game.rules.pitch, game.own_end(keepers));
    let outside = pitch.half().x - pitch.penalty_area.depth - game.rules.body.radius;
    for body in &mut bodies[keepers.other()] {
        if pitch.in_penalty_area(end, body.at) {
            *body = Body::standing(vec2(end * outside, body.at.y), body.heading);
        }
    }
}
