//! Many matches at once.

use std::sync::mpsc;
use std::thread;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::failure::Failure;

/// Results that a thread may hold ready. This is what keeps memory flat behind a slow reader.
const RUN_AHEAD: usize = 8;

/// Plays matches `0..count` on several threads and hands each result to `take`, in that order.
///
/// A progress bar shows if standard error is a terminal. `take` may print.
pub(super) fn in_order<T: Send>(
    count: u64,
    threads: usize,
    play: impl Fn(u64) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let bar = progress_bar(count);
    thread::scope(|scope| {
        // Matches are dealt round the threads like cards, and collected in the same way.
        let mut hands = Vec::new();
        for first in (0..count).take(threads) {
            let (sender, receiver) = mpsc::sync_channel(RUN_AHEAD);
            let mut results = (first..count).step_by(threads).map(&play);
            thread::Builder::new()
                .spawn_scoped(scope, move || results.try_for_each(|result| sender.send(result)))
                .map_err(|error| Failure::System("start a thread".to_owned(), error))?;
            hands.push(receiver);
        }
        for (_, hand) in (0..count).zip(hands.iter().cycle()) {
            // A thread that hangs up has panicked, and the scope passes that on.
            let Ok(result) = hand.recv() else { break };
            bar.suspend(|| take(result))?;
            bar.inc(1);
        }
        Ok(())
    })
}

/// It shows only if standard error is a terminal.
pub(super) fn progress_bar(matches: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left");
    ProgressBar::new(matches)
        .with_style(style.expect("a valid template"))
        .with_finish(ProgressFinish::AndClear)
}
