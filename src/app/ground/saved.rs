//! The panel that saves the scene, and lists those that are saved.

use super::{Wish, blank};
use crate::app::egui::{Align, Rect, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::layout::take_right;
use crate::app::screen::App;
use crate::app::theme::{BAD, FAINT, TARGET, TEXT, plain};
use crate::app::widgets::{self, Tone};
use crate::app::{host, probe};
use crate::formats::{MAX_FILE_BYTES, Mistakes};
use crate::model::Tableau;
use crate::store::{Key, Store};

const ROW: f32 = 54.0;

pub struct Saved {
    name: String,
    entries: Vec<Entry>,
}

struct Entry {
    key: Key,
    /// Read when its row first comes into view.
    tableau: Option<Result<Tableau, Mistakes>>,
}

impl Saved {
    pub fn named(name: &str) -> Saved {
        Saved { name: name.to_owned(), entries: Vec::new() }
    }

    pub fn refresh(&mut self, app: &mut App) {
        let keys = app.store.scenes().inspect_err(|problem| app.notices.report(problem));
        self.entries = keys.into_iter().flatten().map(|key| Entry { key, tableau: None }).collect();
    }

    pub fn show(&mut self, ui: &mut Ui, tableau: &Tableau, app: &mut App, wishes: &mut Vec<Wish>) {
        probe::note(ui.ctx(), "saved", || self.entries.len().to_string());
        let mut room = widgets::target_row(ui);
        let save = take_right(&mut room, 80.0);
        host::text_field(ui, room, "Name this scene", &mut self.name);
        if widgets::button(ui, save, "Save", Tone::Primary) {
            self.save(tableau, app);
        }
        let mut room = widgets::target_row(ui);
        widgets::import_button(ui, &mut room);
        if widgets::icon_button(ui, room, Icon::Plus, "New scene", Tone::Plain) {
            self.name.clear();
            wishes.push(Wish::Load(blank(app).into()));
        }

        widgets::heading(
            ui,
            "Saved scenes",
            if self.entries.is_empty() { "None yet" } else { "Tap one to set it out" },
        );
        let mut deleted = None;
        for (index, entry) in self.entries.iter_mut().enumerate() {
            let mut room = widgets::row(ui, ROW);
            if !ui.is_rect_visible(room.expand(ROW)) {
                continue;
            }
            if widgets::guarded_icon_button(
                ui,
                take_right(&mut room, 50.0),
                &format!("Delete {index}"),
                Icon::Bin,
            ) {
                deleted = Some(entry.key.clone());
            }
            if widgets::icon_button(
                ui,
                take_right(&mut room, TARGET),
                Icon::Save,
                &format!("Export {index}"),
                Tone::Quiet,
            ) {
                entry.export(app);
            }
            if let Some(opened) = entry.show(ui, room, index, app) {
                self.name.clone_from(&opened.name);
                wishes.push(Wish::Load(opened.into()));
            }
        }
        if let Some(key) = deleted {
            app.store.remove(&key).unwrap_or_else(|problem| app.notices.report(problem));
            self.refresh(app);
        }
    }

    /// A scene that the coach has not named never takes another's place.
    fn save(&mut self, tableau: &Tableau, app: &mut App) {
        let numbered = |number| match number {
            1 => tableau.headline(),
            _ => format!("{} ({number})", tableau.headline()),
        };
        let is_free =
            |name: &String| self.entries.iter().all(|entry| entry.key != Store::scene_key(name));
        let name = match self.name.trim() {
            "" => (1..).map(numbered).find(is_free).unwrap_or_default(),
            typed => typed.to_owned(),
        };
        let verb = if is_free(&name) { "Saved" } else { "Replaced" };
        match app.store.keep_scene(&Tableau { name: name.clone(), ..tableau.clone() }) {
            Ok(()) => app.notices.confirm(format_args!("{verb} “{name}”")),
            Err(problem) => app.notices.report(format_args!("The scene is not saved: {problem}")),
        }
        self.refresh(app);
    }
}

impl Entry {
    /// Returns its scene if it was tapped.
    fn show(&mut self, ui: &Ui, place: Rect, index: usize, app: &mut App) -> Option<Tableau> {
        let tableau = self.tableau.get_or_insert_with(|| app.store.scene(&self.key));
        let (tapped, _) = widgets::blank_button(ui, place, &format!("Open {index}"), Tone::Quiet);
        let (title, note, ink) = match tableau {
            Ok(tableau) => {
                let clubs =
                    Vec::from_iter(tableau.teams.iter().map(|team| &*team.name)).join(" v ");
                (&*tableau.name, clubs, FAINT)
            }
            Err(_) => (self.key.file(), "Does not open. Tap to see why.".to_owned(), BAD),
        };
        let (top, bottom) = place.shrink2(vec2(10.0, 6.0)).split_top_bottom_at_fraction(0.55);
        widgets::fitted(ui, top, Align::Min, title, 17.0, TEXT);
        widgets::text(ui, bottom, Align::Min, &note, plain(14.0), ink);
        tapped.then(|| tableau.clone().inspect_err(|mistake| app.notices.report(mistake)).ok())?
    }

    fn export(&self, app: &mut App) {
        let name = self
            .tableau
            .iter()
            .flatten()
            .map(|tableau| Key::for_user(&tableau.name, "yaml"))
            .next();
        match app.store.read(&self.key, 16 * MAX_FILE_BYTES) {
            Ok(bytes) => {
                host::export(name.as_ref().unwrap_or(&self.key), &bytes.unwrap_or_default(), app)
            }
            Err(problem) => app.notices.report(problem),
        }
    }
}
