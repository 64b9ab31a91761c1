//! Puts a painted canvas on the screen.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

use super::{Canvas, Picture};

/// Enough for most pictures to take one draw call, which in a browser is costly. The window must be
/// opened with room for more than this.
pub const QUADS_A_CALL: usize = 6144;

/// Holds what is costly to make. It can only exist inside an open window.
pub struct Renderer {
    canvas: Canvas,
    material: Material,
    batch: Mesh,
}

impl Renderer {
    pub fn load() -> Renderer {
        let alpha = BlendValue::SourceAlpha;
        let blend = |new, old| Some(BlendState::new(Equation::Add, new, old));
        let pipeline_params = PipelineParams {
            color_blend: blend(BlendFactor::Value(alpha), BlendFactor::OneMinusValue(alpha)),
            // The screen stays opaque, or a browser would show the page through the shadows.
            alpha_blend: blend(BlendFactor::Zero, BlendFactor::One),
            ..PipelineParams::default()
        };
        let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let material =
            load_material(source, MaterialParams { pipeline_params, ..Default::default() });
        let canvas = Canvas::default();
        let texture = Some(Texture2D::from_image(&canvas.atlas.image));
        let batch = Mesh { vertices: Vec::new(), indices: Vec::new(), texture };
        Renderer { canvas, material: material.expect("the shaders are built in"), batch }
    }

    pub fn draw(&mut self, picture: &Picture) {
        self.canvas.clear(screen_dpi_scale());
        picture.paint(&mut self.canvas);
        let Renderer { canvas, material, batch } = self;
        if let Some(texture) = &batch.texture
            && std::mem::take(&mut canvas.atlas.has_changed)
        {
            texture.update(&canvas.atlas.image);
        }

        set_camera(&confined_to(picture.camera.area));
        gl_use_material(material);
        for quads in canvas.quads.chunks(QUADS_A_CALL) {
            let triangles = |quad: usize| [0, 1, 2, 0, 2, 3].map(|corner| quad as u16 * 4 + corner);
            batch.vertices.clear();
            batch.vertices.extend(quads.as_flattened());
            batch.indices.clear();
            batch.indices.extend((0..quads.len()).flat_map(triangles));
            draw_mesh(batch);
        }
        gl_use_default_material();
        set_default_camera();
    }
}

/// Draws in the screen's own points, and wastes no pixel under the panels.
fn confined_to(area: Rect) -> Camera2D {
    let pixels = |points: f32| (points * screen_dpi_scale()).round() as i32;
    let (x, y) = (pixels(area.x), pixels(screen_height() - area.bottom()));
    Camera2D {
        target: area.center(),
        zoom: 2.0 / area.size(),
        viewport: Some((x, y, pixels(area.right()) - x, pixels(screen_height() - area.y) - y)),
        ..Camera2D::default()
    }
}

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Model;
uniform mat4 Projection;
varying highp vec3 uv_and_radius;
varying highp vec4 cut;
varying lowp vec4 colour;
void main() {
    uv_and_radius = vec3(texcoord, position.z);
    cut = normal;
    colour = color0 / 255.0;
    gl_Position = Projection * Model * vec4(position.xy, 0, 1);
}";

const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D Texture;
varying highp vec3 uv_and_radius;
varying highp vec4 cut;
varying lowp vec4 colour;
void main() {
    float outside = length(max(abs(cut.xy) - cut.zw, 0.0)) - uv_and_radius.z;
    gl_FragColor = colour * texture2D(Texture, uv_and_radius.xy);
    gl_FragColor.a *= clamp(0.5 - outside, 0.0, 1.0);
}";
