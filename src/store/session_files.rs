//! The files of games in progress that this window has read or taken over.

use super::slots::Slot;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, Weak};

#[derive(Default)]
pub struct SessionFiles {
    pub own: HashMap<&'static str, OwnFile>,
    /// Other windows' slots, locked for as long as a file of theirs waits to go.
    pub borrowed: HashMap<PathBuf, Weak<Slot>>,
    /// The orphans whose files are not yet queued to go.
    pub handed_over: Vec<(PathBuf, Arc<Slot>)>,
    /// Whether a game was written since orphans were last handed over.
    pub has_written: bool,
}

/// Only this window writes its slot, so a file is read once and then known.
pub struct OwnFile {
    /// `None` where a damaged file is in the way, and could not be moved.
    pub file: Option<OsString>,
    pub text: Option<String>,
}
