//! `touchline replay`.

use std::fmt::Display;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use super::series::Played;
use super::{Common, Failure, play, tell};
use crate::commentary::Commentator;
use crate::formats::printable;
use crate::replay::{MAX_BYTES, Replay, rlg};

#[derive(clap::Args)]
pub(super) struct Options {
    /// A match saved by the game, or by `sim --record`; or a SimuroSot log, which ends in .rlg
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
    let (name, mut bytes) = (path.to_string_lossy(), Vec::new());
    let refusal = |why: &dyn Display| Failure::BadInput(format!("{name} {why}"));
    let limit = if rlg::is_named(&name) { rlg::MAX_BYTES } else { MAX_BYTES };
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| refusal(&format_args!("cannot be read: {error}")))?;
    if !rlg::is_named(&name) {
        return Replay::from_bytes(&bytes).map_err(|why| refusal(&why));
    }
    let replay = Replay::from_log(&bytes).map_err(|why| refusal(&why))?;
    if !bytes.len().is_multiple_of(rlg::FRAME_BYTES) {
        tell(printable(&format!("note: {name} is cut in mid-frame, so that frame is left out")));
    }
    Ok(replay)
}
