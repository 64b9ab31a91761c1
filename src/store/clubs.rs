//! The team files that the game plays from: following their edits, and saving to them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Catalogue, Key, Listing, Source, Store, StoreError, Trouble};
use crate::formats::{self, BUNDLED, MAX_FILE_BYTES, Mistakes};
use crate::model::Team;

#[derive(Clone, Debug)]
pub struct TeamFile {
    pub listing: Listing,
    /// As it was when it last had no mistake.
    pub sound: Option<(Vec<u8>, Arc<Team>)>,
    pub mistakes: Option<Mistakes>,
}

impl TeamFile {
    pub fn team(&self) -> Option<&Arc<Team>> {
        self.sound.as_ref().map(|(_, team)| team)
    }
}

/// Where the old file has gone, if a save could not keep its comments.
pub type SetAside = Option<String>;

/// A team's `Arc` stays the same for as long as its file says the same.
#[derive(Clone, Debug)]
pub struct Clubhouse {
    /// As a [`Catalogue`] searches them. New files go in the last.
    folders: Vec<PathBuf>,
    /// Files elsewhere, which the user has named.
    guests: Vec<PathBuf>,
    files: Vec<TeamFile>,
}

impl Clubhouse {
    pub fn open(folders: Vec<PathBuf>) -> Clubhouse {
        let mut clubhouse = Clubhouse { folders, guests: Vec::new(), files: Vec::new() };
        clubhouse.refresh();
        clubhouse
    }

