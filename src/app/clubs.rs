//! A club's card: its kit, how it plays and what its five are good at.

use std::path::Path;
use std::sync::Arc;

use strum::VariantArray;

use super::dugout::tactics::{extremes, formation_name};
use super::egui::{Align, Color32, Context, Rect, Ui, vec2};
use super::icons::Icon;
use super::layout::{columns, take_left, take_right};
use super::theme::{self, BAD, FAINT, GOLD, SKY, TARGET, TEXT, bold, plain};
use super::widgets::{self, Tone, title};
use super::{host, knobs, sheet};
use crate::formats::Mistakes;
use crate::model::{Attribute, KEEPER, Kit, PerSide, Side, Slider, Team, USUAL_LEVEL};
use crate::store::{Clubhouse, Listing, Source};
use crate::view::strips;

/// A slider this far from the middle is worth a mention.
const NOTABLE: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    /// To the previous club for -1, and to the next for 1.
    Step(isize),
    List,
}

pub fn show(ui: &mut Ui, side: Side, team: &Team, kit: Kit, is_coached: &mut bool) -> Option<Wish> {
    widgets::card(ui, |ui| {
        let wish = show_picker(ui, side, team, kit);
        let place = widgets::target_row(ui);
        knobs::named_switch(ui, place, &format!("Coach {side}"), "You coach this side", is_coached);
        show_character(ui, team);
        wish
    })
}

/// For a club that is not being chosen.
pub fn show_card(ui: &mut Ui, team: &Team) {
    widgets::card(ui, |ui| {
        let (place, note) = (widgets::target_row(ui), format!("{} players", team.players.len()));
        draw_name(ui, place, (team.kit, &team.name, &note), TEXT);
        show_character(ui, team);
    });
}

fn show_character(ui: &mut Ui, team: &Team) {
    // Room for two lines, so that the buttons below stay put from club to club.
    ui.scope(|ui| {
        ui.set_min_height(36.0);
        widgets::paragraph(ui, &style_of(team, 3), TEXT);
    });
    let sliders = Slider::VARIANTS.iter().map(|&slider| (short_name(slider), team.tactics[slider]));
    widgets::levels(ui, &sliders.collect::<Vec<_>>(), |_| SKY);
    ui.add_space(4.0);
    widgets::levels(ui, &strengths(team), theme::ability);
}

fn show_picker(ui: &mut Ui, side: Side, team: &Team, kit: Kit) -> Option<Wish> {
    let mut room = widgets::target_row(ui);
    let arrows = [
        (take_left(&mut room, TARGET), "Previous", Icon::Previous, -1),
        (take_right(&mut room, TARGET), "Next", Icon::Next, 1),
    ];
    let set_up = format!("{} · {} marking", formation_name(team.formation), team.tactics.marking);
    let wants_list = club_button(
        ui,
        room,
        &format!("Choose {side} club"),
        (kit, &team.name, &set_up),
        Tone::Plain,
    );
    arrows.into_iter().fold(wants_list.then_some(Wish::List), |wish, (place, name, icon, step)| {
        let name = format!("{name} {side} club");
        widgets::icon_button(ui, place, icon, &name, Tone::Plain)
            .then_some(Wish::Step(step))
            .or(wish)
    })
}

/// Returns the club that was tapped, and whether the list was shut.
pub fn show_list(
    ctx: &Context,
    clubs: &[Arc<Team>],
    current: &Arc<Team>,
) -> (Option<Arc<Team>>, bool) {
    let (mut chosen, current) = (None, place_of(current, clubs));
    let is_shut = sheet::show(ctx, "Choose a club", |ui| {
        for (index, club) in clubs.iter().enumerate() {
            let (place, tone) = (widgets::row(ui, 50.0), Tone::chosen_if(index == current));
            if club_button(
                ui,
                place,
                &format!("Club {index}"),
                (club.kit, &club.name, &style_of(club, 2)),
                tone,
            ) {
                chosen = Some(club.clone());
            }
        }
    });
    (chosen, is_shut)
}

/// Each club, and whether it is to be played.
pub fn show_opponents(ui: &mut Ui, opponents: &mut [(Arc<Team>, bool)]) {
    widgets::heading(ui, "Against", "Met in turn");
    let across = (ui.available_width() / 230.0).max(1.0) as usize;
    for (row, clubs) in opponents.chunks_mut(across).enumerate() {
        let places = columns(widgets::target_row(ui), across).zip(row * across..);
        for ((club, is_chosen), (place, index)) in clubs.iter_mut().zip(places) {
            *is_chosen ^= show_opponent(ui, place, club, *is_chosen, index);
        }
    }
}

/// Returns whether it was tapped.
fn show_opponent(ui: &Ui, place: Rect, club: &Team, is_chosen: bool, index: usize) -> bool {
    let tone = if is_chosen { Tone::Plain } else { Tone::Quiet };
    let (tapped, _) = widgets::blank_button(ui, place, &format!("Opponent {index}"), tone);
    let mut room = place.shrink2(vec2(8.0, 6.0));
    widgets::shirt(ui, take_left(&mut room, 32.0), club.kit, None);
    let tick = take_right(&mut room, 24.0).center();
    if is_chosen {
        Icon::Tick.draw(ui, tick, GOLD);
    }
    widgets::text(
        ui,
        room,
        Align::Min,
        &club.name,
        bold(16.0),
        if is_chosen { TEXT } else { FAINT },
    );
    tapped
}

