//! The two sides' figures, against each other.

use super::egui::{Align, Color32, Ui};
use super::layout::columns;
use super::theme::{BUTTON, FAINT, SKY, TEXT, bold, plain};
use super::widgets;
use crate::report::{Report, SideReport};

/// A figure's name, its value for one side, and the decimals and unit that it is shown with.
type Figure = (&'static str, fn(&SideReport) -> f32, usize, &'static str);

/// The first few are those shown during play.
const FIGURES: [Figure; 10] = [
    ("Possession", |side| side.possession * 100.0, 0, "%"),
    ("Expected goals", |side| side.expected_goals, 2, ""),
    ("Shots", |side| side.shots as f32, 0, ""),
    ("On target", |side| side.shots_on_target as f32, 0, ""),
    ("Passes", |side| side.passes as f32, 0, ""),
    (
        "Pass accuracy",
        |side| 100.0 * side.passes_completed as f32 / side.passes.max(1) as f32,
        0,
        "%",
    ),
    ("Tackles", |side| side.tackles as f32, 0, ""),
    ("Saves", |side| side.saves as f32, 0, ""),
    ("Fouls", |side| side.fouls as f32, 0, ""),
    ("Distance run", |side| side.distance / 1000.0, 1, " km"),
];

pub fn show_main(ui: &mut Ui, report: &Report) {
    FIGURES[..4].iter().for_each(|figure| show_figure(ui, report, figure));
}

pub fn show_all(ui: &mut Ui, report: &Report) {
    FIGURES.iter().for_each(|figure| show_figure(ui, report, figure));
}

fn show_figure(ui: &mut Ui, report: &Report, &(name, value_of, decimals, unit): &Figure) {
    let (words, bars) = widgets::row(ui, 34.0).split_top_bottom_at_fraction(0.65);
    let values = [&report.home, &report.away].map(value_of);
    let total = (values[0] + values[1]).max(f32::EPSILON);
    widgets::text(ui, words, Align::Center, name, plain(16.0), FAINT);
    for ((value, half), align) in
        values.into_iter().zip(columns(bars, 2)).zip([Align::Min, Align::Max])
    {
        widgets::text(ui, words, align, &format!("{value:.decimals$}{unit}"), bold(17.0), TEXT);
        // Both bars grow from the middle.
        let bar = widgets::meter(ui, half, 0.0, Color32::TRANSPARENT);
        let length = bar.width() * value / total;
        let filled = match align {
            Align::Min => bar.with_min_x(bar.right() - length),
            _ => bar.with_max_x(bar.left() + length),
        };
        ui.painter().rect_filled(
            filled,
            3.0,
            if value * 2.0 > total { SKY } else { BUTTON.lerp_to_gamma(FAINT, 0.4) },
        );
    }
}
