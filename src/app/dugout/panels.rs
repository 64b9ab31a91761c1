//! The dugout's tabs, and what is under each.

use strum::VariantArray;

use super::changes::Changes;
use super::roster::{Gesture, Roster};
use super::{Dugout, Tab, advice, profile, tactics};
use crate::app::egui::panel::Side as Edge;
use crate::app::egui::{Align, Context, Frame, Rect, TopBottomPanel, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::layout::{self, columns, take_left};
use crate::app::playback::Playback;
use crate::app::screen::App;
use crate::app::theme::{FAINT, GAP, GOLD, NIGHT, TARGET, bold};
use crate::app::widgets::{self, Tone};
use crate::app::{clubs, probe, review};
use crate::model::{Order, Phase, PlayerId};
use crate::report::Report;
use crate::view::strips;

const GRAPH: f32 = 72.0;

impl Dugout {
    pub fn show_tabs(&mut self, ui: &Ui, place: Rect) {
        for (&tab, place) in Tab::VARIANTS.iter().zip(columns(place, Tab::VARIANTS.len())) {
            let tone = Tone::chosen_if(self.open_tab() == Some(tab));
            if widgets::icon_button(ui, place, tab.icon(), &tab.to_string(), tone) {
                self.toggle(tab);
            }
            let waiting = match tab {
                Tab::Bench => self.changes[self.side].orders().len(),
                Tab::Advice => self
                    .advice
                    .iter()
                    .filter(|advice| !self.read.contains(&advice.headline))
                    .count(),
                _ => 0,
            };
            if waiting > 0 {
                let badge =
                    Rect::from_center_size(place.right_top() + vec2(-6.0, 6.0), vec2(18.0, 18.0));
                ui.painter().circle_filled(badge.center(), 9.0, GOLD);
                widgets::text(ui, badge, Align::Center, &waiting.to_string(), bold(14.0), NIGHT);
            }
        }
    }

    /// `show_match` fills the last tab, which is not about coaching.
    pub fn show(
        &mut self,
        ctx: &Context,
        playback: &mut Playback,
        selected: &mut Option<PlayerId>,
        app: &mut App,
        show_match: impl FnOnce(&mut Ui, &Report),
    ) {
        let Some(tab) = self.open_tab() else { return };
        layout::dock(ctx, Edge::Right, |ui| {
            if self.has_changes() {
                self.show_confirmation(ui, playback, app);
            }
            layout::scrolling(ui, &tab.to_string(), |ui| match tab {
                Tab::Bench => self.show_bench(ui, playback, selected, app),
                Tab::Tactics => self.show_tactics(ui, playback, app),
                Tab::Advice => self.show_advice(ui, playback, app),
                Tab::Match => {
                    self.chances.show(ui, playback.game(), GRAPH);
                    widgets::heading(ui, "So far", "");
                    show_match(ui, &self.report)
                }
            });
        });
    }

    fn show_confirmation(&mut self, ui: &mut Ui, playback: &mut Playback, app: &mut App) {
        let foot =
            TopBottomPanel::bottom("confirmation").frame(Frame::NONE).exact_height(TARGET + GAP);
        foot.show_separator_line(false).show_inside(ui, |ui| {
            let mut room = ui.max_rect().with_min_y(ui.max_rect().bottom() - TARGET);
            let face = match self.changes[self.side].orders().len() {
                1 => "Make the change".to_owned(),
                count => format!("Make {count} changes"),
            };
            if widgets::button(ui, take_left(&mut room, 84.0), "Clear", Tone::Plain) {
                self.changes[self.side] = Changes::default();
            }
            if widgets::named_button(ui, room, "Make changes", &face, Tone::Primary) {
                self.make_changes(self.side, playback, &mut app.notices);
            }
        });
    }

    /// On a phone, one who coaches a single side is spared the row.
    fn show_sides(&mut self, ui: &mut Ui, playback: &Playback) {
        if self.has_room || !playback.coached().eq([self.side]) {
            clubs::show_sides(ui, playback.replay().teams(), &mut self.side);
        }
    }

    fn show_bench(
        &mut self,
        ui: &mut Ui,
        playback: &mut Playback,
        selected: &mut Option<PlayerId>,
        app: &mut App,
    ) {
        self.show_sides(ui, playback);
        let (side, is_coached) = (self.side, playback.is_coached(self.side));
        let slot = selected.filter(|player| player.side == side).map(|player| player.slot);
        let roster = Roster {
            squad: playback.game().squad(side),
            strip: strips(playback.replay().teams())[side],
            reports: Some(&self.report.side(side).players),
            changes: is_coached.then_some(&self.changes[side]),
            allowance: &self.allowance(playback),
            is_touched: app.fingers.are_in_use,
        };
        match roster.show(ui, slot) {
            Some(Gesture::Select(slot)) => *selected = slot.map(|slot| PlayerId { side, slot }),
            Some(Gesture::Withdraw(slot)) => self.changes[side].withdraw(slot),
            Some(Gesture::Swap(pair)) => {
                self.line_up(pair, playback, &mut app.notices);
                *selected = None;
            }
            None => {}
        }
        probe::note(ui.ctx(), "lined-up", || self.changes[side].orders().len().to_string());

        if let Some(slot) = slot {
            if let Some(order) = profile::show(ui, playback.game().squad(side), slot, is_coached) {
                self.give(order, playback, &mut app.notices);
            }
        } else if self.has_room {
            self.chances.show(ui, playback.game(), GRAPH * 0.5);
            if is_coached {
                self.show_advice_cards(ui, playback, app);
            }
            widgets::heading(ui, "So far", "");
            review::show_main(ui, &self.report);
        }
    }

    fn allowance(&self, playback: &Playback) -> String {
        let (game, used) = (playback.game(), playback.game().squad(self.side).substitutions_used);
        if game.state().phase == Phase::Interval {
            return "free subs".to_owned();
        }
        match game.rules().laws.substitutions.saturating_sub(used) {
            1 => "1 sub left".to_owned(),
            left => format!("{left} subs left"),
        }
    }

    fn show_tactics(&mut self, ui: &mut Ui, playback: &mut Playback, app: &mut App) {
        self.show_sides(ui, playback);
        let (game, squad) = (playback.game(), playback.game().squad(self.side));
        let left = game.rules().laws.time_outs.saturating_sub(squad.time_outs_used);
        let mut order = None;
        if playback.is_coached(self.side) {
            let (place, label) = (widgets::target_row(ui), format!("Time-out ({left} left)"));
            order = widgets::icon_button(ui, place, Icon::Clock, &label, Tone::Plain)
                .then_some(Order::TimeOut);
        }
        if let Some(order) = tactics::show(ui, squad).or(order) {
            self.give(order, playback, &mut app.notices);
        }
    }

    fn show_advice(&mut self, ui: &mut Ui, playback: &mut Playback, app: &mut App) {
        self.show_sides(ui, playback);
        if playback.is_coached(self.side) {
            self.show_advice_cards(ui, playback, app);
        } else {
            widgets::card(ui, |ui| {
                widgets::paragraph(ui, "You are not coaching this side.", FAINT)
            });
        }
        self.chances.show(ui, playback.game(), GRAPH);
    }

    fn show_advice_cards(&mut self, ui: &mut Ui, playback: &mut Playback, app: &mut App) {
        self.read = self.advice.iter().map(|advice| advice.headline.clone()).collect();
        let studying = self.lookout.findings.studying[self.side];
        let team = &playback.game().squad(self.side).team;
        if let Some(index) = advice::show(ui, &self.advice, team, studying) {
            self.take_advice(index, playback, &mut app.notices);
        }
    }
}
