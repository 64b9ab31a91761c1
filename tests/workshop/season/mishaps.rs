//! Whatever befalls the process or its files, a season loses nothing and counts nothing twice.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex};

use touchline::competition::season::Kind;
use touchline::model::{PerSide, Slider};
use touchline::store::season::{SeasonFile, Until};
use touchline::store::{Key, Lock, Storage, Store};

use super::{ID, create, matches_learned, matches_rated, plan, simulate, try_simulate};

/// Takes so many more changes and then none, as when the disk fills or the process is killed.
#[derive(Clone)]
struct Fickle(Arc<Mutex<(Files, usize)>>);

type Files = BTreeMap<Key, Vec<u8>>;

impl Fickle {
    fn change(&self, change: impl FnOnce(&mut BTreeMap<Key, Vec<u8>>)) -> io::Result<()> {
        let (files, left) = &mut *self.0.lock().unwrap();
        *left = left.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        change(files);
        Ok(())
    }

    /// Returns how many were left.
    fn allow(&self, changes: usize) -> usize {
        std::mem::replace(&mut self.0.lock().unwrap().1, changes)
    }
}

impl Storage for Fickle {
    fn read(&self, key: &Key, limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.lock().unwrap().0.get(key).map(|bytes| bytes[..limit.min(bytes.len())].to_vec()))
    }

    fn write(&self, key: &Key, bytes: &[u8]) -> io::Result<()> {
        self.change(|files| drop(files.insert(key.clone(), bytes.to_vec())))
    }

    fn rename(&self, from: &Key, to: &Key) -> io::Result<()> {
        self.change(|files| {
            let bytes = files.remove(from).unwrap();
            files.insert(to.clone(), bytes);
        })
    }

    fn remove(&self, key: &Key) -> io::Result<()> {
        self.change(|files| drop(files.remove(key)))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let files = &self.0.lock().unwrap().0;
        Ok(files.keys().filter(|key| key.folder() == folder).map(|key| key.file().into()).collect())
    }

    fn lock(&self) -> io::Result<Lock<'_>> {
        Ok(Box::new(()))
    }

    fn place(&self, key: &Key) -> String {
        key.file().to_owned()
    }
}

/// For a league of two, or three, with one practice match a week.
fn assert_all_counted_once(store: &Store) {
    let mut file = SeasonFile::open(store, ID).unwrap();
    file.refresh().unwrap();
    let (season, clubs) = (file.season(), file.season().clubs().len());
    let (matches, learned) = (clubs * (clubs - 1), 2 * (clubs - 1) + season.weeks().len() - 1);
    assert_eq!((season.results().len(), matches_rated(store) as usize), (matches, matches));
    assert!((0..clubs).all(|club| matches_learned(&file, club) as usize == learned));
    assert!((0..matches).all(|number| file.recording(number).unwrap().is_some()));
    assert_eq!(store.list("seasons/recordings", "replay").unwrap().len(), matches);
}

fn season_key() -> Key {
    Key::new("seasons", &ID.to_string(), "json")
}

#[test]
fn a_season_whose_saving_is_cut_off_after_any_write_goes_on_from_there() {
    for writes in 0.. {
        let storage = Fickle(Arc::new(Mutex::new((BTreeMap::new(), usize::MAX))));
        let store = Store::new(storage.clone());
        let file = create(&store, plan(Kind::USUAL_LEAGUE, 2, 3));
        storage.allow(writes);
        let (file, failure) = try_simulate(file, Until::Over);
        let had_room = storage.allow(usize::MAX) > 0;
        let reopened = SeasonFile::open(&store, ID).unwrap();
        assert_eq!(file.season().results(), reopened.season().results());
        assert_eq!(failure.is_none(), file.season().is_over());
        simulate(reopened, Until::Over);
        assert_all_counted_once(&store);
        if had_room {
            return assert!(writes > 20);
        }
    }
}

