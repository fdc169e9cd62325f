//! Finding the files of an older format, and handing in what becomes of them.

use super::Store;
use super::conversion::{Conversion, OldFile, Remains};
use super::games::HEAD;
use super::slots::{self, Slot};
use super::writer::Write;
use crate::disk::Access;
use crate::mutex::locked;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

impl Store {
    /// The file of this name in the folder of data.
    pub fn old_file(&self, name: &str) -> Option<OldFile> {
        self.read_old(self.files.folders.data.join(name), None)
    }

    /// The files whose names pass, in this window's folder and in those of closed windows. The
    /// folder that was played in last comes last, so that it is still the latest once converted.
    pub fn old_sessions(&mut self, is_wanted: impl Fn(&str, &[u8]) -> bool) -> Vec<OldFile> {
        let mut found = Vec::new();
        for folder in slots::all(&*self.files.disk, &self.files.folders.data).into_iter().rev() {
            let mut paths = self.files.disk.list(&folder).unwrap_or_default();
            paths.retain(|path| {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                name.ends_with(".toml")
                    && matches!(self.files.read_start(path, HEAD), Ok(Some(head)) if is_wanted(&name, &head))
            });
            paths.sort();
            let is_own = self.files.slot().as_ref() == Some(&folder);
            let slot = if is_own || paths.is_empty() { None } else { self.borrow_slot(folder) };
            if is_own || slot.is_some() {
                found.extend(paths.into_iter().filter_map(|it| self.read_old(it, slot.clone())));
            }
        }
        found
    }

    fn read_old(&self, path: PathBuf, slot: Option<Arc<Slot>>) -> Option<OldFile> {
        let report = |error: &io::Error| self.files.notices.left_damaged(&path, &error.into());
        let bytes = self.files.read(&path).inspect_err(report).ok()??;
        Some(OldFile { path, bytes, _slot: slot })
    }

    /// This must come before anything else is read or queued.
    pub fn convert(&mut self, conversions: Vec<Conversion>) {
        if conversions.is_empty() {
            return;
        }
        let games = self.files.new_games(conversions.iter()).into_iter();
        let games = games.map(|(path, text)| (path, Some(text.to_owned())));
        let olds = conversions.iter().map(|Conversion { old, remains, .. }| {
            let text = if let Remains::Text(text) = remains { Some(text.clone()) } else { None };
            (old.path.clone(), text)
        });
        *locked(&self.files.converted) = games.chain(olds).collect();
        if self.files.disk.access() == Access::ReadOnly {
            for Conversion { old, remains, .. } in &conversions {
                if let Remains::Damaged(count, _) = remains {
                    self.files.notices.skipped_games(&old.path, *count, 0);
                }
            }
        } else {
            self.writer.push(Write::Convert(conversions));
        }
    }
}
