//! What the game is started with, and the state that it starts in.

use std::sync::Arc;

use super::ground::TrainingGround;
use super::live::{Fixture, Live};
use super::notices::Notices;
use super::screen::{App, Goto};
use super::settings::{Settings, SettingsFile};
use super::touch::Fingers;
use super::viewer::Viewer;
use crate::commentary::Phrasebook;
use crate::matchday::Coach;
use crate::model::{PerSide, Rules, Side, Tableau, Team};
use crate::replay::Replay;
use crate::sound::Soundtrack;
use crate::store::{Clubhouse, Store};

/// What the game opens with.
#[derive(Clone)]
pub struct Launch {
    pub store: Store,
    /// The clubs to choose from.
    pub clubhouse: Clubhouse,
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
    Scene(Box<Tableau>),
}

impl Launch {
    /// The stored clubs and the bundled ones. In the address, `?seed=7&rules=laws: {half: 60}` does
    /// what `--seed` and `--rules` do, with the ruleset's text in place of its path.
    #[cfg(target_arch = "wasm32")]
    pub fn from_page() -> Launch {
        use crate::{formats, page};

        fn option<T, E: std::fmt::Display>(
            name: &str,
            read: fn(&str) -> Result<T, E>,
        ) -> Option<T> {
            let complain = |why| {
                page::send("complain", format!("`{name}` in the address is ignored: {why}"), &[]);
            };
            read(&page::ask::<String>("option", name)?).map_err(complain).ok()
        }
        let rules = option("rules", |text| formats::read_rules("rules", text.as_bytes()));
        let now = macroquad::miniquad::date::now();
        Launch {
            store: Store::open(),
            clubhouse: Clubhouse::open(crate::store::Catalogue::folders()),
            rules: rules.unwrap_or_else(formats::arena).into(),
            seed: option("seed", str::parse).unwrap_or((now * 1000.0) as u64 % 1_000_000),
            knockout: false,
            opening: Opening::Title,
            phrasebook: None,
        }
    }

    /// Also gives the screen that opens over the title, if one does.
    pub(super) fn start(self, sound: Soundtrack) -> (App, Option<Goto>) {
        let (settings_file, settings) = SettingsFile::open(self.store.clone());
        let mut rulesets = Vec::from(crate::formats::built_in_rules().map(Arc::new));
        if !rulesets.contains(&self.rules) {
            rulesets.push(self.rules.clone());
        }
        let mut app = App {
            rulesets,
            fixture: self.first_fixture(&settings),
            rules: self.rules,
            clubs: self.clubhouse.teams(),
            clubhouse: self.clubhouse,
            store: self.store,
            settings,
            settings_file,
            fingers: Fingers::default(),
            sound,
            phrasebook: Phrasebook::default(),
            notices: Notices::default(),
            seed: self.seed,
        };
        let asked_for = app.fixture.clone();
        for side in Side::BOTH {
            let team = &mut app.fixture.teams[side];
            if team.program.is_some() {
                // It is no club, or the title screen's match or a season would start it.
                *team = app.clubs[0].clone();
            } else if !app.clubs.contains(team) {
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
            Opening::Match(_) => Some(Goto::open(Live::kick_off(asked_for, &mut app))),
            Opening::Scene(tableau) => Some(Goto::open(TrainingGround::new(*tableau, &mut app))),
            Opening::Replay(replay) => Some(Goto::open(Viewer::new(*replay, &app))),
        };
        (app, goto)
    }

    /// The match that was asked for, or else the one that was last played.
    fn first_fixture(&self, settings: &Settings) -> Fixture {
        let clubs = self.clubhouse.teams();
        let usual = PerSide::new(&clubs[0], &clubs[clubs.len() - 1]);
        let remembered = |side: Side| {
            let id = &settings.clubs.as_ref()?[side];
            clubs.iter().find(|club| club.id == *id)
        };
        let (teams, coaches) = match &self.opening {
            Opening::Match(teams) if teams[Side::Home].program.is_some() => {
                (teams.clone(), PerSide::new(Coach::Assistant, Coach::Assistant))
            }
            Opening::Match(teams) => (teams.clone(), PerSide::new(Coach::Human, Coach::Assistant)),
            _ => (
                PerSide::from_fn(|side| remembered(side).unwrap_or(usual[side]).clone()),
                settings.coaches,
            ),
        };
        Fixture { rules: self.rules.clone(), teams, coaches, knockout: self.knockout }
    }
}
