//! The editor's club: its name, its kit, and its file.

use super::fields::{Fields, read_name};
use crate::app::egui::{Sense, Stroke, StrokeKind, Ui};
use crate::app::layout::{self, columns};
use crate::app::screen::App;
use crate::app::theme::{self, BUTTON, FAINT, GOLD, ROUNDING};
use crate::app::{clubs, host, knobs, widgets};
use crate::formats;
use crate::model::{Colour, Team};

const PALETTE: [&str; 12] = [
    "white",
    "black",
    "crimson",
    "maroon",
    "darkorange",
    "gold",
    "forestgreen",
    "teal",
    "skyblue",
    "royalblue",
    "navy",
    "purple",
];
const ACROSS: usize = 6;

/// `id` is its listing's. `show_buttons` adds what can be done with the changes.
pub fn show(
    ui: &mut Ui,
    team: &mut Team,
    fields: &mut Fields,
    id: &str,
    app: &App,
    mut show_buttons: impl FnMut(&mut Ui),
) {
    layout::side_by_side(ui, |ui, half| {
        if half == 0 {
            widgets::heading(ui, "Name", "Its experience follows it");
            if let Some(name) = fields.show(ui, "Club's name", &team.name, read_name) {
                team.name = name;
            }
            let place = widgets::row(ui, 64.0);
            widgets::shirt(ui, place, team.kit, None);
            pick_colour(ui, "Shirt", &mut team.kit.shirt, fields);
            return pick_colour(ui, "Shorts", &mut team.kit.shorts, fields);
        }
        widgets::heading(ui, "Habits", "");
        knobs::switch(ui, "The assistant makes changes", &mut team.auto_subs);
        knobs::switch(ui, "The players learn", &mut team.learning);
        widgets::heading(ui, "File", "");
        if let Some(listing) = app.clubhouse.file(id).map(|file| &file.listing) {
            let path = app.clubhouse.destination(listing);
            let place =
                if host::IS_BROWSER { "this browser".into() } else { path.to_string_lossy() };
            let words = match (listing.source.path(), clubs::hidden(listing)) {
                (None, _) => {
                    format!("A bundled club. Saving puts your own in its place, in {place}.")
                }
                (_, Some(hidden)) => format!("Saved in {place}, where it hides {hidden}."),
                (_, None) => format!("Saved in {place}."),
            };
            widgets::paragraph(ui, &words, FAINT);
        }
        show_buttons(ui);
    });
}

fn pick_colour(ui: &mut Ui, part: &'static str, colour: &mut Colour, fields: &mut Fields) {
    widgets::heading(ui, part, "Or type a name or #rrggbb");
    for line in PALETTE.chunks(ACROSS) {
        for (name, place) in line.iter().zip(columns(widgets::target_row(ui), ACROSS)) {
            let own = formats::colour_named(name).expect("a CSS colour");
            if widgets::control(ui, place, &format!("{part} {name}"), Sense::CLICK).clicked() {
                *colour = own;
            }
            let edge =
                if *colour == own { Stroke::new(3.0_f32, GOLD) } else { (1.0, BUTTON).into() };
            ui.painter().rect_filled(place.shrink(5.0), ROUNDING - 3.0, theme::colour(own));
            ui.painter().rect_stroke(place, ROUNDING, edge, StrokeKind::Inside);
        }
    }
    let read = |text: &str| {
        let colour = formats::colour_named(text.trim()).map(formats::hex);
        colour.ok_or_else(|| "A colour is a name such as navy, or hex such as #1a2b3c.".to_owned())
    };
    let typed = fields.show(ui, part, &formats::hex(*colour), read);
    *colour = typed.and_then(|hex| formats::colour_named(&hex)).unwrap_or(*colour);
}
