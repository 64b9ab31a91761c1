//! What a batch of matches adds up to.

use std::io::{self, Write};
use std::sync::Arc;

use super::text::{self, STATISTICS};
use crate::model::{PerSide, Side, Team};
use crate::report::Report;
use crate::tuning::Estimate;

#[derive(Default)]
pub(super) struct Summary {
    matches: u32,
    wins: PerSide<u32>,
    totals: [PerSide<f64>; STATISTICS.len()],
}

impl Summary {
    pub fn add(&mut self, report: &Report) {
        self.matches += 1;
        for side in Side::BOTH {
            self.wins[side] += u32::from(report.winner == Some(side));
            for (total, statistic) in self.totals.iter_mut().zip(&STATISTICS) {
                total[side] += (statistic.of)(report.side(side));
            }
        }
    }

    pub fn print(&self, teams: &PerSide<Arc<Team>>, out: &mut dyn Write) -> io::Result<()> {
        let matches = f64::from(self.matches);
        let row = |label: &str, cell: &dyn Fn(Side) -> String| {
            [label.to_owned(), cell(Side::Home), cell(Side::Away)]
        };
        let share = |side| Estimate::of_share(self.wins[side], self.matches);
        let draws = self.matches - self.wins.iter().sum::<u32>();
        let mut rows = vec![
            row("", &|side| teams[side].name.clone()),
            row("Wins", &|side| self.wins[side].to_string()),
            row("Draws", &|_| draws.to_string()),
            row("Matches won", &|side| format!("{:.1}%", 100.0 * share(side).value)),
            row("95% interval", &|side| text::percent_interval(share(side))),
        ];
        rows.extend(["", "Average match"].map(|heading| row(heading, &|_| String::new())));
        for (total, statistic) in self.totals.iter().zip(&STATISTICS) {
            let decimals = statistic.decimals.max(1);
            rows.push(row(statistic.label, &|side| {
                format!("{:.decimals$}", total[side] / matches)
            }));
        }
        text::table(out, "<>>", &rows)
    }
}
