//! Storage in a browser. `web/src/vault.js` holds the files.
//!
//! A change shows at once, and reaches the disk together with the rest of its frame's changes. If
//! that fails the page keeps it, tries again later, and says so in its news.

use std::io;

use super::{Key, Lock, Storage, Store};
use crate::page;

impl Store {
    pub fn open() -> Store {
        Store::new(Browser)
    }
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
