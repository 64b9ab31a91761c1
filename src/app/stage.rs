//! The part of the screen where the pitch shows through the panels.

use macroquad::math::{Rect as Area, Vec2, vec2};
use macroquad::time::get_frame_time;
use macroquad::window::screen_dpi_scale;

use super::egui::{
    CentralPanel, Context, Frame, Pos2, Rect, Response, Sense, Ui, pos2, vec2 as size,
};
use super::widgets;
use crate::model::{Pitch, Rules};
use crate::view::{Camera, Cameraman, Moment};

/// How much each point of scrolling zooms by.
const ZOOM_A_POINT: f32 = 0.003;

pub struct Stage {
    pub rect: Rect,
    pub camera: Camera,
    /// Where the pitch was tapped in this frame, as the camera measures.
    pub tap: Option<Vec2>,
    /// The camera's points to one of egui's.
    zoom: f32,
}

impl Stage {
    /// Shows the whole pitch in whatever room the panels have left. `add` draws over it.
    pub fn show(ctx: &Context, pitch: &Pitch, add: impl FnOnce(&mut Ui, &Stage)) -> Stage {
        Stage::fill(ctx, |area, _| Camera::fit(area, pitch), add)
    }

    /// The same, through a camera that follows the play. A pinch or the wheel zooms it.
    pub fn follow(
        ctx: &Context,
        cameraman: &mut Cameraman,
        moment: &Moment,
        add: impl FnOnce(&mut Ui, &Stage),
    ) -> Stage {
        let aim = |area, pitch: &Response| {
            if pitch.contains_pointer() {
                cameraman.zoom_by(ctx.input(|input| {
                    input.zoom_delta() * (input.smooth_scroll_delta.y * ZOOM_A_POINT).exp()
                }));
            }
            cameraman.follow(area, moment, get_frame_time())
        };
        Stage::fill(ctx, aim, add)
    }

    fn fill(
        ctx: &Context,
        aim: impl FnOnce(Area, &Response) -> Camera,
        add: impl FnOnce(&mut Ui, &Stage),
    ) -> Stage {
        let fill = |ui: &mut Ui| {
            let (rect, zoom) = (ui.max_rect(), ctx.pixels_per_point() / screen_dpi_scale());
            let (corner, extent) = (rect.min * zoom, (rect.size() * zoom).max(size(1.0, 1.0)));
            let response = widgets::target(ui, rect, "Pitch", Sense::CLICK);
            let camera = aim(Area::new(corner.x, corner.y, extent.x, extent.y), &response);
            let tap = response.interact_pointer_pos().filter(|_| response.clicked());
            let stage = Stage { rect, camera, tap: tap.map(|at| vec2(at.x, at.y) * zoom), zoom };
            add(ui, &stage);
            stage
        };
        CentralPanel::default().frame(Frame::NONE).show(ctx, fill).inner
    }

    /// A spot on the ground, as egui measures.
    pub fn place(&self, at: Vec2) -> Pos2 {
        self.place_above(at, 0.0)
    }

    pub fn place_above(&self, at: Vec2, height: f32) -> Pos2 {
        (self.camera.place_above(at, height) / self.zoom).to_array().into()
    }

    /// The reverse of [`Stage::place`].
    pub fn ground_at(&self, point: Pos2) -> Vec2 {
        self.camera.ground_at(vec2(point.x, point.y) * self.zoom)
    }

    /// The top of the head of a player who stands `at` a spot, as egui measures.
    pub fn top_of_player(&self, at: Vec2, rules: &Rules) -> Pos2 {
        let at = (self.camera.place(at) - Vec2::Y * self.camera.figure_size(at, rules)) / self.zoom;
        pos2(at.x, at.y)
    }
}
