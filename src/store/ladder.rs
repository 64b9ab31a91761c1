//! The rating ladders, one for each ruleset, and what they have counted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::spare::Found;
use super::{Document, Key, Store, StoreError};
use crate::competition::Ladder;
use crate::competition::season::Season;
use crate::matchday::Matchday;
use crate::model::PerSide;

/// A friendly that two copies both resume is long over before this many more are.
const FRIENDLIES_REMEMBERED: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ladders {
    /// By the name of the ruleset.
    pub ladders: BTreeMap<String, Ladder>,
    /// How many of each season's results have been entered.
    seasons: BTreeMap<String, usize>,
    /// The ids of the latest friendlies, the newest last.
    friendlies: Vec<u64>,
    /// What to tell the user, if the file had to be restored.
    #[serde(skip)]
    pub mended: Option<String>,
}

impl Document for Ladders {
    const FORMAT: &str = "ladder";
    const VERSION: u32 = 1;
}

fn key() -> Key {
    Key::new("", "ladder", "json")
}

impl Store {
    pub fn ladders(&self) -> Result<Ladders, StoreError> {
        self.amend_ladders(|_| {})
    }

    /// Enters a match outside any season, once, if it was played to its end and is no "what if".
    pub fn rate_friendly(&self, over: &Matchday) -> Result<Ladders, StoreError> {
        let (report, game) = (over.report(), over.game());
        self.amend_ladders(|all| {
            let is_entered = over.id.is_some_and(|id| all.friendlies.contains(&id));
            if report.ended_early || over.is_what_if || is_entered {
                return;
            }
            all.friendlies.extend(over.id);
            all.friendlies.drain(..all.friendlies.len().saturating_sub(FRIENDLIES_REMEMBERED));
            let teams = PerSide::from_fn(|side| &*game.squad(side).team);
            all.ladders.entry(report.rules).or_default().enter(teams, report.winner);
        })
    }

    /// Enters whichever of a season's results have not been entered yet.
    pub(super) fn rate_season(&self, id: u64, season: &Season) -> Result<Ladders, StoreError> {
        self.amend_ladders(|all| {
            let entered = all.seasons.get(&id.to_string()).copied().unwrap_or(0);
            for (count, result) in (1..).zip(season.results()).skip(entered) {
                let ladder = all.ladders.entry(season.rules().name.clone()).or_default();
                ladder.enter(result.teams.map(|club| &**season.team(club)), result.winner());
                all.seasons.insert(id.to_string(), count);
            }
        })
    }

    /// Empties the ladders, and says where the old file has been set aside.
    pub fn reset_ladders(&self) -> Result<Option<String>, StoreError> {
        self.locked(&key(), || {
            // What has been counted stays so, or open seasons would be entered all over again.
            let old: Ladders = self.load(&key()).ok().flatten().unwrap_or_default();
            let aside = self.move_aside(&key())?;
            self.write_with_spare(&key(), &Ladders { ladders: BTreeMap::new(), ..old }.to_bytes())?;
            Ok(aside.map(|aside| self.place(&aside)))
        })
    }

    fn amend_ladders(&self, change: impl FnOnce(&mut Ladders)) -> Result<Ladders, StoreError> {
        self.locked(&key(), || {
            let parse = |bytes: Vec<u8>| Ladders::from_bytes(&bytes);
            let found = self.read_or_mend(&key(), Ladders::MAX_BYTES, parse)?;
            let old = found.map(|Found { contents, mended }| Ladders { mended, ..contents });
            let old = old.unwrap_or_default();
            let mut new = old.clone();
            change(&mut new);
            if new != old {
                self.write_with_spare(&key(), &new.to_bytes())?;
            }
            Ok(new)
        })
    }
}
