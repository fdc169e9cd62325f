//! The choices that hold for every game.

use super::{Document, Shelf, Versioned};
use crate::words::Language;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub animations: bool,
    pub legal_moves: bool,
    pub coordinates: bool,
    pub sound: bool,
    pub coach_watches: bool,
    /// Until the player chooses, it is the system's.
    pub language: Option<Language>,
    /// Width and height in physical pixels, once the player has resized the window.
    pub window: Option<[u32; 2]>,
    /// Where a file was last opened or saved.
    pub folder: Option<String>,
    /// The file or folder that was searched last, by the name of the game.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub databases: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            animations: true,
            legal_moves: true,
            coordinates: true,
            sound: true,
            coach_watches: false,
            language: None,
            window: None,
            folder: None,
            databases: BTreeMap::new(),
        }
    }
}

impl Versioned for Settings {}

impl Document for Settings {
    const NAME: &str = "settings";
    const SHELF: Shelf = Shelf::Settings;
}
