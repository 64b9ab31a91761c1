//! The match screen.

use std::sync::Arc;

use strum::VariantArray;

use super::banner::{self, Banner};
use super::egui::panel::{Side as Edge, TopBottomSide};
use super::egui::{Context, Key, Rect, Ui};
use super::full_time::{FullTime, Next};
use super::layout::{self, BAR, Shape, take_right};
use super::playback::Playback;
use super::roster::Roster;
use super::screen::{App, Goto, Screen};
use super::stage::Stage;
use super::widgets::{self, Tone, title};
use super::{COACHED, career, controls, feed, probe, scoreboard, spotlight, statistics, tactics};
use crate::commentary::{Commentator, Line};
use crate::matchday::{Coach, Matchday};
use crate::model::{Order, PerSide, Phase, PlayerId, Scene, Team};
use crate::report::Report;
use crate::sound::Soundtrack;
use crate::view::{Camera, Moment, Picture, Renderer, strips};

/// Above this speed only the highlights are heard.
const FASTEST_AUDIBLE: u8 = 2;
/// Ratings that changed every frame could not be read.
const SECONDS_BETWEEN_REPORTS: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
enum Tab {
    Bench,
    Tactics,
    Match,
}

pub struct Live {
    playback: Playback,
    teams: PerSide<Arc<Team>>,
    commentator: Commentator,
    lines: Vec<Line>,
    report: Report,
    report_age: f32,
    banner: Option<Banner>,
    camera: Option<Camera>,
    kick_off: Scene,
    tab: Tab,
    /// Until the coach opens or shuts the dock, it is open if there is room.
    dock_open: Option<bool>,
    selected: Option<PlayerId>,
    /// Leaving takes two taps, because it cannot be undone.
    is_leaving: bool,
}

impl Live {
    pub fn new(mut scene: Scene, app: &mut App) -> Live {
        career::recall(&mut scene, app);
        let teams = PerSide::from_fn(|side| scene.squads[side].team.clone());
        let (commentator, kick_off) = (Commentator::new(&scene), scene.clone());
        let coaches =
            PerSide::from_fn(|side| if side == COACHED { Coach::Human } else { Coach::Assistant });
        let playback = Playback::new(Matchday::new(scene, coaches));
        Live {
            report: playback.report(),
            playback,
            teams,
            commentator,
            lines: Vec::new(),
            report_age: 0.0,
            banner: None,
            camera: None,
            kick_off,
            tab: Tab::Bench,
            dock_open: None,
            selected: None,
            is_leaving: false,
        }
    }

    fn play(&mut self, seconds: f32, sound: &Soundtrack) {
        let speed = self.playback.speed;
        let haste = if self.playback.is_running() { f32::from(speed).sqrt() } else { 1.0 };
        self.banner = self.banner.take().and_then(|banner| banner.aged(seconds * haste));
        self.playback.advance(seconds, |event| {
            self.lines.extend(self.commentator.hear(event));
            self.banner = Banner::after(event, &self.teams, self.banner.take());
            if speed <= FASTEST_AUDIBLE { sound.hear(event) } else { sound.hear_highlight(event) }
        });
        sound.follow(self.is_running().then(|| self.playback.game().frame()).as_ref());

        self.report_age += seconds;
        if self.report_age >= SECONDS_BETWEEN_REPORTS {
            (self.report, self.report_age) = (self.playback.report(), 0.0);
        }
    }

    pub fn is_running(&self) -> bool {
        self.playback.is_running()
    }

    pub fn full_time(&self) -> FullTime {
        let state = self.playback.game().state().clone();
        FullTime { teams: self.teams.clone(), state, report: self.playback.report() }
    }

