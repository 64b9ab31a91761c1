//! A side's players: who is on, how they are doing, and who is to change places with whom.

use super::changes::Changes;
use super::profile;
use crate::app::egui::{
    Align, Color32, LayerId, Order as Depth, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2,
};
use crate::app::icons::Icon;
use crate::app::layout::{columns, take_left, take_right};
use crate::app::theme::{
    self, BAD, BUTTON, CARD, FAINT, GAP, GOLD, GOOD, ROUNDING, SKY, TEXT, bold, plain,
};
use crate::app::widgets;
use crate::model::{ON_PITCH, Role, Squad};
use crate::report::PlayerReport;
use crate::view::Strip;

const TILE: f32 = 46.0;

pub struct Roster<'a> {
    pub squad: &'a Squad,
    pub strip: Strip,
    /// By slot. Before a match there are none, and attributes take their place.
    pub reports: Option<&'a [PlayerReport]>,
    /// `None` for a side that the user may look at but not change.
    pub changes: Option<&'a Changes>,
    /// What is said beside the bench, such as the changes that are left.
    pub allowance: &'a str,
    /// A finger drags a player by his shirt only, so that the rest of his tile scrolls the panel.
    pub is_touched: bool,
}

/// Players are named by their slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Select(Option<usize>),
    /// One is on the pitch and the other on the bench.
    Swap([usize; 2]),
    /// He is not to be changed after all.
    Withdraw(usize),
}

