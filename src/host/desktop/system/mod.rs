//! What macroquad leaves out, once for each system. Every version offers the same names:
//!
//! - `prepare`, `drives`, `message_box` and `why_no_window`;
//! - `System`, which is connected before the window opens, and then adopts it.

#[cfg(not(target_os = "linux"))]
mod alert;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(any(windows, test))]
mod windows_keys;

#[cfg(not(target_os = "linux"))]
pub use alert::*;
#[cfg(target_os = "linux")]
pub use linux::*;
#[cfg(target_os = "macos")]
pub use macos::*;
#[cfg(windows)]
pub use windows::*;
