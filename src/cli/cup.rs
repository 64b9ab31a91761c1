//! `touchline cup`.

use std::io::Write;

use serde::Serialize;
use serde_json::json;

use super::competition::{Board, Entry};
use super::{Common, Failure, text};
use crate::competition::{Competition, Cup, Seeding, rating};
use crate::model::Side;

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    entry: Entry,
    /// How to seed the teams; the top seeds get any byes
    #[arg(long, value_enum, default_value = "rating")]
    seeding: SeedBy,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SeedBy {
    /// The starters' mean attribute
    Rating,
    /// A draw, which follows from --seed
    Lot,
}

#[derive(Serialize)]
struct Standing<'a> {
    place: Option<usize>,
    name: &'a str,
    seeded: usize,
    won: usize,
    lost: usize,
}

pub(super) fn run(options: &Options, common: &Common, out: &mut dyn Write) -> Result<(), Failure> {
    let board = options.entry.board(common)?;
    let ratings = board.field.entrants.iter().map(|entrant| rating(&entrant.team));
    let seeding = match options.seeding {
        SeedBy::Rating => Seeding::Ratings(ratings.collect()),
        SeedBy::Lot => Seeding::Lot,
    };
    let mut cup = Cup::new(board.field.clone(), seeding);
    board.play(&mut cup, common, out)?;

    let standings = standings(&cup, &board);
    let winner = cup.is_over().then(|| standings[0].name);
    if common.json {
        return Ok(board.print_json(&cup, json!({"winner": winner, "table": standings}), out)?);
    }
    let row = |&Standing { place, name, seeded, won, lost }: &Standing| {
        let place = place.map_or("-".to_owned(), |place| place.to_string());
        [place, name.to_owned(), seeded.to_string(), won.to_string(), lost.to_string()]
    };
    let mut rows =
        vec![Default::default(), ["", "Team", "Seeded", "Won", "Lost"].map(String::from)];
    rows.extend(standings.iter().map(row));
    text::table(out, "><>>>", &rows)?;
    board.print_scorers(cup.ledger(), out)?;
    Ok(winner.map_or(Ok(()), |winner| writeln!(out, "\n{winner} win the cup."))?)
}

/// Those whose places are still open come first.
fn standings<'a>(cup: &Cup, board: &'a Board) -> Vec<Standing<'a>> {
    let places = cup.places();
    let standing = |(seeded, &team): (usize, &usize)| {
        let count = |who: fn(Side) -> Side| {
            let results = cup.ledger().results.iter();
            results.filter(|tie| tie.winner.is_some_and(|won| tie.teams[who(won)] == team)).count()
        };
        let (won, lost) = (count(|winner| winner), count(Side::other));
        Standing { place: places[team], name: &board.names[team], seeded, won, lost }
    };
    let mut standings: Vec<_> = (1..).zip(cup.seeds()).map(standing).collect();
    standings.sort_by_key(|standing| standing.place);
    standings
}
