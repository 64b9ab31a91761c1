//! A fixture's card, and the sheet that opens from it once it has been played.

use super::short_name;
use crate::app::egui::{Align, Context, Rect, Stroke, StrokeKind, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::layout::{columns, take_left, take_right};
use crate::app::screen::{App, Goto};
use crate::app::sheet;
use crate::app::theme::{CARD, FAINT, GOLD, ROUNDING, TEXT, bold, plain};
use crate::app::viewer::Viewer;
use crate::app::widgets::{self, Tone};
use crate::competition::Berth;
use crate::competition::season::{Season, Tally};
use crate::model::Side;
use crate::report::count;
use crate::store::season::SeasonFile;

pub const HEIGHT: f32 = 52.0;

/// Returns whether it was tapped, which only one with a result can be.
pub fn show(ui: &Ui, place: Rect, season: &Season, number: usize) -> bool {
    if !ui.is_rect_visible(place.expand(HEIGHT)) {
        return false;
    }
    let is_tapped = if number < season.results().len() {
        widgets::blank_button(ui, place, &format!("Result {number}"), Tone::Plain).0
    } else {
        ui.painter().rect_filled(place, ROUNDING, CARD);
        false
    };
    if season.fixtures()[number].side_of(season.own()).is_some() {
        ui.painter().rect_stroke(place, ROUNDING, Stroke::new(1.5_f32, GOLD), StrokeKind::Inside);
    }
    let (home, away) = place.shrink2(vec2(8.0, 4.0)).split_top_bottom_at_fraction(0.5);
    draw_side(ui, home, season, number, Side::Home);
    draw_side(ui, away, season, number, Side::Away);
    is_tapped
}

fn draw_side(ui: &Ui, mut line: Rect, season: &Season, number: usize, side: Side) {
    let (fixture, result) = (season.fixtures()[number], season.results().get(number));
    let size = if line.width() < 200.0 { 14.0 } else { 16.0 };
    let Some(club) = fixture.teams[side] else {
        let (who, earlier) = match fixture.berths[side] {
            Berth::LoserOf(earlier) => ("Loser", earlier),
            Berth::WinnerOf(earlier) | Berth::Seed(earlier) => ("Winner", earlier),
        };
        let words =
            format!("{who}, {}", short_name(season.fixtures()[earlier].stage).to_lowercase());
        widgets::text(ui, line, Align::Min, &words, plain(14.0), FAINT.gamma_multiply(0.8));
        return;
    };
    let is_beaten = result.is_some_and(|result| result.winner() == Some(side.other()));
    let (font, ink) = if is_beaten { (plain(size), FAINT) } else { (bold(size), TEXT) };
    if let Some(result) = result {
        let kicks = result.shoot_out.map(|kicks| format!("({}) ", kicks[side])).unwrap_or_default();
        let score = widgets::text(
            ui,
            line,
            Align::Max,
            &format!("{kicks}{}", result.goals[side]),
            bold(16.0),
            ink,
        );
        take_right(&mut line, score.width() - 2.0);
    }
    widgets::shirt(ui, take_left(&mut line, 16.0), season.team(club).kit, None);
    widgets::text(ui, line, Align::Min, &season.team(club).name, font, ink);
}

pub struct ResultSheet {
    number: usize,
    is_recorded: bool,
}

impl ResultSheet {
    pub fn new(file: &SeasonFile, number: usize) -> ResultSheet {
        // If the folder cannot be read, trying to watch will say so.
        let is_recorded = file.archive().map_or(true, |archive| archive.has(number));
        ResultSheet { number, is_recorded }
    }

    /// Returns whether it was shut, and where to go.
    pub fn show(&self, ctx: &Context, file: &SeasonFile, app: &mut App) -> (bool, Option<Goto>) {
        let (season, mut only_highlights) = (file.season(), None);
        let Some(result) = season.results().get(self.number) else { return (true, None) };
        let is_shut = sheet::show(ctx, &season.fixtures()[self.number].stage.to_string(), |ui| {
            for side in Side::BOTH {
                widgets::card(ui, |ui| {
                    let line = widgets::row(ui, 24.0);
                    draw_side(ui, line, season, self.number, side);
                    let scorers = scorers(&result.tallies[side], result.goals[side]);
                    if !scorers.is_empty() {
                        widgets::paragraph(ui, &scorers, FAINT);
                    }
                });
            }
            if result.shoot_out.is_some() {
                widgets::hint(ui, "Penalties are in brackets.");
            }
            if !self.is_recorded {
                return widgets::paragraph(
                    ui,
                    "Its recording is no longer kept. When room runs short, the oldest make way.",
                    FAINT,
                );
            }
            let ways = [
                (Icon::Star, "Highlights", Tone::Plain, true),
                (Icon::Film, "Watch", Tone::Primary, false),
            ];
            for ((icon, label, tone, way), place) in
                ways.into_iter().zip(columns(widgets::target_row(ui), 2))
            {
                if widgets::icon_button(ui, place, icon, label, tone) {
                    only_highlights = Some(way);
                }
            }
        });
        (is_shut, only_highlights.and_then(|only| self.watch(file, only, app)))
    }

    fn watch(&self, file: &SeasonFile, only_highlights: bool, app: &mut App) -> Option<Goto> {
        let report = |why: &_| app.notices.report(format_args!("The file {why}."));
        let Some(replay) = file.recording(self.number).inspect_err(report).ok()? else {
            app.notices.refuse("Its recording is no longer kept");
            return None;
        };
        Some(Goto::open(match replay.highlights().into_iter().next().filter(|_| only_highlights) {
            Some(first) => Viewer::at(replay, first.ticks, app),
            None => Viewer::new(replay, app),
        }))
    }
}

fn scorers(tallies: &[Tally], goals: u16) -> String {
    let scorer = |tally: &Tally| match tally.goals {
        0 => None,
        1 => Some(tally.name.clone()),
        goals => Some(format!("{}\u{a0}×{goals}", tally.name)),
    };
    let gifts = tallies.iter().fold(goals, |left, tally| left.saturating_sub(tally.goals));
    let gifts = (gifts > 0).then(|| count(gifts.into(), "own goal"));
    tallies.iter().filter_map(scorer).chain(gifts).collect::<Vec<_>>().join(", ")
}
