//! Where a thing is kept, and how any text becomes a safe file name.

use siphasher::sip::SipHasher13;

/// Characters of a name that show in its file's. At four bytes each they fit any file system.
const SHOWN: usize = 48;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    pub(super) folder: String,
    pub(super) file: String,
}

impl Key {
    /// `folder` is empty or one of ours, such as `replays`. `name` may be any text.
    pub fn new(folder: &str, name: &str, extension: &str) -> Key {
        Key { folder: folder.to_owned(), file: format!("{}.{extension}", file_stem(name)) }
    }

    /// A name for a file that the user will handle, which need not be unique.
    pub fn for_user(name: &str, extension: &str) -> Key {
        let stem =
            Some(simplified(name)).filter(|stem| !stem.is_empty() && !is_windows_device(stem));
        let file = format!("{}.{extension}", stem.unwrap_or_else(|| file_stem(name)));
        Key { folder: String::new(), file }
    }

    pub fn folder(&self) -> &str {
        &self.folder
    }

    pub fn file(&self) -> &str {
        &self.file
    }

    /// The same file name in a folder within this key's.
    pub(super) fn within(&self, folder: &str) -> Key {
        let folder = format!("{}/{folder}", self.folder).trim_start_matches('/').to_owned();
        Key { folder, file: self.file.clone() }
    }

    /// `club.json` becomes `club.2.json`.
    pub(super) fn numbered(&self, number: u32) -> Key {
        let (stem, extension) = self.file.rsplit_once('.').unwrap_or((&self.file, "old"));
        Key { folder: self.folder.clone(), file: format!("{stem}.{number}.{extension}") }
    }
}

/// A name like `ember-city` is its own stem. Any other is simplified and given a hash of the whole,
/// so that two names never meet, even where the file system ignores case or accents.
///
/// Stored files are found by this, so it must never change.
fn file_stem(name: &str) -> String {
    let simple = simplified(name);
    if simple == name && name.is_ascii() && !name.is_empty() && !is_windows_device(name) {
        return simple;
    }
    format!("{simple}_{:016x}", SipHasher13::new().hash(name.as_bytes()))
}

fn simplified(name: &str) -> String {
    let lower = name.to_lowercase();
    let words = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").chars().take(SHOWN).collect()
}

fn is_windows_device(name: &str) -> bool {
    let letters = name.trim_end_matches(|c: char| c.is_ascii_digit());
    ["con", "prn", "aux", "nul", "com", "lpt"].contains(&letters)
}
