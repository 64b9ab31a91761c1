//! The one defender who goes to the ball: he jockeys its owner, or tackles him.

use super::ground::{bearing, mix, ramp};
use super::playbook::{Playbook, leaning};
use super::player::Player;
use super::reading::Reading;
use super::running::Journey;
use super::shape;
use super::skill::{Skill, Stroke};
use crate::model::{Attribute, Intent, Situation, Tactic, Vec2, greater, lesser, ticks};

/// A ball that he can reach within this many seconds of its owner is there to be won.
const LOOSE_BALL: f32 = 0.12;
/// How far off the ball a tackler gets before he lunges, and a jockey stands near his own goal.
const TIGHT: f32 = 0.8;
const LUNGE: f32 = 1.5;
const NEAR_GOAL_STAND_OFF: f32 = 1.6;
/// Seconds by which he anticipates a dribbler.
const ANTICIPATION: f32 = 0.24;
/// For each unit that he is from the ball he heads this much deeper, to arrive in front of it.
const CUTTING_OFF: f32 = 0.47;
/// How far off, and how hard, he shadows a man whom the coach does not want pressed.
const SHADOWING_DISTANCE: f32 = 6.0;
const SHADOWING_EFFORT: f32 = 0.65;

pub fn decide(me: &mut Player, book: &Playbook, reading: &Reading) -> Skill {
    let (ground, told, ball) = (&book.ground, &book.instructions, reading.focus);
    let (home, from_goal) = bearing(-ground.goal - ball);
    let danger = ramp(from_goal / ground.half.x, 0.85, 0.45);
    let situation = if danger > 0.5 {
        Situation::ClosingDownNearGoal
    } else if ball.x < 0.25 * ground.half.x {
        Situation::ClosingDownInMidfield
    } else {
        Situation::ClosingDownUpfield
    };
    let confidence = 0.1 * leaning(book.players[me.post].skills[Attribute::Tackling]);
    let appeals = if ball.x < ground.half.x * told.engage_line {
        [(Tactic::Tackle, told.tackle_appeal + confidence), (Tactic::Jockey, 0.0)]
    } else {
        [(Tactic::Harry, told.harrying_appeal), (Tactic::StandOff, 0.0)]
    };
    let tactic = me.pick(book, situation, &appeals);
    let (engaged, tackling) =
        (tactic != Tactic::StandOff, matches!(tactic, Tactic::Tackle | Tactic::Harry));

    let (my_time, distance) = (reading.race.mates[me.post], me.body.at.distance(ball));
    if my_time < reading.race.first_rival().1 + LOOSE_BALL
        || (engaged && tackling && distance < LUNGE)
    {
        return tackle(me, book, ball, lesser(my_time, 2.0));
    }
    if !engaged {
        let depth = (shape::defending(me.post, 0.0, ball, book) - ball).dot(home);
        let spot = ball + home * greater(depth, SHADOWING_DISTANCE);
        return Skill::Defend(Journey::plan(me, spot, SHADOWING_EFFORT, reading.ball.at, 1.5));
    }
    let coming = reading.ball.velocity * if reading.is_settled() { ANTICIPATION } else { 0.0 };
    let stand_off = if tackling { TIGHT } else { mix(told.stand_off, NEAR_GOAL_STAND_OFF, danger) };
    let depth = greater(stand_off, lesser(CUTTING_OFF * distance, 0.3 * from_goal));
    let spot = ground.pitch.confine(ball + coming + home * lesser(depth, 0.6 * from_goal), 0.6);
    let effort = greater(told.closing_effort, danger);
    Skill::Defend(Journey::plan(me, spot, effort, reading.ball.at, 0.6))
}

/// Wins the ball at `ball`, in `time`, with a touch away from its owner and from the own goal.
pub fn tackle(me: &Player, book: &Playbook, ball: Vec2, time: f32) -> Skill {
    let (owner, _) = me.rivals.nearest_outfielder(ball);
    let clear_of_him = bearing(ball - me.rivals.at.get(owner)).0;
    let upfield = bearing(ball + book.ground.goal).0;
    let way = bearing(clear_of_him * 3.0 + me.body.heading + upfield * 0.5).0;
    let target = book.ground.inside(ball + way * 8.0);
    let stroke = Stroke::along_the_ground(Intent::Tackle, target, 0.6 * me.top_speed);
    Skill::Play { stroke, meet: me.tick + ticks(time), chosen: false }
}
