//! What a live match and a replay have in common: the picture, the words, the sound and the bars.

pub mod banner;
pub mod bars;
pub mod captions;
pub mod scoreboard;
pub mod sheets;

mod feed;
mod timeline;

use strum::VariantArray;

use super::egui::{Context, Ui};
use super::icons::Icon;
use super::keys::Command;
use super::playback::{Pace, Speed};
use super::screen::App;
use super::stage::Stage;
use super::widgets::{self, Tone, title};
use super::{review, spotlight};
use crate::commentary::Commentator;
use crate::model::{Event, Frame, PerSide, PlayerId, Post, Vec2};
use crate::replay::{Mark, Replay};
use crate::report::Report;
use crate::view::{
    Angle, Camera, Cameraman, Moment, Overlay, Overlays, Picture, Renderer, Snapshot, Strip, Vision,
};
use banner::Banner;
use feed::Feed;
use sheets::Sheet;

const ZOOM_A_PRESS: f32 = 1.12;

pub struct Broadcast {
    pub selected: Option<PlayerId>,
    /// In place of the user's own camera, until he picks one.
    pub special_angle: Option<Angle>,
    pub banner: Option<Banner>,
    /// The tick to which the timeline reaches, in place of full time.
    pub horizon: Option<u32>,
    feed: Feed,
    marks: Vec<Mark>,
    /// How many of the recording's events the marks have taken in.
    events_read: usize,
    cameraman: Cameraman,
    /// What the latest layout left for [`Broadcast::draw`].
    shot: Option<(Camera, Snapshot, Overlays)>,
    sheet: Option<Sheet>,
}

impl Broadcast {
    pub fn new(replay: &Replay, app: &App) -> Broadcast {
        Broadcast {
            selected: None,
            special_angle: None,
            banner: None,
            horizon: None,
            feed: Feed(Commentator::of(replay, app.phrasebook.clone())),
            marks: Vec::new(),
            events_read: 0,
            cameraman: Cameraman::default(),
            shot: None,
            sheet: None,
        }
    }

    /// Says everything again, in the phrases that are now in use.
    pub fn reword(&mut self, replay: &Replay, app: &App) {
        self.feed = Feed(Commentator::of(replay, app.phrasebook.clone()));
    }

