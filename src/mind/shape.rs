//! Where the formation puts a player, given where the ball is.

use super::ground::mix;
use super::playbook::Playbook;
use crate::model::{Role, Vec2, lesser, vec2};

/// How much further up the pitch than his spot a role plays, as a share of the half.
fn eagerness(role: Role) -> f32 {
    match role {
        Role::Keeper | Role::Defender => -0.05,
        Role::Midfielder => 0.0,
        Role::Forward => 0.08,
    }
}

pub fn attacking(post: usize, ball: Vec2, book: &Playbook) -> Vec2 {
    let (player, style, half) = (&book.players[post], &book.style, book.ground.half);
    let ball = ball / half;
    let forwards = if player.spot.x > 0.0 { 0.1 * style.directness } else { 0.12 * style.line };
    let x = player.spot.x + 0.55 * ball.x + 0.14 + forwards + eagerness(player.role);
    let y = player.spot.y * (1.25 + 0.55 * style.width) + 0.15 * ball.y;
    // The last man stays behind the ball.
    let x = if player.rank == 0 { lesser(x, ball.x - 0.15) } else { x };
    book.ground.inside(vec2(x.clamp(-0.8, 0.78), y) * half)
}

pub fn defending(post: usize, ball: Vec2, book: &Playbook) -> Vec2 {
    let (player, style, half) = (&book.players[post], &book.style, book.ground.half);
    let ball = ball / half;
    let back = (ball.x - 0.38 + 0.14 * style.line).clamp(-0.8, -0.25 + 0.38 * style.line);
    let front = lesser(
        ball.x + 0.04 + 2.0 * eagerness(player.role),
        0.25 + 0.3 * style.line + 0.25 * style.pressing,
    );
    let depth = (player.spot.x + 0.45) / 0.65;
    let x = mix(back, front.max(back + 0.15), depth) + eagerness(player.role);
    // The block narrows as it nears its own goal.
    let spread = mix(0.5, 0.85, (x + 1.0).clamp(0.0, 1.0)) * (1.0 + 0.25 * style.width);
    book.ground.inside(vec2(x.max(-0.86), player.spot.y * spread + 0.3 * ball.y) * half)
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
