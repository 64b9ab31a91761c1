//! Many voices at once.

use super::synth::{Noise, Resonance, SAMPLE};

const VOICES: usize = 14;

/// The two formants that make a vowel, in hertz.
pub type Vowel = [f32; 2];
pub const MURMUR: Vowel = [380.0, 950.0];
pub const AH: Vowel = [760.0, 1300.0];
pub const OOH: Vowel = [340.0, 700.0];

/// A few voices that stand out, over the breath of all the rest, shaped by one mouth.
pub struct Crowd {
    noise: Noise,
    voices: [Voice; VOICES],
    formants: [Resonance; 4],
}

#[derive(Default)]
struct Voice {
    phase: f32,
    hertz: f32,
    /// Hertz a second.
    glide: f32,
    /// The length of his present shout, and what is left of it, in seconds.
    shout: f32,
    left: f32,
}

impl Crowd {
    pub fn new(seed: u64) -> Crowd {
        Crowd { noise: Noise::new(seed), voices: Default::default(), formants: Default::default() }
    }

    /// `pitch` is 1 for talk, and higher for shouting.
    pub fn sample(&mut self, [first, second]: Vowel, pitch: f32) -> f32 {
        let voices: f32 =
            self.voices.iter_mut().map(|voice| voice.sample(&mut self.noise, pitch)).sum();
        let source = voices * 0.2 + self.noise.sample() * 1.5;
        let [chest, low, high, edge] = &mut self.formants;
        chest.pass(source, 170.0, 0.9) * 0.5
            + low.pass(source, first, 0.5)
            + high.pass(source, second, 0.35) * 0.55
            + edge.pass(source, 2600.0, 0.3) * 0.1 * pitch
    }
}

impl Voice {
    fn sample(&mut self, noise: &mut Noise, pitch: f32) -> f32 {
        if self.left <= 0.0 {
            self.hertz = 175.0 + 70.0 * noise.sample();
            self.glide = 45.0 * noise.sample() - 15.0;
            self.shout = 0.55 + 0.4 * noise.sample();
            self.left = self.shout;
        }
        self.left -= SAMPLE;
        self.hertz += self.glide * SAMPLE;
        self.phase += self.hertz * pitch * SAMPLE;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
        }
        let through = self.left / self.shout;
        (self.phase * 2.0 - 1.0) * 4.0 * through * (1.0 - through)
    }
}
