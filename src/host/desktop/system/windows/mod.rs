//! Windows.

mod open_with;
mod procedure;

use crate::host::desktop::geometry::{Monitor, SMALLEST, Size};
use crate::words::Phrase;
use macroquad::miniquad::window::set_ime_enabled;
use std::path::PathBuf;
use std::ptr::{null, null_mut};
use std::time::Duration;
use windows_sys::Win32::Foundation::{HWND, RECT, WAIT_TIMEOUT};
use windows_sys::Win32::Graphics::Gdi::{
    GetDC, GetDeviceCaps, GetMonitorInfoW, LOGPIXELSY, MONITOR_DEFAULTTONEAREST, MONITORINFO,
    MonitorFromWindow, ReleaseDC, WindowFromDC,
};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::Media::timeBeginPeriod;
use windows_sys::Win32::Storage::FileSystem::GetLogicalDrives;
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

/// Lets `--help` reach the console that ran the program. It is only for a program that is about
/// to end, since closing a console kills all that are attached to it.
pub fn borrow_console() {
    // SAFETY: the call takes no pointer.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

pub fn prepare() {
    open_with::offer();
    // SAFETY: neither call takes a pointer.
    unsafe {
        // Before the monitor is measured.
        SetProcessDPIAware();
        // Waits are otherwise rounded up to 15.6 ms, which would halve the rate of animations.
        timeBeginPeriod(1);
    }
}

pub fn drives() -> Vec<PathBuf> {
    // SAFETY: the call takes no pointer.
    let present = unsafe { GetLogicalDrives() };
    let letters = (0..).zip('A'..='Z').filter(|(bit, _)| present >> bit & 1 == 1);
    letters.map(|(_, letter)| format!("{letter}:\\").into()).collect()
}

pub struct System {
    window: HWND,
    /// Where the window was before it filled the screen.
    placement: WINDOWPLACEMENT,
    has_capture: bool,
    has_input_method: bool,
}

impl System {
    pub fn connect() -> Result<Self, Phrase> {
        let length = size_of::<WINDOWPLACEMENT>() as u32;
        let placement = WINDOWPLACEMENT { length, ..Default::default() };
        Ok(Self { window: null_mut(), placement, has_capture: false, has_input_method: false })
    }

    pub fn monitor(&self) -> Monitor {
        let room = self.monitor_info().rcWork;
        // SAFETY: the screen's device context is given back at once.
        let dpi = unsafe {
            let screen = GetDC(null_mut());
            let dpi = GetDeviceCaps(screen, LOGPIXELSY as i32);
            ReleaseDC(null_mut(), screen);
            dpi
        };
        Monitor { room: extent(room).map(i32::unsigned_abs), density: dpi as f32 / 96.0 }
    }

    pub fn adopt_window(&mut self) {
        set_ime_enabled(false);
        let room = self.monitor_info().rcWork;
        let mut frame = RECT::default();
        // SAFETY: miniquad's context is current, so its window is open.
        unsafe {
            self.window = WindowFromDC(wglGetCurrentDC());
            procedure::install(self.window);
            // The default place can leave the bottom of a tall window off the screen.
            GetWindowRect(self.window, &mut frame);
            let [x, y] = [0, 1].map(|i| (extent(room)[i] - extent(frame)[i]).max(0) / 2);
            let only_move = SWP_NOSIZE | SWP_NOZORDER;
            SetWindowPos(self.window, null_mut(), room.left + x, room.top + y, 0, 0, only_move);
        }
    }

    /// Returns whether any came.
    pub fn wait_for_events(&mut self, patience: Duration) -> bool {
        let milliseconds = patience.as_micros().div_ceil(1000) as u32;
        // SAFETY: there are no handles to read.
        let reason = unsafe {
            MsgWaitForMultipleObjectsEx(0, null(), milliseconds, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
        };
        reason != WAIT_TIMEOUT
    }

    pub fn follow_input(&mut self, is_held: bool, is_typing: bool) {
        // An input method types Chinese, and outside a text field would swallow the letter keys.
        if std::mem::replace(&mut self.has_input_method, is_typing) != is_typing {
            set_ime_enabled(is_typing);
        }
        // The pointer is captured while a button is held, so that a release outside is heard.
        if std::mem::replace(&mut self.has_capture, is_held) != is_held {
            // SAFETY: the window is open.
            unsafe { if is_held { _ = SetCapture(self.window) } else { _ = ReleaseCapture() } }
        }
    }

    /// Windows joins dead keys itself.
    pub fn compose(&mut self) -> Option<String> {
        None
    }

    pub fn is_full_screen(&self) -> bool {
        // SAFETY: the window is open.
        unsafe { GetWindowLongW(self.window, GWL_STYLE) as u32 & WS_CAPTION == 0 }
    }

    /// miniquad's own way always takes the first monitor, and forgets the size.
    pub fn set_full_screen(&mut self, is_on: bool) {
        let screen = self.monitor_info().rcMonitor;
        let [width, height] = extent(screen);
        // SAFETY: the window is open, and the placement states its size.
        unsafe {
            let style = GetWindowLongW(self.window, GWL_STYLE);
            if is_on {
                GetWindowPlacement(self.window, &mut self.placement);
                SetWindowLongW(self.window, GWL_STYLE, style & !WS_OVERLAPPEDWINDOW as i32);
                let (x, y) = (screen.left, screen.top);
                SetWindowPos(self.window, HWND_TOP, x, y, width, height, SWP_FRAMECHANGED);
            } else {
                SetWindowLongW(self.window, GWL_STYLE, style | WS_OVERLAPPEDWINDOW as i32);
                SetWindowPlacement(self.window, &self.placement);
                let only_frame = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
                SetWindowPos(self.window, null_mut(), 0, 0, 0, 0, only_frame);
            }
        }
    }

    pub fn size_to_remember(&self, size: Size) -> Option<Size> {
        // SAFETY: the window is open.
        let is_maximised = unsafe { IsZoomed(self.window) } != 0;
        // A minimised window has the size of one pixel.
        (!is_maximised && size[1] >= SMALLEST[1]).then_some(size)
    }

    /// Of the window's monitor, or the first until there is a window.
    fn monitor_info(&self) -> MONITORINFO {
        let mut info =
            MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        // SAFETY: `info` states its size, and the handle may be null.
        unsafe {
            GetMonitorInfoW(MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST), &mut info)
        };
        info
    }
}

fn extent(area: RECT) -> [i32; 2] {
    [area.right - area.left, area.bottom - area.top]
}
