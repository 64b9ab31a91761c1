//! Experience for the versions and copies of a club.

use std::sync::Arc;

use super::ClubFile;
use crate::formats;
use crate::jobs::Entrant;
use crate::model::Team;
use crate::store::{Store, StoreError};

/// Gives two versions of one club the same experience: the first's, or the second's if only that has
/// any. Returns whose it is, or `None` for two different clubs, which each keep their own.
pub fn share(
    rivals: &mut [Entrant; 2],
    file_of: impl Fn(Arc<Team>) -> ClubFile,
) -> Result<Option<usize>, StoreError> {
    if !is_same_club(&rivals[0].team, &rivals[1].team) {
        return Ok(None);
    }
    let owner = rivals.iter().position(|own| own.matches() > 0).unwrap_or(0);
    let file = file_of(rivals[owner].team.clone());
    rivals[1 - owner].experience = Arc::new(file.read_for(&rivals[1 - owner].team)?);
    Ok(Some(owner))
}

pub fn is_same_club(a: &Team, b: &Team) -> bool {
    let shared = a.players.iter().filter(|own| b.players.iter().any(|other| other.id == own.id));
    a.id == b.id || 2 * shared.count() > a.players.len().min(b.players.len())
}

/// An id for a new club: its name, with a number after it if a club or some experience has that.
pub fn free_id(name: &str, store: &Store, clubs: &[Arc<Team>]) -> String {
    let rulesets = formats::built_in_rules();
    let is_free = |id: &String| {
        let is_stored =
            |rules| ClubFile::of(store, Team::plain(id).into(), clubs).under(rules).exists();
        clubs.iter().all(|club| club.id != *id) && !rulesets.iter().any(is_stored)
    };
    // An id may be no longer than a name, so room is left for the number.
    let numbered = (2..).map(|number| format!("{name:.90} {number}"));
    [name.to_owned()].into_iter().chain(numbered).find(is_free).expect("numbers do not run out")
}
