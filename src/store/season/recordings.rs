//! The recordings of seasons' matches, and which of them go when there is no more room.
//!
//! A file's name says all that is needed to choose, so no index can fall out of step with the files.

use super::{RECORDINGS, SeasonFile, format};
use crate::competition::season::Scoreline;
use crate::replay::{EXTENSION, MAX_BYTES, Replay};
use crate::store::{Key, StoreError, Trouble};

/// In bytes, for all seasons together. A browser holds every file in memory.
pub const ROOM_FOR_RECORDINGS: usize =
    if cfg!(target_arch = "wasm32") { 100 << 20 } else { 1 << 30 };

/// In order of which goes first: other clubs' matches before the coach's own, and old before new.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Label {
    is_own: bool,
    season: u64,
    number: usize,
    hash: String,
    bytes: usize,
}

impl Label {
    fn key(&self) -> Key {
        let Label { is_own, season, number, hash, bytes } = self;
        let whose = if *is_own { "own" } else { "other" };
        let file = format!("{season}-{number}-{hash}-{bytes}-{whose}.{EXTENSION}");
        Key { folder: RECORDINGS.to_owned(), file }
    }

    /// `None` for a file that is not named as ours are.
    fn of(key: &Key) -> Option<Label> {
        let mut parts = key.file.split(['-', '.']);
        let label = Label {
            season: parts.next()?.parse().ok()?,
            number: parts.next()?.parse().ok()?,
            hash: parts.next()?.to_owned(),
            bytes: parts.next()?.parse::<u32>().ok()? as usize,
            is_own: parts.next()? == "own",
        };
        (label.key() == *key).then_some(label)
    }
}

/// Which of a season's matches could be watched when this was made.
#[derive(Clone, Debug, Default)]
pub struct Archive(Vec<Label>);

impl Archive {
    pub fn has(&self, number: usize) -> bool {
        self.0.iter().any(|label| label.number == number)
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|label| label.bytes).sum()
    }
}

impl SeasonFile {
    pub fn archive(&self) -> Result<Archive, StoreError> {
        let mut labels = self.labels()?;
        labels.retain(|label| self.is_of_its_result(label) == Some(true));
        Ok(Archive(labels))
    }

    /// `None` if it has made way for newer ones. It is never one that disagrees with the result.
    pub fn recording(&self, number: usize) -> Result<Option<Replay>, StoreError> {
        let label = self.archive()?.0.into_iter().find(|label| label.number == number);
        let Some(key) = label.map(|label| label.key()) else { return Ok(None) };
        let Some(bytes) = self.store.read(&key, MAX_BYTES)? else { return Ok(None) };
        let fault = |why| self.store.error(&key, why);
        let replay = Replay::from_bytes(&bytes).map_err(format::damaged).map_err(fault)?;
        let (result, summary) = (&self.season.results()[number], replay.summary());
        let agrees = replay.report().is_some_and(|report| report.hash == result.hash)
            && (summary.score, summary.shoot_out) == (result.goals, result.shoot_out);
        let stranger = || fault(Trouble::Unsuitable("is a recording of another match".to_owned()));
        agrees.then_some(Some(replay)).ok_or_else(stranger)
    }

    pub(super) fn keep_recording(
        &self,
        number: usize,
        result: &Scoreline,
        bytes: &[u8],
    ) -> Result<(), StoreError> {
        let (is_own, hash) = (result.standing(self.season.own()).is_some(), result.hash.clone());
        let label = Label { is_own, season: self.id, number, hash, bytes: bytes.len() };
        self.store.write(&label.key(), bytes)
    }

    /// Removes those of attempts that never counted, and then as many as there is no room for.
    pub(super) fn prune_recordings(&self) -> Result<(), StoreError> {
        let is_stray = |label: &Label| self.is_of_its_result(label) == Some(false);
        let (mut doomed, mut kept): (Vec<_>, Vec<_>) =
            self.labels()?.into_iter().partition(is_stray);
        kept.sort();
        let mut room = Some(self.room_for_recordings);
        for label in kept.into_iter().rev() {
            room = room.and_then(|room| room.checked_sub(label.bytes));
            doomed.extend(room.is_none().then_some(label));
        }
        doomed.iter().try_for_each(|label| self.store.remove(&label.key()))
    }

    /// `None` for one of another season, or of a fixture that has no result yet.
    fn is_of_its_result(&self, label: &Label) -> Option<bool> {
        let result = self.season.results().get(label.number).filter(|_| label.season == self.id)?;
        Some(result.hash == label.hash)
    }

    fn labels(&self) -> Result<Vec<Label>, StoreError> {
        Ok(self.store.list(RECORDINGS, EXTENSION)?.iter().filter_map(Label::of).collect())
    }
}
