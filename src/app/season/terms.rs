//! The half of a new season's form that sets its terms.

use std::ops::RangeInclusive;

use crate::app::egui::{Align, Ui};
use crate::app::icons::Icon;
use crate::app::knobs;
use crate::app::layout::take_right;
use crate::app::theme::{FAINT, TARGET, TEXT, bold};
use crate::app::widgets::{self, Tone};
use crate::competition::season::{Kind, Terms};

const PRACTICE: [u32; 5] = [0, 2, 4, 8, Terms::MOST_PRACTICE];
const CAP_STEP: u32 = 50;
/// In steps, up to five players who have 100 for everything.
const CAPS: RangeInclusive<u32> = 20..=110;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
pub enum SeedBy {
    #[default]
    Rating,
    Ladder,
    Lot,
}

/// What the user has not chosen follows the number of clubs.
#[derive(Clone, Copy, Default)]
pub struct Choices {
    kind: Option<Kind>,
    practice: Option<u32>,
    is_short: bool,
    pub cap: Option<u32>,
    pub seed_by: SeedBy,
}

impl Choices {
    pub fn like(Terms { kind, is_short, cap, practice }: Terms) -> Choices {
        Choices { kind: Some(kind), practice: Some(practice), is_short, cap, ..Choices::default() }
    }

    pub fn terms(&self, clubs: usize) -> Terms {
        // So that a week takes about as long to simulate, whatever its size.
        let usual_practice = match clubs {
            ..=8 => 8,
            9..=20 => 4,
            _ => 2,
        };
        Terms {
            kind: self.kind.unwrap_or(Kind::suggested_for(clubs)),
            is_short: self.is_short,
            cap: self.cap,
            practice: self.practice.unwrap_or(usual_practice),
        }
    }

    /// `strongest` is the most attribute points that one of the chosen clubs has.
    pub fn show(&mut self, ui: &mut Ui, clubs: usize, strongest: u32) {
        let Terms { kind, mut practice, .. } = self.terms(clubs);
        let suggested = Kind::suggested_for(clubs).name();
        widgets::heading(ui, "Competition", &format!("For {clubs} we suggest a {suggested}"));
        let mut name = kind.name();
        if knobs::pick(ui, &["league", "cup"], 2, &mut name, widgets::sentence)
            && name != kind.name()
        {
            self.kind = Some(if kind == Kind::Cup { Kind::USUAL_LEAGUE } else { Kind::Cup });
        }
        if let Kind::League(mut points) = kind {
            let rounds = 2 * (clubs.max(2) - 1);
            widgets::paragraph(
                ui,
                &format!("All meet home and away: {rounds} matches each."),
                FAINT,
            );
            stepper(ui, "Points for a win", &mut points.win, 1..=Terms::MOST_POINTS, 1);
            stepper(ui, "Points for a draw", &mut points.draw, 0..=points.win, 1);
            self.kind = Some(Kind::League(points)).filter(|&set| set != kind).or(self.kind);
        } else {
            widgets::paragraph(ui, "Nobody is out before two defeats.", FAINT);
            let meaning = match self.seed_by {
                SeedBy::Rating => "By the starters' attributes",
                SeedBy::Ladder => "By place on the ladder",
                SeedBy::Lot => "Byes still go to the strongest",
            };
            widgets::heading(ui, "Seeding", meaning);
            let ways = [SeedBy::Rating, SeedBy::Ladder, SeedBy::Lot];
            knobs::pick(ui, &ways, ways.len(), &mut self.seed_by, widgets::title);
        }

        widgets::heading(ui, "Training", "Matches a week, for every club");
        let label = |count| if count == 0 { "None".to_owned() } else { format!("{count}×") };
        if knobs::pick(ui, &PRACTICE, PRACTICE.len(), &mut practice, label) {
            self.practice = Some(practice);
        }
        widgets::heading(ui, "Options", "");
        knobs::switch(ui, "Short matches", &mut self.is_short);
        if self.is_short {
            let about = "A leg at each end, to a three-goal lead or 2 minutes. Penalties if level.";
            widgets::paragraph(ui, about, FAINT);
        }
        let mut is_capped = self.cap.is_some();
        knobs::switch(ui, "Cap attribute points", &mut is_capped);
        self.cap = is_capped.then(|| self.cap.unwrap_or(strongest.next_multiple_of(CAP_STEP)));
        if let Some(cap) = &mut self.cap {
            stepper(
                ui,
                "Best five players",
                cap,
                CAPS.start() * CAP_STEP..=CAPS.end() * CAP_STEP,
                CAP_STEP,
            );
        }
    }
}

/// A figure between a minus and a plus.
pub fn stepper(ui: &mut Ui, name: &str, figure: &mut u32, range: RangeInclusive<u32>, step: u32) {
    let mut room = widgets::target_row(ui);
    let (more, middle, less) =
        (take_right(&mut room, TARGET), take_right(&mut room, 52.0), take_right(&mut room, TARGET));
    widgets::fitted(ui, room.with_min_x(room.left() + 10.0), Align::Min, name, 16.0, TEXT);
    if widgets::icon_button(ui, less, Icon::Minus, &format!("{name}: less"), Tone::Plain) {
        *figure = figure.saturating_sub(step);
    }
    if widgets::icon_button(ui, more, Icon::Plus, &format!("{name}: more"), Tone::Plain) {
        *figure += step;
    }
    *figure = (*figure).clamp(*range.start(), *range.end());
    widgets::text(ui, middle, Align::Center, &figure.to_string(), bold(20.0), TEXT);
}
