//! miniquad's connection to the X server, and the events on it that miniquad does not pass on.
//!
//! miniquad shares neither the connection nor the window. OpenGL says which connection its context
//! is on, and that connection's own events say which window they are for.

use super::libraries::{GL, X11, XI, load};
use crate::mutex::locked;
use libloading::Library;
use macroquad::miniquad::native::linux_x11::libx11::{Display, LibX11, XEvent, XKeyEvent};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use std::collections::VecDeque;
use std::ffi::{c_int, c_ulong, c_void};
use std::os::fd::BorrowedFd;
use std::ptr::null_mut;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;
use x11rb::protocol::xproto::{
    Atom, CLIENT_MESSAGE_EVENT, EXPOSE_EVENT, KEY_PRESS_EVENT, PROPERTY_NOTIFY_EVENT,
    SELECTION_NOTIFY_EVENT, Window,
};

type Current = unsafe extern "C" fn() -> *mut Display;
type Ask<T> = unsafe extern "C" fn(*mut Display) -> T;
type Select = unsafe extern "C" fn(*mut Display, c_ulong, *const XiEventMask, c_int) -> c_int;
/// It says whether it takes the event.
type Visit = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut c_void) -> c_int;
type Search = unsafe extern "C" fn(*mut Display, *mut XEvent, Visit, *mut c_void) -> c_int;
type SetDecoder = unsafe extern "C" fn(*mut Display, c_int, Visit) -> Visit;

#[repr(C)]
struct XiEventMask {
    device: c_int,
    length: c_int,
    bits: *const u8,
}

pub enum News {
    /// Part of the window has been uncovered.
    Exposed,
    Message(Atom, [u32; 5]),
    /// A selection that was asked for has come.
    Selection,
}

const OVERHEARD: [u8; 4] =
    [KEY_PRESS_EVENT, EXPOSE_EVENT, CLIENT_MESSAGE_EVENT, SELECTION_NOTIFY_EVENT];

/// Xlib's own decoder, which all core events share, and the kind of message that miniquad needs.
static DECODING: OnceLock<(Visit, Atom)> = OnceLock::new();
static NEWS: Mutex<Vec<News>> = Mutex::new(Vec::new());
/// The code and the modifiers of each key that miniquad has yet to report.
static KEYS: Mutex<VecDeque<(u32, u32)>> = Mutex::new(VecDeque::new());

pub struct Queue {
    pub window: Window,
    display: *mut Display,
    socket: c_int,
    xlib: LibX11,
}

impl Queue {
    /// The queue of the context that miniquad has made current, before it has read any event.
    /// From now on it gets only the messages whose kind is `protocols`.
    pub fn current(protocols: Atom) -> Option<Self> {
        let (gl, x11, xi, xlib) = (load(GL)?, load(X11)?, load(XI)?, LibX11::try_load().ok()?);
        // SAFETY: the types are those of glx.h, Xlib.h, Xlibint.h and XInput2.h, and the display
        // is open.
        unsafe {
            let display = gl.get::<Current>(b"glXGetCurrentDisplay").ok()?();
            if display.is_null() {
                return None;
            }
            // miniquad asks for raw motion, so any move of the mouse anywhere would cost a frame.
            let root = x11.get::<Ask<c_ulong>>(b"XDefaultRootWindow").ok()?(display);
            let nothing = XiEventMask { device: 0, length: 1, bits: &0 };
            xi.get::<Select>(b"XISelectEvents").ok()?(display, root, &nothing, 1);
            (xlib.XSync)(display, 0);
            let window = overhear(&x11, display, protocols)?;
            let socket = x11.get::<Ask<c_int>>(b"XConnectionNumber").ok()?(display);
            Some(Self { window, display, socket, xlib })
        }
    }

    /// Whether miniquad has any to read.
    pub fn has_events(&self) -> bool {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XPending)(self.display) > 0 }
    }

    pub fn wait(&self, patience: Duration) {
        // SAFETY: miniquad closes the display only after the last frame.
        let socket = unsafe { BorrowedFd::borrow_raw(self.socket) };
        let mut sockets = [PollFd::from_borrowed_fd(socket, PollFlags::IN)];
        let _ = poll(&mut sockets, Timespec::try_from(patience).ok().as_ref());
    }

    pub fn take_news(&self) -> Vec<News> {
        std::mem::take(&mut locked(&NEWS))
    }

    /// The keysym of the next key.
    pub fn take_key(&self) -> Option<u32> {
        let (keycode, state) = locked(&KEYS).pop_front()?;
        let mut keysym = 0;
        // SAFETY: an event of zeros is valid, the display is open, and no text is asked for.
        unsafe {
            let (type_0, display) = (KEY_PRESS_EVENT.into(), self.display);
            let mut key = XKeyEvent { type_0, display, keycode, state, ..std::mem::zeroed() };
            (self.xlib.XLookupString)(&mut key, null_mut(), 0, &mut keysym, null_mut());
        }
        Some(keysym as u32)
    }
}

/// Notes the events that are waiting, and each later one as Xlib decodes it. Returns the window.
///
/// # Safety
/// The display must be open, and `x11` its library.
unsafe fn overhear(x11: &Library, display: *mut Display, protocols: Atom) -> Option<Window> {
    let mut window: Option<Window> = None;
    // SAFETY: the types are those of Xlib.h and Xlibint.h, and `note_waiting` is given its window.
    unsafe {
        let search = x11.get::<Search>(b"XCheckIfEvent").ok()?;
        search(display, &mut std::mem::zeroed(), note_waiting, (&raw mut window).cast());
        let set_decoder = x11.get::<SetDecoder>(b"XESetWireToEvent").ok()?;
        for kind in OVERHEARD {
            let xlibs = set_decoder(display, kind.into(), decode);
            DECODING.get_or_init(|| (xlibs, protocols));
        }
    }
    window
}

/// miniquad listens to one window alone. It set that window's title, so that news is waiting.
unsafe extern "C" fn note_waiting(
    _: *mut Display,
    event: *mut XEvent,
    window: *mut c_void,
) -> c_int {
    // SAFETY: Xlib passes a whole event, and the window that `overhear` gave it.
    unsafe {
        match (*event).type_0 as u8 {
            PROPERTY_NOTIFY_EVENT => *window.cast() = Some((*event).xany.window as Window),
            KEY_PRESS_EVENT => note_key(&(*event).xkey),
            _ => {}
        }
    }
    0
}

fn note_key(key: &XKeyEvent) {
    locked(&KEYS).push_back((key.keycode, key.state));
}

/// Returns whether the event goes on to miniquad. Xlib is locked, and must not be called.
unsafe extern "C" fn decode(display: *mut Display, event: *mut XEvent, wire: *mut c_void) -> c_int {
    let Some(&(xlibs, protocols)) = DECODING.get() else { return 0 };
    // SAFETY: the arguments are Xlib's, and an event's type says which of its forms it has.
    let news = unsafe {
        if xlibs(display, event, wire) == 0 {
            return 0;
        }
        match (*event).type_0 as u8 {
            KEY_PRESS_EVENT => {
                note_key(&(*event).xkey);
                return 1;
            }
            EXPOSE_EVENT => News::Exposed,
            SELECTION_NOTIFY_EVENT => News::Selection,
            _ => match (*event).xclient.message_type as Atom {
                kind if kind == protocols => return 1,
                kind => News::Message(kind, (*event).xclient.data.l.map(|word| word as u32)),
            },
        }
    };
    locked(&NEWS).push(news);
    0
}
