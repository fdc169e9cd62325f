//! The only code that knows a system: the window, the console, threads and the disk.

mod console;
mod desktop;
mod disk;
pub mod protocols;
mod runner;

pub use console::run_console;
pub use desktop::run_window;
pub use disk::DISK;
pub use runner::LocalRunner;
