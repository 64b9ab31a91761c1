//! On the ball: list the options, score them all in threat, and take the best.

use super::ground::{bearing, ramp};
use super::learning::Trial;
use super::playbook::Playbook;
use super::player::Player;
use super::reading::Reading;
use super::running::Journey;
use super::skill::{Skill, Stroke};
use super::{carrying, passing, shooting, threat};
use crate::model::{Intent, RestartKind, Situation, Tactic, Vec2, lesser, seconds, ticks};

/// He weighs his options only once the ball is this few seconds away.
const PLANNING_TIME: f32 = 0.45;
/// How far experience can move the chance that he gives a tactic.
const HABIT: f32 = 0.2;

/// The ball as he will have it.
#[derive(Clone, Copy, Debug)]
pub struct Possession {
    pub at: Vec2,
    pub ball_velocity: Vec2,
    /// The ball's speed as he meets it.
    pub arriving: f32,
    /// Seconds until he has it.
    pub delay: f32,
    /// The nearest outfield rival, and how far off he is.
    pub marker: Vec2,
    pub room: f32,
    pub restart: Option<RestartKind>,
}

/// One thing that he could do with the ball.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub tactic: Tactic,
    pub stroke: Stroke,
    pub chance: f32,
    /// The threat held if it works, and conceded if it fails.
    pub gain: f32,
    pub loss: f32,
}

pub fn decide(
    me: &mut Player,
    book: &Playbook,
    reading: &Reading,
    restart: Option<RestartKind>,
) -> Skill {
    let ground = &book.ground;
    let delay = lesser(reading.race.mates[me.post], 3.0);
    let (meet, ball) = (me.tick + ticks(delay), reading.ball.after(delay, ground));
    let held = me.ball.signs.held_by.is_some();
    let time_on_ball = seconds(me.tick - me.duty_since);
    if let Some(call) = me.called.filter(|call| call.at == reading.focus) {
        return Skill::Go(Journey::plan(me, call.at, 1.0, ball.at, 1.0));
    }
    if (held || restart.is_some()) && time_on_ball < 1.1 - 0.6 * book.style.tempo {
        // A moment for his team-mates to get free.
        let facing = if held { ground.goal } else { ball.at };
        return Skill::Go(Journey::plan(me, me.body.at, 0.0, facing, 2.0));
    }
    if delay > PLANNING_TIME {
        let stroke = Stroke::along_the_ground(
            Intent::Touch,
            ground.inside(ball.at + bearing(ground.goal - ball.at).0 * 4.0),
            4.0,
        );
        return Skill::Play { stroke, meet, trial: None };
    }
    if let Some(skill) = carrying::finish_feint(me, meet) {
        return skill;
    }

    let (marker, room) = me.rivals.nearest_outfielder(ball.at);
    let arriving = ball.velocity.distance(me.body.velocity);
    let possession = Possession {
        at: ball.at,
        ball_velocity: ball.velocity,
        arriving,
        delay,
        marker: me.rivals.at.get(marker),
        room,
        restart,
    };
    let situation = situation(&possession, book);
    let mut best = None::<(f32, Choice)>;
    let mut offer = |choice: Choice| {
        let habit = HABIT * me.learner.leaning(situation, choice.tactic);
        let score = score(&choice, choice.chance * (1.0 + habit), &possession, time_on_ball, book);
        if best.is_none_or(|(best_score, _)| score > best_score) {
            best = Some((score, choice));
        }
    };
    if !held && restart != Some(RestartKind::KickOff) {
        shooting::options(me, book, &possession, &mut offer);
    }
    let alone = matches!(restart, Some(RestartKind::Penalty | RestartKind::ShootOutKick));
    if !alone {
        passing::options(me, book, &possession, &mut offer);
    }
    if !held && restart.is_none() {
        carrying::options(me, book, &possession, &mut offer);
    }
    let Some((_, choice)) = best else { return Skill::Wait };
    let Choice { tactic, chance, gain, loss, stroke } = choice;
    let promise = chance * gain - (1.0 - chance) * loss;
    me.tactic = Some(tactic);
    me.run = None;
    let trial = Trial {
        situation,
        tactic,
        promise: promise.max(1e-3),
        stake: 0.3 * (gain + loss),
        since: me.tick,
    };
    Skill::Play { stroke, meet, trial: Some(trial) }
}

/// Chance of success times threat gained, less chance of failure times threat conceded, as the
/// coach has asked him to see them.
fn score(
    choice: &Choice,
    chance: f32,
    possession: &Possession,
    time_on_ball: f32,
    book: &Playbook,
) -> f32 {
    let style = &book.style;
    let progress = (choice.stroke.meeting.x - possession.at.x) / book.ground.half.x;
    let gain = match choice.stroke.intent {
        Intent::Shot => choice.gain * (1.0 + 0.5 * style.shoot_on_sight),
        Intent::Touch | Intent::Feint => {
            choice.gain * (1.0 - (0.1 + 0.08 * style.tempo) * (0.4 + ramp(time_on_ball, 0.0, 3.0)))
        }
        _ => choice.gain + 0.04 * style.directness * progress,
    };
    chance * gain - (1.0 - chance) * choice.loss * (1.0 - 0.3 * style.directness)
}

fn situation(possession: &Possession, book: &Playbook) -> Situation {
    let (place, pressed) = (possession.at / book.ground.half, possession.room < 4.5);
    let [free, closed_down] = if place.x < -0.35 {
        [Situation::FreeAtTheBack, Situation::PressedAtTheBack]
    } else if threat::of_place(possession.at, &book.ground) > 0.13 {
        [Situation::FreeNearGoal, Situation::PressedNearGoal]
    } else if place.y.abs() > 0.5 {
        [Situation::FreeOnTheWing, Situation::PressedOnTheWing]
    } else {
        [Situation::FreeInMidfield, Situation::PressedInMidfield]
    };
    if pressed { closed_down } else { free }
}
