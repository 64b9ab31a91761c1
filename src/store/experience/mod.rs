//! Experience that lasts: one file for each club.
//!
//! A save adds new evidence to the file as it is at that moment, so two running copies both count.

mod club_file;
mod format;
mod likeness;
mod note;
mod session;
mod transfer;
mod versions;

use std::sync::Arc;

pub use club_file::{ClubFile, Recollection};
pub use note::Note;
pub use session::Session;
pub use transfer::{Backup, check_export};
pub use versions::{free_id, is_same_club, share};

use super::{Store, StoreError};
use crate::matchday::Matchday;
use crate::model::{Experience, PerSide, Rules, Side, Team};

/// What came up while a kick-off was given its experience.
#[derive(Debug, Default)]
pub struct Findings {
    pub notes: Vec<Note>,
    /// Such a club plays from its spare copy if that is sound, and otherwise with no experience.
    pub errors: Vec<StoreError>,
}

/// Both sides' stored experience, for a kick-off. `clubs` is as for [`ClubFile::of`].
pub fn recall(
    teams: &PerSide<Arc<Team>>,
    rules: &Rules,
    store: &Store,
    clubs: &[Arc<Team>],
) -> (PerSide<Experience>, Findings) {
    let (mut experience, mut findings) = (PerSide::<Experience>::default(), Findings::default());
    for side in Side::BOTH.into_iter().filter(|&side| teams[side].program.is_none()) {
        let (recollection, error) =
            ClubFile::of(store, teams[side].clone(), clubs).under(rules).read_or_spare();
        experience[side] = recollection.experience;
        if side == Side::Home || teams[side].id != teams[Side::Home].id {
            findings.notes.extend(recollection.notes);
            findings.errors.extend(error);
        }
    }
    (experience, findings)
}

/// Saves what both sides have learned: only home when a club plays itself, and neither in a "what if".
#[must_use = "the user must hear of a failed save"]
pub fn keep(matchday: &Matchday, store: &Store, clubs: &[Arc<Team>]) -> Vec<StoreError> {
    if matchday.is_what_if {
        return Vec::new();
    }
    let team = |side| &matchday.game().squad(side).team;
    let is_saved = |&side: &Side| {
        team(side).program.is_none() && (side == Side::Home || team(side).id != team(Side::Home).id)
    };
    let save = |side| {
        let file = ClubFile::of(store, team(side).clone(), clubs).under(matchday.game().rules());
        file.add_match(matchday.id, &matchday.evidence(side)).err()
    };
    Side::BOTH.into_iter().filter(is_saved).filter_map(save).collect()
}
