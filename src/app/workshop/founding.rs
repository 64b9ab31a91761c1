//! A new team, or a copy of a club under a new name.

use std::sync::Arc;

use super::fields::read_name;
use crate::app::egui::Context;
use crate::app::screen::App;
use crate::app::theme::FAINT;
use crate::app::widgets::{self, Tone};
use crate::app::{career, host, sheet};
use crate::formats;
use crate::model::Team;
use crate::store::{StoreError, experience};

pub struct Founding {
    original: Option<Arc<Team>>,
    name: String,
}

impl Founding {
    pub fn new(original: Option<Arc<Team>>) -> Founding {
        Founding { original, name: String::new() }
    }

    /// Asks for the name, if there is a founding. Returns the new listing's id.
    pub fn show(open: &mut Option<Founding>, ctx: &Context, app: &mut App) -> Option<String> {
        let Founding { original, name } = open.as_mut()?;
        let (title, about) = match original {
            Some(original) => {
                let about = "The copy starts with what the players have learned.";
                ("Copy a club", format!("From {}. {about}", original.name))
            }
            None => {
                ("New team", "It starts with nine players who are average at everything.".into())
            }
        };
        let mut is_asked = false;
        // The field comes first, and the sheet is short, so that a phone's keyboard hides less of it.
        let is_shut = sheet::show(ctx, title, |ui| {
            let place = widgets::target_row(ui);
            host::text_field(ui, place, "The team's name", name);
            widgets::paragraph(ui, &about, FAINT);
            let place = widgets::target_row(ui);
            is_asked = widgets::button(ui, place, "Create", Tone::Primary);
        });
        let id = is_asked.then(|| match read_name(name) {
            Ok(name) => found(name, original.as_ref(), app)
                .inspect_err(|why| app.notices.report(format_args!("No team was made: {why}")))
                .ok(),
            Err(why) => {
                app.notices.refuse(why);
                None
            }
        });
        let id = id.flatten();
        open.take_if(|_| is_shut || id.is_some());
        id
    }
}

fn found(name: String, original: Option<&Arc<Team>>, app: &mut App) -> Result<String, StoreError> {
    let id = experience::free_id(&name, &app.store, &app.clubs);
    let pattern = original.map_or_else(|| formats::starter_team(&name), |team| Team::clone(team));
    let team = Arc::new(Team { id, name, ..pattern });
    let text = formats::write_team(&team);
    let listed = app.change_clubs(|clubhouse| clubhouse.add(&team.name, text.as_bytes()))?;
    let inherit = |original: &Arc<Team>| {
        career::file_of(team, app).start_from(&career::file_of(original.clone(), app))
    };
    if let Some(Err(error)) = original.map(inherit) {
        app.notices.report(format_args!("The copy has no experience: {error}"));
    }
    Ok(listed)
}
