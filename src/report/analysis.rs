//! What the charts show: every shot, where each player spent his time, and who passed to whom.
//!
//! All places are turned so that their side attacks towards +x, whichever half it was.

use super::{Heat, expected_goals};
use crate::model::{
    Event, EventKind, Frame, PerSide, Period, Phase, Pitch, PlayerId, Post, RestartKind, Side,
    Surface, Turnover, Vec2, ticks,
};

/// A shot comes of a turnover or a restart for this long after it.
const AFTERMATH: u32 = ticks(6.0);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// In order of time. A shoot-out has none.
    pub shots: Vec<Shot>,
    /// By slot.
    pub players: PerSide<Vec<Trail>>,
    /// The busiest first.
    pub links: PerSide<Vec<Link>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub tick: u32,
    pub clock: u32,
    pub player: PlayerId,
    pub at: Vec2,
    pub expected_goals: f32,
    pub origin: Origin,
    pub outcome: Outcome,
}

/// How a chance came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    BuildUp,
    /// The ball was won in the other side's half.
    Press,
    /// The ball was won in the side's own half.
    Counter,
    SetPiece,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Outcome {
    Missed,
    Blocked,
    Woodwork,
    Saved,
    Goal,
}

/// Where one player has been.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trail {
    /// While he played outfield.
    pub heat: Heat,
    pub heat_in_goal: Heat,
    /// Completed passes that he gave or took.
    pub passes: u32,
    sum_of_places: Vec2,
}

/// The completed passes between two players, both ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub slots: [usize; 2],
    pub passes: u32,
}

impl Trail {
    /// His average place as he gave or took a pass.
    pub fn station(&self) -> Option<Vec2> {
        (self.passes > 0).then(|| self.sum_of_places / self.passes as f32)
    }
}

impl Analysis {
    /// `frames` must be evenly spaced. A few a second are enough.
    pub fn new(
        pitch: &Pitch,
        squad_sizes: PerSide<usize>,
        events: &[Event],
        frames: impl Iterator<Item = Frame>,
    ) -> Analysis {
        let players = squad_sizes.map(|size| vec![Trail::default(); size]);
        let mut analysis = Analysis { shots: shots(events), players, links: PerSide::default() };
        for frame in
            frames.filter(|frame| frame.phase == Phase::Play && frame.period != Period::ShootOut)
        {
            for post in Post::all() {
                let (figure, sign) = (frame.players[post], frame.period.attack_sign(post.side));
                let trail = &mut analysis.players[post.side][figure.slot];
                let heat = if post.is_keeper() { &mut trail.heat_in_goal } else { &mut trail.heat };
                heat.add(figure.body.at * sign / pitch.half());
            }
        }
        for event in events.iter().filter(|event| event.period != Period::ShootOut) {
            if let EventKind::PassCompleted { pass, receiver, at } = event.kind {
                let sign = event.period.attack_sign(receiver.side);
                analysis.link(
                    receiver.side,
                    [(pass.from.slot, pass.origin * sign), (receiver.slot, at * sign)],
                );
            }
        }
        for side in Side::BOTH {
            analysis.links[side].sort_by_key(|link| std::cmp::Reverse(link.passes));
        }
        analysis
    }

    pub fn shots_of(&self, side: Side) -> impl Iterator<Item = &Shot> {
        self.shots.iter().filter(move |shot| shot.player.side == side)
    }

    fn link(&mut self, side: Side, ends: [(usize, Vec2); 2]) {
        for (slot, at) in ends {
            self.players[side][slot].passes += 1;
            self.players[side][slot].sum_of_places += at;
        }
        let slots = [ends[0].0.min(ends[1].0), ends[0].0.max(ends[1].0)];
        match self.links[side].iter_mut().find(|link| link.slots == slots) {
            Some(link) => link.passes += 1,
            None => self.links[side].push(Link { slots, passes: 1 }),
        }
    }
}

fn shots(events: &[Event]) -> Vec<Shot> {
    let mut shots: Vec<Shot> = Vec::new();
    // How the present move began: for which side, in what way and at what clock.
    let mut opening: Option<(Side, Origin, u32)> = None;
    // Whether the latest shot is still on its way.
    let mut is_in_flight = false;
    for event in events.iter().filter(|event| event.period != Period::ShootOut) {
        let mut settle = |shooter: Option<PlayerId>, outcome: Outcome| {
            let shot =
                shots.iter_mut().rfind(|shot| shooter.is_none_or(|player| shot.player == player));
            shot.into_iter().for_each(|shot| shot.outcome = shot.outcome.max(outcome));
        };
        match event.kind {
            EventKind::Shot { player, chance } => {
                let fresh = opening.filter(|&(side, _, clock)| {
                    side == player.side && event.clock < clock + AFTERMATH
                });
                shots.push(Shot {
                    tick: event.tick,
                    clock: event.clock,
                    player,
                    at: chance.at * event.period.attack_sign(player.side),
                    expected_goals: expected_goals(&chance),
                    origin: fresh.map_or(Origin::BuildUp, |(_, origin, _)| origin),
                    outcome: Outcome::Missed,
                });
                is_in_flight = true;
            }
            EventKind::Goal { side, scorer, .. } if scorer.side == side => {
                settle(Some(scorer), Outcome::Goal)
            }
            EventKind::Save { shooter, .. } => settle(Some(shooter), Outcome::Saved),
            EventKind::Block { shooter, .. } => settle(Some(shooter), Outcome::Blocked),
            EventKind::Rebound { surface: Surface::Post | Surface::Bar, .. } if is_in_flight => {
                settle(None, Outcome::Woodwork);
            }
            EventKind::Pass(_) | EventKind::Rebound { surface: Surface::Wall, .. } => {
                is_in_flight = false
            }
            EventKind::Turnover { player, how, at, .. } => {
                let is_upfield = at.x * event.period.attack_sign(player.side) > 0.0;
                let origin = match how {
                    _ if !is_upfield => Origin::Counter,
                    Turnover::Recovery => Origin::BuildUp,
                    Turnover::Tackle | Turnover::Interception => Origin::Press,
                };
                (opening, is_in_flight) = (Some((player.side, origin, event.clock)), false);
            }
            EventKind::Whistle(restart) => {
                let is_set_piece =
                    matches!(restart.kind, RestartKind::FreeKick | RestartKind::Penalty);
                opening = is_set_piece.then_some((restart.side, Origin::SetPiece, event.clock));
                is_in_flight = false;
            }
            _ => {}
        }
    }
    shots
}
