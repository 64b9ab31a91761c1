//! The choice between the arena and the robots' table.
//!
//! It is one choice for the whole game. Each has its own experience, so every screen that reads
//! that or adds to it shows the choice.

use std::sync::Arc;

use super::egui::Ui;
use super::screen::App;
use super::widgets;
use crate::model::Rules;

/// Returns whether the user has chosen.
pub fn show(ui: &mut Ui, app: &mut App) -> bool {
    let label = |index: usize| match index {
        0 => "Arena".to_owned(),
        1 => "FIRA robots".to_owned(),
        _ => "Your rules".to_owned(),
    };
    let all = Vec::from_iter(0..app.rulesets.len());
    let in_force = app.rulesets.iter().position(|rules| *rules == app.rules);
    let place = widgets::target_row(ui);
    let chosen = widgets::choices(ui, place, &all, in_force, label);
    chosen.map(|index| take_up(app.rulesets[index].clone(), app)).is_some()
}

/// Rules that are not on offer, such as an old season's, replace the user's own.
pub fn take_up(rules: Arc<Rules>, app: &mut App) {
    if !app.rulesets.contains(&rules) {
        app.rulesets.truncate(crate::formats::built_in_rules().len());
        app.rulesets.push(rules.clone());
    }
    (app.rules, app.fixture.rules) = (rules.clone(), rules);
}
