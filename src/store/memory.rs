//! Storage that lasts as long as the process.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Key, Lock, Storage};

#[derive(Default)]
pub(super) struct Memory {
    files: Mutex<BTreeMap<Key, Vec<u8>>>,
    turn: Mutex<()>,
}

fn hold<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Storage for Memory {
    fn read(&self, key: &Key, limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(hold(&self.files).get(key).map(|bytes| bytes[..limit.min(bytes.len())].to_vec()))
    }

    fn write(&self, key: &Key, bytes: &[u8]) -> io::Result<()> {
        hold(&self.files).insert(key.clone(), bytes.to_vec());
        Ok(())
    }

    fn rename(&self, from: &Key, to: &Key) -> io::Result<()> {
        let mut files = hold(&self.files);
        let bytes = files.remove(from).ok_or(io::ErrorKind::NotFound)?;
        files.insert(to.clone(), bytes);
        Ok(())
    }

    fn remove(&self, key: &Key) -> io::Result<()> {
        hold(&self.files).remove(key);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let files = hold(&self.files);
        Ok(files.keys().filter(|key| key.folder == folder).map(|key| key.file.clone()).collect())
    }

    fn lock(&self) -> io::Result<Lock<'_>> {
        Ok(Box::new(hold(&self.turn)))
    }

    fn place(&self, key: &Key) -> String {
        key.file.clone()
    }
}
