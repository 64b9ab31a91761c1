//! The first screen. Two clubs play an exhibition behind it.

use super::library::{Entry, Library};
use super::register::Register;
use super::{Help, Options, Setup};
use crate::app::broadcast::scoreboard::score_text;
use crate::app::career::{PracticeMatches, SquadPage};
use crate::app::egui::{Align, Align2, Color32, Context, Mesh, Rect, Ui, UiBuilder, vec2};
use crate::app::ground::TrainingGround;
use crate::app::host;
use crate::app::icons::Icon;
use crate::app::keys::{self, Command};
use crate::app::layout::{Shape, columns};
use crate::app::playback::Playback;
use crate::app::screen::{App, Goto, Screen};
use crate::app::season::SeasonList;
use crate::app::shelf::Shelf;
use crate::app::stage::Stage;
use crate::app::theme::{FAINT, GAP, GOLD, NIGHT, TEXT, bold, plain};
use crate::app::widgets::{self, Tone};
use crate::app::workshop::Workshop;
use crate::matchday::Matchday;
use crate::model::{Scene, Side, clock_text};
use crate::replay::Recorder;
use crate::view::{Camera, Cameraman, Moment, Picture, Renderer};

/// With no input for this long the exhibition stops, so that a forgotten window costs nothing.
const SECONDS_OF_SHOW: f32 = 90.0;
const WIDTH: f32 = 340.0;
const ACROSS: usize = 3;

