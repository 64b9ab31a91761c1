//! The pitch and the stands, which are painted once and then copied to the screen every frame.

use macroquad::prelude::*;

use super::{Camera, Strip, pitch, stands};
use crate::model::{PerSide, Pitch};

pub struct Backdrop {
    /// Copies without blending: painting soft edges leaves holes in a texture's alpha.
    opaque: Material,
    painted: Option<(Subject, RenderTarget)>,
}

/// A change to any of these calls for a new painting. The last is the screen's pixel density.
type Subject = (Camera, Pitch, PerSide<Strip>, f32);

impl Backdrop {
    pub fn new() -> Backdrop {
        let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let opaque = load_material(source, MaterialParams::default());
        Backdrop { opaque: opaque.expect("the shaders are built in"), painted: None }
    }

    pub fn draw(&mut self, camera: &Camera, pitch: &Pitch, strips: &PerSide<Strip>) {
        let subject = (*camera, *pitch, *strips, screen_dpi_scale());
        self.painted.take_if(|(painted, _)| *painted != subject);
        let (_, painting) = self.painted.get_or_insert_with(|| (subject, paint(&subject)));
        let area = camera.area;
        let placing =
            DrawTextureParams { dest_size: Some(area.size()), flip_y: true, ..Default::default() };
        gl_use_material(&self.opaque);
        draw_texture_ex(&painting.texture, area.x, area.y, WHITE, placing);
        gl_use_default_material();
    }
}

fn paint((camera, pitch, strips, density): &Subject) -> RenderTarget {
    let pixels = (camera.area.size() * *density).round().max(Vec2::ONE);
    let target = render_target(pixels.x as u32, pixels.y as u32);
    target.texture.set_filter(FilterMode::Nearest);
    set_camera(&Camera2D {
        render_target: Some(target.clone()),
        ..Camera2D::from_display_rect(camera.area)
    });
    stands::draw(camera, pitch, strips);
    pitch::draw(camera, pitch, strips);
    set_default_camera();
    target
}

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
uniform mat4 Model;
uniform mat4 Projection;
varying highp vec2 uv;
void main() {
    uv = texcoord;
    gl_Position = Projection * Model * vec4(position, 1);
}";

const FRAGMENT_SHADER: &str = "#version 100
uniform sampler2D Texture;
varying highp vec2 uv;
void main() {
    gl_FragColor = vec4(texture2D(Texture, uv).rgb, 1);
}";
