//! Playing a season on: what is simulated, and when the coach takes charge.

use super::Hub;
use crate::app::egui::panel::TopBottomSide;
use crate::app::egui::{Align, Context, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::layout::{self, BAR, take_left};
use crate::app::live::Live;
use crate::app::runner::Runner;
use crate::app::screen::{App, Goto};
use crate::app::season::entry::NewSeason;
use crate::app::season::ladder::LadderPage;
use crate::app::season::{Stake, pass_on_warnings, short_name};
use crate::app::theme::{BAD, CARD, GAP, ROUNDING, TEXT};
use crate::app::widgets;
use crate::replay::Recorder;
use crate::store::season::{Simulation, Until};

#[derive(Clone, Copy)]
enum Step {
    Simulate(Until),
    Coach(usize),
    Resume,
    Ladder,
    NewSeason,
}

impl Hub {
    /// The bar at the foot: progress, or else the ways to go on.
    pub(super) fn show_steps(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        if let Some(runner) = &mut self.runner {
            layout::bar(ctx, TopBottomSide::Bottom, "footer", BAR, |ui, room| {
                let mut room = room.shrink2(vec2((room.width() - 640.0).max(0.0) * 0.5, 0.0));
                ui.painter().rect_filled(room, ROUNDING, CARD);
                let season = runner.job().file().season();
                let doing = match season.fixtures().get(season.results().len()) {
                    Some(fixture) if !runner.job().is_practising() => short_name(fixture.stage),
                    _ => "Training".to_owned(),
                };
                widgets::fitted(ui, take_left(&mut room, 112.0), Align::Center, &doing, 16.0, TEXT);
                runner.show_progress(ui, room);
                // Stopping calls the kick-off off too.
                self.coached.take_if(|_| !runner.is_running());
            });
            return None;
        }
        let step = layout::footer(ctx, &self.steps());
        if self.coached.is_some() {
            return self.kick_off(app);
        }
        match step? {
            Step::Simulate(until) => self.start(until, app),
            Step::Coach(number) => {
                self.start(Until::KickOff(number), app);
                self.coached = Some(number);
            }
            Step::Resume => return self.resume(app),
            Step::Ladder => {
                let season = self.file.season();
                return Some(Goto::open(LadderPage::new(
                    &season.rules().name,
                    &season.team(season.own()).id,
                    app,
                )));
            }
            Step::NewSeason => {
                return Some(Goto::replace(NewSeason::like(self.file.season(), app)));
            }
        }
        None
    }

    fn steps(&self) -> Vec<(Icon, &'static str, Step)> {
        let season = self.file.season();
        let Some((_, week)) = season.week_of(season.results().len()) else {
            return vec![
                (Icon::Chart, "Ladder", Step::Ladder),
                (Icon::Plus, "New season", Step::NewSeason),
            ];
        };
        let this_week = Step::Simulate(Until::Played(week.end));
        match season.next_for(season.own()).and_then(|next| Some((next, season.week_of(next)?.1))) {
            _ if self.is_under_way => vec![(Icon::Play, "Resume", Step::Resume)],
            Some((next, _)) if week.contains(&next) => {
                vec![
                    (Icon::Skip, "Simulate", this_week),
                    (Icon::Ball, "Coach it", Step::Coach(next)),
                ]
            }
            Some((_, own)) => {
                vec![(Icon::Skip, "To your match", Step::Simulate(Until::Played(own.start)))]
            }
            None => vec![
                (Icon::Play, "Next round", this_week),
                (Icon::Skip, "To the end", Step::Simulate(Until::Over)),
            ],
        }
    }

    pub(super) fn show_skip(&mut self, ui: &mut Ui, app: &mut App) {
        let season = self.file.season();
        if season.next_for(season.own()).is_some() && !self.is_under_way && self.runner.is_none() {
            ui.add_space(3.0 * GAP);
            let place = widgets::target_row(ui);
            let place = place.shrink2(vec2((place.width() - 380.0).max(0.0) * 0.5, 0.0));
            if widgets::guarded_button(
                ui,
                place,
                "Simulate the rest",
                "Simulate the rest of the season",
            ) {
                self.start(Until::Over, app);
            }
        }
    }

    fn start(&mut self, until: Until, app: &mut App) {
        self.catch_up(app);
        self.runner = Some(Runner::start(Simulation::new(self.file.clone(), until)));
    }

    pub(super) fn simulate(&mut self, app: &mut App) {
        let Some(runner) = &mut self.runner else { return };
        runner.advance();
        let ahead = runner.job().file();
        if ahead.season().results().len() > self.file.season().results().len() {
            self.file = ahead.clone();
            self.file.warnings.clear();
        }
        if let Some(runner) = self.runner.take_if(|runner| !runner.is_running()) {
            let (mut file, failure) = runner.into_job().end();
            pass_on_warnings(&mut file, app);
            self.catch_up(app);
            if let Some(why) = failure {
                app.notices.report(format_args!("The season has stopped, because {why}."));
                self.coached = None;
            }
        }
    }

    fn kick_off(&mut self, app: &mut App) -> Option<Goto> {
        // Another running copy may have got there first.
        let is_due =
            |&number: &usize| number == self.file.season().results().len() && !self.is_under_way;
        let number = self.coached.take().filter(is_due)?;
        let report = |why: &_| app.notices.report(format_args!("The match cannot start: {why}"));
        let matchday = self.file.coach_next().inspect_err(report).ok()?;
        pass_on_warnings(&mut self.file, app);
        self.gone_to = Some(number);
        let recorder = Recorder::new(matchday.game());
        Some(Goto::open(Live::in_season(matchday, recorder, Stake::new(self.file.clone()), app)))
    }

    fn resume(&mut self, app: &mut App) -> Option<Goto> {
        self.catch_up(app);
        match self.file.unfinished() {
            Ok(suspended) => {
                let (matchday, recorder) = suspended?.resume();
                self.gone_to = Some(self.file.season().results().len());
                Some(Goto::open(Live::in_season(
                    matchday,
                    recorder,
                    Stake::new(self.file.clone()),
                    app,
                )))
            }
            Err(why) => {
                (self.trouble, self.tab) = (Some(why), super::Tab::Club);
                None
            }
        }
    }

    /// Once the coach is back with a result, the rest of its week follows by itself.
    pub(super) fn finish_the_coached_week(&mut self) {
        let (season, played) = (self.file.season(), self.file.season().results().len());
        let week = self
            .gone_to
            .take()
            .filter(|&number| number < played)
            .and_then(|number| season.week_of(number));
        if let Some((_, week)) = week.filter(|(_, week)| week.end > played) {
            self.runner =
                Some(Runner::start(Simulation::new(self.file.clone(), Until::Played(week.end))));
        }
    }

    pub(super) fn show_trouble(&mut self, ui: &mut Ui, app: &mut App) {
        let Some(why) = self.trouble.as_ref().filter(|_| self.is_under_way) else { return };
        let starts_again = widgets::card(ui, |ui| {
            widgets::paragraph(ui, &format!("The match cannot be resumed: {why}."), BAD);
            let place = widgets::target_row(ui);
            widgets::guarded_button(ui, place, "Start again", "Set it aside and start it again")
        });
        if starts_again {
            let key = self.file.unfinished_key(self.file.season().results().len());
            self.trouble = app.store.set_aside(&key).err();
            self.catch_up(app);
        }
    }
}
