//! A club's players, each with his form and his prospects.

use std::sync::Arc;

use super::files::{self, Outcome};
use super::player::PlayerPage;
use super::{PracticeMatches, charts, file_of, ink_of, matches_text};
use crate::app::egui::{Align, Context, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::layout::{self, take_left, take_right};
use crate::app::screen::{App, Goto, Screen};
use crate::app::theme::{FAINT, GOLD, TARGET, TEXT, bold, plain};
use crate::app::widgets::{self, Tone, sentence, title};
use crate::app::{probe, rulesets};
use crate::model::Team;
use crate::store::StoreError;
use crate::store::experience::{ClubFile, Note};
use crate::training::{Profile, profiles};

pub struct SquadPage {
    team: Arc<Team>,
    /// In a season, each club's file. Then the page only shows them.
    season: Option<Vec<ClubFile>>,
    /// Dropped by whatever may change the file, and read again when next shown.
    record: Option<ClubRecord>,
}

struct ClubRecord {
    file: ClubFile,
    profiles: Vec<Profile>,
    notes: Vec<Note>,
    error: Option<StoreError>,
    has_spare: bool,
}

impl SquadPage {
    pub fn new(team: Arc<Team>) -> SquadPage {
        SquadPage { team, season: None, record: None }
    }

    pub fn in_season(files: Vec<ClubFile>, club: usize) -> SquadPage {
        SquadPage { team: files[club].team().clone(), season: Some(files), record: None }
    }

    fn file(&self, app: &App) -> ClubFile {
        let in_season = self.season.iter().flatten().find(|file| *file.team() == self.team);
        in_season.cloned().unwrap_or_else(|| file_of(self.team.clone(), app))
    }

    fn clubs(&self, app: &App) -> Vec<Arc<Team>> {
        let teams = |files: &Vec<ClubFile>| files.iter().map(|file| file.team().clone()).collect();
        self.season.as_ref().map_or_else(|| app.clubs.clone(), teams)
    }

    fn show_header(&mut self, ctx: &Context, app: &App) -> Option<Goto> {
        if self.season.is_some() {
            return layout::header(ctx, "Squad this season", |_, _| {}).then_some(Goto::Back);
        }
        let mut goto = None;
        let back = layout::header(ctx, "Squad", |ui, room| {
            if widgets::icon_button(
                ui,
                take_right(room, 120.0),
                Icon::Cone,
                "Practise",
                Tone::Primary,
            ) {
                goto = Some(Goto::open(PracticeMatches::new(self.team.clone(), app)));
            }
        });
        goto.or(back.then_some(Goto::Back))
    }
}

impl Screen for SquadPage {
    fn name(&self) -> &'static str {
        "squad"
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let mut goto = self.show_header(ctx, app);
        let record = self.record.take().unwrap_or_else(|| ClubRecord::read(self.file(app)));
        let mut is_stale = false;
        layout::page(ctx, "squad", 900.0, |ui| {
            is_stale = self.season.is_none() && rulesets::show(ui, app);
            if let Some(other) = pick_club(ui, &self.team, &self.clubs(app)) {
                (self.team, is_stale) = (other, true);
            }
            if let Some(error) = &record.error {
                is_stale |= files::show_trouble(ui, &record.file, error, record.has_spare, app);
            }
            if let Some(slot) = record.show_players(ui) {
                goto = Some(Goto::open(PlayerPage::new(record.file.clone(), slot)));
            }
            if self.season.is_some() {
                return;
            }
            match files::show_actions(ui, &record.file, app) {
                Outcome::Nothing => {}
                Outcome::Changed => is_stale = true,
                Outcome::Go(screen) => goto = Some(screen),
            }
        });
        let most = record.profiles.iter().map(|profile| profile.matches).max();
        probe::note(ctx, "experience", || most.unwrap_or(0).to_string());
        if is_stale {
            ctx.request_repaint();
        } else if goto.is_none() {
            self.record = Some(record);
        }
        goto
    }
}

