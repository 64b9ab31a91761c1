//! From records to habits: how much a player has come to favour each tactic in each situation.

use std::fmt;
use std::ops::{Index, IndexMut};

use strum::{EnumCount, VariantArray};

use super::{Career, Experience, Record, Situation, Tactic};

/// A habit at least this strong, either way, is one that a coach would notice.
pub const SETTLED_HABIT: f32 = 0.5;

/// The scatter allowed for before there is any, so that one tiny gain proves nothing.
const LEAST_SCATTER: f32 = 0.001;

/// The habit formed for each multiple of luck: in the squad's record of a tactic in this situation,
/// in its record of that tactic anywhere, and in the player's own on top of those.
const SQUAD: f32 = 0.25;
const SQUAD_ANYWHERE: f32 = 0.15;
const OWN: f32 = 0.08;
/// How much more all lessons count against the kind of line that a squad has mostly met, and less
/// against the other.
const FAMILIARITY: f32 = 2.6;
const LEAST_TRUST: f32 = 0.15;
const MOST_TRUST: f32 = 1.7;
/// The weight of what one tactic's own record says about lines. Much of that is luck.
const SLANT: f32 = 0.6;

pub type Cell = (Situation, Tactic);

/// A value for every situation and tactic.
#[derive(Clone, Debug)]
pub struct Grid<T>([[T; Tactic::COUNT]; Situation::COUNT]);

impl<T: Copy + Default> Default for Grid<T> {
    fn default() -> Grid<T> {
        Grid([[T::default(); Tactic::COUNT]; Situation::COUNT])
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, (situation, tactic): Cell) -> &T {
        &self.0[situation as usize][tactic as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, (situation, tactic): Cell) -> &mut T {
        &mut self.0[situation as usize][tactic as usize]
    }
}

/// Every situation with every tactic.
pub fn cells() -> impl Iterator<Item = Cell> {
    let row = |&situation| Tactic::VARIANTS.iter().map(move |&tactic| (situation, tactic));
    Situation::VARIANTS.iter().flat_map(row)
}

impl Record {
    /// Its merit, in multiples of what luck alone would typically give.
    pub fn proof(&self) -> f32 {
        self.merit / self.luck()
    }

    fn luck(&self) -> f32 {
        (self.scatter + LEAST_SCATTER).sqrt()
    }
}

/// From -1 for never again to 1 for whenever he can, and beyond while he is sure of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Habit {
    pub usual: f32,
    /// What is added against a high line, and taken away against a deep block.
    pub slant: f32,
    /// The height of line that most of his squad's lessons were learned against.
    line_met: f32,
}

impl Habit {
    /// `line` runs from -1 for a deep block to 1 for a high line.
    pub fn against(self, line: f32) -> f32 {
        let trust = (1.0 + FAMILIARITY * self.line_met * line).clamp(LEAST_TRUST, MOST_TRUST);
        trust * (self.usual + self.slant * line)
    }

    fn add(&mut self, record: &Record, weight: f32) {
        self.usual += weight * record.merit / record.luck();
        self.slant +=
            weight * SLANT * (record.slant - self.line_met * record.merit) / record.luck();
    }
}

/// What a squad knows between them, having talked their matches over.
#[derive(Clone, Debug)]
pub struct Lore(Grid<Habit>);

impl Lore {
    pub fn new(experience: &Experience) -> Lore {
        let mut pooled = Grid::<Record>::default();
        for (situation, tactic, record) in experience.players.values().flat_map(Career::records) {
            pooled[(situation, tactic)] += record;
        }
        let weighted = |figure: fn(&Record) -> f32| -> f32 {
            cells()
                .map(|cell| {
                    figure(&pooled[cell]) * pooled[cell].merit
                        / (pooled[cell].scatter + LEAST_SCATTER)
                })
                .sum()
        };
        let line_met = weighted(|record| record.slant) / (weighted(|record| record.merit) + 1.0);
        let mut lore = Grid::<Habit>::default();
        for &tactic in Tactic::VARIANTS {
            let column = Situation::VARIANTS.iter().map(|&situation| (situation, tactic));
            let all_tries = column.clone().map(|cell| pooled[cell].tries()).sum::<f32>() + 1.0;
            // What holds in most situations probably holds in the rest.
            let mut anywhere = Habit { line_met, ..Habit::default() };
            for cell in column.clone() {
                let share = (pooled[cell].tries() / all_tries).sqrt();
                anywhere.add(&pooled[cell], SQUAD_ANYWHERE * share);
            }
            for cell in column {
                lore[cell] = anywhere;
                lore[cell].add(&pooled[cell], SQUAD);
            }
        }
        Lore(lore)
    }

    /// A player's habits: the squad's, bent by his own career.
    pub fn habits(&self, career: Option<&Career>) -> Grid<Habit> {
        let mut habits = self.0.clone();
        for (situation, tactic, record) in career.into_iter().flat_map(Career::records) {
            habits[(situation, tactic)].add(&record, OWN);
        }
        habits
    }
}

/// One cell of a player's table, as a coach reads it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson {
    pub situation: Situation,
    pub tactic: Tactic,
    pub worked: u32,
    pub tried: u32,
    /// From -1 to 1. It weighs how much each try gained or cost, and what team-mates have found.
    pub habit: f32,
}

impl Lesson {
    pub fn is_taken_up(&self) -> bool {
        self.habit >= SETTLED_HABIT
    }

    pub fn is_dropped(&self) -> bool {
        self.habit <= -SETTLED_HABIT
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Lesson { situation, tactic, worked, tried, .. } = self;
        out.write_str(&format!("{situation}: {tactic}, worked {worked} of {tried}").to_lowercase())
    }
}

impl Experience {
    /// Everything that a player has tried and still remembers, in the table's order.
    pub fn lessons(&self, id: &str) -> Vec<Lesson> {
        let Some(career) = self.players.get(id) else { return Vec::new() };
        let habits = Lore::new(self).habits(Some(career));
        let lesson = |(situation, tactic, record): (Situation, Tactic, Record)| Lesson {
            situation,
            tactic,
            worked: record.successes.round() as u32,
            tried: record.tries().round() as u32,
            habit: habits[(situation, tactic)].usual.clamp(-1.0, 1.0),
        };
        career.records().map(lesson).filter(|lesson| lesson.tried > 0).collect()
    }
}
