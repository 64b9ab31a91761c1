//! What happens to the sum of all sounds: the arena's echo, and a limit on its loudness.

use glam::{Vec2, Vec4, vec2};

use super::synth::{BLOCK, Block, Fader, SILENCE};

/// The samples that sound takes along four paths between the walls. No two have a common factor.
const PATHS: [usize; 4] = [2467, 3259, 4211, 5153];
/// The share that is left after a bounce, and the share of the echo that is heard.
const KEPT: f32 = 0.62;
const HEARD: f32 = 0.2;
/// No sample goes past this.
const CEILING: f32 = 0.89;
/// Seconds in which the limiter lets go.
const RELEASE: f32 = 0.4;

pub struct Echo {
    paths: [Vec<f32>; 4],
    places: [usize; 4],
    dulled: Vec4,
}

impl Echo {
    pub fn new() -> Echo {
        Echo { paths: PATHS.map(|length| vec![0.0; length]), places: [0; 4], dulled: Vec4::ZERO }
    }

    pub fn add_to(&mut self, block: &mut Block) {
        for sample in block {
            let arriving = [0, 1, 2, 3].map(|path| self.paths[path][self.places[path]]);
            self.dulled += (Vec4::from(arriving) - self.dulled) * 0.3;
            // Each path feeds all four. The speck keeps the numbers from shrinking until they
            // are slow to compute.
            let scattered = (self.dulled - self.dulled.element_sum() * 0.5) * KEPT + 1e-15;
            let leaving = scattered + Vec4::new(sample.x, sample.y, -sample.x, -sample.y);
            for (path, place) in self.places.iter_mut().enumerate() {
                self.paths[path][*place] = leaving[path];
                *place = if *place + 1 == PATHS[path] { 0 } else { *place + 1 };
            }
            *sample += vec2(self.dulled.x + self.dulled.w, self.dulled.y - self.dulled.z) * HEARD;
        }
    }
}

/// Holds a block back, so that it has turned down before a peak arrives and need never clip one.
pub struct Limiter {
    held: Block,
    gain: Fader,
}

impl Limiter {
    pub fn new() -> Limiter {
        Limiter { held: SILENCE, gain: Fader::default() }
    }

    /// Gives the block before, at no more than `volume`.
    pub fn pass(&mut self, block: Block, volume: f32) -> Block {
        let peak = block.iter().chain(&self.held).fold(Vec2::ZERO, |peak, at| peak.max(at.abs()));
        let recovered = self.gain.level() + BLOCK / RELEASE;
        let gains = self.gain.slide_to(volume.min(recovered).min(CEILING / peak.max_element()));
        let mut out = std::mem::replace(&mut self.held, block);
        out.iter_mut().zip(gains).for_each(|(sample, gain)| *sample *= gain);
        out
    }
}
