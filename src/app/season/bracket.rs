//! A cup's two brackets, as many rounds at a time as the screen has room for.
//!
//! The first round in view is packed tight, so that late rounds of a large cup stay close together.

use std::collections::BTreeMap;
use std::ops::Range;

use super::fixtures::turn;
use super::{Wish, short_name, tie};
use crate::app::egui::panel::TopBottomSide;
use crate::app::egui::{Align, Context, Rect, Shape, Stroke, Ui, pos2, vec2};
use crate::app::layout::{self, BAR};
use crate::app::theme::{FAINT, GAP, GOLD, bold};
use crate::app::widgets;
use crate::competition::season::Season;
use crate::competition::{Berth, Stage};

/// The least and the most width of a round, with the room for its lines.
const ROUND_WIDTH: Range<f32> = 180.0..260.0;
const LINES: f32 = 14.0;
const LABELS: f32 = 24.0;
const WIDEST: f32 = 1400.0;

#[derive(Default)]
pub struct Bracket {
    /// Whether the lower bracket is in view, and from which round. Until the user chooses, the view
    /// follows his club.
    view: Option<(bool, usize)>,
    /// The view that was last scrolled to his club.
    settled: Option<(bool, usize)>,
}

/// The final goes with the upper bracket, and the play-off with the lower.
fn is_lower(stage: Stage) -> bool {
    matches!(stage, Stage::Lower(_) | Stage::ThirdPlace)
}

fn rounds_of(season: &Season, lower: bool) -> Vec<Range<usize>> {
    let mut weeks = season.weeks();
    weeks.retain(|week| is_lower(season.fixtures()[week.start].stage) == lower);
    weeks
}

impl Bracket {
    pub fn show(&mut self, ctx: &Context, season: &Season) -> Option<Wish> {
        let across = ((ctx.available_rect().width().min(WIDEST) - 20.0) / ROUND_WIDTH.start)
            .max(2.0) as usize;
        let own = season.fixtures().iter().rposition(|tie| tie.side_of(season.own()).is_some())?;
        let (lower, first) = self.view.unwrap_or_else(|| {
            let lower = is_lower(season.fixtures()[own].stage);
            (
                lower,
                rounds_of(season, lower)
                    .iter()
                    .filter(|round| round.end <= own)
                    .count()
                    .saturating_sub(1),
            )
        });
        let rounds = rounds_of(season, lower);
        let last = rounds.len().saturating_sub(across);
        let (first, shown) =
            (first.min(last), &rounds[first.min(last)..][..across.min(rounds.len())]);
        let width = |room: f32| ((room + LINES) / shown.len() as f32).min(ROUND_WIDTH.end);

        layout::bar(ctx, TopBottomSide::Top, "brackets", BAR, |ui, room| {
            let mut room = room.shrink2(vec2((room.width() - 560.0).max(0.0) * 0.5, 0.0));
            let turned = (last > 0).then(|| turn(ui, &mut room, "round", first, last)).flatten();
            let label = |lower| if lower { "Lower bracket" } else { "Upper bracket" }.to_owned();
            let both = &[false, true][..if rounds_of(season, true).is_empty() { 1 } else { 2 }];
            let chosen = widgets::choices(ui, room, both, Some(lower), label);
            self.view =
                chosen.map(|lower| (lower, 0)).or(turned.map(|to| (lower, to))).or(self.view);
        });
        let mut tree = Tree { season, shown, rows: BTreeMap::new(), taken: 0.0 };
        tree.place(rounds.last()?.start);
        layout::page(ctx, &format!("bracket {lower} {first}"), WIDEST, |ui| {
            let room = widgets::row(ui, LABELS + tree.taken * (tie::HEIGHT + GAP));
            let width = width(room.width());
            let room =
                room.with_min_x(room.center().x - (width * shown.len() as f32 - LINES) * 0.5);
            let card = |number: usize| {
                let round = shown.iter().position(|round| round.contains(&number))?;
                let corner = vec2(
                    round as f32 * width,
                    LABELS + tree.rows.get(&number)? * (tie::HEIGHT + GAP),
                );
                Some(Rect::from_min_size(room.min + corner, vec2(width - LINES, tie::HEIGHT)))
            };
            for round in shown {
                let label =
                    card(round.start)?.with_min_y(room.top()).with_max_y(room.top() + LABELS - 4.0);
                let name = short_name(season.fixtures()[round.start].stage).to_uppercase();
                widgets::text(ui, label, Align::Center, &name, bold(14.0), FAINT);
            }
            if self.settled.replace((lower, first)) != Some((lower, first)) {
                let is_own =
                    |number: &&usize| season.fixtures()[**number].side_of(season.own()).is_some();
                let own = tree.rows.keys().rfind(is_own).and_then(|&number| card(number));
                own.inspect(|&own| ui.scroll_to_rect(own, Some(Align::Center)));
            }
            tree.show(ui, card)
        })
    }
}

struct Tree<'a> {
    season: &'a Season,
    shown: &'a [Range<usize>],
    /// How far down each tie in view is, in cards.
    rows: BTreeMap<usize, f32>,
    taken: f32,
}

impl Tree<'_> {
    /// The ties of the same bracket that lead to this one.
    fn feeders(&self, number: usize) -> Vec<usize> {
        let ties = self.season.fixtures();
        let (stage, berths) = (ties[number].stage, ties[number].berths);
        if matches!(stage, Stage::ThirdPlace | Stage::SecondFinal) {
            return vec![number - 1];
        }
        let won = berths.iter().filter_map(|&berth| match berth {
            Berth::WinnerOf(earlier) => Some(earlier),
            _ => None,
        });
        won.filter(|&earlier| is_lower(ties[earlier].stage) == is_lower(stage)).collect()
    }

    /// Each tie stands level with those that lead to it, or else in the next free row.
    fn place(&mut self, number: usize) -> Option<f32> {
        let feeders = self.feeders(number).into_iter();
        let rows: Vec<f32> = feeders.filter_map(|earlier| self.place(earlier)).collect();
        self.shown.iter().find(|round| round.contains(&number))?;
        let row = if rows.is_empty() {
            self.taken += 1.0;
            self.taken - 1.0
        } else {
            rows.iter().sum::<f32>() / rows.len() as f32
        };
        self.rows.insert(number, row);
        Some(row)
    }

    fn show(&self, ui: &Ui, card: impl Fn(usize) -> Option<Rect>) -> Option<Wish> {
        let (season, mut wish) = (self.season, None);
        let is_own = |number: usize| season.fixtures()[number].side_of(season.own()).is_some();
        for &number in self.rows.keys() {
            let place = card(number)?;
            // Nobody wins his way into the play-off.
            let is_won_into = season.fixtures()[number].stage != Stage::ThirdPlace;
            for earlier in self.feeders(number).into_iter().filter(|_| is_won_into) {
                let Some(from) = card(earlier).map(|card| card.right_center()) else { continue };
                let (to, bend) = (place.left_center(), place.left() - LINES * 0.5);
                let ink = if is_own(earlier) && is_own(number) {
                    GOLD
                } else {
                    FAINT.gamma_multiply(0.5)
                };
                let path = vec![from, pos2(bend, from.y), pos2(bend, to.y), to];
                ui.painter().add(Shape::line(path, Stroke::new(1.5_f32, ink)));
            }
            wish = tie::show(ui, place, season, number).then_some(Wish::Result(number)).or(wish);
        }
        wish
    }
}
