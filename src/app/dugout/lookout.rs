//! Keeps the assistant's look into the future going, without ever holding up a frame.

use std::sync::mpsc::{self, Receiver};

use crate::app::playback::Playback;
use crate::foresight::{Findings, Foresight, LOOK_INTERVAL};
use crate::model::PerSide;

#[derive(Default)]
pub struct Lookout {
    pub findings: Findings,
    /// He comes back through this after each stint, and says whether he has more to do.
    away: Option<Receiver<(Foresight, bool)>>,
    resting: Option<Foresight>,
    has_more: bool,
    /// The clock and the playback's revision at his last look.
    seen: (u32, u64),
}

impl Lookout {
    /// Call it in every frame in which he may work.
    pub fn advance(&mut self, playback: &Playback) {
        if let Some(away) = &self.away {
            let Ok((foresight, has_more)) = away.try_recv() else { return };
            (self.findings, self.has_more) = (foresight.findings(), has_more);
            (self.away, self.resting) = (None, Some(foresight));
        }
        let now = (playback.game().state().clock, playback.revision());
        let has_news = match playback.is_running() {
            true => now.0 >= self.seen.0 + LOOK_INTERVAL,
            false => now != self.seen,
        };
        if has_news || self.resting.is_none() {
            let present = playback.matchday().clone();
            match &mut self.resting {
                Some(foresight) => foresight.look(present),
                None => {
                    let advised = PerSide::from_fn(|side| playback.is_coached(side));
                    self.resting = Some(Foresight::new(present, advised));
                }
            }
            (self.seen, self.has_more) = (now, true);
        }
        if let Some(foresight) = self.resting.take_if(|_| self.has_more) {
            self.away = Some(stint(foresight, playback.is_running()));
        }
    }

    pub fn is_busy(&self) -> bool {
        self.away.is_some()
    }
}

/// About a tenth of a second, on another thread.
#[cfg(not(target_arch = "wasm32"))]
fn stint(mut foresight: Foresight, _is_watched: bool) -> Receiver<(Foresight, bool)> {
    let (done, away) = mpsc::channel();
    rayon::spawn(move || {
        let has_more = (0..100).all(|_| foresight.work(1000));
        done.send((foresight, has_more)).ok();
    });
    away
}

/// What this frame can spare, which is little while there is a match to draw.
#[cfg(target_arch = "wasm32")]
fn stint(mut foresight: Foresight, is_watched: bool) -> Receiver<(Foresight, bool)> {
    use crate::app::runner::{SECONDS_A_FRAME, for_a_while};
    let (done, away) = mpsc::channel();
    let seconds = SECONDS_A_FRAME * if is_watched { 0.2 } else { 1.0 };
    let has_more = for_a_while(seconds, |ticks| foresight.work(ticks));
    done.send((foresight, has_more)).ok();
    away
}
