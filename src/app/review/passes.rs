//! Who passed to whom, and from where.

use super::Review;
use super::chart::{Diagram, footnote};
use crate::app::egui::{Align, Pos2, Rect, Stroke, Ui, Vec2, vec2};
use crate::app::layout::take_right;
use crate::app::theme::{self, NIGHT, TEXT, bold, plain};
use crate::app::widgets;
use crate::model::Side;
use crate::report::Link;
use crate::view::ink_on;

const PARTNERSHIPS: usize = 4;

struct Node {
    slot: usize,
    at: Pos2,
    radius: f32,
}

impl Review {
    pub(super) fn show_passes(&self, ui: &mut Ui, side: Side) {
        widgets::heading(ui, "Pass network", &self.teams[side].name);
        let diagram = Diagram::new(ui, &self.rules.pitch);
        diagram.draw_markings(ui);
        let (nodes, links) = (self.nodes(side, &diagram), &self.analysis.links[side]);
        let busiest = links.first().map_or(1, |link| link.passes) as f32;
        for link in links.iter().rev() {
            let ends = link
                .slots
                .map(|slot| nodes.iter().find(|node| node.slot == slot).map(|node| node.at));
            if let [Some(from), Some(to)] = ends {
                let share = link.passes as f32 / busiest;
                let width = 0.7 + share * share.sqrt() * diagram.rect.width() * 0.014;
                ui.painter().line_segment(
                    [from, to],
                    Stroke::new(width, TEXT.gamma_multiply(0.12 + 0.7 * share)),
                );
            }
        }
        let shirt = self.strips[side].outfield.shirt;
        for Node { slot, at, radius } in nodes {
            ui.painter().circle_filled(at, radius + 3.0, NIGHT);
            ui.painter().circle(at, radius, theme::colour(shirt), Stroke::new(1.2_f32, TEXT));
            let (number, place) = (
                self.teams[side].players[slot].number,
                Rect::from_center_size(at, Vec2::splat(40.0)),
            );
            widgets::text(
                ui,
                place,
                Align::Center,
                &number.to_string(),
                bold(16.0),
                theme::colour(ink_on(shirt)),
            );
        }
        footnote(ui, "Attacking from left to right. Thicker lines carried more passes.");
        links
            .iter()
            .take(PARTNERSHIPS)
            .for_each(|link| self.show_partnership(ui, side, link, busiest));
    }

    /// Each stands where he gave and took his passes, nudged aside where he would hide another.
    fn nodes(&self, side: Side, diagram: &Diagram) -> Vec<Node> {
        let trails = &self.analysis.players[side];
        let most = trails.iter().map(|trail| trail.passes).max().unwrap_or(1) as f32;
        let node = |slot: usize| {
            let radius = 9.0 + diagram.rect.width() * 0.016 * trails[slot].passes as f32 / most;
            Some(Node { slot, at: diagram.place(trails[slot].station()?), radius })
        };
        let mut nodes: Vec<Node> = (0..trails.len()).filter_map(node).collect();
        for _ in 0..12 {
            for (a, b) in (0..nodes.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let gap = nodes[a].at - nodes[b].at + vec2(0.0, 0.01);
                let overlap = (nodes[a].radius + nodes[b].radius + 14.0 - gap.length()).max(0.0);
                nodes[a].at += gap.normalized() * overlap * 0.5;
                nodes[b].at -= gap.normalized() * overlap * 0.5;
            }
        }
        nodes
    }

    fn show_partnership(&self, ui: &mut Ui, side: Side, link: &Link, busiest: f32) {
        let mut room = widgets::row(ui, 22.0);
        widgets::text(
            ui,
            take_right(&mut room, 26.0),
            Align::Max,
            &link.passes.to_string(),
            bold(16.0),
            TEXT,
        );
        let width = room.width() * 0.2;
        widgets::meter(
            ui,
            take_right(&mut room, width),
            link.passes as f32 / busiest,
            self.inks[side],
        );
        let [first, second] = link.slots.map(|slot| &self.teams[side].players[slot].name);
        widgets::text(ui, room, Align::Min, &format!("{first} and {second}"), plain(16.0), TEXT);
    }
}
