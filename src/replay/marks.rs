//! The moments that a timeline marks, and the stretches that are worth watching.

use std::ops::Range;

use super::Replay;
use crate::model::{
    Event, EventKind, Order, Period, PlayerId, RestartKind, Side, Surface, seconds, ticks,
};
use crate::report::expected_goals;

/// The expected goals from which a shot is a highlight, whatever comes of it.
const BIG_CHANCE: f32 = 0.3;
/// The same for one that the keeper has to save.
const FAIR_CHANCE: f32 = 0.12;
/// Seconds for which a save or the woodwork still belongs to the last shot.
const FLIGHT: f32 = 2.5;

/// From the least worth watching to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "title_case")]
pub enum MarkKind {
    Interval,
    Substitution,
    /// A shot from a very good position that came to nothing.
    Chance,
    Save,
    Woodwork,
    /// The offence for which one was given.
    Penalty,
    ShootOutKick,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub tick: u32,
    pub clock: u32,
    pub kind: MarkKind,
    /// The side that attacked, or made the change.
    pub side: Option<Side>,
    /// Who scored, shot, saved or came on.
    pub player: Option<PlayerId>,
}

impl Mark {
    /// What a list calls it.
    pub fn title(&self) -> String {
        let is_own = self.kind == MarkKind::Goal && self.player.map(|it| it.side) != self.side;
        if is_own { "Own goal".to_owned() } else { self.kind.to_string() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Highlight {
    /// From the build-up to just after the moment. On a growing recording it may end in the future.
    pub ticks: Range<u32>,
    /// The best moment in it.
    pub mark: Mark,
}

impl Replay {
    /// In order of time, with one for each shot that is worth it.
    pub fn marks(&self) -> Vec<Mark> {
        let mut marks: Vec<Mark> = Vec::new();
        let mut last_shot = None;
        for event in &self.events {
            if let EventKind::Shot { player, chance } = event.kind {
                last_shot = Some(Shot { tick: event.tick, player, worth: expected_goals(&chance) });
            }
            last_shot.take_if(|shot| seconds(event.tick - shot.tick) > FLIGHT);
            let Some(mark) = mark(event, last_shot) else { continue };
            let same_shot = |earlier: &mut Mark| {
                let outcomes = MarkKind::Chance..=MarkKind::Woodwork;
                outcomes.contains(&earlier.kind)
                    && earlier.kind <= mark.kind
                    && last_shot.is_some_and(|shot| earlier.tick >= shot.tick)
            };
            marks.pop_if(same_shot);
            marks.push(mark);
        }
        marks
    }

    /// In order of time. They never overlap: moments that follow closely share one.
    pub fn highlights(&self) -> Vec<Highlight> {
        let mut highlights: Vec<Highlight> = Vec::new();
        for mark in self.marks().into_iter().filter(|mark| mark.kind >= MarkKind::Chance) {
            let ticks = self.around(mark);
            match highlights.last_mut() {
                Some(last) if ticks.start <= last.ticks.end => {
                    last.ticks.end = last.ticks.end.max(ticks.end);
                    last.mark = if mark.kind >= last.mark.kind { mark } else { last.mark };
                }
                _ => highlights.push(Highlight { ticks, mark }),
            }
        }
        highlights
    }

    /// The ticks that show a moment: its build-up, from no earlier than the last restart, and
    /// what came straight after.
    pub fn around(&self, mark: Mark) -> Range<u32> {
        let (before, after) = if mark.kind == MarkKind::Goal { (6.0, 1.8) } else { (4.5, 1.0) };
        let earliest = mark.tick.saturating_sub(ticks(before)).max(self.first_tick());
        let mut build_up = self.events_in(earliest..mark.tick).iter();
        let restart = build_up.rfind(|event| matches!(event.kind, EventKind::Whistle(_)));
        restart.map_or(earliest, |whistle| whistle.tick + 1)..mark.tick + ticks(after)
    }
}

#[derive(Clone, Copy)]
struct Shot {
    tick: u32,
    player: PlayerId,
    worth: f32,
}

fn mark(event: &Event, shot: Option<Shot>) -> Option<Mark> {
    let by = |kind, player: PlayerId| (kind, Some(player.side), Some(player));
    let (kind, side, player) = match event.kind {
        EventKind::ShootOutKick { taker, .. } => by(MarkKind::ShootOutKick, taker),
        _ if event.period == Period::ShootOut => return None,
        EventKind::Goal { side, scorer, .. } => (MarkKind::Goal, Some(side), Some(scorer)),
        EventKind::Shot { player, .. } if shot?.worth >= BIG_CHANCE => by(MarkKind::Chance, player),
        EventKind::Save { keeper, shooter, .. } if shot?.worth >= FAIR_CHANCE => {
            (MarkKind::Save, Some(shooter.side), Some(keeper))
        }
        EventKind::Rebound { surface: Surface::Post | Surface::Bar, .. } => {
            by(MarkKind::Woodwork, shot?.player)
        }
        EventKind::Awarded(restart) if restart.kind == RestartKind::Penalty => {
            (MarkKind::Penalty, Some(restart.side), None)
        }
        EventKind::Order { side, order: Order::Substitute { on, .. } } => {
            by(MarkKind::Substitution, PlayerId { side, slot: on })
        }
        EventKind::Interval => (MarkKind::Interval, None, None),
        _ => return None,
    };
    Some(Mark { tick: event.tick, clock: event.clock, kind, side, player })
}
