//! Off the ball in attack: choosing a movement, and finding space for a pass.

use std::hint::select_unpredictable;

use rand::RngExt;

use super::crowd::{outfield_sum, ramps};
use super::ground::ramp;
use super::lane::Lane;
use super::playbook::Playbook;
use super::player::Player;
use super::reading::Reading;
use super::running::{Journey, half_turned};
use super::runs::{self, Run};
use super::skill::Skill;
use super::{shape, threat};
use crate::model::{KEEPER, Role, Tactic, Vec2, by_post, lesser, mask_of, ticks, vec2};

/// Seconds that a set piece's run lasts, counting the wait for the kick.
const SET_PIECE_RUN: f32 = 2.5;
/// How far from the middle of his patch he looks for a better spot.
const ROAM: f32 = 5.0;
/// He would rather be at least this far from the ball and from every team-mate.
const SPACING: f32 = 8.0;
/// A spot with an open lane is worth about 1. These are taken off for straying `ROAM` from his
/// patch and for standing on a team-mate, and this is added for the spot that he has.
const STRAYING: f32 = 0.43;
const CROWDING: f32 = 0.6;
const STAYING_PUT: f32 = 0.1;

pub fn decide(me: &mut Player, book: &Playbook, reading: &Reading) -> Skill {
    let mut run = match me.run {
        Some(run) if run.until.is_none_or(|until| me.tick < until) => run,
        _ => choose(me, book, reading),
    };
    run.until.get_or_insert(me.tick + ticks(SET_PIECE_RUN));
    let effort = if matches!(run.tactic, Tactic::FindSpace | Tactic::ComeShort) {
        let patch = runs::destination(run.tactic, me, book, reading.focus).unwrap_or(run.to);
        run.to = find_space(me, book, reading.focus, run.to, patch);
        book.instructions.support_effort + 0.35 * ramp(run.to.distance(me.body.at), 3.0, 12.0)
    } else {
        1.0
    };
    (me.run, me.tactic) = (Some(run), Some(run.tactic));
    let watch = half_turned(me, reading.ball.at, book.ground.goal);
    Skill::Go(Journey::plan(me, shape::lawful(me.post, run.to, book), effort, watch, 1.5))
}

fn choose(me: &mut Player, book: &Playbook, reading: &Reading) -> Run {
    let told = &book.instructions;
    let by_role = match book.players[me.post].role {
        Role::Forward => 0.1,
        Role::Midfielder => 0.0,
        Role::Defender | Role::Keeper => -0.12,
    };
    let keenness = told.run_appeal + by_role - 0.25 * (1.0 - me.energy);
    let destination = |tactic| runs::destination(tactic, me, book, reading.focus);
    let appeals = [
        (Tactic::FindSpace, 0.0),
        (Tactic::ComeShort, told.come_short_appeal),
        (Tactic::RunInBehind, keenness + told.run_in_behind_appeal),
        (Tactic::Overlap, keenness + told.overlap_appeal),
        (Tactic::AttackTheFarPost, keenness + 0.15),
        (Tactic::GetInTheBox, keenness - 0.72),
    ]
    .map(|(tactic, appeal)| (tactic, destination(tactic).map_or(f32::NEG_INFINITY, |_| appeal)));
    let tactic = me.pick(book, runs::situation(reading.focus), &appeals);
    Run::new(
        tactic,
        runs::destination(tactic, me, book, reading.focus).unwrap_or(me.body.at),
        me.tick,
    )
}

/// Keeps his spot or swaps it for one of two others, so that it improves from look to look.
fn find_space(me: &mut Player, book: &Playbook, ball: Vec2, current: Vec2, patch: Vec2) -> Vec2 {
    let ground = &book.ground;
    let step = vec2(me.dice.random_range(-ROAM..ROAM), me.dice.random_range(-ROAM..ROAM));
    let usual_threat = threat::of_place(patch, ground);
    let worth = |spot: Vec2| {
        let lane = Lane::new(ball, spot, 2.0 * ground.sprint, 0.0);
        let open = lane.safety(&me.rivals, ground.reaction, ground);
        let promise = threat::of_possession(spot, 0.3, &me.rivals, ground) / usual_threat;
        let mates = ramps(me.mates.distances(spot), SPACING, 2.0) & !mask_of(1 << me.post);
        let crowding =
            outfield_sum(mates) + by_post(mates)[KEEPER] + ramp(lane.length, SPACING, 3.0);
        (0.25 + open) * lesser(promise, 1.4)
            - STRAYING * spot.distance_squared(patch) / (ROAM * ROAM)
            - CROWDING * crowding
    };
    // All three are weighed before any is compared, so that the processor can overlap them.
    let [one, other] = [patch + step, patch - step * 0.6].map(|spot| ground.inside(spot));
    let spots = [(current, STAYING_PUT), (one, 0.0), (other, 0.0)]
        .map(|(spot, bonus)| (worth(spot) + bonus, spot));
    spots
        .into_iter()
        .reduce(|best, next| select_unpredictable(next.0 > best.0, next, best))
        .map_or(current, |best| best.1)
}
