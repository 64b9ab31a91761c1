//! How fast a match or a replay is played.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::app::keys::Command;
use crate::model::TICK;

/// A slower frame counts as this many seconds. That limits the ticks in one frame, so a slow
/// machine cannot fall ever further behind, and a window that was frozen misses nothing.
pub const LONGEST_FRAME: f32 = 0.1;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Serialize,
    Deserialize,
    strum::Display,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    #[strum(to_string = "¼×")]
    Quarter,
    #[strum(to_string = "½×")]
    Half,
    #[default]
    #[strum(to_string = "1×")]
    Normal,
    #[strum(to_string = "2×")]
    Double,
    #[strum(to_string = "4×")]
    Four,
    #[strum(to_string = "8×")]
    Eight,
    #[strum(to_string = "16×")]
    Sixteen,
}

impl Speed {
    pub fn times(self) -> f32 {
        f32::from(1_u8 << self as u8) / 4.0
    }

    pub fn slower(self) -> Speed {
        Speed::VARIANTS[(self as usize).saturating_sub(1)]
    }

    pub fn faster(self) -> Speed {
        Speed::VARIANTS.get(self as usize + 1).copied().unwrap_or(self)
    }
}

/// The ticks that are due after a frame of `seconds`, at `times` the speed of life.
pub fn ticks_in(seconds: f32, times: f32) -> f32 {
    seconds.clamp(0.0, LONGEST_FRAME) * times / TICK
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pace {
    /// Of whatever is shown.
    pub speed: Speed,
    pub highlights_only: bool,
}

impl Pace {
    /// The speed, unless it holds only for the highlights.
    pub fn steady_speed(self) -> Option<Speed> {
        (!self.highlights_only).then_some(self.speed)
    }

    pub fn obey(&mut self, command: Command) {
        *self = match command {
            Command::Speed(speed) => Pace { speed, highlights_only: false },
            Command::Slower => Pace { speed: self.speed.slower(), ..*self },
            Command::Faster => Pace { speed: self.speed.faster(), ..*self },
            Command::Highlights => {
                Pace { speed: Speed::Normal, highlights_only: !self.highlights_only }
            }
            _ => *self,
        };
    }
}
