//! The store keeps its promises, on disk and in memory alike.

use std::collections::BTreeSet;
use std::{fs, thread};

use serde::{Deserialize, Serialize};
use tempfile::TempDir;
use touchline::store::{Document, Key, Store};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tally {
    wins: u32,
}

impl Document for Tally {
    const FORMAT: &str = "tally";
    const VERSION: u32 = 2;
    const MAX_BYTES: usize = 1024;
}

fn on_each_storage(check: impl Fn(Store, Key)) {
    let folder = TempDir::new().unwrap();
    for store in [Store::in_memory(), Store::in_folder(folder.path().join("not/made/yet"))] {
        check(store, Key::new("tallies", "club", "json"));
    }
}

#[test]
fn blobs_are_written_listed_read_and_removed() {
    on_each_storage(|store, _| {
        let [a, b, other] = [("a", "bin"), ("B?", "bin"), ("a", "txt")]
            .map(|(name, extension)| Key::new("blobs", name, extension));
        assert_eq!(store.list("blobs", "bin").unwrap(), []);
        for key in [&b, &a, &other] {
            store.write(key, b"whole").unwrap();
        }
        assert_eq!(store.list("blobs", "bin").unwrap(), [a.clone(), b.clone()]);
        assert_eq!(store.read(&a, 5).unwrap().unwrap(), b"whole");
        assert_eq!(store.peek(&a, 2).unwrap().unwrap(), b"wh");
        assert!(store.read(&a, 4).unwrap_err().to_string().contains("over the limit"));
        store.remove(&a).unwrap();
        store.remove(&a).unwrap();
        assert_eq!(store.read(&a, 5).unwrap(), None);
        assert_eq!(store.list("blobs", "bin").unwrap(), [b]);
    });
}

#[test]
fn a_file_that_cannot_be_understood_is_kept_until_it_is_set_aside() {
    let huge = " ".repeat(2000);
    let cases = [
        ("", "cut short"),
        (r#"{"format":"touchline tally","version":2,"wi"#, "cut short"),
        (r#"{"format":"touchline tally","version":2,"wins":"x"}"#, "line 1 column 50"),
        (r#"{"format":"touchline tally","wins":1}"#, "no version"),
        (r#"{"format":"touchline tally","version":3,"wins":[]}"#, "newer Touchline"),
        (r#"{"format":"touchline settings","version":1}"#, "not a Touchline tally file"),
        ("[]", "not a Touchline tally file"),
        (&huge, "over the limit"),
    ];
    on_each_storage(|store, key| {
        let mut kept = Vec::new();
        for (text, cause) in cases {
            store.write(&key, text.as_bytes()).unwrap();
            for error in [
                store.load::<Tally>(&key).unwrap_err(),
                store.save(&key, &Tally::default()).unwrap_err(),
                store.update(&key, |tally: &mut Tally| tally.wins += 1).unwrap_err(),
            ] {
                assert!(error.to_string().contains(cause) && error.is_in_the_file(), "{error}");
            }
            kept.push(store.set_aside(&key).unwrap().unwrap());
            store.save(&key, &Tally { wins: 1 }).unwrap();
        }
        for (key, (text, _)) in kept.iter().zip(cases) {
            assert_eq!(store.read(key, 4096).unwrap().unwrap(), text.as_bytes());
        }
    });
}

#[test]
fn an_older_version_opens_however_an_editor_saved_it() {
    let text = "\u{feff}{\r\n\"wins\": 3,\r\n\"version\": 1, \"format\": \"touchline tally\"}";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(Tally::from_bytes(bytes).unwrap(), Tally { wins: 3 });
    }
}

#[test]
fn updates_at_once_all_count() {
    on_each_storage(|store, key| {
        let add = || store.update(&key, |tally: &mut Tally| tally.wins += 1).unwrap();
        thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..10).for_each(|_| _ = add()));
            }
        });
        assert_eq!(store.load(&key).unwrap(), Some(Tally { wins: 40 }));
    });
}

#[test]
fn any_text_names_a_file_of_its_own_inside_the_folder() {
    let (long, longer) = ("𝔸".repeat(100), "𝔸".repeat(101));
    let names = [
        "lions",
        "Lions",
        "LIONS",
        "lions ",
        "lions.",
        "a/b",
        "a\\b",
        "a-b",
        "../up",
        "..",
        "",
        "con",
        "CON",
        "com1",
        "nul.txt",
        "é",
        "e\u{301}",
        "Зенит",
        "зенит",
        "⚽",
        "🏆",
        "a:*?\0",
        &long,
        &longer,
    ];
    let folder = TempDir::new().unwrap();
    let store = Store::in_folder(folder.path());
    let mut files = BTreeSet::new();
    for name in names {
        let key = Key::new("clubs", name, "json");
        let stem = key.file().strip_suffix(".json").unwrap();
        assert!(stem.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)), "{stem}");
        assert!(!["", "con", "com1", "nul"].contains(&stem));
        assert!(files.insert(stem.to_lowercase()), "{name}");
        store.write(&key, name.as_bytes()).unwrap();
    }
    assert_eq!(fs::read_dir(folder.path().join("clubs")).unwrap().count(), names.len());
}

#[test]
fn stored_files_keep_their_names() {
    let file = |name| Key::new("", name, "json").file().to_owned();
    assert_eq!(file("settings"), "settings.json");
    assert_eq!(file("Harbour Lions"), "harbour-lions_9653c747e49ff921.json");
}
