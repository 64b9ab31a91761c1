//! A player's form and a club's learning curve.

use crate::app::egui::{Align, Color32, Rect, Shape, Stroke, Ui, pos2, remap, vec2};
use crate::app::theme::{self, BUTTON, FAINT, GOLD, SKY, bold, plain};
use crate::app::widgets;
use crate::model::{FORM_MATCHES, Outing};
use crate::training::{Curve, Stretch};

/// The ratings of the shortest and the tallest bar.
const LOWEST: f32 = 4.0;
const HIGHEST: f32 = 9.0;
/// A dozen matches are mostly luck, so the trend averages this many stretches on either side too.
const NEIGHBOURS: usize = 2;

fn rating_ink(rating: f32) -> Color32 {
    theme::grade((rating - 5.0) / 2.5)
}

/// A bar for each of his latest matches, the newest on the right.
pub fn form(ui: &Ui, place: Rect, outings: &[Outing]) {
    let step = place.width() / FORM_MATCHES as f32;
    let mut newest_first = outings.iter().rev();
    for index in 0..FORM_MATCHES {
        let right = place.right() - step * index as f32;
        let (share, fill) = match newest_first.next() {
            Some(Outing { rating, .. }) => {
                ((rating - LOWEST) / (HIGHEST - LOWEST), rating_ink(*rating))
            }
            None => (0.0, BUTTON),
        };
        let top = place.bottom() - (place.height() * share).clamp(2.0, place.height());
        let bar = Rect::from_min_max(pos2(right - step * 0.75, top), pos2(right, place.bottom()));
        ui.painter().rect_filled(bar, 1.0, fill);
    }
}

/// The edge in expected goals over a programme of `matches`: a dot a stretch, and their trend.
pub fn learning_curve(ui: &Ui, place: Rect, curve: &Curve, matches: u64) {
    let plot = Rect::from_min_max(place.min + vec2(34.0, 10.0), place.max - vec2(6.0, 26.0));
    let edges = || curve.stretches.iter().map(Stretch::edge);
    let (low, high) = (edges().fold(-1.0, f32::min).floor(), edges().fold(1.0, f32::max).ceil());
    let y = |edge: f32| remap(edge, low..=high, plot.bottom()..=plot.top());

    let step = ((high - low) / 5.0).ceil() as i32;
    for level in (low as i32..=high as i32).filter(|level| level % step == 0) {
        let ink = if level == 0 { FAINT } else { BUTTON };
        ui.painter().hline(plot.x_range(), y(level as f32), Stroke::new(1.0_f32, ink));
        let label =
            Rect::from_center_size(pos2(plot.left() - 20.0, y(level as f32)), vec2(30.0, 16.0));
        let figure = if level == 0 { "0".to_owned() } else { format!("{level:+}") };
        widgets::text(ui, label, Align::Max, &figure, plain(14.0), FAINT);
    }
    let axis = plot.with_min_y(plot.bottom() + 6.0).with_max_y(place.bottom());
    widgets::text(ui, axis, Align::Min, "0", plain(14.0), FAINT);
    widgets::text(ui, axis, Align::Center, "matches", plain(14.0), FAINT);
    widgets::text(ui, axis, Align::Max, &matches.to_string(), plain(14.0), FAINT);

    let x = |stretch: &Stretch| {
        let middle = stretch.until as f32 - stretch.matches() as f32 / 2.0;
        remap(middle, 0.0..=matches as f32, plot.x_range())
    };
    let mut trend = Vec::new();
    for (index, stretch) in curve.stretches.iter().enumerate() {
        ui.painter().circle_filled(pos2(x(stretch), y(stretch.edge())), 3.5, SKY);
        let near = curve.stretches.iter().take(index + NEIGHBOURS + 1);
        let near = near.skip(index.saturating_sub(NEIGHBOURS));
        let (sum, count) = near.fold((0.0, 0.0), |(sum, count), other| {
            (sum + other.edge() * other.matches() as f32, count + other.matches() as f32)
        });
        trend.push(pos2(x(stretch), y(sum / count)));
    }
    ui.painter().add(Shape::line(trend, Stroke::new(2.5_f32, GOLD)));
}

/// His average rating, or a dash.
pub fn rating(ui: &Ui, place: Rect, rating: Option<f32>, size: f32) {
    let (figure, ink) = match rating {
        Some(rating) => (format!("{rating:.1}"), rating_ink(rating)),
        None => ("–".to_owned(), FAINT),
    };
    widgets::text(ui, place, Align::Center, &figure, bold(size), ink);
}