    /// Follows a file from now on, wherever it is, and gives its team. A pipe cannot be followed.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn admit(&mut self, source: &Source) -> Option<Arc<Team>> {
        let real = |source: &Source| source.path()?.canonicalize().ok();
        let is_it = |file: &&TeamFile| {
            let own = &file.listing.source;
            own == source || real(own).is_some_and(|own| real(source) == Some(own))
        };
        if !self.files.iter().any(|file| is_it(&file)) {
            self.guests.push(source.path().filter(|path| path.is_file())?.to_owned());
            self.refresh();
        }
        self.files.iter().find(is_it)?.team().cloned()
    }

    /// Reads only the names of files. The bundled clubs' places come first.
    pub fn listings(&self) -> Vec<Listing> {
        let mut all: Vec<Listing> = Catalogue::of(&self.folders).listings().cloned().collect();
        all.sort_by_key(|own| BUNDLED.iter().all(|(id, _)| !id.eq_ignore_ascii_case(&own.id)));
        all.extend(self.guests.iter().map(|path| Listing {
            id: std::path::absolute(path).unwrap_or(path.clone()).display().to_string(),
            source: Source::File(path.clone()),
            hides: Vec::new(),
        }));
        all
    }

    /// Reads every file again.
    pub fn refresh(&mut self) {
        let read = |listing: Listing| {
            let last = self.file(&listing.id).and_then(|file| file.sound.clone());
            match listing.source.read() {
                Ok((bytes, team)) => {
                    let same = last.map(|(_, last)| last).filter(|last| **last == team);
                    let sound = Some((bytes, same.unwrap_or_else(|| team.into())));
                    TeamFile { listing, sound, mistakes: None }
                }
                Err(mistakes) => TeamFile { listing, sound: last, mistakes: Some(mistakes) },
            }
        };
        self.files = self.listings().into_iter().map(read).collect();
    }

    pub fn files(&self) -> &[TeamFile] {
        &self.files
    }

    /// By its listing's id.
    pub fn file(&self, id: &str) -> Option<&TeamFile> {
        self.files.iter().find(|file| file.listing.id.to_lowercase() == id.to_lowercase())
    }

    /// There is at least one: the bundled clubs stand in if every file is broken.
    pub fn teams(&self) -> Vec<Arc<Team>> {
        let teams: Vec<_> = self.files.iter().filter_map(TeamFile::team).cloned().collect();
        if teams.is_empty() {
            formats::bundled_teams().into_iter().map(Arc::new).collect()
        } else {
            teams
        }
    }

    /// The file of a team that a coach may since have changed. Of namesakes it takes the closest.
    pub fn file_of(&self, team: &Arc<Team>) -> Option<&TeamFile> {
        let likeness = |own: &Arc<Team>| {
            let same = [own.players == team.players, own.tactics == team.tactics, own == team];
            (Arc::ptr_eq(own, team), own.name == team.name, same.map(u8::from).iter().sum::<u8>())
        };
        let namesakes =
            self.files.iter().filter(|file| file.team().is_some_and(|t| t.id == team.id));
        namesakes.rev().max_by_key(|file| file.team().map(likeness))
    }

    /// A bundled club is saved as the user's own copy, which then hides it.
    pub fn destination(&self, listing: &Listing) -> PathBuf {
        let own_copy = || self.own_folder().join(format!("{}.yaml", listing.id));
        listing.source.path().map_or_else(own_copy, Path::to_owned)
    }

    pub fn own_folder(&self) -> &Path {
        self.folders.last().expect("there is a folder for teams")
    }

    /// Makes a file say `team`, unless it has changed since it was last read.
    pub fn save(&mut self, file: &TeamFile, team: &Team) -> Result<SetAside, StoreError> {
        let path = self.destination(&file.listing);
        let read = file.sound.as_ref().map_or(&[][..], |(bytes, _)| bytes);
        let edited = formats::edit_team(read, team);
        let is_afresh = edited.is_none();
        let is_json = path.extension().is_some_and(|own| own.eq_ignore_ascii_case("json"));
        let text = edited.unwrap_or_else(|| formats::fresh_text(team, is_json));
        self.write(&path, file.listing.source.path().map(|_| read), text.as_bytes(), is_afresh)
    }

    /// Keeps the file that `team` was read from. A club with the same id is set aside.
    pub fn keep(&mut self, team: &Arc<Team>, bytes: &[u8]) -> Result<(), StoreError> {
        let Some(namesake) = self.file_of(team) else {
            return self.add(&team.name, bytes).map(drop);
        };
        let (store, key) = Store::for_file(&self.destination(&namesake.listing))?;
        store.replace(&key, bytes).inspect(|()| self.refresh())
    }

    /// Keeps a new file, named after its team so that it hides no other. Returns its listing's id.
    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<String, StoreError> {
        let key = Key::for_user(name, "yaml");
        let stem = key.file().trim_end_matches(".yaml");
        let mut ids = [stem.to_owned()].into_iter().chain((2..).map(|n| format!("{stem}-{n}")));
        self.refresh();
        let id = ids.find(|id| self.file(id).is_none()).expect("numbers do not run out");
        let path = self.own_folder().join(format!("{id}.yaml"));
        self.write(&path, None, bytes, false).map(|_| id)
    }

    /// Sets the file aside. Whatever it hid comes back.
    pub fn remove(&mut self, file: &TeamFile) -> Result<(), StoreError> {
        let Some(path) = file.listing.source.path() else { return Ok(()) };
        let (store, key) = Store::for_file(path)?;
        store.set_aside(&key)?;
        self.guests.retain(|guest| guest != path);
        self.refresh();
        Ok(())
    }

    fn write(
        &mut self,
        path: &Path,
        expected: Option<&[u8]>,
        bytes: &[u8],
        keeps_the_old: bool,
    ) -> Result<SetAside, StoreError> {
        let (store, key) = Store::for_file(path)?;
        let outcome = store.locked(&key, || {
            if store.read(&key, MAX_FILE_BYTES)?.as_deref() != expected {
                let why = "has just been changed elsewhere, and has been left as it is";
                return Err(store.error(&key, Trouble::Unsuitable(why.to_owned())));
            }
            let aside = expected.filter(|_| keeps_the_old).map(|old| {
                let aside = store.place_aside(&key)?;
                store.write(&aside, old).map(|()| store.place(&aside))
            });
            aside.transpose().and_then(|aside| store.write(&key, bytes).map(|()| aside))
        });
        self.refresh();
        outcome
    }
}