impl ClubRecord {
    fn read(file: ClubFile) -> ClubRecord {
        let (recollection, error) = file.read_or_spare();
        ClubRecord {
            profiles: profiles(file.team(), &recollection.experience),
            notes: recollection.notes,
            has_spare: error.is_some() && file.has_sound_spare(),
            error,
            file,
        }
    }

    /// Returns the slot of the one who was tapped.
    fn show_players(&self, ui: &mut Ui) -> Option<usize> {
        let team = self.file.team();
        widgets::heading(ui, "Players", "Tap one to see what he has learned");
        let mut tapped = None;
        for (slot, profile) in self.profiles.iter().enumerate() {
            tapped = show_player(ui, team, profile).then_some(slot).or(tapped);
        }
        if !team.learning {
            widgets::paragraph(ui, super::practice::FROZEN, GOLD);
        }
        for note in &self.notes {
            widgets::paragraph(ui, &format!("{}.", sentence(&note.to_string())), GOLD);
        }
        tapped
    }
}

/// The club's name between arrows. Returns the one that they led to.
pub fn pick_club(ui: &mut Ui, team: &Arc<Team>, clubs: &[Arc<Team>]) -> Option<Arc<Team>> {
    let mut room = widgets::target_row(ui);
    let (previous, next) = (take_left(&mut room, TARGET), take_right(&mut room, TARGET));
    widgets::text(ui, room, Align::Center, &team.name, bold(20.0), TEXT);
    let is_back = widgets::icon_button(ui, previous, Icon::Previous, "Previous club", Tone::Plain);
    let is_on = widgets::icon_button(ui, next, Icon::Next, "Next club", Tone::Plain);
    let exact = clubs.iter().position(|club| club == team);
    let index = exact.or_else(|| clubs.iter().position(|club| club.id == team.id)).unwrap_or(0);
    let step = if is_back { clubs.len() - 1 } else { 1 };
    (is_back || is_on).then(|| clubs[(index + step) % clubs.len()].clone())
}

fn show_player(ui: &mut Ui, team: &Team, profile: &Profile) -> bool {
    let Profile { player, matches, form, prospect, .. } = profile;
    let place = widgets::row(ui, 52.0);
    let (tapped, _) =
        widgets::blank_button(ui, place, &format!("Player {}", player.number), Tone::Quiet);
    let mut room = place.shrink2(vec2(8.0, 5.0));
    widgets::shirt(ui, take_left(&mut room, 40.0), team.kit, Some(player.number));
    Icon::Next.draw(ui, take_right(&mut room, 14.0).center(), FAINT);
    let verdict = sentence(&prospect.to_string());
    let is_wide = room.width() > 520.0;
    if is_wide {
        let place = take_right(&mut room, 160.0);
        widgets::text(ui, place, Align::Min, &verdict, bold(16.0), ink_of(*prospect));
        charts::rating(ui, take_right(&mut room, 60.0), profile.rating(), 20.0);
        charts::form(ui, take_right(&mut room, 160.0).shrink2(vec2(0.0, 6.0)), form);
    } else {
        charts::rating(ui, take_right(&mut room, 34.0), profile.rating(), 20.0);
    }
    let (name, mut detail) = room.split_top_bottom_at_fraction(0.55);
    widgets::text(ui, name, Align::Min, &player.name, bold(17.0), TEXT);
    if is_wide {
        let about = format!("{} · {}", title(player.role), matches_text(*matches));
        widgets::text(ui, detail, Align::Min, &about, plain(14.0), FAINT);
    } else {
        let role = format!("{} · ", title(player.role));
        detail.min.x = widgets::text(ui, detail, Align::Min, &role, plain(14.0), FAINT).right();
        widgets::text(ui, detail, Align::Min, &verdict, bold(14.0), ink_of(*prospect));
    }
    tapped
}
