//! A recorded match, played through the mix into a file.

use std::io::{self, Write};

use super::synth::ramp;
use super::{SAMPLE_RATE, Soundtrack};
use crate::model::{TICKS_PER_SECOND, seconds, ticks};
use crate::replay::Replay;

/// Both ears' samples for one tick.
const TICK_VALUES: usize = 2 * (SAMPLE_RATE.get() / TICKS_PER_SECOND) as usize;
/// Heard after the last tick, for the whistle and the crowd's answer.
const TAIL: u32 = ticks(6.0);
/// Seconds.
const FADE_OUT: f32 = 1.5;

/// For each tick from the first, its samples: left and right in turn.
pub fn render(replay: &Replay) -> impl ExactSizeIterator<Item = Vec<f32>> {
    let (soundtrack, mut mix) = Soundtrack::new(replay.rules().clone());
    let end = replay.last_tick() + TAIL;
    (replay.first_tick()..end).map(move |tick| {
        soundtrack.follow(Some(&replay.frame(tick)));
        replay.events_in(tick..tick + 1).iter().for_each(|event| soundtrack.hear(event));
        let fade = ramp(seconds(end - 1 - tick), FADE_OUT);
        let step = (ramp(seconds(end - tick), FADE_OUT) - fade) / TICK_VALUES as f32;
        let values = (0..TICK_VALUES).rev().zip(&mut mix);
        values.map(|(left, value)| value * (fade + step * left as f32)).collect()
    })
}

/// 16-bit stereo. The length is known beforehand, so `out` may be a pipe.
pub fn write_wav(replay: &Replay, out: &mut dyn Write) -> io::Result<()> {
    let (ticks, rate) = (render(replay), SAMPLE_RATE.get());
    let too_long = |_| io::Error::other("a WAV file cannot hold more than six hours");
    let riff_bytes =
        u32::try_from(36 + 2 * TICK_VALUES as u64 * ticks.len() as u64).map_err(too_long)?;
    let (is_pcm_in_stereo, four_bytes_of_16_bits) = ([1, 0, 2, 0], [4, 0, 16, 0]);
    let header = [
        *b"RIFF",
        riff_bytes.to_le_bytes(),
        *b"WAVE",
        *b"fmt ",
        16_u32.to_le_bytes(),
        is_pcm_in_stereo,
        rate.to_le_bytes(),
        (4 * rate).to_le_bytes(),
        four_bytes_of_16_bits,
        *b"data",
        (riff_bytes - 36).to_le_bytes(),
    ];
    out.write_all(header.as_flattened())?;
    for values in ticks {
        let bytes = |value: &f32| ((value * f32::from(i16::MAX)) as i16).to_le_bytes();
        out.write_all(values.iter().map(bytes).collect::<Vec<_>>().as_flattened())?;
    }
    Ok(())
}
