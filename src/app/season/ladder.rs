//! The rating ladder's screen.

use super::standings::{Column, Line, show_headings};
use crate::app::egui::{Context, Ui};
use crate::app::screen::{App, Goto, Screen};
use crate::app::theme::{BAD, FAINT, GAP};
use crate::app::{knobs, layout, probe, widgets};
use crate::competition::Ladder;
use crate::matchday::Matchday;
use crate::store::{Ladders, StoreError};

const COLUMNS: [Column; 5] = [
    Column("W", 30.0, 440.0),
    Column("D", 30.0, 440.0),
    Column("L", 30.0, 440.0),
    Column("Last", 36.0, 0.0),
    Column("Rating", 50.0, 0.0),
];

pub struct LadderPage {
    ladders: Result<Ladders, StoreError>,
    /// The name of the ruleset whose ladder is shown.
    rules: String,
    own_id: String,
}

/// Enters a match that is over, and was no part of a season.
pub fn rate_friendly(matchday: &Matchday, app: &mut App) {
    if let Err(why) = heed(app.store.rate_friendly(matchday), app) {
        app.notices.report(format_args!("The ladder has not moved: {why}"));
    }
}

pub(super) fn read(app: &mut App) -> Result<Ladders, StoreError> {
    heed(app.store.ladders(), app)
}

fn heed(ladders: Result<Ladders, StoreError>, app: &mut App) -> Result<Ladders, StoreError> {
    ladders.inspect(|ladders| ladders.mended.iter().for_each(|news| app.notices.report(news)))
}

impl LadderPage {
    pub fn new(rules: &str, own_id: &str, app: &mut App) -> LadderPage {
        LadderPage { ladders: read(app), rules: rules.to_owned(), own_id: own_id.to_owned() }
    }

    fn show_rungs(&self, ui: &mut Ui, ladder: &Ladder) {
        probe::note(ui.ctx(), "rungs", || ladder.rungs().len().to_string());
        let about = format!(
            "Every finished match in the game moves the ladder, if its clubs are within {} places \
             of each other. Beating a better club is worth more.",
            ladder.reach()
        );
        widgets::card(ui, |ui| widgets::paragraph(ui, &about, FAINT));
        if ladder.rungs().is_empty() {
            return widgets::hint(ui, "Nobody is on it yet.");
        }
        show_headings(ui, &COLUMNS);
        for rung in ladder.rungs() {
            let [won, drawn, lost] =
                [rung.won, rung.drawn, rung.lost].map(|count| count.to_string());
            let change = if rung.change.abs() < 0.5 {
                "–".to_owned()
            } else {
                format!("{:+.0}", rung.change)
            };
            let (place, is_own) = (ladder.rank(&rung.id), rung.id == self.own_id);
            let line = Line { place, face: (rung.kit, &rung.name, ""), is_own };
            line.show(ui, &COLUMNS, &[won, drawn, lost, change, format!("{:.0}", rung.rating)]);
        }
    }

    fn reset(&mut self, app: &mut App) {
        match app.store.reset_ladders() {
            Ok(aside) => aside
                .iter()
                .for_each(|aside| app.notices.confirm(format_args!("The old ladder is {aside}"))),
            Err(why) => app.notices.report(format_args!("Nothing has changed: {why}")),
        }
        self.ladders = read(app);
    }
}

impl Screen for LadderPage {
    fn name(&self) -> &'static str {
        "ladder"
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let back = layout::header(ctx, "Ladder", |_, _| {});
        layout::page(ctx, "ladder", 720.0, |ui| {
            match &self.ladders {
                Err(why) => {
                    widgets::card(ui, |ui| widgets::paragraph(ui, &format!("The file {why}."), BAD))
                }
                Ok(Ladders { ladders, .. }) => {
                    let names: Vec<&str> = ladders.keys().map(String::as_str).collect();
                    let mut shown = self.rules.as_str();
                    if names.iter().any(|&name| name != shown) {
                        widgets::heading(ui, "Rules", "Each has its own ladder");
                        knobs::pick(ui, &names, names.len().min(3), &mut shown, widgets::sentence);
                    }
                    self.show_rungs(ui, ladders.get(shown).unwrap_or(&Ladder::default()));
                    self.rules = shown.to_owned();
                    if names.is_empty() {
                        return;
                    }
                }
            }
            ui.add_space(2.0 * GAP);
            let place = widgets::target_row(ui);
            if widgets::guarded_button(ui, place, "Reset", "Set it aside and start afresh") {
                self.reset(app);
            }
        });
        back.then_some(Goto::Back)
    }
}
