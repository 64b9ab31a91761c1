//! Off the ball in attack: offering a pass and making runs.

use rand::RngExt;

use super::crowd::ramps;
use super::ground::{bearing, mix, ramp};
use super::learning::Trial;
use super::passing::Lane;
use super::playbook::Playbook;
use super::player::Player;
use super::reading::Reading;
use super::running::Journey;
use super::skill::Skill;
use super::{shape, threat};
use crate::model::{Role, Situation, Tactic, Vec2, by_post, greater, lesser, ticks, vec2};

/// Seconds for which he keeps to one kind of movement.
const RUN_TIME: f32 = 1.8;
/// How far from the middle of his patch he looks for a better spot.
const ROAM: f32 = 5.0;
/// He would rather be at least this far from every team-mate.
const SPACING: f32 = 8.0;

#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub tactic: Tactic,
    /// Where he is heading for now.
    pub to: Vec2,
    /// When it ends. A set piece's run has `None` until he sets off.
    pub until: Option<u32>,
}

pub fn decide(me: &mut Player, book: &Playbook, reading: &Reading) -> Skill {
    let mut run = match me.run {
        Some(run) if run.until.is_none_or(|until| me.tick < until) => run,
        _ => choose(me, book, reading),
    };
    run.until.get_or_insert(me.tick + ticks(RUN_TIME + 0.7));
    let effort = match run.tactic {
        Tactic::FindSpace | Tactic::ComeShort => {
            let patch = patch(run.tactic, me, book, reading.focus).unwrap_or(run.to);
            run.to = find_space(me, book, reading, run.to, patch);
            mix(0.55, 0.9, ramp(run.to.distance(me.body.at), 3.0, 12.0)) + 0.1 * book.style.tempo
        }
        _ => 1.0,
    };
    (me.run, me.tactic) = (Some(run), Some(run.tactic));
    Skill::Go(Journey::plan(me, shape::lawful(me.post, run.to, book), effort, reading.ball.at, 1.5))
}

/// The run past his man that a passer may make at once, for the return.
pub fn give_and_go(me: &Player, book: &Playbook, pass_to: Vec2) -> Option<Run> {
    let at = me.body.at;
    let (marker, room) = me.rivals.nearest_outfielder(at);
    let to_beat = room < 6.0 && me.rivals.at.get(marker).x > at.x - 1.0;
    let keen =
        0.1 + 0.15 * book.style.tempo + me.learner.leaning(situation(pass_to), Tactic::GiveAndGo)
            > 0.0;
    (to_beat && keen && may_go_forward(me, book) && at.distance(pass_to) < 16.0).then(|| {
        let to = at
            + bearing(book.ground.goal - at).0 * 13.0
            + Vec2::Y * 2.0_f32.copysign(at.y - pass_to.y);
        Run {
            tactic: Tactic::GiveAndGo,
            to: short_of_the_keeper(to, book),
            until: Some(me.tick + ticks(RUN_TIME)),
        }
    })
}

/// Somebody has to stay behind.
fn may_go_forward(me: &Player, book: &Playbook) -> bool {
    !me.is_keeper() && book.players[me.post].rank > 0
}

fn situation(ball: Vec2) -> Situation {
    if ball.x < 0.0 { Situation::SupportingTheBuildUp } else { Situation::SupportingAnAttack }
}

fn choose(me: &mut Player, book: &Playbook, reading: &Reading) -> Run {
    let (style, situation) = (&book.style, situation(reading.focus));
    let boldness = match book.players[me.post].role {
        Role::Forward => 0.1,
        Role::Midfielder => 0.0,
        _ => -0.12,
    } + 0.08 * style.tempo
        - 0.25 * (1.0 - me.energy);
    let appeals = [
        (Tactic::FindSpace, 0.0),
        (Tactic::ComeShort, -0.12 - 0.15 * style.directness),
        (Tactic::RunInBehind, boldness + 0.15 * style.directness),
        (Tactic::Overlap, boldness + 0.05 + 0.15 * style.width),
        (Tactic::AttackTheFarPost, boldness + 0.15),
    ];
    let mut best = (f32::NEG_INFINITY, Tactic::FindSpace, me.body.at);
    for (tactic, appeal) in appeals {
        let appeal = appeal + me.learner.leaning(situation, tactic);
        if appeal > best.0
            && let Some(to) = patch(tactic, me, book, reading.focus)
        {
            best = (appeal, tactic, to);
        }
    }
    let (_, tactic, to) = best;
    if me.learner.trial().is_none() {
        let promise = reading.outlook(me, book);
        me.learner
            .begin(Trial { situation, tactic, promise, stake: 0.1, since: me.tick }, book.learning);
    }
    Run { tactic, to, until: Some(me.tick + ticks(RUN_TIME)) }
}

