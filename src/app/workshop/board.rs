//! The tactics board: a formation to drag, and the instructions.

use std::sync::Arc;

use crate::app::dugout::tactics;
use crate::app::egui::{Align, Color32, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use crate::app::layout::{self, Shape};
use crate::app::theme::{GOLD, ROUNDING, TARGET, TEXT, bold};
use crate::app::{probe, widgets};
use crate::model::{self, KEEPER, Order, Squad, Team};
use crate::tuning::{Setting, Setup};

const GRASS: Color32 = Color32::from_rgb(36, 104, 58);
const SHIRT: f32 = 38.0;
/// A name's size at the most, and how far below the middle of its shirt it is.
const NAME: Vec2 = vec2(150.0, 16.0);
const NAME_DROP: f32 = 26.0;
/// A spot is set to a multiple of one part in this many, so that its file stays readable.
const STEPS: f32 = 50.0;

pub fn show(ui: &mut Ui, team: &mut Team) {
    layout::side_by_side(ui, |ui, half| {
        let squad = Squad::new(Arc::new(team.clone()));
        if half == 0 {
            widgets::heading(ui, "Positions", "Drag a shirt");
            show_pitch(ui, team, &squad);
            return widgets::hint(ui, "Defenders take the deepest spots");
        }
        let setting = match tactics::show(ui, &squad) {
            Some(Order::Formation(formation)) => Setting::Formation(formation),
            Some(Order::Marking(marking)) => Setting::Marking(marking),
            Some(Order::Slider { slider, level }) => Setting::Slider(slider, level),
            _ => return,
        };
        *team = Setup::of(team).with(setting).given_to(team);
    });
}

/// They attack to the right. A drag takes effect when the finger lifts, so that it is one change.
fn show_pitch(ui: &mut Ui, team: &mut Team, squad: &Squad) {
    let highest = if Shape::of(ui.ctx()) == Shape::Low { 220.0 } else { 380.0 };
    let grass = widgets::row(ui, (ui.available_width() * 0.7).min(highest));
    let pitch = grass.shrink2(vec2(26.0, 30.0)).translate(vec2(0.0, -6.0));
    draw_markings(ui, grass, pitch);
    let reach = pitch.size() * vec2(0.5, -0.5);
    let place_of = |spot: model::Vec2| pitch.center() + vec2(spot.x, spot.y) * reach;
    let mut players = vec![(team.starters[KEEPER], pitch.left_center(), TEXT)];

    let mut posts: Vec<_> = squad.spots().into_iter().enumerate().skip(KEEPER + 1).collect();
    for index in 0..team.formation.spots.len() {
        let mut spot = team.formation.spots[index];
        let owner = posts.iter().position(|&(_, own)| own == spot).unwrap_or(0);
        let slot = team.starters[posts.remove(owner).0];
        let grip = Rect::from_center_size(place_of(spot), Vec2::splat(TARGET + 4.0));
        let response = widgets::target(ui, grip, &format!("Spot {index}"), Sense::DRAG);
        let is_held = response.dragged() || response.drag_stopped();
        if let Some(finger) = response.interact_pointer_pos().filter(|_| is_held) {
            // Adding zero turns -0 into 0.
            let snap = |along: f32| (along.clamp(-1.0, 1.0) * STEPS).round() / STEPS + 0.0;
            let wanted = (finger - pitch.center()) / reach;
            let is_tap = ui.input(|input| input.pointer.primary_clicked());
            spot = if is_tap { spot } else { model::vec2(snap(wanted.x), snap(wanted.y)) };
        }
        if response.drag_stopped() {
            team.formation.spots[index] = spot;
        }
        players.push((slot, place_of(spot), if is_held { GOLD } else { TEXT }));
    }
    for &(slot, at, ink) in &players {
        let others = players.iter().filter(|other| other.0 != slot).map(|other| other.1);
        draw_player(ui, team, slot, at, room_for_name(at, others, grass), ink);
    }
    probe::note(ui.ctx(), "formation", || tactics::formation_name(team.formation));
}

fn draw_markings(ui: &Ui, grass: Rect, pitch: Rect) {
    let (painter, chalk) = (ui.painter(), Stroke::new(1.5_f32, Color32::from_white_alpha(70)));
    painter.rect_filled(grass, ROUNDING, GRASS);
    painter.rect_stroke(pitch, 10.0, chalk, StrokeKind::Middle);
    painter.vline(pitch.center().x, pitch.y_range(), chalk);
    painter.circle_stroke(pitch.center(), pitch.height() * 0.2, chalk);
    let area = pitch.size() * vec2(0.15, 0.57);
    for end in [pitch.left() + area.x * 0.5, pitch.right() - area.x * 0.5] {
        let area = Rect::from_center_size(Pos2::new(end, pitch.center().y), area);
        painter.rect_stroke(area, 0.0, chalk, StrokeKind::Middle);
    }
}

/// Under the shirt at `at`, and clear of the others' shirts and names.
fn room_for_name(at: Pos2, others: impl Iterator<Item = Pos2>, grass: Rect) -> Rect {
    let mut room = Rect::from_center_size(at + vec2(0.0, NAME_DROP), NAME);
    room = room.intersect(grass.shrink2(vec2(4.0, 0.0)));
    for other in others {
        let apart = other - at;
        let clearance = match apart.y {
            down if down.abs() < NAME.y => apart.x.abs().max(SHIRT) * 0.5 + 2.0,
            down if (down - NAME_DROP).abs() < (SHIRT + NAME.y) * 0.5 - 4.0 => SHIRT * 0.5,
            _ => continue,
        };
        match apart.x < 0.0 {
            true => room.min.x = room.min.x.max(other.x + clearance),
            false => room.max.x = room.max.x.min(other.x - clearance),
        }
    }
    room
}

fn draw_player(ui: &Ui, team: &Team, slot: usize, at: Pos2, room: Rect, ink: Color32) {
    let player = &team.players[slot];
    let (shirt, name) = (Vec2::splat(SHIRT), widgets::last_name(&player.name));
    widgets::shirt(ui, Rect::from_center_size(at, shirt), team.kit, Some(player.number));
    let width = widgets::width_of(ui, name, bold(14.0));
    let left = (at.x - width * 0.5).min(room.right() - width).max(room.left());
    if room.width() >= SHIRT {
        widgets::text(ui, room.with_min_x(left), Align::Min, name, bold(14.0), ink);
    }
}
