//! A connection of our own to the X server, for talking to the window manager and other programs.

use crate::host::desktop::geometry::{Monitor, SMALLEST};
use x11rb::connection::Connection;
use x11rb::cookie::VoidCookie;
use x11rb::errors::ConnectionError;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, GetPropertyReply, Screen,
    Timestamp, Window,
};
use x11rb::rust_connection::RustConnection;

x11rb::atom_manager! {
    pub Atoms: AtomsCookie {
        WM_PROTOCOLS,
        _NET_WORKAREA,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_MAXIMIZED_VERT,
        XdndActionCopy,
        XdndDrop,
        XdndEnter,
        XdndFinished,
        XdndPosition,
        XdndSelection,
        XdndStatus,
        XdndTypeList,
        URI_LIST: b"text/uri-list",
    }
}

pub struct Manager {
    connection: RustConnection,
    screen: Screen,
    pub atoms: Atoms,
    pub window: Window,
}

impl Manager {
    pub fn connect() -> Option<Self> {
        let (connection, screen) = RustConnection::connect(None).ok()?;
        let screen = connection.setup().roots.get(screen)?.clone();
        let atoms = Atoms::new(&connection).ok()?.reply().ok()?;
        Some(Self { connection, screen, atoms, window: x11rb::NONE })
    }

    pub fn monitor(&self) -> Monitor {
        let room = match self.numbers(self.screen.root, self.atoms._NET_WORKAREA)[..] {
            [_, _, width, height, ..] => [width, height],
            _ => [self.screen.width_in_pixels, self.screen.height_in_pixels].map(u32::from),
        };
        let resources = self.property(self.screen.root, AtomEnum::RESOURCE_MANAGER.into());
        let dpi = resources.and_then(|resources| {
            let text = String::from_utf8_lossy(&resources.value);
            text.lines().find_map(|line| line.strip_prefix("Xft.dpi:")?.trim().parse::<f32>().ok())
        });
        Monitor { room, density: dpi.map_or(1.0, |dpi| dpi / 96.0).clamp(0.5, 8.0) }
    }

    pub fn adopt(&mut self, window: Window) {
        self.window = window;
        let min_size = Some((SMALLEST[0] as i32, SMALLEST[1] as i32));
        let hints = WmSizeHints { min_size, ..WmSizeHints::default() };
        finish(hints.set_normal_hints(&self.connection, window));
    }

    /// miniquad's own way hides the window for a moment, and has no way back.
    pub fn set_full_screen(&self, is_on: bool) {
        const FROM_APPLICATION: u32 = 1;
        let request = [is_on.into(), self.atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, self.window, self.atoms._NET_WM_STATE, request);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        finish(self.connection.send_event(false, self.screen.root, to_manager, message));
    }

    pub fn has_state(&self, state: Atom) -> bool {
        self.numbers(self.window, self.atoms._NET_WM_STATE).contains(&state)
    }

    /// Sends a message to the program that owns the window `to`.
    pub fn tell(&self, to: Window, kind: Atom, data: [u32; 5]) {
        let message = ClientMessageEvent::new(32, to, kind, data);
        finish(self.connection.send_event(false, to, EventMask::NO_EVENT, message));
    }

    /// Asks for a selection, which its owner puts in the window's property of the same name.
    pub fn ask_for(&self, selection: Atom, format: Atom, time: Timestamp) {
        finish(self.connection.convert_selection(self.window, selection, format, selection, time));
    }

    pub fn take_bytes(&self, name: Atom) -> Vec<u8> {
        let property = self.property(self.window, name);
        finish(self.connection.delete_property(self.window, name));
        property.map(|property| property.value).unwrap_or_default()
    }

    fn property(&self, window: Window, name: Atom) -> Option<GetPropertyReply> {
        let cookie = self.connection.get_property(false, window, name, AtomEnum::ANY, 0, 1 << 16);
        cookie.ok()?.reply().ok().filter(|property| !property.value.is_empty())
    }

    pub fn numbers(&self, window: Window, name: Atom) -> Vec<u32> {
        let property = self.property(window, name);
        property.and_then(|property| Some(property.value32()?.collect())).unwrap_or_default()
    }
}

/// Waits for a request. It fails only if another program's window is gone, or the server is, and
/// then Xlib ends the program.
fn finish(request: Result<VoidCookie<RustConnection>, ConnectionError>) {
    let _ = request.map(VoidCookie::check);
}
