//! The match's menu: the ways to keep it, shorten it or leave it.

use super::Live;
use crate::app::egui::{Context, Ui};
use crate::app::icons::Icon;
use crate::app::keys::Command;
use crate::app::layout::columns;
use crate::app::menus::{Help, Options};
use crate::app::screen::{App, Goto};
use crate::app::sheet;
use crate::app::theme::FAINT;
use crate::app::widgets::{self, Tone};

/// What cannot be undone has a page of its own, which asks first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Main,
    Skip,
    End,
}

#[derive(Clone, Copy)]
enum Choice {
    Turn(Menu),
    Save,
    Leave,
    Settings,
    Help,
}

const CHOICES: [(Icon, &str, Choice); 6] = [
    (Icon::Skip, "Skip to result", Choice::Turn(Menu::Skip)),
    (Icon::Clock, "End the match", Choice::Turn(Menu::End)),
    (Icon::Save, "Save the replay", Choice::Save),
    (Icon::Previous, "Finish it later", Choice::Leave),
    (Icon::Sliders, "Settings", Choice::Settings),
    (Icon::Question, "Controls", Choice::Help),
];

impl Live {
    pub(super) fn show_menu(
        &mut self,
        ctx: &Context,
        menu: Menu,
        keys: &[Command],
        app: &mut App,
    ) -> Option<Goto> {
        let (title, explanation, go_ahead) = match menu {
            Menu::Main => return self.show_choices(ctx, app),
            Menu::Skip => (
                "Skip to the result?",
                "The rest is played out unseen, with the assistants in charge.",
                "Skip",
            ),
            Menu::End => (
                "End the match?",
                "The referee blows for full time now, and the score stands.",
                "End it",
            ),
        };
        let mut answer = keys.contains(&Command::Confirm).then_some(true);
        let is_shut = sheet::show(ctx, title, |ui| {
            widgets::paragraph(ui, explanation, FAINT);
            answer = ask(ui, go_ahead).or(answer);
        });
        match (answer, menu) {
            (Some(true), Menu::Skip) => self.director.skip_to_result(),
            (Some(true), _) => self.director.end_early(),
            _ => {}
        }
        self.menu.take_if(|_| is_shut || answer.is_some());
        None
    }

    fn show_choices(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let (mut chosen, mut goes_on) = (None, false);
        let has_programs = self.director.playback.game().has_programs();
        let mut choices = CHOICES.to_vec();
        // A season's match is played to its end.
        choices.retain(|way| self.stake.is_none() || !matches!(way.2, Choice::Turn(Menu::End)));
        let is_shut = sheet::show(ctx, "Match menu", |ui| {
            for pair in choices.chunks(2) {
                for (&(icon, label, choice), place) in
                    pair.iter().zip(columns(widgets::row(ui, 48.0), pair.len()))
                {
                    let is_final = matches!(choice, Choice::Leave) && has_programs;
                    let label = if is_final { "Abandon it" } else { label };
                    if widgets::icon_button(ui, place, icon, label, Tone::Plain) {
                        chosen = Some(choice);
                    }
                }
            }
            let place = widgets::target_row(ui);
            goes_on = widgets::button(ui, place, "Back to the match", Tone::Primary);
        });
        self.menu.take_if(|_| is_shut || goes_on);
        match chosen? {
            Choice::Turn(menu) => self.menu = Some(menu),
            Choice::Save => self.obey(Command::SaveReplay, app),
            Choice::Leave => return Some(Goto::Back),
            Choice::Settings => return Some(Goto::open(Options::default())),
            Choice::Help => return Some(Goto::open(Help)),
        }
        None
    }
}

fn ask(ui: &mut Ui, go_ahead: &str) -> Option<bool> {
    let mut answer = None;
    let answers = [("Play on", Tone::Plain, false), (go_ahead, Tone::Primary, true)];
    for ((label, tone, meaning), place) in
        answers.into_iter().zip(columns(widgets::target_row(ui), 2))
    {
        if widgets::button(ui, place, label, tone) {
            answer = Some(meaning);
        }
    }
    answer
}
