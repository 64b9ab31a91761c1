//! How often each part of the pitch was stood on.

use crate::model::{Vec2, vec2};

/// Counts at the crossings of a grid that is stretched over the pitch, a row at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Heat(Vec<f32>);

impl Default for Heat {
    fn default() -> Heat {
        Heat(vec![0.0; Heat::COLUMNS * Heat::ROWS])
    }
}

impl Heat {
    pub const COLUMNS: usize = 40;
    pub const ROWS: usize = 22;
    const LAST: Vec2 = vec2(Heat::COLUMNS as f32 - 1.0, Heat::ROWS as f32 - 1.0);

    /// `at` runs from -1 to 1 along and across the pitch.
    pub fn add(&mut self, at: Vec2) {
        let cell = ((at.clamp(Vec2::NEG_ONE, Vec2::ONE) + 1.0) * 0.5 * Heat::LAST).round();
        self.0[cell.y as usize * Heat::COLUMNS + cell.x as usize] += 1.0;
    }

    pub fn plus(mut self, other: &Heat) -> Heat {
        self.0.iter_mut().zip(&other.0).for_each(|(count, more)| *count += more);
        self
    }

    /// Each crossing's place and its warmth, which is smoothed and is 1 at the hottest.
    pub fn warmth(&self) -> Vec<(Vec2, f32)> {
        let smooth = (0..2).fold(self.clone(), |heat, _| heat.blurred(1, 0).blurred(0, 1));
        let hottest = smooth.0.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        let place = |i: usize| {
            vec2((i % Heat::COLUMNS) as f32, (i / Heat::COLUMNS) as f32) / Heat::LAST * 2.0 - 1.0
        };
        smooth.0.iter().enumerate().map(|(i, count)| (place(i), count / hottest)).collect()
    }

    fn blurred(&self, along: usize, across: usize) -> Heat {
        let at = |column: usize, row: usize| {
            self.0[row.min(Heat::ROWS - 1) * Heat::COLUMNS + column.min(Heat::COLUMNS - 1)]
        };
        let mean = |i: usize| {
            let (column, row) = (i % Heat::COLUMNS, i / Heat::COLUMNS);
            let before = at(column.saturating_sub(along), row.saturating_sub(across));
            (before + at(column, row) + at(column + along, row + across)) / 3.0
        };
        Heat((0..self.0.len()).map(mean).collect())
    }
}
