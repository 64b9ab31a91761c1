//! What comparing and tuning have in common: opponents, frozen experience and a length.

use std::sync::Arc;

use crate::app::egui::panel::TopBottomSide;
use crate::app::egui::{Context, Ui, vec2};
use crate::app::layout::{self, BAR};
use crate::app::runner::Runner;
use crate::app::screen::App;
use crate::app::{career, clubs, knobs, rulesets, widgets};
use crate::formats;
use crate::jobs::{Entrant, Format, Job};
use crate::model::Team;
use crate::store::StoreError;
use crate::tuning::Gauntlet;

/// As on the command line, so that both give the same answer.
const SEED: u64 = 1;

pub struct Terms {
    /// Each club, and whether it is to be played.
    opponents: Vec<(Arc<Team>, bool)>,
    pub uses_experience: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum Hitch {
    #[error("Choose at least one opponent")]
    NoOpponent,
    #[error(
        "The file {0}. The club's squad page can put it right, or you can play without experience."
    )]
    Experience(#[from] StoreError),
}

impl Terms {
    /// Against the bundled clubs.
    pub fn new(app: &App) -> Terms {
        let bundled = formats::bundled_teams();
        let is_usual = |club: &Team| bundled.iter().any(|own| own.id == club.id);
        let opponents = app.clubs.iter().map(|club| (club.clone(), is_usual(club))).collect();
        Terms { opponents, uses_experience: true }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        widgets::heading(ui, "Rules", "");
        rulesets::show(ui, app);
        clubs::show_opponents(ui, &mut self.opponents);
        widgets::heading(ui, "Experience", "Nothing is added to it");
        knobs::switch(ui, "Use what they have learned", &mut self.uses_experience);
    }

    pub fn gauntlet(&self, app: &App) -> Result<Gauntlet, Hitch> {
        let chosen = self.opponents.iter().filter(|(_, is_chosen)| *is_chosen);
        let opponents: Vec<_> =
            chosen.map(|(club, _)| self.entrant(club, app)).collect::<Result<_, _>>()?;
        if opponents.is_empty() {
            return Err(Hitch::NoOpponent);
        }
        Ok(Gauntlet { rules: app.rules.clone(), format: Format::Full, opponents, seed: SEED })
    }

    pub fn entrant(&self, team: &Arc<Team>, app: &App) -> Result<Entrant, StoreError> {
        let experience = match self.uses_experience {
            true => career::file_of(team.clone(), app).read()?.experience.into(),
            false => Arc::default(),
        };
        Ok(Entrant { team: team.clone(), experience })
    }
}

/// In words, for versions that all have this one's experience, or else each their own.
pub fn conditions(gauntlet: &Gauntlet, shared: Option<&Entrant>, terms: &Terms) -> String {
    let experience = match shared.map(Entrant::matches).filter(|_| terms.uses_experience) {
        None if terms.uses_experience => "Each club has a frozen copy of its own experience".into(),
        None | Some(0) => "No version has any experience".to_owned(),
        Some(matches) => format!(
            "Every version has the same frozen experience, of {}",
            career::matches_text(matches)
        ),
    };
    let game = if gauntlet.rules.ball.pushed_only { ", as robots" } else { "" };
    format!("Against {}{game}, on the same seeds. {experience}.", gauntlet.against())
}

pub fn show_progress(ctx: &Context, runner: &mut Runner<impl Job>) {
    layout::bar(ctx, TopBottomSide::Bottom, "footer", BAR, |ui, room| {
        runner.show_progress(ui, room.shrink2(vec2((room.width() - 560.0).max(0.0) * 0.5, 0.0)));
    });
}
