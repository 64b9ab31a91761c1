//! Files: where teams and rulesets are found, and how results are written without loss.

mod output;
mod teams;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use output::OutputFile;
pub use teams::{Catalogue, Listing, Source};

use crate::formats::{self, MAX_FILE_BYTES, Mistake};
use crate::model::Rules;

/// The platform's folder for our data, unless `TOUCHLINE_HOME` names another.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("TOUCHLINE_HOME").filter(|folder| !folder.is_empty());
    let usual = || Some(directories::ProjectDirs::from("", "", "Touchline")?.data_dir().into());
    chosen.map(PathBuf::from).or_else(usual)
}

/// A built-in ruleset by its name, or the one in a file.
pub fn find_rules(name: &Path) -> Result<Rules, Mistake> {
    if name.as_os_str().eq_ignore_ascii_case("arena") {
        return Ok(formats::arena());
    }
    let bytes = read(name, "give `arena` or the path of a ruleset file")?;
    formats::read_rules(&name.to_string_lossy(), &bytes)
}

/// Stops one byte past the limit, which is enough for `formats` to refuse the file.
fn read(path: &Path, fix: &str) -> Result<Vec<u8>, Mistake> {
    let mut bytes = Vec::new();
    let unreadable = |error: io::Error| Mistake {
        file: path.display().to_string(),
        line: None,
        cause: format!("cannot be read: {error}"),
        fix: fix.to_owned(),
    };
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    Ok(bytes)
}
