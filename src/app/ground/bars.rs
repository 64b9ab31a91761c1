//! The training ground's bars: the score and the tabs, and the buttons that play the scene.

use strum::VariantArray;

use super::panels::Tab;
use super::{TrainingGround, Wish};
use crate::app::broadcast::bars::{self, Bars, Motion, span};
use crate::app::broadcast::{Broadcast, scoreboard};
use crate::app::egui::panel::Side as Edge;
use crate::app::egui::panel::TopBottomSide::{Bottom, Top};
use crate::app::egui::{Context, Frame, Rect, SidePanel, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::keys::Command;
use crate::app::layout::{self, BAR, Shape, columns, take_left, take_right};
use crate::app::theme::{GAP, NIGHT, TARGET};
use crate::app::widgets::{self, Tone};

/// The least room for a timeline with its two step buttons.
const ROOM_FOR_A_TIMELINE: f32 = 200.0;

pub struct Controls<'a> {
    bars: Bars<'a>,
    broadcast: &'a mut Broadcast,
    wishes: &'a mut Vec<Wish>,
    can_undo: bool,
    open: Option<Tab>,
}

impl TrainingGround {
    /// `frame` is the one on the screen.
    pub(super) fn controls<'a>(
        &'a mut self,
        frame: &'a crate::model::Frame,
        open: Option<Tab>,
        is_muted: &'a mut bool,
        commands: &'a mut Vec<Command>,
        wishes: &'a mut Vec<Wish>,
    ) -> Controls<'a> {
        let director = &self.take.director;
        let motion = match () {
            () if director.is_skippable() => Motion::Skippable,
            () if self.take.is_moving() => Motion::Playing,
            () => Motion::Stopped,
        };
        let (replay, tick, pace) = (self.take.replay(), director.tick(), director.pace());
        let (is_behind, is_saved) = (false, true);
        let bars =
            Bars { replay, frame, tick, pace, motion, is_behind, is_saved, is_muted, commands };
        Controls {
            bars,
            broadcast: &mut self.broadcast,
            wishes,
            can_undo: self.board.can_undo(),
            open,
        }
    }
}

impl Controls<'_> {
    /// Comes before the dock.
    pub fn show_outer(&mut self, ctx: &Context) {
        let shape = Shape::of(ctx);
        layout::bar(ctx, Top, "score", BAR, |ui, mut room| {
            self.bars.button(
                ui,
                take_left(&mut room, TARGET),
                Icon::Previous,
                "Back",
                Command::Menu,
            );
            match shape {
                Shape::Tall => self.show_undo(ui, take_right(&mut room, TARGET)),
                Shape::Low => {
                    let width = (room.width() * 0.4).max(span(Tab::VARIANTS.len()));
                    self.show_tabs(ui, take_right(&mut room, width));
                    self.show_undo(ui, take_left(&mut room, TARGET));
                }
                Shape::Roomy => {
                    self.show_tabs(ui, take_right(&mut room, layout::dock_width(ctx) - 2.0 * GAP));
                    self.show_undo(ui, take_left(&mut room, 96.0));
                }
            }
            if shape == Shape::Low && room.width() > 2.0 * ROOM_FOR_A_TIMELINE {
                self.bars.show_track(
                    ui,
                    take_right(&mut room, ROOM_FOR_A_TIMELINE),
                    self.broadcast,
                );
            }
            scoreboard::show(ui, room, self.bars.replay, self.bars.frame);
        });
        if shape == Shape::Tall {
            layout::bar(ctx, Bottom, "tabs", BAR, |ui, room| self.show_tabs(ui, room));
        }
    }

    /// Comes after the dock. Nothing here comes and goes, as the pitch would shift under a finger.
    pub fn show_inner(&mut self, ctx: &Context) {
        match Shape::of(ctx) {
            Shape::Roomy => layout::bar(ctx, Bottom, "transport", BAR, |ui, mut room| {
                self.bars.show_play(ui, take_left(&mut room, 100.0));
                self.show_reset(ui, take_left(&mut room, 100.0));
                bars::show_picture(ui, take_right(&mut room, TARGET), self.broadcast);
                self.bars.show_speed(ui, take_right(&mut room, TARGET), self.broadcast);
                self.bars.show_timeline(ui, room, self.broadcast);
            }),
            Shape::Tall => {
                layout::bar(ctx, Bottom, "transport", BAR, |ui, room| {
                    self.show_transport(ui, columns(room, 6))
                });
                if self.open.is_none() {
                    layout::bar(ctx, Bottom, "timeline", BAR, |ui, room| {
                        self.bars.show_track(ui, room, self.broadcast)
                    });
                }
            }
            Shape::Low => {
                let rail = SidePanel::new(Edge::Left, "rail").frame(Frame::NONE.fill(NIGHT));
                rail.exact_width(BAR).resizable(false).show_separator_line(false).show(ctx, |ui| {
                    let room = ui.max_rect();
                    let place = |index: u8| {
                        let corner = room.min + vec2(GAP, f32::from(index) * (TARGET + GAP));
                        Rect::from_min_size(corner, vec2(TARGET, TARGET))
                    };
                    self.show_transport(
                        ui,
                        (0..).map(place).take_while(|at| room.contains_rect(*at)),
                    );
                });
            }
        }
    }

    /// As many buttons as there are places for, the most needed first.
    fn show_transport(&mut self, ui: &Ui, places: impl Iterator<Item = Rect>) {
        for (index, place) in places.enumerate() {
            match index {
                0 => self.bars.show_play(ui, place),
                1 => self.show_reset(ui, place),
                2 => self.show_step(ui, place, Icon::StepBack, "Step back", Command::StepBack),
                3 => self.show_step(ui, place, Icon::StepOn, "Step on", Command::StepOn),
                4 => self.bars.show_speed(ui, place, self.broadcast),
                5 => bars::show_picture(ui, place, self.broadcast),
                _ => break,
            }
        }
    }

    /// With no caption, as only one of the two would fit.
    fn show_step(&mut self, ui: &Ui, place: Rect, icon: Icon, name: &str, command: Command) {
        let (tapped, ink) = widgets::blank_button(ui, place, name, Tone::Plain);
        icon.draw(ui, place.center(), ink);
        self.bars.commands.extend(tapped.then_some(command));
    }

    fn show_reset(&mut self, ui: &Ui, place: Rect) {
        if widgets::icon_button(ui, place, Icon::Rewind, "Reset", Tone::Plain) {
            self.wishes.push(Wish::Reset);
        }
    }

    fn show_undo(&mut self, ui: &Ui, place: Rect) {
        let tone = if self.can_undo { Tone::Plain } else { Tone::Bare };
        if widgets::icon_button(ui, place, Icon::Undo, "Undo", tone) {
            self.wishes.push(Wish::Undo);
        }
    }

    fn show_tabs(&mut self, ui: &Ui, room: Rect) {
        for (&tab, place) in Tab::VARIANTS.iter().zip(columns(room, Tab::VARIANTS.len())) {
            let tone = Tone::chosen_if(self.open == Some(tab));
            if widgets::icon_button(ui, place, tab.icon(), &tab.to_string(), tone) {
                self.wishes.push(Wish::Toggle(tab));
            }
        }
    }
}
