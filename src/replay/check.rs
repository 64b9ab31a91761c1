//! Whether a recording from a file tells of a match that could have happened, so that nothing
//! which reads it has to doubt it.

use serde_json::Value;

use super::file::MAX_TICKS;
use super::film::Spell;
use super::{Replay, Unreadable};
use crate::model::{
    Event, EventKind, LEVELS, Order, PerPost, Phase, Pitch, PlayerId, Post, Side, Vec2,
};
use crate::report::Report;

const STRANGER: &str = "it names a player who does not exist";
const IMPOSSIBLE: &str = "it has an impossible figure";

pub fn replay(replay: &Replay) -> Result<(), Unreadable> {
    let (spells, events) = (replay.film.spells(), replay.events());
    let in_order = replay.first_tick() <= MAX_TICKS
        && spells.is_sorted_by(|a, b| a.from < b.from)
        && events.is_sorted_by(|a, b| a.tick <= b.tick && a.clock <= b.clock);
    Unreadable::unless(in_order, "its times are out of order")?;
    let (first, last) = (replay.frame(0), replay.frame(u32::MAX));
    let is_within = |event: &Event| {
        (first.tick..last.tick).contains(&event.tick)
            && (first.clock..=last.clock).contains(&event.clock)
    };
    let fits = first.clock <= last.clock && last.clock <= 2 * MAX_TICKS;
    Unreadable::unless(fits && events.iter().all(is_within), "an event lies outside the match")?;

    let are_real = |line_ups: &PerPost<usize>| {
        Post::all().all(|post @ Post { side, index }| {
            let slot = line_ups[post];
            exists(replay, PlayerId { side, slot }) && !line_ups[side][..index].contains(&slot)
        })
    };
    Unreadable::unless(spells.iter().all(|spell| are_real(&spell.line_ups)), STRANGER)?;
    replay.line_ups_after(&[])?;
    let has_a_place = |spell: &Spell| match spell.phase {
        Phase::Stoppage(restart) | Phase::LiningUp(restart) | Phase::Ready(restart) => {
            is_near(&replay.rules.pitch, restart.at)
        }
        _ => true,
    };
    Unreadable::unless(spells.iter().all(has_a_place), IMPOSSIBLE)?;
    let is_its_own = replay.report().is_none_or(|report| is_of(replay, report));
    Unreadable::unless(is_its_own, "its report is of another match")?;
    Unreadable::unless(replay.report().is_none_or(has_modest_figures), IMPOSSIBLE)
}

impl Replay {
    /// The line-ups that its events, and then some more, lead to.
    pub(crate) fn line_ups_after(&self, more: &[Event]) -> Result<PerPost<usize>, Unreadable> {
        let mut line_ups = self.film.spells()[0].line_ups;
        for event in self.events.iter().chain(more) {
            Unreadable::unless(event.kind.players().all(|player| exists(self, player)), STRANGER)?;
            Unreadable::unless(is_possible(event.kind, &self.rules.pitch), IMPOSSIBLE)?;
            if let EventKind::Order { side, order } = event.kind {
                let is_playing = |slot| line_ups[side].contains(&slot);
                if let Order::Substitute { off, on } = order {
                    let is_legal = is_playing(off) && !is_playing(on);
                    Unreadable::unless(is_legal, "it has an impossible substitution")?;
                }
                order.rearrange(&mut line_ups[side]);
            }
        }
        Ok(line_ups)
    }
}

fn is_possible(kind: EventKind, pitch: &Pitch) -> bool {
    use EventKind as E;
    let is_modest = |figure: f32| figure.abs() < 1e6;
    match kind {
        E::Kick { at, speed, .. } | E::Rebound { at, speed, .. } => {
            is_near(pitch, at) && is_modest(speed)
        }
        E::Deflection { speed, .. } => is_modest(speed),
        E::Awarded(restart) | E::Whistle(restart) => is_near(pitch, restart.at),
        E::Pass(pass) => is_near(pitch, pass.origin),
        E::PassCompleted { pass, at, .. } => is_near(pitch, pass.origin) && is_near(pitch, at),
        E::Turnover { at, .. } => is_near(pitch, at),
        E::Shot { chance, .. } => {
            let figures = [chance.distance, chance.opening, chance.keeper_cover, chance.pressure];
            is_near(pitch, chance.at)
                && figures.into_iter().all(|figure| figure >= 0.0 && is_modest(figure))
        }
        E::Order { order: Order::Formation(formation), .. } => formation.is_on_the_pitch(),
        E::Order { order: Order::Slider { level, .. }, .. } => LEVELS.contains(&level),
        _ => true,
    }
}

fn is_near(pitch: &Pitch, at: Vec2) -> bool {
    at.length() <= pitch.length + pitch.width + pitch.goal.depth
}

fn exists(replay: &Replay, player: PlayerId) -> bool {
    player.slot < replay.teams[player.side].players.len()
}

fn is_of(replay: &Replay, report: &Report) -> bool {
    let has_the_squad = |side: Side| {
        let (team, reported) = (&replay.teams[side], report.side(side));
        let names = reported.players.iter().map(|player| &player.name);
        team.name == reported.name && names.eq(team.players.iter().map(|player| &player.name))
    };
    report.rules == replay.rules.name && Side::BOTH.into_iter().all(has_the_squad)
}

/// So that no sum of them overflows.
fn has_modest_figures(report: &Report) -> bool {
    fn is_modest(value: &Value) -> bool {
        match value {
            Value::Object(fields) => fields.values().all(is_modest),
            Value::Array(items) => items.iter().all(is_modest),
            _ => value.as_f64().is_none_or(|figure| figure.abs() < 1e8),
        }
    }
    serde_json::to_value([&report.home, &report.away]).is_ok_and(|sides| is_modest(&sides))
}
