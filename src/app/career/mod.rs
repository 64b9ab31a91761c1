//! A club's experience in the game: the squad, each player's page, and practice matches.
//!
//! A match needs two calls: [`recall`] before its kick-off, and [`keep`] once when it is over.

mod charts;
mod files;
mod player;
mod practice;
mod squad;
mod table;
mod thoughts;
mod trainer;

use std::sync::Arc;

pub use practice::PracticeMatches;
pub use squad::SquadPage;
pub use thoughts::show_thoughts;

use super::egui::Color32;
use super::layout::side_by_side;
use super::screen::App;
use super::theme::{BAD, FAINT, GOLD, GOOD, TEXT};
use crate::matchday::Matchday;
use crate::model::{Experience, PerSide, Rules, Scene, Team};
use crate::store::experience::{self, ClubFile};
use crate::training::Prospect;

/// Gives both sides of a kick-off their stored experience.
pub fn recall(scene: &mut Scene, app: &mut App) {
    let teams = PerSide::from_fn(|side| scene.squads[side].team.clone());
    let findings;
    (scene.experience, findings) = experience::recall(&teams, &scene.rules, &app.store, &app.clubs);
    for error in findings.errors {
        app.notices
            .report(format_args!("The file {error}. The club's squad page can put it right."));
    }
    let news = findings.notes.iter().filter(|note| note.is_news());
    let news: Vec<String> =
        news.take(3).map(|note| super::widgets::sentence(&note.to_string())).collect();
    if !news.is_empty() {
        app.notices.confirm(news.join("\n"));
    }
}

/// Both sides' stored experience, for play that does not count and so has no news of it.
pub fn recall_quietly(teams: &PerSide<Arc<Team>>, rules: &Rules, app: &App) -> PerSide<Experience> {
    experience::recall(teams, rules, &app.store, &app.clubs).0
}

/// Saves what both sides have learned from a match, and tells whether all went well.
pub fn keep(matchday: &Matchday, app: &mut App) -> bool {
    let errors = experience::keep(matchday, &app.store, &app.clubs);
    for error in &errors {
        app.notices.report(format_args!("What this match taught is not saved: {error}"));
    }
    errors.is_empty()
}

pub(super) fn file_of(team: Arc<Team>, app: &App) -> ClubFile {
    ClubFile::of(&app.store, team, &app.clubs).under(&app.rules)
}

fn ink_of(prospect: Prospect) -> Color32 {
    match prospect {
        Prospect::Unknown => FAINT,
        Prospect::MakeWay | Prospect::OutOfForm => BAD,
        Prospect::Steady => TEXT,
        Prospect::Rising => GOOD,
        Prospect::Star => GOLD,
    }
}

pub(super) fn matches_text(count: impl Into<u64>) -> String {
    match count.into() {
        1 => "1 match".to_owned(),
        count => format!("{count} matches"),
    }
}
