//! `touchline tune`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::judging::{self, MAX_MATCHES, Terms};
use super::new::{create_new, team_text, write_new};
use super::{Common, Failure, batch, outside, tell, text};
use crate::formats::{self, printable};
use crate::jobs::Job;
use crate::model::Team;
use crate::store::{Catalogue, Source};
use crate::tuning::{Change, Gauntlet, Setting, Tuner, Verdict};

#[derive(clap::Args)]
pub(super) struct Options {
    /// A team file, or an id from `touchline teams`
    team: PathBuf,
    #[command(flatten)]
    terms: Terms,
    /// Play at most this many in all; a quarter of them test the result
    #[arg(long, value_name = "N", default_value_t = 3000)]
    #[arg(value_parser = clap::value_parser!(u64).range(Tuner::LEAST_BUDGET..=MAX_MATCHES))]
    matches: u64,
    /// The new team file [default: the team's own, with -tuned after its name]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(super) fn run(options: &Options, common: &Common, out: &mut dyn Write) -> Result<(), Failure> {
    let catalogue = Catalogue::scan();
    outside::refuse(&options.team, "tune")?;
    let source = catalogue.locate(&options.team)?;
    let (bytes, team) = source.read()?;
    let gauntlet = options.terms.gauntlet(common, &catalogue)?;
    let original = options.terms.entrant(team, common, &catalogue)?;
    let path = options.out.clone().unwrap_or_else(|| free_name(&source, &options.team));
    // A file that cannot be written is found out now, and not after the search.
    drop(create_new(&path)?);
    options.terms.tell_experience("Every version", &original);

    let mut tuner = Tuner::new(gauntlet.clone(), original.clone(), options.matches);
    batch::run_job(&mut tuner, common.threads(), |_| Ok(()))?;
    if !tuner.is_over() {
        tell("Stopped early. This is the best that the finished matches show.");
    }
    let gain = tuner.trial().map(|trial| trial.difference(1));
    let is_let_down = tuner.is_let_down();
    let team = if is_let_down { Team::clone(&original.team) } else { tuner.tuned() };
    let saved = write_new(&path, file_text(&bytes, &source, &team, &path).as_bytes());

    // The findings are printed even if the file is not saved, since they took minutes to make.
    let is_confirmed = gain.is_some_and(|gain| gain.verdict() == Verdict::Better);
    if common.json {
        let names = ["before", "tuned"].map(String::from);
        let json = json!({
            "team": team.name,
            "against": judging::opponents(&gauntlet),
            "seed": gauntlet.seed,
            "rules": gauntlet.rules.name,
            "experience": original.matches(),
            "matches": tuner.progress().played,
            "stopped": !tuner.is_over(),
            "changes": Value::from_iter(tuner.changes().iter().map(|c| change_json(c, &team))),
            "trial": tuner.trial().map(|trial| judging::comparison_json(trial, &names)),
            "confirmed": is_confirmed,
            "applied": !is_let_down,
            "out": path.to_string_lossy(),
        });
        writeln!(out, "{json}")?;
        return saved;
    }
    print(&tuner, &gauntlet, &team, out)?;
    saved?;
    let what = match () {
        () if team == *original.team => "the team as it was, since nothing did better",
        () if is_confirmed => "the tuned team",
        () => "the tuned team, whose gain is not confirmed: more --matches would tell",
    };
    Ok(writeln!(out, "{}", printable(&format!("{} has {what}.", path.display())))?)
}

/// Beside the team's file, or in this folder for a bundled club.
fn free_name(source: &Source, named: &Path) -> PathBuf {
    let own = match source {
        Source::File(path) if path.is_file() => path,
        _ => Path::new(named.file_name().unwrap_or_default()),
    };
    let stem = own.file_stem().unwrap_or_default().to_string_lossy();
    let extension = own.extension().unwrap_or("yaml".as_ref()).to_string_lossy();
    let numbers = [String::new()].into_iter().chain((2..).map(|number| format!("-{number}")));
    let mut names = numbers.map(|n| own.with_file_name(format!("{stem}-tuned{n}.{extension}")));
    names.find(|path| !path.exists()).expect("numbers do not run out")
}

fn file_text(original: &[u8], source: &Source, team: &Team, path: &Path) -> String {
    let is_json = |text: &String| serde_json::from_str::<Value>(text).is_ok();
    match formats::edit_team(original, team) {
        Some(text) if is_json(&text) || !super::new::is_json(path) => text,
        Some(_) => team_text(team, path),
        None => {
            tell(printable(&format!("note: the comments and layout of {source} cannot be kept")));
            team_text(team, path)
        }
    }
}

fn change_json(Change { from, to, worth }: &Change, team: &Team) -> Value {
    let value = |setting: &Setting| match *setting {
        Setting::Slider(_, level) => json!(level),
        _ => json!(setting.value(team)),
    };
    json!({"setting": to.key(), "from": value(from), "to": value(to), "worth": worth})
}

fn print(tuner: &Tuner, gauntlet: &Gauntlet, team: &Team, out: &mut dyn Write) -> io::Result<()> {
    let (changes, searched) = (tuner.changes(), tuner.searched());
    if changes.is_empty() {
        return writeln!(out, "{searched} matches found nothing worth changing.");
    }
    writeln!(out, "{searched} matches found these changes:\n")?;
    let row = |change: &Change| {
        let Change { from, to, worth } = *change;
        [
            to.key(),
            from.value(team),
            to.value(team),
            format!("{worth:+.2}"),
            change.meaning().into(),
        ]
    };
    let mut rows = vec![["", "From", "To", "Goals a match", ""].map(String::from)];
    rows.extend(changes.iter().map(row));
    text::table(out, "<>>><", &rows)?;
    writeln!(out)?;
    let Some(trial) = tuner.trial() else { return Ok(()) };
    writeln!(out, "The test, on seeds that the search never saw:")?;
    judging::print_heading(trial, gauntlet, out)?;
    judging::print_duel(trial, ["Before", "Tuned"], out)
}
