//! A search for better tactics, what it found, and taking that up.

use std::sync::Arc;

use super::terms::{self, Hitch, Terms};
use super::{Accepted, WIDEST, findings};
use crate::app::egui::{Align, Context, Ui};
use crate::app::icons::Icon;
use crate::app::runner::Runner;
use crate::app::screen::{App, Goto, Screen};
use crate::app::theme::{FAINT, GAP, GOOD, TEXT, bold, plain};
use crate::app::widgets::{self, title};
use crate::app::{knobs, layout};
use crate::model::Team;
use crate::tuning::{Change, Tuner};

const BUDGETS: [u64; 3] = [600, 3000, 10000];

pub struct Tune {
    team: Arc<Team>,
    accepted: Accepted,
    terms: Terms,
    budget: u64,
    run: Option<Run>,
}

struct Run {
    runner: Runner<Tuner>,
    conditions: String,
    /// Worked out once the search is over or stopped, since that takes longer than a frame.
    changes: Option<Vec<Change>>,
}

impl Tune {
    pub fn new(team: Arc<Team>, accepted: Accepted, app: &App) -> Tune {
        Tune { team, accepted, terms: Terms::new(app), budget: BUDGETS[1], run: None }
    }

    fn prepare(&self, app: &App) -> Result<Run, Hitch> {
        let (gauntlet, own) = (self.terms.gauntlet(app)?, self.terms.entrant(&self.team, app)?);
        let conditions = terms::conditions(&gauntlet, Some(&own), &self.terms);
        let runner = Runner::start(Tuner::new(gauntlet, own, self.budget));
        Ok(Run { runner, conditions, changes: None })
    }

    fn show_choices(&mut self, ui: &mut Ui) {
        widgets::heading(ui, "Search", "");
        let about = format!(
            "It tries formations, sliders, marking and starters for {}, and never attributes. What it \
             finds is then tested on matches that it has not seen.",
            self.team.name
        );
        widgets::paragraph(ui, &about, TEXT);
        widgets::heading(ui, "Matches", "You can stop at any time");
        knobs::pick(ui, &BUDGETS, BUDGETS.len(), &mut self.budget, |budget| budget.to_string());
    }

    /// Returns whether the coach has taken up the changes.
    fn show_footer(&mut self, ctx: &Context, app: &mut App) -> bool {
        let Some(run) = &mut self.run else {
            if layout::footer(ctx, &[(Icon::Play, "Start", ())]).is_some() {
                self.run = self.prepare(app).inspect_err(|hitch| app.notices.explain(hitch)).ok();
            }
            return false;
        };
        if run.runner.is_running() {
            terms::show_progress(ctx, &mut run.runner);
            return false;
        }
        let changes = run.changes.as_deref().unwrap_or_default();
        let has_offer = !changes.is_empty() && !run.runner.job().is_let_down();
        let ways = [(Icon::Sliders, "Change terms", false), (Icon::Tick, "Use changes", true)];
        let Some(is_accepted) = layout::footer(ctx, &ways[..1 + usize::from(has_offer)]) else {
            return false;
        };
        if is_accepted {
            self.accepted.replace(changes.iter().map(|change| change.to).collect());
            app.notices.confirm("The changes are made. Save to keep them, or undo.");
        }
        self.run.take_if(|_| !is_accepted);
        is_accepted
    }
}

impl Run {
    fn show(&self, ui: &mut Ui, team: &Team) {
        let (tuner, is_running) = (self.runner.job(), self.runner.is_running());
        layout::side_by_side(ui, |ui, half| match (half, tuner.trial()) {
            (0, Some(trial)) => {
                findings::show_duel(ui, trial, ["Before", "Tuned"], is_running);
                self.show_changes(ui, team);
            }
            (0, None) => {
                let searched = tuner.searched();
                let (headline, detail) = match self.changes.as_deref() {
                    None => ("Searching…", format!("{searched} setups have been tried.")),
                    Some([]) => ("Nothing to change", format!("{searched} matches found no gain.")),
                    Some(_) => ("Not tested", format!("The best guess after {searched} matches.")),
                };
                findings::show_verdict(ui, headline, TEXT, &detail);
                self.show_changes(ui, team);
            }
            (_, trial) => {
                trial.inspect(|trial| findings::show_movements(ui, trial));
                widgets::paragraph(ui, &self.conditions, FAINT);
            }
        });
    }

    fn show_changes(&self, ui: &mut Ui, team: &Team) {
        let Some(changes) = self.changes.as_ref().filter(|all| !all.is_empty()) else { return };
        widgets::heading(ui, "Changes", "Estimated goals a match");
        widgets::card(ui, |ui| {
            for change @ Change { from, to, worth } in changes {
                let (mut top, mut bottom) =
                    widgets::row(ui, 42.0).split_top_bottom_at_fraction(0.5);
                findings::show_change(ui, &mut top, &from.value(team), &to.value(team));
                widgets::text(ui, top, Align::Min, &title(to.key()), bold(16.0), TEXT);
                let worth = format!("{worth:+.2}");
                bottom.max.x =
                    widgets::text(ui, bottom, Align::Max, &worth, bold(14.0), GOOD).left();
                let meaning = widgets::sentence(change.meaning());
                widgets::text(ui, bottom, Align::Min, &meaning, plain(14.0), FAINT);
            }
        });
    }
}

impl Screen for Tune {
    fn name(&self) -> &'static str {
        "tune"
    }

    fn advance(&mut self, _seconds: f32, _app: &mut App) {
        let Some(Run { runner, changes, .. }) = &mut self.run else { return };
        runner.advance();
        if !runner.is_running() || runner.job().trial().is_some() {
            changes.get_or_insert_with(|| runner.job().changes());
        }
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let back = layout::header(ctx, "Tune", |_, _| {});
        let is_accepted = self.show_footer(ctx, app);
        layout::page(ctx, if self.run.is_some() { "findings" } else { "terms" }, WIDEST, |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            match &self.run {
                Some(run) => run.show(ui, &self.team),
                None => layout::side_by_side(ui, |ui, half| match half {
                    0 => self.show_choices(ui),
                    _ => self.terms.show(ui, app),
                }),
            }
        });
        // Minutes of searching are not thrown away by one tap.
        if let Some(run) = self.run.as_mut().filter(|run| back && run.runner.is_running()) {
            run.runner.stop();
            return None;
        }
        (back || is_accepted).then_some(Goto::Back)
    }

    fn is_moving(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.runner.is_running())
    }
}
