//! Finding a team by its path or its id.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

#[cfg(target_arch = "wasm32")]
use super::browser::{files_in, read, team_folders};
#[cfg(not(target_arch = "wasm32"))]
use super::inputs::{files_in, read, team_folders};
use crate::formats::{self, BUNDLED, Mistakes};
use crate::model::Team;

const EXTENSIONS: [&str; 3] = ["yaml", "yml", "json"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    /// An index into [`BUNDLED`].
    Bundled(usize),
}

impl Source {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Source::File(path) => Some(path),
            Source::Bundled(_) => None,
        }
    }

    pub fn load(&self) -> Result<Team, Mistakes> {
        self.read().map(|(_, team)| team)
    }

    /// The file's bytes too.
    pub fn read(&self) -> Result<(Vec<u8>, Team), Mistakes> {
        let (name, bytes) = match self {
            Source::File(path) => {
                let fix = "give a team file's path, or an id from `touchline teams`";
                (path.to_string_lossy(), read(path, fix)?)
            }
            Source::Bundled(index) => (BUNDLED[*index].0.into(), BUNDLED[*index].1.into()),
        };
        formats::read_team(&name, &bytes).map(|team| (bytes, team))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Source::File(path) => path.display().fmt(f),
            Source::Bundled(_) => f.write_str("bundled"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Listing {
    /// The file's name without its extension.
    pub id: String,
    pub source: Source,
    /// Teams with the same id in places that are searched later.
    pub hides: Vec<Source>,
}

/// Every team that has an id: those in `./teams`, then the data folder's `teams`, then the binary.
pub struct Catalogue {
    /// By id in lower case, so that look-up is the same on every file system.
    listings: BTreeMap<String, Listing>,
}

impl Catalogue {
    /// Reads only the names of files.
    pub fn scan() -> Catalogue {
        Catalogue::of(&Catalogue::folders())
    }

    /// Where teams are looked for, in order. A browser has one such folder, in its storage.
    pub fn folders() -> Vec<PathBuf> {
        team_folders()
    }

    pub fn of(folders: &[PathBuf]) -> Catalogue {
        let files = folders.iter().flat_map(|folder| team_files(folder));
        let bundled =
            (0..).zip(BUNDLED).map(|(index, (id, _))| (id.into(), Source::Bundled(index)));
        let mut listings = BTreeMap::new();
        for (id, source) in files.chain(bundled) {
            listings
                .entry(id.to_lowercase())
                .and_modify(|first: &mut Listing| first.hides.push(source.clone()))
                .or_insert(Listing { id, source, hides: Vec::new() });
        }
        Catalogue { listings }
    }

    /// In order of id.
    pub fn listings(&self) -> impl Iterator<Item = &Listing> {
        self.listings.values()
    }

    /// Where a path or an id leads.
    pub fn locate(&self, team: &Path) -> Result<Source, Mistakes> {
        if team.exists() && !team.is_dir() || team.components().count() > 1 {
            return Ok(Source::File(team.to_owned()));
        }
        let id = team.to_string_lossy();
        let listing = self.listings.get(&id.to_lowercase()).ok_or_else(|| {
            let ids: Vec<&str> = self.listings().map(|listing| &*listing.id).collect();
            let guess = formats::nearest(&id, &ids).map(|id| format!("did you mean `{id}`? "));
            let fix = guess.unwrap_or_default() + "`touchline teams` lists the ids";
            Mistakes::of_file(&id, "there is no such file, and no team has this id", fix)
        })?;
        Ok(listing.source.clone())
    }

    pub fn find(&self, team: &Path) -> Result<Team, Mistakes> {
        self.locate(team)?.load()
    }
}

/// Ids and sources, in order of name. Hidden files and schemas are there for editors.
fn team_files(folder: &Path) -> Vec<(String, Source)> {
    let mut paths = files_in(folder);
    paths.sort();
    let listed = |path: PathBuf| {
        let (id, extension) = (path.file_stem()?.to_string_lossy().into_owned(), path.extension()?);
        let is_team = EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known));
        let is_litter = id.starts_with('.') || id.ends_with(".schema");
        (is_team && !is_litter).then_some((id, Source::File(path)))
    };
    paths.into_iter().filter_map(listed).collect()
}
