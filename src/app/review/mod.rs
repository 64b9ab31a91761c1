//! The match looked back on: at an interval, at full time, or from a saved replay.

mod chart;
mod heat;
mod highlights;
mod passes;
mod ratings;
mod result;
mod shots;
mod statistics;
mod timeline;

use std::ops::Range;
use std::sync::Arc;

use strum::VariantArray;

use super::egui::panel::TopBottomSide;
use super::egui::{Context, Key, Ui, vec2};
use super::layout::{self, BAR, Shape, take_right};
use super::theme::{GAP, TEXT};
use super::{probe, widgets};
use crate::model::{Frame, PerSide, Phase, Player, PlayerId, Rules, Side, Team};
use crate::replay::{Highlight, Replay};
use crate::report::{Analysis, Report, TICKS_BETWEEN_FRAMES, verdict};
use crate::view::{Strip, strips};
pub use statistics::show_main;

const WIDEST: f32 = 1240.0;
/// From this width on, a page has two columns.
const TWO_COLUMNS: f32 = 700.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
enum Tab {
    Story,
    Shots,
    Heat,
    Passes,
    Ratings,
    Watch,
}

pub struct Review {
    rules: Arc<Rules>,
    teams: PerSide<Arc<Team>>,
    strips: PerSide<Strip>,
    /// The frame at which the match stands.
    last: Frame,
    report: Report,
    analysis: Analysis,
    verdict: Vec<String>,
    highlights: Vec<Highlight>,
    heat: PerSide<heat::Map>,
    tab: Tab,
}

impl Review {
    /// `report` is of the match as far as it has been recorded.
    pub fn new(replay: &Replay, report: Report) -> Review {
        let (rules, teams) = (replay.rules().clone(), replay.teams().clone());
        let sizes = PerSide::from_fn(|side| teams[side].players.len());
        let frames = replay.frames_every(TICKS_BETWEEN_FRAMES);
        let analysis = Analysis::new(&rules.pitch, sizes, replay.events(), frames);
        let last = replay.frame(replay.last_tick());
        Review {
            strips: strips(&teams),
            verdict: verdict(&report, &analysis, last.phase == Phase::FullTime),
            highlights: replay.highlights(),
            heat: PerSide::from_fn(|side| heat::Map::of(&analysis.players[side], None)),
            tab: Tab::Story,
            rules,
            teams,
            last,
            report,
            analysis,
        }
    }

    /// Fills whatever room the caller's own bars have left. Returns the ticks that the user has
    /// asked to watch.
    pub fn show(&mut self, ctx: &Context) -> Option<Range<u32>> {
        self.show_bars(ctx);
        probe::note(ctx, "review", || self.tab.to_string());
        layout::page(ctx, &self.tab.to_string(), WIDEST, |ui| {
            match self.tab {
                Tab::Story => self.show_story(ui),
                Tab::Shots => return self.show_shots(ui),
                Tab::Heat => each_side(ui, |ui, side| self.show_heat(ui, side)),
                Tab::Passes => each_side(ui, |ui, side| self.show_passes(ui, side)),
                Tab::Ratings => each_side(ui, |ui, side| self.show_ratings(ui, side)),
                Tab::Watch => return self.show_highlights(ui),
            }
            None
        })
    }

    /// A low screen has one bar for the result and the tabs, and others have one for each.
    fn show_bars(&mut self, ctx: &Context) {
        let is_low = Shape::of(ctx) == Shape::Low;
        let height = if is_low { BAR } else { 84.0 };
        let mut tapped = None;
        let mut show_tabs = |ui: &Ui, place| {
            tapped =
                widgets::choices(ui, place, Tab::VARIANTS, Some(self.tab), |tab| tab.to_string());
        };
        layout::bar(ctx, TopBottomSide::Top, "result", height, |ui, mut room| {
            if is_low {
                let width = (room.width() * 0.5).max(350.0);
                show_tabs(ui, take_right(&mut room, width));
            }
            self.show_result(ui, room);
        });
        if !is_low {
            layout::bar(ctx, TopBottomSide::Top, "review tabs", BAR, |ui, room| {
                show_tabs(ui, room.shrink2(vec2((room.width() - 720.0).max(0.0) * 0.5, 0.0)));
            });
        }
        let presses = |key| ctx.input(|input| input.num_presses(key));
        let turned = self.tab as usize
            + presses(Key::ArrowRight)
            + presses(Key::ArrowLeft) * (Tab::VARIANTS.len() - 1);
        self.tab = tapped.unwrap_or(Tab::VARIANTS[turned % Tab::VARIANTS.len()]);
    }

    fn show_story(&self, ui: &mut Ui) {
        each_column(ui, |ui, column| {
            if column == 0 {
                let is_over = self.last.phase == Phase::FullTime;
                widgets::heading(ui, if is_over { "What decided it" } else { "So far" }, "");
                widgets::card(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = GAP;
                    self.verdict.iter().for_each(|sentence| widgets::paragraph(ui, sentence, TEXT));
                });
                self.show_timeline(ui);
            } else {
                self.show_scorers(ui);
                widgets::heading(ui, "Statistics", "");
                statistics::show_all(ui, &self.report, PerSide::from_fn(|side| self.ink(side)));
            }
        });
    }

    fn player(&self, player: PlayerId) -> &Player {
        &self.teams[player.side].players[player.slot]
    }
}

/// Two columns side by side, or one under the other on a narrow screen.
fn each_column(ui: &mut Ui, mut add: impl FnMut(&mut Ui, usize)) {
    let mut add = |ui: &mut Ui, column| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.push_id(column, |ui| add(ui, column));
    };
    if ui.available_width() < TWO_COLUMNS {
        (0..2).for_each(|column| add(ui, column));
    } else {
        ui.spacing_mut().item_spacing.x = 24.0;
        ui.columns(2, |halves| {
            halves.iter_mut().enumerate().for_each(|(column, ui)| add(ui, column))
        });
    }
}

fn each_side(ui: &mut Ui, mut add: impl FnMut(&mut Ui, Side)) {
    each_column(ui, |ui, column| add(ui, Side::BOTH[column]));
}
