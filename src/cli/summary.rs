//! What a batch of matches adds up to.

use std::io::{self, Write};
use std::sync::Arc;

use super::text::{self, STATISTICS};
use crate::model::{PerSide, Side, Team};
use crate::report::Report;

/// Standard errors either side of an estimate that make a 95% interval.
const CONFIDENCE: f64 = 1.96;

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
        let share = |side| f64::from(self.wins[side]) / matches;
        let draws = self.matches - self.wins.iter().sum::<u32>();
        let mut rows = vec![
            row("", &|side| teams[side].name.clone()),
            row("Wins", &|side| self.wins[side].to_string()),
            row("Draws", &|_| draws.to_string()),
            row("Matches won", &|side| format!("{:.1}%", 100.0 * share(side))),
            row("95% interval", &|side| {
                let [low, high] = wilson_interval(share(side), matches).map(|end| 100.0 * end);
                format!("{low:.0}-{high:.0}%")
            }),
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

/// Unlike the plain normal interval, this one stays honest at shares near 0 and 1.
fn wilson_interval(share: f64, matches: f64) -> [f64; 2] {
    let pull = CONFIDENCE * CONFIDENCE / matches;
    let reach = (pull * (share * (1.0 - share) + pull / 4.0)).sqrt();
    [-reach, reach].map(|reach| ((share + pull / 2.0 + reach) / (1.0 + pull)).max(0.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn intervals_match_the_textbook() {
        let percent = |share, matches| {
            super::wilson_interval(share, matches).map(|end| (end * 100.0).round())
        };
        assert_eq!(percent(0.5, 100.0), [40.0, 60.0]);
        assert_eq!(percent(0.0, 10.0), [0.0, 28.0]);
    }
}
