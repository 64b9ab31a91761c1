//! What `compare` and `tune` have in common: their opponents, frozen experience and a verdict.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};

use super::experience::{stored_file, tell_notes, with_way_forward};
use super::teams::find_all;
use super::{Common, Failure, tell, text};
use crate::formats::printable;
use crate::jobs::Entrant;
use crate::model::Team;
use crate::store::Catalogue;
use crate::tuning::{Comparison, Estimate, Gauntlet, Movement, Verdict};

pub(super) const MAX_MATCHES: u64 = 1_000_000;
const MAX_OPPONENTS: usize = 100;

#[derive(clap::Args)]
pub(super) struct Terms {
    /// The opponents, met in turn [default: the bundled clubs]
    #[arg(long, value_name = "TEAM", num_args = 1..)]
    against: Vec<PathBuf>,
    /// Leave out all stored experience
    #[arg(long)]
    pub fresh: bool,
}

impl Terms {
    /// Each opponent has its own stored experience, as it does in the game.
    pub fn gauntlet(&self, common: &Common, known: &Catalogue) -> Result<Gauntlet, Failure> {
        if self.against.len() > MAX_OPPONENTS {
            return Err(Failure::BadInput(format!("name at most {MAX_OPPONENTS} opponents")));
        }
        let opponents = find_all(&self.against, known, common)?.into_iter();
        Ok(Gauntlet {
            rules: common.rules()?,
            format: common.format(),
            opponents: opponents
                .map(|team| self.entrant(team, common, known))
                .collect::<Result<_, _>>()?,
            seed: common.seed.unwrap_or(1),
        })
    }

    pub fn entrant(
        &self,
        team: Team,
        common: &Common,
        known: &Catalogue,
    ) -> Result<Entrant, Failure> {
        let entrant = Entrant::fresh(team);
        if self.fresh || entrant.team.program.is_some() {
            return Ok(entrant);
        }
        let file = stored_file(entrant.team.clone(), &*common.rules()?, known);
        let recollection = file.read().map_err(|error| with_way_forward(error, &file))?;
        tell_notes(&recollection.notes);
        Ok(Entrant { experience: Arc::new(recollection.experience), ..entrant })
    }

    /// Says what `who` plays with, which is the experience of `owner`.
    pub fn tell_experience(&self, who: &str, owner: &Entrant) {
        let name = &owner.team.name;
        tell(printable(&match owner.matches() {
            _ if self.fresh => format!("{who} plays with no experience, as --fresh asks."),
            0 => format!("{who} plays with no experience, since {name} has none stored."),
            matches => format!(
                "{who} plays with the same frozen copy of the stored experience of {name}: {matches} matches."
            ),
        }));
    }
}

pub(super) fn opponents(gauntlet: &Gauntlet) -> Vec<&str> {
    gauntlet.opponents.iter().map(|opponent| &*opponent.team.name).collect()
}

pub(super) fn print_heading(
    comparison: &Comparison,
    gauntlet: &Gauntlet,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (seeds, first) = (comparison.seeds_played(), comparison.first_seed());
    let against = gauntlet.against();
    let last = first.wrapping_add(seeds.saturating_sub(1));
    writeln!(out, "{seeds} matches each against {against}, seeds {first} to {last}\n")
}

/// For a comparison of two versions.
pub(super) fn print_duel(
    comparison: &Comparison,
    [first, second]: [&str; 2],
    out: &mut dyn Write,
) -> io::Result<()> {
    let row = |label: &str, cells: [String; 2]| {
        let [first, second] = cells;
        [label.to_owned(), first, second]
    };
    let records = [0, 1].map(|version| comparison.record(version));
    let shares = records.map(|record| record.win_share());
    let mut rows = vec![
        row("", [first, second].map(String::from)),
        row("Won-drawn-lost", records.map(|r| format!("{}-{}-{}", r.won, r.drawn, r.lost))),
        row("Win share", shares.map(|share| format!("{:.1}%", 100.0 * share.value))),
        row("95% interval", shares.map(text::percent_interval)),
    ];
    let movements = comparison.movements(1);
    if !movements.is_empty() {
        rows.extend(
            ["", "What moved, in an average match"].map(|words| row(words, <_>::default())),
        );
    }
    for Movement { statistic, from, to } in movements {
        rows.push(row(statistic, [from, to].map(|mean| format!("{mean:.2}"))));
    }
    text::table(out, "<>>", &rows)?;

    let difference = comparison.difference(1);
    let Estimate { value, interval: [low, high] } = difference;
    let [value, low, high] = [value, low, high].map(|share| 100.0 * share);
    let by = |better: &str, by: f64, low: f64, high: f64| {
        format!(
            "{better} is better, by {by:.1} points of win share (95% interval {low:.1} to {high:.1})."
        )
    };
    let verdict = match difference.verdict() {
        Verdict::Better => by(second, value, low, high),
        Verdict::Worse => by(first, -value, -high, -low),
        Verdict::NoClearDifference => format!(
            "There is no clear difference: {second} is at {value:+.1} points (95% interval {low:+.1} to {high:+.1})."
        ),
    };
    writeln!(out, "\n{verdict}")
}

pub(super) fn comparison_json(comparison: &Comparison, names: &[String]) -> Value {
    let version = |(index, name): (usize, &String)| {
        let record = comparison.record(index);
        let mut json = json!({
            "name": name, "won": record.won, "drawn": record.drawn, "lost": record.lost,
            "win_share": record.win_share(),
        });
        if index > 0 {
            json["difference"] = json!(comparison.difference(index));
            json["verdict"] = json!(comparison.difference(index).verdict());
            json["moved"] = json!(comparison.movements(index));
        }
        json
    };
    json!({
        "seed": comparison.first_seed(),
        "matches_each": comparison.seeds_played(),
        "versions": Value::from_iter(names.iter().enumerate().map(version)),
    })
}
