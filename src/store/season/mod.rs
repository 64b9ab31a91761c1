//! Saved seasons.
//!
//! A match counts at the moment when the season's file gains its result. What it taught is saved
//! before that and the ladder moves after it, and both remember what they have had. So a save that
//! is cut off anywhere can be made again, by any running copy, and nothing counts twice.

mod format;
mod matches;
mod recordings;
mod simulation;

use std::io;
use std::sync::Arc;

pub use recordings::{Archive, ROOM_FOR_RECORDINGS};
pub use simulation::{Simulation, Until};

use super::spare::SPARE;
use super::{Key, Store, StoreError, Trouble};
use crate::competition::season::Season;

const FOLDER: &str = "seasons";
const EXPERIENCE: &str = "seasons/experience";
const RECORDINGS: &str = "seasons/recordings";
const UNFINISHED: &str = "seasons/unfinished";

/// A season as it was last read or saved. A clone goes its own way, as another running copy would.
#[derive(Clone)]
pub struct SeasonFile {
    store: Store,
    id: u64,
    season: Arc<Season>,
    /// The file that `season` came from, to tell cheaply whether another copy has changed it.
    bytes: Arc<[u8]>,
    /// In bytes, for all seasons together.
    pub room_for_recordings: usize,
    /// What the user should hear of, though the season goes on.
    pub warnings: Vec<String>,
}

fn key_of(id: u64) -> Key {
    Key::new(FOLDER, &id.to_string(), "json")
}

/// Every file of a season has a name that starts with its id.
fn id_in(key: &Key) -> Option<u64> {
    key.file.split(['-', '.']).next()?.parse().ok()
}

impl SeasonFile {
    /// The ids of the saved seasons, the newest first.
    pub fn list(store: &Store) -> Result<Vec<u64>, StoreError> {
        let keys = store.list(FOLDER, "json")?;
        let own_id = |key: &Key| id_in(key).filter(|&id| key_of(id) == *key);
        let mut ids: Vec<u64> = keys.iter().filter_map(own_id).collect();
        ids.sort_unstable_by(|a, b| b.cmp(a));
        Ok(ids)
    }

    /// Its id is `now`, in milliseconds since 1970, or the first after that which is free.
    pub fn create(store: &Store, season: Season, now: u64) -> Result<SeasonFile, StoreError> {
        store.locked(&key_of(now), || {
            let (mut id, bytes) = (now, format::write(&season));
            while store.peek(&key_of(id), 0)?.is_some() {
                id += 1;
            }
            store.write_with_spare(&key_of(id), &bytes)?;
            Ok(SeasonFile::new(store, id, season, bytes))
        })
    }

    pub fn open(store: &Store, id: u64) -> Result<SeasonFile, StoreError> {
        store.locked(&key_of(id), || SeasonFile::read(store, id))
    }

    /// The season's own file goes last, so a deletion that is cut off can be finished.
    pub fn delete(store: &Store, id: u64) -> Result<(), StoreError> {
        let spares = [EXPERIENCE, FOLDER].map(|folder| format!("{folder}/{SPARE}"));
        store.locked(&key_of(id), || {
            for (folder, extension) in [
                (RECORDINGS, crate::replay::EXTENSION),
                (UNFINISHED, "match"),
                (&spares[0], "json"),
                (EXPERIENCE, "json"),
                (&spares[1], "json"),
            ] {
                let mut keys = store.list(folder, extension)?;
                keys.retain(|key| id_in(key) == Some(id));
                keys.iter().try_for_each(|key| store.remove(key))?;
            }
            store.remove(&key_of(id))
        })
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn season(&self) -> &Arc<Season> {
        &self.season
    }

    /// Takes in what another copy has saved, and finishes whatever a cut-off save left undone.
    pub fn refresh(&mut self) -> Result<(), StoreError> {
        self.reread().map(|()| self.follow_up())
    }

    fn reread(&mut self) -> Result<(), StoreError> {
        self.store.clone().locked(&key_of(self.id), || self.catch_up())
    }

    /// Changes the season as it is now. If that cannot be saved, nothing changes.
    pub fn amend<T>(&mut self, change: impl FnOnce(&mut Season) -> T) -> Result<T, StoreError> {
        self.try_amend(|season| Ok(change(season)))
    }

    fn try_amend<T>(
        &mut self,
        change: impl FnOnce(&mut Season) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.store.clone().locked(&key_of(self.id), || {
            self.catch_up()?;
            let mut season = Season::clone(&self.season);
            let answer = change(&mut season)?;
            let bytes = format::write(&season);
            if *bytes != *self.bytes {
                self.store.write_with_spare(&key_of(self.id), &bytes)?;
            }
            (self.season, self.bytes) = (season.into(), bytes.into());
            Ok(answer)
        })
    }

    fn catch_up(&mut self) -> Result<(), StoreError> {
        if self.store.read(&key_of(self.id), format::MAX_BYTES)?.as_deref() != Some(&self.bytes) {
            let SeasonFile { season, bytes, warnings, .. } =
                SeasonFile::read(&self.store, self.id)?;
            (self.season, self.bytes) = (season, bytes);
            self.warnings.extend(warnings);
        }
        Ok(())
    }

    /// None of this can undo a result, and all of it is tried again after the next one.
    fn follow_up(&mut self) {
        let rated = self.store.rate_season(self.id, &self.season);
        let rated = rated.map(|ladders| ladders.mended);
        let rated = rated.unwrap_or_else(|why| Some(format!("the ladder has not moved: {why}")));
        let tidied = self.drop_settled_matches().and_then(|()| self.prune_recordings());
        let untidy = tidied.err().map(|why| format!("an old file cannot be removed: {why}"));
        for warning in rated.into_iter().chain(untidy) {
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
    }

    fn read(store: &Store, id: u64) -> Result<SeasonFile, StoreError> {
        let parse = |bytes: Vec<u8>| Ok((format::read(&bytes)?, bytes));
        let found = store.read_or_mend(&key_of(id), format::MAX_BYTES, parse)?;
        let gone = || store.error(&key_of(id), Trouble::Unreadable(io::ErrorKind::NotFound.into()));
        let found = found.ok_or_else(gone)?;
        let (season, bytes) = found.contents;
        let warnings = found.mended.into_iter().collect();
        Ok(SeasonFile { warnings, ..SeasonFile::new(store, id, season, bytes) })
    }

    fn new(store: &Store, id: u64, season: Season, bytes: Vec<u8>) -> SeasonFile {
        SeasonFile {
            store: store.clone(),
            id,
            season: season.into(),
            bytes: bytes.into(),
            room_for_recordings: ROOM_FOR_RECORDINGS,
            warnings: Vec::new(),
        }
    }

    fn unsuitable(&self, why: impl ToString) -> StoreError {
        self.store.error(&key_of(self.id), Trouble::Unsuitable(why.to_string()))
    }
}
