//! Which of two teams does better, or which value of one setting.

use std::sync::Arc;

use super::terms::{self, Hitch, Terms};
use super::{Accepted, WIDEST, findings};
use crate::app::egui::{Context, Ui};
use crate::app::icons::Icon;
use crate::app::layout::{self, take_right};
use crate::app::runner::Runner;
use crate::app::screen::{App, Goto, Screen};
use crate::app::theme::{FAINT, GAP, GOOD, TEXT};
use crate::app::widgets::{self, Tone, title};
use crate::app::{career, clubs, knobs};
use crate::jobs::Entrant;
use crate::model::Team;
use crate::store::{Draft, experience};
use crate::tuning::{Comparison, Setting, Setup, Verdict};

pub struct Compare {
    /// What can be chosen. The editor's versions come first, under names that tell them apart.
    teams: Vec<Arc<Team>>,
    /// The baseline, and the one that is judged or swept.
    chosen: [Arc<Team>; 2],
    /// Which of those the list is open for.
    choosing: Option<usize>,
    /// The place of a setting among [`sweepable`]'s, to try in place of a second team.
    sweep: Option<usize>,
    is_quick: bool,
    terms: Terms,
    /// The team in the editor, and the way to change it.
    editor: Option<(Arc<Team>, Accepted)>,
    run: Option<Run>,
}

struct Run {
    runner: Runner<Comparison>,
    names: Vec<String>,
    /// Each version's, in a sweep.
    settings: Vec<Setting>,
    conditions: String,
}

impl Compare {
    pub fn of_clubs(app: &App) -> Compare {
        let chosen = crate::model::Side::BOTH.map(|side| app.fixture.teams[side].clone());
        let (choosing, sweep, is_quick, editor, run) = Default::default();
        let (teams, terms) = (app.clubs.clone(), Terms::new(app));
        Compare { teams, chosen, choosing, sweep, is_quick, terms, editor, run }
    }

    /// It starts at once if there are changes to judge.
    pub fn of_draft(draft: &Draft, accepted: Accepted, app: &mut App) -> Compare {
        let mut compare = Compare::of_clubs(app);
        let called = |name: &str, team: &Team| Arc::new(Team { name: name.into(), ..team.clone() });
        match draft.baseline() {
            Some(before) => {
                compare.chosen = [called("Before", before), called("Your changes", draft.team())];
                compare.teams.splice(..0, compare.chosen.clone());
                compare.start(app);
            }
            None => {
                let other = app.clubs.iter().find(|club| club.id != draft.team().id);
                compare.chosen = [other.unwrap_or(draft.team()).clone(), draft.team().clone()];
            }
        }
        Compare { editor: Some((compare.chosen[1].clone(), accepted)), ..compare }
    }

    fn start(&mut self, app: &mut App) {
        self.run = self.prepare(app).inspect_err(|hitch| app.notices.explain(hitch)).ok();
    }

    fn prepare(&self, app: &App) -> Result<Run, Hitch> {
        let (gauntlet, team) = (self.terms.gauntlet(app)?, &self.chosen[1]);
        let own = self.terms.entrant(team, app)?;
        let settings = self.sweep.map_or(Vec::new(), |index| sweepable(team)[index].sweep(team));
        let (names, versions, shared, seeds): (_, Vec<_>, _, _) = if settings.is_empty() {
            let mut rivals = [self.terms.entrant(&self.chosen[0], app)?, own];
            let owner = match self.terms.uses_experience {
                true => experience::share(&mut rivals, |team| career::file_of(team, app))?,
                false => None,
            };
            let names = self.chosen.iter().map(|team| team.name.clone()).collect();
            let shared = owner.map(|owner| rivals[owner].clone());
            (names, rivals.into(), shared, Comparison::USUAL_SEEDS)
        } else {
            let name = |own: &Setting| format!("{} {}", title(own.key()), own.value(team));
            let version = |&setting: &Setting| Entrant {
                team: Setup::of(team).with(setting).given_to(team).into(),
                ..own.clone()
            };
            let (names, versions) = settings.iter().map(|at| (name(at), version(at))).unzip();
            (names, versions, Some(own), Comparison::SEEDS_OF_A_SWEEP)
        };
        let conditions = terms::conditions(&gauntlet, shared.as_ref(), &self.terms);
        let seeds = if self.is_quick { seeds / 6 } else { seeds };
        let runner = Runner::start(Comparison::new(gauntlet, versions, seeds).stopping_early());
        Ok(Run { runner, names, settings, conditions })
    }

