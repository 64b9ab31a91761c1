//! One club's experience file: reading it, adding to it, and starting again.

use std::sync::Arc;

use super::Note;
use super::format::Book;
use crate::model::{Experience, Rules, Team};
use crate::store::spare::SPARE;
use crate::store::{Key, Store, StoreError, Trouble};

const FOLDER: &str = "experience";
/// What works with a kick says nothing of what works with a push, so robots have files of their own.
const ROBOTS_FOLDER: &str = "robot-experience";

#[derive(Clone)]
pub struct ClubFile {
    pub(super) store: Store,
    pub(super) key: Key,
    pub(super) team: Arc<Team>,
    home: Home,
}

#[derive(Clone)]
enum Home {
    /// With the ids of the clubs that still exist.
    Store(Vec<String>),
    /// With a season. It takes over from no other club.
    Apart,
    /// Wherever the user said. It has no spare, and takes over from no other club.
    Elsewhere,
}

#[derive(Clone, Debug, Default)]
pub struct Recollection {
    pub experience: Experience,
    pub notes: Vec<Note>,
}

impl ClubFile {
    /// `clubs` are all that are known to exist. A club with no file of its own starts from that of
    /// one which has the same squad and is not among them, since that is how a renaming looks.
    pub fn of(store: &Store, team: Arc<Team>, clubs: &[Arc<Team>]) -> ClubFile {
        let home = Home::Store(clubs.iter().map(|club| club.id.clone()).collect());
        ClubFile { store: store.clone(), key: Key::new(FOLDER, &team.id, "json"), team, home }
    }

    /// The stored file for the kind of game that these rules give. Without it, a footballer's.
    pub fn under(self, rules: &Rules) -> ClubFile {
        let folder = if rules.ball.pushed_only { ROBOTS_FOLDER } else { FOLDER };
        ClubFile { key: Key::new(folder, &self.team.id, "json"), ..self }
    }

    pub(crate) fn apart(store: &Store, key: Key, team: Arc<Team>) -> ClubFile {
        ClubFile { store: store.clone(), key, team, home: Home::Apart }
    }

    /// Whether it is a season's, and not the club's own.
    pub fn is_apart(&self) -> bool {
        matches!(self.home, Home::Apart)
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn at(path: &std::path::Path, team: Arc<Team>) -> Result<ClubFile, StoreError> {
        let (store, key) = Store::for_file(path)?;
        Ok(ClubFile { store, key, team, home: Home::Elsewhere })
    }

    pub fn team(&self) -> &Arc<Team> {
        &self.team
    }

    pub fn place(&self) -> String {
        self.store.place(&self.key)
    }

    /// A club that has no file yet has no experience.
    pub fn read(&self) -> Result<Recollection, StoreError> {
        let (book, notes) = self.open()?;
        Ok(Recollection { experience: book.experience(&self.team), notes })
    }

    /// What another version of the club would make of this one's file.
    pub fn read_for(&self, version: &Team) -> Result<Experience, StoreError> {
        let (mut book, _) = self.open()?;
        book.recognise(version);
        Ok(book.experience(version))
    }

    /// For a file that ought to be there.
    pub fn read_existing(&self) -> Result<Recollection, StoreError> {
        Ok(self.recollect(self.existing_book()?))
    }

    /// The best that can be had, and what is wrong if that is not the file itself.
    pub fn read_or_spare(&self) -> (Recollection, Option<StoreError>) {
        match self.read() {
            Ok(recollection) => (recollection, None),
            Err(error) => (self.recollect(self.spare().unwrap_or_default()), Some(error)),
        }
    }

    /// Adds the evidence of some matches, in order.
    pub fn add<'a>(
        &self,
        matches: impl IntoIterator<Item = &'a Experience>,
    ) -> Result<(), StoreError> {
        self.amend(|book| matches.into_iter().for_each(|evidence| book.absorb(evidence)))
    }

    /// Adds one match's, unless a match with that id has been added lately.
    pub fn add_match(&self, id: Option<u64>, evidence: &Experience) -> Result<(), StoreError> {
        self.amend(|book| {
            if id.is_none_or(|id| book.count(id)) {
                book.absorb(evidence);
            }
        })
    }

    /// Whether [`ClubFile::add_match`] would pass this id over.
    pub fn has_counted(&self, id: u64) -> bool {
        self.open().is_ok_and(|(book, _)| book.counted.contains(&id))
    }

    fn amend(&self, change: impl FnOnce(&mut Book)) -> Result<(), StoreError> {
        self.store.locked(&self.key, || {
            let (mut book, _) = self.open()?;
            change(&mut book);
            if self.store.peek(&self.key, 1)?.is_none() {
                self.rescue_spare()?;
            }
            self.write(book)
        })
    }

    /// With the file gone its spare is all that is left, and the next save would replace that.
    fn rescue_spare(&self) -> Result<Option<Key>, StoreError> {
        self.spare().map(|spare| self.put_aside(&spare)).transpose()
    }

    /// Starts the whole club afresh. Returns where the old file has been set aside.
    pub fn reset(&self) -> Result<Option<String>, StoreError> {
        self.replace(|| Ok(Book::default()))
    }

