//! The two sides' figures, against each other.

use crate::app::egui::{Align, Color32, Ui};
use crate::app::layout::columns;
use crate::app::theme::{FAINT, SKY, TEXT, bold, plain};
use crate::app::widgets;
use crate::model::{PerSide, Side};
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
    ("Pass accuracy", |side| 100.0 * side.pass_accuracy(), 0, "%"),
    ("Tackles", |side| side.tackles as f32, 0, ""),
    ("Saves", |side| side.saves as f32, 0, ""),
    ("Fouls", |side| side.fouls as f32, 0, ""),
    ("Distance run", |side| side.distance / 1000.0, 1, " km"),
];

pub fn show_main(ui: &mut Ui, report: &Report) {
    FIGURES[..4].iter().for_each(|figure| show_figure(ui, report, PerSide::new(SKY, SKY), figure));
}

pub fn show_all(ui: &mut Ui, report: &Report, inks: PerSide<Color32>) {
    FIGURES.iter().for_each(|figure| show_figure(ui, report, inks, figure));
}

fn show_figure(
    ui: &mut Ui,
    report: &Report,
    inks: PerSide<Color32>,
    &(name, value_of, decimals, unit): &Figure,
) {
    let (words, bars) = widgets::row(ui, 31.0).split_top_bottom_at_fraction(0.58);
    let values = [&report.home, &report.away].map(value_of);
    let total = (values[0] + values[1]).max(f32::EPSILON);
    widgets::text(ui, words, Align::Center, name, plain(16.0), FAINT);
    for ((value, half), (side, align)) in values
        .into_iter()
        .zip(columns(bars, 2))
        .zip([(Side::Home, Align::Min), (Side::Away, Align::Max)])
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
            inks[side].gamma_multiply(if value * 2.0 >= total { 1.0 } else { 0.5 }),
        );
    }
}
