//! Lays the match screen out: the bars, the dugout, and what is written over the pitch.

use super::{Live, interval};
use crate::app::broadcast::bars::{self, Bars, Motion};
use crate::app::broadcast::captions;
use crate::app::dugout::Tab;
use crate::app::egui::{Context, Ui};
use crate::app::keys::Command;
use crate::app::layout::{self, Shape};
use crate::app::playback::{Director, Hurry, Showing, Wait};
use crate::app::screen::App;
use crate::app::stage::Stage;
use crate::app::theme::{BAD, GAP, GOLD, SKY};
use crate::app::{probe, spotlight};
use crate::model::{Frame, Side, clock_text, ticks};
use crate::view::strips;

impl Live {
    pub(super) fn show_panels(
        &mut self,
        ctx: &Context,
        app: &mut App,
        commands: &mut Vec<Command>,
    ) {
        let (shape, frame) = (Shape::of(ctx), *self.director.moment().frame());
        let Live { director, broadcast, dugout, menu, .. } = self;
        dugout.has_room = shape == Shape::Roomy;
        let tabs_width = match shape {
            Shape::Roomy => layout::dock_width(ctx) - 2.0 * GAP,
            _ => (ctx.available_rect().width() * 0.3).max(bars::span(4)),
        };
        bars_of(director, &frame, &mut app.settings.muted, commands).show_outer(
            ctx,
            broadcast,
            tabs_width,
            |ui, room| dugout.show_tabs(ui, room),
        );
        let strips = strips(director.playback.replay().teams());
        let mut selected = broadcast.selected;
        dugout.show(ctx, &mut director.playback, &mut selected, app, |ui, report| {
            broadcast.show_match(ui, report, u32::MAX, &strips, commands);
        });
        broadcast.selected = selected;
        bars_of(director, &frame, &mut app.settings.muted, commands).show_inner(
            ctx,
            broadcast,
            dugout.open_tab().is_some(),
        );

        let moment = director.moment();
        let mut wants_dugout = false;
        let stage = broadcast.show_pitch(ctx, &moment, app, |ui, stage| {
            if *director.showing() == Showing::Play && director.playback.hurry().is_none() {
                selected.inspect(|&player| {
                    spotlight::show_thoughts(ui, stage, director.playback.game(), player)
                });
            }
            if menu.is_some() {
                return;
            }
            match show_caption(ui, stage, director, dugout.open_tab().is_some()) {
                Some(Answer::Dugout) => wants_dugout = true,
                Some(Answer::GoOn) => commands.push(Command::PauseOrPlay),
                None => {}
            }
        });
        if wants_dugout {
            dugout.open(Tab::Bench);
        }
        if director.is_skippable() {
            commands.extend(stage.tap.map(|_| Command::GoLive));
        } else {
            broadcast.select_by_tap(&stage, &moment);
        }
        broadcast.show_sheet(ctx, director.pace(), app, commands);
        self.tell_probe(ctx);
    }

    fn tell_probe(&self, ctx: &Context) {
        let game = self.director.playback.game();
        let home = game.squad(Side::Home);
        probe::note(ctx, "tick", || (self.director.tick() as u32).to_string());
        probe::note(ctx, "clock", || game.state().clock.to_string());
        probe::note(ctx, "phase", || <&str>::from(game.state().phase).to_owned());
        probe::note(ctx, "speed", || self.director.pace().speed.to_string());
        let number = |slot: usize| home.team.players[slot].number.to_string();
        probe::note(ctx, "on-pitch", || home.line_up.map(number).join(" "));
        probe::note(ctx, "on-bench", || home.bench().map(number).collect::<Vec<_>>().join(" "));
        probe::note(ctx, "substitutions", || home.substitutions_used.to_string());
    }
}

fn bars_of<'a>(
    director: &'a Director,
    frame: &'a Frame,
    is_muted: &'a mut bool,
    commands: &'a mut Vec<Command>,
) -> Bars<'a> {
    let motion = match () {
        () if director.is_skippable() => Motion::Skippable,
        () if director.is_moving() => Motion::Playing,
        () => Motion::Stopped,
    };
    let is_behind = matches!(director.showing(), Showing::Replay(_));
    let (replay, tick, pace) = (director.playback.replay(), director.tick(), director.pace());
    Bars { replay, frame, tick, pace, motion, is_behind, is_saved: false, is_muted, commands }
}

enum Answer {
    Dugout,
    GoOn,
}

fn show_caption(
    ui: &Ui,
    stage: &Stage,
    director: &Director,
    is_dugout_open: bool,
) -> Option<Answer> {
    let playback = &director.playback;
    let tag = |words, dot| {
        captions::tag(ui, stage.rect, words, dot);
        None
    };
    let ask = |headline, detail: &str, go_on| {
        let buttons = &["Dugout", go_on][usize::from(is_dugout_open)..];
        let tapped = captions::card(ui, stage.rect, headline, detail, buttons)?;
        Some(if buttons[tapped] == go_on { Answer::GoOn } else { Answer::Dugout })
    };
    captions::dim(
        ui,
        stage.rect,
        playback.hurry().is_some() && *director.showing() == Showing::Play,
    );
    match (director.showing(), playback.wait(), playback.hurry()) {
        (Showing::WalkOut { .. }, ..) => tag("Walk-out · tap to skip", GOLD),
        (Showing::Replay(reel), ..) if reel.goal().is_some() => tag("Replay · tap to skip", BAD),
        (Showing::Replay(_), ..) => tag("Replay", BAD),
        (_, Some(Wait::Paused), _) if playback.matchday().is_what_if => {
            tag("What if · paused", GOLD)
        }
        (_, Some(Wait::Paused), _) => tag("Paused", GOLD),
        (_, Some(Wait::TimeOut { seconds_left }), _) => {
            ask("Time-out", &format!("{} left", clock_text(ticks(seconds_left.ceil()))), "Resume")
        }
        (_, Some(Wait::Interval), _) => {
            let [headline, detail, go_on] = interval::words_for(playback.game());
            ask(headline, detail, go_on)
        }
        _ if playback.is_held_up() => tag("Waiting for the program", GOLD),
        (_, None, Some(Hurry::ToResult)) => tag("On to the result", SKY),
        (_, None, Some(Hurry::ToHighlight)) => tag("On to the next highlight", SKY),
        (_, None, None) if playback.pace.highlights_only => tag("Highlight", SKY),
        (_, None, None) if playback.matchday().is_what_if => tag("What if", SKY),
        (_, None, None) => None,
    }
}
