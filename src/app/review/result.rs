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
    pub(super) fn show_result(&self, ui: &Ui, room: Rect) {
        let (is_low, is_narrow) = (room.height() < 60.0, room.width() < 640.0);
        let middle = Rect::from_center_size(
            room.center(),
            vec2(if is_low { 100.0 } else { 124.0 }, room.height()),
        );
        let (score, caption) = middle.split_top_bottom_at_fraction(0.7);
        widgets::text(
            ui,
            score,
            Align::Center,
            &dashed(self.last.score),
            bold(if is_low { 28.0 } else { 52.0 }),
            TEXT,
        );
        widgets::text(
            ui,
            caption.expand2(vec2(8.0, 0.0)),
            Align::Center,
            &self.caption(),
            bold(14.0),
            GOLD,
        );

        for side in Side::BOTH {
            let (mut wing, inwards) = match side {
                Side::Home => (room.with_max_x(middle.left() - 8.0), Align::Max),
                Side::Away => (room.with_min_x(middle.right() + 8.0), Align::Min),
            };
            let is_beaten =
                self.last.phase == Phase::FullTime && self.report.winner == Some(side.other());
            let width = if is_low { 28.0 } else { 52.0 };
            let (shirt, align) = if is_narrow && !is_low {
                let shirt;
                (shirt, wing) = wing.split_top_bottom_at_fraction(0.65);
                (shirt.shrink(2.0), Align::Center)
            } else if side == Side::Home {
                (take_right(&mut wing, width), inwards)
            } else {
                (take_left(&mut wing, width), inwards)
            };
            widgets::shirt(ui, shirt, self.strips[side].outfield, None);
            let font = bold(if is_narrow { 17.0 } else { 28.0 });
            widgets::text(
                ui,
                wing,
                align,
                &self.teams[side].name,
                font,
                if is_beaten { FAINT } else { TEXT },
            );
        }
    }

    fn caption(&self) -> String {
        let is_golden = self.last.period == Period::GoldenGoal && self.report.winner.is_some();
        match (self.last.phase, self.report.shoot_out) {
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
