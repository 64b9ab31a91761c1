//! The moments that are worth watching again.

use std::ops::Range;

use super::chart::footnote;
use super::{Review, side_by_side};
use crate::app::egui::{Align, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::layout::{take_left, take_right};
use crate::app::theme::{FAINT, GOLD, SKY, TEXT, bold, plain};
use crate::app::widgets::{self, Tone};
use crate::model::{PlayerId, clock_text};
use crate::replay::{Highlight, MarkKind};

impl Review {
    pub(super) fn show_highlights(&self, ui: &mut Ui) -> Option<Range<u32>> {
        widgets::heading(ui, "Highlights", "Tap one to watch it");
        if self.highlights.is_empty() {
            footnote(ui, "There were no goals and no clear chances.");
        }
        let (mut chosen, each) = (None, self.highlights.len().div_ceil(2));
        side_by_side(ui, |ui, column| {
            for (index, Highlight { ticks, mark }) in
                self.highlights.iter().enumerate().skip(column * each).take(each)
            {
                let is_goal = mark.kind == MarkKind::Goal;
                if self.clip_button(
                    ui,
                    &format!("Highlight {}", index + 1),
                    mark.clock,
                    mark.player,
                    &mark.title(),
                    is_goal,
                ) {
                    chosen = Some(ticks.clone());
                }
            }
        });
        chosen
    }

    /// A row that says when, who and what. Returns whether it was tapped.
    pub(super) fn clip_button(
        &self,
        ui: &mut Ui,
        name: &str,
        clock: u32,
        player: Option<PlayerId>,
        what: &str,
        is_goal: bool,
    ) -> bool {
        let row = widgets::target_row(ui);
        let (tapped, _) = widgets::blank_button(ui, row, name, Tone::Quiet);
        let mut room = row.shrink2(vec2(10.0, 6.0));
        Icon::Play.draw_in(ui, take_right(&mut room, 16.0), FAINT);
        widgets::text(
            ui,
            take_left(&mut room, 46.0),
            Align::Min,
            &clock_text(clock),
            plain(16.0),
            FAINT,
        );
        let what =
            widgets::text(ui, room, Align::Max, what, bold(16.0), if is_goal { GOLD } else { SKY });
        take_right(&mut room, what.width());
        if let Some(player) = player {
            self.show_shirt(ui, take_left(&mut room, 32.0), player);
            widgets::text(ui, room, Align::Min, &self.player(player).name, bold(17.0), TEXT);
        }
        tapped
    }
}
