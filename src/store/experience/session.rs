//! Training that saves as it goes, so that it can be stopped, or killed, at any time.

use std::collections::VecDeque;

use super::{ClubFile, Note};
use crate::matchday::Matchday;
use crate::store::StoreError;
use crate::training::{Drill, Programme, Training};

/// Played by rounds or by ticks, it leaves the same file.
pub struct Session {
    training: Training,
    file: ClubFile,
    /// What is left of the round that is being played by ticks.
    round: VecDeque<Matchday>,
}

impl Session {
    /// Fails now, and not after the first round, if the file cannot be read or written.
    pub fn begin(programme: Programme, file: ClubFile) -> Result<(Session, Vec<Note>), StoreError> {
        let recollection = file.read()?;
        file.add([])?;
        let training = Training::new(programme, recollection.experience);
        Ok((Session { training, file, round: VecDeque::new() }, recollection.notes))
    }

    /// Has only the matches that have been saved.
    pub fn training(&self) -> &Training {
        &self.training
    }

    /// Plays a round on rayon's threads.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn play_round(&mut self) -> Result<(), StoreError> {
        use rayon::prelude::*;

        self.line_up();
        let round = std::mem::take(&mut self.round);
        self.keep(&round.into_par_iter().map(Drill::play_out).collect::<Vec<_>>())
    }

    /// Plays a little on this thread, for a platform that has no other.
    pub fn play_ticks(&mut self, ticks: u32) -> Result<(), StoreError> {
        self.line_up();
        let Some(mut matchday) = self.round.pop_front() else { return Ok(()) };
        for _ in 0..ticks {
            if matchday.game().is_over() {
                return self.keep(&[Drill::play_out(matchday)]);
            }
            matchday.step();
        }
        self.round.push_front(matchday);
        Ok(())
    }

    fn line_up(&mut self) {
        if self.round.is_empty() {
            self.round = self.training.next_round().into();
        }
    }

    fn keep(&mut self, drills: &[Drill]) -> Result<(), StoreError> {
        self.file.add(drills.iter().map(|drill| &drill.evidence))?;
        drills.iter().for_each(|drill| self.training.learn(drill));
        Ok(())
    }
}
