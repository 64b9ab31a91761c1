//! A team file's formation and tactics, and the plans that change them.

use serde_json::{Value, json};
use strum::VariantArray;

use super::mistake::Reading;
use super::node::{Node, narrow, words};
use super::squad::Roster;
use crate::model::{Condition, Formation, ON_PITCH, Order, Plan, Player, Slider, Tactics};

pub(super) const MAX_PLANS: usize = 100;

/// Late enough for the longest match that a ruleset can ask for.
pub(super) const LAST_MINUTE: f32 = 180.0;

pub(super) fn read_formation(node: Node) -> Reading<Formation> {
    if !node.is_list() {
        let name =
            narrow(node.as_text().unwrap_or_default()).replace('\u{2013}', "-").replace(' ', "");
        let names = Formation::NAMED.map(|(name, _)| name).join(", ");
        let fix = format!("use one of {names}, or list four spots as [x, y]");
        return Formation::named(&name).ok_or_else(|| node.fault("which is unknown", fix));
    }
    let mut formation = Formation::default();
    let count = formation.spots.len();
    for (spot, item) in formation.spots.iter_mut().zip(node.list(count..=count)) {
        for (axis, figure) in item.list(2..=2).into_iter().enumerate() {
            spot[axis] = figure.read(|figure| figure.number(-1.0..=1.0)).unwrap_or_default();
        }
    }
    Ok(formation)
}

pub(super) fn read_tactics(node: Node) -> Reading<Tactics> {
    let mut tactics = Tactics::default();
    for order in read_tactical_orders(node)? {
        match order {
            Order::Slider { slider, level } => tactics[slider] = level,
            Order::Marking(marking) => tactics.marking = marking,
            _ => unreachable!("`tactics` holds only sliders and marking"),
        }
    }
    Ok(tactics)
}

fn read_tactical_orders(node: Node) -> Reading<Vec<Order>> {
    let keys: Vec<String> = words::<Slider>().chain(["marking".to_owned()]).collect();
    let mut fields = node.fields(&keys)?;
    let mut orders = Vec::new();
    for &slider in Slider::VARIANTS {
        let level = fields.optional(&slider.to_string(), |node| node.level());
        orders.extend(level.map(|level| Order::Slider { slider, level }));
    }
    orders.extend(fields.optional("marking", |node| node.word()).map(Order::Marking));
    Ok(orders)
}

pub(super) fn read_plans(node: Node, roster: &Roster) -> Vec<Plan> {
    let plans = node.list(0..=MAX_PLANS).into_iter();
    plans.filter_map(|plan| plan.read(|plan| read_plan(plan, roster))).collect()
}

fn read_plan(node: Node, roster: &Roster) -> Reading<Plan> {
    let idle = node.place.fault(
        "this plan gives no order",
        "add `tactics`, `formation`, `roles` or `substitute`, lined up under `when`",
    );
    let mut fields = node.fields(&["when", "substitute", "roles", "formation", "tactics"])?;
    let (substitute, roles) = (fields.take("substitute"), fields.take("roles"));
    let names_players = substitute.is_some() || roles.as_ref().is_some_and(Node::has_entries);
    // Substitutions come first, so that the same plan can give the newcomer a role.
    let orders = [
        substitute.map(|node| read_substitutions(node, roster)),
        roles.and_then(|node| node.read(|node| read_roles(node, roster))),
        fields.optional("formation", read_formation).map(|shape| vec![Order::Formation(shape)]),
        fields.optional("tactics", read_tactical_orders),
    ];
    let orders: Vec<Order> = orders.into_iter().flatten().flatten().collect();
    let is_idle = orders.is_empty() && !names_players && fields.is_sound();
    let when = fields.required("when").and_then(|node| node.read(read_condition));
    if is_idle { Err(idle) } else { Ok(Plan { when: when.unwrap_or_default(), orders }) }
}

fn read_condition(node: Node) -> Reading<Condition> {
    let unconditional = node.place.fault("`when` is empty", "give a `minute`, a `score` or both");
    let mut fields = node.fields(&["minute", "score"])?;
    let minute = fields.optional("minute", |node| node.number(0.0..=LAST_MINUTE));
    match (minute, fields.optional("score", |node| node.word())) {
        (None, None) if fields.is_sound() => Err(unconditional),
        (minute, score) => Ok(Condition { minute: minute.unwrap_or_default(), score }),
    }
}

fn read_substitutions(node: Node, roster: &Roster) -> Vec<Order> {
    let read_one = |node: Node| {
        let mut fields = node.read(|node| node.fields(&["out", "in"]))?;
        let off = fields.required("out").and_then(|leaver| roster.slot(&leaver));
        let newcomer = fields.required("in")?;
        let (on, off) = (roster.slot(&newcomer)?, off?);
        if on == off {
            newcomer.faults.note(newcomer.fault("the same player as `out`", "name a substitute"));
        }
        Some(Order::Substitute { off, on })
    };
    let changes = if node.is_list() { node.list(1..=ON_PITCH) } else { vec![node] };
    changes.into_iter().filter_map(read_one).collect()
}

fn read_roles(node: Node, roster: &Roster) -> Reading<Vec<Order>> {
    let (mut orders, mut listed) = (Vec::new(), Vec::new());
    for (player, role) in node.entries()? {
        let slot = roster.slot(&player);
        if slot.is_some_and(|slot| listed.contains(&slot)) {
            return Err(player.fault("who is listed twice", "give each player one role"));
        }
        listed.extend(slot);
        let role = role.read(|role| role.word());
        orders.extend(slot.zip(role).map(|(slot, role)| Order::Role { slot, role }));
    }
    Ok(orders)
}

pub(super) fn formation_json(formation: Formation) -> Value {
    match formation.name() {
        Some(name) => name.into(),
        None => json!(formation.spots.map(|spot| spot.to_array().map(decimal))),
    }
}

pub(super) fn tactics_json(tactics: Tactics) -> Value {
    let level = |&slider: &Slider| (slider.to_string(), tactics[slider]);
    let mut json: Value = Slider::VARIANTS.iter().map(level).collect();
    json["marking"] = json!(tactics.marking);
    json
}

pub(super) fn plan_json(plan: &Plan, players: &[Player]) -> Value {
    let mut json = json!({"when": {"minute": decimal(plan.when.minute)}});
    if let Some(score) = plan.when.score {
        json["when"]["score"] = json!(score);
    }
    let mut changes = Vec::new();
    for &order in &plan.orders {
        match order {
            Order::Substitute { off, on } => {
                changes.push(json!({"out": players[off].number, "in": players[on].number}));
                json["substitute"] =
                    if let [only] = &changes[..] { json!(only) } else { json!(changes) };
            }
            Order::Role { slot, role } => {
                json["roles"][players[slot].number.to_string()] = json!(role)
            }
            Order::Formation(formation) => json["formation"] = formation_json(formation),
            Order::Slider { slider, level } => json["tactics"][slider.to_string()] = json!(level),
            Order::Marking(marking) => json["tactics"]["marking"] = json!(marking),
            // No team file can ask for one.
            Order::TimeOut => {}
        }
    }
    json
}

/// The number as it was typed. Widening 0.4 directly would give 0.4000000059604645.
pub(super) fn decimal(number: f32) -> f64 {
    number.to_string().parse().expect("a float reads back")
}
