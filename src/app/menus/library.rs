//! The saved replays and the unfinished matches.

use std::fmt::Display;

use macroquad::miniquad::date;

use crate::app::broadcast::scoreboard::score_text;
use crate::app::egui::{Align, Context, Rect, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::layout::{self, take_left, take_right};
use crate::app::live::Live;
use crate::app::screen::{App, Goto, Screen};
use crate::app::shelf::{self, Shelf, Unopened};
use crate::app::theme::{BAD, FAINT, GAP, SKY, TARGET, TEXT, bold, plain};
use crate::app::viewer::Viewer;
use crate::app::widgets::{self, Tone};
use crate::app::{host, probe};
use crate::model::{Side, clock_text};
use crate::replay::{MAX_BYTES, Summary};
use crate::store::Key;

const ROW: f32 = 68.0;

#[derive(Default)]
pub struct Library {
    entries: Vec<Entry>,
}

pub struct Entry {
    shelf: Shelf,
    key: Key,
    /// Read when its row first comes into view.
    summary: Option<Result<Summary, Unopened>>,
}

impl Entry {
    pub fn list(shelf: Shelf, app: &mut App) -> impl Iterator<Item = Entry> + use<> {
        let keys = shelf.list(&app.store).inspect_err(|problem| report(problem, app));
        keys.into_iter().flatten().map(move |key| Entry { shelf, key, summary: None })
    }

    pub fn summary(&mut self, app: &App) -> &Result<Summary, Unopened> {
        self.summary.get_or_insert_with(|| self.shelf.summary(&app.store, &self.key))
    }

    pub fn open(&self, app: &mut App) -> Option<Goto> {
        let screen = match self.shelf {
            Shelf::Replays => shelf::open_replay(&app.store, &self.key)
                .map(|replay| Goto::open(Viewer::new(replay, app))),
            Shelf::Unfinished => shelf::open_unfinished(&app.store, &self.key)
                .map(|suspended| Goto::open(Live::resume(suspended, self.key.clone(), app))),
        };
        screen.inspect_err(|problem| report(problem, app)).ok()
    }

    fn export(&self, app: &mut App) {
        match app.store.read(&self.key, MAX_BYTES) {
            Ok(bytes) => host::export(&self.key, &bytes.unwrap_or_default(), app),
            Err(problem) => app.notices.report(problem),
        }
    }

    fn draw(&mut self, ui: &Ui, mut room: Rect, app: &App) {
        let (file, time) = (self.key.file().to_owned(), shelf::time_of(&self.key));
        let summary = match self.summary(app) {
            Ok(summary) => summary,
            Err(_) => {
                let (top, bottom) = room.split_top_bottom_at_fraction(0.5);
                widgets::text(ui, top, Align::Min, &file, bold(17.0), TEXT);
                widgets::text(
                    ui,
                    bottom,
                    Align::Min,
                    "Does not open. Tap to see why.",
                    plain(15.0),
                    BAD,
                );
                return;
            }
        };
        let notes = take_right(&mut room, 68.0).split_top_bottom_at_fraction(0.5);
        let age = time.map_or(String::new(), |time| ago(date::now() - time));
        widgets::text(ui, notes.0, Align::Max, &progress(summary), plain(14.0), FAINT);
        widgets::text(ui, notes.1, Align::Max, &age, plain(14.0), FAINT);
        let (home, away) = room.split_top_bottom_at_fraction(0.5);
        for (side, mut line) in [(Side::Home, home), (Side::Away, away)] {
            let goals = summary.score[side].to_string();
            widgets::text(ui, take_left(&mut line, 24.0), Align::Center, &goals, bold(20.0), TEXT);
            widgets::shirt(ui, take_left(&mut line, 22.0), summary.kits[side], None);
            if summary.is_what_if && side == Side::Home {
                let tag = take_right(&mut line, 54.0);
                widgets::text(ui, tag, Align::Max, "What if", bold(14.0), SKY);
            }
            widgets::fitted(ui, line, Align::Min, &summary.names[side], 17.0, TEXT);
        }
    }
}

impl Screen for Library {
    fn name(&self) -> &'static str {
        "library"
    }

    fn come_up(&mut self, app: &mut App) {
        self.entries =
            Entry::list(Shelf::Unfinished, app).chain(Entry::list(Shelf::Replays, app)).collect();
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let back = layout::header(ctx, "Saved matches", widgets::import_button);
        probe::note(ctx, "saved", || self.entries.len().to_string());
        let goto = layout::page(ctx, "library", 640.0, |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            let goto = self.show_entries(ui, app);
            if !self.entries.iter().any(|entry| entry.shelf == Shelf::Replays) {
                widgets::heading(ui, "Replays", "");
                widgets::card(ui, show_empty_shelf);
            }
            goto
        });
        goto.or(back.then_some(Goto::Back))
    }
}

impl Library {
    fn show_entries(&mut self, ui: &mut Ui, app: &mut App) -> Option<Goto> {
        let (mut goto, mut deleted, mut shelf) = (None, None, None);
        for (index, entry) in self.entries.iter_mut().enumerate() {
            if shelf.replace(entry.shelf) != Some(entry.shelf) {
                match entry.shelf {
                    Shelf::Unfinished => widgets::heading(ui, "Unfinished", "Tap one to play on"),
                    Shelf::Replays => widgets::heading(ui, "Replays", "Tap one to watch it"),
                }
            }
            let mut room = widgets::row(ui, ROW);
            // One row beyond each edge, so that Tab can reach it.
            if !ui.is_rect_visible(room.expand(ROW)) {
                continue;
            }
            let bin = take_right(&mut room, 50.0);
            if host::IS_BROWSER {
                let (place, name) = (take_right(&mut room, TARGET), format!("Export {index}"));
                if widgets::icon_button(ui, place, Icon::Save, &name, Tone::Quiet) {
                    entry.export(app);
                }
            }
            if widgets::blank_button(ui, room, &format!("Open {index}"), Tone::Quiet).0 {
                goto = entry.open(app);
            }
            entry.draw(ui, room.shrink2(vec2(10.0, 7.0)), app);
            if widgets::guarded_icon_button(ui, bin, &format!("Delete {index}"), Icon::Bin) {
                deleted = app
                    .store
                    .remove(&entry.key)
                    .inspect_err(|problem| report(problem, app))
                    .ok()
                    .map(|()| index);
            }
        }
        deleted.map(|index| self.entries.remove(index));
        goto
    }
}

fn show_empty_shelf(ui: &mut Ui) {
    let place = widgets::row(ui, 64.0);
    Icon::Film.draw_in(ui, place.shrink(8.0), FAINT);
    ui.vertical_centered(|ui| {
        widgets::paragraph(
            ui,
            "No replays yet. Save one from a match's menu, or at full time.",
            FAINT,
        );
    });
}

fn progress(summary: &Summary) -> String {
    match summary.shoot_out {
        Some(kicks) => format!("Pens {}", score_text(kicks)),
        None if summary.is_over => "Full time".to_owned(),
        None => format!("at {}", clock_text(summary.clock)),
    }
}

fn ago(seconds: f64) -> String {
    match (seconds / 60.0) as u64 {
        0 => "just now".to_owned(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} h ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}

fn report(problem: impl Display, app: &mut App) {
    app.notices.report(format_args!("The file {problem}."));
}
