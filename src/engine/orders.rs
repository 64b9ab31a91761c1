//! Checking a coach's orders and carrying them out.

use super::world::{Eyes, Footing};
use super::{Match, fatigue, referee};
use crate::model::{EventKind, KEEPER, LEVELS, Order, Period, Post, Refusal, Role, Side, ticks};

pub fn check(game: &Match, side: Side, order: Order) -> Result<(), Refusal> {
    let (squad, laws) = (&game.squads[side], &game.rules.laws);
    let name = |slot: usize| {
        squad.team.players.get(slot).map(|player| player.name.clone()).ok_or(Refusal::NoSuchPlayer)
    };
    let refusal = match order {
        _ if game.is_over() => Refusal::MatchOver,
        _ if squad.team.program.is_some() => Refusal::Programmed,
        _ if game.state.period == Period::ShootOut => Refusal::ShootOut,
        Order::Substitute { off, .. } if squad.post_of(off).is_none() => {
            Refusal::NotOnPitch(name(off)?)
        }
        Order::Substitute { on, .. } if squad.post_of(on).is_some() => {
            Refusal::AlreadyOnPitch(name(on)?)
        }
        Order::Substitute { on: slot, .. } | Order::Role { slot, .. }
            if slot >= squad.members.len() =>
        {
            Refusal::NoSuchPlayer
        }
        Order::Substitute { on, .. } if squad.members[on].has_come_off && !laws.may_return => {
            Refusal::MayNotReturn(name(on)?)
        }
        Order::Substitute { .. }
            if !game.state.changes_are_free() && squad.substitutions_used >= laws.substitutions =>
        {
            Refusal::NoSubstitutionsLeft(laws.substitutions)
        }
        Order::Role { slot, role } if role != Role::Keeper && squad.line_up[KEEPER] == slot => {
            Refusal::GoalLeftEmpty(name(slot)?)
        }
        Order::Slider { level, .. } if !LEVELS.contains(&level) => Refusal::LevelOutOfRange(level),
        Order::Formation(formation) if !formation.is_on_the_pitch() => Refusal::SpotOffThePitch,
        Order::TimeOut if game.state.changes_are_free() || game.referee.in_time_out => {
            Refusal::AlreadyResting
        }
        Order::TimeOut if squad.time_outs_used >= laws.time_outs => {
            Refusal::NoTimeOutsLeft(laws.time_outs)
        }
        _ => return Ok(()),
    };
    Err(refusal)
}

/// The order must have passed [`check`].
pub fn carry_out(game: &mut Match, side: Side, order: Order) {
    let before = game.squads[side].line_up;
    game.squads[side].obey(order, &game.state);
    let moved =
        Post::of(side).filter(|post| game.squads[side].line_up[post.index] != before[post.index]);
    match (order, moved.last()) {
        (Order::Role { .. }, Some(post)) => {
            swap_posts(game, Post::keeper(side), post);
            referee::pause(game);
        }
        (Order::Substitute { .. }, Some(post)) => {
            take_post(game, post);
            referee::pause(game);
        }
        (Order::TimeOut, _) => {
            game.referee.in_time_out = true;
            fatigue::rest_everyone(game, game.rules.energy.time_out_recovery);
            referee::pause(game);
        }
        _ => {}
    }
    game.brief_controllers();
    game.announce(EventKind::Order { side, order });
}

/// Two players have changed posts. Each is still where he was, and a held ball is put down.
fn swap_posts(game: &mut Match, a: Post, b: Post) {
    let moves = [(a, b), (b, a)]
        .map(|(from, to)| (to, game.world.body(from), game.world.get::<Footing>(from)));
    for (post, body, footing) in moves {
        take_post(game, post);
        game.world.set_body(post, &body);
        game.world.set_footing(
            post,
            if footing.is_down() {
                Footing::GettingUp { until: game.state.now() + ticks(game.rules.catch.getting_up) }
            } else {
                footing
            },
        );
    }
    game.state.held_by.take_if(|side| *side == a.side);
    referee::line_up_afresh(game);
}

/// Gives the body at a post the eyes and legs of the player whom the line-up now has there.
pub fn take_post(game: &mut Match, post: Post) {
    *game.world.get_mut(post) = Eyes::new(&game.rules, game.attributes(post));
    let runners = &mut game.world.runners[post.side];
    runners.work.as_mut_array()[post.index] = 0.0;
    runners.steering.let_go(post.index);
    game.world.set_footing(post, Footing::Ready);
    fatigue::refresh_legs(game, post);
    referee::stagger_looks(game, post);
}
