//! The loop, and the way from one screen to the next.

use macroquad::miniquad::date;
use macroquad::time::get_frame_time;
use macroquad::window::{clear_background, next_frame};

use super::egui::{Context, Key};
use super::full_time::FullTime;
use super::live::Live;
use super::probe::{self, Probe};
use super::setup::Setup;
use super::stage::Stage;
use super::{Launch, controls, layout, theme};
use crate::sound::{Soundtrack, Speaker};
use crate::view::Renderer;

/// The most frames a second while players move, and while nothing does. Vsync may be absent.
const MOVING_RATE: f64 = 240.0;
const STILL_RATE: f64 = 60.0;

/// Where a screen asks to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goto {
    Setup,
    KickOff,
    Report,
}

enum Screen {
    Setup,
    Live(Box<Live>),
    FullTime(Box<FullTime>),
}

struct Game {
    next_seed: u64,
    /// Kept through a match, so that a rematch has the same line-up.
    setup: Setup,
    screen: Screen,
    /// Obeyed at the start of the next frame, so that no frame is half one screen and half another.
    goto: Option<Goto>,
    sound: Soundtrack,
}

pub async fn play(launch: Launch) {
    let (sound, mix) = Soundtrack::new(launch.rules.clone());
    let _speaker = Speaker::play(mix);
    let mut renderer = Renderer::load();
    let mut probe = Probe::from_environment();
    let mut game = Game::new(launch, sound);
    egui_macroquad::cfg(theme::install);
    loop {
        let began = date::now();
        game.advance(get_frame_time());
        let mut stage = None;
        egui_macroquad::ui(|ctx| stage = game.show(ctx));
        clear_background(macroquad::color::BLACK);
        if let Some(stage) = stage {
            game.draw(&mut renderer, &stage);
        }
        if let Some(probe) = &mut probe {
            egui_macroquad::cfg(|ctx| probe.write(ctx, date::now() - began));
        }
        egui_macroquad::draw();

        let rate = if game.is_moving() { MOVING_RATE } else { STILL_RATE };
        rest(began + 1.0 / rate - date::now(), 1.0 / rate);
        next_frame().await;
    }
}

/// A browser paces frames itself, and cannot sleep.
fn rest(seconds: f64, at_most: f64) {
    if cfg!(not(target_arch = "wasm32")) {
        std::thread::sleep(std::time::Duration::from_secs_f64(seconds.clamp(0.0, at_most)));
    }
}

impl Game {
    fn new(launch: Launch, sound: Soundtrack) -> Game {
        Game {
            setup: Setup::new(&launch),
            goto: launch.fixture.map(|_| Goto::KickOff),
            next_seed: launch.seed,
            screen: Screen::Setup,
            sound,
        }
    }

    fn advance(&mut self, seconds: f32) {
        if let Some(goto) = self.goto.take() {
            self.go_to(goto);
        }
        match &mut self.screen {
            Screen::Live(live) => live.advance(seconds, &self.sound),
            _ => self.sound.follow(None),
        }
    }

    /// Lays out the panels and acts on input. Returns the room that is left for the pitch.
    fn show(&mut self, ctx: &Context) -> Option<Stage> {
        layout::fit_to_screen(ctx);
        if controls::pressed(ctx, Key::M) {
            self.sound.toggle_mute();
        }

        let (name, stage) = match &mut self.screen {
            Screen::Setup => ("setup", Some(self.setup.show(ctx, &self.sound, &mut self.goto))),
            Screen::Live(live) => ("match", Some(live.show(ctx, &self.sound, &mut self.goto))),
            Screen::FullTime(full_time) => {
                self.goto = full_time.show(ctx);
                ("report", None)
            }
        };
        probe::note(ctx, "screen", || name.to_owned());
        stage
    }

    fn draw(&self, renderer: &mut Renderer, stage: &Stage) {
        match &self.screen {
            Screen::Setup => renderer.draw(&self.setup.picture(stage.camera)),
            Screen::Live(live) => renderer.draw(&live.picture(stage.camera)),
            Screen::FullTime(_) => {}
        }
    }

    fn go_to(&mut self, goto: Goto) {
        self.screen = match (goto, &self.screen) {
            (Goto::KickOff, _) => {
                let scene = self.setup.scene(self.next_seed);
                self.next_seed = self.next_seed.wrapping_add(1);
                Screen::Live(Box::new(Live::new(scene)))
            }
            (Goto::Report, Screen::Live(live)) => Screen::FullTime(Box::new(live.full_time())),
            _ => Screen::Setup,
        };
    }

    fn is_moving(&self) -> bool {
        matches!(&self.screen, Screen::Live(live) if live.is_running())
    }
}
