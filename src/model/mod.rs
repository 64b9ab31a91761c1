//! The vocabulary that every other module speaks.
//!
//! Lengths are metres and speeds metres a second. The origin is the centre spot and y points up.

mod body;
mod command;
mod controller;
mod event;
mod experience;
mod frame;
mod habit;
mod insight;
mod lanes;
mod order;
mod percept;
mod phase;
mod pitch;
mod repertoire;
mod rules;
mod scene;
mod side;
mod squad;
mod tableau;
mod tactics;
mod team;

pub use body::*;
pub use command::*;
pub use controller::*;
pub use event::*;
pub use experience::*;
pub use frame::*;
pub use glam::{Vec2, vec2};
pub use habit::*;
pub use insight::*;
pub use lanes::*;
pub use order::*;
pub use percept::*;
pub use phase::*;
pub use pitch::*;
pub use repertoire::*;
pub use rules::*;
pub use scene::*;
pub use side::*;
pub use squad::*;
pub use tableau::*;
pub use tactics::*;
pub use team::*;

/// The generator behind every chance in a match. It is named so that all platforms agree.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

/// A bell-shaped draw with mean 0 and deviation 1, which never strays past 3.5.
pub fn bell(dice: &mut Dice) -> f32 {
    let bits = rand::Rng::next_u64(dice);
    let sum: u32 = (0..4).map(|quarter| u32::from((bits >> (16 * quarter)) as u16)).sum();
    (sum as f32 / f32::from(u16::MAX) - 2.0) * 3.0_f32.sqrt()
}

pub const TICKS_PER_SECOND: u32 = 60;

/// The length of a tick, in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The whole number of ticks nearest to a span of seconds.
pub const fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

pub const fn seconds(ticks: u32) -> f32 {
    ticks as f32 * TICK
}
