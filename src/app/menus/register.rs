//! The clubs, and the ways in and out for their files and links.

use std::sync::Arc;

use crate::app::egui::{Align, Context, Ui};
use crate::app::icons::Icon;
use crate::app::layout::{self, columns, take_right};
use crate::app::screen::{App, Goto, Screen};
use crate::app::theme::{BAD, FAINT, GAP, TARGET, TEXT};
use crate::app::widgets::{self, Tone};
use crate::app::{clubs, host, intake, probe};
use crate::formats::{self, MAX_FILE_BYTES};
use crate::model::Team;
use crate::store::{Key, StoredClub, link};

#[derive(Default)]
pub struct Register {
    stored: Vec<StoredClub>,
    pasted: String,
}

impl Screen for Register {
    fn name(&self) -> &'static str {
        "clubs"
    }

    fn come_up(&mut self, app: &mut App) {
        let stored = app.store.clubs().inspect_err(|problem| app.notices.report(problem));
        self.stored = stored.unwrap_or_default();
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let back = layout::header(ctx, "Clubs", widgets::import_button);
        probe::note(ctx, "clubs", || app.clubs.len().to_string());
        let goto = layout::page(ctx, "clubs", 640.0, |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            let goto = self.show_link_field(ui, app);
            widgets::heading(ui, "Your clubs", "Export one to edit it");
            for (index, club) in app.clubs.clone().iter().enumerate().rev() {
                self.show_club(ui, index, club, app);
            }
            self.show_mistakes(ui, app);
            if !host::IS_BROWSER {
                let example = app.store.place(&Key::new("teams", "mine", "yaml"));
                let advice = format!("For a club of your own, add a file such as {example}");
                widgets::paragraph(ui, &advice, FAINT);
            }
            goto
        });
        goto.or(back.then_some(Goto::Back))
    }
}

impl Register {
    fn show_link_field(&mut self, ui: &mut Ui, app: &mut App) -> Option<Goto> {
        let mut room = widgets::target_row(ui);
        let button = take_right(&mut room, 80.0);
        host::text_field(ui, room, "Paste a team's link", &mut self.pasted);
        let is_asked = widgets::button(ui, button, "Open", Tone::Plain);
        let goto = is_asked.then(|| intake::take_link(&self.pasted, app))??;
        self.pasted.clear();
        Some(goto)
    }

    fn show_club(&mut self, ui: &mut Ui, index: usize, club: &Arc<Team>, app: &mut App) {
        let is_it = |stored: &&StoredClub| stored.team.as_ref().is_ok_and(|team| *team == **club);
        let key = self.stored.iter().find(is_it).map(|stored| stored.key.clone());
        widgets::card(ui, |ui| {
            let mut room = widgets::target_row(ui);
            let mut button = |icon, verb: &str| {
                let (place, name) = (take_right(&mut room, TARGET), format!("{verb} {index}"));
                widgets::icon_button(ui, place, icon, &name, Tone::Plain)
            };
            if button(Icon::Share, "Share") {
                host::share(&club.name, &link::write(&app.store.file_of(club)), app);
            }
            if button(Icon::Save, "Export") {
                host::export(&Key::for_user(&club.name, "yaml"), &app.store.file_of(club), app);
            }
            if let Some(key) = key {
                let (place, name) = (take_right(&mut room, 50.0), format!("Remove {index}"));
                if widgets::guarded_icon_button(ui, place, &name, Icon::Bin) {
                    self.remove(&key, Some(club), app);
                }
            }
            clubs::draw_name(ui, room, (club.kit, &club.name, ""), TEXT);
        });
    }

    /// Files that were sound once, or were put in the folder by hand.
    fn show_mistakes(&mut self, ui: &mut Ui, app: &mut App) {
        let mut removed = None;
        for StoredClub { key, team } in &self.stored {
            let Err(mistake) = team else { continue };
            widgets::card(ui, |ui| {
                let place = widgets::row(ui, 24.0);
                widgets::fitted(ui, place, Align::Min, "This file does not open", 17.0, TEXT);
                widgets::paragraph(ui, &mistake.to_string(), BAD);
                let places: Vec<_> = columns(widgets::target_row(ui), 2).collect();
                let name = |verb| format!("{verb} {}", key.file());
                if widgets::named_button(ui, places[0], &name("Export"), "Export", Tone::Plain) {
                    match app.store.read(key, 16 * MAX_FILE_BYTES) {
                        Ok(bytes) => host::export(key, &bytes.unwrap_or_default(), app),
                        Err(problem) => app.notices.report(problem),
                    }
                }
                if widgets::guarded_button(ui, places[1], &name("Remove"), "Remove") {
                    removed = Some(key.clone());
                }
            });
        }
        removed.inspect(|key| self.remove(key, None, app));
    }

    /// A bundled club that the file had hidden comes back.
    fn remove(&mut self, key: &Key, club: Option<&Arc<Team>>, app: &mut App) {
        if let Err(problem) = app.store.set_aside(key) {
            return app.notices.report(problem);
        }
        if let Some(club) = club {
            let mut bundled = formats::bundled_teams();
            match bundled.iter().position(|team| team.id == club.id) {
                Some(index) => app.enrol(bundled.swap_remove(index).into()),
                None => app.strike_off(club, bundled.swap_remove(0).into()),
            }
        }
        self.come_up(app);
    }
}
