//! The editor's plans: orders that fire once, when their moment comes.

use strum::VariantArray;

use super::squad::show_doubts;
use crate::app::dugout::profile;
use crate::app::dugout::tactics::{extremes, formation_name, order_text};
use crate::app::egui::{Align, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::layout::{self, columns, take_left, take_right};
use crate::app::screen::App;
use crate::app::theme::{FAINT, TARGET, TEXT, bold, plain};
use crate::app::widgets::{self, Tone, title};
use crate::app::{knobs, probe};
use crate::model::{
    Condition, Formation, LEVELS, Marking, ON_PITCH, Order, Plan, Role, Slider, Standing, Team,
};

const SCORES: [Option<Standing>; 4] =
    [None, Some(Standing::Behind), Some(Standing::Level), Some(Standing::Ahead)];

pub fn show(ui: &mut Ui, team: &mut Team, open: &mut Option<usize>, app: &App) {
    let minutes = (app.rules.laws.half / 30.0).ceil() as u8;
    probe::note(ui.ctx(), "plans", || team.plans.len().to_string());
    let about = "A plan's orders are given once, as soon as its moment comes. Your own orders win.";
    widgets::paragraph(ui, about, FAINT);
    for index in 0..team.plans.len() {
        if show_summary(ui, team, index, *open == Some(index)) {
            *open = (*open != Some(index)).then_some(index);
        }
        if *open == Some(index) {
            let mut plan = team.plans[index].clone();
            widgets::card(ui, |ui| show_plan(ui, &mut plan, team, minutes));
            team.plans[index] = plan;
        }
    }
    if let Some(emptied) = team.plans.iter().position(|plan| plan.orders.is_empty()) {
        team.plans.remove(emptied);
        *open = None;
    }
    let place = widgets::target_row(ui);
    if widgets::icon_button(ui, place, Icon::Plus, "Add a plan", Tone::Plain) {
        let minute = (f32::from(minutes) * 0.7).floor();
        let when = Condition { minute, score: Some(Standing::Behind) };
        *open = Some(team.plans.len());
        let orders = vec![Order::Slider { slider: Slider::Pressing, level: 90 }];
        team.plans.push(Plan { when, orders });
    }
    show_doubts(ui, team, app);
}

fn show_summary(ui: &mut Ui, team: &mut Team, index: usize, is_open: bool) -> bool {
    let mut place = widgets::row(ui, 54.0);
    let Plan { when: Condition { minute, score }, orders } = &team.plans[index];
    let moment = match score {
        Some(score) => format!("From minute {minute}, when {score}"),
        None => format!("At minute {minute}"),
    };
    let orders = Vec::from_iter(orders.iter().map(|&order| order_text(order, team))).join(", ");
    let bin = take_right(&mut place, TARGET);
    if widgets::icon_button(ui, bin, Icon::Bin, &format!("Remove plan {index}"), Tone::Quiet) {
        team.plans[index].orders.clear();
    }
    let name = format!("Plan {index}");
    let (tapped, ink) = widgets::blank_button(ui, place, &name, Tone::chosen_if(is_open));
    let mut room = place.shrink2(vec2(10.0, 5.0));
    let arrow = if is_open { Icon::Up } else { Icon::Down };
    arrow.draw(ui, take_right(&mut room, 20.0).center(), ink);
    let (top, bottom) = room.split_top_bottom_at_fraction(0.55);
    widgets::text(ui, top, Align::Min, &moment, bold(17.0), ink);
    widgets::text(ui, bottom, Align::Min, &widgets::sentence(&orders), plain(14.0), ink);
    tapped
}

fn show_plan(ui: &mut Ui, plan: &mut Plan, team: &Team, minutes: u8) {
    layout::side_by_side(ui, |ui, half| {
        if half == 0 {
            widgets::heading(ui, "When", "");
            let minute = plan.when.minute as u8;
            let slid = knobs::slider(ui, "Minute", minute, 0..=minutes.max(minute), [""; 2]);
            plan.when.minute = if slid.is_set { slid.level.into() } else { plan.when.minute };
            let name = |score: Option<Standing>| score.map_or("Any".to_owned(), title);
            knobs::pick(ui, &SCORES, SCORES.len(), &mut plan.when.score, name);
            let given = plan.orders.clone();
            let mut index = 0;
            return plan.orders.retain_mut(|order| {
                index += 1;
                ui.push_id(index, |ui| show_order(ui, order, &given, team)).inner
            });
        }
        widgets::heading(ui, "Add an order", "");
        for line in additions(plan, team).chunks(2) {
            for (&order, place) in line.iter().zip(columns(widgets::target_row(ui), 2)) {
                let (name, face) = (format!("Add {}", kind(order)), format!("+ {}", kind(order)));
                if widgets::named_button(ui, place, &name, &face, Tone::Plain) {
                    plan.orders.push(order);
                }
            }
        }
    });
}

/// Returns whether it stays.
fn show_order(ui: &mut Ui, order: &mut Order, given: &[Order], team: &Team) -> bool {
    let mut room = widgets::target_row(ui);
    let (bin, name) = (take_right(&mut room, TARGET), format!("Remove {}", kind(*order)));
    let is_removed = widgets::icon_button(ui, bin, Icon::Close, &name, Tone::Plain);
    widgets::heading_at(ui, room, &kind(*order), "");
    match order {
        Order::Slider { slider, level } => {
            let slid = knobs::slider(ui, &title(*slider), *level, LEVELS, extremes(*slider));
            *level = if slid.is_set { slid.level } else { *level };
        }
        Order::Marking(marking) => _ = knobs::pick(ui, Marking::VARIANTS, 2, marking, title),
        Order::Formation(formation) => {
            let named = Formation::NAMED.map(|(_, formation)| formation);
            knobs::pick(ui, &named, named.len(), formation, formation_name);
        }
        Order::Substitute { off, on } => {
            pick_player(ui, "Off", off, team, |slot| slot != *on);
            pick_player(ui, "On", on, team, |slot| slot != *off);
        }
        Order::Role { slot, role } => {
            pick_player(ui, "Who", slot, team, |slot| !has_role(given, slot));
            knobs::pick(ui, Role::VARIANTS, Role::VARIANTS.len(), role, profile::short_name);
        }
        Order::TimeOut => {}
    }
    !is_removed
}

fn pick_player(
    ui: &mut Ui,
    part: &str,
    slot: &mut usize,
    team: &Team,
    may: impl Fn(usize) -> bool,
) {
    let (mut room, count) = (widgets::target_row(ui), team.players.len());
    widgets::text(ui, take_left(&mut room, 40.0), Align::Min, part, plain(15.0), FAINT);
    for (place, icon, way, step) in [
        (take_left(&mut room, TARGET), Icon::Previous, "Previous", count - 1),
        (take_right(&mut room, TARGET), Icon::Next, "Next", 1),
    ] {
        if widgets::icon_button(ui, place, icon, &format!("{way} {part}"), Tone::Plain) {
            let mut others = (1..count).map(|steps| (*slot + steps * step) % count);
            *slot = others.find(|&other| may(other)).unwrap_or(*slot);
        }
    }
    let player = &team.players[*slot];
    let name = format!("{} {}", player.number, player.name);
    widgets::fitted(ui, room, Align::Center, &name, 17.0, TEXT);
}

/// An order of each kind that the plan has room for.
fn additions(plan: &Plan, team: &Team) -> Vec<Order> {
    let level = |&slider: &Slider| Order::Slider { slider, level: team.tactics[slider] };
    let mut orders: Vec<Order> = Slider::VARIANTS.iter().map(level).collect();
    orders.extend([Order::Marking(team.tactics.marking), Order::Formation(team.formation)]);
    orders.retain(|&new| plan.orders.iter().all(|&given| kind(given) != kind(new)));

    let changes = plan.orders.iter().filter(|own| matches!(own, Order::Substitute { .. })).count();
    let bench = (0..team.players.len()).filter(|slot| !team.starters.contains(slot));
    let change = team.starters.into_iter().rev().zip(bench).take(ON_PITCH).nth(changes);
    orders.extend(change.map(|(off, on)| Order::Substitute { off, on }));
    let free = team.starters.into_iter().rev().find(|&slot| !has_role(&plan.orders, slot));
    orders.extend(free.map(|slot| Order::Role { slot, role: team.players[slot].role }));
    orders
}

fn has_role(orders: &[Order], player: usize) -> bool {
    orders.iter().any(|order| matches!(*order, Order::Role { slot, .. } if slot == player))
}

fn kind(order: Order) -> String {
    title(match order {
        Order::Slider { slider, .. } => return title(slider),
        Order::Marking(_) => "marking",
        Order::Formation(_) => "formation",
        Order::Substitute { .. } => "substitution",
        Order::Role { .. } => "role",
        Order::TimeOut => "time-out",
    })
}
