//! What a coach should be told about his club's stored experience.

use std::fmt;

use crate::formats::printable;

/// A list is cut off after this many.
const MOST_NAMED: usize = 8;

/// Displays as one line that is safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    PlayerRenamed { was: String, now: String },
    ClubRenamed { was: String, now: String },
    Unmatched { ids: Vec<String>, is_news: bool },
    UnknownNames(Vec<String>),
}

impl Note {
    /// Whether it is worth an interruption. The rest has been so for a while.
    pub fn is_news(&self) -> bool {
        !matches!(self, Note::Unmatched { is_news: false, .. } | Note::UnknownNames(_))
    }
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&printable(&match self {
            Note::PlayerRenamed { was, now } => {
                format!("{now} is taken to be {was} renamed, and keeps his experience")
            }
            Note::ClubRenamed { was, now } => {
                format!("{now} has the squad of {was}, and starts with that club's experience")
            }
            Note::Unmatched { ids, .. } => format!(
                "the experience of {} matches nobody in the squad, and is kept; to hand it on, \
                 give a player that name as his `id`",
                listed(ids)
            ),
            Note::UnknownNames(names) => format!(
                "what was learned about {} is kept but not used, as this version does not know \
                 such names",
                listed(names)
            ),
        }))
    }
}

fn listed(names: &[String]) -> String {
    let (named, others) = names.split_at(names.len().min(MOST_NAMED));
    let named: Vec<String> = named.iter().map(|name| format!("`{name:.100}`")).collect();
    match others.len() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}
