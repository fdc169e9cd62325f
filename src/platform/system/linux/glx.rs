//! The window as GLX knows it.

use super::libraries::{GL, load};
use crate::gfx::Rect;
use crate::platform::geometry::Viewport;
use libloading::Library;
use std::ffi::{CStr, c_char, c_int, c_uint, c_ulong, c_void};

const GL_RENDERER: c_uint = 0x1f01;

/// Xlib's connection.
pub type Display = *mut c_void;
type CopySubBuffer = unsafe extern "C" fn(Display, c_ulong, c_int, c_int, c_int, c_int);

pub struct Glx {
    pub display: Display,
    pub drawable: c_ulong,
    copy_sub_buffer: Option<CopySubBuffer>,
    _library: Library,
}

impl Glx {
    /// Of the context that miniquad has made current.
    pub fn current() -> Option<Self> {
        type Get<T> = unsafe extern "C" fn() -> T;
        type Text = *const c_char;
        let library = load(GL)?;
        // SAFETY: the types are those of glx.h and gl.h, and a context is current.
        unsafe {
            let display = library.get::<Get<Display>>("glXGetCurrentDisplay").ok()?();
            let drawable = library.get::<Get<c_ulong>>("glXGetCurrentDrawable").ok()?();
            let string = library.get::<unsafe extern "C" fn(c_uint) -> Text>("glGetString").ok()?;
            let find = library
                .get::<unsafe extern "C" fn(Text) -> Option<CopySubBuffer>>("glXGetProcAddressARB")
                .ok()?;
            let renderer = string(GL_RENDERER);
            if display.is_null() || renderer.is_null() {
                return None;
            }
            // With a graphics card a whole frame costs little, and does not tear.
            let is_software = CStr::from_ptr(renderer).to_bytes().starts_with(b"llvmpipe");
            let copy_sub_buffer = find(c"glXCopySubBufferMESA".as_ptr()).filter(|_| is_software);
            Some(Self { display, drawable, copy_sub_buffer, _library: library })
        }
    }

    pub fn patcher(&self) -> Option<impl Fn(Viewport, Rect)> {
        let copy = self.copy_sub_buffer?;
        Some(move |viewport: Viewport, area: Rect| {
            let from_bottom = viewport.window[1] as i32 - 1 - area.y1;
            // SAFETY: Mesa's software renderer has this extension, and the window is open.
            unsafe {
                copy(self.display, self.drawable, area.x0, from_bottom, area.width(), area.height())
            };
        })
    }
}
