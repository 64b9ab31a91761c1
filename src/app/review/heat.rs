//! Where a side, or one of its players, spent the match.

use super::Review;
use super::chart::{Diagram, footnote};
use crate::app::egui::{Color32, Mesh, Ui};
use crate::app::layout::columns;
use crate::app::theme::{GAP, TARGET};
use crate::app::widgets::{self, Tone};
use crate::model::{Side, Vec2};
use crate::report::{Heat, PlayerReport, Trail};

/// From cold to hot. It brightens all the way, so it reads without telling hues apart.
const SCALE: [Color32; 5] = [
    Color32::TRANSPARENT,
    Color32::from_rgba_premultiplied(20, 92, 110, 150),
    Color32::from_rgb(64, 176, 120),
    Color32::from_rgb(240, 214, 70),
    Color32::from_rgb(255, 250, 220),
];

pub struct Map {
    /// Whose it is, or else the outfield players' together.
    slot: Option<usize>,
    warmth: Vec<(Vec2, f32)>,
}

impl Map {
    pub fn of(trails: &[Trail], slot: Option<usize>) -> Map {
        let heat = match slot {
            Some(slot) => trails[slot].heat.clone().plus(&trails[slot].heat_in_goal),
            None => trails.iter().fold(Heat::default(), |sum, trail| sum.plus(&trail.heat)),
        };
        Map { slot, warmth: heat.warmth() }
    }
}

impl Review {
    pub(super) fn show_heat(&mut self, ui: &mut Ui, side: Side) {
        let (map, team) = (&self.heat[side], &self.teams[side]);
        widgets::heading(
            ui,
            "Heat map",
            map.slot.map_or(&team.name, |slot| &team.players[slot].name),
        );
        let (diagram, pitch) = (Diagram::new(ui, &self.rules.pitch), &self.rules.pitch);
        let mut mesh = Mesh::default();
        for &(at, warmth) in &map.warmth {
            let step = warmth * (SCALE.len() - 1) as f32;
            let below = (step as usize).min(SCALE.len() - 2);
            let colour = SCALE[below].lerp_to_gamma(SCALE[below + 1], step - below as f32);
            mesh.colored_vertex(diagram.place(pitch.confine(at * pitch.half(), 0.0)), colour);
        }
        let (across, cells) = (Heat::COLUMNS as u32, (Heat::COLUMNS * (Heat::ROWS - 1)) as u32);
        for corner in (0..cells).filter(|corner| corner % across != across - 1) {
            mesh.add_triangle(corner, corner + 1, corner + across);
            mesh.add_triangle(corner + 1, corner + across, corner + across + 1);
        }
        ui.painter().add(mesh);
        diagram.draw_markings(ui);
        footnote(ui, "Attacking from left to right");
        self.show_choice(ui, side);
    }

    /// A button for the team, and one for each number that played.
    fn show_choice(&mut self, ui: &mut Ui, side: Side) {
        let played = |(_, player): &(usize, &PlayerReport)| player.minutes > 0.0;
        let players = self.report.side(side).players.iter().enumerate().filter(played);
        let numbers = players.map(|(slot, player)| (Some(slot), player.number.to_string()));
        let options: Vec<_> = [(None, "Team".to_owned())].into_iter().chain(numbers).collect();
        let most = (((ui.available_width() + GAP) / (TARGET + GAP)) as usize).max(1);
        let across = options.len().div_ceil(options.len().div_ceil(most));
        for line in options.chunks(across) {
            for ((slot, face), place) in line.iter().zip(columns(widgets::target_row(ui), across)) {
                let tone = Tone::chosen_if(*slot == self.heat[side].slot);
                if widgets::named_button(ui, place, &format!("Heat {side} {face}"), face, tone) {
                    self.heat[side] = Map::of(&self.analysis.players[side], *slot);
                }
            }
        }
    }
}
