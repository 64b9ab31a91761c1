//! Whether a recording from a file tells of a match that could have happened, so that nothing
//! which reads it has to doubt it.

use super::file::MAX_TICKS;
use super::{Replay, Unreadable};
use crate::model::{Event, EventKind, Order, PerPost, PlayerId, Post, Side};
use crate::report::Report;

const STRANGER: &str = "it names a player who does not exist";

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
        Post::all().all(|post| exists(replay, PlayerId { side: post.side, slot: line_ups[post] }))
    };
    Unreadable::unless(spells.iter().all(|spell| are_real(&spell.line_ups)), STRANGER)?;
    self::events(replay, spells[0].line_ups, events)?;
    let is_its_own = replay.report().is_none_or(|report| is_of(replay, report));
    Unreadable::unless(is_its_own, "its report is of another match")
}

/// Follows events from the line-ups that they start with, and gives those that they end with.
pub(crate) fn events(
    replay: &Replay,
    mut line_ups: PerPost<usize>,
    events: &[Event],
) -> Result<PerPost<usize>, Unreadable> {
    for event in events {
        Unreadable::unless(event.kind.players().all(|player| exists(replay, player)), STRANGER)?;
        if let EventKind::Order { side, order } = event.kind {
            let is_playing = |slot| line_ups[side].contains(&slot);
            if let Order::Substitute { off, on } = order {
                let is_possible = is_playing(off) && !is_playing(on);
                Unreadable::unless(is_possible, "it has an impossible substitution")?;
            }
            order.rearrange(&mut line_ups[side]);
        }
    }
    Ok(line_ups)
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
