//! The defenders who are not at the ball: each holds a zone, and is drawn from it to a man.

use super::crowd::least_outfield;
use super::ground::{bearing, mix, ramp};
use super::playbook::Playbook;
use super::player::Player;
use super::reading::Reading;
use super::running::{Journey, half_turned};
use super::skill::Skill;
use super::{shape, threat};
use crate::model::{
    Lanes, ON_PITCH, Situation, Tactic, Vec2, by_post, greater, lanes, mask_of, vec2,
};

/// Seconds by which he anticipates his man's run.
const ANTICIPATION: f32 = 0.57;
/// A man in a place this threatening begins to be, and then fully is, marked whatever the orders.
const DANGEROUS: f32 = 0.1;
const DEADLY: f32 = 0.2;
/// How far off the ball the second man in a press stands.
const SECOND_PRESSER: f32 = 2.8;

pub fn decide(me: &mut Player, book: &Playbook, reading: &Reading) -> Skill {
    let (ground, told, ball) = (&book.ground, &book.instructions, reading.focus);
    let situation = match ball.x / ground.half.x {
        ..-0.35 => Situation::MarkingNearGoal,
        ..0.25 => Situation::MarkingInMidfield,
        _ => Situation::MarkingUpfield,
    };
    let appeals = [
        (Tactic::MarkTight, told.tight_marking_appeal),
        (Tactic::CutTheLane, told.lane_cutting_appeal),
        (Tactic::Cover, told.covering_appeal),
    ];
    let tactic = me.pick(book, situation, &appeals);

    let zone = shape::defending(me.post, me.station.defending_shift(), ball, book);
    let man = man_to_mark(me, book, reading).map(|post| me.rivals.after(post, ANTICIPATION));
    let spot = man.map_or(zone, |man| between_zone_and_man(zone, man, ball, tactic, book));
    let at_the_ball = ball + bearing(me.body.at - ball).0 * SECOND_PRESSER;

    let spot = spot.lerp(at_the_ball, doubling_up(me, book, reading));
    let spot = shape::lawful(me.post, ground.inside(spot), book);

    // He sprints to cover a gap, and when he has been caught the wrong side of the ball.
    let gap = ramp(threat::of_place(-spot, ground), 0.8 * DANGEROUS, DEADLY);
    let caught = ramp(me.body.at.x - spot.x, 1.0, 6.0) * ramp(me.body.at.x - ball.x, -10.0, 0.0);
    let effort = mix(told.marking_effort, 1.0, greater(gap, caught));
    let watch = half_turned(me, reading.ball.at, man.unwrap_or(ball));
    Skill::Defend(Journey::plan(me, spot, effort, watch, 1.2))
}

fn between_zone_and_man(
    zone: Vec2,
    man: Vec2,
    ball: Vec2,
    tactic: Tactic,
    book: &Playbook,
) -> Vec2 {
    let (ground, told) = (&book.ground, &book.instructions);
    let (goal_side, ball_side) = match tactic {
        Tactic::MarkTight => (1.8, 0.6),
        Tactic::CutTheLane => (0.8, 2.2),
        _ => (3.5, 1.5),
    };
    let beside_him =
        man + bearing(-ground.goal - man).0 * goal_side + bearing(ball - man).0 * ball_side;
    let grip = told.grip * ramp(man.x - zone.x, told.leash, 0.3 * told.leash);
    let danger = ramp(threat::of_place(-man, ground), DANGEROUS, DEADLY);
    let spot = zone.lerp(beside_him, mix(grip, 0.95, danger));
    vec2(mix(spot.x, greater(spot.x, zone.x), told.line_holding), spot.y)
}

/// How far he leaves his man to be the second at the ball, from 0 to 1.
fn doubling_up(me: &Player, book: &Playbook, reading: &Reading) -> f32 {
    let times = std::array::from_fn(|post| {
        if post == reading.chaser { f32::INFINITY } else { reading.race.mates[post] }
    });
    let (second, time) = least_outfield(times);
    let wanted = second == me.post && me.ball.signs.held_by.is_none();
    if wanted { book.instructions.doubling_up * ramp(time, 1.8, 1.0) } else { 0.0 }
}

/// Shares the rivals out as he supposes his team-mates will: the nearest to goal first, each to the
/// free marker who is best placed for him, the deeper players being preferred.
fn man_to_mark(me: &Player, book: &Playbook, reading: &Reading) -> Option<usize> {
    let out_of_it = |post: usize| mask_of(1 << post) & Lanes::splat(f32::INFINITY);
    let mut from_goal =
        me.rivals.distances(-book.ground.goal) + out_of_it(reading.race.first_rival().0);
    let mut handicaps = lanes(|post| book.players[post].rank as f32);
    if reading.chaser != me.post {
        handicaps += out_of_it(reading.chaser);
    }
    for _ in 1..ON_PITCH {
        let (man, distance) = least_outfield(by_post(from_goal));
        if distance.is_infinite() || !me.rivals.remembers(man) {
            return None;
        }
        let distances = me.mates.distances(me.rivals.at.get(man) - Vec2::X * 2.0);
        let (marker, _) = least_outfield(by_post(distances + handicaps));
        if marker == me.post {
            return Some(man);
        }
        from_goal += out_of_it(man);
        handicaps += out_of_it(marker);
    }
    None
}