impl Roster<'_> {
    /// The five who play are on the left, and the bench on the right.
    pub fn show(&self, ui: &mut Ui, selected: Option<usize>) -> Option<Gesture> {
        let tiles = self.lay_out(ui);
        let (mut gesture, mut in_hand, mut is_dropped) = (None, None, false);
        for &(slot, tile) in &tiles {
            let number = self.squad.team.players[slot].number;
            let mut response =
                widgets::control(ui, tile, &format!("Player {number}"), Sense::CLICK);
            if self.changes.is_some() {
                let grip = if self.is_touched { tile.with_max_x(tile.left() + TILE) } else { tile };
                response |= ui.interact(grip, response.id.with("grip"), Sense::CLICK | Sense::DRAG);
            }
            if response.clicked() {
                gesture = Some(self.tap(slot, selected));
            } else if response.dragged() || response.drag_stopped() {
                (in_hand, is_dropped) = (Some(slot), response.drag_stopped());
            }
        }

        let pointer = ui.input(|input| input.pointer.interact_pos()).unwrap_or_default();
        for &(slot, tile) in &tiles {
            let is_partner = in_hand.or(selected).is_some_and(|other| self.can_swap(slot, other));
            let is_aimed_at =
                is_partner && in_hand.is_some() && tile.intersect(ui.clip_rect()).contains(pointer);
            if is_aimed_at && is_dropped {
                gesture = in_hand.map(|other| Gesture::Swap([other, slot]));
            }
            let edge = match () {
                () if is_aimed_at || in_hand.or(selected) == Some(slot) => Some(GOLD),
                () => is_partner.then_some(SKY.gamma_multiply(0.55)),
            };
            self.draw_tile(ui, tile, slot, edge);
        }
        if let Some(slot) = in_hand {
            let above = UiBuilder::new().layer_id(LayerId::new(Depth::Tooltip, ui.id()));
            let mut ghost = ui.new_child(above);
            ghost.set_clip_rect(Rect::EVERYTHING);
            ghost.set_opacity(0.92);
            let tile = Rect::from_center_size(pointer - vec2(0.0, TILE * 1.05), tiles[0].1.size());
            self.draw_tile(&ghost, tile, slot, Some(GOLD));
        }
        if self.changes.is_some() {
            widgets::hint(ui, "To swap two, tap both or drag one over.");
        }
        gesture
    }

    fn lay_out(&self, ui: &mut Ui) -> Vec<(usize, Rect)> {
        let titles = [("On the pitch", ""), ("Bench", self.allowance)];
        for ((title, aside), place) in titles.into_iter().zip(columns(widgets::row(ui, 24.0), 2)) {
            widgets::heading_at(ui, place, title, aside);
        }
        let bench: Vec<_> = self.squad.bench().collect();
        let mut tiles = Vec::new();
        for line in 0..bench.len().max(ON_PITCH) {
            let pair = [self.squad.line_up.get(line), bench.get(line)];
            let places = pair.into_iter().zip(columns(widgets::row(ui, TILE), 2));
            tiles.extend(places.filter_map(|(slot, place)| Some((*slot?, place))));
        }
        tiles
    }

    fn tap(&self, slot: usize, selected: Option<usize>) -> Gesture {
        match selected {
            Some(other) if self.can_swap(slot, other) => Gesture::Swap([other, slot]),
            _ if self.partner_of(slot).is_some() => Gesture::Withdraw(slot),
            _ => Gesture::Select(Some(slot).filter(|_| selected != Some(slot))),
        }
    }

    fn can_swap(&self, a: usize, b: usize) -> bool {
        self.changes.is_some() && self.squad.post_of(a).is_some() != self.squad.post_of(b).is_some()
    }

    fn partner_of(&self, slot: usize) -> Option<usize> {
        self.changes?.partner_of(slot)
    }

    fn draw_tile(&self, ui: &Ui, tile: Rect, slot: usize, edge: Option<Color32>) {
        let (player, role) = (&self.squad.team.players[slot], profile::role_of(self.squad, slot));
        let (arrow, tint) = match self.squad.post_of(slot) {
            Some(_) => (Icon::Down, BAD),
            None => (Icon::Up, GOOD),
        };
        let partner = self.partner_of(slot).map(|partner| &self.squad.team.players[partner]);
        let fill = if edge.is_some() { BUTTON } else { CARD };
        ui.painter().rect_filled(
            tile,
            ROUNDING,
            partner.map_or(fill, |_| CARD.lerp_to_gamma(tint, 0.2)),
        );
        if let Some(edge) = edge {
            ui.painter().rect_stroke(
                tile,
                ROUNDING,
                Stroke::new(2.0_f32, edge),
                StrokeKind::Inside,
            );
        }

        let mut room = tile.shrink2(vec2(GAP, 4.0));
        let kit = if role == Role::Keeper { self.strip.keeper } else { self.strip.outfield };
        widgets::shirt(ui, take_left(&mut room, 32.0), kit, Some(player.number));
        let (top, mut bottom) = room.split_top_bottom_at_fraction(0.55);
        widgets::fitted(ui, top, Align::Min, widgets::last_name(&player.name), 16.0, TEXT);

        if let Some(partner) = partner {
            arrow.draw_in(ui, take_left(&mut bottom, 14.0), tint);
            let words = format!("for {}", widgets::last_name(&partner.name));
            widgets::text(ui, bottom, Align::Min, &words, plain(14.0), TEXT);
            return;
        }
        widgets::text(
            ui,
            take_left(&mut bottom, 28.0),
            Align::Min,
            initials(role),
            plain(14.0),
            FAINT,
        );
        if let Some(report) = self.reports.map(|reports| &reports[slot]) {
            let place = take_right(&mut bottom, 22.0);
            if report.minutes > 0.0 {
                let (rating, ink) = (format!("{:.1}", report.rating), theme::rating(report.rating));
                widgets::text(
                    ui,
                    place.with_min_x(bottom.left()),
                    Align::Max,
                    &rating,
                    bold(16.0),
                    ink,
                );
            }
            let energy = self.squad.members[slot].energy;
            widgets::meter(ui, bottom, energy, theme::grade((energy - 0.25) / 0.6));
        } else {
            let (attribute, level) = profile::strength(player);
            let figure =
                widgets::text(ui, bottom, Align::Max, &level.to_string(), plain(14.0), SKY);
            let room = bottom.with_max_x(figure.left() - 3.0);
            let mut name = attribute.to_string();
            if widgets::width_of(ui, &name, plain(14.0)) > room.width() {
                name.truncate(4);
            }
            widgets::text(ui, room, Align::Max, &name, plain(14.0), SKY);
        }
    }
}

fn initials(role: Role) -> &'static str {
    match role {
        Role::Keeper => "GK",
        Role::Defender => "DEF",
        Role::Midfielder => "MID",
        Role::Forward => "ATT",
    }
}
