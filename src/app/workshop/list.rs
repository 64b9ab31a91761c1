//! Every team, where it comes from, and the ways to make another.

use std::sync::Arc;

use super::compare::Compare;
use super::editor::Editor;
use super::founding::Founding;
use crate::app::egui::{Context, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::layout::{self, take_right};
use crate::app::screen::{App, Goto, Screen};
use crate::app::theme::{FAINT, GAP, GOLD, TEXT};
use crate::app::widgets::{self, Tone};
use crate::app::{clubs, host, probe};
use crate::model::Team;
use crate::store::{Draft, TeamFile};

#[derive(Default)]
pub struct Workshop {
    /// The ids of the listings that have unsaved changes.
    drafts: Vec<String>,
    founding: Option<Founding>,
}

impl Screen for Workshop {
    fn name(&self) -> &'static str {
        "workshop"
    }

    fn come_up(&mut self, app: &mut App) {
        let ids = app.clubhouse.files().iter().map(|file| file.listing.id.clone());
        self.drafts = ids.filter(|id| Draft::exists(id, &app.store)).collect();
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let back = layout::header(ctx, "Workshop", widgets::import_button);
        probe::note(ctx, "drafts", || self.drafts.len().to_string());
        let ways = [(Icon::Scales, "Compare", false), (Icon::Plus, "New team", true)];
        let mut goto = match layout::footer(ctx, &ways) {
            Some(false) => Some(Goto::open(Compare::of_clubs(app))),
            Some(true) => {
                self.founding = Some(Founding::new(None));
                None
            }
            None => None,
        };
        let opened = layout::page(ctx, "workshop", 680.0, |ui| self.show_teams(ui, app));
        let founded = Founding::show(&mut self.founding, ctx, app);
        if let Some(id) = opened.or(founded) {
            goto = Editor::open(&id, app).map(Goto::open);
        }
        goto.or(back.then_some(Goto::Back))
    }
}

impl Workshop {
    /// Returns the id of the listing that was tapped.
    fn show_teams(&mut self, ui: &mut Ui, app: &App) -> Option<String> {
        ui.spacing_mut().item_spacing.y = GAP;
        let (own, bundled): (Vec<_>, Vec<_>) =
            app.clubhouse.files().iter().partition(|file| file.listing.source.path().is_some());
        let mut opened = None;
        for (title, files) in [("Your teams", own), ("Bundled clubs", bundled)] {
            if !files.is_empty() {
                widgets::heading(ui, title, "Tap one to edit it");
            }
            for file in files {
                if file.team().is_some_and(|team| self.show_team(ui, file, team, app)) {
                    opened = Some(file.listing.id.clone());
                }
                file.mistakes
                    .iter()
                    .for_each(|mistakes| clubs::show_mistakes(ui, mistakes, |_| {}));
            }
        }
        if !host::IS_BROWSER {
            let folder = app.clubhouse.own_folder().display();
            let advice = format!(
                "Your teams are files in {folder}. Save one in any editor, and the game follows it, \
                 even during a match."
            );
            widgets::paragraph(ui, &advice, FAINT);
        }
        opened
    }

    fn show_team(&mut self, ui: &mut Ui, file: &TeamFile, team: &Arc<Team>, app: &App) -> bool {
        let (mut place, id) = (widgets::row(ui, 56.0), &file.listing.id);
        let copy = take_right(&mut place, 64.0);
        if widgets::named_button(ui, copy, &format!("Copy {id}"), "Copy", Tone::Quiet) {
            self.founding = Some(Founding::new(Some(team.clone())));
        }
        let (tapped, _) = widgets::blank_button(ui, place, &format!("Edit {id}"), Tone::Plain);
        let mut room = place.shrink2(vec2(8.0, 6.0));
        let (mut note, mut ink) = (clubs::origin(&file.listing, &app.clubhouse), FAINT);
        if self.drafts.contains(id) {
            (note, ink) = (format!("Unsaved changes · {note}"), GOLD);
        }
        Icon::Pencil.draw(ui, take_right(&mut room, 22.0).center(), ink);
        clubs::draw_name(ui, room, (team.kit, &team.name, &note), TEXT);
        tapped
    }
}
