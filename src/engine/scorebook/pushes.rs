//! Where the ball is only pushed, nobody declares an intent. A spell of contact counts as one
//! kick, and where the ball is going when it ends says which kind.

use serde::{Deserialize, Serialize};

use super::{SHORTEST_PASS, Threat, note_intent, note_play};
use crate::engine::{Match, kicking, offences};
use crate::model::{
    Ball, Body, EventKind, Intent, ON_PITCH, PassStyle, PerPost, Post, Vec2, ticks,
};
use crate::physics::heads_for_goal;

/// A body that meets the ball again within this many ticks is still wrestling with it.
const SAME_CONTACT: u32 = ticks(0.4);
/// As shares of a body's top speed: the slowest ball that has been sent anywhere, and at goal.
const SENT: f32 = 0.2;
const SHOT: f32 = 0.3;
/// A shot that misses is aimed within this many goal widths of the middle.
const NEAR_MISS: f32 = 0.9;
/// A pass is aimed within this angle, in radians, of its man.
const PASSING_CONE: f32 = 0.25;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Pushes {
    /// The tick until which each body's last contact lasts.
    in_contact_until: PerPost<u32>,
    open: Option<Push>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Push {
    post: Post,
    /// Where he last touched the ball.
    at: Vec2,
    first_time: bool,
}

impl Pushes {
    pub fn fits(&self) -> bool {
        self.open.is_none_or(|push| push.post.index < ON_PITCH)
    }
}

pub fn note_contact(
    game: &mut Match,
    post: Post,
    speed: f32,
    bodies: &PerPost<Body>,
    before: &Ball,
    after: &Ball,
) {
    let (now, player) = (game.state.now(), game.player_at(post));
    let pushes = &mut game.scorebook.pushes;
    let is_new = now >= std::mem::replace(&mut pushes.in_contact_until[post], now + SAME_CONTACT);
    offences::watch_contact(game, post, bodies);
    if let Some(push) = game.scorebook.pushes.open.as_mut().filter(|push| push.post == post) {
        push.at = after.at;
    } else if is_new {
        let tackled = kicking::opponent_on_the_ball(game, post, bodies, before).is_some();
        end_push(game, bodies, before, Some(post));
        let first_time = game.scorebook.dribbler != Some(post);
        game.announce(EventKind::Deflection { player, speed });
        note_play(game, post, tackled, before, after);
        game.scorebook.dribbler = Some(post);
        game.scorebook.pushes.open = Some(Push { post, at: after.at, first_time });
    }
    // In a scrum, a goal belongs to whoever last moved the ball towards it.
    let is_his = game.scorebook.threat.is_some_and(|it| it.player == player && it.is_shot);
    if !is_his && after.velocity.x * game.state.attack_sign(post.side) > 0.0 {
        game.scorebook.threat = Some(Threat { player, from: after.at, is_shot: false });
    }
}

/// Ends the push once the ball has left the pusher, or is in the goal.
pub fn follow_push(game: &mut Match, bodies: &PerPost<Body>, ball: &Ball, is_in_goal: bool) {
    let has_left = |push: Push| bodies[push.post].at.distance(ball.at) > game.rules.kick.reach;
    if is_in_goal || game.scorebook.pushes.open.is_some_and(has_left) {
        end_push(game, bodies, ball, None);
    }
}

/// `next` is the body whose contact has ended it.
fn end_push(game: &mut Match, bodies: &PerPost<Body>, ball: &Ball, next: Option<Post>) {
    let Some(Push { post, at, first_time }) = game.scorebook.pushes.open.take() else { return };
    let player = game.player_at(post);
    // Someone else in the scrum may have moved it since.
    let is_his = game.scorebook.threat.is_some_and(|threat| threat.player == player);
    let is_taken_over = next.is_some_and(|next| next.side == post.side);
    let intent =
        if is_his && !is_taken_over { intent_of(game, post, bodies, ball) } else { Intent::Touch };
    game.announce(EventKind::Kick { player, intent, at, speed: ball.velocity.length() });
    if intent != Intent::Touch {
        game.scorebook.dribbler = None;
        note_intent(game, post, intent, bodies, at, first_time);
    }
}

fn intent_of(game: &Match, post: Post, bodies: &PerPost<Body>, ball: &Ball) -> Intent {
    let (pitch, end) = (&game.rules.pitch, game.state.attack_sign(post.side));
    let pace = ball.velocity.length() / game.rules.drive.top_speed.usual();
    let (line, to_goal) = (ball.velocity.normalize_or_zero(), pitch.goal_centre(end) - ball.at);
    let is_near_goal = ball.at.x * end > 0.0
        && line.perp_dot(to_goal).abs() < NEAR_MISS * pitch.goal.width * line.x * end;
    if pace >= SHOT && (is_near_goal || heads_for_goal(*ball, &game.rules, end)) {
        return Intent::Shot;
    }
    let ahead = |mate: &Post| (bodies[*mate].at - ball.at).dot(line);
    let receiver = Post::of(post.side)
        .filter(|mate| *mate != post && ahead(mate) >= SHORTEST_PASS * pitch.length)
        .filter(|mate| line.perp_dot(bodies[*mate].at - ball.at).abs() < PASSING_CONE * ahead(mate))
        .min_by(|a, b| ahead(a).total_cmp(&ahead(b)));
    match receiver {
        _ if pace < SENT => Intent::Touch,
        Some(mate) => Intent::Pass { to: mate.index, style: PassStyle::ToFeet },
        None if pitch.in_penalty_area(-end, ball.at) && line.x * end > 0.0 => Intent::Clearance,
        None => Intent::Touch,
    }
}
