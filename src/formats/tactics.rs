//! A team file's formation and tactics, and the plans that change them.

use serde_json::{Value, json};
use strum::VariantArray;

use super::mistake::Reading;
use super::node::{Node, words};
use super::squad::read_slot;
use crate::model::{Condition, Formation, ON_PITCH, Order, Plan, Player, Slider, Tactics, vec2};

const MAX_PLANS: usize = 100;

/// Late enough for the longest match that a ruleset can ask for.
const LAST_MINUTE: f32 = 180.0;

pub(super) fn read_formation(node: Node) -> Reading<Formation> {
    if !node.is_list() {
        let name = node.as_text().unwrap_or_default().replace('\u{2013}', "-").replace(' ', "");
        let names = Formation::NAMED.map(|(name, _)| name).join(", ");
        let fix = format!("use one of {names}, or list four spots as [x, y]");
        return Formation::named(&name).ok_or_else(|| node.fault("which is unknown", fix));
    }
    let mut formation = Formation::default();
    let count = formation.spots.len();
    for (spot, item) in formation.spots.iter_mut().zip(node.list(count..=count)?) {
        let pair = item.list(2..=2)?;
        *spot = vec2(pair[0].number(-1.0..=1.0)?, pair[1].number(-1.0..=1.0)?);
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
        let level = fields.optional(&slider.to_string(), |node| node.level())?;
        orders.extend(level.map(|level| Order::Slider { slider, level }));
    }
    orders.extend(fields.optional("marking", |node| node.word())?.map(Order::Marking));
    Ok(orders)
}

pub(super) fn read_plans(node: Node, players: &[Player]) -> Reading<Vec<Plan>> {
    node.list(0..=MAX_PLANS)?.into_iter().map(|plan| read_plan(plan, players)).collect()
}

fn read_plan(node: Node, players: &[Player]) -> Reading<Plan> {
    let idle = node.place.fault(
        "this plan gives no order",
        "add `tactics`, `formation`, `roles` or `substitute`, lined up under `when`",
    );
    let mut fields = node.fields(&["when", "substitute", "roles", "formation", "tactics"])?;
    let when = read_condition(fields.required("when")?)?;
    // Substitutions come first, so that the same plan can give the newcomer a role.
    let orders = [
        fields.optional("substitute", |node| read_substitutions(node, players))?,
        fields.optional("roles", |node| read_roles(node, players))?,
        fields.optional("formation", read_formation)?.map(|shape| vec![Order::Formation(shape)]),
        fields.optional("tactics", read_tactical_orders)?,
    ];
    let orders: Vec<Order> = orders.into_iter().flatten().flatten().collect();
    if orders.is_empty() { Err(idle) } else { Ok(Plan { when, orders }) }
}

fn read_condition(node: Node) -> Reading<Condition> {
    let unconditional = node.place.fault("`when` is empty", "give a `minute`, a `score` or both");
    let mut fields = node.fields(&["minute", "score"])?;
    let minute = fields.optional("minute", |node| node.number(0.0..=LAST_MINUTE))?;
    match (minute, fields.optional("score", |node| node.word())?) {
        (None, None) => Err(unconditional),
        (minute, score) => Ok(Condition { minute: minute.unwrap_or_default(), score }),
    }
}

fn read_substitutions(node: Node, players: &[Player]) -> Reading<Vec<Order>> {
    let read_one = |node: Node| {
        let mut fields = node.fields(&["out", "in"])?;
        let off = read_slot(&fields.required("out")?, players)?;
        let newcomer = fields.required("in")?;
        match read_slot(&newcomer, players)? {
            on if on == off => Err(newcomer.fault("the same player as `out`", "name a substitute")),
            on => Ok(Order::Substitute { off, on }),
        }
    };
    let changes = if node.is_list() { node.list(1..=ON_PITCH)? } else { vec![node] };
    changes.into_iter().map(read_one).collect()
}

fn read_roles(node: Node, players: &[Player]) -> Reading<Vec<Order>> {
    let mut orders = Vec::new();
    for (player, role) in node.entries()? {
        let slot = read_slot(&player, players)?;
        if orders
            .iter()
            .any(|order| matches!(order, Order::Role { slot: seen, .. } if *seen == slot))
        {
            return Err(player.fault("who is listed twice", "give each player one role"));
        }
        orders.push(Order::Role { slot, role: role.word()? });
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
fn decimal(number: f32) -> f64 {
    number.to_string().parse().expect("a float reads back")
}
