//! What a list of saved matches shows of each.

use serde::{Deserialize, Serialize};

use super::envelope::{Format, Reader};
use super::{Replay, Unreadable, file};
use crate::formats::printable;
use crate::model::{EventKind, Kit, PerSide, Period, Phase};

/// It comes first in a file, within the first [`Summary::WITHIN_BYTES`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub names: PerSide<String>,
    pub kits: PerSide<Kit>,
    pub score: PerSide<u16>,
    /// Kicks scored, if it came to that.
    pub shoot_out: Option<PerSide<u16>>,
    pub period: Period,
    /// Ticks of live play.
    pub clock: u32,
    pub is_over: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_what_if: bool,
}

impl Summary {
    pub const WITHIN_BYTES: usize = 8192;

    /// Reads the start of a replay's file, and no further.
    pub fn read(bytes: &[u8]) -> Result<Summary, Unreadable> {
        Summary::opening(bytes, file::FORMAT).map(|(summary, _)| summary)
    }

    /// Also gives the rest of the file.
    pub(crate) fn opening(
        bytes: &[u8],
        format: Format,
    ) -> Result<(Summary, Reader<'_>), Unreadable> {
        let mut reader = Reader::open(bytes, format)?;
        let summary: Summary = reader.json(Summary::WITHIN_BYTES)?;
        Ok((Summary { names: summary.names.map(|name| printable(&name)), ..summary }, reader))
    }
}

impl Replay {
    pub fn summary(&self) -> Summary {
        let last = self.frame(self.last_tick());
        let tally = self.events.iter().rev().find_map(|event| match event.kind {
            EventKind::ShootOutKick { tally, .. } => Some(tally),
            _ => None,
        });
        Summary {
            names: PerSide::from_fn(|side| self.teams[side].name.clone()),
            kits: PerSide::from_fn(|side| self.teams[side].kit),
            score: last.score,
            shoot_out: self.report.as_ref().map_or(tally, |report| report.shoot_out),
            period: last.period,
            clock: last.clock,
            is_over: last.phase == Phase::FullTime,
            is_what_if: self.is_what_if,
        }
    }
}
