//! A team that has come in a file or a link, shown before it is kept.

use std::sync::Arc;

use crate::app::egui::Context;
use crate::app::icons::Icon;
use crate::app::screen::{App, Goto, Screen};
use crate::app::theme::{FAINT, GAP, GOLD};
use crate::app::{clubs, layout, probe, widgets};
use crate::model::Team;

pub struct Offer {
    team: Arc<Team>,
    file: Vec<u8>,
}

impl Offer {
    pub fn new(team: Team, file: Vec<u8>) -> Offer {
        Offer { team: team.into(), file }
    }
}

impl Screen for Offer {
    fn name(&self) -> &'static str {
        "offer"
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let back = layout::header(ctx, "A club for you", |_, _| {});
        probe::note(ctx, "club", || self.team.name.clone());
        let namesake = app.clubs.iter().find(|club| club.id == self.team.id);
        let (verb, about, ink) = match namesake {
            None => ("Add", "It will join the clubs that you can choose.".to_owned(), FAINT),
            Some(own) if *own == self.team => ("Add", "You have this club already.".into(), FAINT),
            Some(own) => {
                let about = format!("It will take the place of your {}.", own.name);
                ("Replace", about + " The club keeps its experience.", GOLD)
            }
        };
        let is_new = namesake != Some(&self.team);
        let answer =
            layout::footer(ctx, &[(Icon::Close, "No thanks", false), (Icon::Tick, verb, true)]);
        layout::page(ctx, "offer", 520.0, |ui| {
            clubs::show_card(ui, &self.team);
            ui.add_space(GAP);
            widgets::paragraph(ui, &about, ink);
        });
        if answer == Some(true) && is_new {
            match app.change_clubs(|clubhouse| clubhouse.keep(&self.team, &self.file)) {
                Ok(()) => {
                    app.notices.confirm(format_args!("{} is one of your clubs", self.team.name));
                }
                Err(error) => app.notices.report(format_args!("The club is not kept: {error}")),
            }
        }
        (back || answer.is_some()).then_some(Goto::Back)
    }
}
