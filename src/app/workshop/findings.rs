//! What a comparison has found: its verdict, a plot of win shares, and what moved.

use crate::app::egui::{Align, Color32, Rect, Stroke, Ui, pos2, remap};
use crate::app::layout::take_right;
use crate::app::probe;
use crate::app::theme::{BAD, BUTTON, FAINT, GOOD, SKY, TEXT, bold, plain};
use crate::app::widgets;
use crate::tuning::{Comparison, Estimate, Movement, Record, Verdict};

/// For two versions. It gives no verdict while matches are still coming in.
pub fn show_duel(ui: &mut Ui, comparison: &Comparison, names: [&str; 2], is_running: bool) {
    let difference = comparison.difference(1);
    let Estimate { value, interval: [low, high] } = difference;
    let [value, low, high] = [value, low, high].map(|share| 100.0 * share);
    let gap = format!(
        "{}: {value:+.1} points of win share. The truth is likely between {low:+.1} and {high:+.1}.",
        names[1]
    );
    let (headline, ink) = match difference.verdict() {
        _ if is_running => ("Playing…".to_owned(), FAINT),
        Verdict::NoClearDifference => ("No clear difference".to_owned(), TEXT),
        Verdict::Better => (format!("Better: {}", names[1]), GOOD),
        Verdict::Worse => (format!("Worse: {}", names[1]), BAD),
    };
    show_verdict(ui, &headline, ink, if comparison.seeds_played() > 0 { &gap } else { "" });
    show_plot(ui, comparison, &[(0, names[0]), (1, names[1])], is_running, |_, _, _| {});
}

pub fn show_verdict(ui: &mut Ui, headline: &str, ink: Color32, detail: &str) {
    probe::note(ui.ctx(), "verdict", || headline.to_owned());
    widgets::card(ui, |ui| {
        let place = widgets::row(ui, 30.0);
        widgets::fitted(ui, place, Align::Min, headline, 28.0, ink);
        widgets::paragraph(ui, detail, TEXT);
    });
}

/// A row for each version, by its index, on one axis. `add` may take a button from a row's right.
pub fn show_plot(
    ui: &mut Ui,
    comparison: &Comparison,
    rows: &[(usize, &str)],
    is_running: bool,
    mut add: impl FnMut(&Ui, &mut Rect, usize),
) {
    let each = format!("{} each, with 95% intervals", comparison.seeds_played());
    widgets::heading(ui, "Win share", &each);
    let [least, most] = comparison.range_of_shares();
    widgets::card(ui, |ui| {
        let mut axis = Rect::NOTHING;
        for &(version, name) in rows {
            let mut room = widgets::row(ui, 46.0);
            add(ui, &mut room, version);
            let ink = match comparison.difference(version).verdict() {
                Verdict::Better if !is_running => GOOD,
                Verdict::Worse if !is_running => BAD,
                _ => SKY,
            };
            let (words, track) = room.split_top_bottom_at_fraction(0.52);
            let record = comparison.record(version);
            draw_figures(ui, words, name, record, ink);
            axis = track.with_min_x(track.left() + 6.0).with_max_x(track.right() - 6.0);
            let x = |share: f64| remap(share as f32, least as f32..=most as f32, axis.x_range());
            let (Estimate { value, interval: [low, high] }, y) =
                (record.win_share(), axis.center().y);
            let painter = ui.painter();
            painter.hline(axis.x_range(), y, Stroke::new(1.0_f32, BUTTON));
            painter.vline(x(comparison.record(0).win_share().value), axis.y_range(), (1.0, FAINT));
            painter.hline(x(low)..=x(high), y, Stroke::new(6.0_f32, ink.gamma_multiply(0.45)));
            painter.circle_filled(pos2(x(value), y), 6.0, ink);
        }
        let ends = widgets::row(ui, 16.0).with_min_x(axis.left()).with_max_x(axis.right());
        for (end, align) in [(least, Align::Min), (most, Align::Max)] {
            widgets::text(ui, ends, align, &format!("{:.0}%", 100.0 * end), plain(14.0), FAINT);
        }
    });
}

fn draw_figures(ui: &Ui, mut room: Rect, name: &str, record: Record, ink: Color32) {
    let share = format!("{:.1}%", 100.0 * record.win_share().value);
    widgets::text(ui, take_right(&mut room, 58.0), Align::Max, &share, bold(17.0), ink);
    let Record { won, drawn, lost } = record;
    let record = format!("{won}-{drawn}-{lost}");
    room.max.x = widgets::text(ui, room, Align::Max, &record, plain(14.0), FAINT).left() - 8.0;
    widgets::fitted(ui, room, Align::Min, name, 16.0, TEXT);
}

/// From the first version to the second.
pub fn show_movements(ui: &mut Ui, comparison: &Comparison) {
    widgets::heading(ui, "What moved", "In an average match");
    let movements = comparison.movements(1);
    widgets::card(ui, |ui| {
        if movements.is_empty() {
            widgets::paragraph(ui, "Nothing, by more than luck would move it.", FAINT);
        }
        for Movement { statistic, from, to } in movements {
            let mut room = widgets::row(ui, 20.0);
            show_change(ui, &mut room, &format!("{from:.2}"), &format!("{to:.2}"));
            widgets::text(ui, room, Align::Min, statistic, plain(15.0), TEXT);
        }
    });
}

/// "From ... to ...", taken from the right of `room`.
pub fn show_change(ui: &Ui, room: &mut Rect, from: &str, to: &str) {
    let widest = room.width() * 0.36;
    for (words, font, ink) in
        [(to, bold(15.0), TEXT), ("to", plain(14.0), FAINT), (from, plain(15.0), TEXT)]
    {
        let place = room.with_min_x(room.right() - widest);
        room.max.x = widgets::text(ui, place, Align::Max, words, font, ink).left() - 6.0;
    }
}
