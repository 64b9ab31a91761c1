//! `touchline compare`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::json;

use super::experience::stored_file;
use super::judging::{self, MAX_MATCHES, Terms};
use super::teams::{find_all, labels};
use super::{Common, Failure, batch, outside, sweep, tell};
use crate::jobs::Entrant;
use crate::model::Team;
use crate::store::{Catalogue, experience};
use crate::tuning::Comparison;

#[derive(clap::Args)]
pub(super) struct Options {
    /// A team file, or an id from `touchline teams`
    a: PathBuf,
    /// The version to judge against it
    #[arg(required_unless_present = "sweep", conflicts_with = "sweep")]
    b: Option<PathBuf>,
    #[command(flatten)]
    terms: Terms,
    /// Play this many with each version [default: 720, or 360 in a sweep; fewer if the answer is plain]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_MATCHES))]
    matches: Option<u64>,
    /// In place of B, try several values of a slider, `formation` or `marking`, and plot them
    #[arg(long, value_name = "SETTING")]
    sweep: Option<String>,
    /// The values to sweep, such as 20,50,80 [default: 10,30,50,70,90, or all there are]
    #[arg(
        long,
        value_name = "LIST",
        requires = "sweep",
        conflicts_with = "b",
        value_delimiter = ','
    )]
    values: Vec<String>,
}

pub(super) fn run(options: &Options, common: &Common, out: &mut dyn Write) -> Result<(), Failure> {
    let (catalogue, terms) = (Catalogue::scan(), &options.terms);
    let named: Vec<PathBuf> = [&options.a].into_iter().chain(&options.b).cloned().collect();
    let teams = find_all(&named, &catalogue, common)?;
    let gauntlet = terms.gauntlet(common, &catalogue)?;
    let (names, versions, usual_seeds) = match &options.sweep {
        Some(setting) => {
            outside::refuse(&options.a, "a sweep")?;
            let (names, teams) = sweep::versions(&teams[0], setting, &options.values)?;
            let own = terms.entrant(teams[0].clone(), common, &catalogue)?;
            terms.tell_experience("Every version", &own);
            let version = |team| Entrant { team: Arc::new(team), ..own.clone() };
            (names, teams.into_iter().map(version).collect(), Comparison::SEEDS_OF_A_SWEEP)
        }
        None => (
            labels(&teams, &named),
            rivals(teams, terms, common, &catalogue)?,
            Comparison::USUAL_SEEDS,
        ),
    };
    let experience: Vec<u32> = versions.iter().map(Entrant::matches).collect();
    let mut comparison = match options.matches {
        Some(seeds) => Comparison::new(gauntlet.clone(), versions, seeds),
        None => Comparison::new(gauntlet.clone(), versions, usual_seeds).stopping_early(),
    };
    batch::run_job(&mut comparison, common.threads(), |_| Ok(()))?;
    if !comparison.is_over() {
        tell("Stopped early. This is what the finished matches show.");
    }

    if common.json {
        let mut json = judging::comparison_json(&comparison, &names);
        json["against"] = json!(judging::opponents(&gauntlet));
        json["rules"] = json!(gauntlet.rules.name);
        json["experience"] = json!(experience);
        json["stopped"] = json!(!comparison.is_over());
        return Ok(writeln!(out, "{json}")?);
    }
    judging::print_heading(&comparison, &gauntlet, out)?;
    Ok(match options.sweep {
        Some(_) => sweep::print(&comparison, &names, out),
        None => judging::print_duel(&comparison, [&names[0], &names[1]], out),
    }?)
}

fn rivals(
    teams: Vec<Team>,
    terms: &Terms,
    common: &Common,
    known: &Catalogue,
) -> Result<Vec<Entrant>, Failure> {
    let own = |which: usize| terms.entrant(teams[which].clone(), common, known);
    let (mut rivals, rules) = ([own(0)?, own(1)?], common.rules()?);
    let is_ours = |entrant: &&Entrant| entrant.team.program.is_none();
    let owner = match (rivals.iter().filter(is_ours).count(), terms.fresh) {
        (..2, _) => None,
        (_, true) => experience::is_same_club(&teams[0], &teams[1]).then_some(0),
        (_, false) => experience::share(&mut rivals, |team| stored_file(team, &rules, known))?,
    };
    match owner {
        Some(owner) => terms.tell_experience("Each version", &rivals[owner]),
        None => (rivals.iter().filter(is_ours))
            .for_each(|club| terms.tell_experience(&club.team.name, club)),
    }
    Ok(rivals.into())
}
