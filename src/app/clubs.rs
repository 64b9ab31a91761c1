//! A club's card: its kit, how it plays and what its five are good at.

use strum::VariantArray;

use super::egui::{Align, Frame, RichText, Ui};
use super::layout::{take_left, take_right};
use super::tactics::{extremes, formation_name};
use super::theme::{self, CARD, FAINT, ROUNDING, SKY, TARGET, TEXT, bold, plain};
use super::widgets::{self, Tone, title};
use crate::model::{Attribute, KEEPER, Kit, Side, Slider, Team, USUAL_LEVEL};

/// A slider this far from the middle is worth a mention.
const NOTABLE: u8 = 12;

/// Returns -1 or 1 if the coach asked for the previous or the next club.
pub fn show(ui: &mut Ui, side: Side, team: &Team, kit: Kit) -> Option<isize> {
    let card = Frame::NONE.fill(CARD).corner_radius(ROUNDING).inner_margin(8);
    let fill = |ui: &mut Ui| {
        let step = show_picker(ui, side, team, kit);
        // Room for two lines, so that the buttons below stay put from club to club.
        ui.scope(|ui| {
            ui.set_min_height(38.0);
            ui.label(RichText::new(style_of(team)).font(plain(16.0)).color(TEXT));
        });
        let sliders =
            Slider::VARIANTS.iter().map(|&slider| (short_name(slider), team.tactics[slider]));
        widgets::levels(ui, &sliders.collect::<Vec<_>>(), |_| SKY);
        ui.add_space(4.0);
        widgets::levels(ui, &strengths(team), theme::ability);
        step
    };
    card.show(ui, fill).inner
}

fn show_picker(ui: &mut Ui, side: Side, team: &Team, kit: Kit) -> Option<isize> {
    let mut room = widgets::target_row(ui);
    let arrows = [
        (take_left(&mut room, TARGET), "Previous", "⏴", -1),
        (take_right(&mut room, TARGET), "Next", "⏵", 1),
    ];
    widgets::shirt(ui, take_left(&mut room, 40.0), kit, None);
    let (name, shape) = room.split_top_bottom_at_fraction(0.58);
    widgets::text(ui, name, Align::Min, &team.name, bold(20.0), TEXT);
    let set_up = format!("{} · {} marking", formation_name(team.formation), team.tactics.marking);
    widgets::text(ui, shape, Align::Min, &set_up, plain(14.0), FAINT);
    arrows.into_iter().fold(None, |asked, (place, name, face, step)| {
        let name = format!("{name} {side} club");
        widgets::named_button(ui, place, &name, face, Tone::Plain).then_some(step).or(asked)
    })
}

fn short_name(slider: Slider) -> String {
    if slider == Slider::ShootOnSight { "Long shots".to_owned() } else { title(slider) }
}

/// Its three most marked habits, in words.
fn style_of(team: &Team) -> String {
    let lean = |slider: &Slider| team.tactics[*slider].abs_diff(USUAL_LEVEL);
    let mut marked: Vec<_> =
        Slider::VARIANTS.iter().copied().filter(|s| lean(s) >= NOTABLE).collect();
    marked.sort_by_key(|slider| std::cmp::Reverse(lean(slider)));
    let habit =
        |&slider: &Slider| extremes(slider)[usize::from(team.tactics[slider] > USUAL_LEVEL)];
    match &marked.iter().take(3).map(habit).collect::<Vec<_>>()[..] {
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
