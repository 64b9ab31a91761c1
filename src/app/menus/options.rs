//! The screen on which the settings are changed.

use strum::VariantArray;

use super::Help;
use crate::app::broadcast::sheets;
use crate::app::egui::{Context, Ui};
use crate::app::icons::Icon;
use crate::app::layout::{self, take_right};
use crate::app::screen::{App, Goto, Screen};
use crate::app::settings::{GoalReplays, Settings};
use crate::app::theme::{BAD, FAINT, GAP};
use crate::app::widgets::{self, Tone, title};
use crate::app::{host, knobs};
use crate::sound::Volumes;
use crate::store::Key;

#[derive(Default)]
pub struct Options {
    phrase_files: Vec<Key>,
}

impl Screen for Options {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn come_up(&mut self, app: &mut App) {
        let files = app.store.phrase_files().inspect_err(|problem| app.notices.report(problem));
        self.phrase_files = files.unwrap_or_default();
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
            ui.spacing_mut().item_spacing.y = GAP;
            show_problem(ui, app);
            layout::side_by_side(ui, |ui, half| match half {
                0 => show_match(ui, &mut app.settings),
                _ => {
                    show_sound(ui, &mut app.settings);
                    self.show_phrases(ui, app);
                }
            });
        });
        wants_help.then(|| Goto::open(Help)).or(back.then_some(Goto::Back))
    }
}

impl Options {
    fn show_phrases(&self, ui: &mut Ui, app: &mut App) {
        widgets::heading(ui, "Commentary", "");
        let files = self.phrase_files.iter().map(|key| Some(key.file()));
        let (files, before): (Vec<_>, _) =
            ([None].into_iter().chain(files).collect(), app.settings.phrases.clone());
        let label = |file: Option<&str>| {
            file.map_or("Usual".to_owned(), |file| {
                title(file.trim_start_matches("commentary-").trim_end_matches(".yaml"))
            })
        };
        let mut chosen = before.as_deref();
        if knobs::pick(ui, &files, files.len().min(3), &mut chosen, label) {
            app.settings.phrases = chosen.map(str::to_owned);
            app.load_phrases();
        }
        let example = app.store.place(&Key::new("", "commentary-deutsch", "yaml"));
        let verb = if host::IS_BROWSER { "go to Clubs and import" } else { "add" };
        let advice =
            format!("For your own phrases or another language, {verb} a file such as {example}");
        widgets::paragraph(ui, &advice, FAINT);
    }
}

fn show_sound(ui: &mut Ui, settings: &mut Settings) {
    widgets::heading(ui, "Sound", "");
    knobs::switch(ui, "Mute", &mut settings.muted);
    let Volumes { overall, crowd, ball, whistle } = &mut settings.volumes;
    let volumes = [("Overall", overall), ("Crowd", crowd), ("Ball", ball), ("Whistle", whistle)];
    for (name, volume) in volumes {
        *volume = knobs::slider(ui, name, *volume, 0..=100, [""; 2]).level;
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
    knobs::switch(ui, "The assistant looks ahead", &mut settings.look_ahead);
    knobs::switch(ui, "Full screen", &mut settings.full_screen);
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
