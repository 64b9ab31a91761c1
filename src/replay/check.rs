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
        Post::all().all(|post @ Post { side, index }| {
            let slot = line_ups[post];
            exists(replay, PlayerId { side, slot }) && !line_ups[side][..index].contains(&slot)
        })
    };
    Unreadable::unless(spells.iter().all(|spell| are_real(&spell.line_ups)), STRANGER)?;
    replay.line_ups_after(&[])?;
    let is_its_own = replay.report().is_none_or(|report| is_of(replay, report));
    Unreadable::unless(is_its_own, "its report is of another match")
}

impl Replay {
    /// The line-ups that its events, and then some more, lead to.
    pub(crate) fn line_ups_after(&self, more: &[Event]) -> Result<PerPost<usize>, Unreadable> {
        let mut line_ups = self.film.spells()[0].line_ups;
        for event in self.events.iter().chain(more) {
            Unreadable::unless(event.kind.players().all(|player| exists(self, player)), STRANGER)?;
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
