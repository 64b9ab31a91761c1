//! The ball's run where nobody may kick it, and the restart that its first contact takes.

use arrayvec::ArrayVec;

use super::{Match, motion, referee, scorebook};
use crate::model::{Ball, Body, ON_PITCH, PerPost, Post};
use crate::physics::{self, Struck};

/// Returns the end at which the ball crossed the goal line, if it did.
#[inline(never)]
pub fn move_ball(game: &mut Match, bodies: &mut PerPost<Body>, ball: &mut Ball) -> Option<f32> {
    let before = *ball;
    let flight = physics::push_ball(ball, &game.rules, bodies);
    let mut contacts = ArrayVec::<(Post, f32), { 2 * ON_PITCH }>::new();
    for &(struck, speed) in &flight.impacts {
        match struck {
            Struck::Body(post) => contacts.push((post, speed)),
            Struck::Surface(surface) => motion::announce_rebound(game, surface, ball, speed),
        }
    }
    if !contacts.is_empty() && !referee::take_by_pushing(game, ball.velocity) {
        return None;
    }
    // The side whose way the ball goes has the last touch.
    contacts.sort_unstable_by_key(|(post, _)| {
        (ball.velocity.x * game.state.attack_sign(post.side) > 0.0, post.index)
    });
    for &(post, speed) in &contacts {
        scorebook::note_contact(game, post, speed, bodies, &before, ball);
    }
    scorebook::follow_push(game, bodies, ball, flight.goal_at.is_some());
    flight.goal_at
}
