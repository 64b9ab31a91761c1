//! One player's success/failure table, and discounted Thompson sampling over it.

use arrayvec::ArrayVec;
use rand::Rng;
use strum::{EnumCount, VariantArray};

use crate::model::{Dice, Lessons, Record, Situation, Tactic, ticks};

/// Imagined tries, as good as the situation's usual, that keep a few real ones in their place.
const PRIOR: f32 = 30.0;
/// How far the draw can move his leaning for a tactic that he has never tried.
const CURIOSITY: f32 = 0.29;
/// What the difference in success rates is multiplied by to give a leaning.
const CONVICTION: f32 = 2.5;
/// What a cell's old evidence is multiplied by for each unit of new.
const FADE: f32 = 0.998;
/// The surprise, in threat, that counts as one success or one failure.
const ONE_TRY: f32 = 0.15;
/// Seconds after which a try is judged, unless a goal settles it sooner.
const HORIZON: f32 = 3.0;

#[derive(Clone, Debug, Default)]
pub struct Table([Row; Situation::COUNT]);

#[derive(Clone, Debug, Default)]
struct Row {
    records: [Record; Tactic::COUNT],
    /// Successes less failures, for each try of any tactic.
    usual: f32,
}

impl Row {
    fn set(&mut self, tactic: Tactic, record: Record) {
        self.records[tactic as usize] = record;
        let (balance, tries) = self.records.iter().fold((0.0, 1.0), |(balance, tries), record| {
            (
                balance + record.successes - record.failures,
                tries + record.successes + record.failures,
            )
        });
        self.usual = balance / tries;
    }
}

impl Table {
    pub fn from_lessons(lessons: &Lessons) -> Table {
        let mut table = Table::default();
        for (&situation, records) in lessons {
            for (&tactic, &record) in records {
                table.0[situation as usize].set(tactic, record);
            }
        }
        table
    }

    pub fn to_lessons(&self) -> Lessons {
        let row = |row: &Row| {
            let cells = Tactic::VARIANTS.iter().copied().zip(row.records);
            cells.filter(|(_, record)| *record != Record::default()).collect()
        };
        let mut lessons: Lessons =
            Situation::VARIANTS.iter().copied().zip(self.0.iter().map(row)).collect();
        lessons.retain(|_, records| !records.is_empty());
        lessons
    }
}

/// A choice whose result is still to be seen.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub situation: Situation,
    pub tactic: Tactic,
    /// The threat that he expects to be left with. It is negative when the other side has the ball.
    pub promise: f32,

    pub since: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Learner {
    pub table: Table,
    /// From the oldest to the newest.
    trials: ArrayVec<Trial, 6>,
    /// One draw for each tactic, which lasts for the whole action.
    luck: [u8; Tactic::COUNT],
}

impl Learner {
    pub fn new(table: Table, dice: &mut Dice) -> Learner {
        let mut learner = Learner { table, ..Learner::default() };
        dice.fill_bytes(&mut learner.luck);
        learner
    }

    /// How much he fancies a tactic: a sample of how much better than the situation's
    /// usual it works.
    pub fn leaning(&self, situation: Situation, tactic: Tactic) -> f32 {
        let row = &self.table.0[situation as usize];
        let Record { successes, failures } = row.records[tactic as usize];
        let (tries, draw) =
            (successes + failures, f32::from(self.luck[tactic as usize]) / 127.5 - 1.0);
        let doubt = PRIOR / (tries + PRIOR);
        CONVICTION * (successes - failures - row.usual * tries) / (tries + PRIOR)
            + CURIOSITY * draw * doubt.sqrt()
    }

    /// The try of a tactic that is still to be judged.
    pub fn trial_of(&self, tactic: Tactic) -> Option<&Trial> {
        self.trials.iter().find(|trial| trial.tactic == tactic)
    }

    /// Starts a try, unless it only goes on with one that is under way.
    pub fn begin(&mut self, trial: Trial) {
        if self.trial_of(trial.tactic).is_none() && !self.trials.is_full() {
            self.trials.push(trial);
        }
    }

    pub fn is_due(&self, tick: u32) -> bool {
        self.trials.first().is_some_and(|trial| tick >= trial.since + ticks(HORIZON))
    }

    /// Judges the oldest try by the threat that he now believes in. After the last he draws afresh.
    pub fn judge(&mut self, outlook: f32, learning: bool, dice: &mut Dice) {
        let trial = self.trials.remove(0);
        if learning {
            self.record(trial, outlook);
        }
        if self.trials.is_empty() {
            dice.fill_bytes(&mut self.luck);
        }
    }

    /// A goal settles every try at once.
    pub fn judge_all(&mut self, outlook: f32, learning: bool, dice: &mut Dice) {
        while !self.trials.is_empty() {
            self.judge(outlook, learning, dice);
        }
    }

    /// Drops the tries that the referee's whistle has cut short.
    pub fn abandon(&mut self) {
        self.trials.clear();
    }

    fn record(&mut self, trial: Trial, outlook: f32) {
        let surprise = (outlook - trial.promise) / ONE_TRY;
        let row = &mut self.table.0[trial.situation as usize];
        let Record { successes, failures } = row.records[trial.tactic as usize];
        let kept = 1.0 - (1.0 - FADE) * surprise.abs();
        let record = Record {
            successes: successes * kept + surprise.max(0.0),
            failures: failures * kept + (-surprise).max(0.0),
        };
        row.set(trial.tactic, record);
    }
}
