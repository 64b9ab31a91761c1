//! Chooses what a live match's screen shows: the walk-out, the play, or a look back at it.

use super::{Hurry, LONGEST_FRAME, Pace, Playback, Reel, Wait};
use crate::app::keys::Command;
use crate::model::{Event, EventKind, TICK};
use crate::replay::{Mark, MarkKind};
use crate::view::{Moment, WALK_OUT_SECONDS};

/// For which the winners are seen to celebrate.
const SECONDS_AFTER_THE_WHISTLE: f32 = 3.0;

/// The match stands still for as long as anything else is on.
#[derive(Clone, Debug, PartialEq)]
pub enum Showing {
    WalkOut { seconds: f32 },
    Play,
    Replay(Reel),
}

pub struct Director {
    pub playback: Playback,
    pub replays_goals: bool,
    showing: Showing,
    /// It is replayed once it has been celebrated.
    goal: Option<Mark>,
    since_the_whistle: f32,
}

impl Director {
    pub fn new(playback: Playback, walks_out: bool) -> Director {
        let showing = if walks_out { Showing::WalkOut { seconds: 0.0 } } else { Showing::Play };
        Director { playback, replays_goals: true, showing, goal: None, since_the_whistle: 0.0 }
    }

    /// Returns the events that were shown, whether they are new or replayed.
    pub fn advance(&mut self, seconds: f32) -> Vec<Event> {
        let passed = seconds.clamp(0.0, LONGEST_FRAME);
        let (events, is_done) = match &mut self.showing {
            Showing::Play => return self.play(seconds),
            Showing::WalkOut { seconds } => {
                *seconds += passed * self.playback.pace.speed.times().max(1.0);
                (Vec::new(), *seconds >= WALK_OUT_SECONDS)
            }
            Showing::Replay(reel) => {
                let replay = self.playback.replay();
                (reel.advance(seconds, replay).to_vec(), reel.has_run_out(replay))
            }
        };
        if is_done {
            self.showing = Showing::Play;
        }
        events
    }

    fn play(&mut self, seconds: f32) -> Vec<Event> {
        let is_wanted = self.replays_goals && self.playback.hurry() != Some(Hurry::ToResult);
        let events = self.playback.advance(seconds).to_vec();
        let (replay, is_over) = (self.playback.replay(), self.playback.game().is_over());
        if is_wanted && events.iter().any(|event| matches!(event.kind, EventKind::Goal { .. })) {
            self.goal = replay.marks().into_iter().rfind(|mark| mark.kind == MarkKind::Goal);
        }
        if is_over {
            self.since_the_whistle += seconds.clamp(0.0, LONGEST_FRAME);
        }
        // A goal that ends a period is followed by no more ticks.
        let is_due = |goal: &mut Mark| {
            replay.last_tick() >= replay.around(*goal).end
                || self.playback.wait() == Some(Wait::Interval)
                || self.since_the_whistle > SECONDS_AFTER_THE_WHISTLE * 0.5
        };
        if let Some(goal) = self.goal.take_if(is_due) {
            self.showing = Showing::Replay(Reel::of_goal(goal, replay));
        }
        events
    }

    pub fn obey(&mut self, command: Command) {
        match (command, &mut self.showing) {
            (Command::GoLive, _) => self.showing = Showing::Play,
            (Command::PauseOrPlay, Showing::Play) => self.playback.pause_or_resume(),
            (Command::PauseOrPlay, Showing::WalkOut { .. }) => self.showing = Showing::Play,
            (Command::PauseOrPlay, Showing::Replay(reel)) if reel.goal().is_some() => {
                self.showing = Showing::Play;
            }
            (Command::StepOn, Showing::Play) => self.playback.step_and_pause(),
            (_, Showing::Replay(reel)) => {
                let replay = self.playback.replay();
                if command == Command::StepOn && reel.whole_tick() == replay.last_tick() {
                    self.showing = Showing::Play;
                    return self.playback.step_and_pause();
                }
                reel.obey(command, replay);
            }
            (Command::Rewind | Command::StepBack | Command::PreviousMark | Command::Seek(_), _) => {
                let mut reel = Reel::at(self.playback.replay().last_tick());
                reel.obey(command, self.playback.replay());
                self.showing = Showing::Replay(reel);
            }
            _ => self.playback.pace.obey(command),
        }
    }

    pub fn skip_to_result(&mut self) {
        (self.showing, self.goal) = (Showing::Play, None);
        self.playback.skip_to_result();
    }

    pub fn end_early(&mut self) {
        (self.showing, self.goal) = (Showing::Play, None);
        self.playback.end_early();
    }

    pub fn showing(&self) -> &Showing {
        &self.showing
    }

    /// What is on without being asked for, and so can be skipped.
    pub fn is_skippable(&self) -> bool {
        match &self.showing {
            Showing::WalkOut { .. } => true,
            Showing::Play => false,
            Showing::Replay(reel) => reel.goal().is_some(),
        }
    }

    pub fn is_moving(&self) -> bool {
        match &self.showing {
            Showing::WalkOut { .. } => true,
            Showing::Play => self.playback.wait().is_none(),
            Showing::Replay(reel) => !reel.is_paused,
        }
    }

    /// That of whatever is on the screen.
    pub fn pace(&self) -> Pace {
        match &self.showing {
            Showing::Replay(reel) if reel.goal().is_none() => reel.pace,
            _ => self.playback.pace,
        }
    }

    pub fn tick(&self) -> f64 {
        match &self.showing {
            Showing::Replay(reel) => reel.tick(),
            _ => self.playback.tick() + f64::from(self.since_the_whistle / TICK),
        }
    }

    pub fn moment(&self) -> Moment<'_> {
        match self.showing {
            Showing::WalkOut { seconds } => Moment::walking_out(self.playback.replay(), seconds),
            _ => Moment::of(self.playback.replay(), self.tick()),
        }
    }

    /// The match is over, and there is nothing more to show of it.
    pub fn has_finished(&self) -> bool {
        self.showing == Showing::Play && self.since_the_whistle >= SECONDS_AFTER_THE_WHISTLE
    }
}
