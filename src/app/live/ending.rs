//! Full time, and where to go from there.

use super::{Fixture, Live, Reload};
use crate::app::egui::Context;
use crate::app::icons::Icon;
use crate::app::keys::{self, Command};
use crate::app::menus::Setup;
use crate::app::review::Review;
use crate::app::screen::{App, Goto, Screen};
use crate::app::season::Stake;
use crate::app::viewer::Viewer;
use crate::app::{layout, probe};
use crate::replay::Replay;

const WAYS: [(Icon, &str, Command); 4] = [
    (Icon::Save, "Save replay", Command::SaveReplay),
    (Icon::Film, "Watch it", Command::PauseOrPlay),
    (Icon::Shirt, "New match", Command::Back),
    (Icon::Ball, "Rematch", Command::Confirm),
];

/// A "what if" has no rematch: it leads back to where it was begun.
const WAYS_FROM_A_WHAT_IF: [(Icon, &str, Command); 3] =
    [WAYS[0], WAYS[1], (Icon::Tick, "Done", Command::Back)];
const IN_A_SEASON: [(Icon, &str, Command); 3] =
    [WAYS[0], WAYS[1], (Icon::Trophy, "Continue", Command::Confirm)];
const UNSAVED: [(Icon, &str, Command); 2] = [
    (Icon::Previous, "Leave it for now", Command::Back),
    (Icon::Save, "Save the result", Command::Confirm),
];

pub struct Ending {
    replay: Replay,
    review: Review,
    fixture: Fixture,
    began: f64,
    stake: Option<Stake>,
    reload: Reload,
}

impl Ending {
    pub fn of(live: &Live) -> Ending {
        let (replay, review) = (live.director.playback.keepsake(), live.review_so_far());
        let (fixture, reload) = (live.fixture.clone(), live.reload.clone());
        Ending { replay, review, fixture, began: live.began, stake: live.stake.clone(), reload }
    }
}

impl Screen for Ending {
    fn name(&self) -> &'static str {
        "report"
    }

    fn advance(&mut self, _seconds: f32, app: &mut App) {
        for (side, [_, edited]) in self.reload.edits(&app.clubhouse) {
            self.fixture.teams[side] = edited;
        }
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let ways = match &self.stake {
            None if self.replay.is_what_if() => &WAYS_FROM_A_WHAT_IF,
            None => &WAYS[..],
            Some(stake) if stake.is_saved() => &IN_A_SEASON,
            Some(_) => &UNSAVED,
        };
        let tapped = layout::footer(ctx, ways);
        probe::note(ctx, "hash", || self.replay.report().map_or("", |report| &report.hash).into());
        if let Some(ticks) = self.review.show(ctx) {
            return Some(Goto::open(Viewer::at(self.replay.clone(), ticks, app)));
        }
        let command = tapped.or(keys::commands(ctx).pop())?;
        if let (Some(stake), Command::Back | Command::Confirm) = (&mut self.stake, command) {
            stake.save(app);
            return (stake.is_saved() || tapped == Some(Command::Back)).then_some(Goto::Back);
        }
        match command {
            Command::SaveReplay => {
                app.save_replay(&self.replay, self.began);
                None
            }
            Command::PauseOrPlay => Some(Goto::open(Viewer::new(self.replay.clone(), app))),
            Command::Back | Command::Confirm if self.replay.is_what_if() => Some(Goto::Back),
            Command::Back => Some(Goto::replace(Setup::default())),
            Command::Confirm => Some(Goto::replace(Live::kick_off(self.fixture.clone(), app))),
            _ => None,
        }
    }

    fn put_away(&mut self, app: &mut App) {
        self.stake.iter_mut().for_each(|stake| stake.save(app));
    }
}
