//! What can go wrong with a stored file.

use std::io;

use crate::formats::printable;

/// Displays as one line that is safe for a terminal. The file is always as it was before.
#[derive(Debug, thiserror::Error)]
#[error("{}", printable(&format!("{place} {trouble}")))]
pub struct StoreError {
    /// Where the user would look for the file.
    pub place: String,
    pub trouble: Trouble,
}

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("cannot be written, and is as it was: {0}")]
    Unwritable(io::Error),
    #[error("is damaged, and has been left as it is: {0}")]
    Damaged(String),
    #[error("is not a Touchline {0} file, and has been left as it is")]
    Foreign(&'static str),
    #[error(
        "comes from a newer Touchline (format {found}; this one reads up to {known}), and has \
         been left as it is"
    )]
    Newer { found: u64, known: u32 },
    #[error("is over the limit of {} KB, and has been left as it is", .0 / 1024)]
    TooLarge(usize),
    /// It is sound, but not what was asked for. The text goes on from the file's name.
    #[error("{0}")]
    Unsuitable(String),
}

impl StoreError {
    /// Whether the fault is in what the file holds, so that setting it aside is a way forward.
    pub fn is_in_the_file(&self) -> bool {
        !matches!(self.trouble, Trouble::Unreadable(_) | Trouble::Unwritable(_))
    }
}
