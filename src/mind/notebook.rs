//! One player's table during a match: the habits that he brought, and what today adds to them.

use crate::model::{
    Career, Cell, Craft, Grid, Habit, Lore, Record, SETTLED_HABIT, cells, greater, lesser,
};

/// What his latest evidence on a tactic is multiplied by whenever he weighs it again.
const FADE: f32 = 0.97;
/// The scatter that he allows for before he has any, so that a few small gains sway him little.
const CAUTION: f32 = 0.03;
/// The habit that his latest evidence adds, by the square of its proof: hints count for little.
const HUNCH: f32 = 0.1;
/// The strongest that a habit gets. Today's evidence alone takes it no further than 1.
const INGRAINED: f32 = 1.4;
/// The share of his whims that a long career takes away, and the matches that take half of that.
const STEADINESS: f32 = 0.6;
const HALF_STEADY: f32 = 30.0;
/// A tactic is a discovery once it has worked this often today, and this far beyond luck.
const DISCOVERY_SUCCESSES: f32 = 3.0;
const DISCOVERY_PROOF: f32 = 1.6;

/// It goes to the bench and back with him.
#[derive(Clone, Debug, Default)]
pub struct Notebook {
    notes: Grid<Note>,
    has_discovered: bool,
    /// From 0 for a novice.
    pub steadiness: f32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Note {
    habit: Habit,
    /// What his last few dozen tries add, which tell him about today's opponents.
    hunch: f32,
    lately: Record,
    today: Record,
}

impl Notebook {
    pub fn new(lore: &Lore, career: Option<&Career>) -> Notebook {
        let (habits, matches) = (lore.habits(career), career.map_or(0, |it| it.matches) as f32);
        let steadiness = STEADINESS * matches / (matches + HALF_STEADY);
        let mut notebook = Notebook { steadiness, ..Notebook::default() };
        cells().for_each(|cell| notebook.notes[cell].habit = habits[cell]);
        notebook
    }

    /// Against a line of this height.
    pub fn habit(&self, cell: Cell, line: f32) -> f32 {
        let note = &self.notes[cell];
        let brought = note.habit.against(line);
        let limit = brought.abs().clamp(1.0, INGRAINED);
        greater(lesser(brought + note.hunch, limit), -limit)
    }

    pub fn credit(&mut self, cell: Cell, merit: f32, line: f32) {
        let record =
            Record { merit, scatter: merit * merit, slant: merit * line, ..Record::default() };
        let note = &mut self.notes[cell];
        note.today += record;
        note.lately = note.lately.faded(FADE);
        note.lately += record;
        let proof = note.lately.merit / (note.lately.scatter + CAUTION).sqrt();
        note.hunch = HUNCH * proof * proof.abs();
    }

    /// Counts a try, and tells whether it has made the tactic his discovery of the match.
    pub fn count(&mut self, cell: Cell, worked: bool) -> bool {
        let Note { habit, hunch, lately, today } = &mut self.notes[cell];
        *if worked { &mut today.successes } else { &mut today.failures } += 1.0;
        let is_a_trick = cell.0.craft() != Craft::Defending;
        let is_news =
            is_a_trick && !self.has_discovered && (-*hunch..SETTLED_HABIT).contains(&habit.usual);
        let is_proven = today.successes >= DISCOVERY_SUCCESSES.max(2.0 * today.failures)
            && lately.proof() >= DISCOVERY_PROOF;
        let is_discovery = worked && is_news && is_proven;
        self.has_discovered |= is_discovery;
        is_discovery
    }

    /// What this match has added to his table.
    pub fn evidence(&self) -> Career {
        let mut career = Career::default();
        for cell in cells().filter(|&cell| self.notes[cell].today != Record::default()) {
            career.table.entry(cell.0).or_default().insert(cell.1, self.notes[cell].today);
        }
        career
    }
}
