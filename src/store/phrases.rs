//! The user's own commentary phrases.

use super::{Key, Store, StoreError};
use crate::commentary::Phrasebook;
use crate::formats::{MAX_FILE_BYTES, Mistake};

impl Store {
    /// Those of `commentary.yaml` in the data folder, laid over the built-in ones.
    pub fn phrasebook(&self) -> Result<Phrasebook, Mistake> {
        self.phrasebook_in(&Key::new("", "commentary", "yaml"))
    }

    /// The other phrase files beside that one, with names like `commentary-deutsch.yaml`.
    pub fn phrase_files(&self) -> Result<Vec<Key>, StoreError> {
        let mut files = self.list("", "yaml")?;
        files.retain(|key| key.file().starts_with("commentary-"));
        Ok(files)
    }

    pub fn phrasebook_in(&self, key: &Key) -> Result<Phrasebook, Mistake> {
        match self.peek(key, MAX_FILE_BYTES + 1) {
            Ok(None) => Ok(Phrasebook::default()),
            Ok(Some(bytes)) => Phrasebook::read(&self.place(key), &bytes),
            Err(error) => Err(Mistake {
                file: error.place,
                line: None,
                cause: error.trouble.to_string(),
                fix: "mend it, or move it away to have the built-in phrases".to_owned(),
            }),
        }
    }
}
