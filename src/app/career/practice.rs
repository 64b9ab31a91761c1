//! Practice matches: choose opponents and a length, then watch the club learn.

use std::sync::Arc;
use std::time::Duration;

use super::squad::pick_club;
use super::trainer::Trainer;
use super::{charts, file_of, matches_text, table};
use crate::app::egui::panel::TopBottomSide;
use crate::app::egui::{Align, Context, Rect, Ui, vec2};
use crate::app::layout::{self, BAR};
use crate::app::screen::{App, Goto, Screen};
use crate::app::theme::{FAINT, GOLD, TEXT, bold, plain};
use crate::app::widgets::{self, Tone};
use crate::app::{clubs, probe, rulesets};
use crate::model::{Lesson, Team};
use crate::store::experience::Session;
use crate::training::{Profile, Programme, Stretch, Training, profiles};

pub const FROZEN: &str = "This club's file says `learning: false`, so its tables are frozen.";
const LENGTHS: [u64; 4] = [50, 200, 500, 2000];
const WIDEST: f32 = 900.0;

pub struct PracticeMatches {
    team: Arc<Team>,
    /// Each club, and whether it is to be played.
    opponents: Vec<(Arc<Team>, bool)>,
    matches: u64,
    /// Shown in place of the choices, until the coach has done with it.
    run: Option<Run>,
    is_leaving: bool,
}

struct Run {
    /// `None` once it has ended.
    trainer: Option<Trainer>,
    training: Training,
    before: Vec<Profile>,
    /// For each player, the most telling habit that he has formed in this session.
    news: Vec<(String, Lesson)>,
}

impl PracticeMatches {
    pub fn new(team: Arc<Team>, app: &App) -> PracticeMatches {
        let opponents = app.clubs.iter().map(|club| (club.clone(), true)).collect();
        PracticeMatches { team, opponents, matches: LENGTHS[1], run: None, is_leaving: false }
    }

    fn trainer(&self) -> Option<&Trainer> {
        self.run.as_ref()?.trainer.as_ref()
    }

    fn start(&mut self, app: &mut App) {
        let chosen = self.opponents.iter().filter(|(_, is_chosen)| *is_chosen);
        let opponents: Vec<_> = chosen.map(|(club, _)| club.clone()).collect();
        if !self.team.learning {
            return app.notices.refuse(FROZEN);
        } else if opponents.is_empty() {
            return app.notices.refuse("Choose at least one opponent");
        }
        let (rules, team, seed) = (app.rules.clone(), self.team.clone(), app.seed);
        app.seed = seed.wrapping_add(self.matches);
        let programme = Programme { rules, team, opponents, matches: self.matches, seed };
        match Session::begin(programme, file_of(self.team.clone(), app)) {
            Ok((session, _)) => self.run = Some(Run::new(session)),
            Err(error) => app.notices.report(format_args!("Practice cannot start: {error}")),
        }
    }

    fn show_button(&mut self, ui: &Ui, room: Rect, app: &mut App) {
        let place =
            Rect::from_center_size(room.center(), vec2(room.width().min(420.0), room.height()));
        if let Some(trainer) = self.trainer() {
            let face = if trainer.is_stopping() { "Stopping…" } else { "Stop and keep" };
            if widgets::named_button(ui, place, "Stop", face, Tone::Plain) {
                trainer.stop();
            }
        } else if self.run.is_some() {
            self.run.take_if(|_| widgets::button(ui, place, "Practise again", Tone::Plain));
        } else if widgets::button(ui, place, "Start practice", Tone::Primary) {
            self.start(app);
        }
    }

    fn show_choices(&mut self, ui: &mut Ui, app: &mut App) {
        rulesets::show(ui, app);
        if let Some(other) = pick_club(ui, &self.team, &app.clubs) {
            self.team = other;
        }
        widgets::heading(ui, "Matches", "You can stop at any time");
        let place = widgets::target_row(ui);
        let length = widgets::choices(ui, place, &LENGTHS, Some(self.matches), |n| n.to_string());
        self.matches = length.unwrap_or(self.matches);

        clubs::show_opponents(ui, &mut self.opponents);
        ui.add_space(4.0);
        let advice = "Practise against many clubs to grow, or against one to prepare for it.";
        let (advice, ink) = if self.team.learning { (advice, FAINT) } else { (FROZEN, GOLD) };
        widgets::paragraph(ui, advice, ink);
    }
}

