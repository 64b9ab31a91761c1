//! The screen on which a recorded match is watched.

use std::ops::Range;

use super::broadcast::bars::{Bars, Motion};
use super::broadcast::{Broadcast, captions};
use super::egui::panel::Side as Edge;
use super::egui::{Align, Context, Rect, Ui, vec2};
use super::icons::Icon;
use super::keys::{self, Command};
use super::layout::{self, Shape, columns, take_left, take_right};
use super::playback::{Pace, Reel, Seek};
use super::review::Review;
use super::screen::{App, Goto, Screen};
use super::theme::{self, FAINT, GOLD, SKY, TEXT, bold, plain};
use super::widgets::{self, Tone};
use super::{crossroads, probe};
use crate::model::clock_text;
use crate::replay::{Highlight, MarkKind, Replay};
use crate::view::{Moment, Renderer, strips};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
enum Tab {
    Moments,
    Match,
}

pub struct Viewer {
    replay: Replay,
    highlights: Vec<Highlight>,
    reel: Reel,
    broadcast: Broadcast,
    /// The replay stands still while it is open.
    review: Option<Review>,
    is_at_crossroads: bool,
    /// The open one, once the user has chosen. Until then the first is open if there is room.
    tab: Option<Option<Tab>>,
}

impl Viewer {
    pub fn new(replay: Replay, app: &App) -> Viewer {
        let mut broadcast = Broadcast::new(&replay, app);
        broadcast.read(&replay);
        let (highlights, reel) = (replay.highlights(), Reel::at(replay.first_tick()));
        Viewer {
            replay,
            highlights,
            reel,
            broadcast,
            review: None,
            is_at_crossroads: false,
            tab: None,
        }
    }

    /// Plays from the first of these ticks. If they are a highlight, the other highlights follow.
    pub fn at(replay: Replay, ticks: Range<u32>, app: &App) -> Viewer {
        let mut viewer = Viewer::new(replay, app);
        viewer.watch(ticks);
        viewer
    }

    fn watch(&mut self, ticks: Range<u32>) {
        let highlights_only = self.highlights.iter().any(|highlight| highlight.ticks == ticks);
        self.reel = Reel::at(ticks.start);
        self.reel.pace = Pace { highlights_only, ..Pace::default() };
    }

    fn show_review(&mut self, ctx: &Context) {
        let tapped = layout::footer(ctx, &[(Icon::Play, "Back to the replay", Command::Back)]);
        let wish = self.review.as_mut().and_then(|review| review.show(ctx));
        self.review
            .take_if(|_| wish.is_some() || tapped.is_some() || keys::asked(ctx, Command::Back));
        wish.into_iter().for_each(|ticks| self.watch(ticks));
    }

    fn show_moments(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        widgets::heading(ui, "Goals and chances", "");
        if self.highlights.is_empty() {
            widgets::hint(ui, "There were none.");
        }
        for (index, Highlight { ticks, mark }) in self.highlights.iter().enumerate() {
            let place = widgets::target_row(ui);
            if !ui.is_rect_visible(place.expand(place.height())) {
                continue;
            }
            let tone =
                if ticks.contains(&self.reel.whole_tick()) { Tone::Plain } else { Tone::Quiet };
            if widgets::blank_button(ui, place, &format!("Moment {index}"), tone).0 {
                commands.push(Command::Seek(Seek::Play(ticks.start)));
            }
            let mut room = place.shrink2(vec2(10.0, 4.0));
            widgets::text(
                ui,
                take_left(&mut room, 38.0),
                Align::Min,
                &clock_text(mark.clock),
                plain(15.0),
                FAINT,
            );
            let whose = mark.player.map(|player| player.side).or(mark.side);
            let shirt = take_left(&mut room, 24.0);
            whose.inspect(|&side| {
                widgets::shirt(ui, shirt, strips(self.replay.teams())[side].outfield, None)
            });
            let ink = if mark.kind == MarkKind::Goal { GOLD } else { SKY };
            let kind = widgets::text(ui, room, Align::Max, &mark.title(), bold(16.0), ink);
            take_right(&mut room, kind.width());
            let name = mark
                .player
                .map_or("", |player| &self.replay.teams()[player.side].players[player.slot].name);
            widgets::text(ui, room, Align::Min, name, bold(16.0), TEXT);
        }
    }

