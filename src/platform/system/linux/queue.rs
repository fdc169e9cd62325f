//! miniquad's queue of X events.
//!
//! miniquad reads it only between frames. Pointer events at its head are taken here instead, so
//! that a click need not wait for the whole window to be repainted.

use super::glx::Display;
use super::libraries::{X11, XI, load};
use crate::platform::input::Input;
use crate::platform::system::Woken;
use libloading::Library;
use macroquad::miniquad::{EventHandler, MouseButton};
use std::ffi::{c_int, c_long, c_uint, c_ulong};
use std::os::fd::BorrowedFd;

const BUTTON_PRESS: c_int = 4;
const BUTTON_RELEASE: c_int = 5;
const MOTION: c_int = 6;
const ENTER: c_int = 7;
const LEAVE: c_int = 8;

/// Xlib's `XEvent`, read as its `XButtonEvent`. All pointer events agree up to `y`.
#[derive(Default)]
#[repr(C)]
struct XEvent {
    kind: c_int,
    _serial: c_ulong,
    _is_sent: c_int,
    _display_windows_and_time: [c_ulong; 5],
    x: c_int,
    y: c_int,
    _on_root: [c_int; 2],
    /// The keys and buttons held. In a crossing, its mode.
    state: c_uint,
    button: c_uint,
    _crossing_flags: [c_int; 2],
    /// In a crossing, the keys and buttons held.
    crossing_state: c_uint,
    _room_for_any_event: [c_long; 24],
}

#[repr(C)]
struct XiEventMask {
    device: c_int,
    length: c_int,
    bits: *const u8,
}

type Ask<T> = unsafe extern "C" fn(Display) -> T;
type Fetch = unsafe extern "C" fn(Display, *mut XEvent) -> c_int;
type Select = unsafe extern "C" fn(Display, c_ulong, *const XiEventMask, c_int) -> c_int;

pub struct Queue {
    display: Display,
    socket: c_int,
    pending: Ask<c_int>,
    peek: Fetch,
    next: Fetch,
    _library: Library,
}

impl Queue {
    pub fn new(display: Display) -> Option<Self> {
        let (x11, xi) = (load(X11)?, load(XI)?);
        // SAFETY: the types are those of Xlib.h and XInput2.h, and the display is open.
        unsafe {
            // miniquad asks for raw motion, so any move of the mouse anywhere would wake us.
            let root = x11.get::<Ask<c_ulong>>("XDefaultRootWindow").ok()?(display);
            let nothing = XiEventMask { device: 0, length: 1, bits: &0 };
            xi.get::<Select>("XISelectEvents").ok()?(display, root, &nothing, 1);
            let socket = x11.get::<Ask<c_int>>("XConnectionNumber").ok()?(display);
            let pending = *x11.get("XPending").ok()?;
            let (peek, next) = (*x11.get("XPeekEvent").ok()?, *x11.get("XNextEvent").ok()?);
            Some(Self { display, socket, pending, peek, next, _library: x11 })
        }
    }

    pub fn socket(&self) -> BorrowedFd<'_> {
        // SAFETY: miniquad closes the display only after the last frame.
        unsafe { BorrowedFd::borrow_raw(self.socket) }
    }

    /// Hands over the pointer events that come first. `None` if the queue is empty.
    pub fn read(&self, input: &mut Input) -> Option<Woken> {
        let mut woken = None;
        let mut event = XEvent::default();
        // SAFETY: the display is open, `event` has room for any event, and with an event pending
        // neither call blocks.
        unsafe {
            while (self.pending)(self.display) > 0 {
                (self.peek)(self.display, &mut event);
                if !(BUTTON_PRESS..=LEAVE).contains(&event.kind) {
                    return woken.or(Some(Woken::ForFrame));
                }
                (self.next)(self.display, &mut event);
                event.deliver(input);
                woken = Some(Woken::ForWork);
            }
        }
        woken
    }
}

impl XEvent {
    fn deliver(&self, input: &mut Input) {
        const NORMAL_CROSSING: c_uint = 0;
        const ANY_BUTTON: c_uint = 0b111 << 8;
        let (x, y) = (self.x as f32, self.y as f32);
        match (self.kind, self.button) {
            (MOTION, _) => input.mouse_motion_event(x, y),
            (ENTER, _) if self.crossing_state & ANY_BUTTON == 0 => input.release_all(),
            (LEAVE, _) if self.state == NORMAL_CROSSING => input.mouse_leave_event(),
            (BUTTON_PRESS, 1) => input.mouse_button_down_event(MouseButton::Left, x, y),
            (BUTTON_PRESS, 3) => input.mouse_button_down_event(MouseButton::Right, x, y),
            (BUTTON_PRESS, 4) => input.mouse_wheel_event(0.0, 1.0),
            (BUTTON_PRESS, 5) => input.mouse_wheel_event(0.0, -1.0),
            (BUTTON_RELEASE, 1) => input.mouse_button_up_event(MouseButton::Left, x, y),
            (BUTTON_RELEASE, 3) => input.mouse_button_up_event(MouseButton::Right, x, y),
            _ => {}
        }
    }
}
