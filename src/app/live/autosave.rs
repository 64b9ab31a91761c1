//! Keeps a running match on the shelf, so that closing or killing the game loses little of it.

use std::thread::JoinHandle;

use crate::app::playback::Playback;
use crate::matchday::Suspended;
use crate::model::PerSide;
use crate::store::{Key, Store, StoreError};

/// On the wall clock.
const SECONDS_BETWEEN_SAVES: f32 = 10.0;

type Outcome = Result<(), StoreError>;

pub struct Autosave {
    store: Store,
    key: Key,
    /// The file that the match was resumed from. It goes once there is a newer one.
    resumed_from: Option<Key>,
    /// The [revision](Playback::revision) that was last saved, or tried.
    saved: u64,
    /// The goals and the penalties scored by then.
    score: [PerSide<u16>; 2],
    since_save: f32,
    is_failing: bool,
    writing: Option<JoinHandle<Outcome>>,
}

impl Autosave {
    pub fn new(store: Store, key: Key, resumed_from: Option<Key>, playback: &Playback) -> Autosave {
        let saved = playback.revision();
        Autosave {
            store,
            key,
            resumed_from,
            saved,
            score: score_of(playback),
            since_save: 0.0,
            is_failing: false,
            writing: None,
        }
    }

    /// Saves now and then. It does so at once after a goal, which no mishap should undo, and when the
    /// screen `is_still`, since the game may then sleep.
    pub fn advance(&mut self, seconds: f32, playback: &Playback, is_still: bool) -> Outcome {
        self.since_save += seconds;
        if self.writing.as_ref().is_some_and(JoinHandle::is_finished) {
            let outcome = self.wait();
            self.news_of(outcome)?;
        }
        let is_due = self.since_save >= SECONDS_BETWEEN_SAVES
            || is_still
            || score_of(playback) != self.score;
        if is_due
            && can_be_resumed(playback)
            && self.writing.is_none()
            && playback.revision() != self.saved
        {
            let write = self.prepare(playback);
            // Packing and syncing a file would drop frames. A browser has no threads to spare them.
            if cfg!(target_arch = "wasm32") {
                return self.news_of(write());
            }
            self.writing = Some(std::thread::spawn(write));
        }
        Ok(())
    }

    /// Only the first of a run of failures is news.
    fn news_of(&mut self, outcome: Outcome) -> Outcome {
        if std::mem::replace(&mut self.is_failing, outcome.is_err()) { Ok(()) } else { outcome }
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// Returns once the match as it stands is in the store.
    pub fn save(&mut self, playback: &Playback) -> Outcome {
        self.wait().ok();
        if !can_be_resumed(playback) {
            return Ok(());
        }
        self.prepare(playback)()
    }

    /// For a match that is over.
    pub fn discard(&mut self) -> Outcome {
        self.wait().ok();
        self.resumed_from.iter().chain([&self.key]).try_for_each(|key| self.store.remove(key))
    }

    fn prepare(&mut self, playback: &Playback) -> impl FnOnce() -> Outcome + use<> {
        (self.saved, self.score, self.since_save) = (playback.revision(), score_of(playback), 0.0);
        let suspended = Suspended::new(playback.matchday(), playback.recorder());
        let (store, key, older) = (self.store.clone(), self.key.clone(), self.resumed_from.clone());
        move || {
            store.write(&key, &suspended.to_bytes())?;
            older.map_or(Ok(()), |older| store.remove(&older))
        }
    }

    fn wait(&mut self) -> Outcome {
        self.writing.take().map_or(Ok(()), |thread| thread.join().expect("saving does not panic"))
    }
}

/// No file may start a program, so a match that has one is not kept.
fn can_be_resumed(playback: &Playback) -> bool {
    let replay = playback.replay();
    replay.last_tick() > replay.first_tick() && !playback.game().has_programs()
}

fn score_of(playback: &Playback) -> [PerSide<u16>; 2] {
    let state = playback.game().state();
    [state.score, state.shoot_out.scored]
}
