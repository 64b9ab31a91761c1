//! What the game is started with, and the state that it starts in.

use std::sync::Arc;

use super::live::{Fixture, Live};
use super::notices::Notices;
use super::screen::{App, Goto};
use super::settings::{Settings, SettingsFile};
use super::touch::Fingers;
use super::viewer::Viewer;
use crate::commentary::Phrasebook;
use crate::matchday::Coach;
use crate::model::{PerSide, Rules, Side, Team};
use crate::replay::Replay;
use crate::sound::Soundtrack;
use crate::store::Store;

/// What the game opens with.
#[derive(Clone)]
pub struct Launch {
    pub store: Store,
    /// The clubs to choose from. There must be at least one.
    pub teams: Vec<Arc<Team>>,
    pub rules: Arc<Rules>,
    /// Of the first match. Each later one takes the next.
    pub seed: u64,
    pub knockout: bool,
    pub opening: Opening,
    /// In place of the phrases in the store.
    pub phrasebook: Option<Phrasebook>,
}

/// The first screen. Going back from any other leads to the title.
#[derive(Clone)]
pub enum Opening {
    Title,
    /// With the user coaching the home side.
    Match(PerSide<Arc<Team>>),
    Replay(Box<Replay>),
}

impl Launch {
    /// Also gives the screen that opens over the title, if one does.
    pub(super) fn start(self, sound: Soundtrack) -> (App, Option<Goto>) {
        let (settings_file, settings) = SettingsFile::open(self.store.clone());
        let mut app = App {
            fixture: self.first_fixture(&settings),
            rules: self.rules,
            clubs: self.teams,
            store: self.store,
            settings,
            settings_file,
            fingers: Fingers::default(),
            sound,
            phrasebook: Phrasebook::default(),
            notices: Notices::default(),
            seed: self.seed,
        };
        for team in app.fixture.teams.iter() {
            if !app.clubs.contains(team) {
                app.clubs.push(team.clone());
            }
        }
        if let Some(problem) = &app.settings_file.problem {
            app.notices.report(format_args!("The usual settings are in use, because {problem}."));
        }
        match self.phrasebook {
            Some(phrasebook) => app.phrasebook = phrasebook,
            None => app.load_phrases(),
        }
        let goto = match self.opening {
            Opening::Title => None,
            Opening::Match(_) => Some(Goto::open(Live::kick_off(app.fixture.clone(), &mut app))),
            Opening::Replay(replay) => Some(Goto::open(Viewer::new(*replay, &app))),
        };
        (app, goto)
    }

    /// The match that was asked for, or else the one that was last played.
    fn first_fixture(&self, settings: &Settings) -> Fixture {
        let usual = PerSide::new(&self.teams[0], &self.teams[self.teams.len() - 1]);
        let remembered = |side: Side| {
            let id = &settings.clubs.as_ref()?[side];
            self.teams.iter().find(|club| club.id == *id)
        };
        let (teams, coaches) = match &self.opening {
            Opening::Match(teams) => (teams.clone(), PerSide::new(Coach::Human, Coach::Assistant)),
            _ => (
                PerSide::from_fn(|side| remembered(side).unwrap_or(usual[side]).clone()),
                settings.coaches,
            ),
        };
        Fixture { rules: self.rules.clone(), teams, coaches, knockout: self.knockout }
    }
}
