//! Reports and tables, for reading in a terminal.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::formats::printable;
use crate::model::{Side, clock_text};
use crate::report::{PlayerReport, Report, SideReport};
use crate::tuning::Estimate;

pub(super) struct Statistic {
    pub label: &'static str,
    pub decimals: usize,
    pub of: fn(&SideReport) -> f64,
}

const fn statistic(label: &'static str, decimals: usize, of: fn(&SideReport) -> f64) -> Statistic {
    Statistic { label, decimals, of }
}

/// The rows of a match's report, and of a batch's averages.
pub(super) const STATISTICS: [Statistic; 12] = [
    statistic("Goals", 0, |side| side.goals.into()),
    statistic("Expected goals", 2, |side| side.expected_goals.into()),
    statistic("Shots", 0, |side| side.shots.into()),
    statistic("Shots on target", 0, |side| side.shots_on_target.into()),
    statistic("Possession, %", 0, |side| f64::from(side.possession) * 100.0),
    statistic("Passes", 0, |side| side.passes.into()),
    statistic("Passes completed", 0, |side| side.passes_completed.into()),
    statistic("Tackles", 0, |side| side.tackles.into()),
    statistic("Saves", 0, |side| side.saves.into()),
    statistic("Fouls", 0, |side| side.fouls.into()),
    statistic("Penalties", 0, |side| side.penalties.into()),
    statistic("Distance, km", 1, |side| f64::from(side.distance) / 1000.0),
];

pub(super) fn report(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let Report { home, away, seed, rules, .. } = report;
    write!(out, "{} {}-{} {}", home.name, home.goals, away.goals, away.name)?;
    if let Some(tally) = report.shoot_out {
        write!(out, ", {}-{} on penalties", tally[Side::Home], tally[Side::Away])?;
    }
    if let Some(forfeit) = &report.forfeit {
        write!(out, ", forfeited by {}", report.side(forfeit.side).name)?;
    }
    writeln!(out, "\nseed {seed}, {rules} rules\n")?;

    if !report.goals.is_empty() {
        let goals = report.goals.iter().map(|goal| {
            let credit = match &goal.assist {
                _ if goal.own_goal => format!("{}, own goal", goal.scorer),
                Some(assist) => format!("{}, from {assist}", goal.scorer),
                None => goal.scorer.clone(),
            };
            // Indented, so that only lines of commentary start with a time.
            [format!("  {}", clock_text(goal.clock)), report.side(goal.side).name.clone(), credit]
        });
        table(out, "<<<", &goals.collect::<Vec<_>>())?;
        writeln!(out)?;
    }

    let mut rows = vec![[String::new(), home.name.clone(), away.name.clone()]];
    rows.extend(STATISTICS.map(|Statistic { label, decimals, of }| {
        [label.to_owned(), format!("{:.decimals$}", of(home)), format!("{:.decimals$}", of(away))]
    }));
    table(out, "<>>", &rows)?;

    let mut rows = Vec::new();
    for side in [home, away] {
        let headings =
            ["", &side.name, "Min", "Goals", "Assists", "Shots", "Passes", "Saves", "Rating"];
        rows.extend([Default::default(), headings.map(String::from)]);
        rows.extend(side.players.iter().filter(|player| player.minutes > 0.0).map(player_row));
    }
    table(out, "><>>>>>>>", &rows)
}

fn player_row(player: &PlayerReport) -> [String; 9] {
    [
        player.number.to_string(),
        player.name.clone(),
        format!("{:.1}", player.minutes),
        player.goals.to_string(),
        player.assists.to_string(),
        player.shots.to_string(),
        format!("{}/{}", player.passes_completed, player.passes),
        player.saves.to_string(),
        format!("{:.1}", player.rating),
    ]
}

pub(super) fn percent_interval(share: Estimate) -> String {
    let [low, high] = share.interval.map(|end| 100.0 * end);
    format!("{low:.0}-{high:.0}%")
}

/// `alignments` has a `<` or a `>` for each column. Columns line up in any script.
pub(super) fn table<const COLUMNS: usize>(
    out: &mut dyn Write,
    alignments: &str,
    rows: &[[String; COLUMNS]],
) -> io::Result<()> {
    let rows: Vec<_> = rows.iter().map(|row| row.each_ref().map(|cell| printable(cell))).collect();
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: [usize; COLUMNS] = std::array::from_fn(widest);
    for row in &rows {
        let cells =
            row.iter().zip(widths).zip(alignments.chars()).map(|((cell, width), alignment)| {
                let padding = " ".repeat(width - cell.width());
                if alignment == '<' {
                    format!("{cell}{padding}")
                } else {
                    format!("{padding}{cell}")
                }
            });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}
