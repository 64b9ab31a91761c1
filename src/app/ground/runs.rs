//! The panel that runs a scene many times, and shows what came of it.

use super::Wish;
use crate::app::egui::{Align, Color32, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::layout::{take_left, take_right};
use crate::app::runner::Runner;
use crate::app::theme::{self, FAINT, GOLD, TEXT, bold, plain};
use crate::app::widgets::{self, Tone};
use crate::app::{knobs, probe};
use crate::model::{Experience, PerSide, RunLength, Side, Tableau};
use crate::staging::{Edit, Rehearsal, Tally};
use crate::tuning::Estimate;
use crate::view::{chart_colours, strips};

const LENGTHS: [RunLength; 4] =
    [RunLength::Seconds(5), RunLength::Seconds(10), RunLength::Seconds(30), RunLength::ToFullTime];
const COUNTS: [u64; 3] = [100, 1000, 10_000];
/// Always the same, so that two versions of a scene meet the same luck.
const FIRST_SEED: u64 = 1;

pub struct Runs {
    count: u64,
    latest: Option<Runner<Rehearsal>>,
    /// Of the last other version of the scene, to compare with.
    before: Option<Tally>,
}

impl Default for Runs {
    fn default() -> Runs {
        Runs { count: COUNTS[1], latest: None, before: None }
    }
}

impl Runs {
    pub fn advance(&mut self) {
        self.latest.iter_mut().for_each(|runner| _ = runner.advance());
    }

    pub fn is_running(&self) -> bool {
        self.latest.as_ref().is_some_and(|runner| runner.is_running())
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        tableau: &Tableau,
        experience: &PerSide<Experience>,
        wishes: &mut Vec<Wish>,
    ) {
        let place = widgets::target_row(ui);
        match &mut self.latest {
            Some(runner) if runner.is_running() => runner.show_progress_in(ui, place, "runs"),
            _ if widgets::named_button(
                ui,
                place,
                "Run",
                &format!("Run it {} times", self.count),
                Tone::Primary,
            ) =>
            {
                self.start(tableau, experience)
            }
            _ => {}
        }
        match &self.latest {
            Some(runner) if runner.job().tally().runs > 0 => {
                let ran = runner.job().tableau();
                let watched = self.show_tally(ui, ran, runner.job().tally(), ran == tableau);
                if let Some(seed) = watched {
                    wishes.extend([Wish::Load(ran.clone().into()), Wish::Watch(seed)]);
                }
            }
            Some(_) => {}
            None => widgets::paragraph(
                ui,
                "Each run has its own luck. See how often the scene ends in a goal, change something, and run it again.",
                FAINT,
            ),
        }
        widgets::heading(
            ui,
            "Each run lasts",
            if tableau.length == RunLength::ToFullTime { "" } else { "or until a goal" },
        );
        let words = |length| match length {
            RunLength::Seconds(seconds) => format!("{seconds} s"),
            RunLength::ToFullTime => "Full time".to_owned(),
        };
        let mut length = tableau.length;
        if knobs::pick(ui, &LENGTHS, LENGTHS.len(), &mut length, words) {
            wishes.push(Wish::EditScene(Edit::Length(length)));
        }
        widgets::heading(ui, "Runs", "More make it surer");
        knobs::pick(ui, &COUNTS, COUNTS.len(), &mut self.count, |count| count.to_string());
    }

    fn start(&mut self, tableau: &Tableau, experience: &PerSide<Experience>) {
        if let Some(runner) = self.latest.take().filter(|runner| runner.job().tableau() != tableau)
        {
            let tally = runner.job().tally().clone();
            self.before =
                Some(tally).filter(|tally| tally.length == tableau.length && tally.runs > 0);
        }
        let rehearsal = Rehearsal::new(tableau, experience.clone(), FIRST_SEED, self.count);
        self.latest = Some(Runner::start(rehearsal));
    }

    /// Returns the seed of a run that the coach wants to see.
    fn show_tally(
        &self,
        ui: &mut Ui,
        ran: &Tableau,
        tally: &Tally,
        is_current: bool,
    ) -> Option<u64> {
        probe::note(ui.ctx(), "runs", || tally.runs.to_string());
        let aside = if is_current { "Tap one to watch it" } else { "Before your last change" };
        widgets::heading(ui, &format!("In {} runs", tally.runs), aside);
        let (names, colours) =
            (PerSide::from_fn(|side| &*ran.teams[side].name), chart_colours(&strips(&ran.teams)));
        let mut watched = None;
        for (index, outcome) in Tally::OUTCOMES.into_iter().enumerate() {
            let ink = outcome.map_or(FAINT, |side| theme::colour(colours[side]));
            let before = self.before.as_ref().map(|before| before.share(outcome));
            let (name, words) = (format!("Outcome {index}"), tally.words(outcome, names));
            if show_outcome(ui, &name, &words, tally.share(outcome), before, ink) {
                watched = tally.example(outcome);
            }
        }
        widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for side in Side::BOTH {
                let place = widgets::row(ui, 22.0);
                widgets::fitted(ui, place, Align::Min, names[side], 15.0, TEXT);
                let shooting = tally.shooting(side);
                show_figure(
                    ui,
                    "Have a shot",
                    &percentage(shooting.value),
                    &range(shooting, percentage),
                );
                if let Some(worth) = tally.expected_goals(side) {
                    let goals = |value: f64| format!("{value:.2}");
                    show_figure(ui, "Expected goals", &goals(worth.value), &range(worth, goals));
                }
            }
        });
        widgets::hint(ui, "Each range is 95% sure to hold the true figure.");
        watched
    }
}