    /// Turns to another recording, and leaves the camera as it is.
    pub fn start_over(&mut self, replay: &Replay, app: &App) {
        (self.banner, self.marks, self.events_read) = Default::default();
        self.reword(replay, app);
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Takes in whatever the recording has gained.
    pub fn read(&mut self, replay: &Replay) {
        self.feed.0.follow(replay);
        if replay.events().len() > self.events_read {
            (self.marks, self.events_read) = (replay.marks(), replay.events().len());
        }
    }

    /// Puts up banners for the events that have just been shown, and takes old ones down.
    pub fn announce(&mut self, seconds: f32, events: &[Event], speed: Speed, replay: &Replay) {
        let aged = |banner: Banner| banner.aged(seconds * speed.times().max(1.0).sqrt());
        let after = |showing, event| Banner::after(event, replay.teams(), showing);
        self.banner = events.iter().fold(self.banner.take().and_then(aged), after);
    }

    pub fn sound(&self, events: &[Event], frame: &Frame, speed: Speed, replay: &Replay, app: &App) {
        app.sound.set_rules(replay.rules());
        app.sound.set_speed(speed.times());
        if let Some((camera, ..)) = self.shot {
            app.sound.set_right(Vec2::from([Vec2::X, Vec2::Y].map(|axis| camera.turn(axis).x)));
        }
        app.sound.follow(Some(frame));
        events.iter().for_each(|event| app.sound.hear(event));
    }

    pub fn obey(&mut self, command: Command, frame: &Frame, app: &mut App) {
        match command {
            Command::Camera => {
                app.settings.camera =
                    self.special_angle.take().unwrap_or(app.settings.camera).next()
            }
            Command::Radar => app.settings.overlays.toggle(Overlay::Radar),
            Command::Overlay => app.settings.overlays = next_overlay(app.settings.overlays),
            Command::ZoomIn => self.cameraman.zoom_by(ZOOM_A_PRESS),
            Command::ZoomOut => self.cameraman.zoom_by(ZOOM_A_PRESS.recip()),
            Command::NextPlayer => {
                let mut players = Post::all().map(|post| frame.player_at(post));
                self.selected.and_then(|selected| players.find(|&player| player == selected));
                self.selected = players.next();
            }
            Command::Rewind
            | Command::Forward
            | Command::PreviousMark
            | Command::NextMark
            | Command::Seek(_) => self.banner = None,
            _ => {}
        }
        match command {
            Command::Camera => app.notices.confirm(title(app.settings.camera)),
            Command::Overlay => app.notices.confirm(
                analysis(app.settings.overlays).next().map_or("No overlay".to_owned(), title),
            ),
            _ => {}
        }
    }

    /// Gives the pitch whatever room the panels have left. `add` draws over it.
    pub fn show_pitch(
        &mut self,
        ctx: &Context,
        moment: &Moment,
        app: &App,
        add: impl FnOnce(&mut Ui, &Stage),
    ) -> Stage {
        self.cameraman.angle = self.special_angle.unwrap_or(app.settings.camera);
        self.cameraman.zoom_by(app.fingers.pinch.unwrap_or(1.0));
        super::probe::note(ctx, "zoom", || self.cameraman.zoom.to_string());
        let mut stage = Stage::follow(ctx, &mut self.cameraman, moment, |ui, stage| {
            spotlight::name_the_player_on_the_ball(ui, stage, moment);
            self.banner.iter().for_each(|banner| banner.show(ui, stage.rect, moment.teams));
            add(ui, stage);
        });
        stage.tap.take_if(|_| app.fingers.have_pinched);
        self.shot = Some((stage.camera, moment.snapshot, app.settings.overlays));
        stage
    }

    /// A tap on a player selects him, and one on the grass or on him again selects nobody.
    pub fn select_by_tap(&mut self, stage: &Stage, moment: &Moment) {
        if let Some(tap) = stage.tap {
            let frame = moment.frame();
            let tapped =
                stage.camera.player_at(tap, frame, moment.rules).map(|post| frame.player_at(post));
            self.selected = tapped.filter(|_| tapped != self.selected);
        }
    }

    pub fn show_sheet(
        &mut self,
        ctx: &Context,
        pace: Pace,
        app: &mut App,
        commands: &mut Vec<Command>,
    ) {
        let camera = app.settings.camera;
        self.sheet.take_if(|sheet| {
            sheet.show(ctx, pace, &mut self.cameraman, &mut app.settings, commands)
        });
        self.special_angle.take_if(|_| app.settings.camera != camera);
    }

    /// The panel with the main figures, and all that was said before `tick`.
    pub fn show_match(
        &self,
        ui: &mut Ui,
        report: &Report,
        tick: u32,
        strips: &PerSide<Strip>,
        commands: &mut Vec<Command>,
    ) {
        review::show_main(ui, report);
        let place = widgets::target_row(ui);
        if widgets::icon_button(ui, place, Icon::Chart, "Full report", Tone::Plain) {
            commands.push(Command::Report);
        }
        self.feed.show_all(ui, tick, strips);
    }

    pub fn draw(&self, renderer: &mut Renderer, replay: &Replay, vision: Option<Vision>) {
        if let Some((camera, snapshot, overlays)) = self.shot {
            let selected =
                Post::all().find(|&post| Some(snapshot.frame.player_at(post)) == self.selected);
            let moment = Moment {
                rules: replay.rules(),
                teams: replay.teams(),
                snapshot,
                events: replay.events(),
            };
            renderer.draw(&Picture { camera, moment, overlays, selected, vision });
        }
    }
}

/// The overlays that are on, apart from the radar.
fn analysis(overlays: Overlays) -> impl Iterator<Item = Overlay> {
    Vec::from(overlays).into_iter().filter(|&overlay| overlay != Overlay::Radar)
}

/// One at a time, and then none.
fn next_overlay(overlays: Overlays) -> Overlays {
    let mut all = analysis(Overlay::VARIANTS.to_vec().into());
    analysis(overlays).last().and_then(|last| all.find(|&overlay| overlay == last));
    let radar = overlays.has(Overlay::Radar).then_some(Overlay::Radar);
    all.next().into_iter().chain(radar).collect::<Vec<_>>().into()
}
