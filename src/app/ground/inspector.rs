//! The panel for one player or the ball: its live values, and the knobs that set it up.

use super::handles::aim;
use super::situation::show_shirts;
use super::take::Take;
use crate::app::egui::{Align, Ui};
use crate::app::icons::Icon;
use crate::app::layout::{columns, take_left};
use crate::app::theme::{FAINT, TEXT, bold, plain};
use crate::app::widgets::{self, Tone};
use crate::app::{clubs, knobs, probe};
use crate::model::{Attribute, Order, Post, Side, Squad, Tableau, degrees_of};
use crate::staging::{self, Edit, Piece};
use crate::view::strips;

/// In degrees.
const TURN: f32 = 15.0;

pub fn show(
    ui: &mut Ui,
    take: &Take,
    tableau: &Tableau,
    selected: &mut Option<Piece>,
    edits: &mut Vec<Edit>,
) {
    match *selected {
        Some(piece) => show_readings(ui, take, tableau, piece),
        None => widgets::paragraph(ui, "Tap a player or the ball, here or on the pitch.", FAINT),
    }
    match *selected {
        Some(Piece::Player(post)) => show_player_knobs(ui, tableau, post, edits),
        Some(Piece::Ball) => show_ball_knobs(ui, tableau, edits),
        None => {}
    }
    widgets::heading(ui, "On the pitch", "");
    for side in Side::BOTH {
        let chosen = Post::all().find(|&post| *selected == Some(Piece::Player(post)));
        let tapped = show_shirts(ui, tableau, side, &format!("Inspect {side}"), chosen);
        *selected = tapped.map(Piece::Player).or(*selected);
    }
    let tone = if *selected == Some(Piece::Ball) { Tone::Primary } else { Tone::Quiet };
    let place = widgets::target_row(ui);
    if widgets::icon_button(ui, place, Icon::Ball, "The ball", tone) {
        *selected = Some(Piece::Ball);
    }
}

fn show_readings(ui: &mut Ui, take: &Take, tableau: &Tableau, piece: Piece) {
    let game = (take.is_live() && take.has_begun()).then(|| take.game());
    let readings = staging::readings(take.replay(), take.tick(), game, piece);
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut top = widgets::row(ui, 34.0);
        let name = match piece {
            Piece::Ball => {
                Icon::Ball.draw(ui, take_left(&mut top, 34.0).center(), TEXT);
                "The ball"
            }
            Piece::Player(post) => {
                let (kit, player) =
                    (strips(&tableau.teams)[post.side].worn_at(post), tableau.player(post));
                widgets::shirt(ui, take_left(&mut top, 34.0), kit, Some(player.number));
                &player.name
            }
        };
        widgets::fitted(ui, top, Align::Min, name, 20.0, TEXT);
        for (label, value) in readings {
            let mut line = widgets::row(ui, 21.0);
            widgets::text(ui, take_left(&mut line, 78.0), Align::Min, label, plain(14.0), FAINT);
            widgets::text(ui, line, Align::Min, &value, bold(14.0), TEXT);
            probe::note(ui.ctx(), &label.to_lowercase(), || value);
        }
    });
}

fn show_player_knobs(ui: &mut Ui, tableau: &Tableau, post: Post, edits: &mut Vec<Edit>) {
    let (marker, player) = (tableau.markers[post], tableau.player(post));
    let turns = [
        ("Turn left", marker.facing + TURN),
        ("Face the ball", degrees_of(tableau.ball.at - marker.at)),
        ("Turn right", marker.facing - TURN),
    ];
    for ((label, degrees), place) in turns.into_iter().zip(columns(widgets::target_row(ui), 3)) {
        edits.extend(
            widgets::button(ui, place, label, Tone::Plain).then_some(Edit::Face(post, degrees)),
        );
    }
    let top_speed = tableau.rules.drive.top_speed.at(player.attributes[Attribute::Pace]);
    let speed =
        percent(ui, "Running", marker.velocity.length(), top_speed, ["standing", "flat out"]);
    edits.extend(speed.map(|speed| Edit::Run(post, speed)));
    let energy = percent(ui, "Energy", marker.energy, 1.0, ["spent", "fresh"]);
    edits.extend(energy.map(|energy| Edit::Energy(post, energy)));

    let squad = Squad::new(tableau.teams[post.side].clone());
    let (kit, bench) = (strips(&tableau.teams)[post.side].outfield, Vec::from_iter(squad.bench()));
    if !bench.is_empty() {
        widgets::heading(ui, "In his place", "");
    }
    for pair in bench.chunks(2) {
        for (&on, place) in pair.iter().zip(columns(widgets::target_row(ui), 2)) {
            let other = &squad.team.players[on];
            let face = format!("{} {}", other.number, widgets::last_name(&other.name));
            if clubs::club_button(
                ui,
                place,
                &format!("Bring on {on}"),
                (kit, &face, ""),
                Tone::Quiet,
            ) {
                let order = Order::Substitute { off: squad.line_up[post.index], on };
                edits.push(Edit::Order(post.side, order));
            }
        }
    }
}

fn show_ball_knobs(ui: &mut Ui, Tableau { ball, rules, .. }: &Tableau, edits: &mut Vec<Edit>) {
    let speed =
        percent(ui, "Power", ball.velocity.length(), rules.ball.top_speed, ["at rest", "fierce"]);
    edits.extend(speed.map(|speed| Edit::Send(aim(ball, rules) * speed)));
    if !rules.ball.pushed_only {
        let lift =
            percent(ui, "Lift", ball.rise, rules.kick.top_lift, ["along the ground", "lobbed"]);
        edits.extend(lift.map(Edit::Lift));
    }
    widgets::hint(ui, "Pull the gold arrow to aim it.");
}

/// A slider for a value from 0 to `most`. Returns the new value if it was moved.
fn percent(ui: &mut Ui, name: &str, value: f32, most: f32, ends: [&str; 2]) -> Option<f32> {
    let level = (value / most * 100.0).round().clamp(0.0, 100.0) as u8;
    let slid = knobs::slider(ui, name, level, 0..=100, ends);
    (slid.level != level).then(|| f32::from(slid.level) / 100.0 * most)
}
