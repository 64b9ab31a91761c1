//! The movements that a player can make off the ball: when each is on, and where it leads.

use super::ground::bearing;
use super::playbook::Playbook;
use super::player::Player;
use super::shape;
use crate::model::{ON_PITCH, Situation, Tactic, Vec2, greater, lesser, ticks, vec2};

/// Seconds for which he keeps to one kind of movement.
const RUN_TIME: f32 = 1.8;
/// A short pass's length. Any nearer, he would only bring his marker to the ball.
const SHORT_PASS: f32 = 9.0;
/// How far beyond the last defender a run in behind goes, and how near to goal any run does.
const BEYOND_THE_LINE: f32 = 8.0;
const KEEPERS_GROUND: f32 = 6.5;
const POACHING_GROUND: f32 = 4.2;
/// How far ahead of the man on the ball, and outside him, an overlap ends.
const OVERLAP: Vec2 = vec2(9.0, 5.5);
/// A one-two is played round a marker this near, off a team-mate this near, into a run this long.
const ONE_TWO_MARKER: f32 = 6.0;
const ONE_TWO_PASS: f32 = 16.0;
const ONE_TWO_RUN: f32 = 13.0;

#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub tactic: Tactic,
    /// Where he is heading for now.
    pub to: Vec2,
    /// When it ends. A set piece's run has `None` until he sets off.
    pub until: Option<u32>,
}

impl Run {
    pub fn new(tactic: Tactic, to: Vec2, tick: u32) -> Run {
        Run { tactic, to, until: Some(tick + ticks(RUN_TIME)) }
    }
}

pub fn situation(ball: Vec2) -> Situation {
    if ball.x < 0.0 { Situation::SupportingTheBuildUp } else { Situation::SupportingAnAttack }
}

/// Where a movement leads, if it makes sense now.
pub fn destination(tactic: Tactic, me: &Player, book: &Playbook, ball: Vec2) -> Option<Vec2> {
    let usual = shape::attacking(me.post, me.station.attacking_shift(), ball, book);
    let (away, distance) = bearing(usual - ball);
    let to = match tactic {
        Tactic::ComeShort => {
            (distance > 1.35 * SHORT_PASS && away.x > 0.0).then(|| ball + away * SHORT_PASS)
        }
        Tactic::RunInBehind => in_behind(me, book, ball, usual),
        Tactic::Overlap => overlap(me, book, ball),
        Tactic::AttackTheFarPost => far_post(me, book, ball),
        Tactic::GetInTheBox => in_the_box(me, book, ball),
        _ => Some(ball + away * greater(distance, SHORT_PASS)),
    };
    to.map(|to| book.ground.inside(to))
}

/// The run past his man that a passer may make at once, for the return.
pub fn give_and_go(me: &mut Player, book: &Playbook, pass_to: Vec2) -> Option<Run> {
    let at = me.body.at;
    let (marker, room) = me.rivals.nearest_outfielder(at);
    let man_to_beat = room < ONE_TWO_MARKER && me.rivals.at.get(marker).x > at.x - 1.0;
    if !(man_to_beat && may_go_forward(me, book) && at.distance(pass_to) < ONE_TWO_PASS) {
        return None;
    }
    let appeals =
        [(Tactic::FindSpace, 0.0), (Tactic::GiveAndGo, book.instructions.give_and_go_appeal)];
    (me.pick(book, situation(pass_to), &appeals) == Tactic::GiveAndGo).then(|| {
        let blind_side = Vec2::Y * 2.0_f32.copysign(at.y - pass_to.y);
        let to = at + bearing(book.ground.goal - at).0 * ONE_TWO_RUN + blind_side;
        Run::new(Tactic::GiveAndGo, short_of_the_keeper(to, book), me.tick)
    })
}

fn in_behind(me: &Player, book: &Playbook, ball: Vec2, usual: Vec2) -> Option<Vec2> {
    let at = me.body.at;
    let defenders = (1..ON_PITCH).filter(|&post| me.rivals.remembers(post));
    let last_line = defenders.map(|post| me.rivals.at.get(post).x).fold(ball.x, greater);
    let to =
        short_of_the_keeper(vec2(greater(last_line, at.x) + BEYOND_THE_LINE, usual.y * 0.6), book);
    let on_the_shoulder = at.x > last_line - SHORT_PASS && at.x > ball.x - 2.0;
    let worth_it = to.x > at.x + 0.5 * BEYOND_THE_LINE;
    let findable = to.x - ball.x < book.ground.half.x * book.instructions.longest_run;
    // With two gone there would be nobody to link the play.
    let gone = |post: usize| {
        post != me.post && me.mates.at.get(post).x > greater(at.x + 2.0, last_line - 3.0)
    };
    (may_go_forward(me, book)
        && on_the_shoulder
        && worth_it
        && findable
        && !(1..ON_PITCH).any(gone))
    .then_some(to)
}

fn overlap(me: &Player, book: &Playbook, ball: Vec2) -> Option<Vec2> {
    let (offset, place) = (me.body.at - ball, ball / book.ground.half);
    let behind_him = (-10.0..0.0).contains(&offset.x) && offset.y.abs() < SHORT_PASS;
    let room_outside = (0.15..0.75).contains(&place.y.abs()) && (-0.35..0.55).contains(&place.x);
    (may_go_forward(me, book) && behind_him && room_outside)
        .then(|| ball + OVERLAP * vec2(1.0, ball.y.signum()))
}

fn far_post(me: &Player, book: &Playbook, ball: Vec2) -> Option<Vec2> {
    let place = ball / book.ground.half;
    let cross_is_on = place.x > 0.35 && place.y.abs() > 0.3;
    cross_is_on.then(|| goalmouth(me, book, ball, KEEPERS_GROUND)).flatten()
}

/// He goes early and close in, whether or not a cross is on.
fn in_the_box(me: &Player, book: &Playbook, ball: Vec2) -> Option<Vec2> {
    (ball.x > 0.1 * book.ground.half.x)
        .then(|| goalmouth(me, book, ball, POACHING_GROUND))
        .flatten()
}

/// A spot this far out from the far post, for a front player who is on that side.
fn goalmouth(me: &Player, book: &Playbook, ball: Vec2, depth: f32) -> Option<Vec2> {
    let on_the_far_side = me.body.at.y * ball.y.signum() < 1.5;
    let just_wide = (0.5 * book.ground.pitch.goal.width + 0.5).copysign(ball.y);
    (book.players[me.post].rank > 1 && on_the_far_side)
        .then(|| book.ground.goal - vec2(depth, just_wide))
}

/// Somebody has to stay behind.
fn may_go_forward(me: &Player, book: &Playbook) -> bool {
    !me.is_keeper() && book.players[me.post].rank > 0
}

fn short_of_the_keeper(to: Vec2, book: &Playbook) -> Vec2 {
    book.ground.inside(vec2(lesser(to.x, book.ground.half.x - KEEPERS_GROUND), to.y))
}
