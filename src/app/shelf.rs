//! The matches that are kept in the store: replays, and those that are still to be finished.
//!
//! Each has a file of its own, so no match and no other running copy ever replaces one.

use std::sync::Arc;

use crate::matchday::Suspended;
use crate::model::{PerSide, Side, Team};
use crate::replay::{self, MAX_BYTES, Replay, Summary, Unreadable};
use crate::store::{Key, Store, StoreError, Trouble};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Replays,
    Unfinished,
}

/// Why a file on a shelf does not open.
#[derive(Debug, thiserror::Error)]
pub enum Unopened {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{0} {1}")]
    Contents(String, Unreadable),
}

impl Shelf {
    fn folder_and_extension(self) -> (&'static str, &'static str) {
        match self {
            Shelf::Replays => ("replays", replay::EXTENSION),
            Shelf::Unfinished => ("unfinished", "match"),
        }
    }

    /// For a match that began at `time`, in seconds since 1970.
    pub fn key(self, time: f64, teams: &PerSide<Arc<Team>>) -> Key {
        let (folder, extension) = self.folder_and_extension();
        let [home, away] = Side::BOTH.map(|side| &teams[side].name);
        let name = format!("{:.0}-{home}-v-{away}", time * 1000.0);
        Key::new(folder, &name.to_lowercase().replace(' ', "-"), extension)
    }

    /// The newest first, and last any that the user has put there under names of his own.
    pub fn list(self, store: &Store) -> Result<Vec<Key>, StoreError> {
        let (folder, extension) = self.folder_and_extension();
        let mut keys = store.list(folder, extension)?;
        keys.sort_by_key(|key| std::cmp::Reverse(time_of(key).map(|time| time as u64)));
        Ok(keys)
    }

    pub fn summary(self, store: &Store, key: &Key) -> Result<Summary, Unopened> {
        let read = if self == Shelf::Replays { Summary::read } else { Suspended::summary };
        open(store, key, store.peek(key, Summary::WITHIN_BYTES)?, read)
    }
}

pub fn open_replay(store: &Store, key: &Key) -> Result<Replay, Unopened> {
    open(store, key, store.read(key, MAX_BYTES)?, Replay::from_bytes)
}

pub fn open_unfinished(store: &Store, key: &Key) -> Result<Suspended, Unopened> {
    open(store, key, store.read(key, MAX_BYTES)?, Suspended::from_bytes)
}

fn open<T>(
    store: &Store,
    key: &Key,
    bytes: Option<Vec<u8>>,
    read: fn(&[u8]) -> Result<T, Unreadable>,
) -> Result<T, Unopened> {
    let gone = || store.error(key, Trouble::Unreadable(std::io::ErrorKind::NotFound.into()));
    read(&bytes.ok_or_else(gone)?).map_err(|why| Unopened::Contents(store.place(key), why))
}

/// When the match began, if the game named its file.
pub fn time_of(key: &Key) -> Option<f64> {
    let (digits, _) = key.file().split_once('-').filter(|(digits, _)| digits.len() == 13)?;
    Some(digits.parse::<u64>().ok()? as f64 / 1000.0)
}
