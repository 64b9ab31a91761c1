//! One spell of live play, from a whistle to the next.

use super::Importance::{Filler, Major, Notable, Routine};
use super::{Blank, Remark, Topic};
use crate::model::{
    Chance, Event, EventKind, Intent, Pass, PassStyle, PlayerId, RestartKind, Surface, Turnover,
    ticks,
};

/// In goal widths.
const CLOSE_RANGE: f32 = 1.7;
const LONG_RANGE: f32 = 4.5;

/// From one pass arriving to its return arriving.
const ONE_TWO_TIME: u32 = ticks(2.0);

/// The fewest passes in a row that are worth counting aloud.
const PASSING_MOVE: u32 = 5;
/// The fewest touches in a row that make a dribble.
const DRIBBLE: u32 = 4;

/// A way of scoring that is worth a sentence.
#[derive(Clone, Copy)]
pub(super) enum Finish {
    Penalty,
    FromRange { metres: f32 },
}

#[derive(Clone)]
pub(super) struct OpenPlay {
    began_with: Option<RestartKind>,
    goal_width: f32,
    kicks: u32,
    last_kicker: Option<PlayerId>,
    /// How many kicks in a row have been his.
    touches: u32,
    /// Whose shot is on its way, and has met nothing but the ground.
    shooter: Option<PlayerId>,
    /// How far out he was, in goal widths, if the last kick was a shot.
    range: Option<f32>,
    /// The tick at which the ball last met a wall, and at which the last pass left.
    hit_wall: Option<u32>,
    pass_left: u32,
    /// The passer, the receiver and the tick of arrival.
    last_pass: Option<(PlayerId, PlayerId, u32)>,
    passes_in_a_row: u32,
}

impl OpenPlay {
    pub fn new(began_with: Option<RestartKind>, goal_width: f32) -> OpenPlay {
        OpenPlay {
            began_with,
            goal_width,
            kicks: 0,
            last_kicker: None,
            touches: 0,
            shooter: None,
            range: None,
            hit_wall: None,
            pass_left: 0,
            last_pass: None,
            passes_in_a_row: 0,
        }
    }

    /// If the ball went in now.
    pub fn finish_by(&self, scorer: PlayerId) -> Option<Finish> {
        self.last_kicker.filter(|&kicker| kicker == scorer)?;
        if self.began_with == Some(RestartKind::Penalty) && self.kicks == 1 {
            return Some(Finish::Penalty);
        }
        let range = self.range.filter(|&range| range >= LONG_RANGE)?;
        Some(Finish::FromRange { metres: range * self.goal_width })
    }

    pub fn follow(&mut self, event: &Event) -> Option<Remark> {
        match event.kind {
            EventKind::Kick { player, intent, .. } => self.kick(player, intent),
            EventKind::Miss { player, intent: Intent::Tackle } => {
                Some(Remark::new(Routine, Topic::MissedTackle).by(player))
            }
            EventKind::Pass(_) => {
                self.pass_left = event.tick;
                None
            }
            EventKind::PassCompleted { pass, receiver, .. } => {
                Some(self.completed(pass, receiver, event.tick))
            }
            EventKind::Shot { player, chance } => self.shot(player, chance),
            EventKind::Rebound { surface, .. } => self.rebound(surface, event.tick),
            EventKind::Deflection { .. } | EventKind::Parry { .. } => {
                self.shooter = None;
                None
            }
            EventKind::Catch { keeper } => {
                self.shooter = None;
                Some(Remark::new(Routine, Topic::Catch).by(keeper))
            }
            EventKind::Block { player, shooter } => {
                Some(Remark::new(Notable, Topic::Block).by(player).with(shooter))
            }
            EventKind::Turnover { player, from, how, .. } => {
                (self.passes_in_a_row, self.last_pass) = (0, None);
                let topic = match how {
                    Turnover::Tackle => Topic::Tackle,
                    Turnover::Interception => Topic::Interception,
                    Turnover::Recovery => Topic::Recovery,
                };
                Some(Remark::new(Routine, topic).by(player).with(from))
            }
            _ => None,
        }
    }

    fn kick(&mut self, player: PlayerId, intent: Intent) -> Option<Remark> {
        self.kicks += 1;
        self.touches = if self.last_kicker == Some(player) { self.touches + 1 } else { 1 };
        (self.last_kicker, self.range) = (Some(player), None);
        self.shooter = (intent == Intent::Shot).then_some(player);
        let topic = match intent {
            Intent::Touch if self.touches >= DRIBBLE => {
                return Some(Remark::new(Filler, Topic::Dribble).by(player));
            }
            Intent::Feint => Topic::Feint,
            Intent::Clearance => Topic::Clearance,
            _ => return None,
        };
        Some(Remark::new(Routine, topic).by(player))
    }

    fn completed(&mut self, pass: Pass, receiver: PlayerId, tick: u32) -> Remark {
        self.passes_in_a_row += 1;
        let previous = self.last_pass.replace((pass.from, receiver, tick));
        let is_return = previous.is_some_and(|(from, to, arrived)| {
            (from, to) == (receiver, pass.from) && tick <= arrived + ONE_TWO_TIME
        });
        let topic = match pass.style {
            _ if receiver != pass.to => Topic::StrayPass,
            _ if is_return => Topic::OneTwo,
            PassStyle::Through => Topic::ThroughBall,
            PassStyle::Lob => Topic::Lob,
            PassStyle::OffTheWall if self.hit_wall >= Some(self.pass_left) => Topic::WallPass,
            _ if self.passes_in_a_row >= PASSING_MOVE => Topic::PassingMove,
            _ => Topic::Pass,
        };
        Remark::new(Routine, topic)
            .by(pass.from)
            .with(receiver)
            .giving(Blank::Count, self.passes_in_a_row)
    }

    /// Any kick that goes in counts as a shot, but he calls only those that were meant.
    fn shot(&mut self, player: PlayerId, chance: Chance) -> Option<Remark> {
        self.shooter.filter(|&shooter| shooter == player)?;
        self.range = Some(chance.distance);
        let topic = match chance.distance {
            distance if distance >= LONG_RANGE => Topic::LongShot,
            _ if chance.first_time && self.kicks > 1 => Topic::FirstTimeShot,
            distance if distance <= CLOSE_RANGE => Topic::CloseShot,
            _ => Topic::Shot,
        };
        Some(Remark::new(Notable, topic).by(player).at_metres(chance.distance * self.goal_width))
    }

    fn rebound(&mut self, surface: Surface, tick: u32) -> Option<Remark> {
        let (importance, topic) = match surface {
            Surface::Ground | Surface::Net => return None,
            Surface::Post => (Major, Topic::HitsPost),
            Surface::Bar => (Major, Topic::HitsBar),
            Surface::Wall => {
                self.hit_wall = Some(tick);
                (Notable, Topic::OffTarget)
            }
        };
        match self.shooter.take() {
            Some(shooter) => Some(Remark::new(importance, topic).by(shooter)),
            None => (surface != Surface::Wall).then(|| Remark::new(Notable, Topic::Woodwork)),
        }
    }
}
