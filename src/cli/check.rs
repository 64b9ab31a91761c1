//! `touchline check`.

use std::io::Write;
use std::path::PathBuf;

use super::{Common, Failure, tell};
use crate::formats::{self, printable};
use crate::store::Catalogue;

#[derive(clap::Args)]
pub(super) struct Options {
    /// Team files, or ids from `touchline teams`
    #[arg(value_name = "TEAM")]
    teams: Vec<PathBuf>,
}

pub(super) fn run(options: &Options, common: &Common, out: &mut dyn Write) -> Result<(), Failure> {
    let rules = common.rules()?;
    if options.teams.is_empty() {
        if !common.rules.exists() {
            return Err(Failure::BadInput("name a TEAM to check, or give --rules FILE".to_owned()));
        }
        let verdict = format!("{}: ok, the ruleset {}", common.rules.display(), rules.name);
        let line =
            if common.json { serde_json::json!(rules).to_string() } else { printable(&verdict) };
        return Ok(writeln!(out, "{line}")?);
    }

    let catalogue = Catalogue::scan();
    let mut mistakes = Vec::new();
    // Every team is checked even if nobody reads the output, so that the exit code holds.
    let mut written = Ok(());
    for path in &options.teams {
        let name = printable(&path.to_string_lossy());
        let team = match catalogue.find(path) {
            Ok(team) => team,
            Err(mistake) => {
                mistakes.push(mistake);
                continue;
            }
        };
        let line = if common.json {
            formats::team_json(&team).to_string()
        } else {
            format!("{name}: ok, {} with {} players", team.name, team.players.len())
        };
        written = written.and_then(|()| writeln!(out, "{line}")).and_then(|()| out.flush());
        for doubt in formats::doubts(&team, &rules) {
            tell(format_args!("warning: {name}: {doubt}"));
        }
    }
    Failure::of_all(mistakes).map_or_else(|| Ok(written?), Err)
}
