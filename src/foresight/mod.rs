//! The assistant's look into the future: the chance of winning, and the changes that would raise it.
//!
//! He plays copies of the match to their end, each with luck of its own. The match itself is never
//! touched. Like a job, the work is done a few ticks at a time, by whoever has the time.

mod future;
mod odds;
mod study;
mod tip;

use rand::{Rng, SeedableRng};

pub use odds::{Odds, Rates};
pub use tip::{Tip, Verdict};

use crate::assistant::Advice;

use crate::matchday::Matchday;
use crate::model::{Dice, PerSide, Phase, Side, seconds, ticks};
use future::Future;
use odds::{Haul, seconds_left};
use study::Study;

/// Ticks of play from one look at the match to the next.
pub const LOOK_INTERVAL: u32 = ticks(5.0);
const FUTURES_A_LOOK: u32 = 12;
/// Seconds of play in which what earlier futures showed loses half its weight.
const HALF_LIFE: f32 = 60.0;
/// The share of it that still counts once a side has changed its tactics.
const AFTER_A_CHANGE: f32 = 0.25;
/// Ticks of play from one study of a side's options to the next.
const STUDY_INTERVAL: u32 = ticks(120.0);
/// With fewer seconds left than this, no change can be told from luck.
const TOO_LATE: f32 = 60.0;

/// What he has found so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    pub rates: Option<Rates>,
    /// That of each side's latest study.
    pub verdicts: PerSide<Option<Verdict>>,
    /// How far each side's study has got, from 0 to 1, while there is one.
    pub studying: PerSide<Option<f32>>,
}

impl Findings {
    pub fn advice(&self, matchday: &Matchday, side: Side) -> Option<Advice> {
        let Some(Verdict::Change(tip)) = &self.verdicts[side] else { return None };
        tip.advice(matchday, self.rates?)
    }
}

pub struct Foresight {
    /// The match as he last saw it.
    present: Matchday,
    advised: PerSide<bool>,
    dice: Dice,
    haul: Haul,
    futures_due: u32,
    future: Option<Future>,
    study: Option<Study>,
    /// A slow machine never gets through the futures, so the study has every other turn.
    is_studys_turn: bool,
    /// The clock from which each side's next study is due.
    next_study: PerSide<u32>,
    verdicts: PerSide<Option<Verdict>>,
}

impl Foresight {
    /// He forecasts for both sides, and seeks changes only for those that are `advised`.
    pub fn new(present: Matchday, advised: PerSide<bool>) -> Foresight {
        let (seed, tick) = (present.game().seed(), present.game().state().tick);
        Foresight {
            present,
            advised,
            dice: Dice::seed_from_u64(seed.rotate_left(32) ^ u64::from(tick) ^ 0xf0_4e51_6417),
            haul: Haul::default(),
            futures_due: FUTURES_A_LOOK,
            future: None,
            study: None,
            is_studys_turn: false,
            next_study: PerSide::default(),
            verdicts: PerSide::default(),
        }
    }

    /// Takes in the match as it stands now. A study under way goes on from where it began.
    pub fn look(&mut self, present: Matchday) {
        let (then, now) = (self.present.game(), present.game());
        let passed = seconds(now.state().clock.saturating_sub(then.state().clock));
        let has_changed = Side::BOTH.into_iter().any(|side| {
            let (then, now) = (then.squad(side), now.squad(side));
            (then.tactics, then.formation) != (now.tactics, now.formation)
        });
        if now.state().phase == Phase::Interval && then.state().phase != Phase::Interval {
            self.next_study = PerSide::default();
        }
        let kept = if has_changed { AFTER_A_CHANGE } else { 1.0 };
        self.haul = self.haul.faded(kept * libm::exp2f(-passed / HALF_LIFE));
        (self.present, self.futures_due) = (present, FUTURES_A_LOOK);
    }

    /// Plays on for this many ticks, and tells whether there is more to do before the next look.
    pub fn work(&mut self, ticks: u32) -> bool {
        self.is_studys_turn = !self.is_studys_turn && self.haul.seconds > 0.0;
        (self.is_studys_turn && self.study(ticks)) || self.forecast(ticks) || self.study(ticks)
    }

    fn forecast(&mut self, ticks: u32) -> bool {
        if self.future.is_none() && self.futures_due > 0 && seconds_left(&self.present) > 0.0 {
            self.future = Some(Future::new(&self.present, self.dice.next_u64()));
            self.futures_due -= 1;
        }
        let Some(future) = &mut self.future else { return false };
        if let Some(outcome) = future.play(ticks) {
            self.haul += outcome.goals;
            self.future = None;
        }
        true
    }

    fn study(&mut self, ticks: u32) -> bool {
        if self.study.is_none() && seconds_left(&self.present) > TOO_LATE {
            self.begin_study();
        }
        let Some(study) = &mut self.study else { return false };
        if let Some(verdict) = study.work(ticks) {
            // On a slow machine the next is due already, and he would never rest.
            let rested = self.present.game().state().clock + STUDY_INTERVAL / 2;
            self.next_study[study.side] = self.next_study[study.side].max(rested);
            self.verdicts[study.side] = Some(verdict);
            self.study = None;
        }
        true
    }

    fn begin_study(&mut self) {
        let clock = self.present.game().state().clock;
        let due = Side::BOTH.into_iter().filter(|&side| self.advised[side]);
        let longest_waiting = due.min_by_key(|&side| self.next_study[side]);
        if let Some(side) = longest_waiting.filter(|&side| clock >= self.next_study[side]) {
            self.next_study[side] = clock + STUDY_INTERVAL;
            self.study = Some(Study::new(self.present.clone(), side, self.dice.next_u64()));
        }
    }

    /// Does all the work that the last look called for.
    pub fn finish(&mut self) -> Findings {
        while self.work(u32::MAX) {}
        self.findings()
    }

    pub fn findings(&self) -> Findings {
        let study_of = |side| self.study.as_ref().filter(|study| study.side == side);
        Findings {
            rates: self.haul.rates(self.present.game().rules()),
            verdicts: self.verdicts.clone(),
            studying: PerSide::from_fn(|side| study_of(side).map(Study::progress)),
        }
    }
}
