//! Finds the highlights of a live match before they happen, by playing a copy a little ahead.

use crate::matchday::Matchday;
use crate::model::ticks;
use crate::replay::Recorder;

/// Longer than any highlight's build-up and the flight of its shot.
const LEAD: u32 = ticks(8.0);

/// He is right for as long as the real match is given no order.
pub struct Scout {
    ahead: Matchday,
    recorder: Recorder,
}

impl Scout {
    pub fn new(matchday: &Matchday, recorder: &Recorder) -> Scout {
        Scout { ahead: matchday.clone(), recorder: recorder.clone() }
    }

    /// How many of the `wanted` ticks from `now` come before the next highlight.
    pub fn dull_ticks(&mut self, now: u32, wanted: u32) -> u32 {
        while self.ahead.game().state().tick < now + wanted + LEAD && !self.ahead.game().is_over() {
            self.ahead.step();
            self.recorder.record(self.ahead.game(), self.ahead.events());
        }
        let highlights = self.recorder.replay().highlights();
        let next = highlights.iter().find(|highlight| highlight.ticks.end > now);
        next.map_or(wanted, |next| next.ticks.start.saturating_sub(now).min(wanted))
    }
}
