//! `touchline league`.

use std::io::Write;

use clap::value_parser;
use serde_json::{Value, json};

use super::competition::Entry;
use super::{Common, Failure, text};
use crate::competition::{Competition, League, Points, Row};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    entry: Entry,
    /// Points for a win
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u32).range(1..=100))]
    win: u32,
    /// Points for a draw
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(0..=100))]
    draw: u32,
}

pub(super) fn run(options: &Options, common: &Common, out: &mut dyn Write) -> Result<(), Failure> {
    let &Options { ref entry, win, draw } = options;
    if draw > win {
        return Err(Failure::BadInput(format!(
            "a draw's {draw} points are more than a win's {win}"
        )));
    }
    let board = entry.board(common)?;
    let mut league = League::new(board.field.clone(), Points { win, draw });
    board.play(&mut league, common, out)?;

    if common.json {
        let row = |row: Row| {
            json!({
                "place": row.place, "name": board.names[row.team], "played": row.played(),
                "won": row.won, "drawn": row.drawn, "lost": row.lost, "goals_for": row.goals_for,
                "goals_against": row.goals_against, "points": row.points,
            })
        };
        let table: Value = league.table().into_iter().map(row).collect();
        return Ok(board.print_json(&league, json!({"table": table}), out)?);
    }
    let row = |row: Row| {
        [
            row.place.to_string(),
            board.names[row.team].clone(),
            row.played().to_string(),
            row.won.to_string(),
            row.drawn.to_string(),
            row.lost.to_string(),
            format!("{}-{}", row.goals_for, row.goals_against),
            format!("{:+}", row.goal_difference()),
            row.points.to_string(),
        ]
    };
    let headings = ["", "Team", "Played", "Won", "Drawn", "Lost", "Goals", "+/-", "Points"];
    let mut rows = vec![Default::default(), headings.map(String::from)];
    rows.extend(league.table().into_iter().map(row));
    text::table(out, "><>>>>>>>", &rows)?;
    Ok(board.print_scorers(league.ledger(), out)?)
}
