//! The canvas as a texture, and how it is scaled.

use super::geometry::{Size, Viewport};
use super::shaders;
use crate::host::changes::differences;
use crate::ui::{Canvas, Colour, Rect, SCREEN};
use macroquad::miniquad::{
    Bindings, BufferLayout, BufferSource, BufferType, BufferUsage, PassAction, Pipeline,
    PipelineParams, RawId, RenderPass, RenderingBackend, ShaderMeta, ShaderSource, TextureParams,
    UniformBlockLayout, UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
    gl, window,
};
use std::ffi::CStr;

const CORNERS: [[f32; 2]; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
const TRIANGLES: [u16; 6] = [0, 1, 2, 0, 2, 3];
/// Mesa may learn of a new size only as it shows a frame.
const FRAMES_TO_RESIZE: u8 = 2;

pub struct Picture {
    /// What the texture holds.
    shown: Canvas,
    next: Canvas,
    /// The parts of `shown` that have yet to be painted.
    changes: Vec<Rect>,
    /// How many frames are owed to a new size.
    owed_frames: u8,
    is_software: bool,
    /// The window's pixels, if it `is_software`. A swap leaves the window's own undefined.
    kept: Option<(Size, RenderPass)>,
    gl: Box<dyn RenderingBackend>,
    pipeline: Pipeline,
    bindings: Bindings,
}

impl Picture {
    pub fn new() -> Self {
        let mut gl = window::new_rendering_backend();
        let uniforms = vec![
            UniformDesc::new("scale", UniformType::Float2),
            UniformDesc::new("up", UniformType::Float1),
        ];
        let meta =
            ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images: vec!["canvas".into()] };
        let [vertex, fragment] = &shaders::sources(&gl.info().gl_version_string);
        let shader = gl.new_shader(ShaderSource::Glsl { vertex, fragment }, meta);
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
            owed_frames: FRAMES_TO_RESIZE,
            is_software: is_software(),
            kept: None,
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
        self.owed_frames = FRAMES_TO_RESIZE;
    }

    pub fn is_stale(&self) -> bool {
        self.owed_frames > 0 || !self.changes.is_empty()
    }

    pub fn paint(&mut self, viewport: Viewport) {
        let changes = std::mem::take(&mut self.changes);
        self.owed_frames = self.owed_frames.saturating_sub(1);
        let clear = PassAction::clear_color(0.0, 0.0, 0.0, 1.0);
        let (pass, action, parts) = match self.kept {
            Some((size, pass)) if size == viewport.window => {
                (Some(pass), PassAction::Nothing, changes)
            }
            _ => (self.is_software.then(|| self.keep(viewport.window)), clear, vec![SCREEN]),
        };
        // OpenGL counts rows from the bottom. The kept pixels lie from the top, as Mesa's window
        // does, so that showing them is a plain copy.
        let [width, height] = viewport.window.map(|length| length as i32);
        let first_row = |area: Rect| if pass.is_some() { area.y0 } else { height - 1 - area.y1 };
        let ([across, down], up) = (viewport.scale(), if pass.is_some() { -1.0 } else { 1.0 });
        let (gl, area) = (&mut self.gl, viewport.area);
        gl.begin_pass(pass, action);
        gl.apply_pipeline(&self.pipeline);
        gl.apply_bindings(&self.bindings);
        gl.apply_uniforms(UniformsSource::table(&[across, down, up]));
        gl.apply_viewport(area.x0, first_row(area), area.width(), area.height());
        for area in parts.into_iter().map(|part| viewport.to_window(part)) {
            gl.apply_scissor_rect(area.x0, first_row(area), area.width(), area.height());
            gl.draw(0, TRIANGLES.len() as i32, 1);
        }
        if pass.is_some() {
            // SAFETY: a context is current, and the calls take no pointer.
            unsafe {
                gl::glDisable(gl::GL_SCISSOR_TEST);
                gl::glBindFramebuffer(gl::GL_DRAW_FRAMEBUFFER, 0);
                let (colour, nearest) = (gl::GL_COLOR_BUFFER_BIT, gl::GL_NEAREST);
                gl::glBlitFramebuffer(0, 0, width, height, 0, height, width, 0, colour, nearest);
            }
        }
        gl.end_render_pass();
        gl.commit_frame();
    }

    /// Makes room for the pixels of a window of `size`.
    fn keep(&mut self, size: Size) -> RenderPass {
        const BLUE_FIRST: u32 = 0x80e1;
        if let Some((_, old)) = self.kept {
            self.gl.delete_render_pass(old);
        }
        let [width, height] = size;
        let texture =
            self.gl.new_render_texture(TextureParams { width, height, ..Default::default() });
        // The window has blue first, and a copy between two orders is slow.
        // SAFETY: a context is current, no pixels are passed, and miniquad's binding is put back.
        unsafe {
            let bind = |id: RawId| match id {
                RawId::OpenGl(id) => gl::glBindTexture(gl::GL_TEXTURE_2D, id),
                #[cfg(target_os = "macos")]
                RawId::Metal(_) => {}
            };
            bind(self.gl.texture_raw_id(texture));
            let (flat, kind, bytes) = (gl::GL_TEXTURE_2D, gl::GL_RGBA as i32, gl::GL_UNSIGNED_BYTE);
            let (width, height, none) = (width as i32, height as i32, std::ptr::null());
            gl::glTexImage2D(flat, 0, kind, width, height, 0, BLUE_FIRST, bytes, none);
            bind(self.gl.texture_raw_id(self.bindings.images[0]));
        }
        self.kept.insert((size, self.gl.new_render_pass(texture, None))).1
    }
}

/// Mesa's software renderer takes 20 ms to paint a whole window, so there only the changes are.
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
