//! The bars above and below the pitch. Their buttons give the same commands as the keys.

use strum::VariantArray;

use super::sheets::Sheet;
use super::{Broadcast, scoreboard, timeline};
use crate::app::egui::panel::TopBottomSide::{Bottom, Top};
use crate::app::egui::{Context, Rect, Ui};
use crate::app::icons::Icon;
use crate::app::keys::Command;
use crate::app::layout::{self, BAR, Shape, columns, take_left, take_right};
use crate::app::playback::{Pace, Speed};
use crate::app::theme::{GAP, TARGET};
use crate::app::widgets::{self, Tone};
use crate::model::Frame;
use crate::replay::Replay;
use crate::view::strips;

/// From this width of window, every speed has a button of its own.
const ROOM_FOR_SPEEDS: f32 = 1200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Playing,
    Stopped,
    /// The walk-out, or a goal's replay.
    Skippable,
}

pub struct Bars<'a> {
    pub replay: &'a Replay,
    pub frame: &'a Frame,
    pub tick: f64,
    pub pace: Pace,
    pub motion: Motion,
    /// Whether there is live play to go back to.
    pub is_behind: bool,
    /// Whether this is a saved match, whose corner has the way back and not a menu.
    pub is_saved: bool,
    pub is_muted: &'a mut bool,
    pub commands: &'a mut Vec<Command>,
}

