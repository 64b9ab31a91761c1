//! The short sounds of the pitch: the ball against things, and the referee's whistle.

use std::f32::consts::TAU;

use glam::Vec2;

use super::synth::{BLOCK, Block, Fader, Noise, Resonance, SAMPLE, decay, ears, ramp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Kick,
    /// The ball into gloves, a body or the grass.
    Thud,
    Boards,
    Post,
    Net,
    Whistle,
    /// For an offence.
    LongWhistle,
    /// For the end of a period.
    FinalWhistle,
}

/// Tones that ring, under a burst of noise. Each has a pitch and the time in which it decays.
struct Recipe {
    tones: &'static [(f32, f32)],
    burst: (f32, f32),
    /// When each blast of a whistle starts and stops. Something struck has none.
    blasts: &'static [(f32, f32)],
}

impl Sound {
    pub fn is_a_whistle(self) -> bool {
        !self.recipe().blasts.is_empty()
    }

    fn recipe(self) -> Recipe {
        const HELD: f32 = f32::INFINITY;
        let struck = |tones, burst| Recipe { tones, burst, blasts: &[] };
        // Two close tones beat against each other, as a whistle's two chambers do.
        let blown = |blasts| Recipe {
            tones: &[(2780.0, HELD), (2985.0, HELD)],
            burst: (2900.0, HELD),
            blasts,
        };
        match self {
            Sound::Kick => {
                struck(&[(115.0, 0.035), (245.0, 0.02), (520.0, 0.012)], (1500.0, 0.009))
            }
            Sound::Thud => struck(&[(90.0, 0.03), (210.0, 0.015)], (700.0, 0.016)),
            Sound::Boards => {
                struck(&[(72.0, 0.1), (163.0, 0.07), (291.0, 0.05), (437.0, 0.03)], (900.0, 0.04))
            }
            Sound::Post => struck(
                &[(587.0, 0.28), (1424.0, 0.2), (2310.0, 0.12), (3605.0, 0.07)],
                (2500.0, 0.006),
            ),
            Sound::Net => struck(&[(80.0, 0.02)], (3200.0, 0.09)),
            Sound::Whistle => blown(&[(0.0, 0.22)]),
            Sound::LongWhistle => blown(&[(0.0, 0.6)]),
            Sound::FinalWhistle => blown(&[(0.0, 0.3), (0.44, 0.74), (0.88, 1.85)]),
        }
    }
}

/// A sound, as loud and as high as it is to be played.
#[derive(Clone, Copy, Debug)]
pub struct Strike {
    pub sound: Sound,
    pub loudness: f32,
    pub pan: f32,
    /// 1 for its own pitch and length. Less is lower and longer.
    pub rate: f32,
}

/// A strike while it sounds.
pub struct Ringing {
    strike: Strike,
    time: f32,
    /// Each tone is a point that goes round a circle.
    tones: [(Vec2, Fader); 4],
    burst: (Noise, Resonance, Fader),
}

impl Ringing {
    pub fn new(strike: Strike, seed: u64) -> Ringing {
        let tones = std::array::from_fn(|_| (Vec2::X, Fader::default()));
        let burst = (Noise::new(seed), Resonance::default(), Fader::default());
        Ringing { strike, time: 0.0, tones, burst }
    }

    pub fn is_a_whistle(&self) -> bool {
        self.strike.sound.is_a_whistle()
    }

    /// Says whether there is more to come.
    pub fn add_to(&mut self, block: &mut Block) -> bool {
        let Strike { sound, loudness, pan, rate } = self.strike;
        let Recipe { tones, burst, blasts } = sound.recipe();
        let time = self.time;
        self.time += BLOCK * rate;
        let (gate, warble, airiness, length) = match blasts.last() {
            Some(&(_, end)) => {
                let blast = |&(from, to)| ramp(time - from, 0.015) * ramp(to - time, 0.04);
                (blasts.iter().map(blast).sum(), 1.0 + 0.025 * (TAU * 31.0 * time).sin(), 0.2, end)
            }
            None => {
                let length = 6.0 * tones.iter().map(|tone| tone.1).fold(burst.1, f32::max);
                (ramp(length - time, length / 4.0), 1.0, 0.8, length)
            }
        };
        let heard = ears(pan) * loudness;
        for (&(hertz, span), (point, fader)) in tones.iter().zip(&mut self.tones) {
            let turn = Vec2::from_angle(TAU * hertz * rate * warble * SAMPLE);
            let levels = fader.slide_to(gate * decay(time, span) / tones.len() as f32);
            for (sample, level) in block.iter_mut().zip(levels) {
                *point = turn.rotate(*point);
                *sample += heard * (point.y * level);
            }
        }
        let (noise, band, fader) = &mut self.burst;
        let levels = fader.slide_to(gate * decay(time, burst.1) * airiness);
        for (sample, level) in block.iter_mut().zip(levels) {
            *sample += heard * band.pass(noise.breath(1.0), burst.0 * rate, 0.9) * level;
        }
        time < length
    }
}
