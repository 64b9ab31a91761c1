//! Files that have a second copy, from which they mend themselves. Call these under the lock.

use super::{Key, Store, StoreError, Trouble};

/// Where the second copy goes, within the file's own folder.
pub(super) const SPARE: &str = "spare";

pub(super) struct Found<T> {
    pub contents: T,
    /// What to tell the user, if it came from the spare copy.
    pub mended: Option<String>,
}

impl Store {
    /// A damaged file is set aside if its spare copy is sound, and that takes its place.
    pub(super) fn read_or_mend<T>(
        &self,
        key: &Key,
        limit: usize,
        parse: impl Fn(Vec<u8>) -> Result<T, Trouble>,
    ) -> Result<Option<Found<T>>, StoreError> {
        let Some(bytes) = self.read(key, limit)? else { return Ok(None) };
        let trouble = match parse(bytes.clone()) {
            Ok(contents) => return Ok(Some(Found { contents, mended: None })),
            Err(trouble) => trouble,
        };
        let is_damaged = matches!(trouble, Trouble::Damaged(_) | Trouble::Foreign(_));
        let spare = self.read(&key.within(SPARE), limit).ok().flatten().filter(|_| is_damaged);
        let sound = spare.and_then(|spare| Some((parse(spare.clone()).ok()?, spare)));
        let (contents, spare) = sound.ok_or_else(|| self.error(key, trouble))?;
        let aside = self.place_aside(key)?;
        self.write(&aside, &bytes)?;
        self.write(key, &spare)?;
        let (place, aside) = (self.place(key), self.place(&aside));
        let mended = format!(
            "the file {place} was damaged, and has been restored from its spare copy. The damaged one is {aside}"
        );
        Ok(Some(Found { contents, mended: Some(mended) }))
    }

    pub(super) fn write_with_spare(&self, key: &Key, bytes: &[u8]) -> Result<(), StoreError> {
        self.write(key, bytes)?;
        // The save itself has worked. If this fails the spare is only older than it might be.
        self.write(&key.within(SPARE), bytes).ok();
        Ok(())
    }
}
