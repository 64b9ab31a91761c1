//! One playing of a scene, which can be paused, stepped and looked back through.

use crate::app::career;
use crate::app::playback::{Director, Playback, Showing};
use crate::app::screen::App;
use crate::engine::Match;
use crate::matchday::Matchday;
use crate::model::{Event, Experience, PerSide, Phase, Scene, Tableau};
use crate::replay::{Recorder, Replay};

pub struct Take {
    pub director: Director,
    /// What the clubs' players know. It is only ever read.
    experience: PerSide<Experience>,
}

impl Take {
    /// It waits at the start.
    pub fn new(tableau: &Tableau, seed: u64, app: &App) -> Take {
        let experience = career::recall_quietly(&tableau.teams, &tableau.rules, app);
        Take { director: direct(tableau, seed, &experience), experience }
    }

    pub fn start_over(&mut self, tableau: &Tableau, seed: u64, app: &App) {
        let teams = self.replay().teams().clone();
        let mut clubs = tableau.teams.iter().zip(teams.iter());
        if clubs.any(|(new, old)| new.id != old.id || new.players != old.players) {
            self.experience = career::recall_quietly(&tableau.teams, &tableau.rules, app);
        }
        let pace = self.director.playback.pace;
        self.director = direct(tableau, seed, &self.experience);
        self.director.playback.pace = pace;
    }

    /// After the replay of a goal it waits, so that the coach can have his say.
    pub fn advance(&mut self, seconds: f32) -> Vec<Event> {
        let events = self.director.advance(seconds);
        if self.director.is_skippable() {
            self.director.playback.pause();
        }
        events
    }

    pub fn experience(&self) -> &PerSide<Experience> {
        &self.experience
    }

    pub fn game(&self) -> &Match {
        self.director.playback.game()
    }

    pub fn replay(&self) -> &Replay {
        self.director.playback.replay()
    }

    pub fn seed(&self) -> u64 {
        self.game().seed()
    }

    /// The one on the screen.
    pub fn tick(&self) -> u32 {
        self.director.moment().frame().tick
    }

    pub fn has_begun(&self) -> bool {
        self.director.tick() > 0.0
    }

    /// Whether the screen shows the latest moment, the only one whose thoughts are known.
    pub fn is_live(&self) -> bool {
        *self.director.showing() == Showing::Play || self.tick() == self.replay().last_tick()
    }

    pub fn is_moving(&self) -> bool {
        self.director.is_moving() && !self.director.has_finished()
    }

    pub fn is_at_full_time(&self) -> bool {
        *self.director.showing() == Showing::Play && self.game().state().phase == Phase::FullTime
    }
}

fn direct(tableau: &Tableau, seed: u64, experience: &PerSide<Experience>) -> Director {
    let kick_off = Scene { experience: experience.clone(), ..tableau.kick_off(seed) };
    let matchday = Matchday::staged(kick_off, tableau);
    let recorder = Recorder::new(matchday.game());
    let mut playback = Playback::new(matchday, recorder);
    playback.pause();
    Director::new(playback, false)
}
