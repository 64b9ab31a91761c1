//! The review of the match so far, which opens by itself in an interval.

use super::Live;
use crate::app::dugout::Tab;
use crate::app::egui::Context;
use crate::app::icons::Icon;
use crate::app::keys::{self, Command};
use crate::app::layout;
use crate::app::playback::{Showing, Wait};
use crate::app::review::Review;
use crate::app::screen::{App, Goto};
use crate::app::viewer::Viewer;
use crate::engine::Match;
use crate::model::Period;

impl Live {
    pub(super) fn review_so_far(&self) -> Review {
        let playback = &self.director.playback;
        Review::new(playback.replay(), playback.matchday().report())
    }

    /// Once for each interval, and after the replay of a goal that ended the period.
    pub(super) fn open_review_if_due(&mut self) {
        let (playback, period) =
            (&self.director.playback, self.director.playback.game().state().period);
        let is_due =
            playback.wait() == Some(Wait::Interval) && *self.director.showing() == Showing::Play;
        if is_due && self.reviewed.replace(period) != Some(period) {
            self.review = Some(self.review_so_far());
        }
    }

    pub(super) fn show_review(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let playback = &self.director.playback;
        let is_interval = playback.wait() == Some(Wait::Interval);
        let in_an_interval = [
            (Icon::Swap, "Dugout", Command::Bench),
            (Icon::Play, words_for(playback.game())[2], Command::Confirm),
        ];
        let in_play = [(Icon::Play, "Back to the match", Command::Back)];
        let tapped = layout::footer(ctx, if is_interval { &in_an_interval } else { &in_play });
        if let Some(ticks) = self.review.as_mut()?.show(ctx) {
            return Some(Goto::open(Viewer::at(playback.keepsake(), ticks, app)));
        }
        match tapped.or(keys::commands(ctx).pop())? {
            Command::Confirm | Command::PauseOrPlay if is_interval => {
                self.obey(Command::PauseOrPlay, app)
            }
            Command::Bench => self.dugout.open(Tab::Bench),
            Command::Tactics => self.dugout.open(Tab::Tactics),
            Command::Back | Command::Confirm | Command::PauseOrPlay | Command::Report => {}
            _ => return None,
        }
        self.review = None;
        None
    }
}

/// What an interval is called, what is worth knowing in it, and what comes after it.
pub fn words_for(game: &Match) -> [&'static str; 3] {
    match game.state().period {
        Period::FirstHalf => ["Half-time", "Substitutions are free now", "Second half"],
        Period::SecondHalf if game.rules().laws.golden_goal > 0.0 => {
            ["Still level", "The next goal wins", "Golden goal"]
        }
        _ => ["Still level", "Last chance for changes", "Shoot-out"],
    }
}
