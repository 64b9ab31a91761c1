//! How things stand: the goals that a player's side can expect soon, less those against it.
//!
//! He judges his choices by this in hindsight, when he can see where everybody has got to. The
//! weights were fitted to the expected goals that followed what players believed, fading over 12 s.

use super::crowd::{Crowd, outfield_sum, ramps};
use super::ground::{Ground, mix, ramp};
use super::playbook::Playbook;
use super::player::Player;
use super::reading::Reading;
use super::threat;

use crate::model::{Lanes, Points, Vec2, greater, lesser};

/// A side with the ball and nothing on is a little more likely to concede than to score.
const NOTHING_ON: f32 = -0.015;
/// What is added with the ball under control right in front of goal.
const GOALMOUTH: f32 = 0.28;
/// None of that is left if he is this many seconds from the ball.
const OUT_OF_CONTROL: f32 = 0.77;
/// At the far end: what is added with no defender left to beat, and for each attacker near goal.
const OPEN_ROAD: f32 = 0.088;
const IN_SUPPORT: f32 = 0.044;
/// The square of the opening at which an attacker counts as half near goal.
const NEAR_GOAL: f32 = 0.05;
/// The lead, in seconds, that wins the race for the ball for sure, and the last toucher's start.
const CLEAR_LEAD: f32 = 0.35;
const LAST_TOUCH_START: f32 = 0.2;

/// How far from his goal the last defender stands, in half-pitches.
const DEEP_BLOCK: f32 = 0.69;
const HIGH_LINE: f32 = 0.79;

#[inline(always)]
pub fn outlook(me: &Player, book: &Playbook, reading: &Reading) -> f32 {
    let ours = if reading.by_hearsay || me.ball.signs.held_by.is_some() {
        f32::from(reading.ours)
    } else {
        let lead = reading.race.first_rival().1 - reading.race.first_mate();
        ramp(lead + me.last_touch(book) * LAST_TOUCH_START, -CLEAR_LEAD, CLEAR_LEAD)
    };
    let attack =
        |end: f32, attackers, defenders| worth(end, attackers, defenders, reading, &book.ground);
    let if_ours = if ours > 0.0 { attack(1.0, &me.mates, &me.rivals) } else { 0.0 };
    let if_theirs = if ours < 1.0 { attack(-1.0, &me.rivals, &me.mates) } else { 0.0 };
    mix(-if_theirs, if_ours, ours)
}

/// What having the ball is worth to the side that attacks the goal at `end`, 1 or -1.
fn worth(
    end: f32,
    attackers: &Crowd,
    defenders: &Crowd,
    reading: &Reading,
    ground: &Ground,
) -> f32 {
    let (ball, soon) = (reading.focus * end, lesser(reading.focus_time, 0.5) + 0.3);
    let to_goal =
        |crowd: &Crowd| (crowd.at + crowd.velocity * soon) * -end + Points::splat(ground.goal);

    let to_beat =
        outfield_sum(ramps(to_goal(defenders).length() - ball.distance(ground.goal), 2.0, -2.0));
    let way = to_goal(attackers);
    let opening = way.dot(Vec2::X).fast_max(Lanes::ZERO) * ground.pitch.goal.width
        / (way.length_squared() + 2.0);
    let in_support = outfield_sum(opening * opening / (opening * opening + NEAR_GOAL));
    let progress = greater(ball.x + ground.half.x, 0.0) / ground.pitch.length;
    NOTHING_ON
        + GOALMOUTH * threat::nearness(ball, ground) * ramp(reading.focus_time, OUT_OF_CONTROL, 0.0)
        + progress * (OPEN_ROAD * ramp(to_beat, 2.5, 0.0) + IN_SUPPORT * in_support)
}

/// The chance that a shot scores, given the outlook just before it. Both have the same sign.
pub fn chance_of_shot(outlook: f32) -> f32 {
    greater(1.75 * outlook.abs() - 0.06, 0.0).copysign(outlook)
}

/// From -1 for a deep block to 1 for a high line. It shows only while his side is building up.
pub fn height_of_their_line(me: &Player, book: &Playbook, reading: &Reading) -> Option<f32> {
    (reading.ours && reading.focus.x < 0.0).then(|| {
        let (_, last_man) = me.rivals.nearest_outfielder(book.ground.goal);
        2.0 * ramp(last_man / book.ground.half.x, DEEP_BLOCK, HIGH_LINE) - 1.0
    })
}
