//! The sound of a match, all of it synthesised.
//!
//! A [`Soundtrack`] is told what happens and its [`Mix`] gives out the samples. Neither knows of a
//! device, so the same mix can go to a [`Speaker`], a file or a web page.

mod clips;
mod crowd;
mod mix;
mod soundtrack;
mod speaker;
mod synth;

pub use mix::Mix;
pub use soundtrack::Soundtrack;
pub use speaker::Speaker;

/// Samples a second, on each of the two channels.
pub const SAMPLE_RATE: rodio::SampleRate = rodio::math::nz!(48_000);
