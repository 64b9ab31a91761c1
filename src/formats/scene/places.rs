//! Reading where a scene has the players and the ball, and how it starts.

use super::choice;
use crate::formats::fields::Fields;
use crate::formats::mistake::Reading;
use crate::formats::node::Node;
use crate::formats::squad::SHIRT_NUMBERS;
use crate::model::{
    KEEPER, Marker, ON_PITCH, Post, RestartKind, Rules, SetPlay, Side, Squad, Tableau, Team, Vec2,
};

/// By how much a figure may be out, since files have them rounded.
const ROUNDING: f32 = 0.003;

/// Fills in a tableau that has its rules, teams and clock.
pub(super) fn read(fields: &mut Fields, tableau: &mut Tableau) {
    let mut placed = Vec::new();
    for side in Side::BOTH {
        let Some(five) = fields.required(&side.to_string()) else { continue };
        let mut line_up = Vec::new();
        for (index, item) in five.list(ON_PITCH..=ON_PITCH).into_iter().enumerate() {
            let read = |item| read_player(item, tableau, side, &mut line_up, &mut placed);
            tableau.markers[Post { side, index }] = item.read(read).unwrap_or_default();
        }
        if let Ok(line_up) = line_up.try_into()
            && line_up != tableau.teams[side].starters
        {
            let squad = Squad { line_up, ..Squad::new(tableau.teams[side].clone()) };
            tableau.teams[side] = squad.frozen().into();
        }
    }
    // A taker or a keeper who is not where he should be may only follow from an earlier fault.
    if fields.is_sound() {
        let restart = fields.take("restart").filter(|node| !node.is_blank());
        tableau.set_play =
            restart.and_then(|node| node.read(|node| read_restart(node, tableau))?);
        fields.required("ball").map(|node| node.read(|node| read_ball(node, tableau)));
    }
}

/// Adds him to `line_up`, and his spot to those that are `placed`.
fn read_player(
    node: Node,
    tableau: &Tableau,
    side: Side,
    line_up: &mut Vec<usize>,
    placed: &mut Vec<Vec2>,
) -> Reading<Marker> {
    let (rules, mut fields) =
        (&tableau.rules, node.fields(&["number", "at", "facing", "velocity", "energy"])?);
    let read_number = |node: Node| match read_slot(&node, &tableau.teams[side])? {
        slot if line_up.contains(&slot) => {
            Err(node.fault("who is listed twice", "list five different players"))
        }
        slot => Ok(slot),
    };
    let slot = fields.required("number").and_then(|node| node.read(read_number));
    line_up.extend(slot);
    let read_free_spot = |node: Node| {
        let crowded = node.place.fault("another player stands on this spot", "move one of them");
        let at = read_spot(node, rules)?;
        let is_free = placed.iter().all(|other| other.distance(at) >= 0.5 * rules.body.radius);
        if is_free { Ok(at) } else { Err(crowded) }
    };
    let at = fields.required("at").and_then(|node| node.read(read_free_spot));
    placed.extend(at);
    let fastest = rules.drive.top_speed.0.into_iter().fold(0.0, f32::max);
    let upfield = if tableau.period().attack_sign(side) > 0.0 { 0.0 } else { 180.0 };
    Ok(Marker {
        at: at.unwrap_or_default(),
        facing: fields.optional("facing", |node| node.number(-360.0..=360.0)).unwrap_or(upfield),
        velocity: fields
            .optional("velocity", |node| read_velocity(node, fastest))
            .unwrap_or_default(),
        energy: fields.optional("energy", |node| node.number(0.0..=1.0)).unwrap_or(1.0),
    })
}

