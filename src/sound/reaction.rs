//! What one side's supporters do together, and how it goes from moment to moment.

use super::synth::{AH, AW, EH, MURMUR, OH, OOH, Vowel, decay, ramp};

/// From the weakest to the strongest. None breaks into a stronger one until that has died down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reaction {
    /// One of the [`SONGS`].
    Chant(usize),
    Applause,
    Boo,
    /// For a chance that has gone.
    Groan,
    /// For a near thing.
    Gasp,
    /// For a save, a penalty or a lead at half-time.
    Cheer,
    /// After conceding: a groan, and then a long silence.
    Stunned,
    Roar,
}

/// What a stand is doing at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Shout {
    pub loudness: f32,
    pub vowel: Vowel,
    /// 1 for talk, and higher for shouting.
    pub pitch: f32,
    /// From 0 when each has a pitch of his own to 1 when all sing one note.
    pub unison: f32,
    pub clapping: f32,
}

pub const QUIET: Shout =
    Shout { loudness: 0.0, vowel: MURMUR, pitch: 1.0, unison: 0.0, clapping: 0.0 };

#[derive(Clone, Copy)]
pub enum Step {
    /// Semitones above the keynote.
    Sing(i8, Vowel),
    Clap,
    Rest,
}

/// Steps, each with its length in beats.
type Song = &'static [(Step, u8)];

#[rustfmt::skip]
pub const SONGS: [Song; 4] = {
    use Step::{Clap, Rest, Sing};
    [
        &[(Sing(0, OH), 2), (Sing(4, EH), 2), (Sing(7, AH), 3), (Sing(4, EH), 1), (Sing(5, AH), 2),
          (Sing(2, OH), 4), (Clap, 2), (Clap, 2), (Rest, 2)],
        &[(Clap, 2), (Clap, 2), (Clap, 1), (Clap, 1), (Clap, 2), (Sing(7, AH), 2), (Sing(4, OH), 4),
          (Rest, 2)],
        &[(Sing(5, AH), 3), (Sing(5, OH), 1), (Sing(2, EH), 4), (Clap, 1), (Clap, 1), (Clap, 2),
          (Rest, 4)],
        &[(Sing(0, AH), 1), (Sing(0, AH), 1), (Sing(3, EH), 2), (Sing(5, OH), 2), (Sing(7, AH), 4),
          (Sing(5, EH), 2), (Sing(3, OH), 2), (Sing(0, OH), 4), (Rest, 2)],
    ]
};

/// Seconds.
const BEAT: f32 = 0.21;
const VERSES: f32 = 3.0;

impl Reaction {
    pub fn seconds(self) -> f32 {
        match self {
            Reaction::Chant(song) => VERSES * verse_seconds(SONGS[song]),
            Reaction::Gasp | Reaction::Groan => 2.2,
            Reaction::Boo | Reaction::Cheer | Reaction::Applause => 3.2,
            Reaction::Stunned | Reaction::Roar => 9.0,
        }
    }

    pub fn at(self, time: f32) -> Shout {
        let swell = |rise: f32, hold: f32, fall: f32| ramp(time, rise) * decay(time - hold, fall);
        let cry =
            |loudness, vowel, pitch, unison| Shout { loudness, vowel, pitch, unison, ..QUIET };
        match self {
            Reaction::Chant(song) => chant(SONGS[song], time),
            Reaction::Applause => Shout { clapping: 0.5 * swell(0.4, 1.5, 0.7), ..QUIET },
            Reaction::Boo => cry(0.4 * swell(0.5, 1.6, 0.6), OOH, 0.72, 0.55),
            Reaction::Groan | Reaction::Stunned => {
                cry(0.42 * swell(0.2, 0.7, 0.5), AW, 0.7 + 0.65 * decay(time, 0.7), 0.5)
            }
            Reaction::Gasp => {
                let swell = swell(0.15, 0.45, 0.5);
                cry(0.55 * swell, OOH, 1.1 + 0.7 * swell, 0.45)
            }
            Reaction::Cheer => Shout {
                clapping: 0.6 * swell(0.7, 1.8, 0.6),
                ..cry(0.5 * swell(0.15, 0.6, 0.6), EH, 1.6, 0.1)
            },
            Reaction::Roar => {
                let voice = swell(0.2, 2.8, 2.0);
                let clapping = swell(2.5, 5.5, 1.3);
                Shout { clapping, ..cry(0.85 * voice, AH, 1.35 + 0.65 * voice, 0.0) }
            }
        }
    }
}

fn verse_seconds(song: Song) -> f32 {
    song.iter().map(|&(_, beats)| f32::from(beats) * BEAT).sum()
}

/// A few start it, and the rest join in.
fn chant(song: Song, time: f32) -> Shout {
    let joined = 0.4 + 0.6 * ramp(time, verse_seconds(song));
    let mut within = time % verse_seconds(song);
    for &(step, beats) in song {
        let length = f32::from(beats) * BEAT;
        match step {
            _ if within >= length => within -= length,
            Step::Sing(semitones, vowel) => {
                let loudness = 0.26 * joined * ramp(within, 0.06) * ramp(length - within, 0.1);
                let pitch = 1.05 * (f32::from(semitones) / 12.0).exp2();
                return Shout { loudness, vowel, pitch, unison: 0.94, ..QUIET };
            }
            Step::Clap => {
                return Shout {
                    clapping: 1.4 * joined * decay(within, 0.05),
                    unison: 0.94,
                    ..QUIET
                };
            }
            Step::Rest => break,
        }
    }
    Shout { unison: 0.94, ..QUIET }
}
