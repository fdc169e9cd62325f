//! A file of text that is saved whole, and is not the game on the table.

use super::exchange::file_name;
use super::question::{Consent, Question};
use super::save::Saving;
use crate::disk::Disk;
use crate::words::{Phrase, phrase};
use std::path::{Path, PathBuf};

const LONGEST_NAME: usize = 60;

pub struct Paper {
    /// Of the dialog.
    pub title: Phrase,
    /// The name that is offered.
    pub name: String,
    pub extension: &'static str,
    text: String,
}

impl Paper {
    /// `name` may be any text.
    pub fn new(title: Phrase, name: &str, extension: &'static str, text: String) -> Self {
        let is_barred = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
        let stem: String = name.replace(is_barred, "_").chars().take(LONGEST_NAME).collect();
        let stem = stem.trim_matches(['.', ' ', '~']);
        let name = format!("{}.{extension}", if stem.is_empty() { "_" } else { stem });
        Self { title, name, extension, text }
    }

    pub fn with_extension(&self, mut path: PathBuf) -> PathBuf {
        if !path.extension().is_some_and(|own| own.eq_ignore_ascii_case(self.extension)) {
            path.add_extension(self.extension);
        }
        path
    }

    pub fn save(
        &self,
        disk: &dyn Disk,
        path: &Path,
        consent: Option<Consent>,
    ) -> Result<Saving, Phrase> {
        if consent.is_none() && disk.exists(path) {
            return Ok(Saving::Asks(Question::replace(path)));
        }
        let name = file_name(path);
        match disk.write(path, self.text.as_bytes()) {
            Ok(()) => Ok(Saving::Done(Box::new(|it| it.confirm(phrase!(saved_as, name))))),
            Err(why) => Err(phrase!(cannot_save_file, name, why = &why)),
        }
    }
}
