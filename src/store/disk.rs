//! Storage in a folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::{Key, Lock, OutputFile, Storage, Store, StoreError, Trouble};

/// A save takes milliseconds, so a copy that holds the lock for this long has been suspended.
const PATIENCE: Duration = Duration::from_secs(10);

/// The platform's folder for our data, unless `TOUCHLINE_HOME` names another.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("TOUCHLINE_HOME").filter(|folder| !folder.is_empty());
    let usual = || Some(directories::ProjectDirs::from("", "", "Touchline")?.data_dir().into());
    chosen.map(PathBuf::from).or_else(usual)
}

impl Store {
    /// The one in the [`data_folder`], or in `./touchline-data` for a user who has no home.
    pub fn open() -> Store {
        Store::in_folder(data_folder().unwrap_or_else(|| "touchline-data".into()))
    }

    /// The folder is made by the first write.
    pub fn in_folder(root: impl Into<PathBuf>) -> Store {
        let root = root.into();
        Store::new(Disk { lock: root.join(".lock"), root })
    }

    /// A file that the user has named, outside any store, with the same promises as one inside.
    pub fn for_file(path: &Path) -> Result<(Store, Key), StoreError> {
        let unsuitable = |why: &str| StoreError {
            place: path.display().to_string(),
            trouble: Trouble::Unsuitable(why.to_owned()),
        };
        let file = path.file_name().filter(|_| !path.is_dir());
        let file = file.ok_or_else(|| unsuitable("is a folder: give the path of a file"))?;
        let file = file.to_str().ok_or_else(|| unsuitable("has a name that is not Unicode"))?;
        // The lock is kept out of the user's folder. Files of one name share it, which is harmless.
        let lock = Key::new("", &format!("touchline {}", file.to_lowercase()), "lock");
        let root = path.parent().unwrap_or(path).to_owned();
        let disk = Disk { root, lock: std::env::temp_dir().join(lock.file) };
        Ok((Store::new(disk), Key { folder: String::new(), file: file.to_owned() }))
    }
}

struct Disk {
    root: PathBuf,
    lock: PathBuf,
}

impl Disk {
    fn path(&self, key: &Key) -> PathBuf {
        self.root.join(&key.folder).join(&key.file)
    }
}

fn make_folder_for(path: &Path) -> io::Result<&Path> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map(|()| path)
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

impl Storage for Disk {
    fn read(&self, key: &Key, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let Some(file) = unless_missing(File::open(self.path(key)))? else { return Ok(None) };
        let mut bytes = Vec::new();
        file.take(limit as u64).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&self, key: &Key, bytes: &[u8]) -> io::Result<()> {
        let mut file = OutputFile::create(make_folder_for(&self.path(key))?)?;
        file.writer().write_all(bytes)?;
        file.finish()
    }

    fn rename(&self, from: &Key, to: &Key) -> io::Result<()> {
        fs::rename(self.path(from), make_folder_for(&self.path(to))?)
    }

    fn remove(&self, key: &Key) -> io::Result<()> {
        unless_missing(fs::remove_file(self.path(key))).map(drop)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(self.root.join(folder)))?;
        let files = entries.into_iter().flatten().flatten().filter(|entry| entry.path().is_file());
        Ok(files.filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    fn lock(&self) -> io::Result<Lock<'_>> {
        let path = make_folder_for(&self.lock)?;
        // One that another user has made can still be locked by a reader.
        let file = File::options().append(true).create(true).open(path);
        let file = file.or_else(|error| File::open(path).or(Err(error)))?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Box::new(file)),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) if start.elapsed() > PATIENCE => {
                    return Err(io::Error::other("another running Touchline is busy with it"));
                }
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
            }
        }
    }

    fn place(&self, key: &Key) -> String {
        self.path(key).display().to_string()
    }
}
