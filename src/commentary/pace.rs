//! Whether there is time to say something.

use std::collections::VecDeque;

use super::{Importance, Remark, Topic};
use crate::model::{Period, Scene, ticks};

/// Play for each line, on average: 109 lines in ten minutes.
const TICKS_PER_LINE: u32 = ticks(5.5);
/// After this long without a word he says the next thing, unless he is far ahead of his pace.
const LONGEST_SILENCE: u32 = ticks(7.0);
/// And after this long he says it however far ahead he is.
const DEAD_AIR: u32 = ticks(12.0);
/// A routine topic waits until this many others have had a turn.
const TOPICS_REMEMBERED: usize = 3;
/// For this long after calling a shot he owes its outcome.
const FLIGHT: u32 = ticks(3.0);

#[derive(Clone)]
pub(super) struct Pace {
    first_clock: u32,
    normal_time: u32,
    lines: u32,
    last_spoke: Option<u32>,
    /// The latest is last.
    recent: VecDeque<Topic>,
}

impl Pace {
    pub fn new(scene: &Scene) -> Pace {
        let normal_time = scene.rules.laws.clock_at_end_of(Period::SecondHalf);
        Pace {
            first_clock: scene.state.clock,
            normal_time,
            lines: 0,
            last_spoke: None,
            recent: VecDeque::new(),
        }
    }

    /// Lesser remarks wait for the last line to be read, and dry up while he is ahead of his pace.
    /// One that is admitted counts as said.
    pub fn admits(&mut self, remark: &Remark, tick: u32, clock: u32) -> bool {
        let silence = self.last_spoke.map_or(u32::MAX, |last| tick.saturating_sub(last));
        let is_owed = silence < FLIGHT
            && self.recent.back().is_some_and(|&topic| is_a_shot(topic))
            && ends_a_shot(remark.topic());
        let is_stale = self.recent.contains(&remark.topic()) && silence < LONGEST_SILENCE;
        let (pause, lines_in_hand) = match remark.importance {
            _ if is_owed || silence >= DEAD_AIR => (0, u32::MAX),
            Importance::Filler => return false,
            Importance::Routine if is_stale => return false,
            Importance::Routine if silence < LONGEST_SILENCE => (ticks(3.0), 2),
            Importance::Notable if silence < LONGEST_SILENCE => (ticks(1.5), 9),
            Importance::Routine | Importance::Notable => (0, 22),
            Importance::Major => (0, 28),
            Importance::Vital | Importance::Goal => (0, u32::MAX),
        };
        // He is sparing in extra time, to leave room for a shoot-out.
        let counted = clock - clock.saturating_sub(self.normal_time) / 3 * 2;
        let due = counted.saturating_sub(self.first_clock) / TICKS_PER_LINE;
        if silence < pause || self.lines >= due.saturating_add(lines_in_hand) {
            return false;
        }
        (self.lines, self.last_spoke) = (self.lines + 1, Some(tick));
        self.recent.push_back(remark.topic());
        self.recent.drain(..self.recent.len().saturating_sub(TOPICS_REMEMBERED));
        true
    }

    /// Whether he could turn from the play to something else without leaving a line unread.
    pub fn is_lull(&self, tick: u32) -> bool {
        self.last_spoke.is_none_or(|last| tick >= last + ticks(2.5))
    }
}

fn is_a_shot(topic: Topic) -> bool {
    use Topic::*;
    matches!(topic, Shot | CloseShot | LongShot | FirstTimeShot)
}

fn ends_a_shot(topic: Topic) -> bool {
    use Topic::*;
    matches!(
        topic,
        OffTarget | HitsPost | HitsBar | SaveHeld | SaveParried | Block | Catch | Recovery
    )
}
