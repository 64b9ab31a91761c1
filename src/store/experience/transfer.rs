//! Exporting and importing a club's experience.

use super::ClubFile;
use super::format::Book;
use crate::store::storage::{EXPORTS, SET_ASIDE};
use crate::store::{Document, Key, StoreError, Trouble};

/// A file in the store that could be imported.
pub struct Backup {
    pub file: ClubFile,
    pub name: String,
    /// Otherwise it was exported, or put among the exports by the user.
    pub was_set_aside: bool,
    /// Those of its most experienced player, or why it cannot be imported.
    pub matches: Result<u32, StoreError>,
}

impl ClubFile {
    /// The whole of it, with those who have left, as a file's bytes.
    pub fn export(&self) -> Result<Vec<u8>, StoreError> {
        let (mut book, _) = self.open()?;
        if book.players.is_empty() {
            return Err(self.unsuitable("holds no experience yet"));
        }
        book.describe(&self.team);
        Ok(book.to_bytes())
    }

    pub fn exports_folder(&self) -> String {
        self.store.place(&Key { folder: EXPORTS.to_owned(), file: String::new() })
    }

    /// Replaces the club's experience with another file's. Returns where the old has been set aside.
    pub fn import(&self, source: &ClubFile) -> Result<Option<String>, StoreError> {
        self.replace(|| Ok(Book { formerly: Vec::new(), ..source.book_to_import()? }))
    }

    /// Starts a copy of a club with all that the original has learned. Says whether that was anything.
    pub fn start_from(&self, original: &ClubFile) -> Result<bool, StoreError> {
        // With no file of its own, the original would later be taken for the copy renamed.
        if !original.exists() {
            original.add([])?;
        }
        let (book, _) = original.open()?;
        let has_learned = !book.players.is_empty();
        self.replace(|| Ok(Book { formerly: Vec::new(), ..book })).map(|_| has_learned)
    }

    /// Whether anything is stored under the club's id, sound or not.
    pub fn exists(&self) -> bool {
        matches!(self.store.peek(&self.key, 0), Ok(Some(_)))
    }

    /// This club's earlier files and the exports that fit its squad, the newest of each kind first.
    /// An export that cannot be read is listed too, since it may be the one that is wanted.
    pub fn backups(&self) -> Result<Vec<Backup>, StoreError> {
        let mut exported = self.store.list(EXPORTS, "json")?;
        let mut set_aside = self.store.list(self.key.within(SET_ASIDE).folder(), "json")?;
        let stem = |key: &Key| key.file.split('.').next().map(str::to_owned);
        set_aside.retain(|key| stem(key) == stem(&self.key));
        for keys in [&mut exported, &mut set_aside] {
            keys.sort_by_key(|key| std::cmp::Reverse((key.file.len(), key.clone())));
        }
        let backup = |key: Key| {
            let (was_set_aside, file) = (key.folder != EXPORTS, self.beside(key));
            let most = |book: Book| book.players.values().map(|page| page.matches).max();
            let matches = file.book_to_import().map(|book| most(book).unwrap_or(0));
            let is_unreadable = || file.existing_book().is_err() && !was_set_aside;
            let name = file.key.file.clone();
            (matches.is_ok() || is_unreadable()).then_some(Backup {
                file,
                name,
                was_set_aside,
                matches,
            })
        };
        Ok(exported.into_iter().chain(set_aside).filter_map(backup).collect())
    }

    fn book_to_import(&self) -> Result<Book, StoreError> {
        let mut book = self.existing_book()?;
        book.recognise(&self.team);
        if book.known_in(&self.team) == 0 {
            let club = &self.team.name;
            return Err(
                self.unsuitable(format!("has no experience of anyone who plays for {club}"))
            );
        }
        Ok(book)
    }
}

/// Whether a file is sound, or `None` if it makes no claim to hold experience.
pub fn check_export(bytes: &[u8]) -> Option<Result<(), Trouble>> {
    let (start, _) = crate::formats::decode_text(&bytes[..bytes.len().min(256)]);
    let claim = format!("\"touchline {}\"", Book::FORMAT);
    match Book::from_bytes(&bytes[..bytes.len().min(Book::MAX_BYTES)]) {
        Ok(_) => Some(Ok(())),
        Err(_) if !start.contains(&claim) => None,
        Err(_) if bytes.len() > Book::MAX_BYTES => Some(Err(Trouble::TooLarge(Book::MAX_BYTES))),
        Err(trouble) => Some(Err(trouble)),
    }
}
