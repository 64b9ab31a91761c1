//! One side's supporters: voices that stand out, over the breath and the hands of all the rest.

use glam::Vec2;
use wide::f32x4;

use super::reaction::{QUIET, Reaction, Shout};
use super::synth::{
    AH, BLOCK, Block, Fader, MURMUR, Mouth, Noise, Resonance, SAMPLE, ears, ease, ramp,
};

/// They are worked out four at a time.
const VOICES: usize = 16;
/// The pitch of talk, in hertz.
const TALK: f32 = 170.0;
/// How loud they are when only talking, and when urging on an attack at its most dangerous.
const LOUDNESS: [f32; 2] = [0.045, 0.28];
const CLAPS_A_SECOND: f32 = 260.0;

pub struct Stand {
    /// How loud they are in each ear.
    heard: Vec2,
    reaction: Option<(Reaction, f32)>,
    shout: Shout,
    noise: Noise,
    voices: [Voice; VOICES],
    phases: [f32x4; VOICES / 4],
    gains: [f32x4; VOICES / 4],
    mouth: Mouth,
    throats: Fader,
    /// How loud the latest clap still is.
    clap: f32,
    palms: (Noise, Resonance),
    hands: Fader,
}

#[derive(Clone, Copy, Default)]
struct Voice {
    /// As a share of the stand's pitch, and how fast that is changing.
    pitch: f32,
    glide: f32,
    /// The length of his present cry, and what is left of it, in seconds.
    cry: f32,
    left: f32,
}

impl Stand {
    pub fn new(seed: u64, size: f32, pan: f32) -> Stand {
        Stand {
            heard: ears(pan) * size,
            reaction: None,
            shout: QUIET,
            noise: Noise::new(seed),
            voices: Default::default(),
            phases: Default::default(),
            gains: Default::default(),
            mouth: Mouth::default(),
            throats: Fader::default(),
            clap: 0.0,
            palms: (Noise::new(!seed), Resonance::default()),
            hands: Fader::default(),
        }
    }

    pub fn react(&mut self, reaction: Reaction) {
        let gives_way =
            |(old, time): (Reaction, f32)| reaction >= old || time > 0.6 * old.seconds();
        if self.reaction.is_none_or(gives_way) {
            self.reaction = Some((reaction, 0.0));
        }
    }

    pub fn stop_chanting(&mut self) {
        self.reaction.take_if(|(reaction, _)| matches!(reaction, Reaction::Chant(_)));
    }

    /// `hope` runs from 0 to 1 as their side comes closer to scoring.
    pub fn add_to(&mut self, block: &mut Block, hope: f32) {
        self.feel(hope);
        let Shout { loudness, vowel, pitch, unison, clapping } = self.shout;
        let steps = self.tune_voices();
        let (breathiness, strain) = (1.0 - 0.7 * unison, (pitch - 1.0).max(0.0));
        for (sample, level) in block.iter_mut().zip(self.throats.slide_to(loudness)) {
            let mut buzz = f32x4::ZERO;
            for ((phase, step), gain) in self.phases.iter_mut().zip(steps).zip(self.gains) {
                *phase += step;
                *phase -= phase.fast_round_int().round_float();
                // A sawtooth with its edge rounded off, which would otherwise rasp.
                let square = *phase * *phase * 4.0;
                let fourth = square * square;
                buzz += *phase * (1.0 - fourth * fourth * fourth) * gain;
            }
            let source = buzz.reduce_add() * 0.7 + self.noise.breath(breathiness);
            *sample += self.heard * (self.mouth.shape(source, vowel, strain) * level);
        }
        if clapping.max(self.hands.level()) > 0.001 {
            self.add_claps(block, clapping);
        }
    }

    /// Eases towards whichever is louder: their reaction, or their urging.
    fn feel(&mut self, hope: f32) {
        let rising = |calm: f32, wild: f32| calm + (wild - calm) * hope;
        let mut wanted = Shout {
            loudness: rising(LOUDNESS[0], LOUDNESS[1]),
            vowel: [0, 1].map(|formant| rising(MURMUR[formant], AH[formant])),
            pitch: rising(1.0, 1.55),
            ..QUIET
        };
        self.reaction.take_if(|(reaction, time)| *time > reaction.seconds());
        if let Some((reaction, time)) = &mut self.reaction {
            *time += BLOCK;
            let shout = reaction.at(*time);
            if *reaction == Reaction::Stunned {
                wanted.loudness *= 0.2 + 0.8 * ramp(*time - 6.0, 3.0);
            }
            wanted = if shout.loudness > wanted.loudness {
                shout
            } else {
                Shout { clapping: shout.clapping, ..wanted }
            };
        }
        let now = &mut self.shout;
        ease(&mut now.loudness, wanted.loudness, 0.04);
        ease(&mut now.pitch, wanted.pitch, 0.04);
        ease(&mut now.unison, wanted.unison, 0.04);
        ease(&mut now.clapping, wanted.clapping.max(1e-6), 0.008);
        ease(&mut now.vowel[0], wanted.vowel[0], 0.06);
        ease(&mut now.vowel[1], wanted.vowel[1], 0.06);
        now.unison = now.unison.max(1e-6);
    }

    /// Gives each voice's cycles in a sample.
    fn tune_voices(&mut self) -> [f32x4; VOICES / 4] {
        let Shout { pitch, unison, .. } = self.shout;
        for voice in &mut self.voices {
            if voice.left <= 0.0 {
                let mut draw = || self.noise.draw();
                let cry = 0.6 + 0.4 * draw();
                *voice = Voice { pitch: 0.4 * draw(), glide: 0.25 * draw() - 0.08, cry, left: cry };
            }
            voice.left -= BLOCK;
            voice.pitch += voice.glide * BLOCK;
        }
        let fours = |value: &dyn Fn(Voice) -> f32| {
            std::array::from_fn(|four| self.voices.as_chunks::<4>().0[four].map(value).into())
        };
        self.gains = fours(&|voice| {
            let through = (voice.left / voice.cry).max(0.0);
            4.0 * through * (1.0 - through)
        });
        fours(&|voice| TALK * pitch * (1.0 + voice.pitch * (1.0 - unison)) * SAMPLE)
    }

    fn add_claps(&mut self, block: &mut Block, clapping: f32) {
        let (loudness, (noise, band)) = (&mut self.clap, &mut self.palms);
        for (sample, level) in block.iter_mut().zip(self.hands.slide_to(clapping)) {
            *loudness *= 1.0 - SAMPLE / 0.007;
            if noise.draw().abs() < CLAPS_A_SECOND * SAMPLE {
                *loudness = 0.6 + 0.4 * noise.draw();
            }
            let clap = band.pass(noise.breath(*loudness), 1500.0, 0.8);
            *sample += self.heard * (clap * level * 0.6);
        }
    }
}
