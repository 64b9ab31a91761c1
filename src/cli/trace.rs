//! `sim --trace`: a line of JSON for each tick, with players named by side and shirt number.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use crate::engine::Match;
use crate::matchday::Matchday;
use crate::model::{
    EventKind, Figure, Intent, ON_PITCH, Order, PerPost, PlayerId, Post, Restart, Side, Vec2,
    degrees_of,
};

#[derive(Serialize)]
struct Tick<'a> {
    tick: u32,
    period: u8,
    phase: &'static str,
    ball: [f64; 3],
    home: &'a [Player; ON_PITCH],
    away: &'a [Player; ON_PITCH],
    events: Vec<Value>,
}

#[derive(Serialize)]
struct Player {
    number: u8,
    at: [f64; 2],
    heading: f64,
    wheels: [f64; 2],
    energy: f64,
    sees_ball: bool,
    ball_belief: Option<[f64; 2]>,
}

pub(super) fn write_tick(matchday: &Matchday, out: &mut impl Write) -> io::Result<()> {
    let game = matchday.game();
    let frame = game.frame();
    let players = PerPost::from_posts(|post| player(game, post, &frame.players[post]));
    let tick = Tick {
        tick: frame.tick,
        period: frame.period.number(),
        phase: frame.phase.into(),
        ball: [frame.ball.at.x, frame.ball.at.y, frame.ball.height].map(fine),
        home: &players[Side::Home],
        away: &players[Side::Away],
        events: matchday.events().iter().map(|event| self::event(game, event.kind)).collect(),
    };
    serde_json::to_writer(&mut *out, &tick)?;
    out.write_all(b"\n")
}

fn player(game: &Match, post: Post, figure: &Figure) -> Player {
    let insight = game.insight(post);
    Player {
        number: game.squad(post.side).team.players[figure.slot].number,
        at: point(figure.body.at),
        heading: coarse(degrees_of(figure.body.heading)),
        wheels: [figure.wheels.left, figure.wheels.right].map(coarse),
        energy: fine(figure.energy),
        sees_ball: insight.as_ref().is_some_and(|insight| insight.sees_ball),
        ball_belief: insight.map(|insight| point(insight.ball.at)),
    }
}

fn event(game: &Match, kind: EventKind) -> Value {
    let number = |player: PlayerId| game.squad(player.side).team.players[player.slot].number;
    let by = |name: &str, player: PlayerId, details: Value| {
        merged(json!({"type": name, "side": player.side, "player": number(player)}), details)
    };
    let restart = |name: &str, Restart { kind, side, at }| json!({"type": name, "side": side, "restart": kind, "at": point(at)});
    match kind {
        EventKind::Awarded(given) => restart("awarded", given),
        EventKind::Whistle(given) => restart("whistle", given),
        EventKind::Interval => json!({"type": "interval"}),
        EventKind::EndedEarly => json!({"type": "ended_early"}),
        EventKind::Forfeited { side } => json!({"type": "forfeit", "side": side}),
        EventKind::FullTime { winner } => json!({"type": "full_time", "winner": winner}),
        EventKind::Kick { player, intent, speed, .. } => {
            by("kick", player, json!({"intent": intent_name(intent), "speed": fine(speed)}))
        }
        EventKind::Miss { player, intent } => {
            by("miss", player, json!({"intent": intent_name(intent)}))
        }
        EventKind::Deflection { player, .. } => by("deflection", player, Value::Null),
        EventKind::Dive { keeper } => by("dive", keeper, Value::Null),
        EventKind::Catch { keeper } => by("catch", keeper, Value::Null),
        EventKind::Parry { keeper } => by("parry", keeper, Value::Null),
        EventKind::Rebound { surface, at, speed } => {
            json!({"type": "rebound", "surface": surface, "at": point(at), "speed": fine(speed)})
        }
        EventKind::Pass(pass) => {
            by("pass", pass.from, json!({"to": number(pass.to), "style": pass.style}))
        }
        EventKind::PassCompleted { pass, receiver, .. } => {
            by("pass_completed", pass.from, json!({"to": number(receiver), "style": pass.style}))
        }
        EventKind::Shot { player, chance } => {
            let expected_goals = fine(crate::report::expected_goals(&chance));
            by("shot", player, json!({"at": point(chance.at), "expected_goals": expected_goals}))
        }
        EventKind::Save { keeper, shooter, held } => {
            by("save", keeper, json!({"shooter": number(shooter), "held": held}))
        }
        EventKind::Block { player, shooter } => {
            by("block", player, json!({"shooter": number(shooter)}))
        }
        EventKind::Turnover { player, from, how, .. } => {
            by("turnover", player, json!({"from": number(from), "how": how}))
        }
        EventKind::Goal { side, scorer, assist, score } => {
            let (assist, own_goal) = (assist.map(number), scorer.side != side);
            by(
                "goal",
                scorer,
                json!({"side": side, "assist": assist, "own_goal": own_goal, "score": score}),
            )
        }
        EventKind::ShootOutKick { taker, scored, tally } => {
            by("shoot_out_kick", taker, json!({"scored": scored, "tally": tally}))
        }
        EventKind::Learned { player, situation, tactic } => {
            by("learned", player, json!({"situation": situation, "tactic": tactic}))
        }
        EventKind::Offence { player, offence, victim } => {
            by("offence", player, json!({"offence": offence, "victim": victim.map(number)}))
        }
        EventKind::Order { side, order } => merged(
            self::order(order, |slot| number(PlayerId { side, slot })),
            json!({"side": side}),
        ),
    }
}

fn order(order: Order, number: impl Fn(usize) -> u8) -> Value {
    match order {
        Order::Substitute { off, on } => {
            json!({"type": "substitution", "out": number(off), "in": number(on)})
        }
        Order::Formation(formation) => {
            json!({"type": "formation", "spots": formation.spots.map(point)})
        }
        Order::Role { slot, role } => json!({"type": "role", "player": number(slot), "role": role}),
        Order::Slider { slider, level } => {
            json!({"type": "slider", "slider": slider, "level": level})
        }
        Order::Marking(marking) => json!({"type": "marking", "marking": marking}),
        Order::TimeOut => json!({"type": "time_out"}),
    }
}

fn intent_name(intent: Intent) -> Value {
    if let Intent::Pass { .. } = intent { json!("pass") } else { json!(intent) }
}

fn merged(mut object: Value, more: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}

fn point(at: Vec2) -> [f64; 2] {
    at.to_array().map(fine)
}

/// To the millimetre, if it is a length.
fn fine(value: f32) -> f64 {
    (f64::from(value) * 1000.0).round() / 1000.0
}

fn coarse(value: f32) -> f64 {
    (f64::from(value) * 10.0).round() / 10.0
}
