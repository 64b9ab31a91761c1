//! The coach's instructions: formation, marking and sliders.

use strum::VariantArray;

use crate::app::egui::{Align, Rect, Stroke, StrokeKind, Ui, vec2};
use crate::app::knobs;
use crate::app::layout::columns;
use crate::app::theme::bold;
use crate::app::widgets::{self, Tone, title};
use crate::model::{Formation, LEVELS, Marking, Order, Slider, Squad, Team};

pub fn show(ui: &mut Ui, squad: &Squad) -> Option<Order> {
    // A coach's own spots stay on offer after he has tried another formation.
    let own = Some(squad.team.formation).filter(|formation| formation.name().is_none());
    let formations: Vec<_> = Formation::NAMED.iter().map(|named| named.1).chain(own).collect();
    let mut order = None;
    widgets::heading(ui, "Formation", "");
    for (&formation, place) in
        formations.iter().zip(columns(widgets::row(ui, 68.0), formations.len()))
    {
        let is_in_force = formation == squad.formation;
        if show_formation(ui, place, formation, is_in_force) && !is_in_force {
            order = Some(Order::Formation(formation));
        }
    }

    widgets::heading(ui, "Marking", "");
    let mut marking = squad.tactics.marking;
    knobs::pick(ui, Marking::VARIANTS, 2, &mut marking, title);
    if marking != squad.tactics.marking {
        order = Some(Order::Marking(marking));
    }

    widgets::heading(ui, "Style", "");
    for &slider in Slider::VARIANTS {
        let slid =
            knobs::slider(ui, &title(slider), squad.tactics[slider], LEVELS, extremes(slider));
        // The order is given when the finger lifts, so that one drag is one order.
        if slid.is_set && slid.level != squad.tactics[slider] {
            order = Some(Order::Slider { slider, level: slid.level });
        }
    }
    order
}

/// A button with a little plan of the formation, attacking to the right.
fn show_formation(ui: &Ui, place: Rect, formation: Formation, is_in_force: bool) -> bool {
    let name = formation_name(formation);
    let (tapped, ink) = widgets::blank_button(ui, place, &name, Tone::chosen_if(is_in_force));
    let (plan, label) = place.shrink(6.0).split_top_bottom_at_fraction(0.66);
    let chalk = Stroke::new(1.0_f32, ink.gamma_multiply(0.35));
    ui.painter().rect_stroke(plan, 3.0, chalk, StrokeKind::Inside);
    let reach =
        formation.spots.iter().fold(0.62_f32, |reach, spot| reach.max(spot.abs().max_element()));
    for spot in formation.spots {
        let at = vec2(spot.x + 0.1, -spot.y) / reach * (plan.size() * 0.5 - vec2(6.0, 5.0));
        ui.painter().circle_filled(plan.center() + at, 3.2, ink);
    }
    widgets::text(ui, label.translate(vec2(0.0, 2.0)), Align::Center, &name, bold(16.0), ink);
    tapped
}

pub fn formation_name(formation: Formation) -> String {
    formation.name().unwrap_or("Own").to_owned()
}

/// In a few words, for a list.
pub fn order_text(order: Order, team: &Team) -> String {
    let name = |slot: usize| widgets::last_name(&team.players[slot].name);
    match order {
        Order::Substitute { off, on } => format!("{} for {}", name(on), name(off)),
        Order::Formation(formation) => formation.name().unwrap_or("own formation").to_owned(),
        Order::Role { slot, role } => format!("{} as {role}", name(slot)),
        Order::Slider { slider, level } => format!("{} {level}", title(slider).to_lowercase()),
        Order::Marking(marking) => format!("{marking} marking"),
        Order::TimeOut => "a time-out".to_owned(),
    }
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
