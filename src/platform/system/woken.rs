//! The end of an idle wait.

/// Why a wait ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Woken {
    /// The time is up, or input has been handed over.
    #[cfg_attr(target_os = "macos", expect(dead_code, reason = "it cannot see its queue"))]
    ForWork,
    /// macroquad has events to read, or the window has to be repainted.
    ForFrame,
}
