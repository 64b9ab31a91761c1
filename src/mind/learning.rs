//! One player's success/failure table, and discounted Thompson sampling over it.

use rand::Rng;
use strum::{EnumCount, VariantArray};

use crate::model::{Dice, Lessons, Record, Situation, Tactic, ticks};

/// Imagined tries, half of them successes, that keep a few real ones from counting for too much.
const PRIOR: f32 = 12.0;
/// What a cell's old evidence is multiplied by for each unit of new.
const FADE: f32 = 0.998;
/// The most that one try can count for.
const BIGGEST_SURPRISE: f32 = 4.0;
/// Seconds after which a try is judged, if nothing has ended it sooner.
const HORIZON: f32 = 2.0;

#[derive(Clone, Debug, Default)]
pub struct Table([[Record; Tactic::COUNT]; Situation::COUNT]);

impl Table {
    pub fn from_lessons(lessons: &Lessons) -> Table {
        let mut table = Table::default();
        for (&situation, records) in lessons {
            for (&tactic, &record) in records {
                table.0[situation as usize][tactic as usize] = record;
            }
        }
        table
    }

    pub fn to_lessons(&self) -> Lessons {
        let row = |records: &[Record; Tactic::COUNT]| {
            let cells = Tactic::VARIANTS.iter().copied().zip(*records);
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
    /// The size of an ordinary surprise.
    pub stake: f32,
    pub since: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Learner {
    pub table: Table,
    trial: Option<Trial>,
    /// One draw for each tactic, which lasts for the whole action.
    luck: [u8; Tactic::COUNT],
}

impl Learner {
    pub fn new(table: Table, dice: &mut Dice) -> Learner {
        let mut learner = Learner { table, ..Learner::default() };
        dice.fill_bytes(&mut learner.luck);
        learner
    }

    /// How much he fancies a tactic: its sampled success rate, from -1 for never to 1 for always.
    pub fn leaning(&self, situation: Situation, tactic: Tactic) -> f32 {
        let Record { successes, failures } = self.table.0[situation as usize][tactic as usize];
        let tries = successes + failures + PRIOR;
        let draw = f32::from(self.luck[tactic as usize]) / 127.5 - 1.0;
        (successes - failures + draw * tries.sqrt()) / tries
    }

    pub fn trial(&self) -> Option<&Trial> {
        self.trial.as_ref()
    }

    /// Starts a try, unless it only goes on with the last. What it promises is that one's result.
    pub fn begin(&mut self, trial: Trial, learning: bool) {
        if self
            .trial
            .is_none_or(|open| (open.situation, open.tactic) != (trial.situation, trial.tactic))
        {
            self.record(trial.promise, learning);
            self.trial = Some(trial);
        }
    }

    pub fn is_due(&self, tick: u32) -> bool {
        self.trial.is_some_and(|trial| tick >= trial.since + ticks(HORIZON))
    }

    /// Ends the action: judges it by the threat that he now believes in, and draws afresh.
    pub fn conclude(&mut self, outlook: f32, learning: bool, dice: &mut Dice) {
        self.record(outlook, learning);
        dice.fill_bytes(&mut self.luck);
    }

    /// Drops a try that the referee's whistle has cut short.
    pub fn abandon(&mut self) {
        self.trial = None;
    }

    fn record(&mut self, outlook: f32, learning: bool) {
        let Some(trial) = self.trial.take().filter(|_| learning) else { return };
        let surprise =
            ((outlook - trial.promise) / trial.stake).clamp(-BIGGEST_SURPRISE, BIGGEST_SURPRISE);
        let record = &mut self.table.0[trial.situation as usize][trial.tactic as usize];
        let kept = 1.0 - (1.0 - FADE) * surprise.abs();
        record.successes = record.successes * kept + surprise.max(0.0);
        record.failures = record.failures * kept + (-surprise).max(0.0);
    }
}
