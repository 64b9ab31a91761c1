//! A season's own copy of each team, and how it follows the team's file.

use std::sync::Arc;

use super::Season;
use crate::model::Team;

#[derive(Clone, Debug, PartialEq)]
pub struct Club {
    /// As it will walk out. It is never over the cap.
    pub team: Arc<Team>,
    /// As its file last had it.
    pub filed: Arc<Team>,
}

impl Club {
    pub(super) fn new(team: Arc<Team>) -> Club {
        Club { filed: team.clone(), team }
    }
}

impl Season {
    /// Takes up what has been edited among `known`, and returns the clubs that changed.
    ///
    /// A club that is not among them plays on as it is. One that has gone over the cap gets its new
    /// formation and tactics, and keeps the players that it had.
    pub fn follow(&mut self, known: &[Arc<Team>]) -> Vec<usize> {
        let mut changed = Vec::new();
        for (index, club) in self.clubs.iter_mut().enumerate() {
            let file = known.iter().find(|file| file.id == club.filed.id);
            let Some(file) = file.filter(|_| !known.contains(&club.filed)) else { continue };
            club.filed = file.clone();
            if self.terms.allow(file) {
                club.team = file.clone();
            } else {
                let team = Arc::make_mut(&mut club.team);
                (team.formation, team.tactics) = (file.formation, file.tactics);
            }
            changed.push(index);
        }
        changed
    }

    /// Replaces a club's copy, unless the new one is another club or over the cap.
    pub fn set_club(&mut self, index: usize, club: Club) -> bool {
        let id = &self.clubs[index].team.id;
        let is_fit = club.team.id == *id && club.filed.id == *id && self.terms.allow(&club.team);
        if is_fit {
            self.clubs[index] = club;
        }
        is_fit
    }

    /// The line-up and tactics that the coach picks last until his club's file is edited.
    pub fn pick(&mut self, team: Arc<Team>) -> bool {
        self.set_club(self.own, Club { team, filed: self.clubs[self.own].filed.clone() })
    }
}
