//! Exporting, importing, resetting and repairing a club's experience. All of it can be undone.

use super::matches_text;
use crate::app::egui::{Align, Context, Ui};
use crate::app::host;
use crate::app::layout::{self, columns, take_right};
use crate::app::screen::{App, Goto, Screen};
use crate::app::theme::{BAD, FAINT, GAP, TEXT, bold, plain};
use crate::app::widgets::{self, Tone};
use crate::store::experience::{Backup, ClubFile};
use crate::store::{Key, StoreError, Trouble};

pub enum Outcome {
    Nothing,
    Changed,
    Go(Goto),
}

pub fn show_actions(ui: &mut Ui, file: &ClubFile, app: &mut App) -> Outcome {
    widgets::heading(ui, "The club's experience", "Saved after every match");
    let places: Vec<_> = columns(widgets::target_row(ui), 3).collect();
    let mut outcome = Outcome::Nothing;
    if widgets::button(ui, places[0], "Export", Tone::Plain) {
        match file.export() {
            Ok(bytes) => {
                let name = Key::for_user(&format!("{} experience", file.team().name), "json");
                host::export(&name, &bytes, app);
            }
            Err(StoreError { trouble: Trouble::Unsuitable(_), .. }) => {
                app.notices.refuse("There is no experience to export yet");
            }
            Err(error) => app.notices.report(format_args!("Nothing was exported: {error}")),
        }
    }
    if widgets::button(ui, places[1], "Import", Tone::Plain) {
        outcome = Outcome::Go(Goto::open(ImportPage { file: file.clone(), backups: Vec::new() }));
    }
    if widgets::guarded_button(ui, places[2], "Reset", "Reset") {
        announce(file.reset(), "The club starts afresh", app);
        outcome = Outcome::Changed;
    }
    outcome
}

/// What is wrong with the club's file, and the way forward. Returns whether that was taken.
pub fn show_trouble(
    ui: &mut Ui,
    file: &ClubFile,
    error: &StoreError,
    has_spare: bool,
    app: &mut App,
) -> bool {
    widgets::card(ui, |ui| {
        widgets::paragraph(ui, &format!("The file {error}."), BAD);
        let advice = match error.trouble {
            Trouble::Newer { .. } => {
                "Nothing new is saved until you update the game, or set the file aside."
            }
            _ if has_spare => {
                "Below is its spare copy. Nothing new is saved until you restore that."
            }
            _ => "Nothing new is saved until you mend the file, or set it aside.",
        };
        widgets::paragraph(ui, advice, TEXT);
        let place = widgets::target_row(ui);
        let (face, done) = match has_spare {
            true => ("Restore the spare copy", "The spare copy is restored"),
            false => ("Set it aside and start afresh", "The club starts afresh"),
        };
        let is_confirmed = widgets::guarded_button(ui, place, "Repair", face);
        if is_confirmed {
            match if has_spare { file.repair() } else { file.reset() } {
                Ok(Some(aside)) => {
                    app.notices.confirm(format_args!("{done}. The old file is {aside}"))
                }
                outcome => announce(outcome, done, app),
            }
        }
        is_confirmed
    })
}

pub fn announce(outcome: Result<Option<String>, StoreError>, done: &str, app: &mut App) {
    match outcome {
        Ok(None) => app.notices.confirm(done),
        Ok(Some(_)) => app.notices.confirm(format_args!("{done}. Import can undo this.")),
        Err(error) => app.notices.report(format_args!("Nothing has changed: {error}")),
    }
}

struct ImportPage {
    file: ClubFile,
    backups: Vec<Backup>,
}

impl Screen for ImportPage {
    fn name(&self) -> &'static str {
        "import"
    }

    fn come_up(&mut self, app: &mut App) {
        let backups = self.file.backups().inspect_err(|error| app.notices.report(error));
        self.backups = backups.unwrap_or_default();
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let mut is_done = layout::header(ctx, "Import", |ui, room| {
            if host::IS_BROWSER {
                if widgets::button(ui, take_right(room, 130.0), "Choose a file", Tone::Plain) {
                    host::choose_file();
                }
            } else if widgets::button(ui, take_right(room, 120.0), "Look again", Tone::Plain) {
                self.come_up(app);
            }
        });
        layout::page(ctx, "import", 720.0, |ui| {
            let (club, folder) = (&self.file.team().name, self.file.exports_folder());
            let about = format!(
                "An import replaces what {club} has learned. That is set aside, and listed here."
            );
            widgets::paragraph(ui, &about, TEXT);
            ui.add_space(GAP);
            let advice = match host::IS_BROWSER {
                true => "A file that you choose is listed under Exports.".to_owned(),
                false => format!("To import a file from elsewhere, put it in {folder}"),
            };
            widgets::paragraph(ui, &advice, FAINT);
            for (heading, was_set_aside) in [("Exports", false), ("Set aside", true)] {
                let is_listed = |backup: &&Backup| backup.was_set_aside == was_set_aside;
                let count = self.backups.iter().filter(is_listed).count();
                widgets::heading(ui, heading, if count == 0 { "None for this squad" } else { "" });
                for (index, backup) in self.backups.iter().filter(is_listed).enumerate() {
                    if show_backup(ui, backup, &format!("{heading} {index}")) {
                        announce(self.file.import(&backup.file), "Imported", app);
                        is_done = true;
                    }
                }
            }
        });
        is_done.then_some(Goto::Back)
    }
}

/// Returns whether it was chosen.
fn show_backup(ui: &mut Ui, backup: &Backup, name: &str) -> bool {
    widgets::card(ui, |ui| match &backup.matches {
        Err(error) => {
            widgets::paragraph(ui, &format!("{} {}.", backup.name, error.trouble), BAD);
            false
        }
        Ok(matches) => {
            let mut room = widgets::target_row(ui);
            let button = take_right(&mut room, 96.0);
            let (top, bottom) = room.split_top_bottom_at_fraction(0.55);
            widgets::text(ui, top, Align::Min, &matches_text(*matches), bold(17.0), TEXT);
            widgets::text(ui, bottom, Align::Min, &backup.name, plain(14.0), FAINT);
            widgets::guarded_button(ui, button, name, "Import")
        }
    })
}
