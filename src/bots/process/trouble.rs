//! The ways in which a program fails, each in words that follow its name.

use std::io;
use std::process::ExitStatus;

use crate::formats::printable;

/// What a POSIX shell exits with when it cannot find a command, and when it cannot run one.
const NOT_FOUND: i32 = 127;
const NOT_EXECUTABLE: i32 = 126;
/// What Rust says as it aborts the host of a strategy that has thrown a C++ exception.
const UNCAUGHT: &str = "cannot catch foreign exceptions";

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("could not be started: {0}")]
    Unstartable(io::Error),
    #[error("{0}")]
    Ended(String),
    #[error("closed its output without answering")]
    Mute,
    #[error("hung: it timed out without answering (does it flush its output?)")]
    Hung,
    #[error("hung: it timed out without reading its input")]
    Deaf,
    #[error("timed out: it is too slow, taking over a tenth of a second for each answer")]
    Slow,
    #[error("was not started, as it has timed out in its last {0} matches")]
    StruckOff(u32),
    #[error("flooded its output, starting with `{0}`")]
    Flood(String),
    #[error("flooded its standard error")]
    FloodOfErrors,
    #[error("sent nonsense, `{line}`: {why}")]
    Nonsense { line: String, why: String },
    #[error("{}", printable(.0))]
    Refused(String),
}

impl Trouble {
    pub fn ended(status: ExitStatus, last_words: &str) -> Trouble {
        if last_words.contains(UNCAUGHT) {
            return Trouble::Ended(
                "crashed: it threw an exception that it did not catch".to_owned(),
            );
        }
        let how = match status.code() {
            Some(NOT_FOUND) => "was not found".to_owned(),
            Some(NOT_EXECUTABLE) => "could not be run".to_owned(),
            Some(0) => "exited before the match was over".to_owned(),
            _ => format!("crashed ({status})"),
        };
        Trouble::Ended(if last_words.is_empty() { how } else { format!("{how}: {last_words}") })
    }

    pub fn flood(output: &[u8]) -> Trouble {
        Trouble::Flood(excerpt(output, 30))
    }

    pub fn nonsense(line: &[u8], error: &serde_json::Error) -> Trouble {
        let hint = if error.is_data() { "" } else { "invalid JSON, " };
        let why = format!("{hint}{error}").replace(" at line 1 column", " at column");
        Trouble::Nonsense { line: excerpt(line, 80), why: excerpt(why.as_bytes(), 200) }
    }

    pub fn is_a_time_out(&self) -> bool {
        matches!(self, Trouble::Hung | Trouble::Deaf | Trouble::Slow)
    }
}

/// The start of a program's own words, safe to print.
pub fn excerpt(words: &[u8], letters: usize) -> String {
    let words = String::from_utf8_lossy(words);
    let words = words.trim_end().replace('\t', "    ");
    match words.char_indices().nth(letters) {
        Some((end, _)) => printable(&words[..end]) + "...",
        None => printable(&words),
    }
}
