//! Keeping the ball: carrying it into space, shielding it, and feinting past a man.

use super::crowd::{escape, ramps};
use super::ground::{bearing, mix, ramp};
use super::on_ball::{Choice, Possession};
use super::playbook::{Playbook, leaning};
use super::player::Player;
use super::skill::{Skill, Stroke};
use super::threat;
use crate::model::{Attribute, Intent, Tactic, Vec2, seconds, vec2};

/// Turns away from the line to the goal: none, and about 40°, 80° and 125° each way.
const TURNS: [Vec2; 7] = [
    vec2(1.0, 0.0),
    vec2(0.766, 0.643),
    vec2(0.766, -0.643),
    vec2(0.174, 0.985),
    vec2(0.174, -0.985),
    vec2(-0.574, 0.819),
    vec2(-0.574, -0.819),
];
/// How far ahead he plans a carry, in seconds.
const CARRY_TIME: f32 = 0.75;
/// Seconds for which a feint shows the ball one way before cutting the other.
const DUMMY_TIME: f32 = 0.25;
/// The turn from a marker's bearing to each leg of a feint: about 45°.
const FEINT_TURN: Vec2 = vec2(0.7, 0.714);

pub fn options(
    me: &Player,
    book: &Playbook,
    possession: &Possession,
    offer: &mut impl FnMut(Choice),
) {
    let (ground, at) = (&book.ground, possession.at);
    let skill = leaning(book.players[me.post].skills[Attribute::Dribbling]);
    let top_speed = me.top_speed * (0.86 + 0.04 * skill + 0.06 * book.style.tempo);
    let loss = threat::of_loss(at, ground) * if me.is_keeper() { 4.0 } else { 1.15 };
    let tackled = 0.5 - 0.12 * skill;
    let carry = |tactic, direction: Vec2, speed: f32| {
        let running = me.body.velocity.dot(direction).clamp(-speed, speed);
        let length = mix(running, speed, 0.55) * CARRY_TIME + 1.0;
        let target = ground.inside(at + direction * length);
        let half_way =
            me.rivals.shortfalls(at.midpoint(target), possession.delay + 0.45 * CARRY_TIME, ground);
        let at_the_end = me.rivals.shortfalls(target, possession.delay + 0.85 * CARRY_TIME, ground);
        let time = possession.delay + CARRY_TIME - ground.reaction;
        // A keeper has no business far from his goal.
        let urge = if me.is_keeper() { 0.6 } else { 1.0 };
        Choice {
            tactic,
            stroke: Stroke::along_the_ground(
                Intent::Touch,
                ground.inside(at + direction * 8.0),
                speed,
            ),
            chance: escape(ramps(half_way.fast_min(at_the_end), 1.0, -1.5) * tackled),
            gain: threat::of_possession(target, time, &me.rivals, ground) * urge,
            loss,
        }
    };
    let goalwards = bearing(ground.goal - at).0;
    for turn in TURNS {
        let direction = goalwards.rotate(turn);
        let ahead = at + direction * 2.5;
        if ground.pitch.confine(ahead, 1.0).distance_squared(ahead) < 1.0 {
            offer(carry(Tactic::Carry, direction, top_speed));
        }
    }
    let (to_marker, room) = bearing(possession.marker - at);
    let away = bearing(ground.inside(at - to_marker * 4.0) - at).0;
    let shield = carry(Tactic::Shield, away, 0.5 * top_speed);
    // His body is between the man and the ball.
    offer(Choice {
        chance: mix(shield.chance, 1.0, 0.4 * ramp(away.dot(to_marker), 0.0, -0.7)),
        ..shield
    });

    if (2.2..5.5).contains(&possession.room)
        && to_marker.dot(goalwards) > 0.6
        && possession.arriving < 5.0
        && !me.is_keeper()
    {
        // He shows the ball to the side that he does not want.
        let wanted = to_marker.perp_dot(goalwards).signum();
        let dummy = to_marker.rotate(FEINT_TURN * vec2(1.0, -wanted));
        let beyond = ground.inside(at + to_marker * (room + 1.5) + to_marker.perp() * wanted * 3.0);
        let mut others = me.rivals;
        others.at.set(me.rivals.nearest_outfielder(at).0, at - goalwards * 2.0);
        let uncovered = escape(ramps(others.shortfalls(beyond, 0.8, ground), 1.0, -1.5) * tackled);
        offer(Choice {
            tactic: Tactic::Feint,
            stroke: Stroke {
                meeting: beyond,
                ..Stroke::along_the_ground(Intent::Touch, at + dummy * 8.0, top_speed)
            },
            chance: (0.62 + 0.15 * skill) * uncovered,
            gain: threat::of_possession(beyond, 0.4, &others, ground),
            loss,
        });
    }
}

/// Carries a feint through: the dummy for a moment, and then the cut.
pub fn finish_feint(me: &mut Player, meet: u32) -> Option<Skill> {
    let trial = me
        .learner
        .trial()
        .filter(|trial| trial.tactic == Tactic::Feint && me.tactic == Some(Tactic::Feint))?;
    let Skill::Play { stroke, .. } = me.skill else { return None };
    let time = seconds(me.tick - trial.since);
    let stroke = if time < DUMMY_TIME || stroke.target == stroke.meeting {
        stroke
    } else {
        Stroke { intent: Intent::Feint, target: stroke.meeting, ..stroke }
    };
    (time < DUMMY_TIME + 0.55).then_some(Skill::Play { stroke, meet, trial: None })
}