    fn show_match(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        if let Some(report) = self.replay.report() {
            widgets::heading(ui, "The whole match", "");
            let (tick, strips) = (self.reel.whole_tick(), strips(self.replay.teams()));
            self.broadcast.show_match(ui, report, tick, &strips, commands);
        }
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn advance(&mut self, seconds: f32, app: &mut App) {
        if self.review.is_some() {
            return;
        }
        let events = self.reel.advance(seconds, &self.replay);
        if !self.reel.is_paused {
            let frame = self.replay.frame(self.reel.whole_tick());
            self.broadcast.sound(events, &frame, self.reel.speed(), &self.replay, app);
        }
        self.broadcast.announce(seconds, events, self.reel.speed(), &self.replay);
        self.reel.is_paused |= self.reel.has_run_out(&self.replay);
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        if self.review.is_some() {
            self.show_review(ctx);
            return None;
        }
        let (mut commands, is_roomy) = (keys::commands(ctx), Shape::of(ctx) == Shape::Roomy);
        let moment = Moment::of(&self.replay, self.reel.tick());
        let open = self.tab.unwrap_or(is_roomy.then_some(Tab::Moments));
        let mut chosen = Vec::new();
        let mut bars = Bars {
            replay: &self.replay,
            frame: moment.frame(),
            tick: self.reel.tick(),
            pace: self.reel.pace,
            motion: if self.reel.is_paused { Motion::Stopped } else { Motion::Playing },
            is_behind: false,
            is_saved: true,
            is_muted: &mut app.settings.muted,
            commands: &mut commands,
        };
        let tabs_width = if is_roomy { layout::dock_width(ctx) - 2.0 * theme::GAP } else { 190.0 };
        bars.show_outer(ctx, &mut self.broadcast, tabs_width, |ui, room| {
            show_tabs(ui, room, open, &mut chosen)
        });
        if let Some(tab) = open {
            layout::dock(ctx, Edge::Right, |ui| {
                layout::scrolling(ui, &tab.to_string(), |ui| match tab {
                    Tab::Moments => self.show_moments(ui, &mut chosen),
                    Tab::Match => self.show_match(ui, &mut chosen),
                });
            });
        }
        bars.show_inner(ctx, &mut self.broadcast, open.is_some());
        let stage = self.broadcast.show_pitch(ctx, &moment, app, |ui, stage| {
            captions::tag(
                ui,
                stage.rect,
                if self.reel.pace.highlights_only { "Highlights" } else { "Replay" },
                SKY,
            );
        });
        self.broadcast.select_by_tap(&stage, &moment);
        self.broadcast.show_sheet(ctx, self.reel.pace, app, &mut commands);
        probe::note(ctx, "tick", || self.reel.whole_tick().to_string());

        let mut goto = None;
        if self.is_at_crossroads {
            let is_done;
            (is_done, goto) = crossroads::show(ctx, &self.replay, self.reel.whole_tick(), app);
            self.is_at_crossroads = !is_done;
            return goto;
        }
        for command in commands.into_iter().chain(chosen) {
            match command {
                Command::Back | Command::Menu => goto = Some(Goto::Back),
                Command::Bench => {
                    self.tab = Some(Some(Tab::Moments).filter(|&tab| open != Some(tab)))
                }
                Command::Statistics => {
                    self.tab = Some(Some(Tab::Match).filter(|&tab| open != Some(tab)))
                }
                Command::WhatIf => (self.is_at_crossroads, self.reel.is_paused) = (true, true),
                Command::Report => {
                    self.review =
                        self.replay.report().map(|report| Review::new(&self.replay, report.clone()))
                }
                Command::PauseOrPlay if self.reel.whole_tick() == self.replay.last_tick() => {
                    self.reel = Reel::at(self.replay.first_tick());
                }
                _ => {
                    self.reel.obey(command, &self.replay);
                    self.broadcast.obey(command, moment.frame(), app);
                }
            }
        }
        goto
    }

    fn draw(&mut self, renderer: &mut Renderer) {
        if self.review.is_none() {
            self.broadcast.draw(renderer, &self.replay, None);
        }
    }

    fn interrupt(&mut self, _: &mut App) {
        self.reel.is_paused = true;
    }

    fn is_moving(&self) -> bool {
        self.review.is_none() && (!self.reel.is_paused || self.broadcast.banner.is_some())
    }
}

fn show_tabs(ui: &Ui, room: Rect, open: Option<Tab>, commands: &mut Vec<Command>) {
    let tabs = [
        (Tab::Moments, Icon::Star, Command::Bench),
        (Tab::Match, Icon::Chart, Command::Statistics),
    ];
    let mut places = columns(room, 3);
    for ((tab, icon, command), place) in tabs.into_iter().zip(&mut places) {
        if widgets::icon_button(
            ui,
            place,
            icon,
            &tab.to_string(),
            Tone::chosen_if(open == Some(tab)),
        ) {
            commands.push(command);
        }
    }
    if places.any(|place| widgets::icon_button(ui, place, Icon::Fork, "What if", Tone::Plain)) {
        commands.push(Command::WhatIf);
    }
}
