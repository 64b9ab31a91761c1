//! How a command can fail, and the exit code of each way.

use std::io;
use std::process::ExitCode;

use crate::formats::{Mistakes, printable};
use crate::store::StoreError;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{}", .0.in_full())]
    Mistakes(#[from] Mistakes),
    /// Any other bad input.
    #[error("{}", printable(.0))]
    BadInput(String),
    #[error(transparent)]
    Store(#[from] StoreError),
    /// A stored file that stands in the way, and the way forward.
    #[error("{0}\n  fix: {1}")]
    Stuck(StoreError, &'static str),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    /// What could not be done, and why.
    #[error("cannot {}: {}", printable(.0), .1)]
    System(String, io::Error),
    #[error("{0} of the figures fell outside their bands")]
    OutOfBand(u32),
}

impl Failure {
    /// Tells all but the last file's mistakes, which are the failure.
    pub fn of_all(mut files: Vec<Mistakes>) -> Option<Failure> {
        let last = files.pop()?;
        files.iter().for_each(|file| super::tell(format_args!("error: {}\n", file.in_full())));
        Some(last.into())
    }

    pub fn report(self) -> ExitCode {
        let code = match &self {
            // The reader has all that it wants, as in `touchline sim ... | head`.
            Failure::Output(error) | Failure::System(_, error)
                if error.kind() == io::ErrorKind::BrokenPipe =>
            {
                return ExitCode::SUCCESS;
            }
            Failure::Store(error) if !error.is_in_the_file() => 1,
            Failure::Mistakes(_)
            | Failure::BadInput(_)
            | Failure::Store(_)
            | Failure::Stuck(..) => 2,
            Failure::Output(_) | Failure::System(..) | Failure::OutOfBand(_) => 1,
        };
        super::tell(format_args!("error: {self}"));
        ExitCode::from(code)
    }
}
