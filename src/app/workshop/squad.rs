//! The editor's squad: who is in it, who starts, and what each can do.

use strum::VariantArray;

use super::fields::{Fields, read_name};
use crate::app::dugout::profile;
use crate::app::egui::{Align, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::layout::{self, columns, take_left, take_right};
use crate::app::screen::App;
use crate::app::theme::{FAINT, GOLD, TEXT, bold, plain};
use crate::app::widgets::{self, Tone, title};
use crate::app::{knobs, probe};
use crate::competition::attribute_points;
use crate::formats::{self, SHIRT_NUMBERS};
use crate::model::{Attribute, KEEPER, LEVELS, ON_PITCH, Role, SQUAD_SIZES, Team};
use crate::tuning::squad::{add_player, remove_player, rename_player, swap_players};

/// Where there is no room for both, the open player takes the list's place.
pub fn show(
    ui: &mut Ui,
    team: &mut Team,
    saved: &Team,
    open: &mut Option<usize>,
    fields: &mut Fields,
    app: &App,
) {
    open.take_if(|slot| *slot >= team.players.len());
    let (is_wide, was_open) = (layout::has_two_halves(ui), *open);
    if is_wide {
        open.get_or_insert(team.starters[KEEPER]);
    }
    probe::note(ui.ctx(), "players", || team.players.len().to_string());
    layout::side_by_side(ui, |ui, half| match (half, *open) {
        (0, _) if is_wide || open.is_none() => {
            show_list(ui, team, saved, open);
            show_doubts(ui, team, app);
        }
        (1, Some(slot)) if is_wide || was_open.is_some() => {
            let way_back = (!is_wide).then(|| widgets::target_row(ui));
            let is_shut = way_back.is_some_and(|place| {
                widgets::icon_button(ui, place, Icon::Previous, "All players", Tone::Quiet)
            });
            let is_removed = show_player(ui, team, saved, slot, fields);
            open.take_if(|_| is_shut || is_removed);
        }
        _ => {}
    });
    if *open != was_open {
        *fields = Fields::default();
    }
}

pub fn show_doubts(ui: &mut Ui, team: &Team, app: &App) {
    for doubt in formats::doubts(team, &app.rules) {
        widgets::paragraph(ui, &format!("{}.", widgets::sentence(&doubt)), GOLD);
    }
}

fn bench(team: &Team) -> Vec<usize> {
    (0..team.players.len()).filter(|slot| !team.starters.contains(slot)).collect()
}

fn show_list(ui: &mut Ui, team: &mut Team, saved: &Team, open: &mut Option<usize>) {
    let points = format!("{} attribute points", attribute_points(team));
    let size = format!("{} of {} players", team.players.len(), SQUAD_SIZES.end());
    for (heading, aside, slots) in
        [("Starters", points, team.starters.to_vec()), ("Bench", size, bench(team))]
    {
        widgets::heading(ui, heading, &aside);
        for slot in slots {
            if show_row(ui, team, slot, *open == Some(slot)) {
                *open = Some(slot);
            }
        }
    }
    if team.players.len() < *SQUAD_SIZES.end() {
        let place = widgets::target_row(ui);
        if widgets::icon_button(ui, place, Icon::Plus, "Add a player", Tone::Plain) {
            *open = add_player(team, saved);
        }
    }
}

fn show_row(ui: &mut Ui, team: &Team, slot: usize, is_open: bool) -> bool {
    let (player, place) = (&team.players[slot], widgets::target_row(ui));
    let tone = if is_open { Tone::Chosen } else { Tone::Quiet };
    let (tapped, ink) =
        widgets::blank_button(ui, place, &format!("Player {}", player.number), tone);
    let mut room = place.shrink2(vec2(8.0, 4.0));
    widgets::shirt(ui, take_left(&mut room, 36.0), team.kit, Some(player.number));
    Icon::Next.draw(ui, take_right(&mut room, 14.0).center(), ink.gamma_multiply(0.6));
    let role = take_right(&mut room, 80.0);
    widgets::text(ui, role, Align::Max, &title(player.role), plain(15.0), ink.gamma_multiply(0.7));
    widgets::text(ui, room, Align::Min, &player.name, bold(17.0), ink);
    tapped
}

/// Returns whether he has been removed.
fn show_player(
    ui: &mut Ui,
    team: &mut Team,
    saved: &Team,
    slot: usize,
    fields: &mut Fields,
) -> bool {
    widgets::heading(ui, "Name and number", "");
    if let Some(name) = fields.show(ui, "Player's name", &team.players[slot].name, read_name) {
        rename_player(team, slot, &name, saved);
    }
    let number = team.players[slot].number.to_string();
    if let Some(new) =
        fields.show(ui, "Shirt number", &number, |text| read_number(text, team, slot))
    {
        team.players[slot].number = new.parse().expect("it has been read");
    }
    show_role(ui, team, slot);
    show_swaps(ui, team, slot);

    widgets::heading(ui, "Attributes", "");
    for &attribute in Attribute::VARIANTS {
        let level = &mut team.players[slot].attributes[attribute];
        let slid = knobs::slider(ui, &title(attribute), *level, LEVELS, [""; 2]);
        *level = if slid.is_set { slid.level } else { *level };
    }
    if team.players.len() == ON_PITCH {
        widgets::paragraph(ui, "A squad needs five, so nobody can be removed.", FAINT);
        return false;
    }
    let place = widgets::target_row(ui);
    widgets::icon_button(ui, place, Icon::Bin, "Remove player", Tone::Plain)
        && remove_player(team, slot)
}

fn read_number(text: &str, team: &Team, slot: usize) -> Result<String, String> {
    let number = text.trim().parse().ok().filter(|number| SHIRT_NUMBERS.contains(number));
    let number: u8 = number.ok_or("A shirt number runs from 0 to 99.")?;
    match team.players.iter().position(|own| own.number == number).filter(|&own| own != slot) {
        Some(wearer) => Err(format!("{} wears {number}.", team.players[wearer].name)),
        None => Ok(number.to_string()),
    }
}

fn show_role(ui: &mut Ui, team: &mut Team, slot: usize) {
    let in_goal = team.starters[KEEPER];
    if slot == in_goal {
        widgets::heading(ui, "Role", "");
        return widgets::paragraph(ui, "In goal, until another changes places with him.", TEXT);
    }
    widgets::heading(ui, "Role", "");
    let mut role = team.players[slot].role;
    if knobs::pick(ui, Role::VARIANTS, Role::VARIANTS.len(), &mut role, profile::short_name) {
        match role == Role::Keeper && team.starters.contains(&slot) {
            true => swap_players(team, [slot, in_goal]),
            false => team.players[slot].role = role,
        }
    }
}

fn show_swaps(ui: &mut Ui, team: &mut Team, slot: usize) {
    let (heading, others) = match team.starters.contains(&slot) {
        true => ("Rest him, and start", bench(team)),
        false => ("Start him in place of", team.starters.to_vec()),
    };
    if !others.is_empty() {
        widgets::heading(ui, heading, "");
    }
    for line in others.chunks(3) {
        for (&other, place) in line.iter().zip(columns(widgets::target_row(ui), 3)) {
            let player = &team.players[other];
            let name = format!("Swap with {}", player.number);
            let face = format!("{} {}", player.number, widgets::last_name(&player.name));
            if widgets::named_button(ui, place, &name, &face, Tone::Plain) {
                swap_players(team, [slot, other]);
            }
        }
    }
}
