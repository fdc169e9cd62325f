//! The only code that knows a system: the window, a browser, the console, threads, the disk and
//! the network.

mod changes;
#[cfg(not(target_arch = "wasm32"))]
mod console;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod locale;
#[cfg(not(target_arch = "wasm32"))]
pub mod net;
pub mod page;
#[cfg(not(target_arch = "wasm32"))]
pub mod protocols;
#[cfg(not(target_arch = "wasm32"))]
mod runner;

#[cfg(not(target_arch = "wasm32"))]
pub use {console::run_console, desktop::run_window, disk::DISK, runner::LocalRunner};
