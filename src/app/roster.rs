//! The players of the coach's side: who is on, how they are doing, and the changes to make.

use strum::VariantArray;

use super::egui::{Align, Rect, Sense, Stroke, StrokeKind, Ui};
use super::layout::{Shape, take_left, take_right};
use super::theme::{self, CARD, FAINT, GAP, GOLD, ROUNDING, TEXT, bold, plain};
use super::widgets::{self, Tone, title};
use crate::model::{Attribute, Order, Player, Role, Squad};
use crate::report::PlayerReport;
use crate::view::Strip;

pub struct Roster<'a> {
    pub squad: &'a Squad,
    pub strip: Strip,
    /// By slot. Before a match there are none, and attributes take their place.
    pub reports: Option<&'a [PlayerReport]>,
    /// What is said beside the bench, such as the changes that are left.
    pub allowance: &'a str,
}

impl Roster<'_> {
    /// `selected` is a slot. Once there is one, everyone he could change with gets a button.
    pub fn show(&self, ui: &mut Ui, selected: &mut Option<usize>) -> Option<Order> {
        let hint = match selected.map(|slot| self.squad.post_of(slot)) {
            None => "Tap a player to change him",
            Some(Some(_)) => "Pick from the bench below",
            Some(None) => "Pick who comes off",
        };
        let mut order = None;
        widgets::heading(ui, "On the pitch", hint);
        for slot in self.squad.line_up {
            order = self.show_player(ui, slot, selected).or(order);
        }
        widgets::heading(ui, "Bench", self.allowance);
        for slot in self.squad.bench() {
            order = self.show_player(ui, slot, selected).or(order);
        }
        order
    }

    fn show_player(&self, ui: &mut Ui, slot: usize, selected: &mut Option<usize>) -> Option<Order> {
        let number = self.squad.team.players[slot].number;
        let is_selected = *selected == Some(slot);
        let change = selected.and_then(|other| self.change(slot, other));
        let mut room = widgets::target_row(ui);
        let button = (is_selected || change.is_some()).then(|| take_right(&mut room, 84.0));

        ui.painter().rect_filled(room, ROUNDING, CARD);
        if is_selected {
            ui.painter().rect_stroke(
                room,
                ROUNDING,
                Stroke::new(2.0_f32, GOLD),
                StrokeKind::Inside,
            );
        }
        self.draw_player(ui, room.shrink2([GAP, 3.0].into()), slot);
        if widgets::target(ui, room, &format!("Player {number}"), Sense::CLICK).clicked() {
            *selected = (!is_selected).then_some(slot);
        }

        match change {
            Some((face, order)) => {
                let name = format!("{face} {number}");
                widgets::named_button(ui, button?, &name, face, Tone::Primary).then_some(order)
            }
            None => self.show_profile(ui, slot, button?),
        }
    }

    /// The substitution of these two, worded for the row of `slot`.
    fn change(&self, slot: usize, selected: usize) -> Option<(&'static str, Order)> {
        match (self.squad.post_of(slot), self.squad.post_of(selected)) {
            (None, Some(_)) => Some(("Bring on", Order::Substitute { off: selected, on: slot })),
            (Some(_), None) => Some(("Take off", Order::Substitute { off: slot, on: selected })),
            _ => None,
        }
    }

    fn draw_player(&self, ui: &Ui, mut room: Rect, slot: usize) {
        let player = &self.squad.team.players[slot];
        let role = self.role_of(slot);
        let kit = if role == Role::Keeper { self.strip.keeper } else { self.strip.outfield };
        widgets::shirt(ui, take_left(&mut room, 34.0), kit, Some(player.number));
        if let Some(reports) = self.reports {
            draw_rating(ui, take_right(&mut room, 36.0), &reports[slot]);
        }
        let (top, mut bottom) = room.split_top_bottom_at_fraction(0.55);
        widgets::text(ui, top, Align::Min, &player.name, bold(17.0), TEXT);
        widgets::text(
            ui,
            take_left(&mut bottom, 70.0),
            Align::Min,
            &title(role),
            plain(14.0),
            FAINT,
        );
        if self.reports.is_some() {
            let energy = self.squad.members[slot].energy;
            widgets::meter(ui, bottom, energy, theme::grade((energy - 0.25) / 0.6));
        } else {
            widgets::text(ui, bottom, Align::Min, &strengths(player), plain(14.0), theme::SKY);
        }
    }

    fn role_of(&self, slot: usize) -> Role {
        let on_the_bench = self.squad.members[slot].role;
        self.squad.post_of(slot).map_or(on_the_bench, |post| self.squad.role_at(post))
    }

    /// His role and attributes. They push the bench down, so `button` folds them away.
    fn show_profile(&self, ui: &mut Ui, slot: usize, button: Rect) -> Option<Order> {
        let is_at_leisure = self.reports.is_none() && Shape::of(ui.ctx()) == Shape::Roomy;
        let memory = ui.id().with(("profile is open", is_at_leisure));
        let mut is_open = ui.data(|data| data.get_temp(memory)).unwrap_or(is_at_leisure);
        is_open ^= widgets::button(ui, button, "Profile", Tone::chosen_if(is_open));
        ui.data_mut(|data| data.insert_temp(memory, is_open));
        if !is_open {
            return None;
        }
        let role = self.squad.post_of(slot).and_then(|_| {
            let place = widgets::target_row(ui);
            widgets::choices(ui, place, Role::VARIANTS, Some(self.role_of(slot)), short_name)
        });
        show_attributes(ui, &self.squad.team.players[slot]);
        role.filter(|&role| role != self.role_of(slot)).map(|role| Order::Role { slot, role })
    }
}

fn short_name(role: Role) -> String {
    match role {
        Role::Keeper => "Goal",
        Role::Defender => "Defence",
        Role::Midfielder => "Midfield",
        Role::Forward => "Attack",
    }
    .to_owned()
}

fn show_attributes(ui: &mut Ui, player: &Player) {
    let level = |&attribute: &Attribute| (title(attribute), player.attributes[attribute]);
    let levels: Vec<_> = Attribute::VARIANTS.iter().map(level).collect();
    widgets::levels(ui, &levels, theme::ability);
}

/// His two best attributes.
fn strengths(player: &Player) -> String {
    let mut best = Attribute::VARIANTS.to_vec();
    best.sort_by_key(|&attribute| std::cmp::Reverse(player.attributes[attribute]));
    let named = |index: usize| format!("{} {}", best[index], player.attributes[best[index]]);
    format!("{} · {}", named(0), named(1))
}

/// Nothing is drawn for a player who has not played.
pub fn draw_rating(ui: &Ui, place: Rect, report: &PlayerReport) {
    if report.minutes > 0.0 {
        let ink = theme::grade((report.rating - 4.5) / 3.0);
        widgets::text(ui, place, Align::Center, &format!("{:.1}", report.rating), bold(20.0), ink);
    }
}
