//! Reading the files that a user names.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

use super::Store;
use crate::commentary::Phrasebook;
use crate::formats::{self, MAX_FILE_BYTES, Mistakes};
use crate::model::{Rules, Tableau};

/// A built-in ruleset by its name, or the one in a file.
pub fn find_rules(name: &Path) -> Result<Rules, Mistakes> {
    if name.as_os_str().eq_ignore_ascii_case("arena") {
        return Ok(formats::arena());
    }
    if name.as_os_str().eq_ignore_ascii_case("fira") {
        return Ok(formats::fira());
    }
    let bytes = read(name, "give `arena`, `fira` or the path of a ruleset file")?;
    formats::read_rules(&name.to_string_lossy(), &bytes)
}

/// The scene in a file, or else the saved one of that name.
pub fn find_scene(name: &Path) -> Result<Tableau, Mistakes> {
    let (store, key) = (Store::open(), Store::scene_key(&name.to_string_lossy()));
    if !name.exists() && store.peek(&key, 0).is_ok_and(|found| found.is_some()) {
        return store.scene(&key);
    }
    let bytes = read(name, "give the path of a scene file, or a name from `touchline scenes`")?;
    formats::read_scene(&name.to_string_lossy(), &bytes)
}

pub fn read_phrases(path: &Path) -> Result<Phrasebook, Mistakes> {
    let bytes = read(path, "give the path of a phrase file; `touchline phrases` prints one")?;
    Phrasebook::read(&path.to_string_lossy(), &bytes)
}

pub(super) fn team_folders() -> Vec<PathBuf> {
    let own = super::data_folder().map(|data| data.join("teams"));
    let is_apart = |here: &PathBuf| path::absolute(here).ok() != own;
    Some("teams".into()).filter(is_apart).into_iter().chain(own.clone()).collect()
}

pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect()
}

/// Stops one byte past the limit, which is enough for `formats` to refuse the file.
pub(super) fn read(path: &Path, fix: &str) -> Result<Vec<u8>, Mistakes> {
    let mut bytes = Vec::new();
    let unreadable = |error: io::Error| {
        Mistakes::of_file(path.display(), format!("cannot be read: {error}"), fix)
    };
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    Ok(bytes)
}
