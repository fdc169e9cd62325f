//! The only code that knows a system: the window, the console, threads and the disk.

mod console;
mod desktop;
pub mod protocols;

pub use console::run_console;
pub use desktop::run_window;
