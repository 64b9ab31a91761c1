//! What the charts share: a diagram of the pitch, and small print.

use crate::app::egui::{Color32, Pos2, Rect, RichText, Shape, Stroke, Ui, pos2, vec2};
use crate::app::theme::{FAINT, plain};
use crate::app::widgets;
use crate::model::{Pitch, Vec2};

const TURF: Color32 = Color32::from_rgb(20, 52, 44);
const CHALK: Color32 = Color32::from_rgba_premultiplied(70, 80, 78, 80);

/// The pitch from above, with +x to the right.
pub struct Diagram {
    pub rect: Rect,
    pitch: Pitch,
}

impl Diagram {
    /// Takes the next row, as wide as the page unless that would be too high to see at once.
    pub fn new(ui: &mut Ui, pitch: &Pitch) -> Diagram {
        let shape = pitch.width / pitch.length;
        let width =
            (ui.available_width() - 10.0).min((ui.clip_rect().height() - 44.0).max(160.0) / shape);
        let row = widgets::row(ui, width * shape + 4.0);
        let diagram = Diagram {
            rect: Rect::from_center_size(row.center(), vec2(width, width * shape)),
            pitch: *pitch,
        };
        ui.painter().add(Shape::convex_polygon(diagram.boards(), TURF, Stroke::NONE));
        diagram
    }

    pub fn place(&self, at: Vec2) -> Pos2 {
        self.rect.center() + vec2(at.x, -at.y) * self.scale()
    }

    fn scale(&self) -> f32 {
        self.rect.width() / self.pitch.length
    }

    fn boards(&self) -> Vec<Pos2> {
        let (Vec2 { x, y }, cut) = (self.pitch.half(), self.pitch.corner_cut);
        let half = [(-x, y - cut), (cut - x, y), (x - cut, y), (x, y - cut)].map(Vec2::from);
        half.into_iter().chain(half.map(|at| -at)).map(|at| self.place(at)).collect()
    }

    pub fn draw_markings(&self, ui: &Ui) {
        let (pitch, chalk, painter) = (&self.pitch, Stroke::new(1.2_f32, CHALK), ui.painter());
        painter.add(Shape::closed_line(self.boards(), chalk));
        painter.line_segment([self.rect.center_top(), self.rect.center_bottom()], chalk);
        painter.circle_stroke(self.rect.center(), pitch.centre_circle * self.scale(), chalk);
        for end in [-1.0, 1.0] {
            let line = self.place(pitch.goal_centre(end));
            for area in [pitch.penalty_area, pitch.goal_area] {
                let corner = |depth: f32, flank: f32| {
                    line + vec2(-end * area.depth * depth, flank * area.width) * self.scale()
                };
                painter.add(Shape::line(
                    vec![corner(0.0, -0.5), corner(1.0, -0.5), corner(1.0, 0.5), corner(0.0, 0.5)],
                    chalk,
                ));
            }
            if let Some(arc) = pitch.penalty_arc_line(end) {
                painter.add(Shape::line(arc.map(|at| self.place(at)).to_vec(), chalk));
            }
            let goal = Rect::from_center_size(
                pos2(line.x + end * 2.0, line.y),
                vec2(4.0, pitch.goal.width * self.scale()),
            );
            painter.rect_filled(goal, 1.0, FAINT);
        }
    }
}

/// A line of small print under a chart.
pub fn footnote(ui: &mut Ui, words: &str) {
    ui.vertical_centered(|ui| ui.label(RichText::new(words).font(plain(14.0)).color(FAINT)));
}
