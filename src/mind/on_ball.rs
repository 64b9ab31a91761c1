//! On the ball: list the options, score them all in threat, and take the best.

use super::ground::{bearing, mix, ramp};
use super::playbook::Playbook;
use super::player::Player;
use super::reading::Reading;
use super::running::Journey;
use super::skill::{Skill, Stroke};
use super::weighing::MOST_OPTIONS;
use super::{carrying, passing, shooting, threat};
use crate::model::{
    Intent, RestartKind, Situation, Tactic, Vec2, Weighed, greater, lesser, seconds, ticks,
};

/// He weighs his options only once the ball is this few seconds away.
const PLANNING_TIME: f32 = 0.46;
/// He is pressed when a rival is this near.
const PRESSED: f32 = 4.5;
/// The share of the threat at stake by which one option clearly beats another: an appeal of 1.
const CLEAR_GAP: f32 = 0.2;
const LEAST_AT_STAKE: f32 = 0.02;

/// The ball as he will have it.
#[derive(Clone, Copy, Debug)]
pub struct Possession {
    pub at: Vec2,
    pub ball_velocity: Vec2,
    /// The ball's speed as he meets it.
    pub arriving: f32,
    /// Seconds until he has it.
    pub delay: f32,
    /// Seconds for which he has had it.
    pub time_on_ball: f32,
    /// The post of the nearest outfield rival, and how far off he is.
    pub marker: usize,
    pub room: f32,
    pub restart: Option<RestartKind>,
}

impl Possession {
    pub fn is_penalty(&self) -> bool {
        matches!(self.restart, Some(RestartKind::Penalty | RestartKind::ShootOutKick))
    }

    /// The typical error, in radians, with which he would send the ball off at `velocity`.
    #[inline(always)]
    pub fn aim_error(&self, me: &Player, book: &Playbook, intent: Intent, velocity: Vec2) -> f32 {
        let (rules, metres, speed) = (&book.rules.kick, book.view.body_length, velocity.length());
        let has_time_to_turn =
            self.restart.is_some() || (self.arriving < 3.0 && self.room > PRESSED);
        let facing = if has_time_to_turn { 1.0 } else { velocity.dot(me.body.heading) / speed };
        let power = velocity.distance(self.ball_velocity) * metres;
        let error = rules.error(
            &book.players[me.post].skills,
            intent,
            power,
            self.arriving * metres,
            facing,
        );
        error * self.restart.map_or(1.0, |_| rules.dead_ball_error) / (speed * metres)
    }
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

/// The best of each tactic, by tactic, with its score in threat.
type Choices = [Option<(f32, Choice)>; MOST_OPTIONS];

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
    if reading.by_hearsay {
        return Skill::Go(Journey::plan(me, reading.focus, 1.0, ball.at, 1.0));
    }
    if (held || restart.is_some()) && seconds(me.tick - me.duty_since) < book.instructions.breather
    {
        // A moment for his team-mates to get free.
        let facing = if held { ground.goal } else { ball.at };
        return Skill::Go(Journey::plan(me, me.body.at, 0.0, facing, 2.0));
    }
    if delay > PLANNING_TIME {
        let onwards = ground.inside(ball.at + bearing(ground.goal - ball.at).0 * 4.0);
        let stroke = Stroke::along_the_ground(Intent::Touch, onwards, 0.4 * ground.sprint);
        return Skill::Play { stroke, meet, chosen: false };
    }
    if let Some(skill) = carrying::finish_feint(me, meet) {
        return skill;
    }
    let (marker, room) = me.rivals.nearest_outfielder(ball.at);
    let dribbling = me.has_touched_last(book) && !held;
    let possession = Possession {
        at: ball.at,
        ball_velocity: ball.velocity,
        arriving: ball.velocity.distance(me.body.velocity),
        delay,
        time_on_ball: if dribbling { seconds(me.tick - me.first_touch) } else { 0.0 },
        marker,
        room,
        restart,
    };
    choose(me, book, &possession).map_or(Skill::Wait, |stroke| Skill::Play {
        stroke,
        meet,
        chosen: true,
    })
}

/// The stroke that scores best once habit and whim have had their say.
fn choose(me: &mut Player, book: &Playbook, possession: &Possession) -> Option<Stroke> {
    let mut choices = best_of_each_tactic(me, book, possession);
    let (_, best) = choices.iter().flatten().max_by(|a, b| a.0.total_cmp(&b.0))?;
    let clear_gap = CLEAR_GAP * greater(best.chance * (best.gain + best.loss), LEAST_AT_STAKE);
    keep_both_corners_open(&mut choices, clear_gap);
    let situation =
        situation(me, possession.at, possession.room, possession.restart.is_some(), book);
    me.weighing.start(situation);
    for (score, Choice { tactic, stroke, chance, .. }) in choices.iter().flatten() {
        let option =
            me.learner.weigh((situation, *tactic), score / clear_gap, me.whims[*tactic as usize]);
        me.weighing.add(Weighed { target: Some(stroke.meeting), chance: Some(*chance), ..option });
    }
    me.tactic = me.weighing.tactic();
    choices[me.tactic? as usize].map(|(_, choice)| choice.stroke)
}

