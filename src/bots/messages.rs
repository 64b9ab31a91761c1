//! What a bot is told. As JSON these are the protocol's messages, so a change here changes that.
//!
//! Metres, seconds and degrees, from the centre spot, with the bot attacking towards +x. Lists of
//! players are by post, the keeper first.

use serde::Serialize;

use crate::model::{ON_PITCH, RestartKind, Rules, Side, Vec2};

#[derive(Clone, Debug, Serialize)]
pub struct Start<'a> {
    /// A bot that draws its chances from this plays the same match every time.
    pub seed: u64,
    pub side: Side,
    pub rules: &'a Rules,
}

/// A restart that is being set up.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct LineUp {
    pub tick: u32,
    pub kind: RestartKind,
    /// Whether this side takes it. Nobody takes a free ball.
    pub ours: bool,
    pub at: Vec2,
    /// Where a built-in team would stand, and who would take the kick or contest the free ball.
    pub spots: [Vec2; ON_PITCH],
    pub taker: usize,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Tick {
    pub tick: u32,
    /// Seconds of live play so far.
    pub clock: f32,
    /// 1 and 2 are the halves, 3 is golden goal and 4 the shoot-out.
    pub period: u8,
    /// This side's goals, then the other's.
    pub score: [u16; 2],
    /// Whether the pitch has been turned half round, for this side really attacks towards -x.
    pub turned: bool,
    /// The restart that is waiting to be taken, if the ball is not live.
    pub restart: Option<Waiting>,
    pub players: [Senses; ON_PITCH],
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Waiting {
    pub kind: RestartKind,
    pub at: Vec2,
    /// The post of the player who is to take it, if he is of this side.
    pub taker: Option<usize>,
}

/// All that one player perceives in one tick.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Senses {
    pub at: Vec2,
    pub velocity: Vec2,
    pub heading: f32,
    /// Degrees a second, counter-clockwise.
    pub spin: f32,
    pub top_speed: f32,
    pub energy: f32,
    /// False while he recovers from a kick or a dive.
    pub on_his_feet: bool,
    /// The ball, exactly, while it is within his reach.
    pub felt: Option<FeltBall>,
    /// Comes at the rate that his reaction allows.
    pub look: Option<Seen>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct FeltBall {
    pub at: Vec2,
    pub velocity: Vec2,
    pub height: f32,
    /// Whether a keeper has it in his hands.
    pub held: bool,
}

/// What his eyes found. The rest is outside his cone, or hidden.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Seen {
    pub ball: Option<SeenBall>,
    pub mates: [Option<SeenPlayer>; ON_PITCH],
    pub opponents: [Option<SeenPlayer>; ON_PITCH],
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct SeenBall {
    pub at: Vec2,
    pub height: f32,
    /// The most by which `at` is off, on each axis.
    pub error: f32,
    pub held: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct SeenPlayer {
    pub at: Vec2,
    pub error: f32,
    /// Only under rules in which everyone sees everything.
    pub heading: Option<f32>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct End {
    /// This side's goals, then the other's.
    pub score: [u16; 2],
    /// `None` for a draw.
    pub won: Option<bool>,
}
