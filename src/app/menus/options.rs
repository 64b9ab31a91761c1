//! The screen on which the settings are changed.

use strum::VariantArray;

use super::Help;
use crate::app::broadcast::sheets;
use crate::app::egui::{Context, Ui};
use crate::app::icons::Icon;
use crate::app::knobs;
use crate::app::layout::{self, take_right};
use crate::app::screen::{App, Goto, Screen};
use crate::app::settings::{GoalReplays, Settings};
use crate::app::theme::{BAD, GAP};
use crate::app::widgets::{self, Tone, title};
use crate::sound::Volumes;

#[derive(Default)]
pub struct Options {}

impl Screen for Options {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let mut wants_help = false;
        let back = layout::header(ctx, "Settings", |ui, room| {
            wants_help = widgets::icon_button(
                ui,
                take_right(room, 124.0),
                Icon::Question,
                "Controls",
                Tone::Plain,
            );
        });
        layout::page(ctx, "settings", 900.0, |ui| {
            ui.spacing_mut().item_spacing = [4.0 * GAP, GAP].into();
            show_problem(ui, app);
            layout::side_by_side(ui, |ui, half| match half {
                0 => self.show_sound(ui, app),
                _ => show_match(ui, &mut app.settings),
            });
        });
        wants_help.then(|| Goto::open(Help)).or(back.then_some(Goto::Back))
    }
}

impl Options {
    fn show_sound(&mut self, ui: &mut Ui, app: &mut App) {
        widgets::heading(ui, "Sound", "");
        knobs::switch(ui, "Mute", &mut app.settings.muted);
        let Volumes { overall, crowd, ball, whistle } = &mut app.settings.volumes;
        let volumes =
            [("Overall", overall), ("Crowd", crowd), ("Ball", ball), ("Whistle", whistle)];
        for (name, volume) in volumes {
            *volume = knobs::slider(ui, name, *volume, 0..=100, [""; 2]).level;
        }
        widgets::heading(ui, "Window", "");
        knobs::switch(ui, "Full screen", &mut app.settings.full_screen);
    }
}

fn show_match(ui: &mut Ui, settings: &mut Settings) {
    widgets::heading(ui, "Speed", "");
    sheets::show_speeds(ui, settings.pace).inspect(|&command| settings.pace.obey(command));
    widgets::heading(ui, "Camera", "");
    sheets::show_cameras(ui, settings);
    widgets::heading(ui, "Replay goals", "");
    knobs::pick(ui, GoalReplays::VARIANTS, 3, &mut settings.goal_replays, title);
    knobs::switch(ui, "The teams walk out", &mut settings.walk_out);
}

fn show_problem(ui: &mut Ui, app: &mut App) {
    let Some(problem) = &app.settings_file.problem else { return };
    let is_set_aside = widgets::card(ui, |ui| {
        widgets::paragraph(ui, &format!("These settings will not be remembered: {problem}."), BAD);
        problem.is_in_the_file() && {
            let place = widgets::target_row(ui);
            widgets::button(ui, place, "Set that file aside, and save these", Tone::Plain)
        }
    });
    if is_set_aside {
        app.settings_file.start_afresh(&app.settings);
    }
}
