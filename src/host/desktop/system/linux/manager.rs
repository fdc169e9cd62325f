//! A connection of our own to the X server, for talking to the window manager.

use crate::host::desktop::geometry::{Monitor, SMALLEST};
use std::os::fd::{AsFd, BorrowedFd};
use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, EventMask,
    GetPropertyReply, Screen, Window,
};
use x11rb::rust_connection::RustConnection;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_WORKAREA,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_MAXIMIZED_VERT,
    }
}

pub struct Manager {
    connection: RustConnection,
    screen: Screen,
    atoms: Atoms,
    window: Window,
}

impl Manager {
    pub fn connect() -> Option<Self> {
        let (connection, screen) = RustConnection::connect(None).ok()?;
        let screen = connection.setup().roots.get(screen)?.clone();
        let atoms = Atoms::new(&connection).ok()?.reply().ok()?;
        Some(Self { connection, screen, atoms, window: x11rb::NONE })
    }

    pub fn socket(&self) -> BorrowedFd<'_> {
        self.connection.stream().as_fd()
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

    /// Finds the window, which miniquad does not name: it was made just before its `drawable`.
    pub fn adopt(&mut self, drawable: u32) -> Option<()> {
        let first = drawable & !self.connection.setup().resource_id_mask;
        let has_class = |&id: &u32| self.property(id, AtomEnum::WM_CLASS.into()).is_some();
        self.window = (first..=drawable).rev().find(has_class)?;

        // miniquad reads and drops the news that the window has been uncovered.
        let exposures = ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE);
        self.connection.change_window_attributes(self.window, &exposures).ok()?;
        let min_size = Some((SMALLEST[0] as i32, SMALLEST[1] as i32));
        let hints = WmSizeHints { min_size, ..WmSizeHints::default() };
        hints.set_normal_hints(&self.connection, self.window).ok()?.check().ok()
    }

    pub fn was_exposed(&self) -> bool {
        let events = std::iter::from_fn(|| self.connection.poll_for_event().ok()?);
        events.filter(|event| matches!(event, Event::Expose(_))).count() > 0
    }

    /// miniquad's own way hides the window for a moment, and has no way back.
    pub fn set_full_screen(&self, is_on: bool) {
        const FROM_APPLICATION: u32 = 1;
        let request = [is_on.into(), self.atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, self.window, self.atoms._NET_WM_STATE, request);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        // These fail only when the server is gone, and then Xlib ends the program.
        let _ = self.connection.send_event(false, self.screen.root, to_manager, message);
        let _ = self.connection.flush();
    }

    /// Whether the window is maximised or full screen.
    pub fn fills_screen(&self) -> bool {
        let large = [self.atoms._NET_WM_STATE_FULLSCREEN, self.atoms._NET_WM_STATE_MAXIMIZED_VERT];
        let states = self.numbers(self.window, self.atoms._NET_WM_STATE);
        states.iter().any(|state| large.contains(state))
    }

    fn property(&self, window: Window, name: Atom) -> Option<GetPropertyReply> {
        let cookie = self.connection.get_property(false, window, name, AtomEnum::ANY, 0, 1 << 16);
        cookie.ok()?.reply().ok().filter(|property| !property.value.is_empty())
    }

    fn numbers(&self, window: Window, name: Atom) -> Vec<u32> {
        let property = self.property(window, name);
        property.and_then(|property| Some(property.value32()?.collect())).unwrap_or_default()
    }
}