fn read_ball(node: Node, tableau: &mut Tableau) -> Reading<()> {
    let moving = node.place.fault("the ball is not at rest for its restart", "give only its `at`");
    let mut fields = node.fields(&["at", "velocity", "height", "rise", "held_by"])?;
    let (rules, top) = (tableau.rules.clone(), tableau.rules.ball.top_speed);
    let at = fields.required("at").and_then(|node| node.read(|node| read_spot(node, &rules)));
    let (ball, off_the_ground) = (&mut tableau.ball, f32::from(!rules.ball.pushed_only));
    let (highest, steepest) = (rules.pitch.length * off_the_ground, top * off_the_ground);
    ball.at = at.unwrap_or_default();
    ball.velocity =
        fields.optional("velocity", |node| read_velocity(node, top)).unwrap_or_default();
    ball.height = fields.optional("height", |node| node.number(0.0..=highest)).unwrap_or(0.0);
    ball.rise =
        fields.optional("rise", |node| node.number(0.0 - steepest..=steepest)).unwrap_or(0.0);
    let is_at_rest = (ball.velocity, ball.height, ball.rise) == (Vec2::ZERO, 0.0, 0.0);
    tableau.held_by =
        fields.optional("held_by", |node| {
            let side = read_side(&node)?;
            match tableau.can_hold(side) {
                true => Ok(side),
                false => Err(node
                    .fault("whose keeper cannot hold it there", "put it beside him, in his area")),
            }
        });
    let is_dead = is_at_rest && tableau.held_by.is_none();
    if tableau.set_play.is_some() && !is_dead { Err(moving) } else { Ok(()) }
}

fn read_restart(node: Node, tableau: &Tableau) -> Reading<Option<SetPlay>> {
    let mut fields = node.fields(&["kind", "side", "taker"])?;
    let kinds = SetPlay::KINDS.map(|kind| (super::writing::word_for(kind), kind));
    let kind = fields.required("kind").and_then(|node| node.read(|node| choice(&node, kinds)));
    let side = fields.required("side").and_then(|node| node.read(|node| read_side(&node)));
    let Some((kind, side)) = kind.zip(side) else { return Ok(None) };
    let team = &tableau.teams[side];
    let read_taker = |node: Node| {
        let slot = read_slot(&node, team)?;
        match (kind, team.starters.iter().position(|&playing| playing == slot)) {
            (RestartKind::FreeBall, _) => Err(node.fault("but a free ball has none", "delete it")),
            (_, None) => Err(node.fault("who is not on the pitch", "name one of the side's five")),
            (_, Some(post)) => Ok(post),
        }
    };
    let taker = match kind {
        RestartKind::FreeBall => fields.optional("taker", read_taker),
        RestartKind::GoalKick => fields.optional("taker", read_taker).or(Some(KEEPER)),
        _ => fields.required("taker").and_then(|node| node.read(read_taker)),
    };
    Ok(Some(SetPlay { kind, side, taker }))
}

fn read_side(node: &Node) -> Reading<Side> {
    choice(node, Side::BOTH.map(|side| (side.to_string(), side)))
}

fn read_slot(node: &Node, team: &Team) -> Reading<usize> {
    let number = node.whole(SHIRT_NUMBERS)?;
    team.players.iter().position(|player| player.number == number).ok_or_else(|| {
        let worn: Vec<_> = team.players.iter().map(|player| player.number.to_string()).collect();
        let complaint = format!("which nobody at {} wears", team.name);
        node.fault(complaint, format!("use one of: {}", worn.join(", ")))
    })
}

fn read_spot(node: Node, rules: &Rules) -> Reading<Vec2> {
    let cut_off = node.place.fault("this spot is behind a corner's wall", "move it inwards");
    let at = read_pair(node, rules.pitch.half())?;
    if rules.pitch.confine(at, 0.0).distance(at) <= ROUNDING { Ok(at) } else { Err(cut_off) }
}

fn read_velocity(node: Node, fastest: f32) -> Reading<Vec2> {
    let fix = format!("keep it within {fastest} metres a second");
    let too_fast = node.place.fault("this is faster than the rules allow", fix);
    let velocity = read_pair(node, Vec2::splat(fastest))?;
    if velocity.length() <= fastest + ROUNDING { Ok(velocity) } else { Err(too_fast) }
}

fn read_pair(node: Node, limits: Vec2) -> Reading<Vec2> {
    let mut pair = Vec2::ZERO;
    for (axis, item) in node.list(2..=2).iter().enumerate() {
        pair[axis] = item.number(-limits[axis]..=limits[axis])?;
    }
    Ok(pair)
}
