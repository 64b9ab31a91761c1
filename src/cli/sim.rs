//! `touchline sim`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::summary::Summary;
use super::{Common, Failure, Fixture, batch, experience, tell, text, trace};
use crate::commentary::{Commentator, Line};
use crate::matchday::{Coach, Matchday};
use crate::model::{Experience, PerSide, Rules, Scene, Side, Team, clock_text};
use crate::report::Report;
use crate::store::{Catalogue, OutputFile, Source};

const MAX_MATCHES: u64 = 100_000_000;

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    fixture: Fixture,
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
    /// Start each match with this experience file's tables for the home side
    #[arg(long, value_name = "FILE")]
    home_experience: Option<PathBuf>,
    /// The same for the away side
    #[arg(long, value_name = "FILE")]
    away_experience: Option<PathBuf>,
}

pub(super) fn run(options: &Options, common: &Common, out: &mut dyn Write) -> Result<(), Failure> {
    let catalogue = Catalogue::scan();
    let teams = options.fixture.teams(&catalogue)?;
    let files = PerSide::new(&options.home_experience, &options.away_experience);
    let recall = |side| files[side].as_ref().map(|path| experience::read(path, &teams[side]));
    let [home, away] =
        Side::BOTH.map(|side| recall(side).transpose().map(Option::unwrap_or_default));
    let series = Series {
        experience: PerSide::new(home?, away?),
        rules: common.rules()?,
        teams,
        knockout: common.knockout,
        commentary: options.commentary,
    };
    let seed = common.seed.unwrap_or(1);
    match (&options.trace, options.matches) {
        (None, 1) => Ok(series.play(seed).print(common.json, out)?),
        (None, matches) => play_batch(&series, seed, matches, common, out),
        (Some(path), 1) => {
            let Fixture { home, away } = &options.fixture;
            let mut inputs = vec![catalogue.locate(home)?, catalogue.locate(away)?];
            let others = Side::BOTH.into_iter().flat_map(|side| files[side]).chain([&common.rules]);
            inputs.extend(others.cloned().map(Source::File));
            refuse_to_overwrite(path, &inputs)?;
            let unwritable = |error| Failure::System(format!("write {}", path.display()), error);
            Ok(series.trace(seed, path).map_err(unwritable)?.print(common.json, out)?)
        }
        (Some(_), _) => Err(Failure::BadInput(
            "--trace follows one match: drop --matches, and choose the match with --seed".into(),
        )),
    }
}

fn refuse_to_overwrite(path: &Path, inputs: &[Source]) -> Result<(), Failure> {
    let Ok(target) = path.canonicalize() else { return Ok(()) };
    let is_target = |input: &Source| matches!(input, Source::File(file) if file.canonicalize().is_ok_and(|file| file == target));
    if inputs.iter().any(is_target) {
        let path = path.display();
        return Err(Failure::BadInput(format!(
            "--trace would overwrite {path}, which the match reads"
        )));
    }
    Ok(())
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
    let mut summary = Summary::default();
    let take = |played: Played| {
        summary.add(&played.report);
        if common.json || series.commentary {
            played.print(common.json, out)?;
            out.flush()?;
        }
        Ok(())
    };
    batch::in_order(matches, common.threads(), |index| series.play(first_seed + index), take)?;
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

/// All that a match needs but its seed.
pub(super) struct Series {
    pub rules: Arc<Rules>,
    pub teams: PerSide<Arc<Team>>,
    pub experience: PerSide<Experience>,
    pub knockout: bool,
    pub commentary: bool,
}

impl Series {
    pub fn play(&self, seed: u64) -> Played {
        let Ok(played) = self.watch(seed, |_| Ok::<(), std::convert::Infallible>(()));
        played
    }

    fn trace(&self, seed: u64, path: &Path) -> io::Result<Played> {
        let mut file = OutputFile::create(path)?;
        let mut buffer = BufWriter::with_capacity(1 << 16, file.writer());
        let played = self.watch(seed, |matchday| trace::write_tick(matchday, &mut buffer))?;
        buffer.into_inner()?;
        file.finish()?;
        Ok(played)
    }

    pub fn watch<E>(
        &self,
        seed: u64,
        mut after_tick: impl FnMut(&Matchday) -> Result<(), E>,
    ) -> Result<Played, E> {
        let mut scene = Scene::kick_off(self.rules.clone(), self.teams.clone(), seed);
        scene.state.knockout = self.knockout;
        scene.experience = self.experience.clone();
        let mut commentator = self.commentary.then(|| Commentator::new(&scene));
        let mut matchday = Matchday::new(scene, PerSide::new(Coach::Assistant, Coach::Assistant));
        let mut commentary = Vec::new();
        while !matchday.game().is_over() {
            matchday.step();
            if let Some(commentator) = &mut commentator {
                commentary
                    .extend(matchday.events().iter().filter_map(|event| commentator.hear(event)));
            }
            after_tick(&matchday)?;
        }
        Ok(Played { commentary, report: matchday.report() })
    }
}

pub(super) struct Played {
    commentary: Vec<Line>,
    report: Report,
}

impl Played {
    pub fn print(&self, json: bool, out: &mut dyn Write) -> io::Result<()> {
        let mut lines =
            self.commentary.iter().map(|line| format!("{} {}", clock_text(line.clock), line.text));
        if json {
            lines.for_each(tell);
            serde_json::to_writer(&mut *out, &self.report)?;
            return writeln!(out);
        }
        lines.try_for_each(|line| writeln!(out, "{line}"))?;
        let gap = if self.commentary.is_empty() { "" } else { "\n" };
        write!(out, "{gap}")?;
        text::report(&self.report, out)?;
        write!(out, "{gap}")
    }
}
