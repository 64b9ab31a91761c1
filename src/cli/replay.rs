//! `touchline replay`.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use super::series::Played;
use super::{Common, Failure, play, tell};
use crate::commentary::Commentator;
use crate::replay::{MAX_BYTES, Replay};

#[derive(clap::Args)]
pub(super) struct Options {
    /// A match saved by the game, or by `sim --record`
    file: PathBuf,
    /// Print the commentary and the report, with no window
    #[arg(long)]
    commentary: bool,
}

pub(super) fn run(options: &Options, common: &Common, out: &mut dyn Write) -> Result<(), Failure> {
    let replay = read(&options.file)?;
    if !common.json && !options.commentary {
        let Some(no_window) = play::open_replay(&replay, common)? else { return Ok(()) };
        tell(format_args!("note: {no_window}, so the match is told in the terminal"));
    }
    let no_report = || Failure::BadInput(format!("{} has no report", options.file.display()));
    let report = replay.report().ok_or_else(no_report)?.clone();
    let mut commentary = Vec::new();
    if options.commentary || !common.json {
        commentary = Commentator::of(&replay, common.phrasebook()?).lines().to_vec();
    }
    Ok(Played { commentary, report, replay: None }.print(common.json, out)?)
}

fn read(path: &Path) -> Result<Replay, Failure> {
    let (name, mut bytes) = (path.display(), Vec::new());
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::BadInput(format!("{name} cannot be read: {error}")))?;
    Replay::from_bytes(&bytes).map_err(|trouble| Failure::BadInput(format!("{name} {trouble}")))
}
