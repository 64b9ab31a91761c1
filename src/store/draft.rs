//! A team that is being edited. Its changes are kept apart until they are saved to its file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::clubs::SetAside;
use super::{Clubhouse, Document, Key, Store, StoreError, TeamFile, Trouble};
use crate::formats::{self, Mistakes};
use crate::model::Team;

const FOLDER: &str = "drafts";
const MOST_UNDOS: usize = 200;

pub struct Draft {
    /// Of the file's listing.
    id: String,
    /// What the file said when the changes were made to it.
    base: Arc<Team>,
    team: Arc<Team>,
    /// What the file said before `base`.
    former: Option<Arc<Team>>,
    undos: Vec<Arc<Team>>,
    is_kept: bool,
}

/// Each as a team file in JSON.
#[derive(Serialize, Deserialize)]
struct Kept {
    base: Value,
    team: Value,
}

impl Document for Kept {
    const FORMAT: &str = "draft";
    const VERSION: u32 = 1;
}

/// Why a draft cannot be saved to its file.
#[derive(Debug, thiserror::Error)]
pub enum Obstacle {
    #[error("its file has gone")]
    Gone,
    #[error("its file has a mistake: {0}")]
    Broken(Mistakes),
    #[error("its file has been changed elsewhere, in a way that is at odds with your changes")]
    Clash,
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Draft {
    pub fn new(id: &str, team: Arc<Team>) -> Draft {
        let (id, base) = (id.to_owned(), team.clone());
        Draft { id, base, team, former: None, undos: Vec::new(), is_kept: true }
    }

    pub fn exists(id: &str, store: &Store) -> bool {
        matches!(store.peek(&key(id), 0), Ok(Some(_)))
    }

    /// Takes up the changes that were left unsaved, if there are any.
    pub fn resume(&mut self, store: &Store) -> Result<(), StoreError> {
        let key = key(&self.id);
        let Some(Kept { base, team }) = store.load(&key)? else { return Ok(()) };
        let read = |json: Value| {
            let team = formats::read_team("", json.to_string().as_bytes()).map(Arc::new);
            team.map_err(|why| store.error(&key, Trouble::Damaged(why.first().cause.clone())))
        };
        (self.base, self.team) = (read(base)?, read(team)?);
        Ok(())
    }

    /// The way forward from a kept draft that cannot be resumed.
    pub fn set_aside(id: &str, store: &Store) -> Result<(), StoreError> {
        store.set_aside(&key(id)).map(drop)
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn team(&self) -> &Arc<Team> {
        &self.team
    }

    pub fn saved(&self) -> &Arc<Team> {
        &self.base
    }

    pub fn has_changes(&self) -> bool {
        self.team != self.base
    }

    /// What the latest changes should be judged against, whether or not they have been saved.
    pub fn baseline(&self) -> Option<&Arc<Team>> {
        [Some(&self.base), self.former.as_ref()]
            .into_iter()
            .flatten()
            .find(|own| **own != self.team)
    }

    /// A team that no file could hold is refused.
    pub fn change(&mut self, team: &Team) -> Result<(), Mistakes> {
        formats::as_saved(team).map(|team| self.step_to(team.into()))
    }

    fn step_to(&mut self, team: Arc<Team>) {
        if team != self.team {
            self.undos.drain(..self.undos.len().saturating_sub(MOST_UNDOS));
            self.undos.push(std::mem::replace(&mut self.team, team));
            self.is_kept = false;
        }
    }

    /// A change that is undone together with the last one, as the letters of a name are.
    pub fn amend(&mut self, team: &Team) -> Result<(), Mistakes> {
        (self.team, self.is_kept) = (formats::as_saved(team)?.into(), false);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(team) = self.undos.pop() {
            (self.team, self.is_kept) = (team, false);
        }
    }

    /// Goes back to what the file says. It can be undone.
    pub fn discard(&mut self) {
        self.step_to(self.base.clone());
    }

    /// Takes in what has been done to the file elsewhere, unless that would lose a change.
    pub fn follow(&mut self, file: Option<&TeamFile>) -> Result<(), Obstacle> {
        let file = file.ok_or(Obstacle::Gone)?;
        let theirs = match (&file.mistakes, file.team()) {
            (Some(mistakes), _) => return Err(Obstacle::Broken(mistakes.clone())),
            (None, theirs) => theirs.ok_or(Obstacle::Gone)?,
        };
        if *theirs != self.base {
            self.team = match self.has_changes() && self.team != *theirs {
                true => merged(&self.base, &self.team, theirs).ok_or(Obstacle::Clash)?,
                false => theirs.clone(),
            };
            // Undoing an earlier change must not undo theirs.
            let undos = self.undos.iter().map(|undo| merged(&self.base, undo, theirs));
            self.undos = undos.collect::<Option<_>>().unwrap_or_default();
            self.rebase(theirs.clone());
        }
        Ok(())
    }

    pub fn save(&mut self, clubhouse: &mut Clubhouse) -> Result<SetAside, Obstacle> {
        clubhouse.refresh();
        let file = clubhouse.file(&self.id).cloned().ok_or(Obstacle::Gone)?;
        self.follow(Some(&file))?;
        if !self.has_changes() {
            return Ok(None);
        }
        let aside = clubhouse.save(&file, &self.team)?;
        self.rebase(self.team.clone());
        Ok(aside)
    }

    pub fn is_kept(&self) -> bool {
        self.is_kept
    }

    /// Stores the unsaved changes, so that they outlast the game.
    pub fn keep(&mut self, store: &Store) -> Result<(), StoreError> {
        let [base, team] = [&self.base, &self.team].map(|team| formats::team_json(team));
        match self.has_changes() {
            true => store.save(&key(&self.id), &Kept { base, team })?,
            false => store.remove(&key(&self.id))?,
        }
        self.is_kept = true;
        Ok(())
    }

    fn rebase(&mut self, base: Arc<Team>) {
        (self.former, self.is_kept) = (Some(std::mem::replace(&mut self.base, base)), false);
    }
}

fn merged(base: &Team, mine: &Team, theirs: &Team) -> Option<Arc<Team>> {
    formats::merge_teams(base, mine, theirs).map(Arc::new)
}

fn key(id: &str) -> Key {
    Key::new(FOLDER, &id.to_lowercase(), "json")
}
