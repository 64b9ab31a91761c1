//! Keeping goal: narrowing the angle, stopping shots and sweeping up.

use super::ground::{bearing, mix, ramp};
use super::playbook::Playbook;
use super::player::Player;
use super::reading::Reading;
use super::running::Journey;
use super::skill::Skill;
use crate::model::{KEEPER, Situation, Tactic, Vec2, by_post, greater, lesser, ticks};

/// He treats a ball as a shot if it is going within this much of a post.
const SAFETY_MARGIN: f32 = 0.9;
/// How far out from the middle of his goal he stands.
const ON_HIS_LINE: f32 = 1.4;
const NARROWING: f32 = 2.6;
/// The share of the way to the ball that he rushes, and how near his goal he goes right at it.
const RUSHING_OUT: f32 = 0.42;
const SMOTHERING_RANGE: f32 = 9.0;

/// Whether he would take this ball in his hands, and not play it with his feet.
pub fn would_catch(me: &Player, book: &Playbook, reading: &Reading) -> bool {
    let there = reading.ball.after(lesser(reading.race.mates[KEEPER], 2.0), &book.ground).at;
    let fierce = reading.ball.velocity.length() > 2.0 * book.ground.sprint;
    let back_pass =
        me.ball.signs.touched_by.is_some_and(|by| by.side == book.side && !by.is_keeper());
    let well_inside = book.ground.pitch.in_penalty_area(-1.0, there + Vec2::X * 0.7);
    // Having handled it once he may only parry, so he plays on with his feet if he can.
    let may_hold = well_inside && !me.has_handled;
    (may_hold && (fierce || !back_pass)) || (fierce && shot_at_goal(book, reading).is_some())
}

pub fn decide(me: &mut Player, book: &Playbook, reading: &Reading) -> Skill {
    let (ground, ball) = (&book.ground, reading.ball);
    if let Some(skill) =
        shot_at_goal(book, reading).and_then(|direction| stop_shot(me, book, reading, direction))
    {
        return skill;
    }
    let (my_time, their_time) = (reading.race.mates[KEEPER], reading.race.first_rival().1);
    let meet = me.tick + ticks(lesser(my_time, 2.0));
    let in_my_area =
        ground.pitch.in_penalty_area(-1.0, ball.after(lesser(my_time, 2.0), ground).at);
    if reading.chaser == KEEPER || (!reading.ours && in_my_area && my_time < their_time) {
        return Skill::Gather { meet };
    }

    let (out, distance) = bearing(reading.focus + ground.goal);
    let threatened = !reading.ours && distance < 0.8 * ground.half.x;
    let depth = if threatened {
        let [_, defenders @ ..] = by_post(me.mates.distances(-ground.goal));
        let (situation, rush) = if defenders.iter().all(|&from_goal| from_goal > distance) {
            (Situation::OneOnOne, 0.2)
        } else if out.x < 0.7 {
            (Situation::FacingAWideAttack, -0.5)
        } else {
            (Situation::FacingAnAttack, -0.4)
        };
        let appeals =
            [(Tactic::NarrowTheAngle, 0.1), (Tactic::StayOnTheLine, -0.1), (Tactic::RushOut, rush)];
        match me.pick(book, situation, &appeals) {
            Tactic::RushOut if in_my_area && distance < SMOTHERING_RANGE => {
                return Skill::Gather { meet };
            }
            Tactic::RushOut => RUSHING_OUT * distance,
            Tactic::NarrowTheAngle => mix(ON_HIS_LINE, NARROWING, ramp(out.x, 0.3, 0.9)),
            _ => ON_HIS_LINE,
        }
    } else {
        me.tactic = None;
        // Behind a high line he stands further out, ready to sweep.
        mix(
            NARROWING,
            book.instructions.sweeping,
            ramp(distance, 0.9 * ground.half.x, 1.5 * ground.half.x),
        )
    };
    let mut spot = out * lesser(depth, 0.6 * distance) - ground.goal;
    spot.x = greater(spot.x, 0.6 - ground.half.x);
    let (effort, tolerance) = if threatened { (1.0, 0.4) } else { (0.6, 1.2) };
    let journey = Journey::plan(me, spot, effort, ball.at, tolerance);
    if reading.ours { Skill::Go(journey) } else { Skill::Guard(journey) }
}

/// The ball's direction, if its remembered path meets the goal line in or near the goal.
fn shot_at_goal(book: &Playbook, reading: &Reading) -> Option<Vec2> {
    let (ground, ball) = (&book.ground, reading.ball);
    let (direction, speed) = bearing(ball.velocity);
    let run = (-ground.half.x - ball.at.x) / lesser(direction.x, -0.01);
    let on_target =
        (ball.at.y + direction.y * run).abs() < 0.5 * ground.pitch.goal.width + SAFETY_MARGIN;
    (direction.x < 0.0
        && on_target
        && speed - ground.drag * run > 0.0
        && speed > 1.15 * ground.sprint)
        .then_some(direction)
}

fn stop_shot(me: &Player, book: &Playbook, reading: &Reading, direction: Vec2) -> Option<Skill> {
    let (ground, ball) = (&book.ground, reading.ball);
    let (speed, along) = (ball.velocity.length(), (me.body.at - ball.at).dot(direction));
    if along < 0.0 {
        return None;
    }
    let time = along / greater(speed - 0.5 * ground.drag * along, 1.0);
    let crossing = ball.at + direction * along;
    let (towards, gap) = bearing(crossing - me.body.at - me.body.velocity * lesser(time, 0.15));
    let reaction = book.players[KEEPER].reaction;
    let can_step_across = gap < 0.59 * ground.catch_reach
        || time > ground.running_time(gap - 0.5 * ground.catch_reach) + reaction;
    // With another look to come before he must go, he waits for it.
    let can_wait = time > ground.dive_time + reaction - 0.05;
    Some(if can_step_across || can_wait {
        Skill::Guard(Journey::plan(me, ground.pitch.confine(crossing, 0.5), 1.0, ball.at, 0.4))
    } else {
        Skill::Dive {
            direction: towards,
            at: me.tick + ticks(greater(time - ground.dive_time, 0.0)),
        }
    })
}