#[test]
fn copies_that_play_one_season_at_once_count_each_match_once() {
    let folder = tempfile::tempdir().unwrap();
    create(&Store::in_folder(folder.path()), plan(Kind::USUAL_LEAGUE, 3, 3));
    let copy = || {
        let mut file = SeasonFile::open(&Store::in_folder(folder.path()), ID).unwrap();
        while !file.season().is_over() {
            let failure;
            (file, failure) = try_simulate(file, Until::Over);
            assert!(failure.is_none_or(|why| why.to_string().contains("another running copy")));
        }
    };
    std::thread::scope(|scope| (0..3).for_each(|_| drop(scope.spawn(copy))));
    assert_all_counted_once(&Store::in_folder(folder.path()));
}

#[test]
fn damaged_files_are_set_aside_and_restored_from_their_spares() {
    let store = Store::in_memory();
    let file = simulate(create(&store, plan(Kind::USUAL_LEAGUE, 2, 3)), Until::Played(1));
    let experience = store.list("seasons/experience", "json").unwrap();
    for key in [&season_key(), &experience[0], &Key::new("", "ladder", "json")] {
        store.write(key, &store.peek(key, 100).unwrap().unwrap()).unwrap();
    }
    store.remove(&experience[1]).unwrap();
    let file = simulate(file, Until::Over);
    assert!(
        file.warnings.len() == 4 && file.warnings.iter().all(|words| words.contains("restored"))
    );
    assert_all_counted_once(&store);
    let aside = &store.list("seasons/set-aside", "json").unwrap()[0];
    assert_eq!(store.read(aside, 1000).unwrap().unwrap().len(), 100);
}

#[test]
fn a_newer_or_impossible_season_is_reported_and_left_alone() {
    let (store, sample) = (Store::in_memory(), include_str!("../../data/season-1.json"));
    for (sound, unsound, cause) in [
        ("\"version\":1", "\"version\":2", "newer Touchline"),
        ("\"own\":", "\"own\":7", "own club"),
        ("\"results\":[{\"teams\":[", "\"results\":[{\"teams\":[9", "result 1 is not"),
        ("\"practice\":", "\"practice\":99", "practice matches"),
        ("\"cap\":3500", "\"cap\":35", "the cap is 35"),
        ("\"pressing\":", "\"pressing\":-", "in its teams"),
    ] {
        let bytes = sample.replacen(sound, unsound, 1).into_bytes();
        store.write(&season_key(), &bytes).unwrap();
        let error = SeasonFile::open(&store, ID).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
        assert!(store.read(&season_key(), usize::MAX).unwrap() == Some(bytes));
    }
}

#[test]
fn a_recording_of_another_match_is_never_shown() {
    let store = Store::in_memory();
    let file = simulate(create(&store, plan(Kind::USUAL_LEAGUE, 2, 3)), Until::Over);
    let keys = store.list("seasons/recordings", "replay").unwrap();
    store.write(&keys[0], &store.read(&keys[1], usize::MAX).unwrap().unwrap()).unwrap();
    assert!(file.recording(0).unwrap_err().to_string().contains("another match"));
}

/// Add a sample for each new version, and never remake one.
#[test]
fn a_version_1_season_and_ladder_open_and_play_on() {
    let store = Store::in_memory();
    store.write(&season_key(), include_bytes!("../../data/season-1.json")).unwrap();
    store
        .write(&Key::new("", "ladder", "json"), include_bytes!("../../data/ladder-1.json"))
        .unwrap();
    let file = SeasonFile::open(&store, ID).unwrap();
    let (season, own) = (file.season(), &file.season().clubs()[file.season().own()]);
    assert_eq!((season.results().len(), season.fixtures()[4].both_teams().is_some()), (4, true));
    assert!(own.team.tactics[Slider::Line] == 99 && own.filed != own.team);
    assert_eq!(season.results()[0].teams, PerSide::new(3, 4));

    let ladder = &store.ladders().unwrap().ladders["brief"];
    assert!(ladder.rungs().len() == 5 && ladder.rungs()[0].rating > 1010.0);
    assert_eq!(simulate(file, Until::Over).season().champions().len(), 1);
}
