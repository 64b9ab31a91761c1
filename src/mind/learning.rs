//! Learning from play: each choice goes on trial, and its verdict moves a habit.

use arrayvec::ArrayVec;
use rand::Rng;
use strum::EnumCount;

use super::weighing::Weighing;
use crate::model::{
    Career, Dice, Grid, Record, SETTLED_HABIT, Situation, Tactic, Vec2, Weighed, cells, greater,
    ticks,
};

/// The most options among which one verdict is shared.
const MOST_RIVALS: usize = 5;

/// What a player knows and finds out in one match. It goes to the bench and back with him.
#[derive(Clone, Debug, Default)]
pub struct Notebook(Grid<Note>);

#[derive(Clone, Copy, Debug, Default)]
struct Note {
    /// What he brought to the match, and what it is now.
    old_habit: f32,
    habit: f32,
    /// His last few dozen tries, which tell him about today's opponents.
    lately: Record,
    today: Record,
}

impl Notebook {
    pub fn new(habits: &Grid<f32>) -> Notebook {
        let mut notes = Grid::default();
        for cell in cells() {
            notes[cell] = Note { old_habit: habits[cell], habit: habits[cell], ..Note::default() };
        }
        Notebook(notes)
    }

    /// What this match has added to his table.
    pub fn evidence(&self) -> Career {
        let mut career = Career::default();
        for cell in cells().filter(|&cell| self.0[cell].today != Record::default()) {
            career.table.entry(cell.0).or_default().insert(cell.1, self.0[cell].today);
        }
        career
    }
}

impl Note {
    fn add(&mut self, record: Record) {
        self.today += record;
        self.lately = self.lately.faded(0.97);
        self.lately += record;
        let doubt = (self.lately.scatter + 0.05).sqrt();
        self.habit = (self.old_habit + 0.1 * self.lately.merit / doubt).clamp(-1.0, 1.0);
    }
}

/// A choice whose result is still to be seen.
#[derive(Clone, Debug)]
struct Trial {
    situation: Situation,
    tactic: Tactic,
    /// Each option's part in the verdict: for the one taken, the chance that he would not have;
    /// for the others, less the chance that he would.
    stakes: ArrayVec<(Tactic, f32), MOST_RIVALS>,
    /// His outlook as he chose.
    before: f32,
    /// The sum of his outlook over each tick since.
    after: f32,
    ticks_left: u32,
    span: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Learner {
    pub notebook: Box<Notebook>,
    /// A tactic that he has just taken up.
    pub discovery: Option<(Situation, Tactic)>,
    trials: ArrayVec<Trial, 8>,
    /// One draw for each tactic, which lasts for the whole action.
    whims: [u8; Tactic::COUNT],
    curiosity: f32,
    pub outlook: f32,
}

impl Learner {
    pub fn new(notebook: Box<Notebook>, practice: bool) -> Learner {
        let curiosity = if practice { 0.5 } else { 0.29 };
        Learner { notebook, curiosity, ..Learner::default() }
    }

    /// Starts a new action with new whims.
    pub fn draw(&mut self, dice: &mut Dice) {
        dice.fill_bytes(&mut self.whims);
    }

    pub fn weigh(&self, situation: Situation, tactic: Tactic, appeal: f32) -> Weighed {
        Weighed {
            tactic,
            target: None::<Vec2>,
            chance: None,
            appeal,
            habit: 1.0 * self.notebook.0[(situation, tactic)].habit,
            whim: self.curiosity * (f32::from(self.whims[tactic as usize]) / 127.5 - 1.0),
        }
    }

    /// Puts a choice on trial for this many seconds.
    pub fn begin(&mut self, weighing: &Weighing, horizon: f32) {
        let Some(tactic) = weighing.tactic().filter(|_| !self.trials.is_full()) else { return };
        let standing = |option: &Weighed| option.appeal + option.habit;
        let best = weighing.options.iter().map(standing).fold(f32::MIN, greater);
        // Nearly the odds with which whims would put each ahead of the best.
        let odds = |option: &Weighed| {
            let reach = greater(1.0 - (best - standing(option)) / (2.2 * self.curiosity), 0.0);
            reach * reach * reach * reach
        };
        let all_odds: f32 = weighing.options.iter().map(odds).sum();
        let stake = |option: &Weighed| {
            (option.tactic, f32::from(option.tactic == tactic) - odds(option) / all_odds)
        };
        let stakes = weighing.options.iter().map(stake).filter(|(_, stake)| stake.abs() > 0.02);
        self.trials.push(Trial {
            situation: weighing.situation,
            tactic,
            stakes: stakes.take(MOST_RIVALS).collect(),
            before: self.outlook,
            after: 0.0,
            ticks_left: ticks(horizon),
            span: ticks(horizon),
        });
    }

    /// Takes in how things have stood for the last `elapsed` ticks, and judges what is due.
    pub fn follow(&mut self, outlook: f32, elapsed: u32) {
        self.outlook = outlook;
        for trial in &mut self.trials {
            let counted = elapsed.min(trial.ticks_left);
            trial.after += outlook * counted as f32;
            trial.ticks_left -= counted;
        }
        while let Some(due) = self.trials.iter().position(|trial| trial.ticks_left == 0) {
            let trial = self.trials.swap_remove(due);
            self.judge(&trial);
        }
    }

    /// Play has stopped with this outlook, which settles every try at once.
    pub fn settle(&mut self, outlook: f32) {
        self.follow(outlook, u32::MAX);
    }

    fn judge(&mut self, trial: &Trial) {
        let gain = trial.after / trial.span as f32 - trial.before;
        let cell = (trial.situation, trial.tactic);
        let habit_before = self.notebook.0[cell].habit;
        for &(tactic, stake) in &trial.stakes {
            let merit = stake * gain;
            let record = Record { merit, scatter: merit * merit, ..Record::default() };
            self.notebook.0[(trial.situation, tactic)].add(record);
        }
        let note = &mut self.notebook.0[cell];
        *if gain > 0.0 { &mut note.today.successes } else { &mut note.today.failures } += 1.0;
        if gain > 0.0 && habit_before < SETTLED_HABIT && note.habit >= SETTLED_HABIT {
            self.discovery = Some(cell);
        }
    }
}
