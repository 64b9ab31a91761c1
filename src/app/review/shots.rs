//! Where every shot was taken from, and the best of them.

use std::ops::Range;

use super::chart::{Diagram, footnote};
use super::{Review, side_by_side};
use crate::app::egui::{Align, Color32, Pos2, Sense, Stroke, Ui};
use crate::app::theme::{NIGHT, TARGET, TEXT, bold};
use crate::app::widgets;
use crate::model::{Side, ticks};
use crate::report::{Outcome, Shot};

const BEST_CHANCES: usize = 8;

/// From its build-up to what came of it.
fn ticks_of(shot: &Shot) -> Range<u32> {
    shot.tick.saturating_sub(ticks(4.0))..shot.tick + ticks(2.5)
}

impl Review {
    pub(super) fn show_shots(&self, ui: &mut Ui) -> Option<Range<u32>> {
        let mut by_worth: Vec<&Shot> = self.analysis.shots.iter().collect();
        by_worth.sort_by(|a, b| b.expected_goals.total_cmp(&a.expected_goals));
        let mut chosen = None;
        side_by_side(ui, |ui, column| {
            let tapped = if column == 0 {
                self.show_map(ui, &by_worth)
            } else {
                self.show_best(ui, &by_worth)
            };
            chosen = chosen.or(tapped);
        });
        chosen.as_ref().map(ticks_of)
    }

    /// The larger shots are drawn first, so that none hides a smaller.
    fn show_map(&self, ui: &mut Ui, by_worth: &[&Shot]) -> Option<Shot> {
        widgets::heading(ui, "Shot map", "Tap a shot to watch it");
        let diagram = Diagram::new(ui, &self.rules.pitch);
        diagram.draw_markings(ui);
        // Each side shoots at the goal under its own name.
        let place = |shot: &Shot| {
            diagram.place(if shot.player.side == Side::Home { -shot.at } else { shot.at })
        };
        for is_goal in [false, true] {
            for shot in by_worth.iter().filter(|shot| (shot.outcome == Outcome::Goal) == is_goal) {
                let radius = diagram.rect.width() * (0.006 + 0.026 * shot.expected_goals.sqrt());
                draw_shot(ui, place(shot), radius, self.inks[shot.player.side], shot.outcome);
            }
        }
        let (home, away) = widgets::row(ui, 22.0).split_left_right_at_fraction(0.5);
        for (side, room, align) in [(Side::Home, home, Align::Min), (Side::Away, away, Align::Max)]
        {
            let words = format!("{} · {}", self.report.side(side).shots, self.teams[side].name);
            widgets::text(ui, room.shrink(4.0), align, &words, bold(16.0), self.inks[side]);
        }
        footnote(ui, "A ringed shot went in and a filled one was saved. Larger is likelier.");

        let response = widgets::target(ui, diagram.rect, "Shot map", Sense::CLICK);
        let tap = response.interact_pointer_pos().filter(|_| response.clicked())?;
        let miss = |shot: &Shot| place(shot).distance(tap);
        by_worth
            .iter()
            .map(|shot| **shot)
            .filter(|shot| miss(shot) < TARGET * 0.5)
            .min_by(|a, b| miss(a).total_cmp(&miss(b)))
    }

    fn show_best(&self, ui: &mut Ui, by_worth: &[&Shot]) -> Option<Shot> {
        widgets::heading(ui, "Best chances", "How often such a shot goes in");
        if by_worth.is_empty() {
            footnote(ui, "There were no shots.");
        }
        let mut tapped = None;
        for (rank, &&shot) in by_worth.iter().take(BEST_CHANCES).enumerate() {
            let what = format!("{} · {:.0}%", shot.outcome, shot.expected_goals * 100.0);
            let name = format!("Chance {}", rank + 1);
            if self.clip_button(
                ui,
                &name,
                shot.clock,
                Some(shot.player),
                &what,
                shot.outcome == Outcome::Goal,
            ) {
                tapped = Some(shot);
            }
        }
        tapped
    }
}

fn draw_shot(ui: &Ui, at: Pos2, radius: f32, ink: Color32, outcome: Outcome) {
    let (fill, edge) = match outcome {
        Outcome::Goal => {
            ui.painter().circle(at, radius + 2.5, NIGHT, Stroke::new(2.0_f32, TEXT));
            (ink, Stroke::NONE)
        }
        Outcome::Saved => (ink.gamma_multiply(0.75), Stroke::new(1.0_f32, NIGHT)),
        _ => (Color32::TRANSPARENT, Stroke::new(1.5_f32, ink)),
    };
    ui.painter().circle(at, radius, fill, edge);
}
