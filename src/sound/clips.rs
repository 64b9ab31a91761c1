//! The sounds that events set off. Each is rendered once, in mono.

use rodio::buffer::SamplesBuffer;
use rodio::math::nz;

use super::SAMPLE_RATE;
use super::crowd::{AH, Crowd, OOH};
use super::synth::{Noise, Resonance, SAMPLE, decay, ramp, render, sine};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Clip {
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
    Roar,
    /// For a near thing.
    Gasp,
    Applause,
}

impl Clip {
    pub fn render(self) -> SamplesBuffer {
        let samples = match self {
            Clip::Kick => knock(0.16, &[(105.0, 0.035), (235.0, 0.018)], 1500.0, 0.008),
            Clip::Thud => knock(0.16, &[(85.0, 0.03)], 700.0, 0.014),
            Clip::Boards => knock(0.5, &[(72.0, 0.1), (163.0, 0.07), (291.0, 0.045)], 900.0, 0.04),
            Clip::Post => {
                let partials = [(587.0, 0.3), (1424.0, 0.2), (2310.0, 0.12), (3605.0, 0.07)];
                knock(1.1, &partials, 3000.0, 0.006)
            }
            Clip::Net => knock(0.4, &[], 3800.0, 0.09),
            Clip::Whistle => whistle(&[0.22]),
            Clip::LongWhistle => whistle(&[0.6]),
            Clip::FinalWhistle => whistle(&[0.3, 0.3, 0.95]),
            Clip::Roar => roar(),
            Clip::Gasp => gasp(),
            Clip::Applause => applause(),
        };
        SamplesBuffer::new(nz!(1), SAMPLE_RATE, samples)
    }
}

/// Something struck: ringing `partials`, each a pitch and a decay time, under a burst of noise.
fn knock(seconds: f32, partials: &[(f32, f32)], burst_hertz: f32, burst_time: f32) -> Vec<f32> {
    let (mut noise, mut band) = (Noise::new(1), Resonance::default());
    let share = 0.8 / partials.len().max(1) as f32;
    render(seconds, |time| {
        let ring: f32 =
            partials.iter().map(|&(hertz, span)| sine(hertz, time) * decay(time, span)).sum();
        ring * share + band.pass(noise.sample(), burst_hertz, 1.0) * decay(time, burst_time)
    })
}

/// Two close tones that beat, and the pea that makes them warble.
fn whistle(blasts: &[f32]) -> Vec<f32> {
    const GAP: f32 = 0.14;
    let (mut noise, mut band) = (Noise::new(2), Resonance::default());
    let blast = |&length: &f32| {
        render(length + GAP, |time| {
            let warbled = time + sine(31.0, time) * 0.00013;
            let tone = sine(2780.0, warbled) * 0.6 + sine(2990.0, warbled) * 0.35;
            let breath = band.pass(noise.sample(), 2900.0, 0.3) * 0.5;
            (tone + breath) * ramp(time, 0.015) * ramp(length - time, 0.04)
        })
    };
    blasts.iter().flat_map(blast).collect()
}

fn roar() -> Vec<f32> {
    let mut crowd = Crowd::new(3);
    render(6.0, |time| {
        let swell = ramp(time, 0.25) * decay(time - 2.0, 1.5);
        crowd.sample(AH, 1.4 + 0.6 * swell) * swell
    })
}

fn gasp() -> Vec<f32> {
    let mut crowd = Crowd::new(4);
    render(1.8, |time| {
        let swell = ramp(time, 0.22) * decay(time - 0.45, 0.45);
        crowd.sample(OOH, 1.1 + 0.6 * swell) * swell
    })
}

fn applause() -> Vec<f32> {
    const CLAPS_A_SECOND: f32 = 170.0;
    let (mut noise, mut band) = (Noise::new(5), Resonance::default());
    let (mut clap, mut hertz) = (0.0, 1500.0);
    render(3.5, |time| {
        clap *= 1.0 - SAMPLE / 0.006;
        if noise.sample().abs() < CLAPS_A_SECOND * SAMPLE {
            (clap, hertz) = (0.9 + 0.6 * noise.sample(), 1700.0 + 700.0 * noise.sample());
        }
        band.pass(noise.sample() * clap, hertz, 0.8) * ramp(time, 0.4) * decay(time - 1.5, 0.8)
    })
}
