//! What he brings up in a lull: the clock, tired legs, a new trick, the run of play.

use super::Importance::{Major, Notable};
use super::phrasebook::key;
use super::story::standing;
use super::{Blank, Remark, Topic};
use crate::model::{
    Event, EventKind, Frame, PerSide, Period, Phase, PlayerId, Post, Scene, Side, ticks,
};

const MINUTE: u32 = ticks(60.0);
/// Energy below which a player is called tiring, and exhausted.
const TIRING: f32 = 0.5;
const EXHAUSTED: f32 = 0.2;
/// How long a lesson counts as just learned.
const FRESH: u32 = ticks(12.0);
/// Play between one remark and the next about legs, about lessons and about shots.
const BETWEEN_LEGS: u32 = ticks(70.0);
const BETWEEN_LESSONS: u32 = ticks(60.0);
const BETWEEN_SHOT_COUNTS: u32 = ticks(240.0);

#[derive(Clone)]
pub(super) struct Asides {
    normal_time: u32,
    /// Play is too near a goal for an aside while the ball is further than this from halfway.
    midfield: f32,
    lesson: Option<(u32, Remark)>,
    /// `None` if he arrived too late to count them.
    shots: Option<PerSide<u32>>,
    /// Each aside that he has made, and the clock then.
    told: Vec<(Topic, Option<PlayerId>, u32)>,
}

impl Asides {
    pub fn new(scene: &Scene) -> Asides {
        Asides {
            normal_time: scene.rules.laws.clock_at_end_of(Period::SecondHalf),
            midfield: 0.3 * scene.rules.pitch.length,
            lesson: None,
            shots: (scene.state.clock == 0).then(PerSide::default),
            told: Vec::new(),
        }
    }

    pub fn hear(&mut self, event: &Event) {
        match (event.kind, &mut self.shots) {
            (EventKind::Shot { player, .. }, Some(shots)) => shots[player.side] += 1,
            (EventKind::Learned { player, situation, tactic }, _) => {
                let remark = Remark::new(Major, Topic::Learned).by(player);
                let remark = remark.giving(Blank::Tactic, key(tactic));
                self.lesson = Some((event.tick, remark.giving(Blank::Situation, key(situation))));
            }
            _ => {}
        }
    }

    pub fn next(&self, frame: &Frame) -> Option<Remark> {
        let is_calm = match frame.phase {
            Phase::Play => frame.ball.at.x.abs() < self.midfield || frame.held_by.is_some(),
            Phase::LiningUp(_) => true,
            _ => false,
        };
        if !is_calm || frame.period == Period::ShootOut {
            return None;
        }
        (self.time_check(frame))
            .or_else(|| self.fresh_lesson(frame))
            .or_else(|| self.tired_legs(frame))
            .or_else(|| self.shot_count(frame))
    }

    pub fn note_told(&mut self, aside: &Remark, frame: &Frame) {
        self.lesson.take_if(|(_, lesson)| lesson == aside);
        self.told.push((aside.topic(), aside.players.first().copied(), frame.clock));
    }

    fn has_rested(&self, topics: &[Topic], for_ticks: u32, frame: &Frame) -> bool {
        let last = self.told.iter().rfind(|(topic, ..)| topics.contains(topic));
        last.is_none_or(|&(.., clock)| frame.clock >= clock + for_ticks)
    }

    /// Early in every other minute, and in the last.
    fn time_check(&self, frame: &Frame) -> Option<Remark> {
        let minutes = frame.clock / MINUTE;
        let topic = if frame.period == Period::SecondHalf && frame.clock + MINUTE > self.normal_time
        {
            Topic::LastMinute
        } else if minutes > 0 && minutes.is_multiple_of(2) && frame.clock % MINUTE < ticks(15.0) {
            Topic::TimeCheck
        } else {
            return None;
        };
        let is_due = frame.phase == Phase::Play && self.has_rested(&[topic], MINUTE, frame);
        is_due.then(|| Remark::new(Major, topic).and(standing(frame.score)))
    }

    fn fresh_lesson(&self, frame: &Frame) -> Option<Remark> {
        let (tick, lesson) = self.lesson.as_ref()?;
        let is_playing = Post::all().any(|post| lesson.players == [frame.player_at(post)]);
        let is_due = self.has_rested(&[Topic::Learned], BETWEEN_LESSONS, frame);
        (frame.tick <= tick + FRESH && is_playing && is_due).then(|| lesson.clone())
    }

    /// The most tired player of whom it has not yet been said.
    fn tired_legs(&self, frame: &Frame) -> Option<Remark> {
        if !self.has_rested(&[Topic::Tiring, Topic::Exhausted], BETWEEN_LEGS, frame) {
            return None;
        }
        let tired = Post::all().filter_map(|post| {
            let (player, energy) = (frame.player_at(post), frame.players[post].energy);
            let topic = if energy < EXHAUSTED { Topic::Exhausted } else { Topic::Tiring };
            let is_news = !self.told.iter().any(|told| (told.0, told.1) == (topic, Some(player)));
            (energy < TIRING && is_news).then_some((energy, topic, player))
        });
        let (_, topic, player) = tired.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Remark::new(Major, topic).by(player))
    }

    fn shot_count(&self, frame: &Frame) -> Option<Remark> {
        let shots = self.shots?;
        let side =
            Side::BOTH.into_iter().find(|&side| shots[side] >= 2 * shots[side.other()] + 4)?;
        let remark = Remark::new(Notable, Topic::MoreShots).about(side);
        self.has_rested(&[Topic::MoreShots], BETWEEN_SHOT_COUNTS, frame).then(|| {
            remark.giving(Blank::Count, shots[side]).giving(Blank::Against, shots[side.other()])
        })
    }
}
