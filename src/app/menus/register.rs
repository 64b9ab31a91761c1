//! The clubs, and the ways in and out for their files and links.

use crate::app::egui::{Context, Ui};
use crate::app::icons::Icon;
use crate::app::layout::{self, columns, take_right};
use crate::app::screen::{App, Goto, Screen};
use crate::app::theme::{GAP, TARGET, TEXT};
use crate::app::widgets::{self, Tone};
use crate::app::{clubs, host, intake, probe};
use crate::formats::{MAX_FILE_BYTES, Mistakes};
use crate::store::{Draft, Key, Store, TeamFile, link};

#[derive(Default)]
pub struct Register {
    pasted: String,
}

impl Screen for Register {
    fn name(&self) -> &'static str {
        "clubs"
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let back = layout::header(ctx, "Clubs", widgets::import_button);
        probe::note(ctx, "clubs", || app.clubs.len().to_string());
        let goto = layout::page(ctx, "clubs", 640.0, |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            let goto = self.show_link_field(ui, app);
            widgets::heading(ui, "Your clubs", "Edit them in the Workshop");
            let files = app.clubhouse.files().to_vec();
            let sound: Vec<_> = files.iter().filter(|file| file.sound.is_some()).collect();
            for (index, file) in sound.into_iter().enumerate().rev() {
                show_club(ui, index, file, app);
            }
            for file in &files {
                file.mistakes.iter().for_each(|mistakes| show_broken(ui, file, mistakes, app));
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
}

fn show_club(ui: &mut Ui, index: usize, file: &TeamFile, app: &mut App) {
    let Some((bytes, club)) = &file.sound else { return };
    widgets::card(ui, |ui| {
        let mut room = widgets::target_row(ui);
        let mut button = |icon, verb: &str| {
            let (place, name) = (take_right(&mut room, TARGET), format!("{verb} {index}"));
            widgets::icon_button(ui, place, icon, &name, Tone::Plain)
        };
        if button(Icon::Share, "Share") {
            host::share(&club.name, &link::write(bytes), app);
        }
        if button(Icon::Save, "Export") {
            host::export(&Key::for_user(&club.name, "yaml"), bytes, app);
        }
        if file.listing.source.path().is_some() {
            let (place, name) = (take_right(&mut room, 50.0), format!("Remove {index}"));
            if widgets::guarded_icon_button(ui, place, &name, Icon::Bin) {
                remove(file, app);
            }
        }
        let origin = clubs::origin(&file.listing, &app.clubhouse);
        clubs::draw_name(ui, room, (club.kit, &club.name, &origin), TEXT);
    });
}

/// A file that was sound once, or was put in the folder by hand.
fn show_broken(ui: &mut Ui, file: &TeamFile, mistakes: &Mistakes, app: &mut App) {
    let Some(Ok((store, key))) = file.listing.source.path().map(Store::for_file) else { return };
    clubs::show_mistakes(ui, mistakes, |ui| {
        let places: Vec<_> = columns(widgets::target_row(ui), 2).collect();
        let name = |verb| format!("{verb} {}", key.file());
        if widgets::named_button(ui, places[0], &name("Export"), "Export", Tone::Plain) {
            match store.read(&key, 16 * MAX_FILE_BYTES) {
                Ok(bytes) => host::export(&key, &bytes.unwrap_or_default(), app),
                Err(problem) => app.notices.report(problem),
            }
        }
        if widgets::guarded_button(ui, places[1], &name("Remove"), "Remove") {
            remove(file, app);
        }
    });
}

fn remove(file: &TeamFile, app: &mut App) {
    let outcome = app.change_clubs(|clubhouse| clubhouse.remove(file));
    if let Err(problem) = outcome.and_then(|()| Draft::set_aside(&file.listing.id, &app.store)) {
        app.notices.report(problem);
    }
}
