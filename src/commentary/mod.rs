//! A commentator: a match in, a readable trickle of true sentences out.
//!
//! `story` and `asides` work out what can truthfully be said, `pace` whether there is time to say
//! it, and `voice` in which words of the `phrasebook`.

mod asides;
mod dugout;
mod goals;
mod names;
mod open_play;
mod pace;
mod phrasebook;
mod remark;
mod story;
mod topic;
mod voice;

use asides::Asides;
use pace::Pace;
pub use phrasebook::{BUILT_IN_PHRASES, Phrasebook};
pub use remark::{Importance, Remark};
use story::Story;
pub use topic::{Blank, Topic};
use voice::Voice;

use crate::model::{Event, Frame, Scene, TICKS_PER_SECOND};
use crate::replay::Replay;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The first frame that shows what it tells of.
    pub tick: u32,
    /// Ticks of live play since the first kick-off.
    pub clock: u32,
    pub text: String,
    pub remark: Remark,
}

/// He follows a recording, so a match gets the same lines live, resumed and replayed.
#[derive(Clone)]
pub struct Commentator {
    story: Story,
    asides: Asides,
    pace: Pace,
    voice: Voice,
    followed_to: u32,
    lines: Vec<Line>,
}

impl Commentator {
    /// One who has followed the recording as far as it goes.
    pub fn of(replay: &Replay, phrasebook: Phrasebook) -> Commentator {
        let mut commentator = Commentator::new(&replay.opening_scene(), phrasebook);
        commentator.follow(replay);
        commentator
    }

    pub fn new(scene: &Scene, phrasebook: Phrasebook) -> Commentator {
        Commentator {
            story: Story::new(scene),
            asides: Asides::new(scene),
            pace: Pace::new(scene),
            voice: Voice::new(scene, phrasebook),
            followed_to: scene.state.tick,
            lines: Vec::new(),
        }
    }

    /// Catches up with a recording that has grown.
    pub fn follow(&mut self, replay: &Replay) {
        for tick in self.followed_to + 1..=replay.last_tick() {
            self.hear(replay.events_in(tick - 1..tick));
            if tick.is_multiple_of(TICKS_PER_SECOND / 2) && self.pace.is_lull(tick) {
                self.look_around(&replay.frame(tick));
            }
            self.followed_to = tick;
        }
    }

    /// All that he has said, the oldest line first.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// What he had said by a tick.
    pub fn lines_at(&self, tick: u32) -> &[Line] {
        &self.lines[..self.lines.partition_point(|line| line.tick <= tick)]
    }

    /// One tick's events. [`follow`](Commentator::follow) calls it, and so can a staged test.
    pub fn hear(&mut self, events: &[Event]) {
        let Some(&Event { tick, clock, .. }) = events.last() else { return };
        events.iter().for_each(|event| self.asides.hear(event));
        for remark in self.story.follow(events) {
            self.say(remark, tick + 1, clock);
        }
    }

    fn look_around(&mut self, frame: &Frame) {
        if let Some(aside) = self.asides.next(frame)
            && self.say(aside.clone(), frame.tick, frame.clock)
        {
            self.asides.note_told(&aside, frame);
        }
    }

    fn say(&mut self, remark: Remark, tick: u32, clock: u32) -> bool {
        let is_admitted = self.pace.admits(&remark, tick, clock);
        if is_admitted {
            let text = self.voice.word(&remark, self.story.board(clock));
            self.lines.push(Line { tick, clock, text, remark });
        }
        is_admitted
    }
}
