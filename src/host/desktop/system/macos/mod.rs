//! macOS. Windows are opened, and so remembered, in points rather than pixels.

mod dead_keys;
mod open_with;

use crate::host::desktop::geometry::{Monitor, Size};
use crate::words::Phrase;
use macroquad::miniquad::window;
use objc2::rc::Retained;
use objc2_app_kit::{NSView, NSWindow, NSWindowStyleMask};
use std::path::PathBuf;
use std::time::Duration;

/// How long input may wait.
const NAP: Duration = Duration::from_millis(12);
/// The menu bar and the Dock, in points.
const BARS: u32 = 100;

#[link(name = "CoreGraphics", kind = "framework")]
// SAFETY: these are the declarations of CGDirectDisplay.h, and they take no pointer.
unsafe extern "C" {
    safe fn CGMainDisplayID() -> u32;
    safe fn CGDisplayPixelsWide(display: u32) -> usize;
    safe fn CGDisplayPixelsHigh(display: u32) -> usize;
}

pub fn prepare() {
    open_with::listen();
}

pub fn drives() -> Vec<PathBuf> {
    vec!["/".into()]
}

pub struct System {
    window: Option<Retained<NSWindow>>,
}

impl System {
    pub fn connect() -> Result<Self, Phrase> {
        Ok(Self { window: None })
    }

    pub fn monitor(&self) -> Monitor {
        let display = CGMainDisplayID();
        let height = (CGDisplayPixelsHigh(display) as u32).saturating_sub(BARS);
        Monitor { room: [CGDisplayPixelsWide(display) as u32, height], density: 1.0 }
    }

    pub fn adopt_window(&mut self) {
        // SAFETY: this is miniquad's view, which lasts as long as the program, on its own thread.
        self.window = unsafe { &*window::apple_view().cast::<NSView>() }.window();
        dead_keys::watch();
    }

    /// Its queue cannot be watched from here, so every nap ends in a frame.
    pub fn wait_for_events(&mut self, patience: Duration) -> bool {
        std::thread::sleep(patience.min(NAP));
        true
    }

    pub fn follow_input(&mut self, _is_dragging: bool, _is_typing: bool) {}

    /// `dead_keys` has joined them before miniquad hears of them.
    pub fn compose(&mut self) -> Option<String> {
        None
    }

    pub fn is_full_screen(&self) -> bool {
        self.window.iter().any(|it| it.styleMask().contains(NSWindowStyleMask::FullScreen))
    }

    pub fn set_full_screen(&mut self, is_on: bool) {
        window::set_fullscreen(is_on);
    }

    pub fn size_to_remember(&self, size: Size) -> Option<Size> {
        let points = size.map(|pixels| (pixels as f32 / window::dpi_scale()) as u32);
        (!self.window.as_ref()?.isZoomed()).then_some(points)
    }
}
