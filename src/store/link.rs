//! A team file as the end of a link: `#team=1.`, then the file, deflated and in URL-safe base 64.
//!
//! A browser never sends what follows `#` to a server.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::formats::MAX_FILE_BYTES;

const MARK: &str = "#team=";
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLink {
    #[error("that is not a link to a team, which has `{MARK}` in it")]
    NotOurs,
    #[error("this team link is damaged or cut short. Ask for it again, and copy the whole of it")]
    Damaged,
    #[error("this team link comes from a newer Touchline. Update the game to open it")]
    Newer,
    #[error("the team in this link is over the limit of {} KB", MAX_FILE_BYTES / 1024)]
    TooLarge,
}

/// What follows the game's address.
pub fn write(team_file: &[u8]) -> String {
    format!("{MARK}{VERSION}.{}", BASE64.encode(compress_to_vec_zlib(team_file, 9)))
}

/// The team file. Line breaks, and punctuation after the link, are what mail does to one.
pub fn read(link: &str) -> Result<Vec<u8>, BadLink> {
    let link: String = link.split_whitespace().collect();
    let (_, rest) = link.split_once(MARK).ok_or(BadLink::NotOurs)?;
    let (version, rest) = rest.split_once('.').ok_or(BadLink::Damaged)?;
    match version.parse::<u32>() {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(BadLink::Newer),
        _ => return Err(BadLink::Damaged),
    }
    let mut words = rest.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c));
    let deflated = BASE64.decode(words.next().unwrap_or_default()).or(Err(BadLink::Damaged))?;
    decompress_to_vec_zlib_with_limit(&deflated, MAX_FILE_BYTES).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput {
            BadLink::TooLarge
        } else {
            BadLink::Damaged
        }
    })
}
