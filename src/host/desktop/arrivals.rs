//! Files that were dropped on the window, or sent by the file manager.
//!
//! They come in the system's callbacks, which cannot reach the program, and on macOS may come
//! before there is a window.

use crate::mutex::locked;
use crate::records::EXTENSIONS;
use crate::screens::shell::App;
use std::path::PathBuf;
use std::sync::Mutex;

static FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub fn add(files: impl IntoIterator<Item = PathBuf>) {
    locked(&FILES).extend(files);
}

pub fn any() -> bool {
    !locked(&FILES).is_empty()
}

/// Only one is opened, since `App` takes several to be all that their folder holds.
pub fn open(app: &mut App) {
    let files = std::mem::take(&mut *locked(&FILES));
    let ends_in =
        |file: &PathBuf, known| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(known));
    // A database may come with its tables of names.
    if let Some(file) =
        files.iter().min_by_key(|file| !EXTENSIONS.iter().any(|it| ends_in(file, it)))
    {
        app.open_files(std::slice::from_ref(file));
    }
}
