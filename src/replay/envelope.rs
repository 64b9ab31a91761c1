//! What replays and suspended matches are wrapped in: a line that says what the file is and its
//! version, then parts. A part is four bytes of length and a zlib stream, which has a checksum.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::formats::printable;

/// A larger file is refused unread, and so is a part that inflates to more.
pub const MAX_BYTES: usize = 64 << 20;
/// Out of 10. Higher levels take several times as long to save a few percent.
const EFFORT: u8 = 2;

/// Why a file does not open. It reads on from the file's name: "final.replay is cut short".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("is not a Touchline {0}")]
    NotOurs(&'static str),
    #[error("was saved by a newer Touchline, in version {0} of the format; update to open it")]
    Newer(u32),
    #[error("is cut short")]
    Cut,
    #[error("is damaged: {}", printable(.0))]
    Damaged(String),
    #[error("is too large: the limit is {} MB, or 12 hours of play", MAX_BYTES >> 20)]
    TooLarge,
}

impl Unreadable {
    pub(crate) fn damaged(how: impl ToString) -> Unreadable {
        Unreadable::Damaged(how.to_string().chars().take(200).collect())
    }

    pub(crate) fn unless(sound: bool, how: &str) -> Result<(), Unreadable> {
        if sound { Ok(()) } else { Err(Unreadable::damaged(how)) }
    }
}

/// A kind of file, and the newest version of it.
#[derive(Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    pub version: u32,
}

pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn new(format: Format) -> Writer {
        Writer(format!("Touchline {} {}\n", format.name, format.version).into_bytes())
    }

    pub fn part(&mut self, deflated: &[u8]) {
        self.0.extend((deflated.len() as u32).to_le_bytes());
        self.0.extend(deflated);
    }

    pub fn json(&mut self, value: &impl Serialize) {
        self.part(&deflate(&serde_json::to_vec(value).expect("our own types serialise")));
    }
}

/// The bytes that are still to be read.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn open(bytes: &'a [u8], format: Format) -> Result<Reader<'a>, Unreadable> {
        let (title, not_ours) =
            (format!("Touchline {} ", format.name), Unreadable::NotOurs(format.name));
        let Some(rest) = bytes.strip_prefix(title.as_bytes()) else {
            let is_cut = title.as_bytes().starts_with(bytes);
            return Err(if is_cut { Unreadable::Cut } else { not_ours });
        };
        if bytes.len() > MAX_BYTES {
            return Err(Unreadable::TooLarge);
        }
        let end = rest.iter().position(|&byte| byte == b'\n').ok_or(Unreadable::Cut)?;
        match str::from_utf8(&rest[..end]).ok().and_then(|version| version.parse().ok()) {
            Some(version) if version > format.version => Err(Unreadable::Newer(version)),
            Some(1..) => Ok(Reader(&rest[end + 1..])),
            _ => Err(Unreadable::damaged("its first line gives no version")),
        }
    }

    pub fn part(&mut self) -> Result<&'a [u8], Unreadable> {
        let (length, rest) = self.0.split_first_chunk().ok_or(Unreadable::Cut)?;
        self.0 = rest;
        self.0.split_off(..u32::from_le_bytes(*length) as usize).ok_or(Unreadable::Cut)
    }

    /// `limit` is the most that the part may inflate to.
    pub fn json<T: DeserializeOwned>(&mut self, limit: usize) -> Result<T, Unreadable> {
        serde_json::from_slice(&inflate(self.part()?, limit)?).map_err(Unreadable::damaged)
    }
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec_zlib(bytes, EFFORT)
}

pub fn inflate(bytes: &[u8], limit: usize) -> Result<Vec<u8>, Unreadable> {
    decompress_to_vec_zlib_with_limit(bytes, limit).map_err(|error| {
        Unreadable::damaged(match error.status {
            TINFLStatus::HasMoreOutput => "a part of it inflates to more than any match needs",
            _ => "a part of it fails its checksum",
        })
    })
}
