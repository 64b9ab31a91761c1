//! Where the laws let each player stand at a restart.

use super::{Match, shoot_out};
use crate::model::{
    Body, KEEPER, ON_PITCH, PerPost, PerSide, Post, Restart, RestartKind, Rules, Side, Vec2, vec2,
};

/// The turn between one point of a sunflower spiral and the next, which covers a disc evenly.
const GOLDEN_TURN: Vec2 = vec2(-0.737_368_9, 0.675_490_3);
const SPIRAL_POINTS: u16 = 1500;
const ASLANT: Vec2 = vec2(0.6, 0.8);

/// Asks both sides where they would stand, and gives each player the nearest legal place.
///
/// Also returns the taker. A free ball has none.
pub fn arrange(game: &mut Match, restart: Restart) -> (PerPost<Body>, Option<Post>) {
    let wishes = PerSide::from_fn(|side| game.controllers[side].line_up(restart));
    let named = |side: Side| Post { side, index: wishes[side].taker.min(ON_PITCH - 1) };
    let taker = match restart.kind {
        RestartKind::FreeBall => None,
        RestartKind::GoalKick => Some(Post::keeper(restart.side)),
        RestartKind::ShootOutKick => Some(shoot_out::taker(game, restart.side)),
        _ => Some(named(restart.side)),
    };
    let mut places = PerPost::from_posts(|post| {
        let contests = restart.kind == RestartKind::FreeBall && post == named(post.side);
        fixed_place(game, restart, post, taker == Some(post) || contests)
    });
    for index in 0..ON_PITCH {
        for side in [restart.side, restart.side.other()] {
            let post = Post { side, index };
            if places[post].is_none() {
                places[post] =
                    Some(nearest_legal(game, restart, post, wishes[side].spots[index], &places));
            }
        }
    }
    let bodies = PerPost::from_posts(|post| {
        let at = places[post].unwrap_or_default();
        // A keeper who cannot dive stands side-on, ready to drive along his line.
        let side_on = game.rules.ball.pushed_only && post.is_keeper() && taker != Some(post);
        let to_ball = (restart.at - at).try_normalize().unwrap_or(Vec2::X);
        Body::standing(
            at,
            if side_on { Vec2::Y * game.state.attack_sign(post.side) } else { to_ball },
        )
    });
    (bodies, taker)
}

/// The places that the laws set exactly: beside the ball, and facing a kick from the mark.
fn fixed_place(game: &Match, restart: Restart, post: Post, at_the_ball: bool) -> Option<Vec2> {
    let rules = &game.rules;
    let sign = game.state.attack_sign(post.side);
    let touching = rules.body.radius + rules.ball.radius;
    let stand_off = touching.midpoint(rules.kick.reach.max(touching)) + rules.laws.run_up;
    let to_goal = (rules.pitch.goal_centre(sign) - restart.at).normalize_or_zero();
    let at = match restart.kind {
        // A robot that drives straight at the ball must not be aiming at its own goal.
        RestartKind::KickOff if at_the_ball && rules.ball.pushed_only => {
            restart.at + to_goal.rotate(ASLANT) * stand_off
        }
        RestartKind::KickOff if at_the_ball => restart.at + to_goal * stand_off,
        RestartKind::FreeBall if at_the_ball => {
            restart.at - Vec2::X * sign * rules.laws.free_ball_distance
        }
        _ if at_the_ball => restart.at - to_goal * stand_off,
        RestartKind::Penalty | RestartKind::ShootOutKick
            if post == Post::keeper(restart.side.other()) =>
        {
            rules.pitch.goal_centre(-sign)
        }
        RestartKind::FreeKick if rules.laws.free_kick_on_the_mark && post.side != restart.side => {
            facing_a_free_kick(rules, post.index) * sign
        }
        _ => return None,
    };
    Some(rules.pitch.confine(at, rules.body.bound()))
}

/// For a side that defends -x: two just outside the goal area's corners, and two just outside
/// the penalty area's front line.
fn facing_a_free_kick(rules: &Rules, index: usize) -> Vec2 {
    let (pitch, clear) = (&rules.pitch, rules.body.radius);
    let (small, large) = (pitch.goal_area, pitch.penalty_area);
    let from_goal = match index {
        KEEPER => Vec2::ZERO,
        1 | 2 => vec2(small.depth + clear, small.width * 0.5),
        _ => vec2(large.depth + clear, large.width * 0.5 - 2.0 * clear),
    };
    pitch.goal_centre(-1.0)
        + from_goal * vec2(1.0, if index.is_multiple_of(2) { -1.0 } else { 1.0 })
}

fn nearest_legal(
    game: &Match,
    restart: Restart,
    post: Post,
    wish: Vec2,
    taken: &PerPost<Option<Vec2>>,
) -> Vec2 {
    let (pitch, radius) = (&game.rules.pitch, game.rules.body.bound());
    let wish = pitch.confine(if wish.is_finite() { wish } else { Vec2::ZERO }, radius);
    let is_free = |at: Vec2| {
        let mut others = taken.flat().iter().flatten().chain([&restart.at]);
        others.all(|other| other.distance(at) >= 2.0 * radius)
    };
    let mut direction = Vec2::X * game.state.attack_sign(post.side);
    let mut spiral = (0..SPIRAL_POINTS).map(|step| {
        direction = direction.rotate(GOLDEN_TURN);
        pitch.confine(
            wish + direction * pitch.length * f32::from(step) / f32::from(SPIRAL_POINTS),
            radius,
        )
    });
    spiral.find(|&at| is_legal(game, restart, post, at) && is_free(at)).unwrap_or(wish)
}

fn is_legal(game: &Match, restart: Restart, post: Post, at: Vec2) -> bool {
    let pitch = &game.rules.pitch;
    let (taking, sign) = (post.side == restart.side, game.state.attack_sign(post.side));
    match restart.kind {
        RestartKind::KickOff => {
            let (own_half, in_circle) = (at.x * sign <= 0.0, at.length() < pitch.centre_circle);
            if taking { own_half || in_circle } else { own_half && !in_circle }
        }
        RestartKind::FreeKick if game.rules.laws.free_kick_on_the_mark => {
            !pitch.in_penalty_area(sign, at)
        }
        RestartKind::FreeKick => {
            let on_his_line = post.index == KEEPER
                && -at.x * sign >= pitch.half().x - 2.0 * game.rules.body.radius;
            taking || on_his_line || at.distance(restart.at) >= game.rules.laws.free_kick_distance
        }
        RestartKind::Penalty | RestartKind::ShootOutKick => at.x * restart.at.x < 0.0,
        RestartKind::GoalKick => !pitch.in_penalty_area(restart.at.x.signum(), at),
        RestartKind::FreeBall => (at * restart.at).min_element() < 0.0,
    }
}
