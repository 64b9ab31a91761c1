//! The endless stereo stream: the crowd, the ball and the whistle, each at its own volume.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rodio::math::nz;
use rodio::{ChannelCount, SampleRate, Source};
use serde::{Deserialize, Serialize};

use super::SAMPLE_RATE;
use super::crowd::{Crowd, Mood};
use super::hall::{Echo, Limiter};
use super::reaction::Reaction;
use super::strike::{Ringing, Strike};
use super::synth::{BLOCK, BLOCK_SAMPLES, Block, Fader, SILENCE};
use crate::model::Side;

/// More at once could not be told apart.
const MOST_STRIKES: usize = 10;
/// Seconds in which a volume goes from nothing to full.
const FADE: f32 = 0.03;

/// Each runs from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    pub overall: u8,
    pub crowd: u8,
    pub ball: u8,
    pub whistle: u8,
}

impl Default for Volumes {
    fn default() -> Volumes {
        Volumes { overall: 100, crowd: 100, ball: 100, whistle: 100 }
    }
}

/// What the game sets and the audio thread reads.
#[derive(Clone, Copy, Default)]
pub(super) struct Desk {
    pub volumes: Volumes,
    pub is_muted: bool,
    pub mood: Mood,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Cue {
    Strike(Strike),
    Reaction(Side, Reaction),
}

pub struct Mix {
    shared: Arc<Mutex<Desk>>,
    desk: Desk,
    cues: Receiver<Cue>,
    crowd: Crowd,
    strikes: Vec<Ringing>,
    /// How many there have been, so that no two are quite alike.
    struck: u64,
    /// For the crowd, the ball and the whistle.
    faders: [Fader; 3],
    overall: f32,
    echo: Echo,
    limiter: Limiter,
    block: Block,
    /// How many of its values have been given out.
    given: usize,
}

impl Mix {
    pub(super) fn new(shared: Arc<Mutex<Desk>>, cues: Receiver<Cue>) -> Mix {
        Mix {
            shared,
            desk: Desk::default(),
            cues,
            crowd: Crowd::new(),
            strikes: Vec::with_capacity(MOST_STRIKES),
            struck: 0,
            faders: Default::default(),
            overall: 0.0,
            echo: Echo::new(),
            limiter: Limiter::new(),
            block: SILENCE,
            given: 2 * BLOCK_SAMPLES,
        }
    }

    fn next_block(&mut self) -> Block {
        // Sound must not wait for the game, and can do with the settings of a moment ago.
        if let Ok(desk) = self.shared.try_lock() {
            self.desk = *desk;
        }
        let Desk { volumes, is_muted, mood } = self.desk;
        let was_silent = self.overall == 0.0;
        self.overall = towards(self.overall, if is_muted { 0 } else { volumes.overall });
        if was_silent && self.overall == 0.0 {
            self.cues.try_iter().for_each(drop);
            self.strikes.clear();
            return SILENCE;
        }
        self.crowd.mood = mood;
        for cue in self.cues.try_iter() {
            match cue {
                Cue::Reaction(side, reaction) => self.crowd.react(side, reaction),
                Cue::Strike(_) if self.strikes.len() == MOST_STRIKES => {}
                Cue::Strike(strike) => {
                    self.struck += 1;
                    self.strikes.push(Ringing::new(strike, self.struck));
                }
            }
        }

        let mut layers = [SILENCE; 3];
        let [crowd, ball, whistle] = &mut layers;
        self.crowd.add_to(crowd);
        self.strikes
            .retain_mut(|strike| strike.add_to(if strike.is_a_whistle() { whistle } else { ball }));
        let mut block = SILENCE;
        let volumes = [volumes.crowd, volumes.ball, volumes.whistle];
        for ((layer, fader), volume) in layers.iter().zip(&mut self.faders).zip(volumes) {
            let levels = fader.slide_to(towards(fader.level(), volume));
            for ((sum, sample), level) in block.iter_mut().zip(layer).zip(levels) {
                *sum += *sample * level;
            }
        }
        self.echo.add_to(&mut block);
        self.limiter.pass(block, self.overall)
    }
}

/// A block's step from a gain towards that of a volume, which the ear hears as its square root.
fn towards(gain: f32, volume: u8) -> f32 {
    let wanted = (f32::from(volume.min(100)) / 100.0).powi(2);
    wanted.clamp(gain - BLOCK / FADE, gain + BLOCK / FADE)
}

impl Iterator for Mix {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.given == 2 * BLOCK_SAMPLES {
            (self.block, self.given) = (self.next_block(), 0);
        }
        let value = self.block[self.given / 2][self.given % 2];
        self.given += 1;
        Some(value)
    }
}

impl Source for Mix {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        nz!(2)
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
