//! A commentator: events in, a readable trickle of true sentences out.
//!
//! `story` works out what can truthfully be said of an event, this module whether there is time to
//! say it, and `phrases` in which words.

mod dugout;
mod names;
mod open_play;
mod phrases;
mod remark;
mod story;

use phrases::Phrasebook;
pub use remark::{Importance, Topic};
use story::Story;

use crate::model::{Event, Scene, Side, ticks};

/// Play for each line, on average: 120 lines in ten minutes.
const TICKS_PER_LINE: u32 = ticks(5.0);

/// After this long without a word he says the next thing, unless he is far ahead of his pace.
const LONGEST_SILENCE: u32 = ticks(7.0);

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Ticks of live play since the first kick-off.
    pub clock: u32,
    /// The side that the line is about, if it is about one.
    pub side: Option<Side>,
    pub text: String,
    pub importance: Importance,
    /// What it claims, a topic for each sentence.
    pub topics: Vec<Topic>,
}

/// The same scene and events always give the same lines.
#[derive(Clone)]
pub struct Commentator {
    story: Story,
    phrasebook: Phrasebook,
    first_clock: u32,
    lines_spoken: u32,
    last_spoke: Option<u32>,
}

impl Commentator {
    pub fn new(scene: &Scene) -> Commentator {
        Commentator {
            story: Story::new(scene),
            phrasebook: Phrasebook::new(scene.seed),
            first_clock: scene.state.clock,
            lines_spoken: 0,
            last_spoke: None,
        }
    }

    /// He must hear every event, in order, including those that he lets pass.
    pub fn hear(&mut self, event: &Event) -> Option<Line> {
        let remark = self.story.follow(event)?;
        if !self.has_time_for(remark.importance, event) {
            return None;
        }
        self.lines_spoken += 1;
        self.last_spoke = Some(event.tick);
        Some(Line {
            clock: event.clock,
            side: remark.side,
            text: self.phrasebook.word(&remark, &self.story),
            importance: remark.importance,
            topics: remark.topics,
        })
    }

    /// Lesser remarks wait for the last line to be read, and dry up while he is ahead of his pace.
    fn has_time_for(&self, importance: Importance, event: &Event) -> bool {
        let (pause, lines_in_hand) = match importance {
            Importance::Routine => (ticks(3.0), 2),
            Importance::Notable => (ticks(1.0), 6),
            Importance::Major | Importance::Goal => return true,
        };
        let lines_due = event.clock.saturating_sub(self.first_clock) / TICKS_PER_LINE;
        let silence = self.last_spoke.map_or(u32::MAX, |tick| event.tick.saturating_sub(tick));
        let fills_silence = if silence >= LONGEST_SILENCE { 6 + lines_due / 8 } else { 0 };
        silence >= pause && self.lines_spoken < lines_due + lines_in_hand.max(fills_silence)
    }
}