/// Where a team comes from and what it hides, in a line.
pub fn origin(listing: &Listing, clubhouse: &Clubhouse) -> String {
    let Some(path) = listing.source.path() else { return "Bundled".to_owned() };
    let place = match path.strip_prefix(clubhouse.own_folder()) {
        Ok(_) if host::IS_BROWSER => "In this browser".to_owned(),
        Ok(file) => file.display().to_string(),
        Err(_) => Path::new(".").join(path).display().to_string(),
    };
    hidden(listing).map_or(place.clone(), |hidden| format!("{place}, hides {hidden}"))
}

pub fn hidden(listing: &Listing) -> Option<String> {
    let name = |source: &Source| match source.path() {
        Some(path) => path.display().to_string(),
        None => "the bundled club".to_owned(),
    };
    let names: Vec<String> = listing.hides.iter().map(name).collect();
    (!names.is_empty()).then(|| names.join(" and "))
}

/// `add` can put buttons under them.
pub fn show_mistakes(ui: &mut Ui, mistakes: &Mistakes, add: impl FnOnce(&mut Ui)) {
    widgets::card(ui, |ui| {
        let place = widgets::row(ui, 24.0);
        widgets::fitted(ui, place, Align::Min, "This file does not open", 17.0, TEXT);
        widgets::paragraph(ui, &mistakes.in_full(), BAD);
        add(ui);
    });
}

/// Two buttons, for the side whose players and tactics a panel shows.
pub fn show_sides(ui: &mut Ui, teams: &PerSide<Arc<Team>>, shown: &mut Side) {
    for (side, place) in Side::BOTH.into_iter().zip(columns(widgets::target_row(ui), 2)) {
        let face = (strips(teams)[side].outfield, teams[side].name.as_str(), "");
        let tone = if *shown == side { Tone::Plain } else { Tone::Bare };
        if club_button(ui, place, &format!("Show {side}"), face, tone) {
            *shown = side;
        }
    }
}

pub fn club_button(ui: &Ui, place: Rect, name: &str, face: (Kit, &str, &str), tone: Tone) -> bool {
    let (tapped, ink) = widgets::blank_button(ui, place, name, tone);
    draw_name(ui, place.shrink2(vec2(8.0, 4.0)), face, ink);
    tapped
}

/// A shirt and a name, over a note if there is one.
pub fn draw_name(ui: &Ui, mut room: Rect, (kit, club, note): (Kit, &str, &str), ink: Color32) {
    widgets::shirt(ui, take_left(&mut room, if note.is_empty() { 22.0 } else { 34.0 }), kit, None);
    if note.is_empty() {
        widgets::fitted(ui, room, Align::Min, club, 16.0, ink);
    } else {
        let (top, bottom) = room.split_top_bottom_at_fraction(0.56);
        widgets::fitted(ui, top, Align::Min, club, 20.0, ink);
        widgets::text(ui, bottom, Align::Min, note, plain(14.0), ink.gamma_multiply(0.7));
    }
}

/// Where a team is among the clubs, also once the coach has changed its line-up.
pub fn place_of(team: &Arc<Team>, clubs: &[Arc<Team>]) -> usize {
    let exact = clubs.iter().position(|club| club == team);
    exact.or_else(|| clubs.iter().position(|club| club.id == team.id)).unwrap_or(0)
}

fn short_name(slider: Slider) -> String {
    if slider == Slider::ShootOnSight { "Long shots".to_owned() } else { title(slider) }
}

/// Its most marked habits, in words.
pub fn style_of(team: &Team, habits: usize) -> String {
    let lean = |slider: &Slider| team.tactics[*slider].abs_diff(USUAL_LEVEL);
    let mut marked: Vec<_> =
        Slider::VARIANTS.iter().copied().filter(|s| lean(s) >= NOTABLE).collect();
    marked.sort_by_key(|slider| std::cmp::Reverse(lean(slider)));
    let habit =
        |&slider: &Slider| extremes(slider)[usize::from(team.tactics[slider] > USUAL_LEVEL)];
    match &marked.iter().take(habits).map(habit).collect::<Vec<_>>()[..] {
        [] => "A balanced side.".to_owned(),
        [only] => format!("They {only}."),
        [first @ .., last] => format!("They {} and {last}.", first.join(", ")),
    }
}

/// The keeper's keeping, and the outfield starters' averages.
fn strengths(team: &Team) -> Vec<(String, u8)> {
    use Attribute::{Dribbling, Keeping, Pace, Passing, Shooting, Tackling};
    let average = |attribute: Attribute| {
        let (keeper, outfield) = team.starters.split_at(KEEPER + 1);
        let slots = if attribute == Keeping { keeper } else { outfield };
        let levels =
            slots.iter().map(|&slot| usize::from(team.players[slot].attributes[attribute]));
        (title(attribute), (levels.sum::<usize>() / slots.len()) as u8)
    };
    [Pace, Passing, Dribbling, Shooting, Tackling, Keeping].map(average).to_vec()
}
