//! Keeping the ball: carrying it into space, shielding it, and feinting past a man.

use std::ops::Range;

use super::crowd::{escape, ramps};
use super::ground::{Ground, bearing, mix, ramp};
use super::on_ball::{Choice, Possession};
use super::playbook::{Playbook, leaning};
use super::player::Player;
use super::skill::{Skill, Stroke};
use super::threat;
use crate::model::{Attribute, Intent, Lanes, Tactic, Vec2, greater, lesser, seconds, vec2};

/// Turns away from the line to the goal: none, and about 40°, 80° and 125° each way.
const TURNS: [(Vec2, Tactic); 7] = [
    (vec2(1.0, 0.0), Tactic::RunAtGoal),
    (vec2(0.766, 0.643), Tactic::RunAtGoal),
    (vec2(0.766, -0.643), Tactic::RunAtGoal),
    (vec2(0.174, 0.985), Tactic::CarryAcross),
    (vec2(0.174, -0.985), Tactic::CarryAcross),
    (vec2(-0.574, 0.819), Tactic::TurnBack),
    (vec2(-0.574, -0.819), Tactic::TurnBack),
];
/// How far ahead he plans a carry, in seconds.
const CARRY_TIME: f32 = 0.75;
/// Seconds for which a feint shows the ball one way, and then cuts the other.
const DUMMY_TIME: f32 = 0.25;
const CUT_TIME: f32 = 0.55;
/// The turn from a marker's bearing to each leg of a feint: about 45°.
const FEINT_TURN: Vec2 = vec2(0.7, 0.714);
/// The chance that a rival who gets to an ordinary dribbler's ball takes it.
const TACKLED: f32 = 0.85;
/// The share of that risk which his body takes away when it is between the man and the ball.
const SHIELDING: f32 = 0.3;
/// The chance that an ordinary dribbler's feint beats his man.
const FEINT_WORKS: f32 = 0.65;
/// How far off a marker is worth shielding from, and worth a feint.
const SHIELDING_RANGE: f32 = 3.0;
const FEINTING_RANGE: Range<f32> = 2.2..5.5;

pub fn options(
    me: &Player,
    book: &Playbook,
    possession: &Possession,
    offer: &mut impl FnMut(Choice),
) {
    let (ground, at) = (&book.ground, possession.at);
    let skill = leaning(book.players[me.post].skills[Attribute::Dribbling]);
    let dribbler = Dribbler {
        me,
        ground,
        possession,
        skill,
        speed: me.top_speed * (book.instructions.carrying_effort + 0.04 * skill),
        // A keeper who is robbed leaves an empty goal.
        loss: threat::of_loss(at, ground) * if me.is_keeper() { 4.0 } else { 1.15 },
    };
    let goalwards = bearing(ground.goal - at).0;
    for (turn, tactic) in TURNS {
        let direction = goalwards.rotate(turn);
        let ahead = at + direction * 2.5;
        if ground.pitch.confine(ahead, 1.0).distance_squared(ahead) < 1.0 {
            offer(dribbler.carry(tactic, direction, dribbler.speed));
        }
    }
    let to_marker = bearing(me.rivals.at.get(possession.marker) - at).0;
    if possession.room < SHIELDING_RANGE {
        offer(dribbler.shield(to_marker));
    }
    let faced_up = FEINTING_RANGE.contains(&possession.room) && to_marker.dot(goalwards) > 0.6;
    if faced_up && possession.arriving < 0.5 * ground.sprint && !me.is_keeper() {
        offer(dribbler.feint(to_marker, goalwards));
    }
}

struct Dribbler<'a> {
    me: &'a Player,
    ground: &'a Ground,
    possession: &'a Possession,
    /// His dribbling, from -1 to 1.
    skill: f32,
    speed: f32,
    loss: f32,
}

impl Dribbler<'_> {
    /// The chance of keeping the ball from rivals who fall this far short of it.
    fn evades(&self, shortfalls: Lanes) -> f32 {
        escape(ramps(shortfalls, 1.0, -1.5) * (TACKLED - 0.12 * self.skill))
    }

    #[inline(always)]
    fn carry(&self, tactic: Tactic, direction: Vec2, speed: f32) -> Choice {
        let (me, ground, Possession { at, delay, .. }) = (self.me, self.ground, *self.possession);
        let running = greater(lesser(me.body.velocity.dot(direction), speed), -speed);
        let target = ground.inside(at + direction * (mix(running, speed, 0.55) * CARRY_TIME + 1.0));
        let half_way = me.rivals.shortfalls(at.midpoint(target), delay + 0.45 * CARRY_TIME, ground);
        let at_the_end = me.rivals.shortfalls(target, delay + 0.85 * CARRY_TIME, ground);
        let gain =
            threat::of_possession(target, delay + CARRY_TIME - ground.reaction, &me.rivals, ground);
        Choice {
            tactic,
            stroke: Stroke::along_the_ground(
                Intent::Touch,
                ground.inside(at + direction * 8.0),
                speed,
            ),
            chance: self.evades(half_way.fast_min(at_the_end)),
            // A keeper has no business far from his goal.
            gain: gain * if me.is_keeper() { 0.6 } else { 1.0 },
            loss: self.loss,
        }
    }

    fn shield(&self, to_marker: Vec2) -> Choice {
        let at = self.possession.at;
        let away = bearing(self.ground.inside(at - to_marker * 4.0) - at).0;
        let walk = self.carry(Tactic::Shield, away, 0.5 * self.speed);
        let body_in_the_way = ramp(away.dot(to_marker), 0.0, -0.7);
        Choice { chance: mix(walk.chance, 1.0, SHIELDING * body_in_the_way), ..walk }
    }

    /// He shows the ball to the side that he does not want.
    fn feint(&self, to_marker: Vec2, goalwards: Vec2) -> Choice {
        let (ground, Possession { at, marker, room, .. }) = (self.ground, *self.possession);
        let wanted = to_marker.perp_dot(goalwards).signum();
        let dummy = at + to_marker.rotate(FEINT_TURN * vec2(1.0, -wanted)) * 8.0;
        let beyond = ground.inside(at + to_marker * (room + 1.5) + to_marker.perp() * wanted * 3.0);
        let mut once_beaten = self.me.rivals;
        once_beaten.at.set(marker, at - goalwards * 2.0);
        Choice {
            tactic: Tactic::Feint,
            stroke: Stroke {
                meeting: beyond,
                ..Stroke::along_the_ground(Intent::Touch, dummy, self.speed)
            },
            chance: (FEINT_WORKS + 0.15 * self.skill)
                * self.evades(once_beaten.shortfalls(beyond, 0.8, ground)),
            gain: threat::of_possession(beyond, 0.4, &once_beaten, ground),
            loss: self.loss,
        }
    }
}

/// Carries a feint through: the dummy for a moment, and then the cut.
pub fn finish_feint(me: &mut Player, meet: u32) -> Option<Skill> {
    let (Some((Tactic::Feint, since)), Some(Tactic::Feint)) = (me.on_trial, me.tactic) else {
        return None;
    };
    let Skill::Play { stroke, .. } = me.skill else { return None };
    let time = seconds(me.tick - since);
    let stroke = if time < DUMMY_TIME || stroke.target == stroke.meeting {
        stroke
    } else {
        Stroke { intent: Intent::Feint, target: stroke.meeting, ..stroke }
    };
    (time < DUMMY_TIME + CUT_TIME).then_some(Skill::Play { stroke, meet, chosen: false })
}
