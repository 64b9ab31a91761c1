//! One match of a job, before and while it is played.

use std::sync::Arc;

use crate::matchday::{Coach, Matchday};
use crate::model::{Experience, PerSide, Rules, Scene, Team};
use crate::replay::Recorder;
use crate::report::Report;

/// A team with what its players know. No match of a job adds to that.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub team: Arc<Team>,
    pub experience: Arc<Experience>,
}

impl Entrant {
    pub fn fresh(team: Team) -> Entrant {
        Entrant { team: Arc::new(team), experience: Arc::default() }
    }

    /// Those behind its most experienced player.
    pub fn matches(&self) -> u32 {
        self.experience.players.values().map(|career| career.matches).max().unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    /// It may be drawn.
    Full,
    /// A draw goes to golden goal, then penalties.
    Knockout,
    /// A short leg at each end, then penalties if the two add up level.
    Short,
}

#[derive(Clone, Debug)]
pub struct Pairing {
    pub rules: Arc<Rules>,
    pub format: Format,
    pub sides: PerSide<Entrant>,
    pub seed: u64,
}

impl Pairing {
    pub fn kick_off(self) -> Contest {
        self.with_coaches(PerSide::new(Coach::Assistant, Coach::Assistant)).into()
    }

    pub fn with_coaches(self, coaches: PerSide<Coach>) -> Matchday {
        let teams = PerSide::from_fn(|side| self.sides[side].team.clone());
        let mut scene = Scene::kick_off(self.rules, teams, self.seed);
        scene.experience = self.sides.map(|side| Arc::unwrap_or_clone(side.experience));
        scene.state.knockout = self.format == Format::Knockout;
        match self.format {
            Format::Full | Format::Knockout => Matchday::new(scene, coaches),
            Format::Short => Matchday::short(scene, coaches),
        }
    }
}

/// A match of a job, while it is played.
pub struct Contest {
    matchday: Matchday,
    recorder: Option<Recorder>,
}

/// A [`Contest`] that is over.
pub struct Outcome {
    pub matchday: Matchday,
    /// The file of its recording, if it was [sketched](Contest::sketched).
    pub sketch: Option<Vec<u8>>,
}

impl From<Matchday> for Contest {
    fn from(matchday: Matchday) -> Contest {
        Contest { matchday, recorder: None }
    }
}

impl Contest {
    /// One that is recorded.
    pub fn sketched(matchday: Matchday) -> Contest {
        Contest { recorder: Some(Recorder::new(matchday.game())), matchday }
    }

    pub fn step(&mut self) {
        self.matchday.step();
        if let Some(recorder) = &mut self.recorder {
            recorder.record(self.matchday.game(), self.matchday.events());
        }
    }

    pub fn is_over(&self) -> bool {
        self.matchday.game().is_over()
    }

    pub fn matchday(&self) -> &Matchday {
        &self.matchday
    }

    pub fn play_out(self) -> Report {
        self.outcome().matchday.report()
    }

    /// Plays what is left of it.
    pub fn outcome(mut self) -> Outcome {
        while !self.is_over() {
            self.step();
        }
        let Contest { matchday, recorder } = self;
        let sketch = recorder.map(|recorder| recorder.finish(matchday.report()).to_sketch());
        Outcome { matchday, sketch }
    }
}
