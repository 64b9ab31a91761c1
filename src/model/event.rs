//! What happened: the one stream that statistics, commentary and sound all read.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{
    Intent, Offence, Order, PassStyle, PerSide, Period, PlayerId, Restart, Side, Situation, Tactic,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub tick: u32,
    /// Ticks of live play since the first kick-off.
    pub clock: u32,
    pub period: Period,
    pub kind: EventKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventKind {
    /// The referee has given a restart. A goal or an offence that caused it comes just before.
    Awarded(Restart),
    /// Everyone is placed and the whistle goes.
    Whistle(Restart),
    /// The event's period has ended, and another follows.
    Interval,
    /// A coach has stopped the match before its time. `FullTime` follows at once.
    EndedEarly,
    /// The side's program has failed. `FullTime` follows at once.
    Forfeited {
        side: Side,
    },
    FullTime {
        winner: Option<Side>,
    },

    /// Any kick that reached the ball. `speed` is the ball's afterwards.
    Kick {
        player: PlayerId,
        intent: Intent,
        at: Vec2,
        speed: f32,
    },
    /// A kick that missed the ball.
    Miss {
        player: PlayerId,
        intent: Intent,
    },
    /// The ball came off a body.
    Deflection {
        player: PlayerId,
        speed: f32,
    },
    Dive {
        keeper: PlayerId,
    },
    Catch {
        keeper: PlayerId,
    },
    Parry {
        keeper: PlayerId,
    },
    Rebound {
        surface: Surface,
        at: Vec2,
        speed: f32,
    },

    /// A kick meant for a team-mate at least 3 m away, on an arena-sized pitch.
    Pass(Pass),
    /// A team-mate was the next to touch a pass. He need not be the one it was meant for.
    PassCompleted {
        pass: Pass,
        receiver: PlayerId,
        at: Vec2,
    },
    /// A kick meant as a shot, or any other that turned out to score.
    Shot {
        player: PlayerId,
        chance: Chance,
    },
    /// The keeper stopped a shot that would have scored. Given once the danger has passed.
    Save {
        keeper: PlayerId,
        shooter: PlayerId,
        held: bool,
    },
    /// An outfield player got in the way of a shot.
    Block {
        player: PlayerId,
        shooter: PlayerId,
    },
    /// `player` played the ball, and `from` of the other side had played it last.
    Turnover {
        player: PlayerId,
        from: PlayerId,
        how: Turnover,
        at: Vec2,
    },
    /// For `side`. It is an own goal when the scorer plays for the other.
    Goal {
        side: Side,
        scorer: PlayerId,
        assist: Option<PlayerId>,
        score: PerSide<u16>,
    },
    /// A shoot-out kick is over. It counts in `tally`, and not as a shot or a goal.
    ShootOutKick {
        taker: PlayerId,
        scored: bool,
        tally: PerSide<u16>,
    },

    /// A try that worked has just made a habit of the tactic.
    Learned {
        player: PlayerId,
        situation: Situation,
        tactic: Tactic,
    },

    Offence {
        player: PlayerId,
        offence: Offence,
        victim: Option<PlayerId>,
    },
    /// A coach's order has been carried out.
    Order {
        side: Side,
        order: Order,
    },
}

impl EventKind {
    /// Everyone whom it names.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        use EventKind::*;
        let (first, second, third) = match *self {
            Kick { player, .. }
            | Miss { player, .. }
            | Deflection { player, .. }
            | Shot { player, .. }
            | Learned { player, .. }
            | ShootOutKick { taker: player, .. } => (Some(player), None, None),
            Dive { keeper } | Catch { keeper } | Parry { keeper } => (Some(keeper), None, None),
            Pass(pass) => (Some(pass.from), Some(pass.to), None),
            PassCompleted { pass, receiver, .. } => {
                (Some(pass.from), Some(pass.to), Some(receiver))
            }
            Save { keeper: player, shooter: other, .. }
            | Block { player, shooter: other }
            | Turnover { player, from: other, .. } => (Some(player), Some(other), None),
            Goal { scorer: player, assist: other, .. } | Offence { player, victim: other, .. } => {
                (Some(player), other, None)
            }
            Order { side, order: super::Order::Substitute { off, on } } => {
                (Some(PlayerId { side, slot: off }), Some(PlayerId { side, slot: on }), None)
            }
            Order { side, order: super::Order::Role { slot, .. } } => {
                (Some(PlayerId { side, slot }), None, None)
            }
            Awarded(_)
            | Whistle(_)
            | Interval
            | EndedEarly
            | Forfeited { .. }
            | FullTime { .. }
            | Rebound { .. }
            | Order { .. } => (None, None, None),
        };
        [first, second, third].into_iter().flatten()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Surface {
    Ground,
    Wall,
    Post,
    Bar,
    Net,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    pub from: PlayerId,
    pub to: PlayerId,
    pub style: PassStyle,
    pub origin: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turnover {
    /// Taken from a player who had it under control.
    Tackle,
    /// A pass cut out.
    Interception,
    /// A loose ball picked up, or one that the keeper gathered.
    Recovery,
}

/// How good a shooting position was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chance {
    pub at: Vec2,
    /// To the middle of the goal, in goal widths.
    pub distance: f32,
    /// The angle between the posts, in radians.
    pub opening: f32,
    /// Outfield opponents between the ball and the goal.
    pub blockers: u8,
    /// From 0 when the keeper is out of the way to 1 when he is right on the line to the goal.
    pub keeper_cover: f32,
    /// From 0 with no opponent near to 1 with one on top of him.
    pub pressure: f32,
    /// Whether the ball came straight from a team-mate or a rebound, with no touch to settle it.
    pub first_time: bool,
}
