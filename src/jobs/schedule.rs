//! What a screen can run: a [`Job`], or work that needs more of each match than its report.

use super::{Contest, Job, Outcome, Progress};

/// It keeps the promises of a [`Job`].
pub trait Schedule {
    /// The most matches to hand back between two frames.
    const FINISHED_AT_ONCE: usize = usize::MAX;

    fn start(&mut self) -> Option<Contest>;

    fn finish(&mut self, outcome: Outcome);

    fn extent(&self) -> Progress;
}

impl<J: Job> Schedule for J {
    fn start(&mut self) -> Option<Contest> {
        self.deal().map(|pairing| pairing.kick_off())
    }

    fn finish(&mut self, outcome: Outcome) {
        self.take(&outcome.matchday.report());
    }

    fn extent(&self) -> Progress {
        self.progress()
    }
}
