//! The loop, and the way from one screen to the next.

use macroquad::miniquad::{date, window};
use macroquad::time::get_frame_time;
use macroquad::window::{clear_background, next_frame};

use super::egui::Context;
use super::host::{self, News, Outlook};
use super::keys::{self, Command};
use super::menus::{Help, Title};
use super::notices::Notices;
use super::playback::LONGEST_FRAME;
use super::probe::{self, Probe};
use super::screen::{App, Goto, Screen};
use super::{Launch, intake, layout, theme};
use crate::sound::{Soundtrack, Speaker};
use crate::view::Renderer;

/// The most frames a second, since vsync may be absent.
const FRAME_RATE: f64 = 240.0;
/// For which frames go on after the last input or movement, so that what a tap began can finish.
const SECONDS_TO_SETTLE: f32 = 0.6;

struct Game {
    app: App,
    /// Never empty. Only the last one runs.
    screens: Vec<Box<dyn Screen>>,
    /// Obeyed at the start of the next frame, so that no frame is half one screen and half another.
    goto: Option<Goto>,
    is_full_screen: bool,
    insets: [f32; 4],
    /// Seconds until the game sleeps.
    awake_for: f32,
}

pub async fn play(launch: Launch) {
    let (sound, mix) = Soundtrack::new(launch.rules.clone());
    let mut speaker = Speaker::play(mix);
    let mut renderer = Renderer::load();
    let mut probe = Probe::from_environment();
    let mut game = Game::new(launch, sound);
    #[cfg(not(target_arch = "wasm32"))]
    let watcher = super::watcher::Watcher::start(game.app.clubhouse.clone(), super::wake::wake);
    egui_macroquad::cfg(theme::install);
    loop {
        let began = date::now();
        probe.iter_mut().for_each(Probe::begin_frame);
        #[cfg(not(target_arch = "wasm32"))]
        if watcher.take_news() {
            game.app.change_clubs(crate::store::Clubhouse::refresh);
        }
        game.advance(get_frame_time(), host::listen());
        egui_macroquad::ui(|ctx| game.show(ctx));
        clear_background(macroquad::color::BLACK);
        game.top().0.draw(&mut renderer);
        egui_macroquad::cfg(|ctx| host::tell(ctx, &game.outlook()));
        speaker.iter_mut().for_each(Speaker::top_up);
        if let Some(probe) = &mut probe {
            egui_macroquad::cfg(|ctx| probe.end_frame(ctx, game.is_asleep()));
        }
        egui_macroquad::cfg(|ctx| game.app.fingers.end_frame(ctx));
        egui_macroquad::draw();

        if !game.is_asleep() {
            window::schedule_update();
            rest(began + 1.0 / FRAME_RATE - date::now());
        }
        next_frame().await;
    }
}

/// A browser paces frames itself, and cannot sleep.
fn rest(seconds: f64) {
    if !host::IS_BROWSER {
        let seconds = seconds.clamp(0.0, 1.0 / FRAME_RATE);
        std::thread::sleep(std::time::Duration::from_secs_f64(seconds));
    }
}

impl Game {
    fn new(launch: Launch, sound: Soundtrack) -> Game {
        let (mut app, goto) = launch.start(sound);
        let mut title = Title::default();
        if goto.is_none() {
            title.come_up(&mut app);
        }
        let (is_full_screen, insets, awake_for) = Default::default();
        Game { app, screens: vec![Box::new(title)], goto, is_full_screen, insets, awake_for }
    }

    fn top(&mut self) -> (&mut dyn Screen, &mut App) {
        (self.screens.last_mut().expect("the title never leaves").as_mut(), &mut self.app)
    }

    fn is_asleep(&self) -> bool {
        self.awake_for <= 0.0
    }

    fn outlook(&mut self) -> Outlook {
        Outlook {
            is_watched: self.top().0.is_watched(),
            is_asleep: self.is_asleep(),
            is_muted: self.app.settings.muted,
            is_at_title: self.screens.len() == 1 && self.goto.is_none(),
        }
    }