impl Screen for PracticeMatches {
    fn name(&self) -> &'static str {
        "practice"
    }

    fn advance(&mut self, _seconds: f32, app: &mut App) {
        if let Some(run) = &mut self.run {
            run.advance(app);
        }
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        self.is_leaving |= layout::header(ctx, "Practice matches", |_, _| {});
        layout::bar(ctx, TopBottomSide::Bottom, "train", BAR, |ui, room| {
            self.show_button(ui, room, app)
        });
        layout::page(ctx, "practice", WIDEST, |ui| match &self.run {
            Some(run) => run.show(ui),
            None => self.show_choices(ui, app),
        });
        // Leaving waits for the last save, so that the screen behind shows it.
        let Some(trainer) = self.trainer() else { return self.is_leaving.then_some(Goto::Back) };
        if self.is_leaving {
            trainer.stop();
        }
        ctx.request_repaint_after(Duration::from_millis(100));
        None
    }

    fn is_moving(&self) -> bool {
        cfg!(target_arch = "wasm32") && self.trainer().is_some()
    }
}

impl Run {
    fn new(session: Session) -> Run {
        let training = session.training().clone();
        let before = profiles(&training.programme().team, training.experience());
        Run { trainer: Some(Trainer::start(session)), training, before, news: Vec::new() }
    }

    fn advance(&mut self, app: &mut App) {
        let Some((progress, goes_on)) = self.trainer.as_mut().map(Trainer::advance) else { return };
        self.trainer.take_if(|_| !goes_on);
        let played = self.training.played();
        for progress in progress {
            match progress {
                Ok(training) => self.training = training,
                Err(error) => app.notices.report(format_args!("Practice has stopped: {error}")),
            }
        }
        if self.training.played() > played {
            let now = profiles(&self.training.programme().team, self.training.experience());
            self.news = self.before.iter().zip(&now).filter_map(new_habit).collect();
        }
    }

    fn show(&self, ui: &mut Ui) {
        let (Programme { team, matches, .. }, curve) =
            (self.training.programme(), self.training.curve());
        let played = curve.matches();
        probe::note(ui.ctx(), "trained", || played.to_string());
        widgets::card(ui, |ui| {
            let name = widgets::row(ui, 24.0);
            widgets::text(ui, name, Align::Min, &team.name, bold(20.0), TEXT);
            let bar = widgets::row(ui, 10.0);
            widgets::meter(ui, bar, played as f32 / *matches as f32, GOLD);
            let mut room = widgets::row(ui, 20.0);
            let total = |count: fn(&Stretch) -> u64| curve.stretches.iter().map(count).sum::<u64>();
            let record = format!(
                "W {} · D {} · L {}",
                total(|s| s.won),
                total(|s| s.drawn),
                total(|s| s.lost)
            );
            room.max.x =
                widgets::text(ui, room, Align::Max, &record, bold(14.0), TEXT).left() - 8.0;
            let saved = format!("{played} of {} saved", matches_text(*matches));
            widgets::text(ui, room, Align::Min, &saved, plain(14.0), FAINT);
        });
        widgets::heading(ui, "Learning curve", "Edge in expected goals a match");
        let height = (ui.ctx().screen_rect().height() * 0.3).clamp(130.0, 260.0);
        widgets::card(ui, |ui| {
            let place = widgets::row(ui, height);
            charts::learning_curve(ui, place, curve, *matches);
        });
        widgets::heading(ui, "Taken up in this session", "");
        if self.news.is_empty() {
            widgets::paragraph(ui, "No new habit has formed yet.", FAINT);
        }
        for (name, lesson) in &self.news {
            table::show_line(ui, lesson, &format!("{name}, {lesson}"));
        }
    }
}

fn new_habit((before, now): (&Profile, &Profile)) -> Option<(String, Lesson)> {
    let old = before.taken_up();
    let is_new = |lesson: &Lesson| {
        old.iter().all(|old| (old.situation, old.tactic) != (lesson.situation, lesson.tactic))
    };
    Some((now.player.name.clone(), now.taken_up().into_iter().find(is_new)?))
}
