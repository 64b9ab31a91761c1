//! The whole house: a hum from all round, the home supporters on the left and the visitors on the
//! right.

use glam::vec2;

use super::reaction::{Reaction, SONGS};
use super::stand::Stand;
use super::synth::{AH, BLOCK, Block, Fader, MURMUR, Mouth, Noise, ease};
use crate::model::{PerSide, Side};

/// The hum at rest, and with a goal in the air.
const HUM: [f32; 2] = [0.05, 0.15];
/// How long they take to rise to an attack and to settle, in seconds.
const RISE: f32 = 0.35;
const SETTLE: f32 = 1.3;
/// The least and the most seconds from the start of one chant to the next.
const BETWEEN_CHANTS: [f32; 2] = [25.0, 55.0];
/// Nobody sings through an attack that is more dangerous than this.
const TOO_TENSE_TO_SING: f32 = 0.75;

/// How the match looks from the stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mood {
    pub is_playing: bool,
    /// How near each side is to scoring, from 0 to 1.
    pub danger: PerSide<f32>,
    pub leader: Option<Side>,
}

pub struct Crowd {
    pub mood: Mood,
    hope: PerSide<f32>,
    stands: PerSide<Stand>,
    until_chant: f32,
    /// Seconds for which nothing has been playing.
    idle: f32,
    /// One for each ear. Being unrelated, they sound wide.
    hums: [(Noise, Mouth); 2],
    hum: Fader,
    /// Wanders about 0, so that the hum is never quite steady.
    restlessness: f32,
    whim: Noise,
}

impl Crowd {
    pub fn new() -> Crowd {
        Crowd {
            mood: Mood::default(),
            hope: PerSide::default(),
            stands: PerSide::new(Stand::new(1, 1.0, -0.45), Stand::new(2, 0.75, 0.6)),
            until_chant: 8.0,
            idle: 0.0,
            hums: [3, 4].map(|seed| (Noise::new(seed), Mouth::default())),
            hum: Fader::default(),
            restlessness: 0.0,
            whim: Noise::new(5),
        }
    }

    pub fn react(&mut self, side: Side, reaction: Reaction) {
        self.stands[side].react(reaction);
        if reaction == Reaction::Roar {
            // The scorers sing as soon as they have their breath back.
            self.until_chant = reaction.seconds() + 1.0;
        }
    }

    pub fn add_to(&mut self, block: &mut Block) {
        for side in Side::BOTH {
            let (hope, danger) = (&mut self.hope[side], self.mood.danger[side].max(0.001));
            ease(hope, danger, if danger > *hope { RISE } else { SETTLE });
            self.stands[side].add_to(block, *hope);
        }
        let tension = self.hope[Side::Home].max(self.hope[Side::Away]);
        self.lead_the_singing(tension);

        ease(&mut self.restlessness, 9.0 * self.whim.draw(), 2.0);
        let rising = |calm: f32, wild: f32| calm + (wild - calm) * tension;
        let vowel = [0, 1].map(|formant| rising(MURMUR[formant], AH[formant]));
        let levels = self.hum.slide_to(rising(HUM[0], HUM[1]) * (1.0 + self.restlessness));
        for (sample, level) in block.iter_mut().zip(levels) {
            let [left, right] = self
                .hums
                .each_mut()
                .map(|(noise, mouth)| mouth.shape(noise.breath(1.0), vowel, 0.0));
            *sample += vec2(left, right) * level;
        }
    }

    fn lead_the_singing(&mut self, tension: f32) {
        self.idle = if self.mood.is_playing { 0.0 } else { self.idle + BLOCK };
        if self.idle > 0.5 || tension > TOO_TENSE_TO_SING {
            return Side::BOTH.into_iter().for_each(|side| self.stands[side].stop_chanting());
        }
        self.until_chant -= BLOCK;
        if self.until_chant < 0.0 && tension < 0.4 * TOO_TENSE_TO_SING {
            let [wait, who, which] = [(); 3].map(|()| self.whim.draw().abs());
            self.until_chant = BETWEEN_CHANTS[0] + (BETWEEN_CHANTS[1] - BETWEEN_CHANTS[0]) * wait;
            let loudest = self.mood.leader.unwrap_or(Side::Home);
            let side = if who < 0.75 { loudest } else { loudest.other() };
            let song = (which * SONGS.len() as f32) as usize % SONGS.len();
            self.stands[side].react(Reaction::Chant(song));
        }
    }
}
