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
use super::egui::{Align2, Color32, Context, FontId, Key, Rect, RichText, Ui, vec2};
use super::layout::{self, BAR, Shape, side_by_side, take_left, take_right};
use super::probe;
use super::theme::{self, GAP, TARGET, TEXT, bold};
use super::widgets::{self, Tone};
use crate::model::{Frame, PerSide, Phase, Player, PlayerId, Rules, Side, Team};
use crate::replay::{Highlight, Replay};
use crate::report::{Analysis, Report, TICKS_BETWEEN_FRAMES, verdict};
use crate::view::{Strip, chart_colours, strips};
pub use statistics::show_main;

const WIDEST: f32 = 1240.0;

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
    /// The colour that stands for each side.
    inks: PerSide<Color32>,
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
            inks: chart_colours(&strips(&teams)).map(theme::colour),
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
        let height = if is_low { BAR } else { 92.0 };
        let mut tapped = None;
        let mut show_tabs = |ui: &Ui, place| tapped = show_tabs(ui, place, self.tab);
        layout::bar(ctx, TopBottomSide::Top, "result", height, |ui, mut room| {
            if is_low {
                let width = (room.width() * 0.45).max(330.0);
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
        side_by_side(ui, |ui, column| {
            if column == 0 {
                let is_over = self.last.phase == Phase::FullTime;
                widgets::heading(ui, if is_over { "What decided it" } else { "So far" }, "");
                widgets::card(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = GAP;
                    ui.label(RichText::new(&self.verdict[0]).font(bold(20.0)).color(TEXT));
                    self.verdict[1..]
                        .iter()
                        .for_each(|sentence| widgets::paragraph(ui, sentence, TEXT));
                });
                self.show_timeline(ui);
            } else {
                self.show_scorers(ui);
                widgets::heading(ui, "Statistics", "");
                statistics::show_all(ui, &self.report, self.inks);
            }
        });
    }

    fn player(&self, player: PlayerId) -> &Player {
        &self.teams[player.side].players[player.slot]
    }
}

/// Each takes the room that its name needs and a share of the rest, so that six fit on a phone.
fn show_tabs(ui: &Ui, mut room: Rect, open: Tab) -> Option<Tab> {
    let font = bold(if room.width() < 370.0 { 14.0 } else { 16.0 });
    let needs = |tab: &Tab| text_width(ui, tab.to_string(), &font).max(TARGET - GAP) + GAP;
    let spare = (room.width() + GAP - Tab::VARIANTS.iter().map(needs).sum::<f32>())
        / Tab::VARIANTS.len() as f32;
    let mut tapped = None;
    for &tab in Tab::VARIANTS {
        let place = take_left(&mut room, needs(&tab) + spare - GAP);
        let (is_tapped, ink) =
            widgets::blank_button(ui, place, &tab.to_string(), Tone::chosen_if(tab == open));
        ui.painter().text(place.center(), Align2::CENTER_CENTER, tab, font.clone(), ink);
        tapped = tapped.or(is_tapped.then_some(tab));
    }
    tapped
}

fn text_width(ui: &Ui, words: String, font: &FontId) -> f32 {
    ui.fonts(|fonts| fonts.layout_no_wrap(words, font.clone(), TEXT)).size().x
}

fn each_side(ui: &mut Ui, mut add: impl FnMut(&mut Ui, Side)) {
    side_by_side(ui, |ui, column| add(ui, Side::BOTH[column]));
}
