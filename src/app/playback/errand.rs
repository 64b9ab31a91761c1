//! A match with an outside program is played on another thread, since any tick may take seconds.
//!
//! While it is away the screen has a copy, which is never played. Orders are tried on that, and
//! given again to the match itself when it is back.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::{Playback, reason_to_wait};
use crate::matchday::Matchday;
use crate::model::{Event, Frame, Order, Side};

/// No further tick is begun after this long, so that a slow match is seen to move.
const WORKING_TIME: Duration = Duration::from_millis(6);
/// For which a frame waits, so that a quick program plays as smoothly as the built-in minds.
const PATIENCE: Duration = Duration::from_millis(8);
const NOTICEABLE: Duration = Duration::from_millis(500);

type Played = Vec<(Frame, Vec<Event>)>;

pub(super) struct Errand {
    back: Receiver<(Matchday, Played)>,
    left: Instant,
    pub orders: Vec<(Side, Order)>,
}

impl Playback {
    /// Plays up to this many ticks, unless the match is away already.
    pub(super) fn send_away(&mut self, ticks: u32) {
        if self.errand.is_some() || ticks == 0 {
            return;
        }
        let copy = self.matchday.clone();
        let mut matchday = std::mem::replace(&mut self.matchday, copy);
        let ((sender, back), left) = (mpsc::channel(), Instant::now());
        std::thread::spawn(move || {
            let mut steps = Vec::new();
            for _ in 0..ticks {
                matchday.step();
                steps.push((matchday.game().frame(), matchday.events().to_vec()));
                let stops = matchday.game().is_over() || reason_to_wait(&matchday).is_some();
                if stops || left.elapsed() > WORKING_TIME {
                    break;
                }
            }
            sender.send((matchday, steps)).ok();
        });
        self.errand = Some(Errand { back, left, orders: Vec::new() });
        self.take_back(PATIENCE);
    }

    pub(super) fn take_back(&mut self, patience: Duration) {
        let Some(errand) = &self.errand else { return };
        let Ok((mut matchday, steps)) = errand.back.recv_timeout(patience) else { return };
        steps.iter().for_each(|(frame, events)| self.recorder.add(frame, events));
        self.owed = (self.owed - steps.len() as f32).max(0.0);
        self.revision += steps.len() as u64;
        for &(side, order) in &errand.orders {
            // A tick or two on, the laws may forbid it, as when the match has ended.
            matchday.order(side, order).ok();
        }
        for side in Side::BOTH.into_iter().filter(|&side| !self.is_coached(side)) {
            matchday.hand_over(side);
        }
        self.wait = reason_to_wait(&matchday).or(self.wait);
        (self.matchday, self.errand) = (matchday, None);
    }

    /// Calls off any errand, and leaves the match as it was last seen, with no program running.
    pub(super) fn let_programs_go(&mut self) {
        if self.game().has_programs() {
            (self.matchday, self.errand) = (self.matchday.clone(), None);
        }
    }

    pub fn is_away(&self) -> bool {
        self.errand.is_some()
    }

    /// Whether a program is keeping everyone waiting.
    pub fn is_held_up(&self) -> bool {
        self.errand.as_ref().is_some_and(|errand| errand.left.elapsed() > NOTICEABLE)
    }
}