/// A share as a bar with its interval, and a tick where it was `before`. Returns whether it was tapped.
fn show_outcome(
    ui: &mut Ui,
    name: &str,
    words: &str,
    share: Estimate,
    before: Option<Estimate>,
    ink: Color32,
) -> bool {
    let place = widgets::row(ui, 62.0);
    let (tapped, _) = widgets::blank_button(ui, place, name, Tone::Quiet);
    let mut room = place.shrink2(vec2(10.0, 5.0));
    let play = take_right(&mut room, 16.0);
    if share.value > 0.0 {
        Icon::Play.draw_in(ui, play, FAINT);
    }
    let (mut top, rest) = room.split_top_bottom_at_fraction(0.45);
    let (track, notes) = rest.split_top_bottom_at_fraction(0.38);
    widgets::text(
        ui,
        take_right(&mut top, 62.0),
        Align::Max,
        &percentage(share.value),
        bold(20.0),
        TEXT,
    );
    widgets::fitted(ui, top, Align::Min, words, 16.0, TEXT);
    let bar = widgets::meter(ui, track, share.value as f32, ink);
    let x_of = |share: f64| bar.left() + bar.width() * share as f32;
    let [low, high] = share.interval.map(x_of);
    ui.painter().rect_filled(
        track.with_min_x(low).with_max_x(high),
        2.0,
        TEXT.gamma_multiply(0.45),
    );
    widgets::text(ui, notes, Align::Max, &range(share, percentage), plain(14.0), FAINT);
    if let Some(before) = before {
        ui.painter().vline(x_of(before.value), track.y_range(), (2.0, GOLD));
        widgets::text(
            ui,
            notes,
            Align::Min,
            &format!("was {}", percentage(before.value)),
            plain(14.0),
            GOLD,
        );
    }
    tapped
}

fn show_figure(ui: &mut Ui, label: &str, figure: &str, range: &str) {
    let mut line = widgets::row(ui, 20.0);
    widgets::text(ui, take_left(&mut line, 104.0), Align::Min, label, plain(14.0), FAINT);
    widgets::text(ui, line, Align::Min, figure, bold(14.0), TEXT);
    widgets::text(ui, line, Align::Max, range, plain(14.0), FAINT);
}

fn percentage(share: f64) -> String {
    let decimals = usize::from(share > 0.0 && !(0.0995..0.995).contains(&share) && share < 1.0);
    format!("{:.decimals$}%", share * 100.0)
}

fn range(estimate: Estimate, write: impl Fn(f64) -> String) -> String {
    estimate.interval.map(write).join(" to ")
}
