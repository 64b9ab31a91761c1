//! Settings, replays and unfinished matches in the store.

use touchline::app::live::autosave::Autosave;
use touchline::app::settings::{GoalReplays, Settings, SettingsFile};
use touchline::app::shelf::{self, Shelf};
use touchline::store::{Key, Store};
use touchline::view::{Angle, Overlay};

use super::*;

const NOON: f64 = 1_800_000_000.0;

fn store_with_settings(bytes: &[u8]) -> (Store, Key) {
    let (store, key) = (Store::in_memory(), Key::new("", "settings", "json"));
    store.write(&key, bytes).unwrap();
    (store, key)
}

#[test]
fn settings_of_the_first_version_still_open() {
    let (store, _) = store_with_settings(include_bytes!("../data/settings-1.json"));
    let (file, settings) = SettingsFile::open(store);
    assert!(file.problem.is_none(), "{:?}", file.problem);
    assert_eq!(settings.pace, Pace { speed: Speed::Double, highlights_only: true });
    assert_eq!((settings.camera, settings.goal_replays), (Angle::Reverse, GoalReplays::Never));
    assert_eq!(Vec::from(settings.overlays), [Overlay::PassingLanes]);
    assert_eq!(settings.clubs.unwrap()[Side::Away], "Meridian");
    assert_eq!(settings.coaches[Side::Away], Coach::Human);
    assert_eq!(
        (settings.volumes.crowd, settings.phrases.unwrap().as_str()),
        (60, "commentary-deutsch.yaml")
    );
    assert!(settings.muted && settings.full_screen && !settings.walk_out);
}

#[test]
fn two_running_copies_keep_each_other_s_settings() {
    let store = Store::in_memory();
    let [(mut one, settings), (mut other, _)] = [(); 2].map(|()| SettingsFile::open(store.clone()));
    let faster = Pace { speed: Speed::Eight, ..settings.pace };
    assert!(one.keep(&Settings { pace: faster, ..settings.clone() }).is_none());
    assert!(other.keep(&Settings { muted: true, ..settings.clone() }).is_none());
    assert_eq!(SettingsFile::open(store).1, Settings { pace: faster, muted: true, ..settings });
}

#[test]
fn damaged_settings_are_reported_and_kept_until_they_are_set_aside() {
    let (store, key) = store_with_settings(b"{\"format\": \"touchl");
    let (mut file, mut settings) = SettingsFile::open(store.clone());
    assert!(file.problem.as_ref().unwrap().to_string().contains("cut short"));
    settings.muted = true;
    assert!(file.keep(&settings).is_none(), "it has been said once");
    assert_eq!(store.read(&key, 99).unwrap().unwrap(), b"{\"format\": \"touchl");

    file.start_afresh(&settings);
    assert!(file.problem.is_none());
    assert_eq!(store.list("set-aside", "json").unwrap().len(), 1);
    assert_eq!(SettingsFile::open(store).1, settings);
}

fn autosave(store: &Store, time: f64, from: Option<Key>, playback: &Playback) -> Autosave {
    let key = Shelf::Unfinished.key(time, playback.replay().teams());
    Autosave::new(store.clone(), key, from, playback)
}

/// The tick that each unfinished match has reached, the newest first.
fn shelved(store: &Store) -> Vec<u32> {
    let keys = Shelf::Unfinished.list(store).unwrap().into_iter();
    keys.map(|key| shelf::open_unfinished(store, &key).unwrap().replay().last_tick()).collect()
}

#[test]
fn a_running_match_is_saved_every_ten_seconds_and_a_paused_one_at_once() {
    let (store, mut playback) = (Store::in_memory(), under_way());
    let mut autosave = autosave(&store, NOON, None, &playback);
    let mut pass = |seconds, is_still, playback: &Playback| {
        autosave.advance(seconds, playback, is_still).unwrap();
        while autosave.is_writing() {
            autosave.advance(0.0, playback, is_still).unwrap();
        }
        shelved(&store)
    };
    playback.advance(0.1);
    assert_eq!(pass(9.0, false, &playback), [0; 0]);
    assert_eq!(pass(1.0, false, &playback), [tick_of(&playback)]);
    playback.advance(0.1);
    assert_eq!(pass(0.0, true, &playback), [tick_of(&playback)]);
}

#[test]
fn a_resumed_match_leaves_one_file_and_a_finished_one_none_but_others_stay() {
    let (store, another) = (Store::in_memory(), under_way());
    autosave(&store, NOON, None, &another).save(&another).unwrap();
    autosave(&store, NOON + 1.0, None, &another).save(&another).unwrap();

    let key = Shelf::Unfinished.list(&store).unwrap().remove(0);
    assert_eq!(shelf::time_of(&key), Some(NOON + 1.0));
    let (matchday, recorder) = shelf::open_unfinished(&store, &key).unwrap().resume();
    let mut playback = Playback::new(matchday, recorder);
    let mut autosave = autosave(&store, NOON + 2.0, Some(key), &playback);
    playback.advance(0.1);
    autosave.save(&playback).unwrap();
    assert_eq!(shelved(&store), [tick_of(&playback), tick_of(&another)]);
    autosave.discard().unwrap();
    assert_eq!(shelved(&store), [tick_of(&another)]);
}

#[test]
fn replays_are_listed_newest_first_and_a_cut_one_says_so() {
    let (store, replay) = (Store::in_memory(), under_way().keepsake());
    let odd = Arc::new(Team::plain("../Ōsaka <b>"));
    let keys = [
        Shelf::Replays.key(NOON + 60.0, &PerSide::new(odd.clone(), odd)),
        Shelf::Replays.key(NOON, replay.teams()),
        Key::new("replays", "from-a-friend", "replay"),
    ];
    let bytes = replay.to_bytes();
    keys.iter().for_each(|key| store.write(key, &bytes).unwrap());
    assert_eq!(Shelf::Replays.list(&store).unwrap(), keys);
    assert_eq!(Shelf::Replays.summary(&store, &keys[0]).unwrap(), replay.summary());

    store.write(&keys[2], &bytes[..bytes.len() / 2]).unwrap();
    let problem = shelf::open_replay(&store, &keys[2]).unwrap_err().to_string();
    assert!(problem.ends_with("from-a-friend.replay is cut short"), "{problem}");
}
