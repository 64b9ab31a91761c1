//! The part of the screen where the pitch shows through the panels.

use macroquad::math::{Rect as Area, Vec2, vec2};
use macroquad::window::screen_dpi_scale;

use super::egui::{CentralPanel, Context, Frame, Pos2, Rect, Sense, Ui, pos2, vec2 as size};
use super::widgets;
use crate::model::{Pitch, Rules};
use crate::view::Camera;

pub struct Stage {
    pub rect: Rect,
    pub camera: Camera,
    /// Where the pitch was tapped in this frame, as the camera measures.
    pub tap: Option<Vec2>,
    /// The camera's points to one of egui's.
    zoom: f32,
}

impl Stage {
    /// Takes whatever room the panels have left. `add` draws over the pitch.
    pub fn show(ctx: &Context, pitch: &Pitch, add: impl FnOnce(&mut Ui, &Stage)) -> Stage {
        let fill = |ui: &mut Ui| {
            let (rect, zoom) = (ui.max_rect(), ctx.pixels_per_point() / screen_dpi_scale());
            let (corner, extent) = (rect.min * zoom, (rect.size() * zoom).max(size(1.0, 1.0)));
            let camera = Camera::fit(Area::new(corner.x, corner.y, extent.x, extent.y), pitch);
            let response = widgets::target(ui, rect, "Pitch", Sense::CLICK);
            let tap = response.interact_pointer_pos().filter(|_| response.clicked());
            let stage = Stage { rect, camera, tap: tap.map(|at| vec2(at.x, at.y) * zoom), zoom };
            add(ui, &stage);
            stage
        };
        CentralPanel::default().frame(Frame::NONE).show(ctx, fill).inner
    }

    /// The top of the head of a player who stands `at` a spot, as egui measures.
    pub fn top_of_player(&self, at: Vec2, rules: &Rules) -> Pos2 {
        let at = (self.camera.place(at) - Vec2::Y * self.camera.figure_size(rules)) / self.zoom;
        pos2(at.x, at.y)
    }
}
