//! The panel for how a scene starts: its restart, clock, score and rules.

use std::sync::{Arc, LazyLock};

use crate::app::egui::{Align, Rect, Ui};
use crate::app::icons::Icon;
use crate::app::layout::{columns, take_right};
use crate::app::theme::{TARGET, TEXT};
use crate::app::widgets::{self, Tone};
use crate::app::{clubs, knobs};
use crate::formats::built_in_rules;
use crate::model::{
    ON_PITCH, Period, Post, RestartKind, Rules, SetPlay, Side, Tableau, clock_text,
};
use crate::staging::Edit;
use crate::view::strips;

const CLOCK_STEPS: [(i32, &str); 4] = [(-60, "−1 min"), (-5, "−5 s"), (5, "+5 s"), (60, "+1 min")];

static RULESETS: LazyLock<Vec<Arc<Rules>>> =
    LazyLock::new(|| built_in_rules().map(Arc::new).into());

/// `side` is whose restart it is, or would be.
pub fn show(ui: &mut Ui, tableau: &Tableau, side: &mut Side, edits: &mut Vec<Edit>) {
    show_restart(ui, tableau, side, edits);
    show_clock(ui, tableau, edits);
    widgets::heading(ui, "Score", "");
    Side::BOTH.into_iter().for_each(|side| show_goals(ui, tableau, side, edits));
    widgets::heading(ui, "Rules", "");
    for (rules, place) in RULESETS.iter().zip(columns(widgets::target_row(ui), RULESETS.len())) {
        let is_in_force = *rules == tableau.rules;
        if widgets::button(ui, place, &rules.name.to_uppercase(), Tone::chosen_if(is_in_force))
            && !is_in_force
        {
            edits.push(Edit::Rules(rules.clone()));
        }
    }
}

fn show_restart(ui: &mut Ui, tableau: &Tableau, side: &mut Side, edits: &mut Vec<Edit>) {
    widgets::heading(ui, "Starts with", "The referee lines them up");
    let starts: Vec<_> = [None].into_iter().chain(SetPlay::KINDS.map(Some)).collect();
    let mut start = tableau.set_play.map(|play| play.kind);
    let words =
        |start: Option<RestartKind>| start.map_or("Open play", SetPlay::words_for).to_owned();
    *side = tableau.taker().map_or(*side, |taker| taker.side);
    if knobs::pick(ui, &starts, 3, &mut start, words) {
        edits.push(start.map_or(Edit::OpenPlay, |kind| Edit::Restart(kind, *side)));
    }
    let Some((taker, play)) = tableau.taker().zip(tableau.set_play) else { return };
    widgets::heading(ui, "Taken by", &tableau.player(taker).name);
    clubs::show_sides(ui, &tableau.teams, side);
    if *side != taker.side {
        edits.push(Edit::Restart(play.kind, *side));
    }
    if play.kind != RestartKind::GoalKick {
        let tapped = show_shirts(ui, tableau, taker.side, "Taker", Some(taker));
        edits.extend(tapped.map(|post| Edit::Taker(post.index)));
    }
}

/// A side's five as buttons, called `name` and their posts. Returns the one that was tapped.
pub fn show_shirts(
    ui: &mut Ui,
    tableau: &Tableau,
    side: Side,
    name: &str,
    chosen: Option<Post>,
) -> Option<Post> {
    let (strip, mut tapped) = (strips(&tableau.teams)[side], None);
    for (post, place) in Post::of(side).zip(columns(widgets::target_row(ui), ON_PITCH)) {
        let tone = if chosen == Some(post) { Tone::Primary } else { Tone::Quiet };
        if widgets::blank_button(ui, place, &format!("{name} {}", post.index), tone).0 {
            tapped = Some(post);
        }
        widgets::shirt(
            ui,
            place.shrink(4.0),
            strip.worn_at(post),
            Some(tableau.player(post).number),
        );
    }
    tapped
}

fn show_clock(ui: &mut Ui, tableau: &Tableau, edits: &mut Vec<Edit>) {
    let half = if tableau.period() == Period::FirstHalf {
        "First half"
    } else {
        "Second half, ends changed"
    };
    widgets::heading(ui, "Clock", half);
    let mut places: Vec<Rect> = columns(widgets::target_row(ui), CLOCK_STEPS.len() + 1).collect();
    let reading = clock_text(tableau.clock_in_ticks());
    widgets::fitted(ui, places.remove(2), Align::Center, &reading, 20.0, TEXT);
    for ((step, label), place) in CLOCK_STEPS.into_iter().zip(places) {
        if widgets::button(ui, place, label, Tone::Plain) {
            edits.push(Edit::Clock(tableau.clock.saturating_add_signed(step)));
        }
    }
}

fn show_goals(ui: &mut Ui, tableau: &Tableau, side: Side, edits: &mut Vec<Edit>) {
    let (mut room, goals) = (widgets::target_row(ui), tableau.score[side]);
    let [more, figure, fewer] = [TARGET, 36.0, TARGET].map(|width| take_right(&mut room, width));
    widgets::fitted(ui, figure, Align::Center, &goals.to_string(), 20.0, TEXT);
    for (place, icon, verb, step) in
        [(fewer, Icon::Minus, "Take from", -1), (more, Icon::Plus, "Add to", 1)]
    {
        if widgets::icon_button(ui, place, icon, &format!("{verb} {side}"), Tone::Plain) {
            edits.push(Edit::Goals(side, goals.saturating_add_signed(step)));
        }
    }
    clubs::draw_name(
        ui,
        room,
        (strips(&tableau.teams)[side].outfield, &tableau.teams[side].name, ""),
        TEXT,
    );
}
