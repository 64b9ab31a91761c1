//! A season's match from its kick-off to its result, and the experience that it draws on.

use super::{EXPERIENCE, SeasonFile, UNFINISHED, format, id_in};
use crate::competition::season::Scoreline;
use crate::matchday::{Coach, Matchday, Suspended};
use crate::model::{Experience, PerSide, Side};
use crate::replay::MAX_BYTES;
use crate::store::experience::ClubFile;
use crate::store::{Key, StoreError, Trouble};

impl SeasonFile {
    /// What a club has learned in this season, which is apart from all its other experience.
    pub fn club_file(&self, club: usize) -> ClubFile {
        let key = Key::new(EXPERIENCE, &format!("{}-{club}", self.id), "json");
        ClubFile::apart(&self.store, key, self.season.team(club).clone())
    }

    /// Restores a lost or damaged file from its spare copy.
    pub(super) fn experience(&mut self, club: usize) -> Result<Experience, StoreError> {
        let file = self.club_file(club);
        match file.read_existing() {
            Ok(recollection) => return Ok(recollection.experience),
            Err(error) if matches!(error.trouble, Trouble::Newer { .. }) => return Err(error),
            Err(error) if error.is_in_the_file() && file.has_sound_spare() => {
                file.repair()?;
                let (name, place) = (&file.team().name, file.place());
                self.warnings.push(format!("what {name} have learned was lost or damaged in {place}, and has been restored from its spare copy"));
            }
            Err(_) => {}
        }
        Ok(file.read()?.experience)
    }

    /// The next fixture at its kick-off, with the user as his club's coach.
    pub fn coach_next(&mut self) -> Result<Matchday, StoreError> {
        self.kick_off(self.season.results().len(), Coach::Human)
    }

    /// The match has its fixture's number for its id.
    pub(super) fn kick_off(&mut self, number: usize, own: Coach) -> Result<Matchday, StoreError> {
        let teams = self.season.fixtures().get(number).and_then(|fixture| fixture.both_teams());
        let teams = teams.ok_or_else(|| self.unsuitable("has no such match to play"))?;
        let experience =
            PerSide::new(self.experience(teams[Side::Home])?, self.experience(teams[Side::Away])?);
        let coaches =
            teams.map(|club| if club == self.season.own() { own } else { Coach::Assistant });
        let pairing = self.season.pairing(number, experience).expect("its teams are known");
        let mut matchday = pairing.with_coaches(coaches);
        matchday.id = Some(number as u64);
        Ok(matchday)
    }

    /// Saves a match that is over, with the bytes of its recording. Returns false, and changes
    /// nothing, if its fixture has a result already.
    pub fn enter(&mut self, over: &Matchday, recording: &[u8]) -> Result<bool, StoreError> {
        self.reread()?;
        let number = self.season.results().len();
        if over.id.is_some_and(|id| id < number as u64) {
            return Ok(false);
        }
        let is_due = over.id == Some(number as u64) && over.game().is_over();
        let teams = self.season.fixtures().get(number).and_then(|next| next.both_teams());
        let teams = teams.filter(|_| is_due && !over.report().ended_early);
        let teams = teams.ok_or_else(|| self.unsuitable("is not waiting for such a result"))?;
        for side in Side::BOTH {
            self.experience(teams[side])?;
            self.club_file(teams[side]).add_match(over.id, &over.evidence(side))?;
        }
        let (result, file) = (Scoreline::of(teams, over), self.clone());
        let is_entered = self.try_amend(|season| {
            if season.results().len() != number {
                return Ok(false);
            }
            file.keep_recording(number, &result, recording)?;
            season
                .enter(result)
                .map(|()| true)
                .map_err(|why| file.unsuitable(format!("cannot take it: {why}")))
        })?;
        self.follow_up();
        Ok(is_entered)
    }

    /// Where a coached fixture is kept until its result is saved.
    pub fn unfinished_key(&self, number: usize) -> Key {
        Key::new(UNFINISHED, &format!("{}-{number}", self.id), "match")
    }

    /// Whether a coach has kicked this fixture off. It can then only be resumed.
    pub fn is_under_way(&self, number: usize) -> bool {
        !matches!(self.store.peek(&self.unfinished_key(number), 0), Ok(None))
    }

    /// The next fixture, if it is under way.
    pub fn unfinished(&self) -> Result<Option<Suspended>, StoreError> {
        let number = self.season.results().len();
        let key = self.unfinished_key(number);
        let Some(bytes) = self.store.read(&key, MAX_BYTES)? else { return Ok(None) };
        let suspended =
            Suspended::from_bytes(&bytes).map_err(format::damaged).and_then(|match_so_far| {
                let stranger = || Trouble::Unsuitable("holds another fixture".to_owned());
                Some(match_so_far).filter(|it| it.id() == Some(number as u64)).ok_or_else(stranger)
            });
        suspended.map(Some).map_err(|why| self.store.error(&key, why))
    }

    pub(super) fn drop_settled_matches(&self) -> Result<(), StoreError> {
        let mut keys = self.store.list(UNFINISHED, "match")?;
        let settled = 0..self.season.results().len();
        keys.retain(|key| id_in(key) == Some(self.id));
        keys.retain(|key| settled.clone().any(|number| *key == self.unfinished_key(number)));
        keys.iter().try_for_each(|key| self.store.remove(key))
    }
}