    fn show_choices(&mut self, ui: &mut Ui) {
        let mut is_sweep = self.sweep.is_some();
        let kind = |is_sweep| if is_sweep { "Sweep a setting" } else { "Two teams" }.to_owned();
        widgets::heading(ui, "Compare", "");
        if knobs::pick(ui, &[false, true], 2, &mut is_sweep, kind) {
            self.sweep = is_sweep.then_some(self.sweep.unwrap_or(1));
        }
        for (which, part) in
            [(1, "Judge"), (0, "Beside")].into_iter().take(2 - usize::from(is_sweep))
        {
            let (place, team) = (widgets::row(ui, 50.0), &self.chosen[which]);
            let note = ["The one to beat", "The one to judge"][which];
            if clubs::club_button(ui, place, part, (team.kit, &team.name, note), Tone::Plain) {
                self.choosing = Some(which);
            }
        }
        if let Some(index) = &mut self.sweep {
            let settings = sweepable(&self.chosen[1]);
            let all: Vec<usize> = (0..settings.len()).collect();
            knobs::pick(ui, &all, 2, index, |index| title(settings[index].key()));
        }
        widgets::heading(ui, "Length", "A quick one finds only big gaps");
        let length = |is_quick| if is_quick { "Quick" } else { "Thorough" }.to_owned();
        knobs::pick(ui, &[true, false], 2, &mut self.is_quick, length);
    }
}

fn sweepable(team: &Team) -> Vec<Setting> {
    Setup::of(team).tactical_settings().collect()
}

impl Run {
    /// Returns the setting that the coach has taken up, if he `may_accept` one.
    fn show(&self, ui: &mut Ui, may_accept: bool) -> Option<Setting> {
        let (comparison, is_running) = (self.runner.job(), self.runner.is_running());
        let mut accepted = None;
        layout::side_by_side(ui, |ui, half| match (half, self.settings.is_empty()) {
            (0, true) => {
                findings::show_duel(ui, comparison, [&self.names[0], &self.names[1]], is_running);
            }
            (0, false) => self.show_best_setting(ui),
            (_, true) => {
                findings::show_movements(ui, comparison);
                widgets::paragraph(ui, &self.conditions, FAINT);
            }
            (_, false) => {
                let now = format!("{} (now)", self.names[0]);
                let mut rows: Vec<_> = self.names.iter().map(String::as_str).enumerate().collect();
                rows.sort_by_key(|&(_, name)| (name.len(), name));
                rows.iter_mut().filter(|row| row.0 == 0).for_each(|row| row.1 = &now);
                findings::show_plot(ui, comparison, &rows, is_running, |ui, room, version| {
                    let place = may_accept.then(|| take_right(room, 56.0)).filter(|_| version > 0);
                    let name = format!("Use {}", self.names[version]);
                    if place
                        .is_some_and(|at| widgets::named_button(ui, at, &name, "Use", Tone::Plain))
                    {
                        accepted = Some(self.settings[version]);
                    }
                });
            }
        });
        accepted
    }

    fn show_best_setting(&self, ui: &mut Ui) {
        let comparison = self.runner.job();
        let gains = (1..self.names.len()).map(|version| (version, comparison.difference(version)));
        let clear = gains.filter(|(_, gain)| gain.verdict() == Verdict::Better);
        let (headline, ink, detail) = match clear.max_by(|a, b| a.1.value.total_cmp(&b.1.value)) {
            _ if self.runner.is_running() => ("Playing…".to_owned(), FAINT, String::new()),
            Some((best, gain)) => {
                let detail = format!("It gains {:.1} points of win share. ", 100.0 * gain.value);
                (format!("Best: {}", self.names[best]), GOOD, detail)
            }
            None => ("None is clearly better".to_owned(), TEXT, String::new()),
        };
        findings::show_verdict(ui, &headline, ink, &(detail + &self.conditions));
    }
}

impl Screen for Compare {
    fn name(&self) -> &'static str {
        "compare"
    }

    fn advance(&mut self, _seconds: f32, _app: &mut App) {
        self.run.iter_mut().for_each(|run| _ = run.runner.advance());
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let mut back = layout::header(ctx, "Compare", |_, _| {});
        match &mut self.run {
            Some(run) if run.runner.is_running() => terms::show_progress(ctx, &mut run.runner),
            Some(_) => {
                let ways = [(Icon::Sliders, "Change terms", false), (Icon::Tick, "Done", true)];
                let is_done = layout::footer(ctx, &ways);
                back |= is_done == Some(true);
                self.run.take_if(|_| is_done == Some(false));
            }
            None => _ = layout::footer(ctx, &[(Icon::Play, "Start", ())]).map(|()| self.start(app)),
        }
        layout::page(ctx, if self.run.is_some() { "findings" } else { "terms" }, WIDEST, |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            let Some(run) = &self.run else {
                return layout::side_by_side(ui, |ui, half| match half {
                    0 => self.show_choices(ui),
                    _ => self.terms.show(ui, app),
                });
            };
            let editor = self.editor.as_ref().filter(|(team, _)| *team == self.chosen[1]);
            if let Some((setting, (_, accepted))) = run.show(ui, editor.is_some()).zip(editor) {
                accepted.replace(vec![setting]);
                back = true;
            }
        });
        if let Some(which) = self.choosing {
            let (club, is_shut) = clubs::show_list(ctx, &self.teams, &self.chosen[which]);
            self.choosing.take_if(|_| is_shut || club.is_some());
            club.into_iter().for_each(|club| self.chosen[which] = club);
        }
        back.then_some(Goto::Back)
    }

    fn is_moving(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.runner.is_running())
    }
}
