//! Set pieces: where everyone stands, who takes it, and the runs that follow.

use rand::RngExt;

use super::ground::bearing;
use super::playbook::Playbook;
use super::runs::Run;
use super::shape;
use crate::model::{
    Attribute, Dice, KEEPER, ON_PITCH, Restart, RestartKind, Tactic, Vec2, lesser, vec2,
};

/// A plan that the whole side knows.
#[derive(Clone, Copy, Debug)]
pub struct SetPiece {
    pub spots: [Vec2; ON_PITCH],
    pub runs: [Option<Run>; ON_PITCH],
    pub taker: usize,
}

/// `restart` is in the minds' frame.
pub fn plan(restart: Restart, book: &Playbook, dice: &mut Dice) -> SetPiece {
    let (ground, ball) = (&book.ground, restart.at);
    let ours = restart.side == book.side && restart.kind != RestartKind::FreeBall;
    let mut spots = std::array::from_fn(|post| match (post, ours) {
        (KEEPER, _) => bearing(ball + ground.goal).0 * 1.5 - ground.goal,
        (_, true) => shape::attacking(post, 0.0, ball, book),
        (_, false) => shape::lawful(post, shape::defending(post, 0.0, ball, book), book),
    });
    let nearest = best_outfielder(|post| -spots[post].distance(ball));
    let best_shot = best_outfielder(|post| {
        f32::from(book.players[post].skills[Attribute::Shooting]) + book.players[post].spot.x
    });
    let in_range = ball.distance(if ours { ground.goal } else { -ground.goal }) < ground.half.x;
    let mut runs = [None; ON_PITCH];
    let taker = match restart.kind {
        RestartKind::KickOff => {
            for (spot, player) in spots.iter_mut().zip(&book.players).skip(1) {
                *spot = vec2(lesser(player.spot.x * 0.6 - 0.2, -0.06), player.spot.y) * ground.half;
            }
            best_outfielder(|post| book.players[post].rank as f32)
        }
        RestartKind::Penalty | RestartKind::ShootOutKick => {
            for (spot, player) in spots.iter_mut().zip(&book.players).skip(1) {
                *spot = vec2(
                    -(2.0 + player.rank as f32).copysign(ball.x),
                    player.spot.y * ground.half.y,
                );
            }
            best_shot
        }
        RestartKind::FreeKick if in_range && ours => {
            runs = attack_routine(&mut spots, best_shot, ball, book, dice);
            best_shot
        }
        RestartKind::FreeKick if in_range => {
            build_wall(&mut spots, ball, book);
            nearest
        }
        _ => nearest,
    };
    SetPiece { spots, runs, taker }
}

fn best_outfielder(merit: impl Fn(usize) -> f32) -> usize {
    (1..ON_PITCH).max_by(|&a, &b| merit(a).total_cmp(&merit(b))).expect("four outfield players")
}

/// The outfield posts from the furthest forward to the furthest back.
fn from_the_front(book: &Playbook) -> [usize; ON_PITCH - 1] {
    let mut posts = [1, 2, 3, 4];
    posts.sort_by_key(|&post| std::cmp::Reverse(book.players[post].rank));
    posts
}

/// One man attacks a post, one arrives for the lay-off, and one stays back. The taker may shoot.
fn attack_routine(
    spots: &mut [Vec2; ON_PITCH],
    taker: usize,
    ball: Vec2,
    book: &Playbook,
    dice: &mut Dice,
) -> [Option<Run>; ON_PITCH] {
    let ground = &book.ground;
    let line = bearing(ground.goal - ball).0;
    let infield = line.perp() * -ball.y.signum();
    // The runner peels away to the far post or darts across to the near one.
    let (from, to) = if dice.random() { (-1.0, 4.0) } else { (7.0, -3.0) };
    let in_front_of_goal =
        |across: f32, out: f32| ground.goal - vec2(out, across * ball.y.signum());
    let parts = [
        (in_front_of_goal(from, 11.0), Tactic::AttackTheFarPost, in_front_of_goal(to, 6.0)),
        (ball + infield * 8.0 - line * 5.0, Tactic::Overlap, ball + infield * 6.5 + line * 2.0),
    ];
    let mut runs = [None; ON_PITCH];
    for (post, (start, tactic, to)) in
        from_the_front(book).into_iter().filter(|&post| post != taker).zip(parts)
    {
        spots[post] = ground.inside(start);
        runs[post] = Some(Run { tactic, to: ground.inside(to), until: None });
    }
    runs
}

/// Two stand shoulder to shoulder across the near half of the goal.
fn build_wall(spots: &mut [Vec2; ON_PITCH], ball: Vec2, book: &Playbook) {
    let ground = &book.ground;
    let near_half = Vec2::Y * (0.2 * ground.pitch.goal.width).copysign(ball.y) - ground.goal;
    let line = bearing(near_half - ball).0;
    for (post, across) in from_the_front(book).into_iter().zip([-0.55, 0.55]) {
        spots[post] = ball + line * (ground.free_kick_distance + 0.1) + line.perp() * across;
    }
}
