//! The endless stereo stream: the crowd, and whatever clips are sounding.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::time::Duration;

use rodio::math::nz;
use rodio::mixer::{Mixer, MixerSource, mixer};
use rodio::source::Zero;
use rodio::{ChannelCount, SampleRate, Source};

use super::SAMPLE_RATE;
use super::crowd::{AH, Crowd, MURMUR};
use super::synth::SAMPLE;

/// The crowd's volume at rest, and at its most excited.
const CROWD_VOLUME: [f32; 2] = [0.07, 0.3];
/// How long the crowd takes to rise and to settle, and the mute to take hold, in seconds.
const RISE: f32 = 0.35;
const SETTLE: f32 = 1.4;
const MUTE_FADE: f32 = 0.02;
/// No sample goes past this.
const CEILING: f32 = 0.9;

/// What the game sets and the audio thread reads.
#[derive(Default)]
pub(super) struct Faders {
    pub muted: AtomicBool,
    /// From 0 to 255.
    pub excitement: AtomicU8,
}

pub struct Mix {
    faders: Arc<Faders>,
    clips: MixerSource,
    /// One for each ear. Being unrelated, they sound wide.
    crowds: [Crowd; 2],
    channel: usize,
    excitement: f32,
    volume: f32,
}

impl Mix {
    /// With the mixer that clips are added to.
    pub(super) fn new(faders: Arc<Faders>) -> (Mixer, Mix) {
        let (input, clips) = mixer(nz!(2), SAMPLE_RATE);
        // rodio's mixer ends when it is empty.
        input.add(Zero::new(nz!(2), SAMPLE_RATE));
        let crowds = [Crowd::new(10), Crowd::new(11)];
        (input, Mix { faders, clips, crowds, channel: 0, excitement: 0.0, volume: 0.0 })
    }

    fn follow_faders(&mut self) {
        let gap = f32::from(self.faders.excitement.load(Relaxed)) / 255.0 - self.excitement;
        self.excitement += gap * SAMPLE / if gap > 0.0 { RISE } else { SETTLE };
        let fade = if self.faders.muted.load(Relaxed) { -SAMPLE } else { SAMPLE } / MUTE_FADE;
        self.volume = (self.volume + fade).clamp(0.0, 1.0);
    }
}

impl Iterator for Mix {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.channel == 0 {
            self.follow_faders();
        }
        let rising = |calm: f32, wild: f32| calm + (wild - calm) * self.excitement;
        let vowel = [0, 1].map(|formant| rising(MURMUR[formant], AH[formant]));
        let crowd = self.crowds[self.channel].sample(vowel, rising(1.0, 1.5));
        let sum = crowd * rising(CROWD_VOLUME[0], CROWD_VOLUME[1]) + self.clips.next()?;
        self.channel ^= 1;
        Some((sum / CEILING).tanh() * CEILING * self.volume)
    }
}

impl Source for Mix {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.clips.channels()
    }

    fn sample_rate(&self) -> SampleRate {
        self.clips.sample_rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
