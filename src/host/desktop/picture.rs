//! The canvas as a texture, and how it is scaled.

use super::geometry::Viewport;
use crate::host::changes::differences;
use crate::ui::{Canvas, Colour, Rect, SCREEN};
use macroquad::miniquad::{
    Bindings, BufferLayout, BufferSource, BufferType, BufferUsage, PassAction, Pipeline,
    PipelineParams, RenderingBackend, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc,
    UniformType, UniformsSource, VertexAttribute, VertexFormat, gl, window,
};
use std::ffi::CStr;

const VERTEX: &str = "#version 100
attribute vec2 corner;
varying highp vec2 texel;
void main() {
    texel = corner * vec2(640.0, 480.0);
    gl_Position = vec4((corner - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}";

/// Blends only the window pixels that straddle two canvas pixels, each by its share. So a whole
/// scale is exact, and any other is sharp and even.
const FRAGMENT: &str = "#version 100
precision highp float;
varying highp vec2 texel;
uniform highp vec2 scale;
uniform sampler2D canvas;
void main() {
    vec2 seam = floor(texel + 0.5);
    vec2 at = seam + clamp((texel - seam) * max(scale, 1.0), -0.5, 0.5);
    gl_FragColor = texture2D(canvas, at / vec2(640.0, 480.0));
}";

const CORNERS: [[f32; 2]; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
const TRIANGLES: [u16; 6] = [0, 1, 2, 0, 2, 3];
/// Mesa may learn of a new size only as it shows a frame, and then starts on a blank one.
const FRAMES_TO_RESIZE: u8 = 2;

pub struct Picture {
    /// What the texture holds.
    shown: Canvas,
    next: Canvas,
    /// The parts of `shown` that have yet to be painted.
    changes: Vec<Rect>,
    /// How many frames must still paint the whole window.
    whole_frames: u8,
    is_software: bool,
    gl: Box<dyn RenderingBackend>,
    pipeline: Pipeline,
    bindings: Bindings,
}

impl Picture {
    pub fn new() -> Self {
        let mut gl = window::new_rendering_backend();
        let uniforms = vec![UniformDesc::new("scale", UniformType::Float2)];
        let meta =
            ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images: vec!["canvas".into()] };
        let shader = gl.new_shader(ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT }, meta);
        let pipeline = gl.new_pipeline(
            &[BufferLayout::default()],
            &[VertexAttribute::new("corner", VertexFormat::Float2)],
            shader.expect("OpenGL 2.1 compiles the shaders"),
            PipelineParams::default(),
        );
        let shown = Canvas::screen();
        let (width, height) = (SCREEN.width() as u16, SCREEN.height() as u16);
        let images = vec![gl.new_texture_from_rgba8(width, height, &true_colour(&shown))];
        let mut buffer = |kind, source| gl.new_buffer(kind, BufferUsage::Immutable, source);
        let bindings = Bindings {
            vertex_buffers: vec![buffer(BufferType::VertexBuffer, BufferSource::slice(&CORNERS))],
            index_buffer: buffer(BufferType::IndexBuffer, BufferSource::slice(&TRIANGLES)),
            images,
        };
        Self {
            next: shown.clone(),
            shown,
            changes: Vec::new(),
            whole_frames: FRAMES_TO_RESIZE,
            is_software: is_software(),
            gl,
            pipeline,
            bindings,
        }
    }

    pub fn update(&mut self, draw: impl FnOnce(&mut Canvas)) {
        self.next.fill(SCREEN, Colour::Black);
        draw(&mut self.next);
        let changes = differences(&self.shown, &self.next);
        if !changes.is_empty() {
            std::mem::swap(&mut self.shown, &mut self.next);
            self.gl.texture_update(self.bindings.images[0], &true_colour(&self.shown));
        }
        self.changes.extend(changes);
    }

    /// A window of a new size has nothing in it.
    pub fn paint_afresh(&mut self) {
        self.whole_frames = FRAMES_TO_RESIZE;
    }

    pub fn is_stale(&self) -> bool {
        self.whole_frames > 0 || !self.changes.is_empty()
    }

    pub fn paint(&mut self, viewport: Viewport) {
        let changes = std::mem::take(&mut self.changes);
        let (action, parts) = match self.whole_frames {
            0 if self.is_software => (PassAction::Nothing, changes),
            _ => (PassAction::clear_color(0.0, 0.0, 0.0, 1.0), vec![SCREEN]),
        };
        self.whole_frames = self.whole_frames.saturating_sub(1);
        let from_bottom = |area: Rect| viewport.window[1] as i32 - 1 - area.y1;
        let (gl, area) = (&mut self.gl, viewport.area);
        gl.begin_default_pass(action);
        gl.apply_pipeline(&self.pipeline);
        gl.apply_bindings(&self.bindings);
        gl.apply_uniforms(UniformsSource::table(&viewport.scale()));
        gl.apply_viewport(area.x0, from_bottom(area), area.width(), area.height());
        for area in parts.into_iter().map(|part| viewport.to_window(part)) {
            gl.apply_scissor_rect(area.x0, from_bottom(area), area.width(), area.height());
            gl.draw(0, TRIANGLES.len() as i32, 1);
        }
        gl.end_render_pass();
        gl.commit_frame();
    }
}

/// Mesa's software renderer takes 20 ms to paint a whole window. But it shows a frame by copying
/// it, and keeps the original, so there only the changes are painted.
fn is_software() -> bool {
    const RENDERER: u32 = 0x1f01;
    // SAFETY: a context is current, and the name is null or ends in a zero.
    unsafe {
        let name = gl::glGetString(RENDERER);
        !name.is_null() && CStr::from_ptr(name.cast()).to_bytes().starts_with(b"llvmpipe")
    }
}

fn true_colour(canvas: &Canvas) -> Vec<u8> {
    let palette = Colour::ALL.map(Colour::rgb).map(|[red, green, blue]| [red, green, blue, 255]);
    let pixels: Vec<_> = canvas.pixels().iter().map(|&colour| palette[colour as usize]).collect();
    pixels.into_flattened()
}
