//! The few parts that every sound is built from.

use std::f32::consts::{PI, TAU};

use rand::{RngExt, SeedableRng};

use super::SAMPLE_RATE;
use crate::model::Dice;

/// The length of a sample, in seconds.
pub const SAMPLE: f32 = 1.0 / SAMPLE_RATE.get() as f32;

/// Calls `wave` with the time of each sample, and fades the end so that it cannot click.
pub fn render(seconds: f32, mut wave: impl FnMut(f32) -> f32) -> Vec<f32> {
    let times = (0..(seconds / SAMPLE) as usize).map(|index| index as f32 * SAMPLE);
    times.map(|time| wave(time) * ramp(seconds - time, seconds * 0.1)).collect()
}

pub fn sine(hertz: f32, time: f32) -> f32 {
    (TAU * hertz * time).sin()
}

/// Rises from 0 to 1 over `span`.
pub fn ramp(time: f32, span: f32) -> f32 {
    (time / span).clamp(0.0, 1.0)
}

/// Falls from 1 to about a third in each `span`.
pub fn decay(time: f32, span: f32) -> f32 {
    (-time.max(0.0) / span).exp()
}

pub struct Noise(Dice);

impl Noise {
    pub fn new(seed: u64) -> Noise {
        Noise(Dice::seed_from_u64(seed))
    }

    /// Evenly spread between -1 and 1.
    pub fn sample(&mut self) -> f32 {
        self.0.random::<f32>() * 2.0 - 1.0
    }
}

/// A band-pass filter whose pitch may move while it sounds.
#[derive(Default)]
pub struct Resonance {
    low: f32,
    band: f32,
}

impl Resonance {
    /// `width` is that of the band, as a share of `hertz`. It is stable to about 6 kHz.
    pub fn pass(&mut self, input: f32, hertz: f32, width: f32) -> f32 {
        let step = 2.0 * PI * hertz * SAMPLE;
        self.low += step * self.band;
        self.band += step * (input - self.low - width * self.band);
        self.band * width
    }
}
