//! What is known of one program over all its matches.

use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use super::trouble::{Trouble, excerpt};
use crate::bots::Fault;

/// A program that times out in this many matches running is not waited for again for a while, or
/// a long job would take hours to learn nothing.
const STRIKES: u32 = 3;
const STRUCK_OFF_FOR: Duration = Duration::from_secs(60);
const LINES_SHOWN: u64 = 200;

pub struct Dossier {
    label: String,
    /// How many matches running it has timed out in, and when the last was.
    time_outs: Mutex<Option<(u32, Instant)>>,
    lines_heard: AtomicU64,
}

impl Dossier {
    pub fn new(label: &str) -> Dossier {
        let label = excerpt(label.as_bytes(), 400);
        Dossier { label, time_outs: Mutex::default(), lines_heard: AtomicU64::default() }
    }

    /// Whether it is worth starting.
    pub fn check(&self) -> Result<(), Fault> {
        let time_outs = *self.time_outs();
        match time_outs {
            Some((count @ STRIKES.., last)) if last.elapsed() < STRUCK_OFF_FOR => {
                Err(self.blame(Trouble::StruckOff(count)))
            }
            _ => Ok(()),
        }
    }

    pub fn blame(&self, trouble: Trouble) -> Fault {
        if trouble.is_a_time_out() {
            let mut time_outs = self.time_outs();
            *time_outs = Some((time_outs.map_or(0, |(count, _)| count) + 1, Instant::now()));
        }
        format!("`{}` {trouble}", self.label).into()
    }

    /// It has played a match to the end.
    pub fn commend(&self) {
        *self.time_outs() = None;
    }

    /// Passes on a line of its standard error, unless there have been too many.
    pub fn relay(&self, line: &str) {
        let line = match self.lines_heard.fetch_add(1, Ordering::Relaxed) {
            ..LINES_SHOWN => line,
            LINES_SHOWN => "(the rest of its standard error is not shown)",
            _ => return,
        };
        writeln!(io::stderr(), "[{}] {line}", self.label).ok();
    }

    fn time_outs(&self) -> std::sync::MutexGuard<'_, Option<(u32, Instant)>> {
        self.time_outs.lock().expect("nothing panics while holding it")
    }
}
