//! Plays a season on, week by week: first everyone's practice, then the fixtures.
//!
//! Each result is saved as it comes, so it can be dropped at any time.

use std::collections::VecDeque;

use super::SeasonFile;
use crate::jobs::{Contest, Outcome, Progress, Schedule};
use crate::matchday::Coach;
use crate::model::{Experience, Side};
use crate::store::StoreError;

/// A club's file knows a week's practice by this plus the week, and a fixture by its number.
const FIRST_PRACTICE_ID: u64 = 1 << 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    /// This fixture is the next, and its week's practice is done.
    KickOff(usize),
    /// This many have a result.
    Played(usize),
    Over,
}

#[derive(Clone, Copy)]
enum Task {
    Practice { week: usize, club: usize, nth: u32 },
    Fixture,
}

pub struct Simulation {
    file: SeasonFile,
    until: Until,
    /// The number of the next fixture to start.
    next: usize,
    /// The latest week whose practice has been planned.
    week: Option<usize>,
    planned: VecDeque<Task>,
    under_way: VecDeque<Task>,
    /// What the club that is practising knew before it began, and what it has learned since.
    knew: Experience,
    learned: Experience,
    progress: Progress,
    failure: Option<StoreError>,
}

impl Simulation {
    pub fn new(file: SeasonFile, until: Until) -> Simulation {
        let (week, planned, under_way, knew, learned, failure) = Default::default();
        let (next, progress) = (file.season.results().len(), Progress { played: 0, most: 0 });
        Simulation { file, until, next, week, planned, under_way, knew, learned, progress, failure }
    }

    pub fn file(&self) -> &SeasonFile {
        &self.file
    }

    pub fn is_practising(&self) -> bool {
        matches!(self.under_way.front().or(self.planned.front()), Some(Task::Practice { .. }))
    }

    /// Also says why it stopped short, if it did.
    pub fn end(self) -> (SeasonFile, Option<StoreError>) {
        (self.file, self.failure)
    }

    /// The first fixture that it leaves alone, and the first whose week it does not prepare.
    fn limits(&self) -> (usize, usize) {
        match self.until {
            Until::KickOff(number) => (number, number + 1),
            Until::Played(count) => (count, count),
            Until::Over => (usize::MAX, usize::MAX),
        }
    }

    fn try_start(&mut self) -> Result<Option<Contest>, StoreError> {
        let (last_played, last_prepared) = self.limits();
        let week = self.file.season.week_of(self.next).filter(|_| self.next < last_prepared);
        let Some((week, _)) = week else { return Ok(None) };
        if self.week != Some(week) {
            if !self.under_way.is_empty() {
                return Ok(None);
            }
            self.plan(week);
        }
        if let Some(task @ Task::Practice { week, club, nth }) = self.planned.pop_front() {
            if nth == 0 {
                self.knew = self.file.experience(club)?;
            }
            self.under_way.push_back(task);
            return Ok(Some(self.file.season.practice(week, club, nth, self.knew.clone()).into()));
        }
        if self.is_practising() || self.next >= last_played || self.file.is_under_way(self.next) {
            return Ok(None);
        }
        let matchday = self.file.kick_off(self.next, Coach::Assistant)?;
        self.next += 1;
        self.under_way.push_back(Task::Fixture);
        Ok(Some(Contest::sketched(matchday)))
    }

    fn plan(&mut self, week: usize) {
        let season = self.file.season.clone();
        for club in season.practising_before(week) {
            if !self.file.club_file(club).has_counted(FIRST_PRACTICE_ID + week as u64) {
                let task = |nth| Task::Practice { week, club, nth };
                self.planned.extend((0..season.terms().practice).map(task));
            }
        }
        // Later weeks are counted as if all who are still in will stay in.
        let (last_played, last_prepared) = self.limits();
        let later_weeks = season.weeks().into_iter().enumerate().skip(week + 1);
        let later_practice = later_weeks.filter(|(_, fixtures)| fixtures.start < last_prepared);
        let later_practice = later_practice.map(|(week, _)| season.practising_before(week).len());
        let to_come = later_practice.sum::<usize>() * season.terms().practice as usize
            + self.planned.len()
            + last_played.min(season.fixtures().len()).saturating_sub(self.next);
        (self.week, self.progress.most) = (Some(week), self.progress.played + to_come as u64);
    }

    fn try_finish(&mut self, Outcome { matchday, sketch }: Outcome) -> Result<(), StoreError> {
        let Some(Task::Practice { week, club, nth }) = self.under_way.pop_front() else {
            let is_entered = self.file.enter(&matchday, &sketch.unwrap_or_default())?;
            let overtaken = || self.file.unsuitable("is being played on by another running copy");
            return is_entered.then_some(()).ok_or_else(overtaken);
        };
        let mut evidence = matchday.evidence(Side::Home);
        // Form is shown in matches that count.
        evidence.players.values_mut().for_each(|career| career.form.clear());
        self.learned.absorb(&evidence);
        if nth + 1 < self.file.season.terms().practice {
            return Ok(());
        }
        let learned = std::mem::take(&mut self.learned);
        // Another copy may be so far ahead that the club's file no longer remembers this week.
        self.file.reread()?;
        if !self.file.season.practising_before(week).contains(&club) {
            return Ok(());
        }
        self.file.club_file(club).add_match(Some(FIRST_PRACTICE_ID + week as u64), &learned)
    }
}

impl Schedule for Simulation {
    /// Saving a result takes a good part of a frame.
    const FINISHED_AT_ONCE: usize = 1;

    fn start(&mut self) -> Option<Contest> {
        if self.failure.is_some() {
            return None;
        }
        self.try_start().map_err(|why| self.failure = Some(why)).ok()?
    }

    fn finish(&mut self, outcome: Outcome) {
        if self.failure.is_none() {
            self.failure = self.try_finish(outcome).err();
            self.progress.played += 1;
        }
    }

    fn extent(&self) -> Progress {
        self.progress
    }
}