/// Which corner looks better turns on a glimpse of the keeper, so he never rules the other out:
/// it falls short of the better one by no more than half a clear gap, which habit can make up.
fn keep_both_corners_open(choices: &mut Choices, clear_gap: f32) {
    let corners = [Tactic::NearPostShot, Tactic::FarPostShot].map(|tactic| tactic as usize);
    let Ok([Some(near), Some(far)]) = choices.get_disjoint_mut(corners) else { return };
    let (better, worse) = if near.0 > far.0 { (near, far) } else { (far, near) };
    let shortfall = 1.0 - worse.1.chance / greater(better.1.chance, 0.01);
    worse.0 = greater(worse.0, better.0 - greater(shortfall, 0.0) * 0.5 * clear_gap);
}

fn best_of_each_tactic(me: &Player, book: &Playbook, possession: &Possession) -> Choices {
    let mut choices = [None; MOST_OPTIONS];
    let mut offer = |choice: Choice| {
        let (chance, loss) = (choice.chance, choice.loss * book.instructions.caution);
        let score = chance * gain_as_told(&choice, possession, book) - (1.0 - chance) * loss;
        let best = &mut choices[choice.tactic as usize];
        if best.is_none_or(|(best_score, _)| score > best_score) {
            *best = Some((score, choice));
        }
    };
    let in_his_hands = me.ball.signs.held_by.is_some();
    if !in_his_hands && possession.restart != Some(RestartKind::KickOff) {
        shooting::options(me, book, possession, &mut offer);
    }
    if !possession.is_penalty() {
        passing::options(me, book, possession, &mut offer);
    }
    if !in_his_hands && possession.restart.is_none() {
        carrying::options(me, book, possession, &mut offer);
    }
    choices
}

/// The threat that a choice would gain, as the coach has asked him to see it.
fn gain_as_told(choice: &Choice, possession: &Possession, book: &Playbook) -> f32 {
    let (told, half, time) = (&book.instructions, book.ground.half, possession.time_on_ball);
    let way = (choice.stroke.meeting - possession.at) / half.x;
    let outwards = (choice.stroke.meeting.y.abs() - possession.at.y.abs()) / half.y;
    let wing_play = told.love_of_the_wings * outwards;
    match choice.stroke.intent {
        Intent::Shot => {
            choice.gain * mix(told.close_shots, told.long_shots, ramp(way.length(), 0.22, 0.62))
        }
        Intent::Touch | Intent::Feint => {
            // However patient the side, nobody keeps the ball to himself for long, least of all
            // while going nowhere. A corner of his own half would otherwise be the safest place.
            let hogging =
                0.01 * ramp(time, 3.0, 6.0) + 0.08 * ramp(time, 3.5, 7.5) * ramp(way.x, 0.2, 0.1);
            choice.gain * (1.0 - told.impatience * (0.6 + ramp(time, 0.0, 2.0))) - hogging
                + wing_play
        }
        _ => {
            let hasty = told.patience * ramp(time, told.settling_time, 0.5 * told.settling_time);
            let long = told.shyness_of_long_balls * ramp(way.length(), 0.4, 0.8);
            choice.gain * (1.0 - hasty) * (1.0 - long) + told.love_of_progress * way.x + wing_play
        }
    }
}

/// `room` is how far off the nearest outfield rival is.
pub fn situation(me: &Player, at: Vec2, room: f32, is_restart: bool, book: &Playbook) -> Situation {
    if me.is_keeper() {
        return Situation::PlayingOutFromGoal;
    }
    if is_restart {
        return Situation::TakingASetPiece;
    }
    let (place, pressed) = (at / book.ground.half, room < PRESSED);
    let [free, closed_down] = if place.x < -0.35 {
        [Situation::FreeAtTheBack, Situation::PressedAtTheBack]
    } else if threat::of_place(at, &book.ground) > 0.13 {
        [Situation::FreeNearGoal, Situation::PressedNearGoal]
    } else if place.y.abs() > 0.5 {
        [Situation::FreeOnTheWing, Situation::PressedOnTheWing]
    } else if place.x > 0.25 {
        [Situation::FreeInRange, Situation::PressedInRange]
    } else {
        [Situation::FreeInMidfield, Situation::PressedInMidfield]
    };
    if pressed { closed_down } else { free }
}
