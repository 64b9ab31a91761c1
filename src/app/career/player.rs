//! One player's page: his form, his prospects, his habits and his table.

use super::{charts, files, ink_of, matches_text, side_by_side, table};
use crate::app::egui::{Align, Context, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::layout::{self, take_left, take_right};
use crate::app::screen::{App, Goto, Screen};
use crate::app::theme::{FAINT, TARGET, TEXT, bold, plain};
use crate::app::widgets::{self, Tone, sentence, title};
use crate::model::{Lesson, Situation};
use crate::store::experience::ClubFile;
use crate::training::{Profile, Prospect, profiles};

/// Of each kind. The table has the rest.
const HABITS_SHOWN: usize = 5;

pub struct PlayerPage {
    file: ClubFile,
    /// By slot.
    profiles: Vec<Profile>,
    slot: usize,
    /// The row of his table that is spelt out.
    open: Option<Situation>,
}

impl PlayerPage {
    pub fn new(file: ClubFile, slot: usize) -> PlayerPage {
        let profiles = profiles(file.team(), &file.read_or_spare().0.experience);
        PlayerPage { file, profiles, slot, open: None }
    }

    fn show_identity(&self, ui: &mut Ui) {
        let (team, Profile { player, matches, prospect, .. }) =
            (self.file.team(), &self.profiles[self.slot]);
        let mut room = widgets::row(ui, 52.0);
        widgets::shirt(ui, take_left(&mut room, 52.0), team.kit, Some(player.number));
        let (top, bottom) = room.split_top_bottom_at_fraction(0.58);
        widgets::text(
            ui,
            top,
            Align::Min,
            &sentence(&prospect.to_string()),
            bold(20.0),
            ink_of(*prospect),
        );
        let about = format!("{} · learned from {}", title(player.role), matches_text(*matches));
        widgets::text(ui, bottom, Align::Min, &about, plain(14.0), FAINT);
        widgets::paragraph(ui, explanation(*prospect), TEXT);
    }
}

impl Screen for PlayerPage {
    fn name(&self) -> &'static str {
        "player"
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let count = self.profiles.len();
        let back = layout::header(ctx, &self.profiles[self.slot].player.name, |ui, room| {
            for (icon, name, step) in
                [(Icon::Down, "Next player", 1), (Icon::Up, "Previous player", count - 1)]
            {
                if widgets::icon_button(ui, take_right(room, TARGET), icon, name, Tone::Plain) {
                    self.slot = (self.slot + step) % count;
                }
            }
        });
        layout::page(ctx, "player", 1100.0, |ui| {
            let profile = &self.profiles[self.slot];
            widgets::card(ui, |ui| {
                side_by_side(ui, |ui, half| match half {
                    0 => self.show_identity(ui),
                    _ => show_form(ui, profile),
                });
            });
            if profile.lessons.is_empty() {
                widgets::heading(ui, "His table", "");
                let empty = "Nothing yet. Every match and every training session adds to it.";
                return widgets::paragraph(ui, empty, FAINT);
            }
            side_by_side(ui, |ui, half| match half {
                0 => show_habits(ui, "Has taken up", &profile.taken_up()),
                _ => show_habits(ui, "Has dropped", &profile.dropped()),
            });
            table::show(ui, profile.player.role, &profile.lessons, &mut self.open);
            if self.file.is_apart() {
                return;
            }

            ui.add_space(12.0);
            let place = widgets::target_row(ui);
            let place = place.with_max_x(place.right().min(place.left() + 370.0));
            if widgets::guarded_button(ui, place, "Reset player", "Reset his experience") {
                files::announce(
                    self.file.reset_player(&profile.player.id),
                    "He starts afresh",
                    app,
                );
                *self = PlayerPage::new(self.file.clone(), self.slot);
            }
        });
        back.then_some(Goto::Back)
    }
}

fn explanation(prospect: Prospect) -> &'static str {
    match prospect {
        Prospect::Unknown => "He needs more time on the pitch before he can be judged.",
        Prospect::MakeWay => "His ratings are far below the squad's, allowing for his role.",
        Prospect::OutOfForm => "His ratings are below the squad's, allowing for his role.",
        Prospect::Steady => "His ratings are level with the squad's, allowing for his role.",
        Prospect::Rising => "His ratings are above the squad's, allowing for his role.",
        Prospect::Star => "His ratings are far above the squad's, allowing for his role.",
    }
}

fn show_form(ui: &mut Ui, profile: &Profile) {
    let span = match profile.form.len() {
        0 => "He has not played yet".to_owned(),
        count => format!("Ratings in his last {}", matches_text(count as u64)),
    };
    widgets::heading(ui, "Form", &span);
    let mut room = widgets::row(ui, 54.0);
    charts::rating(ui, take_left(&mut room, 52.0), profile.rating(), 28.0);
    charts::form(ui, room.shrink2(vec2(0.0, 2.0)), &profile.form);
}

fn show_habits(ui: &mut Ui, heading: &str, lessons: &[Lesson]) {
    let is_cut = lessons.len() > HABITS_SHOWN;
    let aside = if is_cut { format!("{HABITS_SHOWN} of {}", lessons.len()) } else { String::new() };
    widgets::heading(ui, heading, &aside);
    widgets::card(ui, |ui| {
        if lessons.is_empty() {
            widgets::paragraph(ui, "Nothing yet.", FAINT);
        }
        for lesson in lessons.iter().take(HABITS_SHOWN) {
            table::show_line(ui, lesson, &lesson.to_string());
        }
    });
}
