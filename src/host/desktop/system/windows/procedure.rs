//! A window procedure that hears each message before miniquad's does.

use crate::host::desktop::arrivals;
use crate::host::desktop::system::windows_keys::for_miniquad;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{DefWindowProcW, WM_DROPFILES};

/// # Safety
/// The window must be open, and this thread's.
pub unsafe fn install(window: HWND) {
    // SAFETY: the caller vouches for the window.
    unsafe { SetWindowSubclass(window, Some(procedure), 0, 0) };
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    // SAFETY: the arguments are the system's, and a drop's first is its handle.
    unsafe {
        match for_miniquad(message, first) {
            // miniquad would read each file whole, and panic at a folder.
            Some(WM_DROPFILES) => {
                arrivals::add(take_paths(first as HDROP));
                0
            }
            Some(message) => DefSubclassProc(window, message, first, second),
            None => DefWindowProcW(window, message, first, second),
        }
    }
}

/// # Safety
/// The handle must be a drop's, and is not to be used again.
unsafe fn take_paths(drop: HDROP) -> Vec<PathBuf> {
    // SAFETY: each buffer has the length that is stated.
    unsafe {
        let path = |index| {
            let length = DragQueryFileW(drop, index, null_mut(), 0);
            let mut name = vec![0; length as usize + 1];
            DragQueryFileW(drop, index, name.as_mut_ptr(), length + 1);
            OsString::from_wide(&name[..length as usize]).into()
        };
        let paths = (0..DragQueryFileW(drop, u32::MAX, null_mut(), 0)).map(path).collect();
        DragFinish(drop);
        paths
    }
}
