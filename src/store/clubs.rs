//! The team files in a store's `teams` folder, kept as their authors wrote them.

use super::{Key, Store, StoreError};
use crate::formats::{self, BUNDLED, MAX_FILE_BYTES, Mistakes};
use crate::model::Team;

const FOLDER: &str = "teams";

pub struct StoredClub {
    pub key: Key,
    pub team: Result<Team, Mistakes>,
}

impl Store {
    pub fn clubs(&self) -> Result<Vec<StoredClub>, StoreError> {
        let read = |key: Key| {
            let bytes = self.peek(&key, MAX_FILE_BYTES + 1)?.unwrap_or_default();
            Ok(StoredClub { team: formats::read_team(key.file(), &bytes), key })
        };
        self.list(FOLDER, "yaml")?.into_iter().map(read).collect()
    }

    /// Keeps the file that `team` was read from. One with the same id is set aside.
    pub fn keep_club(&self, team: &Team, file: &[u8]) -> Result<(), StoreError> {
        let key = self.key_of(team)?.unwrap_or_else(|| Key::new(FOLDER, &team.id, "yaml"));
        self.replace(&key, file)
    }

    /// The club's own file with its comments, or else one that is written for it.
    pub fn file_of(&self, team: &Team) -> Vec<u8> {
        let key = self.key_of(team).ok().flatten();
        let stored = key.and_then(|key| self.read(&key, MAX_FILE_BYTES).ok()?);
        let mut files = stored.into_iter().chain(BUNDLED.map(|(_, text)| text.into()));
        let own = files.find(|file| formats::read_team("", file).is_ok_and(|read| read == *team));
        own.unwrap_or_else(|| format!("{:#}\n", formats::team_json(team)).into())
    }

    fn key_of(&self, team: &Team) -> Result<Option<Key>, StoreError> {
        let is_it = |club: &StoredClub| club.team.as_ref().is_ok_and(|own| own.id == team.id);
        Ok(self.clubs()?.into_iter().find(is_it).map(|club| club.key))
    }
}
