//! The user's own commentary phrases.

use super::{Key, Store};
use crate::commentary::Phrasebook;
use crate::formats::{MAX_FILE_BYTES, Mistake};

impl Store {
    /// Those of `commentary.yaml` in the data folder, laid over the built-in ones.
    pub fn phrasebook(&self) -> Result<Phrasebook, Mistake> {
        let key = Key::new("", "commentary", "yaml");
        match self.peek(&key, MAX_FILE_BYTES + 1) {
            Ok(None) => Ok(Phrasebook::default()),
            Ok(Some(bytes)) => Phrasebook::read(&self.place(&key), &bytes),
            Err(error) => Err(Mistake {
                file: error.place,
                line: None,
                cause: error.trouble.to_string(),
                fix: "mend it, or move it away to have the built-in phrases".to_owned(),
            }),
        }
    }
}
