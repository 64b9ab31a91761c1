//! Many matches at once.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::{ThreadPool, ThreadPoolBuilder};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::{Failure, tell};
use crate::jobs::{Job, Pairing, Progress, Queue};

/// Plays whatever `deal` gives on several threads, and hands each result to `take` in that order.
/// It ends when nothing is dealt and nothing is being played, or when `take` says to go no further.
pub(super) fn in_order<State, Work: Send, Done: Send>(
    threads: usize,
    state: &mut State,
    deal: impl Fn(&mut State) -> Option<Work>,
    play: impl Fn(Work) -> Done + Sync,
    mut take: impl FnMut(&mut State, Done) -> Result<bool, Failure>,
) -> Result<(), Failure> {
    let play = &play;
    pool(threads)?.in_place_scope_fifo(|scope| {
        let mut queue = Queue::for_threads(threads);
        loop {
            while queue.has_room()
                && let Some(work) = deal(state)
            {
                let task = queue.reserve(move || play(work));
                scope.spawn_fifo(|_| task());
            }
            // If a thread has panicked, the scope passes that on.
            let Some(done) = queue.wait() else { return Ok(()) };
            if !take(state, done)? {
                return Ok(());
            }
        }
    })
}

/// Runs a job until it is over or Ctrl-C is pressed. `after_match` may print.
pub(super) fn run_job<J: Job>(
    job: &mut J,
    threads: usize,
    mut after_match: impl FnMut(&J) -> io::Result<()>,
) -> Result<(), Failure> {
    let (stop, most) = (stop_signal()?, job.progress().most);
    let bar = progress_bar(most);
    let play = |pairing: Pairing| pairing.kick_off().play_out();
    in_order(threads.min(most as usize), job, J::deal, play, |job, report| {
        job.take(&report);
        bar.suspend(|| after_match(job))?;
        advance(&bar, job.progress());
        Ok(!stop.load(Ordering::Relaxed))
    })
}

pub(super) fn pool(threads: usize) -> Result<ThreadPool, Failure> {
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    pool.map_err(|why| Failure::System("start a thread".into(), io::Error::other(why)))
}

/// The first signal sets the flag, and a second ends the process at once.
pub(super) fn stop_signal() -> Result<Arc<AtomicBool>, Failure> {
    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, stop.clone())
            .and_then(|_| signal_hook::flag::register(signal, stop.clone()))
            .map_err(|error| Failure::System("catch Ctrl-C".to_owned(), error))?;
    }
    Ok(stop)
}

/// It shows only if standard error is a terminal.
pub(super) fn progress_bar(matches: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left");
    ProgressBar::new(matches)
        .with_style(style.expect("a valid template"))
        .with_finish(ProgressFinish::AndClear)
}

/// A log gets a line for each tenth of a long job, where a terminal has the bar.
pub(super) fn advance(bar: &ProgressBar, Progress { played, most }: Progress) {
    let is_milestone = played * 10 / most > bar.position() * 10 / most && played < most;
    bar.set_position(played);
    if is_milestone && most >= 100 && !io::stderr().is_terminal() {
        tell(format_args!("{played} of {most} matches"));
    }
}
