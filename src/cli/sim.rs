//! `touchline sim`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::series::{Played, Series};
use super::summary::Summary;
use super::{Common, Failure, Fixture, batch, experience, scenes, trace};
use crate::model::{PerSide, Side};
use crate::replay::Replay;
#[cfg(feature = "window")]
use crate::sound::write_wav;
use crate::store::{Catalogue, OutputFile, Source};

const MAX_MATCHES: u64 = 100_000_000;

#[derive(clap::Args)]
#[expect(clippy::duplicated_attributes, reason = "they are about two arguments")]
#[command(mut_arg("home", unless_staged), mut_arg("away", unless_staged))]
pub(super) struct Options {
    #[command(flatten)]
    fixture: Option<Fixture>,
    /// Start from a scene of the training ground, by its file or name; many runs give a tally
    #[arg(long, value_name = "SCENE")]
    scene: Option<PathBuf>,
    /// Play this many, each with the next seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_MATCHES))]
    matches: u64,
    /// Print the commentary (to standard error with --json)
    #[arg(long)]
    commentary: bool,
    /// Write a line of JSON for each tick of one match
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Save one match as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write the sound of one match
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Start each match with this experience file's tables for the home side
    #[arg(long, value_name = "FILE")]
    home_experience: Option<PathBuf>,
    /// The same for the away side
    #[arg(long, value_name = "FILE")]
    away_experience: Option<PathBuf>,
}

/// A scene has teams of its own, for which two others may be named.
fn unless_staged(team: clap::Arg) -> clap::Arg {
    let other = if team.get_id() == "home" { "away" } else { "home" };
    team.required(false).required_unless_present("scene").requires(other)
}

impl Options {
    /// The files to be written, each with its option.
    fn outputs(&self) -> impl Iterator<Item = (&str, &Path)> {
        let all = [("--trace", &self.trace), ("--record", &self.record), ("--wav", &self.wav)];
        all.into_iter().filter_map(|(option, path)| Some((option, path.as_deref()?)))
    }
}

pub(super) fn run(options: &Options, common: &Common, out: &mut dyn Write) -> Result<(), Failure> {
    let catalogue = Catalogue::scan();
    let named = options.fixture.as_ref().map(|fixture| fixture.teams(&catalogue, common));
    let named = named.transpose()?;
    let scene = options.scene.as_ref().map(|name| scenes::find(name, named.as_ref(), common));
    let scene = scene.transpose()?.map(Arc::new);
    let (rules, teams) = match &scene {
        Some(scene) => (scene.rules.clone(), scene.teams.clone()),
        None => (common.rules()?, named.expect("teams are required without a scene")),
    };
    let files = PerSide::new(&options.home_experience, &options.away_experience);
    let recall = |side| files[side].as_ref().map(|path| experience::read(path, &teams[side]));
    let [home, away] =
        Side::BOTH.map(|side| recall(side).transpose().map(Option::unwrap_or_default));
    let series = Series {
        experience: PerSide::new(home?, away?),
        rules,
        teams,
        scene,
        knockout: common.knockout,
        commentary: options.commentary.then(|| common.phrasebook()).transpose()?,
        keeps_replay: options.record.is_some() || options.wav.is_some(),
    };
    let seed = common.seed.unwrap_or(1);
    match (options.outputs().next(), options.matches) {
        (_, 1) => {
            let named = options.fixture.iter().flat_map(|Fixture { home, away }| [home, away]);
            let sources: Vec<_> = named.flat_map(|team| catalogue.locate(team)).collect();
            let team_files = sources.iter().filter_map(|source| match source {
                Source::File(file) => Some(file),
                _ => None,
            });
            let others = Side::BOTH.into_iter().flat_map(|side| files[side]).chain(&options.scene);
            let inputs = team_files.chain(others).chain(&common.phrases).chain([&common.rules]);
            refuse_to_overwrite(options, inputs)?;
            Ok(play_one(&series, seed, options)?.print(common.json, out)?)
        }
        (None, matches) => play_batch(&series, seed, matches, common, out),
        (Some((option, _)), _) => Err(Failure::BadInput(format!(
            "{option} follows one match: drop --matches, and choose the match with --seed"
        ))),
    }
}

fn refuse_to_overwrite<'a>(
    options: &Options,
    inputs: impl Iterator<Item = &'a PathBuf>,
) -> Result<(), Failure> {
    let mut taken: Vec<(PathBuf, String)> = inputs
        .filter_map(|file| Some((file.canonicalize().ok()?, "the match reads".to_owned())))
        .collect();
    // Any number of them can go to a device, such as /dev/null.
    for (option, path) in options.outputs().filter(|(_, path)| path.is_file() || !path.exists()) {
        let Ok(target) = path.canonicalize().or_else(|_| std::path::absolute(path)) else {
            continue;
        };
        if let Some((_, why)) = taken.iter().find(|(file, _)| *file == target) {
            let path = path.display();
            return Err(Failure::BadInput(format!("{option} would overwrite {path}, which {why}")));
        }
        taken.push((target, format!("{option} writes")));
    }
    Ok(())
}

fn play_one(series: &Series, seed: u64, options: &Options) -> Result<Played, Failure> {
    let played = match &options.trace {
        Some(path) => write(path, |mut file| {
            series.watch(seed, |matchday| trace::write_tick(matchday, &mut file))
        })?,
        None => series.play(seed),
    };
    let replay: Option<&Replay> = played.replay.as_ref();
    if let Some((path, replay)) = options.record.as_ref().zip(replay) {
        write(path, |file| file.write_all(&replay.to_bytes()))?;
    }
    if let Some((path, replay)) = options.wav.as_ref().zip(replay) {
        write(path, |file| write_wav(replay, file))?;
    }
    Ok(played)
}

fn write<T>(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> Result<T, Failure> {
    let attempt = || {
        let mut file = OutputFile::create(path)?;
        let mut buffer = BufWriter::with_capacity(1 << 16, file.writer());
        let result = fill(&mut buffer)?;
        buffer.into_inner()?;
        file.finish().map(|()| result)
    };
    attempt().map_err(|error| Failure::System(format!("write {}", path.display()), error))
}

#[cfg(not(feature = "window"))]
fn write_wav(_: &Replay, _: &mut dyn Write) -> io::Result<()> {
    Err(io::Error::other("this build has no sound, as it lacks the `window` feature"))
}

fn play_batch(
    series: &Series,
    first_seed: u64,
    matches: u64,
    common: &Common,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let too_high = || Failure::BadInput(format!("the last seed would be past {}", u64::MAX));
    let last_seed = first_seed.checked_add(matches - 1).ok_or_else(too_high)?;
    if let Some(scene) = &series.scene {
        return scenes::rehearse(series, scene, first_seed..=last_seed, common, out);
    }
    let mut summary = Summary::default();
    let bar = batch::progress_bar(matches);
    let take = |_: &mut _, played: Played| {
        summary.add(&played.report);
        if common.json || series.commentary.is_some() {
            bar.suspend(|| played.print(common.json, out).and_then(|()| out.flush()))?;
        }
        bar.inc(1);
        Ok(true)
    };
    let (threads, mut seeds) = (common.threads().min(matches as usize), first_seed..=last_seed);
    batch::in_order(threads, &mut seeds, Iterator::next, |seed| series.play(seed), take)?;
    bar.finish_and_clear();
    if !common.json {
        writeln!(
            out,
            "{matches} matches, seeds {first_seed} to {last_seed}, {} rules\n",
            series.rules.name
        )?;
        summary.print(&series.teams, out)?;
    }
    Ok(())
}
