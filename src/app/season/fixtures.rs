//! Fixtures and results: a week at a time, or all of the coach's own.

use super::{Wish, short_name, tie};
use crate::app::egui::{Align, Rect, Ui};
use crate::app::icons::Icon;
use crate::app::layout::{columns, take_left, take_right};
use crate::app::theme::{FAINT, TARGET, TEXT, plain};
use crate::app::widgets::{self, Tone};
use crate::competition::season::{Kind, Season};

/// The least width of a card in a grid.
const CARD_WIDTH: f32 = 250.0;

#[derive(Default)]
pub struct Fixtures {
    /// Until the user turns to another, it is that of the latest result.
    week: Option<usize>,
    are_own: bool,
}

impl Fixtures {
    pub fn show(&mut self, ui: &mut Ui, season: &Season) -> Option<Wish> {
        let label = |own| if own { "Your matches" } else { "Week by week" }.to_owned();
        let place = widgets::target_row(ui);
        let choice = widgets::choices(ui, place, &[false, true], Some(self.are_own), label);
        self.are_own = choice.unwrap_or(self.are_own);
        if self.are_own {
            return show_own(ui, season);
        }
        let (weeks, latest) =
            (season.weeks(), season.week_of(season.results().len().saturating_sub(1))?.0);
        let week = self.week.unwrap_or(latest).min(weeks.len() - 1);
        let mut room = widgets::target_row(ui);
        self.week = turn(ui, &mut room, "week", week, weeks.len() - 1).or(self.week);
        let stage = season.fixtures()[weeks[week].start].stage;
        widgets::fitted(ui, room, Align::Center, &stage.to_string(), 20.0, TEXT);
        show_grid(ui, season, weeks[week].clone().collect())
    }
}

/// Arrows at both ends of `room`, through the pages from 0 to `last`. Returns the one turned to.
pub fn turn(ui: &Ui, room: &mut Rect, what: &str, page: usize, last: usize) -> Option<usize> {
    let ways = [
        (take_left(room, TARGET), Icon::Previous, "Previous", page.checked_sub(1)),
        (take_right(room, TARGET), Icon::Next, "Next", (page < last).then_some(page + 1)),
    ];
    ways.into_iter().fold(None, |turned, (place, icon, name, to)| {
        let tone = if to.is_some() { Tone::Plain } else { Tone::Bare };
        let is_tapped = widgets::icon_button(ui, place, icon, &format!("{name} {what}"), tone);
        to.filter(|_| is_tapped).or(turned)
    })
}

pub fn show_grid(ui: &mut Ui, season: &Season, numbers: Vec<usize>) -> Option<Wish> {
    let (across, mut wish) = ((ui.available_width() / CARD_WIDTH).max(1.0) as usize, None);
    for line in numbers.chunks(across) {
        for (&number, place) in
            line.iter().zip(columns(widgets::row(ui, tie::HEIGHT), across.min(numbers.len())))
        {
            wish = tie::show(ui, place, season, number).then_some(Wish::Result(number)).or(wish);
        }
    }
    wish
}

fn show_own(ui: &mut Ui, season: &Season) -> Option<Wish> {
    let mut wish = None;
    for (number, fixture) in season.fixtures().iter().enumerate() {
        if fixture.side_of(season.own()).is_some() {
            let mut room = widgets::row(ui, tie::HEIGHT);
            let label =
                take_left(&mut room, if season.terms().kind == Kind::Cup { 104.0 } else { 68.0 });
            widgets::text(ui, label, Align::Min, &short_name(fixture.stage), plain(14.0), FAINT);
            wish = tie::show(ui, room, season, number).then_some(Wish::Result(number)).or(wish);
        }
    }
    wish
}
