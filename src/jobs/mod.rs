//! Long work that is made of matches.
//!
//! A [`Job`] deals matches and takes their reports, and plays none itself. So it can run on threads,
//! by ticks between two frames, or on made-up results, and is cancelled by asking it for no more.

mod pairing;
mod schedule;
#[cfg(not(target_arch = "wasm32"))]
mod threads;

pub use pairing::{Contest, Entrant, Format, Outcome, Pairing};
pub use schedule::Schedule;
#[cfg(not(target_arch = "wasm32"))]
pub use threads::{Dealer, Queue};

use crate::report::Report;

pub trait Job {
    /// The next match, unless that depends on one whose report is still to come. The job is over
    /// when it has neither. What is dealt never depends on how far ahead it is asked for.
    fn deal(&mut self) -> Option<Pairing>;

    /// Takes each match's report, in the order in which they were dealt.
    fn take(&mut self, report: &Report);

    fn progress(&self) -> Progress;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub played: u64,
    /// The job may be over sooner.
    pub most: u64,
}

/// Runs a job a little at a time, on this thread.
pub struct Stepper<J> {
    job: J,
    playing: Option<Contest>,
}

impl<J: Schedule> Stepper<J> {
    pub fn new(job: J) -> Stepper<J> {
        Stepper { job, playing: None }
    }

    /// Returns whether there may be more to play.
    pub fn play_ticks(&mut self, ticks: u32) -> bool {
        for _ in 0..ticks {
            if self.playing.is_none() {
                self.playing = self.job.start();
            }
            let Some(contest) = &mut self.playing else { return false };
            contest.step();
            if let Some(over) = self.playing.take_if(|contest| contest.is_over()) {
                self.job.finish(over.outcome());
            }
        }
        true
    }

    pub fn job(&self) -> &J {
        &self.job
    }

    pub fn into_job(self) -> J {
        self.job
    }
}
