//! Storage in a browser. `web/src/vault.js` holds the files.
//!
//! A change shows at once, and reaches the disk together with the rest of its frame's changes. If
//! that fails the page keeps it, tries again later, and says so in its news.

use std::io;
use std::path::{Path, PathBuf};

use super::{Key, Lock, Storage, Store, StoreError};
use crate::formats::{MAX_FILE_BYTES, Mistakes};
use crate::page;

impl Store {
    pub fn open() -> Store {
        Store::new(Browser)
    }

    /// Here a path is a folder of the storage and a file in it.
    pub fn for_file(path: &Path) -> Result<(Store, Key), StoreError> {
        Ok((Store::open(), key_of(path)))
    }
}

fn key_of(path: &Path) -> Key {
    let path = path.to_string_lossy();
    let (folder, file) = path.rsplit_once('/').unwrap_or(("", &path));
    Key { folder: folder.to_owned(), file: file.to_owned() }
}

pub(super) fn team_folders() -> Vec<PathBuf> {
    vec!["teams".into()]
}

pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let names = Browser.list(&folder.to_string_lossy()).unwrap_or_default();
    names.into_iter().map(|name| folder.join(name)).collect()
}

pub(super) fn read(path: &Path, fix: &str) -> Result<Vec<u8>, Mistakes> {
    let bytes = Browser.read(&key_of(path), MAX_FILE_BYTES + 1).ok().flatten();
    bytes.ok_or_else(|| Mistakes::of_file(path.display(), "is not there", fix))
}

struct Browser;

fn path(key: &Key) -> String {
    format!("{}/{}", key.folder, key.file)
}

impl Storage for Browser {
    fn read(&self, key: &Key, limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(page::send("read", (path(key), limit), &[]))
    }

    fn write(&self, key: &Key, bytes: &[u8]) -> io::Result<()> {
        page::send("write", path(key), bytes);
        Ok(())
    }

    fn rename(&self, from: &Key, to: &Key) -> io::Result<()> {
        self.write(to, &self.read(from, usize::MAX)?.ok_or(io::ErrorKind::NotFound)?)?;
        self.remove(from)
    }

    fn remove(&self, key: &Key) -> io::Result<()> {
        page::send("remove", path(key), &[]);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(page::ask("list", folder).unwrap_or_default())
    }

    /// There is one thread, and the page lets one tab run at a time.
    fn lock(&self) -> io::Result<Lock<'_>> {
        Ok(Box::new(()))
    }

    fn place(&self, key: &Key) -> String {
        key.file.clone()
    }
}
