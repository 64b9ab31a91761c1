//! `touchline quality`.

use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;

use super::{Common, Failure};
use crate::formats;
use crate::quality::{Band, Row, Survey, Table};

/// Far from the seeds that people try first, and that the game was tuned on.
const FIRST_SEED: u64 = 5_000_000_000;

#[derive(clap::Args)]
pub(super) struct Options {
    /// The tables to measure [default: all but `forecasts` and `advice`]
    #[arg(value_name = "TABLE", value_parser = table_parser())]
    tables: Vec<Table>,
    /// The most matches for one row
    #[arg(long, value_name = "N", default_value_t = 4000, value_parser = clap::value_parser!(u64).range(2..=1_000_000))]
    matches: u64,
}

fn table_parser() -> impl TypedValueParser<Value = Table> {
    PossibleValuesParser::new(<Table as strum::VariantNames>::VARIANTS)
        .try_map(|name| name.parse::<Table>())
}

pub(super) fn run(options: &Options, common: &Common, out: &mut dyn Write) -> Result<(), Failure> {
    let survey = Survey {
        rules: common.rules()?,
        clubs: formats::bundled_teams(),
        first_seed: common.seed.unwrap_or(FIRST_SEED),
        most_matches: options.matches,
    };
    rayon::ThreadPoolBuilder::new().num_threads(common.threads()).build_global().map_err(
        |error| Failure::System("start a thread".to_owned(), std::io::Error::other(error)),
    )?;
    let mut missed = 0;
    for &table in if options.tables.is_empty() { Table::USUAL } else { &options.tables } {
        if !common.json {
            writeln!(out, "## {}\n", table.title())?;
            writeln!(
                out,
                "| Figure | Band | Measured | 95% interval | Matches | Holds |\n|---|---|---|---|---|---|"
            )?;
        }
        out.flush()?;
        let spinner =
            ProgressBar::new_spinner().with_message(format!("playing the {table} matches"));
        spinner.enable_steady_tick(std::time::Duration::from_millis(200));
        let measured = table.measure(&survey, &mut |row| {
            missed += u32::from(!row.holds);
            let line =
                if common.json { serde_json::json!(row).to_string() } else { markdown(&row) };
            spinner.suspend(|| writeln!(out, "{line}").and_then(|()| out.flush()))
        });
        spinner.finish_and_clear();
        measured?;
        if !common.json {
            writeln!(out)?;
        }
    }
    if missed == 0 { Ok(()) } else { Err(Failure::OutOfBand(missed)) }
}

fn markdown(row: &Row) -> String {
    let (unit, places) = if row.percent { ("%", 1) } else { ("", 2) };
    let band = match row.band {
        Band { least: Some(least), most: Some(most) } => format!("{least} to {most}{unit}"),
        Band { least: Some(least), .. } => format!("at least {least}{unit}"),
        Band { most, .. } => format!("at most {}{unit}", most.unwrap_or(f64::INFINITY)),
    };
    let Row { name, value, interval: [low, high], matches, .. } = row;
    let holds = if row.holds { "yes" } else { "NO" };
    format!(
        "| {name} | {band} | {value:.places$}{unit} | {low:.places$} to {high:.places$} | {matches} | {holds} |"
    )
}
