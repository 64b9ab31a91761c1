//! Writing a file so that a failure leaves the old one as it was.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Dropping it without [`finish`](OutputFile::finish) discards what was written to a file.
pub enum OutputFile {
    Replacement(AtomicWriteFile),
    /// A pipe or a device, which must be written to and never replaced.
    Stream(File),
}

impl OutputFile {
    pub fn create(path: &Path) -> io::Result<OutputFile> {
        let Ok(existing) = fs::metadata(path) else {
            return AtomicWriteFile::open(path).map(OutputFile::Replacement);
        };
        // Opening it proves that we may write to it, which replacing it would not.
        let file = File::options().write(true).open(path)?;
        if existing.is_file() {
            AtomicWriteFile::open(fs::canonicalize(path)?).map(OutputFile::Replacement)
        } else {
            Ok(OutputFile::Stream(file))
        }
    }

    pub fn writer(&mut self) -> &mut dyn Write {
        match self {
            OutputFile::Replacement(file) => file,
            OutputFile::Stream(file) => file,
        }
    }

    pub fn finish(self) -> io::Result<()> {
        match self {
            OutputFile::Replacement(file) => file.commit(),
            OutputFile::Stream(_) => Ok(()),
        }
    }
}
