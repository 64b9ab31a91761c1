//! `touchline phrases`, and which phrases the commentary uses.

use std::io::Write;
use std::path::PathBuf;

use super::{Common, Failure, tell};
use crate::commentary::{BUILT_IN_PHRASES, Phrasebook};
use crate::formats::printable;
use crate::store::{self, Store};

#[derive(clap::Args)]
pub(super) struct Options {
    /// Check this phrase file instead
    file: Option<PathBuf>,
}

pub(super) fn run(options: &Options, common: &Common, out: &mut dyn Write) -> Result<(), Failure> {
    let Some(path) = options.file.as_ref().or(common.phrases.as_ref()) else {
        return Ok(out.write_all(BUILT_IN_PHRASES.as_bytes())?);
    };
    let phrasebook = store::read_phrases(path)?;
    let lacking: Vec<_> = phrasebook.untranslated().iter().map(ToString::to_string).collect();
    if !lacking.is_empty() {
        tell(format_args!("note: these keep their built-in phrases: {}", lacking.join(", ")));
    }
    Ok(writeln!(out, "{}: ok", printable(&path.to_string_lossy()))?)
}

impl Common {
    /// Those of `--phrases`, or else of the data folder.
    pub(super) fn phrasebook(&self) -> Result<Phrasebook, Failure> {
        Ok(self
            .phrases
            .as_deref()
            .map_or_else(|| Store::open().phrasebook(), store::read_phrases)?)
    }
}
