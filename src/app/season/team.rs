//! The line-up and tactics that the coach's club will walk out with.

use std::sync::Arc;

use super::amend;
use crate::app::dugout::changes::{self, Changes};
use crate::app::dugout::roster::{Gesture, Roster};
use crate::app::dugout::{profile, tactics};
use crate::app::egui::Ui;
use crate::app::layout::{self, Shape};
use crate::app::menus::prepare;
use crate::app::screen::App;
use crate::app::theme::GOLD;
use crate::app::widgets;
use crate::competition::attribute_points;
use crate::model::{Order, PerSide, Side, Squad};
use crate::store::season::SeasonFile;
use crate::view::strips;

#[derive(Default)]
pub struct TeamSheet {
    selected: Option<usize>,
}

impl TeamSheet {
    pub fn show(&mut self, ui: &mut Ui, file: &mut SeasonFile, app: &mut App) {
        let season = file.season();
        let (club, mut order) = (&season.clubs()[season.own()], None);
        if let Some(cap) = season.terms().cap.filter(|_| !season.terms().allow(&club.filed)) {
            let points = attribute_points(&club.filed);
            let words = format!(
                "The club's file has {points} attribute points and the cap is {cap}, so these are the players that it had before."
            );
            widgets::card(ui, |ui| widgets::paragraph(ui, &words, GOLD));
        }
        let (mut team, squad) = (club.team.clone(), Squad::new(club.team.clone()));
        layout::side_by_side(ui, |ui, half| {
            order = if half == 0 {
                self.show_line_up(ui, &squad, app)
            } else {
                tactics::show(ui, &squad)
            }
            .or(order);
        });
        match order.map(|order| prepare(Arc::make_mut(&mut team), order)) {
            Some(Ok(())) => drop(amend(file, app, |season| season.pick(team))),
            Some(Err(why)) => app.notices.refuse(why),
            None => {}
        }
    }

    fn show_line_up(&mut self, ui: &mut Ui, squad: &Squad, app: &App) -> Option<Order> {
        let strip = strips(&PerSide::from_fn(|_| squad.team.clone()))[Side::Home];
        let (changes, is_touched) = (Some(&Changes::default()), app.fingers.are_in_use);
        let roster = Roster { squad, strip, reports: None, changes, allowance: "", is_touched };
        // An edit may have made the squad smaller.
        self.selected.take_if(|slot| *slot >= squad.team.players.len());
        match roster.show(ui, self.selected) {
            Some(Gesture::Swap(pair)) => {
                self.selected = None;
                return Some(changes::swap(squad, pair));
            }
            Some(Gesture::Select(slot)) => self.selected = slot,
            Some(Gesture::Withdraw(_)) | None => {}
        }
        let usual = squad.line_up.last().copied().filter(|_| Shape::of(ui.ctx()) == Shape::Roomy);
        profile::show(ui, squad, self.selected.or(usual)?, true)
    }
}
