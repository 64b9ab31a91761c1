//! The sound of a match, all of it synthesised as it is played: nothing is made at start-up.
//!
//! A [`Soundtrack`] is told what happens and its [`Mix`] gives out the samples. Neither knows of a
//! device, so the same mix can go to a [`Speaker`], a file or a web page.

mod crowd;
mod hall;
mod mix;
mod reaction;
mod soundtrack;
mod speaker;
mod stand;
mod strike;
mod synth;
mod wav;

pub use mix::{Mix, Volumes};
pub use soundtrack::Soundtrack;
pub use speaker::Speaker;
pub use wav::{render, write_wav};

/// Samples a second, on each of the two channels.
pub const SAMPLE_RATE: rodio::SampleRate = rodio::math::nz!(48_000);
