//! The coach's instructions: a formation, sliders and a way of marking.

use std::ops::{Index, IndexMut};

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use strum::EnumCount;

use super::{ON_PITCH, USUAL_LEVEL};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumCount,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Slider {
    Pressing,
    Line,
    Width,
    Tempo,
    Directness,
    ShootOnSight,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Marking {
    Man,
    #[default]
    Zone,
}

/// A level for each [`Slider`], and the marking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tactics {
    sliders: [u8; Slider::COUNT],
    pub marking: Marking,
}

impl Default for Tactics {
    fn default() -> Tactics {
        Tactics { sliders: [USUAL_LEVEL; Slider::COUNT], marking: Marking::default() }
    }
}

impl Index<Slider> for Tactics {
    type Output = u8;

    fn index(&self, slider: Slider) -> &u8 {
        &self.sliders[slider as usize]
    }
}

impl IndexMut<Slider> for Tactics {
    fn index_mut(&mut self, slider: Slider) -> &mut u8 {
        &mut self.sliders[slider as usize]
    }
}

/// Where the four outfield players stand while the ball is on the centre spot.
///
/// A spot's x runs from -1 at the own goal line to 1 at the other, and its y from -1 at the right
/// wall to 1 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Formation {
    pub spots: [Vec2; ON_PITCH - 1],
}

impl Formation {
    pub const NAMED: [(&str, Formation); 4] = [
        ("2-2", Formation::of([(-0.4, 0.35), (-0.4, -0.35), (0.15, 0.45), (0.15, -0.45)])),
        ("1-2-1", Formation::of([(-0.48, 0.0), (-0.14, 0.55), (-0.14, -0.55), (0.26, 0.0)])),
        ("3-1", Formation::of([(-0.46, 0.0), (-0.26, 0.55), (-0.26, -0.55), (0.26, 0.0)])),
        ("1-1-2", Formation::of([(-0.48, 0.0), (-0.16, 0.0), (0.2, 0.45), (0.2, -0.45)])),
    ];

    const fn of([a, b, c, d]: [(f32, f32); 4]) -> Formation {
        Formation { spots: [vec2(a.0, a.1), vec2(b.0, b.1), vec2(c.0, c.1), vec2(d.0, d.1)] }
    }

    pub fn named(name: &str) -> Option<Formation> {
        Formation::NAMED.iter().find(|(known, _)| *known == name).map(|&(_, formation)| formation)
    }

    /// `None` for a coach's own spots.
    pub fn name(&self) -> Option<&'static str> {
        Formation::NAMED.iter().find(|(_, known)| known == self).map(|&(name, _)| name)
    }

    pub fn is_on_the_pitch(&self) -> bool {
        self.spots.iter().all(|spot| spot.abs().cmple(Vec2::ONE).all())
    }
}

impl Default for Formation {
    fn default() -> Formation {
        Formation::NAMED[0].1
    }
}
