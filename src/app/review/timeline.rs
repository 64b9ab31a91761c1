//! Each side's expected goals as they mounted up, with the goals marked.

use super::Review;
use crate::app::egui::{Align, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};
use crate::app::theme::{BUTTON, CARD, FAINT, NIGHT, ROUNDING, TEXT, bold, plain};
use crate::app::widgets;
use crate::model::{Period, Side, ticks};

impl Review {
    pub(super) fn show_timeline(&self, ui: &mut Ui) {
        widgets::heading(ui, "Expected goals", "A dot is a goal");
        let height = (ui.clip_rect().bottom() - ui.cursor().top() - 20.0).clamp(190.0, 340.0);
        let card = widgets::row(ui, height);
        ui.painter().rect_filled(card, ROUNDING, CARD);
        let plot = Rect::from_min_max(card.min + vec2(28.0, 38.0), card.max - vec2(16.0, 26.0));
        let most =
            self.report.home.expected_goals.max(self.report.away.expected_goals).max(1.0) * 1.06;
        let end = self.last.clock.max(1);
        let place = |clock: u32, goals: f32| {
            plot.lerp_inside(vec2(clock as f32 / end as f32, 1.0 - goals / most))
        };
        let label = |at: Pos2, words: String| {
            widgets::text(
                ui,
                Rect::from_center_size(at, vec2(40.0, 16.0)),
                Align::Center,
                &words,
                plain(14.0),
                FAINT,
            );
        };

        let rule = Stroke::new(1.0_f32, BUTTON);
        for goals in (0..=most as usize).step_by(most as usize / 6 + 1) {
            ui.painter().line_segment([place(0, goals as f32), place(end, goals as f32)], rule);
            label(place(0, goals as f32) - vec2(14.0, 0.0), goals.to_string());
        }
        let minutes = end / ticks(60.0);
        for minute in (0..=minutes).step_by(minutes as usize / 7 + 1) {
            label(place(minute * ticks(60.0), 0.0) + vec2(0.0, 13.0), format!("{minute}′"));
        }
        let periods = [Period::FirstHalf, Period::SecondHalf]
            .map(|period| self.rules.laws.clock_at_end_of(period));
        for interval in periods.into_iter().filter(|&clock| clock < end) {
            ui.painter().line_segment([place(interval, 0.0), place(interval, most)], rule);
        }

        let total_by = |side: Side, clock: u32| -> f32 {
            self.analysis
                .shots_of(side)
                .filter(|shot| shot.clock <= clock)
                .map(|shot| shot.expected_goals)
                .sum()
        };
        for side in Side::BOTH {
            let (mut line, mut total) = (vec![place(0, 0.0)], 0.0);
            for shot in self.analysis.shots_of(side) {
                line.extend([
                    place(shot.clock, total),
                    place(shot.clock, total + shot.expected_goals),
                ]);
                total += shot.expected_goals;
            }
            line.push(place(end, total));
            for step in line.chunks(2) {
                let under = Rect::from_min_max(step[0], pos2(step[1].x, plot.bottom()));
                ui.painter().rect_filled(under, 0.0, self.inks[side].gamma_multiply(0.08));
            }
            let pen = Stroke::new(2.5_f32, self.inks[side]);
            ui.painter()
                .extend(line.windows(2).map(|ends| Shape::line_segment([ends[0], ends[1]], pen)));
            self.show_key(ui, card, side);
        }
        for goal in &self.report.goals {
            let at = place(goal.clock, total_by(goal.side, goal.clock));
            ui.painter().circle_filled(at, 7.5, NIGHT);
            ui.painter().circle(at, 4.5, self.inks[goal.side], Stroke::new(1.5_f32, TEXT));
        }
    }

    fn show_key(&self, ui: &Ui, card: Rect, side: Side) {
        let strip = card.shrink2(vec2(12.0, 8.0)).with_max_y(card.top() + 28.0);
        let (home, away) = strip.split_left_right_at_fraction(0.5);
        let room = if side == Side::Home { home } else { away };
        let total = format!("{:.2}", self.report.side(side).expected_goals);
        let total = widgets::text(ui, room, Align::Min, &total, bold(17.0), self.inks[side]);
        let name = room.with_min_x(total.right() + 6.0).with_max_x(room.right() - 8.0);
        widgets::text(ui, name, Align::Min, &self.teams[side].name, plain(16.0), TEXT);
    }
}
