//! `touchline train`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use serde_json::json;

use super::experience::{stored_file, tell_notes, with_way_forward};
use super::teams::find_all;
use super::{Common, Failure, batch, outside, tell, text};
use crate::formats::printable;
use crate::jobs::Progress;
use crate::store::experience::{ClubFile, Session};
use crate::store::{Catalogue, StoreError};
use crate::training::{Curve, Programme, Stretch};

const MAX_MATCHES: u64 = 1_000_000;
/// Characters on each side of the curve's axis.
const BAR_WIDTH: usize = 12;

#[derive(clap::Args)]
pub(super) struct Options {
    /// A team file, or an id from `touchline teams`
    team: PathBuf,
    /// The opponents, met in turn [default: the bundled clubs]
    #[arg(long, value_name = "TEAM", num_args = 1..)]
    against: Vec<PathBuf>,
    /// Play this many
    #[arg(long, value_name = "N", default_value_t = 200)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_MATCHES))]
    matches: u64,
    /// Start from this experience file if it exists, and save to it [default: the stored one]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(super) fn run(options: &Options, common: &Common, out: &mut dyn Write) -> Result<(), Failure> {
    let catalogue = Catalogue::scan();
    let programme = programme(options, common, &catalogue)?;
    let team = programme.team.clone();
    let file = match &options.out {
        Some(path) if path.exists() && !path.is_file() => {
            let path = path.display();
            return Err(Failure::BadInput(format!("--out needs an ordinary file, not {path}")));
        }
        Some(path) => ClubFile::at(path, team.clone())?,
        None => stored_file(team.clone(), &programme.rules, &catalogue),
    };
    let explained = |error: StoreError| match options.out {
        Some(_) => error.into(),
        None => with_way_forward(error, &file),
    };

    let (mut session, notes) = Session::begin(programme, file.clone()).map_err(explained)?;
    tell_notes(&notes);
    let careers = session.training().experience().players.values();
    let start = match careers.map(|career| career.matches).max() {
        Some(matches) => format!("from {matches} matches of experience"),
        None => "from no experience".to_owned(),
    };
    tell(printable(&format!("Training {} {start}. Ctrl-C keeps what is learned.", team.name)));

    let outcome = play(&mut session, common.threads())?;
    let (played, place) = (session.training().played(), file.place());
    tell(printable(&format!("{played} of {} matches are saved in {place}", options.matches)));
    outcome.map_err(explained)?;
    if !common.json {
        return Ok(print_curve(session.training().curve(), out)?);
    }
    let Programme { opponents, seed, rules, .. } = session.training().programme();
    let summary = json!({
        "team": team.name,
        "against": Vec::from_iter(opponents.iter().map(|opponent| &opponent.name)),
        "seed": seed,
        "rules": rules.name,
        "matches": played,
        "stopped": !session.training().is_over(),
        "curve": session.training().curve().stretches,
    });
    Ok(writeln!(out, "{summary}")?)
}

fn programme(options: &Options, common: &Common, known: &Catalogue) -> Result<Programme, Failure> {
    outside::refuse(&options.team, "train")?;
    let team = known.find(&options.team)?;
    if !team.learning {
        let name = &team.name;
        return Err(Failure::BadInput(format!(
            "{name} has `learning: false`, which freezes its tables: remove that line to train it"
        )));
    }
    if common.knockout {
        return Err(Failure::BadInput("training matches may be drawn: drop --knockout".to_owned()));
    }
    let opponents = find_all(&options.against, known, common)?;
    Ok(Programme {
        rules: common.rules()?,
        team: Arc::new(team),
        opponents: opponents.into_iter().map(Arc::new).collect(),
        matches: options.matches,
        seed: common.seed.unwrap_or(1),
    })
}

/// Plays until the end, a signal, or a save that fails, which is the inner error.
fn play(session: &mut Session, threads: usize) -> Result<Result<(), StoreError>, Failure> {
    let (stop, pool) = (batch::stop_signal()?, batch::pool(threads)?);
    let matches = session.training().programme().matches;
    let bar = batch::progress_bar(matches);
    while !session.training().is_over() && !stop.load(Ordering::Relaxed) {
        if let Err(error) = pool.install(|| session.play_round()) {
            return Ok(Err(error));
        }
        batch::advance(&bar, Progress { played: session.training().played(), most: matches });
    }
    Ok(Ok(()))
}

fn print_curve(curve: &Curve, out: &mut dyn Write) -> io::Result<()> {
    let widest = curve.stretches.iter().map(|stretch| stretch.edge().abs()).fold(1.0, f32::max);
    let row = |stretch: &Stretch| {
        let Stretch { until, won, drawn, lost, goals_for, goals_against, .. } = stretch;
        let bar = "█".repeat((stretch.edge().abs() / widest * BAR_WIDTH as f32).round() as usize);
        let (behind, ahead) = if stretch.edge() < 0.0 { (&*bar, "") } else { ("", &*bar) };
        [
            format!("{}-{until}", until - stretch.matches() + 1),
            won.to_string(),
            drawn.to_string(),
            lost.to_string(),
            format!("{goals_for}-{goals_against}"),
            format!("{:+.2}", stretch.edge()),
            format!("{behind:>BAR_WIDTH$}│{ahead}"),
        ]
    };
    let headings = ["Matches", "Won", "Drawn", "Lost", "Goals", "Edge", ""].map(String::from);
    let rows: Vec<_> = [headings].into_iter().chain(curve.stretches.iter().map(row)).collect();
    text::table(out, ">>>>>><", &rows)?;
    writeln!(out, "\nThe edge is expected goals for, less those against, in an average match.")
}