    /// The same for one player, who may have left the squad.
    pub fn reset_player(&self, id: &str) -> Result<Option<String>, StoreError> {
        self.replace(|| {
            let (mut book, _) = self.open()?;
            let nothing = || self.unsuitable(format!("holds nothing about `{id}`"));
            book.players.remove(id).ok_or_else(nothing)?;
            Ok(book)
        })
    }

    pub fn has_sound_spare(&self) -> bool {
        self.spare().is_some()
    }

    /// Sets aside a file that cannot be understood, and puts the spare copy in its place.
    pub fn repair(&self) -> Result<Option<String>, StoreError> {
        self.replace(|| match self.store.load::<Book>(&self.key) {
            Ok(Some(_)) => Err(self.unsuitable("is sound, and needs no repair")),
            _ => {
                let spare = self.spare();
                let mut book = spare.ok_or_else(|| self.unsuitable("has no sound spare copy"))?;
                book.recognise(&self.team);
                Ok(book)
            }
        })
    }

    /// Whatever was there is set aside first, so every replacement can be undone.
    pub(super) fn replace(
        &self,
        new: impl FnOnce() -> Result<Book, StoreError>,
    ) -> Result<Option<String>, StoreError> {
        self.store.locked(&self.key, || {
            let book = new()?;
            let aside = match self.store.load::<Book>(&self.key) {
                Ok(None) => self.rescue_spare()?,
                // Copied and not moved, so that a crash in between leaves the club its file.
                Ok(Some(old)) => Some(self.put_aside(&old)?),
                Err(_) => {
                    // The spare may be all that is left of it, or a newer release's own.
                    match self.spare() {
                        Some(spare) => self.put_aside(&spare).map(Some)?,
                        None => self.store.move_aside(&self.key.within(SPARE))?,
                    };
                    self.store.move_aside(&self.key)?
                }
            };
            self.write(book)?;
            Ok(aside.map(|key| self.store.place(&key)))
        })
    }

    fn put_aside(&self, book: &Book) -> Result<Key, StoreError> {
        let aside = self.store.place_aside(&self.key)?;
        self.store.put(&aside, book).map(|()| aside)
    }

    pub(super) fn open(&self) -> Result<(Book, Vec<Note>), StoreError> {
        let is_placeholder = matches!(self.home, Home::Elsewhere)
            && self.store.peek(&self.key, 1)?.is_some_and(|start| start.is_empty());
        let own = if is_placeholder { None } else { self.store.load(&self.key)? };
        let mut notes = Vec::new();
        let inherit = || {
            let mut book = self.predecessor()?;
            notes.push(Note::ClubRenamed { was: book.club.clone(), now: self.team.id.clone() });
            book.formerly.push(book.club.clone());
            Some(book)
        };
        let mut book = own.or_else(inherit).unwrap_or_default();
        notes.extend(book.recognise(&self.team));
        Ok((book, notes))
    }

    pub(super) fn existing_book(&self) -> Result<Book, StoreError> {
        self.store.load(&self.key)?.ok_or_else(|| self.unsuitable("does not exist"))
    }

    fn recollect(&self, mut book: Book) -> Recollection {
        let notes = book.recognise(&self.team);
        Recollection { experience: book.experience(&self.team), notes }
    }

    /// The one vanished club most of whose players are in this squad.
    fn predecessor(&self) -> Option<Book> {
        let Home::Store(existing) = &self.home else { return None };
        let keys = self.store.list(self.key.folder(), "json").ok()?;
        let is_vanished =
            |key: &Key| existing.iter().all(|id| *key != Key::new(key.folder(), id, "json"));
        let is_alike = |book: &Book| 2 * book.known_in(&self.team) > book.players.len();
        let books = keys.into_iter().filter(is_vanished);
        let books: Vec<Book> =
            books.filter_map(|key| self.store.load(&key).ok()?).filter(is_alike).collect();
        let is_latest =
            |book: &&Book| books.iter().all(|later| !later.formerly.contains(&book.club));
        let mut latest = books.iter().filter(is_latest);
        latest.next().filter(|_| latest.next().is_none()).cloned()
    }

    fn spare(&self) -> Option<Book> {
        self.store.load(&self.key.within(SPARE)).ok()?.filter(|_| self.has_spare())
    }

    fn has_spare(&self) -> bool {
        !matches!(self.home, Home::Elsewhere)
    }

    fn write(&self, mut book: Book) -> Result<(), StoreError> {
        book.describe(&self.team);
        self.store.put(&self.key, &book)?;
        if self.has_spare() {
            // The save itself has worked. If this fails the spare is only older than it might be.
            self.store.put(&self.key.within(SPARE), &book).ok();
        }
        Ok(())
    }

    /// The same club's view of another file in the same store.
    pub(super) fn beside(&self, key: Key) -> ClubFile {
        ClubFile { key, home: Home::Elsewhere, ..self.clone() }
    }

    pub(super) fn unsuitable(&self, why: impl Into<String>) -> StoreError {
        self.store.error(&self.key, Trouble::Unsuitable(why.into()))
    }
}