/// Where a movement leads, if it makes sense now.
fn patch(tactic: Tactic, me: &Player, book: &Playbook, ball: Vec2) -> Option<Vec2> {
    let (ground, at) = (&book.ground, me.body.at);
    let (half, usual) = (ground.half, shape::attacking(me.post, ball, book));
    let free_to_run = may_go_forward(me, book);
    match tactic {
        Tactic::ComeShort => (usual.distance(ball) > 12.0 && usual.x > ball.x)
            .then(|| ground.inside(ball + bearing(usual - ball).0 * 9.0)),
        Tactic::RunInBehind => {
            let last_line = (1..5)
                .filter(|&post| me.rivals.remembers(post))
                .map(|post| me.rivals.at.get(post).x)
                .fold(ball.x, greater);
            let on_the_shoulder = at.x > last_line - 9.0 && at.x > ball.x - 2.0;
            let to = short_of_the_keeper(vec2(greater(last_line, at.x) + 8.0, usual.y * 0.6), book);
            (free_to_run && on_the_shoulder && to.x > at.x + 4.0).then_some(to)
        }
        Tactic::Overlap => {
            let outside = vec2(ball.x + 9.0, (ball.y.abs() + 5.5).copysign(ball.y));
            let behind_him = (-10.0..0.0).contains(&(at.x - ball.x)) && (at.y - ball.y).abs() < 9.0;
            let room_outside = (0.15..0.75).contains(&(ball.y.abs() / half.y))
                && (-0.35..0.55).contains(&(ball.x / half.x));
            (free_to_run && behind_him && room_outside).then(|| ground.inside(outside))
        }
        Tactic::AttackTheFarPost => {
            let crossing =
                ball.x > 0.35 * half.x && ball.y.abs() > 0.3 * half.y && at.y * ball.y < 10.0;
            let far_post =
                ground.goal - vec2(6.0, (0.5 * ground.pitch.goal.width + 0.5).copysign(ball.y));
            (book.players[me.post].rank > 1 && crossing).then_some(far_post)
        }
        _ => Some(usual),
    }
}

fn short_of_the_keeper(to: Vec2, book: &Playbook) -> Vec2 {
    book.ground.inside(vec2(lesser(to.x, book.ground.half.x - 6.5), to.y))
}

/// Keeps his spot or swaps it for one of two others, so that it improves from look to look.
fn find_space(
    me: &mut Player,
    book: &Playbook,
    reading: &Reading,
    current: Vec2,
    patch: Vec2,
) -> Vec2 {
    let ground = &book.ground;
    let step = vec2(me.dice.random_range(-ROAM..ROAM), me.dice.random_range(-ROAM..ROAM));
    let worth = |spot: Vec2| {
        let lane = Lane::new(reading.focus, spot, 2.0 * ground.sprint, 0.0);
        let open = lane.safety(&me.rivals, ground.reaction, ground);
        let mut crowding = by_post(ramps(me.mates.distances(spot), SPACING, 2.0));
        crowding[me.post] = ramp(lane.length, SPACING, 3.0);
        let strayed = spot.distance_squared(patch) / (ROAM * ROAM);
        let promise =
            threat::of_possession(spot, 0.3, &me.rivals, ground) / threat::of_place(patch, ground);
        (0.25 + open) * lesser(promise, 1.4)
            - 0.22 * strayed
            - 0.6 * crowding.into_iter().sum::<f32>()
    };
    let mut best = (worth(current) + 0.1, current);
    for spot in [patch + step, patch - step * 0.6].map(|spot| ground.inside(spot)) {
        let worth = worth(spot);
        if worth > best.0 {
            best = (worth, spot);
        }
    }
    best.1
}
