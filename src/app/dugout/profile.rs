//! One player's card: his role and his attributes.

use strum::VariantArray;

use crate::app::egui::{Align, Ui};
use crate::app::knobs;
use crate::app::theme::{self, TEXT};
use crate::app::widgets::{self, title};
use crate::model::{Attribute, Order, Player, Role, Squad};

/// The role of a player on the pitch can be changed, if his side `is_coached`.
pub fn show(ui: &mut Ui, squad: &Squad, slot: usize, is_coached: bool) -> Option<Order> {
    let (player, mut role) = (&squad.team.players[slot], role_of(squad, slot));
    widgets::card(ui, |ui| {
        let name = widgets::row(ui, 22.0);
        widgets::fitted(ui, name, Align::Min, &player.name, 20.0, TEXT);
        if is_coached && squad.post_of(slot).is_some() {
            knobs::pick(ui, Role::VARIANTS, Role::VARIANTS.len(), &mut role, short_name);
        }
        let level = |&attribute: &Attribute| (title(attribute), player.attributes[attribute]);
        let levels: Vec<_> = Attribute::VARIANTS.iter().map(level).collect();
        widgets::levels(ui, &levels, theme::ability);
    });
    (role != role_of(squad, slot)).then_some(Order::Role { slot, role })
}

pub fn role_of(squad: &Squad, slot: usize) -> Role {
    squad.post_of(slot).map_or(squad.members[slot].role, |post| squad.role_at(post))
}

/// His best attribute.
pub fn strength(player: &Player) -> (Attribute, u8) {
    let levels =
        Attribute::VARIANTS.iter().map(|&attribute| (attribute, player.attributes[attribute]));
    levels.max_by_key(|&(_, level)| level).expect("there are attributes")
}

pub fn short_name(role: Role) -> String {
    match role {
        Role::Keeper => "Goal",
        Role::Defender => "Defence",
        Role::Midfielder => "Midfield",
        Role::Forward => "Attack",
    }
    .to_owned()
}
