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
use crate::store::{Clubhouse, Store, TeamFile};
use crate::view::Renderer;

/// What outlives any one screen.
pub struct App {
    pub rules: Arc<Rules>,
    /// Those to choose from: the built-in ones, and any other that the game was started with.
    pub rulesets: Vec<Arc<Rules>>,
    /// There is at least one.
    pub clubs: Vec<Arc<Team>>,
    /// Their files. Change it through [`App::change_clubs`].
    pub clubhouse: Clubhouse,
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

    /// Brings the clubs and the next match into line with whatever `change` does to the files.
    pub fn change_clubs<T>(&mut self, change: impl FnOnce(&mut Clubhouse) -> T) -> T {
        let before = self.clubhouse.clone();
        let outcome = change(&mut self.clubhouse);
        let (had, after) = (before.teams(), &self.clubhouse);
        self.clubs.retain(|club| !had.contains(club));
        self.clubs.splice(..0, after.teams());
        for side in Side::BOTH {
            let Some(was) = before.file_of(&self.fixture.teams[side]) else { continue };
            let now = after.file(&was.listing.id).and_then(TeamFile::team);
            if now != was.team() {
                self.fixture.teams[side] = now.unwrap_or(&self.clubs[0]).clone();
            }
        }

        let complaints = |clubhouse: &Clubhouse| -> Vec<String> {
            clubhouse.files().iter().filter_map(complaint).collect()
        };
        let (old, new) = (complaints(&before), complaints(after));
        old.iter().filter(|own| !new.contains(own)).for_each(|own| self.notices.withdraw(own));
        new.iter().filter(|own| !old.contains(own)).for_each(|own| self.notices.report(own));
        outcome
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

fn complaint(file: &TeamFile) -> Option<String> {
    let mistake = file.mistakes.as_ref()?.in_brief();
    Some(match file.team() {
        Some(team) => {
            format!("{} stays as it was, since its file has a mistake.\n{mistake}", team.name)
        }
        None => format!("A team file has a mistake.\n{mistake}"),
    })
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
