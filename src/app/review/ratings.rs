//! Everyone who played, from the best down.

use super::{Review, text_width};
use crate::app::egui::{Align, Rect, Ui, vec2};
use crate::app::layout::{take_left, take_right};
use crate::app::theme::{self, CARD, FAINT, GAP, GOLD, ROUNDING, TEXT, bold, plain};
use crate::app::widgets;
use crate::model::{PlayerId, Role, Side};
use crate::report::{PlayerReport, count};

impl Review {
    pub(super) fn show_ratings(&self, ui: &mut Ui, side: Side) {
        let best = Side::BOTH
            .into_iter()
            .flat_map(|side| self.played(side))
            .max_by(|a, b| a.1.rating.total_cmp(&b.1.rating));
        let mut players: Vec<_> = self.played(side).collect();
        players.sort_by(|a, b| b.1.rating.total_cmp(&a.1.rating));
        widgets::heading(ui, "Ratings", &self.teams[side].name);
        for (id, player) in players {
            let whole = widgets::target_row(ui);
            ui.painter().rect_filled(whole, ROUNDING, CARD);
            let mut room = whole.shrink2(vec2(GAP, 3.0));
            self.show_shirt(ui, take_left(&mut room, 34.0), id);
            let (mark, grade) =
                (format!("{:.1}", player.rating), theme::grade((player.rating - 4.5) / 3.0));
            widgets::text(ui, take_right(&mut room, 36.0), Align::Center, &mark, bold(20.0), grade);
            let (mut top, bottom) = room.split_top_bottom_at_fraction(0.55);
            if best.is_some_and(|best| best.0 == id) {
                let honour = widgets::text(ui, top, Align::Max, "Best player", bold(14.0), GOLD);
                take_right(&mut top, honour.width());
            }
            widgets::text(ui, top, Align::Min, &player.name, bold(17.0), TEXT);
            let mut wordings = (0..=4).rev().map(|most| deeds(player, most));
            let fitting =
                wordings.find(|words| text_width(ui, words.clone(), &plain(14.0)) < bottom.width());
            widgets::text(ui, bottom, Align::Min, &fitting.unwrap_or_default(), plain(14.0), FAINT);
        }
    }

    pub(super) fn show_shirt(&self, ui: &Ui, place: Rect, id: PlayerId) {
        let (player, strip) = (self.player(id), self.strips[id.side]);
        let kit = if player.role == Role::Keeper { strip.keeper } else { strip.outfield };
        widgets::shirt(ui, place, kit, Some(player.number));
    }

    fn played(&self, side: Side) -> impl Iterator<Item = (PlayerId, &PlayerReport)> {
        let squad = self.report.side(side).players.iter().enumerate();
        squad
            .filter(|(_, player)| player.minutes > 0.0)
            .map(move |(slot, player)| (PlayerId { side, slot }, player))
    }
}

/// His minutes, at most `most` of the things that he did, and his passing.
fn deeds(player: &PlayerReport, most: usize) -> String {
    let counts = [
        (player.goals, "goal"),
        (player.assists, "assist"),
        (player.saves, "save"),
        (player.tackles, "tackle"),
        (player.shots, "shot"),
        (player.interceptions, "interception"),
    ];
    let done = counts.into_iter().filter(|&(number, _)| number > 0).take(most);
    let words: String = done.map(|(number, deed)| format!(" · {}", count(number, deed))).collect();
    format!(
        "{:.0} min{words} · {}/{} passes",
        player.minutes.ceil(),
        player.passes_completed,
        player.passes
    )
}
