//! From records to habits: how much a player has come to favour each tactic in each situation.

use std::fmt;
use std::ops::{Index, IndexMut};

use strum::{EnumCount, VariantArray};

use super::{Career, Experience, Record, Situation, Tactic};

/// A habit at least this strong, either way, is one that a coach would notice.
pub const SETTLED_HABIT: f32 = 0.3;

/// A value for every situation and tactic.
#[derive(Clone, Debug, Default)]
pub struct Grid<T>([[T; Tactic::COUNT]; Situation::COUNT]);

impl<T> Index<(Situation, Tactic)> for Grid<T> {
    type Output = T;

    fn index(&self, (situation, tactic): (Situation, Tactic)) -> &T {
        &self.0[situation as usize][tactic as usize]
    }
}

impl<T> IndexMut<(Situation, Tactic)> for Grid<T> {
    fn index_mut(&mut self, (situation, tactic): (Situation, Tactic)) -> &mut T {
        &mut self.0[situation as usize][tactic as usize]
    }
}

/// Every situation with every tactic.
pub fn cells() -> impl Iterator<Item = (Situation, Tactic)> {
    let row = |&situation| Tactic::VARIANTS.iter().map(move |&tactic| (situation, tactic));
    Situation::VARIANTS.iter().flat_map(row)
}

impl Grid<Record> {
    fn add(&mut self, career: &Career) {
        for (situation, tactic, record) in career.records() {
            self[(situation, tactic)] += record;
        }
    }
}

impl Record {
    /// Its merit, in multiples of what luck alone would typically give.
    pub fn proof(&self) -> f32 {
        self.merit / (self.scatter + 0.001).sqrt()
    }
}

/// What a squad knows between them, having talked their matches over.
#[derive(Clone, Debug)]
pub struct Lore(Grid<f32>);

impl Lore {
    pub fn new(experience: &Experience) -> Lore {
        let mut pooled = Grid::<Record>::default();
        experience.players.values().for_each(|career| pooled.add(career));
        let mut lore = Grid::default();
        for &tactic in Tactic::VARIANTS {
            // What holds in most situations probably holds in the rest.
            let (proof, tries) = Situation::VARIANTS.iter().fold((0.0, 1.0), |sum, &situation| {
                let record = &pooled[(situation, tactic)];
                let tries = record.successes + record.failures;
                (sum.0 + record.proof() * tries.sqrt(), sum.1 + tries)
            });
            for &situation in Situation::VARIANTS {
                let cell = (situation, tactic);
                lore[cell] = 0.12 * pooled[cell].proof() + 0.06 * proof / f32::sqrt(tries);
            }
        }
        Lore(lore)
    }

    /// A player's habits, each from -1 for never again to 1 for whenever he can.
    pub fn habits(&self, career: Option<&Career>) -> Grid<f32> {
        let mut habits = self.0.clone();
        for (situation, tactic, record) in career.into_iter().flat_map(Career::records) {
            habits[(situation, tactic)] += 0.03 * record.proof();
        }
        cells().for_each(|cell| habits[cell] = habits[cell].clamp(-1.0, 1.0));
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
            tried: (record.successes + record.failures).round() as u32,
            habit: habits[(situation, tactic)],
        };
        career.records().map(lesson).filter(|lesson| lesson.tried > 0).collect()
    }
}
