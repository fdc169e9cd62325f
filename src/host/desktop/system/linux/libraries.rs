//! The system's libraries that the window needs.

use crate::words::{Phrase, phrase, verbatim};
use libloading::Library;

pub const X11: &str = "libX11.so.6";
pub const XI: &str = "libXi.so.6";
pub const GL: &str = "libGL.so.1";

/// What miniquad loads, and the Debian package of each.
const LIBRARIES: [(&str, &str); 4] =
    [(X11, "libx11-6"), (XI, "libxi6"), ("libxkbcommon.so.0", "libxkbcommon0"), (GL, "libgl1")];

pub fn why_no_window() -> Phrase {
    match LIBRARIES.into_iter().find(|(name, _)| load(name).is_none()) {
        Some((name, package)) => {
            phrase!(no_library, name = verbatim(name), package = verbatim(package))
        }
        None => phrase!(no_opengl, system = verbatim(std::env::consts::OS)),
    }
}

pub fn load(name: &str) -> Option<Library> {
    // SAFETY: these are the system's own libraries, which miniquad loads as well.
    unsafe { Library::new(name) }.ok()
}
