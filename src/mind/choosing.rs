//! Where a player's decisions meet his learning: picking a tactic, and following how it turns out.

use super::outlook;
use super::playbook::Playbook;
use super::player::Player;
use super::reading::Reading;
use super::trial::Horizon;
use super::weighing::Weighing;
use crate::model::{Situation, Tactic, ticks};

/// Seconds for which he keeps to a tactic off the ball, and for which touches make up one carry.
const COMMITMENT: f32 = 1.8;
const ONE_CARRY: f32 = 1.0;
const OFF_THE_BALL: Horizon = Horizon { seconds: 3.5, counted: 2.1 };
const ON_THE_BALL: Horizon = Horizon { seconds: 3.0, counted: 1.8 };

impl Player {
    /// The most appealing way to play off the ball, once experience has had its say. It goes on
    /// trial, and he keeps to it for a while.
    pub fn pick(
        &mut self,
        book: &Playbook,
        situation: Situation,
        appeals: &[(Tactic, f32)],
    ) -> Tactic {
        let is_on = |tactic| appeals.iter().any(|&(on, appeal)| on == tactic && appeal.is_finite());
        let kept = self.tried_within(COMMITMENT);
        self.tactic = kept.filter(|&tactic| self.weighing.situation == situation && is_on(tactic));
        if self.tactic.is_none() {
            self.weighing = Weighing::of(situation, appeals, &self.learner, &mut self.dice);
            self.tactic = self.weighing.tactic();
            self.put_on_trial(book, OFF_THE_BALL);
        }
        self.tactic.expect("a tactic to pick")
    }

    /// He plays the stroke that he chose. It goes on trial, unless it only continues a carry.
    pub fn commit_to_stroke(&mut self, book: &Playbook) {
        if self.tried_within(ONE_CARRY) != self.tactic {
            self.put_on_trial(book, ON_THE_BALL);
        }
    }

    fn tried_within(&self, seconds: f32) -> Option<Tactic> {
        let (tactic, since) = self.on_trial?;
        (self.tick < since + ticks(seconds)).then_some(tactic)
    }

    fn put_on_trial(&mut self, book: &Playbook, horizon: Horizon) {
        self.on_trial = self.weighing.tactic().map(|tactic| (tactic, self.tick));
        if book.learning {
            self.learner.begin(&self.weighing, horizon);
        }
    }

    /// Learns what he can from a look, `elapsed` ticks after the last.
    #[inline(always)]
    pub fn reflect(&mut self, book: &Playbook, reading: &Reading, elapsed: u32) {
        if let Some(line) = outlook::height_of_their_line(self, book, reading) {
            self.learner.size_up(line);
        }
        if book.learning {
            if reading.is_a_shot(&book.ground) {
                self.learner.see_shot(self.tick);
            }
            self.learner.follow(outlook::outlook(self, book, reading), elapsed);
        }
    }
}
