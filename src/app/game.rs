//! The loop, and the way from one screen to the next.

use macroquad::miniquad::date;
use macroquad::time::get_frame_time;
use macroquad::window::{clear_background, next_frame};

use super::egui::{Context, Key};
use super::live::Live;
use super::notices::Notices;
use super::probe::{self, Probe};
use super::screen::{App, Goto, Screen};
use super::setup::Setup;
use super::{Launch, controls, layout, theme};
use crate::sound::{Soundtrack, Speaker};
use crate::view::Renderer;

/// The most frames a second while players move, and while nothing does. Vsync may be absent.
const MOVING_RATE: f64 = 240.0;
const STILL_RATE: f64 = 60.0;

struct Game {
    app: App,
    /// Never empty. Only the last one runs.
    screens: Vec<Box<dyn Screen>>,
    /// Obeyed at the start of the next frame, so that no frame is half one screen and half another.
    goto: Option<Goto>,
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
        egui_macroquad::ui(|ctx| game.show(ctx));
        clear_background(macroquad::color::BLACK);
        game.top().0.draw(&mut renderer);
        if let Some(probe) = &mut probe {
            egui_macroquad::cfg(|ctx| probe.write(ctx, date::now() - began));
        }
        egui_macroquad::draw();

        let rate = if game.top().0.is_moving() { MOVING_RATE } else { STILL_RATE };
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
        let setup = Setup::new(&launch);
        let mut app = App {
            rules: launch.rules,
            clubs: launch.teams,
            store: launch.store,
            sound,
            notices: Notices::default(),
            seed: launch.seed,
        };
        let goto =
            launch.fixture.map(|_| Goto::open(Live::new(setup.scene(app.take_seed()), &mut app)));
        Game { app, screens: vec![Box::new(setup)], goto }
    }

    fn top(&mut self) -> (&mut dyn Screen, &mut App) {
        (self.screens.last_mut().expect("the first screen never leaves").as_mut(), &mut self.app)
    }

    fn advance(&mut self, seconds: f32) {
        if let Some(goto) = self.goto.take() {
            self.go_to(goto);
        }
        let (screen, app) = self.top();
        app.sound.follow(None);
        app.notices.advance(seconds);
        screen.advance(seconds, app);
    }

    fn show(&mut self, ctx: &Context) {
        layout::fit_to_screen(ctx);
        let (screen, app) = self.top();
        if controls::pressed(ctx, Key::M) {
            app.sound.toggle_mute();
        }
        probe::note(ctx, "screen", || screen.name().to_owned());
        let goto = screen.show(ctx, app);
        app.notices.show(ctx);
        self.goto = goto;
    }

    fn go_to(&mut self, goto: Goto) {
        if !matches!(goto, Goto::Open(_)) && self.screens.len() > 1 {
            let (screen, app) = self.top();
            screen.put_away(app);
            self.screens.pop();
        }
        if let Goto::Open(screen) | Goto::Replace(screen) = goto {
            self.screens.push(screen);
        }
    }
}
