//! The shoot-out: one taker against the keeper, turn about, until it is settled.

use serde::{Deserialize, Serialize};

use super::{Match, offences, referee};
use crate::model::{Attribute, Ball, EventKind, Post, Restart, RestartKind, ShootOut, Side, ticks};

const BETWEEN_KICKS: f32 = 1.2;
/// Under rules in which nobody can score, or nobody miss, the toss decides after this many rounds.
const MOST_ROUNDS: u16 = 100;

/// The kick that is being taken.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    pub ticks_played: u32,
    reached_goal_area: bool,
}

pub fn next_kick(game: &Match) -> Restart {
    let side = game.state.shoot_out_taker();
    let at = game.rules.pitch.penalty_mark_at(game.state.attack_sign(side));
    Restart { kind: RestartKind::ShootOutKick, side, at }
}

/// All five take turns, the best shots first, unless the laws leave it to the best.
pub fn taker(game: &Match, side: Side) -> Post {
    let mut posts: Vec<Post> = Post::of(side).collect();
    posts.sort_by_key(|&post| {
        (post.is_keeper(), u8::MAX - game.attributes(post)[Attribute::Shooting])
    });
    let turn = if game.rules.laws.same_taker { 0 } else { game.state.shoot_out.taken[side] };
    posts[usize::from(turn) % posts.len()]
}

pub fn judge(game: &mut Match, ball: &Ball, goal_at: Option<f32>) {
    let side = game.state.shoot_out_taker();
    let end = game.state.attack_sign(side);
    let in_goal_area = game.rules.pitch.in_goal_area(end, ball.at);
    let is_trapped = offences::is_trapped(game, ball);
    let attempt = &mut game.referee.shoot_out_kick;
    attempt.ticks_played += 1;
    attempt.reached_goal_area |= in_goal_area;
    let over = goal_at.is_some()
        || game.state.held_by.is_some()
        || is_trapped
        || (attempt.reached_goal_area && !in_goal_area)
        || attempt.ticks_played >= ticks(game.rules.laws.shoot_out_kick_time);
    if !over {
        return;
    }
    let (taker, scored) = (game.player_at(taker(game, side)), goal_at == Some(end));
    let tally = &mut game.state.shoot_out;
    tally.taken[side] += 1;
    tally.scored[side] += u16::from(scored);
    let tally = *tally;
    game.announce(EventKind::ShootOutKick { taker, scored, tally: tally.scored });
    if is_settled(tally, game.rules.laws.shoot_out_kicks.into()) {
        referee::end_match(game);
    } else if tally.taken.iter().all(|&taken| taken >= MOST_ROUNDS) {
        game.state.shoot_out.scored[game.state.first_kick_off] += 1;
        referee::end_match(game);
    } else {
        referee::award(game, next_kick(game), BETWEEN_KICKS);
    }
}

/// Whether one side could not catch up by scoring all the kicks that it has left.
fn is_settled(ShootOut { taken, scored }: ShootOut, kicks_each: u16) -> bool {
    let rounds = taken.iter().copied().fold(kicks_each, u16::max);
    Side::BOTH.into_iter().any(|side| scored[side] + (rounds - taken[side]) < scored[side.other()])
}
