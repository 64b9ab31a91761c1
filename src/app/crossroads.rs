//! The ways on from a moment of a replay.

use super::egui::{Context, Ui};
use super::ground::TrainingGround;
use super::icons::Icon;
use super::live::Live;
use super::screen::{App, Goto};
use super::theme::FAINT;
use super::widgets::{self, Tone};
use super::{clubs, sheet};
use crate::model::{Side, clock_text};
use crate::replay::Replay;
use crate::staging;
use crate::view::strips;

/// Returns whether it is done with, and where to go.
pub fn show(ctx: &Context, replay: &Replay, tick: u32, app: &mut App) -> (bool, Option<Goto>) {
    let mut goto = None;
    let is_shut = sheet::show(ctx, "What if…", |ui| goto = show_ways(ui, replay, tick, app));
    (is_shut || goto.is_some(), goto)
}

fn show_ways(ui: &mut Ui, replay: &Replay, tick: u32, app: &mut App) -> Option<Goto> {
    let (mut goto, clock) = (None, clock_text(replay.frame(tick).clock));
    let about = format!("Take over at {clock} and play on your way. It counts for nothing.");
    widgets::paragraph(ui, &about, FAINT);
    for side in Side::BOTH {
        let (kit, club) = (strips(replay.teams())[side].outfield, &replay.teams()[side].name);
        let (place, face) = (widgets::target_row(ui), format!("Coach {club}"));
        if clubs::club_button(ui, place, &format!("Coach {side}"), (kit, &face, ""), Tone::Plain) {
            let live = Live::what_if(replay, tick, side, app);
            goto = live.inspect_err(|why| app.notices.refuse(why)).ok().map(Goto::open);
        }
    }
    widgets::heading(ui, "On the training ground", "");
    let place = widgets::target_row(ui);
    let mut scene = widgets::icon_button(ui, place, Icon::Flag, "Set out this moment", Tone::Plain)
        .then(|| staging::moment_of(replay, tick));
    if let Some(goal) = replay.goal_at(&replay.marks(), tick) {
        let place = widgets::target_row(ui);
        if widgets::icon_button(ui, place, Icon::Close, "Disallow this goal", Tone::Plain) {
            scene = Some(staging::goal_disallowed(replay, goal));
        }
    }
    scene.map(|scene| Goto::open(TrainingGround::new(scene, app))).or(goto)
}