type Way = (Icon, &'static str, fn(&mut App) -> Goto);

/// Three to a row. The smallest phone on its side has room for three rows.
const WAYS: &[Way] = &[
    (Icon::Trophy, "Seasons", |_| Goto::open(SeasonList::default())),
    (Icon::Pencil, "Workshop", |_| Goto::open(Workshop::default())),
    (Icon::Shirt, "Squad", |app| Goto::open(SquadPage::new(app.own_club()))),
    (Icon::Cone, "Practice", |app| Goto::open(PracticeMatches::new(app.own_club(), app))),
    (Icon::Flag, "Training ground", |app| Goto::open(TrainingGround::open(app))),
    (Icon::Film, "Replays", |_| Goto::open(Library::default())),
    (Icon::Sliders, "Settings", |_| Goto::open(Options::default())),
    (Icon::Share, "Clubs", |_| Goto::open(Register::default())),
    (Icon::Question, "Controls", |_| Goto::open(Help)),
];

#[derive(Default)]
pub struct Title {
    /// The latest match that was left unfinished.
    unfinished: Option<Entry>,
    exhibition: Option<Playback>,
    cameraman: Cameraman,
    camera: Option<Camera>,
    since_input: f32,
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn come_up(&mut self, app: &mut App) {
        self.unfinished = Entry::list(Shelf::Unfinished, app).next();
        let problem = self.unfinished.as_mut().and_then(|entry| entry.summary(app).as_ref().err());
        if let Some(problem) = problem {
            app.notices.report(format_args!(
                "An unfinished match cannot be resumed: {problem}. It is listed under Replays."
            ));
        }
        (self.exhibition, self.since_input) = (None, 0.0);
    }

    fn advance(&mut self, seconds: f32, app: &mut App) {
        self.exhibition.take_if(|exhibition| exhibition.game().is_over());
        self.exhibition.get_or_insert_with(|| exhibition(app)).advance(seconds);
        self.since_input += seconds;
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        if ctx.input(|input| !input.events.is_empty()) {
            self.since_input = 0.0;
        }
        let exhibition = self.exhibition.as_ref()?;
        let (moment, mut goto) = (Moment::of(exhibition.replay(), exhibition.tick()), None);
        let stage = Stage::follow(ctx, &mut self.cameraman, &moment, |ui, stage| {
            goto = show_menu(ui, stage.rect, self.unfinished.as_mut(), app);
        });
        self.camera = Some(stage.camera);
        goto
    }

    fn draw(&mut self, renderer: &mut Renderer) {
        if let Some((exhibition, camera)) = self.exhibition.as_ref().zip(self.camera) {
            renderer
                .draw(&Picture::plain(camera, Moment::of(exhibition.replay(), exhibition.tick())));
        }
    }

    fn is_moving(&self) -> bool {
        self.since_input < SECONDS_OF_SHOW
    }

    fn is_watched(&self) -> bool {
        false
    }
}

/// It uses up no seed, and nobody learns from it.
fn exhibition(app: &App) -> Playback {
    let teams = app.fixture.teams.clone();
    let matchday = Matchday::unattended(Scene::kick_off(app.rules.clone(), teams, !app.seed));
    let recorder = Recorder::new(matchday.game());
    Playback::new(matchday, recorder)
}

fn show_menu(
    ui: &mut Ui,
    screen: Rect,
    mut unfinished: Option<&mut Entry>,
    app: &mut App,
) -> Option<Goto> {
    let shape = Shape::of(ui.ctx());
    let offer =
        unfinished.as_mut().and_then(|entry| entry.summary(app).as_ref().ok()).map(|summary| {
            (
                format!(
                    "{} {} at {}",
                    if summary.is_what_if { "What if:" } else { "Resume:" },
                    score_text(summary.score),
                    clock_text(summary.clock)
                ),
                Side::BOTH.map(|side| summary.names[side].clone()),
            )
        });
    let (row, logo) = if shape == Shape::Low { (44.0, 62.0) } else { (54.0, 116.0) };
    // A page in a browser cannot close itself.
    let can_quit = shape != Shape::Low && !host::IS_BROWSER;
    let rows =
        (1 + WAYS.len().div_ceil(ACROSS)) as f32 + f32::from(offer.is_some()) + f32::from(can_quit);
    let width = if shape == Shape::Low { WIDTH + 50.0 } else { WIDTH };
    let size = vec2(width.min(screen.width() - 32.0), logo + rows * (row + GAP));
    let column = match shape {
        Shape::Tall => Align2::CENTER_BOTTOM.align_size_within_rect(size, screen.shrink(16.0)),
        _ => Align2::LEFT_CENTER
            .align_size_within_rect(size, screen.shrink2(vec2(screen.width() * 0.05, 0.0))),
    };
    draw_shade(ui, screen, column, shape);

    let ui = &mut ui.new_child(UiBuilder::new().max_rect(column));
    ui.spacing_mut().item_spacing.y = GAP;
    let place = widgets::row(ui, logo);
    draw_logo(ui, place, shape);
    let (mut goto, is_confirmed) = (None, keys::asked(ui.ctx(), Command::Confirm));
    if let Some((headline, [home, away])) = &offer {
        let place = widgets::row(ui, row);
        let (tapped, ink) = widgets::blank_button(ui, place, "Resume", Tone::Primary);
        let (top, bottom) = place.shrink2(vec2(10.0, 5.0)).split_top_bottom_at_fraction(0.55);
        widgets::text(ui, top, Align::Center, headline, bold(20.0), ink);
        let versus = widgets::text(ui, bottom, Align::Center, " v ", plain(15.0), ink);
        widgets::text(ui, bottom.with_max_x(versus.left()), Align::Max, home, plain(15.0), ink);
        widgets::text(ui, bottom.with_min_x(versus.right()), Align::Min, away, plain(15.0), ink);
        goto = unfinished.filter(|_| tapped || is_confirmed).and_then(|entry| entry.open(app));
    }
    let (place, tone) =
        (widgets::row(ui, row), if offer.is_some() { Tone::Plain } else { Tone::Primary });
    if widgets::icon_button(ui, place, Icon::Ball, "New match", tone)
        || (is_confirmed && offer.is_none())
    {
        goto = Some(Goto::open(Setup::default()));
    }
    for ways in WAYS.chunks(ACROSS) {
        for (&(icon, label, way), place) in
            ways.iter().zip(columns(widgets::row(ui, row), ways.len()))
        {
            if widgets::tile(ui, place, icon, label) {
                goto = Some(way(app));
            }
        }
    }
    if can_quit {
        let place = widgets::target_row(ui);
        if widgets::icon_button(ui, place, Icon::Close, "Quit", Tone::Quiet) {
            macroquad::miniquad::window::order_quit();
        }
    }
    goto
}

fn draw_logo(ui: &Ui, place: Rect, shape: Shape) {
    let name = place.with_max_y(place.top() + 60.0);
    let width = widgets::width_of(ui, "TOUCHLINE", bold(64.0));
    let font = bold(if width <= place.width() { 64.0 } else { 48.0 });
    let width = widgets::width_of(ui, "TOUCHLINE", font.clone());
    let mut room = name.with_min_x(name.center().x - width * 0.5).with_max_x(f32::MAX);
    let left = room.left();
    room.min.x = widgets::text(ui, room, Align::Min, "TOUCH", font.clone(), TEXT).right();
    let right = widgets::text(ui, room, Align::Min, "LINE", font, GOLD).right();
    ui.painter().hline(left + 2.0..=right - 2.0, name.bottom() - 1.0, (3.0, TEXT));
    if shape != Shape::Low {
        let motto = place
            .with_min_y(name.bottom())
            .with_max_y(name.bottom() + 40.0)
            .expand2(vec2(14.0, 0.0));
        widgets::text(
            ui,
            motto,
            Align::Center,
            "They see, remember and learn. You coach.",
            plain(if place.width() < WIDTH { 15.0 } else { 17.0 }),
            FAINT.lerp_to_gamma(TEXT, 0.5),
        );
    }
}

/// Night falls over the menu's side of the pitch.
fn draw_shade(ui: &Ui, screen: Rect, menu: Rect, shape: Shape) {
    let night = NIGHT.gamma_multiply(0.93);
    let (dark, dusk) = match shape {
        Shape::Tall => (
            screen.with_min_y(menu.top() + 30.0),
            screen.with_min_y(menu.top() - 130.0).with_max_y(menu.top() + 30.0),
        ),
        _ => (
            screen.with_max_x(menu.right() - 60.0),
            screen.with_min_x(menu.right() - 60.0).with_max_x(menu.right() + menu.width() * 0.7),
        ),
    };
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(dark, night);
    mesh.add_colored_rect(dusk, night);
    for corner in mesh.vertices.iter_mut().filter(|corner| !dark.contains(corner.pos)) {
        corner.color = Color32::TRANSPARENT;
    }
    ui.painter().add(mesh);
}
