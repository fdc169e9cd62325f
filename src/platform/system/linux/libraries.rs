//! The system's libraries that the window needs.

use libloading::Library;

pub const X11: &str = "libX11.so.6";
pub const XI: &str = "libXi.so.6";
pub const GL: &str = "libGL.so.1";

/// What miniquad loads, and the Debian package of each.
const LIBRARIES: [(&str, &str); 4] =
    [(X11, "libx11-6"), (XI, "libxi6"), ("libxkbcommon.so.0", "libxkbcommon0"), (GL, "libgl1")];

pub fn why_no_window() -> String {
    match LIBRARIES.into_iter().find(|(name, _)| load(name).is_none()) {
        Some((name, package)) => format!(
            "The game needs the library {name}: install it (the package {package} on Debian and \
             Ubuntu) and start again."
        ),
        None => "The game needs OpenGL 2.1, which this display does not offer: install your \
                 graphics driver (or the package libgl1-mesa-dri) and start again."
            .into(),
    }
}

pub fn load(name: &str) -> Option<Library> {
    // SAFETY: these are the system's own libraries, which miniquad loads as well.
    unsafe { Library::new(name) }.ok()
}