impl Bars<'_> {
    /// Comes before the dock. `tabs` is given `tabs_width`, or a whole bar on a tall screen.
    pub fn show_outer(
        &mut self,
        ctx: &Context,
        broadcast: &mut Broadcast,
        tabs_width: f32,
        tabs: impl FnOnce(&Ui, Rect),
    ) {
        let shape = Shape::of(ctx);
        let mut tabs = Some(tabs);
        layout::bar(ctx, Top, "score", BAR, |ui, mut room| {
            let (icon, name) =
                if self.is_saved { (Icon::Previous, "Back") } else { (Icon::Menu, "Menu") };
            self.button(ui, take_left(&mut room, TARGET), icon, name, Command::Menu);
            if let Some(tabs) = tabs.take_if(|_| shape != Shape::Tall) {
                tabs(ui, take_right(&mut room, tabs_width));
            }
            match shape {
                Shape::Tall => self.show_mute(ui, take_right(&mut room, TARGET)),
                Shape::Low => self.show_basics(ui, take_left(&mut room, span(4)), broadcast),
                Shape::Roomy if ctx.screen_rect().width() < ROOM_FOR_SPEEDS => {
                    self.show_speed(ui, take_right(&mut room, TARGET), broadcast);
                }
                Shape::Roomy => {
                    self.show_every_speed(ui, take_right(&mut room, 8.0 * (TARGET + 2.0)))
                }
            }
            scoreboard::show(ui, room, self.replay, self.frame);
        });
        if let Some(tabs) = tabs {
            layout::bar(ctx, Bottom, "tabs", BAR, |ui, room| tabs(ui, room));
        }
    }

    /// Comes after the dock, and so is as wide as the pitch.
    pub fn show_inner(&mut self, ctx: &Context, broadcast: &mut Broadcast, is_dock_open: bool) {
        let shape = Shape::of(ctx);
        // A phone has room for the timeline only while the user is likely to want it.
        let is_studying = self.is_saved || self.is_behind || self.motion == Motion::Stopped;
        let has_timeline = is_studying && !is_dock_open && self.motion != Motion::Skippable;
        match shape {
            Shape::Roomy => layout::bar(ctx, Bottom, "transport", BAR, |ui, mut room| {
                self.show_play(ui, take_left(&mut room, TARGET));
                self.button(
                    ui,
                    take_left(&mut room, TARGET),
                    Icon::Rewind,
                    "Back 5 s",
                    Command::Rewind,
                );
                self.show_mute(ui, take_right(&mut room, TARGET));
                show_picture(ui, take_right(&mut room, 112.0), broadcast);
                self.show_timeline(ui, room, broadcast);
            }),
            Shape::Tall => layout::bar(ctx, Bottom, "transport", BAR, |ui, room| {
                self.show_basics(ui, room, broadcast)
            }),
            Shape::Low => {}
        }
        if shape != Shape::Roomy && has_timeline {
            layout::bar(ctx, Bottom, "timeline", BAR, |ui, room| {
                self.show_timeline(ui, room, broadcast)
            });
        }
        let lines = match shape {
            Shape::Low if has_timeline => return,
            Shape::Tall if is_dock_open => return,
            Shape::Low => 1.0,
            _ => 2.0,
        };
        layout::bar(ctx, Bottom, "commentary", 22.0 * lines + 2.0 * GAP, |ui, room| {
            broadcast.feed.show_latest(ui, room, self.frame.tick, &strips(self.replay.teams()));
        });
    }

    fn show_basics(&mut self, ui: &Ui, room: Rect, broadcast: &mut Broadcast) {
        let places: Vec<_> = columns(room, 4).collect();
        self.show_play(ui, places[0]);
        self.button(ui, places[1], Icon::Rewind, "Back 5 s", Command::Rewind);
        self.show_speed(ui, places[2], broadcast);
        show_picture(ui, places[3], broadcast);
    }

    pub fn show_play(&mut self, ui: &Ui, place: Rect) {
        let (icon, name, tone) = match self.motion {
            Motion::Playing => (Icon::Pause, "Pause", Tone::Plain),
            Motion::Stopped => (Icon::Play, "Play", Tone::Primary),
            Motion::Skippable => (Icon::Skip, "Skip", Tone::Primary),
        };
        if widgets::icon_button(ui, place, icon, name, tone) {
            self.commands.push(Command::PauseOrPlay);
        }
    }

    pub fn show_timeline(&mut self, ui: &Ui, mut room: Rect, broadcast: &Broadcast) {
        self.button(
            ui,
            take_left(&mut room, TARGET),
            Icon::StepBack,
            "Step back",
            Command::StepBack,
        );
        self.button(ui, take_left(&mut room, TARGET), Icon::StepOn, "Step on", Command::StepOn);
        if !self.is_saved {
            let tone = if self.is_behind { Tone::Danger } else { Tone::Bare };
            if widgets::button(ui, take_right(&mut room, 52.0), "Live", tone) {
                self.commands.push(Command::GoLive);
            }
        }
        self.show_track(ui, room, broadcast);
    }

    /// The timeline without its buttons.
    pub fn show_track(&mut self, ui: &Ui, room: Rect, broadcast: &Broadcast) {
        let Broadcast { marks, horizon, .. } = broadcast;
        let seek = timeline::show(ui, room, self.replay, marks, self.tick, *horizon);
        self.commands.extend(seek.map(Command::Seek));
    }

    pub fn show_speed(&self, ui: &Ui, place: Rect, broadcast: &mut Broadcast) {
        let tone = Tone::chosen_if(self.pace != Pace::default());
        let (tapped, ink) = match self.pace.steady_speed() {
            Some(speed) => {
                (widgets::named_button(ui, place, "Speed", &speed.to_string(), tone), None)
            }
            None => {
                let (tapped, ink) = widgets::blank_button(ui, place, "Speed", tone);
                (tapped, Some(ink))
            }
        };
        ink.inspect(|&ink| Icon::Star.draw(ui, place.center(), ink));
        if tapped {
            broadcast.sheet = Some(Sheet::Speed);
        }
    }

    fn show_every_speed(&mut self, ui: &Ui, room: Rect) {
        let mut places = (0..).map(|index| {
            let left = room.left() + 2.0 + (TARGET + 2.0) * index as f32;
            room.with_min_x(left).with_max_x(left + TARGET)
        });
        for (&speed, place) in Speed::VARIANTS.iter().zip(&mut places) {
            let tone = Tone::chosen_if(self.pace.steady_speed() == Some(speed));
            if widgets::button(ui, place, &speed.to_string(), tone) {
                self.commands.push(Command::Speed(speed));
            }
        }
        let tone = Tone::chosen_if(self.pace.highlights_only);
        if places.next().is_some_and(|place| {
            widgets::icon_button(ui, place, Icon::Star, "Highlights only", tone)
        }) {
            self.commands.push(Command::Highlights);
        }
    }

    fn show_mute(&mut self, ui: &Ui, place: Rect) {
        let (icon, name) =
            if *self.is_muted { (Icon::Silence, "Unmute") } else { (Icon::Sound, "Mute") };
        *self.is_muted ^= widgets::icon_button(ui, place, icon, name, Tone::Plain);
    }

    pub fn button(&mut self, ui: &Ui, place: Rect, icon: Icon, name: &str, command: Command) {
        if widgets::icon_button(ui, place, icon, name, Tone::Plain) {
            self.commands.push(command);
        }
    }
}

pub fn show_picture(ui: &Ui, place: Rect, broadcast: &mut Broadcast) {
    if widgets::icon_button(ui, place, Icon::Camera, "Picture", Tone::Plain) {
        broadcast.sheet = Some(Sheet::Picture);
    }
}

/// The width of so many buttons in a row.
pub fn span(buttons: usize) -> f32 {
    buttons as f32 * (TARGET + GAP) - GAP
}
