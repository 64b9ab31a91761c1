//! Playing a match with no window, and printing it.

use std::convert::Infallible;
use std::io::{self, Write};
use std::sync::Arc;

use super::{tell, text};
use crate::commentary::{Commentator, Line, Phrasebook};
use crate::matchday::Matchday;
use crate::model::{Experience, PerSide, Rules, Scene, Tableau, Team, clock_text};
use crate::replay::{Recorder, Replay};
use crate::report::Report;

/// All that a match needs but its seed.
pub(super) struct Series {
    pub rules: Arc<Rules>,
    pub teams: PerSide<Arc<Team>>,
    pub experience: PerSide<Experience>,
    pub knockout: bool,
    /// In place of the kick-off.
    pub scene: Option<Arc<Tableau>>,
    pub commentary: Option<Phrasebook>,
    pub keeps_replay: bool,
}

impl Series {
    pub fn play(&self, seed: u64) -> Played {
        let Ok(played) = self.watch(seed, |_| Ok::<(), Infallible>(()));
        played
    }

    pub fn watch<E>(
        &self,
        seed: u64,
        mut after_tick: impl FnMut(&Matchday) -> Result<(), E>,
    ) -> Result<Played, E> {
        let mut scene = Scene::kick_off(self.rules.clone(), self.teams.clone(), seed);
        scene.state.knockout = self.knockout;
        scene.experience = self.experience.clone();
        let mut matchday = match &self.scene {
            Some(tableau) => Matchday::run_of(scene, tableau),
            None => Matchday::unattended(scene),
        };
        let is_recorded = self.keeps_replay || self.commentary.is_some();
        let mut recorder = is_recorded.then(|| Recorder::new(matchday.game()));
        while !matchday.game().is_over() {
            matchday.step();
            if let Some(recorder) = &mut recorder {
                recorder.record(matchday.game(), matchday.events());
            }
            after_tick(&matchday)?;
        }
        let report = matchday.report();
        let replay = recorder.map(|recorder| recorder.finish(report.clone()));
        let commentary = match (&replay, self.commentary.clone()) {
            (Some(replay), Some(phrasebook)) => {
                Commentator::of(replay, phrasebook).lines().to_vec()
            }
            _ => Vec::new(),
        };
        Ok(Played { commentary, report, replay: replay.filter(|_| self.keeps_replay) })
    }
}

pub(super) struct Played {
    pub commentary: Vec<Line>,
    pub report: Report,
    pub replay: Option<Replay>,
}

impl Played {
    pub fn print(&self, json: bool, out: &mut dyn Write) -> io::Result<()> {
        let mut lines =
            self.commentary.iter().map(|line| format!("{} {}", clock_text(line.clock), line.text));
        if json {
            lines.for_each(tell);
            serde_json::to_writer(&mut *out, &self.report)?;
            return writeln!(out);
        }
        lines.try_for_each(|line| writeln!(out, "{line}"))?;
        let gap = if self.commentary.is_empty() { "" } else { "\n" };
        write!(out, "{gap}")?;
        text::report(&self.report, out)?;
        write!(out, "{gap}")
    }
}
