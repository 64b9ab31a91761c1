//! What a screen is, and what all screens share.
//!
//! Screens form a stack, and only the top one runs. To add one, implement [`Screen`], frame it
//! with [`layout::page`](super::layout::page), and return `Goto::open(it)` from a button.

use std::sync::Arc;

use super::egui::Context;
use super::live::Fixture;
use super::notices::Notices;
use super::settings::{Settings, SettingsFile};
use super::shelf::Shelf;
use super::touch::Fingers;
use crate::commentary::Phrasebook;
use crate::matchday::Coach;
use crate::model::{Rules, Side, Team};
use crate::replay::Replay;
use crate::sound::Soundtrack;
use crate::store::Store;
use crate::view::Renderer;

/// What outlives any one screen.
pub struct App {
    pub rules: Arc<Rules>,
    /// Those to choose from: the built-in ones, and any other that the game was started with.
    pub rulesets: Vec<Arc<Rules>>,
    /// There is at least one.
    pub clubs: Vec<Arc<Team>>,
    pub store: Store,
    /// The next match, as the team choice has it.
    pub fixture: Fixture,
    /// Changes take effect, and are saved, at the end of the frame.
    pub settings: Settings,
    pub settings_file: SettingsFile,
    pub fingers: Fingers,
    pub sound: Soundtrack,
    pub phrasebook: Phrasebook,
    pub notices: Notices,
    /// Of the next match.
    pub seed: u64,
}

impl App {
    pub fn take_seed(&mut self) -> u64 {
        let next = self.seed.wrapping_add(1);
        std::mem::replace(&mut self.seed, next)
    }

    /// The one that the user is to coach next, or else the home side.
    pub fn own_club(&self) -> Arc<Team> {
        let coached =
            Side::BOTH.into_iter().find(|&side| self.fixture.coaches[side] == Coach::Human);
        self.fixture.teams[coached.unwrap_or(Side::Home)].clone()
    }

    /// Adds a club, in place of any with its id.
    pub fn enrol(&mut self, club: Arc<Team>) {
        if self.clubs.iter().all(|own| own.id != club.id) {
            self.clubs.push(club.clone());
        }
        self.clubs.iter_mut().filter(|own| own.id == club.id).for_each(|own| *own = club.clone());
        self.replace_in_fixture(&club.id, &club);
    }

    /// `reserve` joins if no other club is left.
    pub fn strike_off(&mut self, club: &Team, reserve: Arc<Team>) {
        self.clubs.retain(|own| **own != *club);
        if self.clubs.is_empty() {
            self.clubs.push(reserve);
        }
        self.replace_in_fixture(&club.id, &self.clubs[0].clone());
    }

    fn replace_in_fixture(&mut self, id: &str, club: &Arc<Team>) {
        let replace = |team: Arc<Team>| if team.id == id { club.clone() } else { team };
        self.fixture.teams = self.fixture.teams.clone().map(replace);
    }

    /// Takes up the phrase file that the settings name, or else says why the usual one stays.
    pub fn load_phrases(&mut self) {
        let mut files = self.store.phrase_files().unwrap_or_default().into_iter();
        let chosen = files.find(|key| Some(key.file()) == self.settings.phrases.as_deref());
        if let Some(gone) = self.settings.phrases.take_if(|_| chosen.is_none()) {
            self.notices
                .report(format_args!("The usual commentary is in use, since {gone} has gone."));
        }
        let read =
            chosen.map_or_else(|| self.store.phrasebook(), |key| self.store.phrasebook_in(&key));
        self.phrasebook = read.unwrap_or_else(|mistake| {
            self.notices.report(format_args!("The built-in commentary is in use. {mistake}"));
            Phrasebook::default()
        });
    }

    /// `began` is in seconds since 1970. A match that is saved again replaces its shorter self.
    pub fn save_replay(&mut self, replay: &Replay, began: f64) {
        match self.store.write(&Shelf::Replays.key(began, replay.teams()), &replay.to_bytes()) {
            Ok(()) => self.notices.confirm("Saved under Replays"),
            Err(problem) => self.notices.report(format_args!("The replay is not saved: {problem}")),
        }
    }
}

pub trait Screen {
    /// What the probe calls it.
    fn name(&self) -> &'static str;

    /// It is about to be shown: for the first time, or after another that was on top of it.
    fn come_up(&mut self, _app: &mut App) {}

    /// Lets wall-clock time pass. Work that is spread over frames belongs here.
    fn advance(&mut self, _seconds: f32, _app: &mut App) {}

    /// Lays out the panels and acts on input.
    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto>;

    /// Draws whatever shows through the panels.
    fn draw(&mut self, _renderer: &mut Renderer) {}

    /// While this is false the game sleeps until the next input, or until egui asks for a repaint.
    fn is_moving(&self) -> bool {
        false
    }

    /// Whether a phone should keep its display on.
    fn is_watched(&self) -> bool {
        self.is_moving()
    }

    /// The user has turned to something else, and a phone may now close the game without warning.
    fn interrupt(&mut self, app: &mut App) {
        self.put_away(app);
    }

    /// Saves what must not be lost: the screen is leaving the stack, or the game is closing.
    fn put_away(&mut self, _app: &mut App) {}
}

/// Where a screen asks to go.
pub enum Goto {
    /// On top of this one, which waits as it is.
    Open(Box<dyn Screen>),
    /// In place of this one.
    Replace(Box<dyn Screen>),
    Back,
}

impl Goto {
    pub fn open(screen: impl Screen + 'static) -> Goto {
        Goto::Open(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Goto {
        Goto::Replace(Box::new(screen))
    }
}