    fn hear(&mut self, news: News) {
        self.insets = news.insets;
        news.confirmations.iter().for_each(|words| self.app.notices.confirm(words));
        news.problems.iter().for_each(|words| self.app.notices.report(words));
        let has_arrival = news.file_name.is_some() || news.link.is_some();
        if news.is_leaving || has_arrival {
            self.screens.iter_mut().for_each(|screen| screen.interrupt(&mut self.app));
        }
        if let Some(name) = news.file_name {
            let goto = intake::take_file(&name, news.file, &mut self.app);
            self.go_to_or_refresh(goto);
        }
        if let Some(link) = news.link {
            let goto = intake::take_link(&link, &mut self.app);
            self.go_to_or_refresh(goto);
        }
    }

    fn go_to_or_refresh(&mut self, goto: Option<Goto>) {
        let (screen, app) = self.top();
        match goto {
            Some(goto) => self.go_to(goto),
            None => screen.come_up(app),
        }
    }

    fn advance(&mut self, seconds: f32, news: Option<News>) {
        // No time passes while the game sleeps.
        let (seconds, left) = match self.is_asleep() {
            // A page also runs frames just to keep its sound going.
            true if news.is_none() => (0.0, 0.0),
            true => (0.0, SECONDS_TO_SETTLE),
            false => (seconds, self.awake_for - seconds.clamp(0.0, LONGEST_FRAME)),
        };
        self.awake_for = left;
        if let Some(goto) = self.goto.take() {
            self.go_to(goto);
        }
        news.into_iter().for_each(|news| self.hear(news));
        let (screen, app) = self.top();
        app.fingers.follow();
        app.sound.follow(None);
        app.notices.advance(seconds);
        screen.advance(seconds, app);
    }

    fn show(&mut self, ctx: &Context) {
        keys::begin_frame(ctx);
        layout::fit_to_screen(ctx);
        layout::keep_clear(ctx, self.insets);
        let (screen, app) = self.top();
        probe::note(ctx, "screen", || screen.name().to_owned());
        let mut goto = screen.show(ctx, app);
        for command in keys::commands(ctx) {
            match command {
                Command::Mute => app.settings.muted ^= true,
                Command::FullScreen => app.settings.full_screen ^= true,
                Command::Help if screen.name() == Help.name() => goto = Some(Goto::Back),
                Command::Help => goto = goto.or(Some(Goto::open(Help))),
                _ => {}
            }
        }
        app.notices.show(ctx);
        keys::end_frame(ctx);

        let is_busy = screen.is_moving() || app.notices.is_counting_down() || goto.is_some();
        // On X11, miniquad holds back what arrives during the last frame until one more event
        // follows. That must never be the lifting of a finger.
        let is_handled = ctx.input(|input| {
            !input.events.is_empty() || input.pointer.any_down() || !input.keys_down.is_empty()
        });
        if is_busy || is_handled || ctx.has_requested_repaint() {
            self.awake_for = SECONDS_TO_SETTLE;
        }
        self.goto = goto;
        self.apply_settings(ctx.input(|input| input.pointer.any_down()));
    }

    /// A slider is saved once it has been let go.
    fn apply_settings(&mut self, is_dragging: bool) {
        let App { settings, settings_file, sound, notices, .. } = &mut self.app;
        sound.set_volumes(settings.volumes);
        if sound.is_muted() != settings.muted {
            sound.toggle_mute();
        }
        if std::mem::replace(&mut self.is_full_screen, settings.full_screen) != settings.full_screen
        {
            window::set_fullscreen(settings.full_screen);
        }
        if !is_dragging && let Some(problem) = settings_file.keep(settings) {
            notices.report(format_args!("The settings are not saved: {problem}."));
        }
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
        let (screen, app) = self.top();
        screen.come_up(app);
    }
}

/// A request to close does not wake a sleeping loop, but it does drop the game.
impl Drop for Game {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.app.notices = Notices::default();
            self.screens.iter_mut().rev().for_each(|screen| screen.put_away(&mut self.app));
            self.app.notices.problems().for_each(|problem| eprintln!("warning: {problem}"));
        }
    }
}
