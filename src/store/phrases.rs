//! The user's own commentary phrases.

use super::{Key, Store, StoreError};
use crate::commentary::Phrasebook;
use crate::formats::{MAX_FILE_BYTES, Mistakes};

impl Store {
    /// Those of `commentary.yaml` in the data folder, laid over the built-in ones.
    pub fn phrasebook(&self) -> Result<Phrasebook, Mistakes> {
        self.phrasebook_in(&Key::new("", "commentary", "yaml"))
    }

    /// The other phrase files beside that one, with names like `commentary-deutsch.yaml`.
    pub fn phrase_files(&self) -> Result<Vec<Key>, StoreError> {
        let mut files = self.list("", "yaml")?;
        files.retain(|key| key.file().starts_with("commentary-"));
        Ok(files)
    }

    pub fn phrasebook_in(&self, key: &Key) -> Result<Phrasebook, Mistakes> {
        match self.peek(key, MAX_FILE_BYTES + 1) {
            Ok(None) => Ok(Phrasebook::default()),
            Ok(Some(bytes)) => Phrasebook::read(&self.place(key), &bytes),
            Err(error) => {
                let fix = "mend it, or move it away to have the built-in phrases";
                Err(Mistakes::of_file(error.place, error.trouble, fix))
            }
        }
    }
}
