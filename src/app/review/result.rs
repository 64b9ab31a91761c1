//! The score and the scorers.

use super::Review;
use crate::app::egui::{Align, Layout, Rect, RichText, Ui, vec2};
use crate::app::layout::{take_left, take_right};
use crate::app::theme::{FAINT, GOLD, TEXT, bold, plain};
use crate::app::widgets;
use crate::model::{PerSide, Period, Phase, Side, clock_text};

fn dashed(score: PerSide<u16>) -> String {
    format!("{} – {}", score[Side::Home], score[Side::Away])
}

impl Review {
    /// The names stand beside the shirts, or under them on a narrow screen.
    pub(super) fn show_result(&self, ui: &Ui, room: Rect) {
        let (is_low, is_narrow) = (room.height() < 60.0, room.width() < 640.0);
        let is_stacked = is_narrow && !is_low;
        let (caption, rest) = room.split_top_bottom_at_y(room.top() + 14.0);
        let (row, names) = rest.split_top_bottom_at_fraction(if is_stacked { 0.68 } else { 1.0 });
        widgets::text(ui, caption, Align::Center, &self.caption(), bold(14.0), GOLD);
        let font = bold(if is_low {
            28.0
        } else if is_narrow {
            40.0
        } else {
            56.0
        });
        let score = widgets::text(ui, row, Align::Center, &dashed(self.last.score), font, TEXT);

        let (left, right) = names.split_left_right_at_fraction(0.5);
        let (gap, size) = (row.height() * 0.3, row.height() * 0.85);
        for side in Side::BOTH {
            let (shirt, beside, under) = if side == Side::Home {
                let mut wing = row.with_max_x(score.left() - gap);
                (take_right(&mut wing, size), (wing, Align::Max), left)
            } else {
                let mut wing = row.with_min_x(score.right() + gap);
                (take_left(&mut wing, size), (wing, Align::Min), right)
            };
            widgets::shirt(ui, shirt, self.strips[side].outfield, None);
            let (place, align) =
                if is_stacked { (under.shrink2(vec2(4.0, 0.0)), Align::Center) } else { beside };
            let is_beaten =
                self.last.phase == Phase::FullTime && self.report.winner == Some(side.other());
            let (font, ink) =
                (bold(if is_narrow { 17.0 } else { 28.0 }), if is_beaten { FAINT } else { TEXT });
            widgets::text(ui, place, align, &self.teams[side].name, font, ink);
        }
    }

    fn caption(&self) -> String {
        let is_golden = self.last.period == Period::GoldenGoal && self.report.winner.is_some();
        match (self.last.phase, self.report.shoot_out) {
            _ if self.report.forfeit.is_some() => "FORFEIT".to_owned(),
            _ if self.report.ended_early => "ENDED EARLY".to_owned(),
            (_, Some(kicks)) => format!("PENALTIES {}", dashed(kicks)),
            (Phase::FullTime, _) if is_golden => "GOLDEN GOAL".to_owned(),
            (Phase::FullTime, _) => "FULL TIME".to_owned(),
            (Phase::Interval, _) if self.last.period == Period::FirstHalf => "HALF-TIME".to_owned(),
            _ => format!("AFTER {}", clock_text(self.last.clock)),
        }
    }

    /// One line for each scorer, with the times of all his goals.
    pub(super) fn show_scorers(&self, ui: &mut Ui) {
        if self.report.goals.is_empty() {
            return;
        }
        widgets::heading(ui, "Goals", "");
        ui.columns(2, |halves| {
            for (ui, side) in halves.iter_mut().zip(Side::BOTH) {
                let align = if side == Side::Home { Align::Min } else { Align::Max };
                ui.with_layout(Layout::top_down(align), |ui| {
                    for (name, times) in self.scorers(side) {
                        ui.label(
                            RichText::new(format!("{name}  {}", times.join(", ")))
                                .font(plain(16.0))
                                .color(TEXT),
                        );
                    }
                });
            }
        });
    }

    fn scorers(&self, side: Side) -> Vec<(String, Vec<String>)> {
        let mut scorers: Vec<(String, Vec<String>)> = Vec::new();
        for goal in self.report.goals.iter().filter(|goal| goal.side == side) {
            let name = format!("{}{}", goal.scorer, if goal.own_goal { " (o.g.)" } else { "" });
            match scorers.iter_mut().find(|(known, _)| *known == name) {
                Some((_, times)) => times.push(clock_text(goal.clock)),
                None => scorers.push((name, vec![clock_text(goal.clock)])),
            }
        }
        scorers
    }
}
