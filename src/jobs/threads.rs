//! Matches on several threads, with their results in the order in which they were dealt.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};

use super::{Outcome, Schedule};

/// Matches dealt ahead for each thread. This is what keeps memory flat behind a slow reader.
const RUN_AHEAD: usize = 8;

/// Results that other threads are working on. Dropping it calls off the work that has not begun.
pub struct Queue<Done> {
    awaited: VecDeque<Receiver<Done>>,
    longest: usize,
    abandoned: Arc<AtomicBool>,
}

impl<Done: Send> Queue<Done> {
    pub fn for_threads(threads: usize) -> Queue<Done> {
        Queue { awaited: VecDeque::new(), longest: threads * RUN_AHEAD, abandoned: Arc::default() }
    }

    pub fn has_room(&self) -> bool {
        self.awaited.len() < self.longest
    }

    /// Keeps a place for the result of `work`, and returns the task to give to a thread.
    pub fn reserve<Work: FnOnce() -> Done + Send>(
        &mut self,
        work: Work,
    ) -> impl FnOnce() + Send + use<Work, Done> {
        let ((sender, receiver), abandoned) = (mpsc::sync_channel(1), self.abandoned.clone());
        self.awaited.push_back(receiver);
        move || {
            if !abandoned.load(Ordering::Relaxed) {
                sender.send(work()).ok();
            }
        }
    }

    /// Waits for the next result. There is none if nothing is awaited, or its thread has panicked.
    pub fn wait(&mut self) -> Option<Done> {
        self.awaited.pop_front()?.recv().ok()
    }

    fn take_if_ready(&mut self) -> Option<Done> {
        let done = self.awaited.front()?.try_recv().ok()?;
        self.awaited.pop_front();
        Some(done)
    }
}

impl<Done> Drop for Queue<Done> {
    fn drop(&mut self) {
        self.abandoned.store(true, Ordering::Relaxed);
    }
}

/// Runs a job's matches on rayon's threads, while the job itself stays on this one.
pub struct Dealer<J> {
    job: J,
    queue: Queue<Outcome>,
}

impl<J: Schedule> Dealer<J> {
    pub fn new(job: J) -> Dealer<J> {
        Dealer { job, queue: Queue::for_threads(rayon::current_num_threads()) }
    }

    /// Takes the reports that are in and deals more, without waiting. Returns whether more will come.
    pub fn collect(&mut self) -> bool {
        for outcome in std::iter::from_fn(|| self.queue.take_if_ready()).take(J::FINISHED_AT_ONCE) {
            self.job.finish(outcome);
        }
        while self.queue.has_room()
            && let Some(contest) = self.job.start()
        {
            rayon::spawn_fifo(self.queue.reserve(|| contest.outcome()));
        }
        !self.queue.awaited.is_empty()
    }

    pub fn job(&self) -> &J {
        &self.job
    }

    pub fn into_job(self) -> J {
        self.job
    }
}
