//! The scenes that the coach has saved, and the one that he left on the board.

use super::{Key, Store, StoreError, Trouble};
use crate::formats::{MAX_FILE_BYTES, Mistakes, read_scene, write_scene};
use crate::model::Tableau;

const FOLDER: &str = "scenes";
const EXTENSION: &str = "yaml";

impl Store {
    /// In order of name.
    pub fn scenes(&self) -> Result<Vec<Key>, StoreError> {
        self.list(FOLDER, EXTENSION)
    }

    /// Where the scene with a name is kept.
    pub fn scene_key(name: &str) -> Key {
        Key::new(FOLDER, &name.trim().to_lowercase().replace(' ', "-"), EXTENSION)
    }

    /// Where the board is kept between two visits to the training ground.
    pub fn board_key() -> Key {
        Key::new("", "board", EXTENSION)
    }

    pub fn scene(&self, key: &Key) -> Result<Tableau, Mistakes> {
        let unread = |cause: String| Mistakes::of_file(self.place(key), cause, "check the file");
        match self.peek(key, MAX_FILE_BYTES + 1) {
            Ok(Some(bytes)) => read_scene(&self.place(key), &bytes),
            Ok(None) => Err(unread("there is no such file".to_owned())),
            Err(error) => Err(unread(error.trouble.to_string())),
        }
    }

    /// Another scene of that name is set aside. Refuses to write what could not be read back.
    pub fn keep_scene(&self, tableau: &Tableau) -> Result<(), StoreError> {
        let (key, file) = (Store::scene_key(&tableau.name), write_scene(tableau));
        read_scene(key.file(), file.as_bytes()).map_err(|mistakes| {
            let why = format!("would not open again: {}", mistakes.first().cause);
            self.error(&key, Trouble::Unsuitable(why))
        })?;
        self.replace(&key, file.as_bytes())
    }
}
