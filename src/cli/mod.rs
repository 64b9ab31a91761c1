//! The command line: arguments in, text or JSON out.
//!
//! A command is a variant of [`Command`], a module with a `run`, and a line in [`run`].

mod batch;
mod check;
mod compare;
mod competition;
mod cup;
mod experience;
mod failure;
mod judging;
mod league;
mod lessons;
mod new;
mod outside;
mod phrases;
mod play;
mod quality;
mod replay;
mod scenes;
mod schema;
mod series;
mod sim;
mod summary;
mod sweep;
mod teams;
mod text;
mod trace;
mod train;
mod tune;

use std::io::{self, BufWriter, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Args, Parser, Subcommand, value_parser};

use crate::bots::simurosot::{HOST_COMMAND, host};
use crate::jobs::Format;
use crate::model::{PerSide, Rules, Team};
use crate::store::{self, Catalogue};
use failure::Failure;

/// Five-a-side football in which you coach players who see, remember and learn.
///
/// With no command it opens the game, or plays a match in the terminal if there is no display.
#[derive(Parser)]
#[command(name = "touchline", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    /// Open the game straight into a match, coaching the home side
    Play(Fixture),
    /// Play one match or many, with no window
    Sim(sim::Options),
    /// Watch a saved match; with --json, print its report
    Replay(replay::Options),
    /// List the training ground's saved scenes, or open one
    Scenes(scenes::Options),
    /// Play practice matches, and keep what the players learn
    Train(train::Options),
    /// Read, reset, export or import what a club's players have learned
    #[command(subcommand)]
    Experience(experience::Action),
    /// Find out which of two versions of a team does better, or sweep one setting
    Compare(compare::Options),
    /// Search for a better formation, starters and sliders, and write them to a new file
    Tune(tune::Options),
    /// Play a round robin, home and away
    League(league::Options),
    /// Play a double-elimination cup
    Cup(cup::Options),
    /// List the teams that have an id
    Teams,
    /// Write a commented team file to start from
    New(new::Options),
    /// Print the JSON Schema of team files or rulesets, for completion in an editor
    Schema(schema::Options),
    /// Check team files, and the ruleset given with --rules
    Check(check::Options),
    /// Print the built-in commentary phrases, to extend or translate
    Phrases(phrases::Options),
    /// Measure how good, fair and coachable the football is; it takes many minutes
    Quality(quality::Options),
    #[command(name = HOST_COMMAND, hide = true)]
    HostStrategy { library: PathBuf },
}

#[derive(Args)]
#[command(next_help_heading = "Common options")]
struct Common {
    /// The first match's seed [default: 1, and a new one each time for the game]
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// A built-in ruleset, or a ruleset file
    #[arg(long, global = true, value_name = "arena|fira|FILE", default_value = "arena")]
    rules: PathBuf,
    /// Settle a draw by golden goal, then penalties
    #[arg(long, global = true)]
    knockout: bool,
    /// A file of commentary phrases [default: commentary.yaml in the data folder, if it exists]
    #[arg(long, global = true, value_name = "FILE")]
    phrases: Option<PathBuf>,
    /// Matches to play at once [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

impl Common {
    fn rules(&self) -> Result<Arc<Rules>, Failure> {
        Ok(Arc::new(store::find_rules(&self.rules)?))
    }

    fn format(&self) -> Format {
        if self.knockout { Format::Knockout } else { Format::Full }
    }

    fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

#[derive(Args)]
struct Fixture {
    /// A team file, an id from `touchline teams`, bot:COMMAND or fira:LIBRARY
    home: PathBuf,
    /// The same; a team may play itself
    away: PathBuf,
}

impl Fixture {
    fn teams(&self, known: &Catalogue, common: &Common) -> Result<PerSide<Arc<Team>>, Failure> {
        let find = |named| teams::find(named, known, common).map(Arc::new);
        Ok(PerSide::new(find(&self.home)?, find(&self.away)?))
    }
}

/// Runs the process's command line.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut out = BufWriter::new(io::stdout());
    match run(&arguments, &mut out).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(Arguments { command, common }: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    match command {
        None => play::run(None, common, out),
        Some(Command::Play(fixture)) => play::run(Some(fixture), common, out),
        Some(Command::Sim(options)) => sim::run(options, common, out),
        Some(Command::Replay(options)) => replay::run(options, common, out),
        Some(Command::Scenes(options)) => scenes::run(options, common, out),
        Some(Command::Train(options)) => train::run(options, common, out),
        Some(Command::Experience(action)) => experience::run(action, common, out),
        Some(Command::Compare(options)) => compare::run(options, common, out),
        Some(Command::Tune(options)) => tune::run(options, common, out),
        Some(Command::League(options)) => league::run(options, common, out),
        Some(Command::Cup(options)) => cup::run(options, common, out),
        Some(Command::Teams) => teams::run(common, out),
        Some(Command::New(options)) => new::run(options, common, out),
        Some(Command::Schema(options)) => schema::run(options, out),
        Some(Command::Check(options)) => check::run(options, common, out),
        Some(Command::Phrases(options)) => phrases::run(options, common, out),
        Some(Command::Quality(options)) => quality::run(options, common, out),
        Some(Command::HostStrategy { library }) => Ok(host::serve(library)?),
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
