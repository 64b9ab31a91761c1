//! The few parts that every sound is built from.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use rand::{RngExt, SeedableRng};

use super::SAMPLE_RATE;
use crate::model::Dice;

/// The length of a sample, in seconds.
pub const SAMPLE: f32 = 1.0 / SAMPLE_RATE.get() as f32;
/// Sound is made this many samples at a time, and whatever steers it is worked out once for each.
pub const BLOCK_SAMPLES: usize = 128;
pub const BLOCK: f32 = BLOCK_SAMPLES as f32 * SAMPLE;

/// A sample's x is the left ear's and its y the right's.
pub type Block = [Vec2; BLOCK_SAMPLES];
pub const SILENCE: Block = [Vec2::ZERO; BLOCK_SAMPLES];

/// How loud a sound is in each ear. `pan` runs from -1 on the left to 1 on the right.
pub fn ears(pan: f32) -> Vec2 {
    Vec2::from_angle((pan.clamp(-1.0, 1.0) + 1.0) * PI / 4.0)
}

/// Rises from 0 to 1 over `span`, with no corner at either end.
pub fn ramp(time: f32, span: f32) -> f32 {
    let share = (time / span).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Falls from 1 to about a third in each `span`.
pub fn decay(time: f32, span: f32) -> f32 {
    (-time.max(0.0) / span).exp()
}

/// Moves `value` a block's worth towards `target`, most of the way in `span` seconds.
pub fn ease(value: &mut f32, target: f32, span: f32) {
    *value += (target - *value) * (BLOCK / span).min(1.0);
}

/// A loudness that is set once a block, and never jumps.
#[derive(Default)]
pub struct Fader(f32);

impl Fader {
    pub fn level(&self) -> f32 {
        self.0
    }

    /// Its value at each sample of a block that ends at `level`.
    pub fn slide_to(&mut self, level: f32) -> impl Iterator<Item = f32> + use<> {
        let from = std::mem::replace(&mut self.0, level);
        let step = (level - from) / BLOCK_SAMPLES as f32;
        (1..=BLOCK_SAMPLES as u16).map(move |index| from + step * f32::from(index))
    }
}

pub struct Noise {
    dice: Dice,
    /// Of four low-pass filters in a row.
    stages: [f32; 4],
}

impl Noise {
    pub fn new(seed: u64) -> Noise {
        Noise { dice: Dice::seed_from_u64(seed), stages: [0.0; 4] }
    }

    /// Evenly spread between -1 and 1.
    pub fn draw(&mut self) -> f32 {
        self.dice.random::<f32>() * 2.0 - 1.0
    }

    /// A hiss that falls away above 3 kHz, as it does across a hall. Its `force` may jump.
    ///
    /// Each sound needs its own: one that is shared would click at the start of every block.
    pub fn breath(&mut self, force: f32) -> f32 {
        let hiss = self.draw() * 2.0 * force;
        self.stages.iter_mut().fold(hiss, |input, stage| {
            let step = (input - *stage) * 0.27;
            *stage += 2.0 * step;
            *stage - step
        })
    }
}

/// A band-pass filter whose pitch may move while it sounds.
#[derive(Clone, Copy, Default)]
pub struct Resonance {
    low: f32,
    band: f32,
}

impl Resonance {
    /// `width` is that of the band, as a share of `hertz`. It is stable to about 6 kHz.
    pub fn pass(&mut self, input: f32, hertz: f32, width: f32) -> f32 {
        let step = TAU * hertz * SAMPLE;
        self.low += step * self.band;
        self.band += step * (input - self.low - width * self.band);
        self.band * width
    }
}

/// The two formants that make a vowel, in hertz.
pub type Vowel = [f32; 2];
pub const MURMUR: Vowel = [400.0, 1000.0];
pub const AH: Vowel = [760.0, 1300.0];
pub const AW: Vowel = [560.0, 860.0];
pub const EH: Vowel = [560.0, 1750.0];
pub const OH: Vowel = [450.0, 820.0];
pub const OOH: Vowel = [330.0, 700.0];

/// Shapes a buzz or a hiss into a vowel.
#[derive(Default)]
pub struct Mouth([Resonance; 4]);

impl Mouth {
    /// `strain` runs from 0 for talk to 1 for a scream.
    pub fn shape(&mut self, source: f32, [first, second]: Vowel, strain: f32) -> f32 {
        let [chest, low, high, edge] = &mut self.0;
        // With like signs, neighbouring bands would cancel each other in between.
        low.pass(source, first, 0.45)
            - chest.pass(source, 170.0, 0.9) * 0.35
            - high.pass(source, second, 0.3) * 0.55
            + edge.pass(source, 2700.0, 0.3) * (0.06 + 0.2 * strain)
    }
}
