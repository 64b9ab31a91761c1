//! The coach's instructions: formation, marking and sliders.

use strum::VariantArray;

use super::egui::{Align, Sense, Ui, emath, pos2, vec2};
use super::theme::{FAINT, GOLD, SKY, TEXT, bold, plain};
use super::widgets::{self, title};
use crate::model::{Formation, LEVELS, Marking, Order, Slider, Squad};

pub fn show(ui: &mut Ui, squad: &Squad) -> Option<Order> {
    // A coach's own spots stay on offer after he has tried another formation.
    let own = Some(squad.team.formation).filter(|formation| formation.name().is_none());
    let formations: Vec<_> = Formation::NAMED.iter().map(|named| named.1).chain(own).collect();
    widgets::heading(ui, "Formation", "");
    let place = widgets::target_row(ui);
    let formation = widgets::choices(ui, place, &formations, Some(squad.formation), formation_name);

    widgets::heading(ui, "Marking", "");
    let place = widgets::target_row(ui);
    let marking =
        widgets::choices(ui, place, Marking::VARIANTS, Some(squad.tactics.marking), title);

    widgets::heading(ui, "Style", "");
    let mut order = formation.map(Order::Formation).or(marking.map(Order::Marking));
    for &slider in Slider::VARIANTS {
        order = show_slider(ui, slider, squad.tactics[slider]).or(order);
    }
    order.filter(|&order| !changes_nothing(order, squad))
}

fn changes_nothing(order: Order, squad: &Squad) -> bool {
    match order {
        Order::Formation(formation) => formation == squad.formation,
        Order::Marking(marking) => marking == squad.tactics.marking,
        Order::Slider { slider, level } => level == squad.tactics[slider],
        _ => false,
    }
}

pub fn formation_name(formation: Formation) -> String {
    formation.name().unwrap_or("Own").to_owned()
}

/// What a slider means when it is low, and when it is high.
pub fn extremes(slider: Slider) -> [&'static str; 2] {
    match slider {
        Slider::Pressing => ["sit off", "press hard"],
        Slider::Line => ["defend deep", "push up"],
        Slider::Width => ["stay narrow", "spread wide"],
        Slider::Tempo => ["take their time", "play fast"],
        Slider::Directness => ["pass short", "go direct"],
        Slider::ShootOnSight => ["walk it in", "shoot early"],
    }
}

/// The order is given when the finger lifts, so that one drag is one order.
fn show_slider(ui: &mut Ui, slider: Slider, level: u8) -> Option<Order> {
    let whole = widgets::row(ui, 52.0);
    // The name is left out of the grip, so that there is somewhere to scroll the panel by.
    let (label, grip) = whole.split_left_right_at_x(whole.left() + 102.0);
    let (track, captions) = grip.shrink2(vec2(11.0, 4.0)).split_top_bottom_at_fraction(0.62);
    let response = widgets::target(ui, grip, &title(slider), Sense::CLICK | Sense::DRAG);
    let range = f32::from(*LEVELS.start())..=f32::from(*LEVELS.end());
    let level = response.interact_pointer_pos().map_or(level, |finger| {
        emath::remap_clamp(finger.x, track.x_range(), range.clone()).round() as u8
    });

    let (name, figure) = label.shrink2(vec2(0.0, 6.0)).split_top_bottom_at_fraction(0.5);
    widgets::text(ui, name, Align::Min, &title(slider), plain(15.0), TEXT);
    widgets::text(ui, figure, Align::Min, &level.to_string(), bold(17.0), SKY);
    let share = emath::remap(f32::from(level), range, 0.0..=1.0);
    let bar = widgets::meter(ui, track, share, SKY);
    let knob = pos2(bar.left() + bar.width() * share, bar.center().y);
    ui.painter().circle_filled(knob, 10.0, if response.dragged() { GOLD } else { TEXT });
    for (caption, align) in extremes(slider).into_iter().zip([Align::Min, Align::Max]) {
        widgets::text(ui, captions, align, caption, plain(14.0), FAINT);
    }
    (response.clicked() || response.drag_stopped()).then_some(Order::Slider { slider, level })
}
