//! miniquad's connection to the X server, which it does not share, as GLX knows it.

use super::libraries::{GL, X11, XI, load};
use libloading::Library;
use std::ffi::{c_int, c_ulong, c_void};
use std::os::fd::BorrowedFd;

type Display = *mut c_void;
type Get<T> = unsafe extern "C" fn() -> T;
type Ask<T> = unsafe extern "C" fn(Display) -> T;
type Select = unsafe extern "C" fn(Display, c_ulong, *const XiEventMask, c_int) -> c_int;

#[repr(C)]
struct XiEventMask {
    device: c_int,
    length: c_int,
    bits: *const u8,
}

pub struct Queue {
    /// What the context draws on.
    pub drawable: u32,
    display: Display,
    socket: c_int,
    pending: Ask<c_int>,
    _library: Library,
}

impl Queue {
    /// The queue of the context that miniquad has made current.
    pub fn current() -> Option<Self> {
        let (gl, x11, xi) = (load(GL)?, load(X11)?, load(XI)?);
        // SAFETY: the types are those of glx.h, Xlib.h and XInput2.h, and the display is open.
        unsafe {
            let display = gl.get::<Get<Display>>("glXGetCurrentDisplay").ok()?();
            let drawable = gl.get::<Get<c_ulong>>("glXGetCurrentDrawable").ok()?() as u32;
            if display.is_null() {
                return None;
            }
            // miniquad asks for raw motion, so any move of the mouse anywhere would cost a frame.
            let root = x11.get::<Ask<c_ulong>>("XDefaultRootWindow").ok()?(display);
            let nothing = XiEventMask { device: 0, length: 1, bits: &0 };
            xi.get::<Select>("XISelectEvents").ok()?(display, root, &nothing, 1);
            let socket = x11.get::<Ask<c_int>>("XConnectionNumber").ok()?(display);
            let pending = *x11.get("XPending").ok()?;
            Some(Self { drawable, display, socket, pending, _library: x11 })
        }
    }

    pub fn socket(&self) -> BorrowedFd<'_> {
        // SAFETY: miniquad closes the display only after the last frame.
        unsafe { BorrowedFd::borrow_raw(self.socket) }
    }

    pub fn has_events(&self) -> bool {
        // SAFETY: the display is open.
        unsafe { (self.pending)(self.display) > 0 }
    }
}