    pub fn picture(&self, camera: Camera) -> Picture<'_> {
        let game = self.playback.game();
        let snapshot = self.playback.snapshot();
        let moment = Moment { rules: game.rules(), teams: &self.teams, snapshot, events: &[] };
        Picture {
            vision: self.selected.and_then(|player| spotlight::vision_of(game, player)),
            ..Picture::plain(camera, moment)
        }
    }

    fn show_panels(&mut self, ctx: &Context, app: &mut App, goto: &mut Option<Goto>) -> Stage {
        let shape = Shape::of(ctx);
        self.obey_keys(ctx);
        self.show_bars(ctx, &app.sound);
        let is_dock_open = self.open_tab(ctx).is_some();
        if is_dock_open {
            let tab = self.tab.to_string();
            layout::dock(ctx, Edge::Right, |ui| {
                layout::scrolling(ui, &tab, |ui| self.show_tab(ui, app, goto))
            });
        }
        if !(is_dock_open && shape == Shape::Tall) {
            let height = match shape {
                Shape::Low => 32.0,
                Shape::Tall => 56.0,
                Shape::Roomy => 78.0,
            };
            layout::bar(ctx, TopBottomSide::Bottom, "commentary", height, |ui, room| {
                feed::show_latest(ui, room, &self.lines, &strips(&self.teams));
            });
        }
        let pitch = self.playback.game().rules().pitch;
        let stage = Stage::show(ctx, &pitch, |ui, stage| self.show_over_the_pitch(ui, stage));

        if self.playback.game().is_over() && self.banner.is_none() {
            career::keep(self.playback.matchday(), app);
            *goto = Some(Goto::replace(Ending {
                full_time: self.full_time(),
                kick_off: self.kick_off.clone(),
            }));
        }
        self.tell_probe(ctx);
        stage
    }

    fn obey_keys(&mut self, ctx: &Context) {
        controls::obey_keys(ctx, &mut self.playback);
        for (key, tab) in [(Key::B, Tab::Bench), (Key::T, Tab::Tactics), (Key::C, Tab::Match)] {
            if controls::pressed(ctx, key) {
                self.toggle(ctx, tab);
            }
        }
        if controls::pressed(ctx, Key::Escape) {
            self.selected = None;
        }
    }

    fn open_tab(&self, ctx: &Context) -> Option<Tab> {
        self.dock_open.unwrap_or(Shape::of(ctx) == Shape::Roomy).then_some(self.tab)
    }

    fn toggle(&mut self, ctx: &Context, tab: Tab) {
        self.dock_open = Some(self.open_tab(ctx) != Some(tab));
        (self.tab, self.is_leaving) = (tab, false);
    }

    /// On a tall screen the buttons have a bar of their own, under the thumbs.
    fn show_bars(&mut self, ctx: &Context, sound: &Soundtrack) {
        let shape = Shape::of(ctx);
        layout::bar(ctx, TopBottomSide::Top, "score", BAR, |ui, mut room| {
            if shape != Shape::Tall {
                let tabs_width = if shape == Shape::Roomy {
                    338.0
                } else {
                    (room.width() * 0.3).clamp(192.0, 250.0)
                };
                let tabs = take_right(&mut room, tabs_width);
                self.show_tab_buttons(ui, tabs);
                controls::show(ui, &mut room, &mut self.playback, sound, shape == Shape::Roomy);
            }
            scoreboard::show(ui, room, &self.teams, self.playback.game().state());
        });
        if shape == Shape::Tall {
            layout::bar(ctx, TopBottomSide::Bottom, "buttons", BAR, |ui, mut room| {
                controls::show(ui, &mut room, &mut self.playback, sound, false);
                self.show_tab_buttons(ui, room);
            });
        }
    }

    fn show_tab_buttons(&mut self, ui: &Ui, place: Rect) {
        if let Some(tab) =
            widgets::choices(ui, place, Tab::VARIANTS, self.open_tab(ui.ctx()), title)
        {
            self.toggle(ui.ctx(), tab);
        }
    }

    fn show_tab(&mut self, ui: &mut Ui, app: &mut App, goto: &mut Option<Goto>) {
        let order = match self.tab {
            Tab::Bench => self.show_bench(ui),
            Tab::Tactics => self.show_tactics(ui),
            Tab::Match => return self.show_match(ui, goto),
        };
        if let Some(order) = order {
            let outcome = self.playback.order(order);
            self.selected.take_if(|_| outcome.is_ok() && matches!(order, Order::Substitute { .. }));
            if let Err(why) = outcome {
                app.notices.refuse(why);
            }
        }
    }

    fn show_bench(&mut self, ui: &mut Ui) -> Option<Order> {
        let game = self.playback.game();
        let (squad, allowed) = (game.squad(COACHED), game.rules().laws.substitutions);
        let allowance = match game.state().phase {
            Phase::Interval => "Changes are free".to_owned(),
            _ => format!(
                "{} of {allowed} changes left",
                allowed.saturating_sub(squad.substitutions_used)
            ),
        };
        let (strip, reports) =
            (strips(&self.teams)[COACHED], Some(&self.report.side(COACHED).players[..]));
        let before =
            self.selected.filter(|player| player.side == COACHED).map(|player| player.slot);
        let mut selected = before;
        let order = Roster { squad, strip, reports, allowance: &allowance }.show(ui, &mut selected);
        if selected != before {
            self.selected = selected.map(|slot| PlayerId { side: COACHED, slot });
        }
        order
    }

    fn show_tactics(&self, ui: &mut Ui) -> Option<Order> {
        let game = self.playback.game();
        let squad = game.squad(COACHED);
        let left = game.rules().laws.time_outs.saturating_sub(squad.time_outs_used);
        let (place, face) = (widgets::target_row(ui), format!("Time-out ({left} left)"));
        let time_out = widgets::named_button(ui, place, "Time-out", &face, Tone::Plain);
        tactics::show(ui, squad).or(time_out.then_some(Order::TimeOut))
    }

    fn show_match(&mut self, ui: &mut Ui, goto: &mut Option<Goto>) {
        statistics::show_main(ui, &self.report);
        let place = widgets::target_row(ui);
        let label = if self.is_leaving { "Tap again to leave" } else { "Leave the match" };
        if widgets::button(ui, place, label, Tone::chosen_if(self.is_leaving)) {
            *goto = self.is_leaving.then_some(Goto::Back);
            self.is_leaving = true;
        }
        widgets::heading(ui, "Commentary", "");
        feed::show_all(ui, &self.lines, &strips(&self.teams));
    }

    fn show_over_the_pitch(&mut self, ui: &mut Ui, stage: &Stage) {
        let (game, frame) = (self.playback.game(), self.playback.snapshot().frame);
        if let Some(tap) = stage.tap {
            let tapped =
                stage.camera.player_at(tap, &frame, game.rules()).map(|post| frame.player_at(post));
            self.selected = tapped.filter(|_| tapped != self.selected);
        }
        spotlight::name_the_player_on_the_ball(ui, stage, game, &frame);
        if let Some(player) = self.selected {
            spotlight::show_thoughts(ui, stage, game, player);
        }
        match (self.playback.wait(), &self.banner) {
            (Some(wait), _) if banner::show_wait(ui, stage.rect, wait, game.state()) => {
                self.playback.pause_or_resume()
            }
            (None, Some(banner)) => banner.show(ui, stage.rect, &self.teams),
            _ => {}
        }
    }

    fn tell_probe(&self, ctx: &Context) {
        let frame = self.playback.game().frame();
        probe::note(ctx, "clock", || frame.clock.to_string());
        probe::note(ctx, "phase", || <&str>::from(frame.phase).to_owned());
        probe::note(ctx, "on-pitch", || {
            let players = &self.teams[COACHED].players;
            frame.players[COACHED].map(|figure| players[figure.slot].number.to_string()).join(" ")
        });
        probe::note(ctx, "substitutions", || {
            self.playback.game().squad(COACHED).substitutions_used.to_string()
        });
    }
}

impl Screen for Live {
    fn name(&self) -> &'static str {
        "match"
    }

    fn advance(&mut self, seconds: f32, app: &mut App) {
        self.play(seconds, &app.sound);
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let mut goto = None;
        self.camera = Some(self.show_panels(ctx, app, &mut goto).camera);
        goto
    }

    fn draw(&mut self, renderer: &mut Renderer) {
        self.camera.inspect(|&camera| renderer.draw(&self.picture(camera)));
    }

    fn is_moving(&self) -> bool {
        true
    }
}

struct Ending {
    full_time: FullTime,
    kick_off: Scene,
}

impl Screen for Ending {
    fn name(&self) -> &'static str {
        "report"
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        Some(match self.full_time.show(ctx)? {
            Next::NewMatch => Goto::Back,
            Next::Rematch => {
                let mut scene = Scene::kick_off(
                    app.rules.clone(),
                    self.full_time.teams.clone(),
                    app.take_seed(),
                );
                scene.state.knockout = self.kick_off.state.knockout;
                Goto::replace(Live::new(scene, app))
            }
        })
    }
}
