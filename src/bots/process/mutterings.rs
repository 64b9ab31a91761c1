//! A program's standard error, which is read all the time so that writing to it never blocks.

use std::io::{self, BufRead, BufReader, Read};
use std::process::ChildStderr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use super::Dossier;
use super::trouble::excerpt;

/// A longer line is taken in pieces.
const LONGEST_LINE: u64 = 4096;
const LETTERS_SHOWN: usize = 300;

pub struct Mutterings {
    heard: Arc<Heard>,
    /// Hangs up at the end of the stream.
    reader: mpsc::Receiver<()>,
}

#[derive(Default)]
struct Heard {
    bytes: AtomicU64,
    last_line: Mutex<String>,
}

impl Mutterings {
    pub fn follow(stream: ChildStderr, dossier: Arc<Dossier>) -> io::Result<Mutterings> {
        let (heard, (reading, reader)) = (Arc::<Heard>::default(), mpsc::channel());
        let listener = Arc::downgrade(&heard);
        std::thread::Builder::new().spawn(move || {
            let (_reading, mut stream, mut line) = (reading, BufReader::new(stream), Vec::new());
            while let Ok(bytes @ 1..) =
                (&mut stream).take(LONGEST_LINE).read_until(b'\n', &mut line)
                && let Some(heard) = listener.upgrade()
            {
                heard.bytes.fetch_add(bytes as u64, Ordering::Relaxed);
                let words = excerpt(&line, LETTERS_SHOWN);
                if !words.is_empty() {
                    dossier.relay(&words);
                    *heard.last_line.lock().expect("nothing panics while holding it") = words;
                }
                line.clear();
            }
        })?;
        Ok(Mutterings { heard, reader })
    }

    pub fn bytes(&self) -> u64 {
        self.heard.bytes.load(Ordering::Relaxed)
    }

    /// Waits for the last words of a program that has ended.
    pub fn hear_out(&self) {
        self.reader.recv_timeout(Duration::from_millis(500)).ok();
    }

    pub fn last_line(&self) -> String {
        self.heard.last_line.lock().expect("nothing panics while holding it").trim().to_owned()
    }
}
