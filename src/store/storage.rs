//! The little that a platform must provide, and everything that is built on it.

use std::io;
use std::sync::Arc;

use super::memory::Memory;
use super::{Document, Key, StoreError, Trouble};

/// Where [`Store::set_aside`] puts a file, within its own folder.
pub(super) const SET_ASIDE: &str = "set-aside";

/// Where a desktop exports to, and where the game looks for experience to import.
pub(super) const EXPORTS: &str = "exports";

/// Held until it is dropped, or its process dies.
pub type Lock<'a> = Box<dyn Held + 'a>;

pub trait Held {}
impl<T> Held for T {}

/// Bytes by key. Every change is atomic: it happens whole or not at all.
pub trait Storage: Send + Sync {
    /// At most the first `limit` bytes, or `None` if there is no such file.
    fn read(&self, key: &Key, limit: usize) -> io::Result<Option<Vec<u8>>>;
    fn write(&self, key: &Key, bytes: &[u8]) -> io::Result<()>;
    fn rename(&self, from: &Key, to: &Key) -> io::Result<()>;
    /// Removing what is not there succeeds.
    fn remove(&self, key: &Key) -> io::Result<()>;
    /// The names of the files directly in a folder, in any order.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
    /// Waits until no other thread or running copy holds the lock. It is not re-entrant.
    fn lock(&self) -> io::Result<Lock<'_>>;
    /// Where a user would look for the file.
    fn place(&self, key: &Key) -> String;
}

/// Clones share one storage.
#[derive(Clone)]
pub struct Store(Arc<dyn Storage>);

impl Store {
    pub fn new(storage: impl Storage + 'static) -> Store {
        Store(Arc::new(storage))
    }

    /// One that is forgotten with its last clone.
    pub fn in_memory() -> Store {
        Store::new(Memory::default())
    }

    /// A whole blob, which is refused if it is longer than `limit`.
    pub fn read(&self, key: &Key, limit: usize) -> Result<Option<Vec<u8>>, StoreError> {
        match self.peek(key, limit.saturating_add(1))? {
            Some(bytes) if bytes.len() > limit => Err(self.error(key, Trouble::TooLarge(limit))),
            bytes => Ok(bytes),
        }
    }

    /// At most the first `length` bytes of a blob.
    pub fn peek(&self, key: &Key, length: usize) -> Result<Option<Vec<u8>>, StoreError> {
        self.0.read(key, length).map_err(|error| self.error(key, Trouble::Unreadable(error)))
    }

    /// Replaces whatever is there.
    pub fn write(&self, key: &Key, bytes: &[u8]) -> Result<(), StoreError> {
        self.0.write(key, bytes).map_err(self.unwritable(key))
    }

    pub fn remove(&self, key: &Key) -> Result<(), StoreError> {
        self.0.remove(key).map_err(self.unwritable(key))
    }

    /// The files in a folder that have this extension, in order of name.
    pub fn list(&self, folder: &str, extension: &str) -> Result<Vec<Key>, StoreError> {
        let key = |file| Key { folder: folder.to_owned(), file };
        let unreadable = |error| self.error(&key(String::new()), Trouble::Unreadable(error));
        let mut files = self.0.list(folder).map_err(unreadable)?;
        let ending = format!(".{extension}");
        files.retain(|file| file.ends_with(&ending) && !file.starts_with('.'));
        files.sort();
        Ok(files.into_iter().map(key).collect())
    }

    pub fn load<D: Document>(&self, key: &Key) -> Result<Option<D>, StoreError> {
        let parse = |bytes: Vec<u8>| D::from_bytes(&bytes).map_err(|why| self.error(key, why));
        self.read(key, D::MAX_BYTES)?.map(parse).transpose()
    }

    /// Replaces a document, but never one that is damaged or newer.
    pub fn save<D: Document>(&self, key: &Key, document: &D) -> Result<(), StoreError> {
        self.locked(key, || {
            self.load::<D>(key)?;
            self.put(key, document)
        })
    }

    /// Changes a document as it is now, so that nothing another running copy saved is lost.
    pub fn update<D: Document + Default>(
        &self,
        key: &Key,
        change: impl FnOnce(&mut D),
    ) -> Result<D, StoreError> {
        self.locked(key, || {
            let mut document = self.load(key)?.unwrap_or_default();
            change(&mut document);
            self.put(key, &document)?;
            Ok(document)
        })
    }

    /// Moves a file into the `set-aside` folder beside it, where nothing is ever replaced, and says
    /// where it went. This is the way forward from a damaged or newer file.
    pub fn set_aside(&self, key: &Key) -> Result<Option<Key>, StoreError> {
        self.locked(key, || self.move_aside(key))
    }

    /// Writes a blob, and first sets aside any other that is there.
    pub fn replace(&self, key: &Key, bytes: &[u8]) -> Result<(), StoreError> {
        self.locked(key, || {
            // Copied and not moved, so that a failure in between leaves the file in its place.
            if let Some(old) = self.peek(key, usize::MAX)?.filter(|old| old != bytes) {
                self.write(&self.place_aside(key)?, &old)?;
            }
            self.write(key, bytes)
        })
    }

    /// Writes a new file among the exports, named after `name`, and says where that is.
    pub fn export(&self, name: &Key, bytes: &[u8]) -> Result<String, StoreError> {
        self.locked(name, || {
            let key =
                self.next_free(&Key { folder: EXPORTS.to_owned(), file: name.file.clone() })?;
            self.write(&key, bytes).map(|()| self.place(&key))
        })
    }

    /// Runs `work` while no other running copy can. `key` is only what an error names.
    ///
    /// Every method that looks before it writes, such as [`save`](Store::save), takes the lock
    /// itself, so `work` must not call one.
    pub fn locked<T>(
        &self,
        key: &Key,
        work: impl FnOnce() -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let _lock = self.0.lock().map_err(self.unwritable(key))?;
        work()
    }

    pub fn place(&self, key: &Key) -> String {
        self.0.place(key)
    }

    pub fn error(&self, key: &Key, trouble: Trouble) -> StoreError {
        StoreError { place: self.place(key), trouble }
    }

    /// Refuses to write what could not be read back.
    pub(super) fn put<D: Document>(&self, key: &Key, document: &D) -> Result<(), StoreError> {
        let bytes = document.to_bytes();
        if bytes.len() > D::MAX_BYTES {
            return Err(self.unwritable(key)(io::ErrorKind::FileTooLarge.into()));
        }
        self.write(key, &bytes)
    }

    pub(super) fn move_aside(&self, key: &Key) -> Result<Option<Key>, StoreError> {
        if self.peek(key, 0)?.is_none() {
            return Ok(None);
        }
        let aside = self.place_aside(key)?;
        self.0.rename(key, &aside).map_err(self.unwritable(key))?;
        Ok(Some(aside))
    }

    pub(super) fn place_aside(&self, key: &Key) -> Result<Key, StoreError> {
        self.next_free(&key.within(SET_ASIDE))
    }

    /// `key` with the first number that no file has.
    pub(super) fn next_free(&self, key: &Key) -> Result<Key, StoreError> {
        let mut number = 1;
        while self.peek(&key.numbered(number), 0)?.is_some() {
            number += 1;
        }
        Ok(key.numbered(number))
    }

    fn unwritable(&self, key: &Key) -> impl Fn(io::Error) -> StoreError {
        move |error| self.error(key, Trouble::Unwritable(error))
    }
}
