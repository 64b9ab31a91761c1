//! Where the formation puts a player, given where the ball is.
//!
//! The figures here are shares of the half-pitch.

use super::ground::{mix, ramp};
use super::playbook::Playbook;
use crate::model::{Role, Vec2, greater, lesser, vec2};

/// How far the shape follows the ball, up the pitch and across it, in attack; and across
/// it in defence.
const ATTACK_FOLLOWS: Vec2 = vec2(0.55, 0.15);
const BLOCK_SLIDES: f32 = 0.42;
/// How far ahead of their spots they play when the side has the ball.
const PUSH_UP: f32 = 0.3;
/// How far behind the ball the last man stays in attack, and the front of the block in defence.
const LAST_MAN: f32 = 0.13;
const GOAL_SIDE: f32 = 0.11;
/// Nobody is placed nearer than this to either goal line.
const DEEPEST: f32 = 0.8;
/// The spots, from the back to the front, that are stretched over the depth of the block.
const BACK_SPOT: f32 = -0.45;
const FRONT_SPOT: f32 = 0.2;

/// How much further up the pitch than his spot a role plays.
fn eagerness(role: Role) -> f32 {
    match role {
        Role::Keeper | Role::Defender => -0.05,
        Role::Midfielder => 0.0,
        Role::Forward => 0.08,
    }
}

/// `shift` is how much further up than his spot he chooses to be.
#[inline(always)]
pub fn attacking(post: usize, shift: f32, ball: Vec2, book: &Playbook) -> Vec2 {
    let (player, told, half) = (&book.players[post], &book.instructions, book.ground.half);
    let ball = ball / half;
    // A front player stays up as an outlet, however deep the ball is.
    let (push_up, deepest) = if player.spot.x > 0.0 {
        (told.forwards_push_up, player.spot.x - PUSH_UP)
    } else {
        (told.backs_push_up, -DEEPEST)
    };
    let spot = player.spot * vec2(1.0, told.attacking_width) + ball * ATTACK_FOLLOWS;
    let furthest = if player.rank == 0 { lesser(ball.x - LAST_MAN, DEEPEST) } else { DEEPEST };
    let x = greater(
        lesser(spot.x + PUSH_UP + push_up + shift + eagerness(player.role), furthest),
        deepest,
    );
    book.ground.inside(vec2(x, spot.y) * half)
}

#[inline(always)]
pub fn defending(post: usize, shift: f32, ball: Vec2, book: &Playbook) -> Vec2 {
    let (player, told, half) = (&book.players[post], &book.instructions, book.ground.half);
    let (ball, eagerness) = (ball / half, eagerness(player.role));
    let back = greater(lesser(ball.x - told.cushion, told.back_line), -DEEPEST);
    let front = greater(lesser(ball.x - GOAL_SIDE + 2.0 * eagerness, told.front_line), back + 0.15);
    let x = mix(back, front, (player.spot.x - BACK_SPOT) / (FRONT_SPOT - BACK_SPOT))
        + eagerness
        + shift;
    // The block narrows as it nears its own goal.
    let spread = mix(0.5, 0.85, ramp(x, -1.0, 0.0)) * told.defending_width;
    book.ground.inside(
        vec2(greater(x, -DEEPEST - 0.06), player.spot.y * spread + BLOCK_SLIDES * ball.y) * half,
    )
}

/// Moves a spot out of any area that the laws say he would crowd.
pub fn lawful(post: usize, spot: Vec2, book: &Playbook) -> Vec2 {
    let (laws, pitch) = (&book.rules.laws, &book.ground.pitch);
    let end = spot.x.signum();
    // The keeper and whoever goes to the ball need their places in the count.
    let no_room = |most: Option<u8>, others: usize| {
        most.is_some_and(|most| book.players[post].rank + others >= most.into())
    };
    let area = if end > 0.0 {
        laws.attackers_in_goal_area.map(|_| pitch.goal_area)
    } else if no_room(laws.defenders_in_penalty_area, 2) {
        Some(pitch.penalty_area)
    } else {
        laws.defenders_in_goal_area.map(|_| pitch.goal_area)
    };
    let Some(area) = area else { return spot };
    let margin = 1.0;
    let (to_front, to_side) = (
        spot.x.abs() - (book.ground.half.x - area.depth - margin),
        area.width * 0.5 + margin - spot.y.abs(),
    );
    if to_front <= 0.0 || to_side <= 0.0 {
        spot
    } else if to_front < to_side {
        spot - Vec2::X * end * to_front
    } else {
        spot + Vec2::Y * to_side.copysign(spot.y)
    }
}
