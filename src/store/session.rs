//! Games in progress: one of each kind for each window.

use super::Store;
use super::files::Found;
use super::session_files::OwnFile;
use super::slots::{self, Slot};
use super::versioned::{self, Unreadable, Versioned};
use super::writer::Write;
use crate::words::Phrase;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A game in progress.
pub trait Session: Versioned {
    /// The file's name, without its extension.
    const NAME: &str;

    /// Why a file that parses makes no sense. Such a file is set aside, in any window's slot.
    fn check(&self) -> Result<(), Phrase> {
        Ok(())
    }
}

impl Store {
    /// This window's game of that kind, as it was kept last.
    pub fn session<T: Session>(&mut self) -> Option<T> {
        versioned::decode(self.own::<T>().text.as_ref()?).ok()
    }

    /// Queues the game to be written, after everything that was queued before it.
    pub fn keep<T: Session>(&mut self, session: &T) {
        let text = match versioned::encode(session) {
            Ok(text) => text,
            Err(error) => return self.files.notices.cannot_save(&error),
        };
        let own = self.own::<T>();
        if own.text.as_ref() == Some(&text) {
            return;
        }
        own.text = Some(text.clone());
        let Some(file) = own.file.clone() else { return self.files.notices.blocked() };
        self.session_files.has_written = true;
        self.writer.push(Write::Keep { file, text });
    }

    /// Queues the game's file to be removed, after everything that was queued before it.
    pub fn forget<T: Session>(&mut self) {
        let own = self.own::<T>();
        if let (Some(_), Some(file)) = (own.text.take(), own.file.clone()) {
            self.writer.push(Write::Forget { file });
        }
    }

    /// The games of this kind that closed windows left in other slots, the latest first.
    ///
    /// Keep them before the next call of `notice` or `flush`. From then on their
    /// files go, as soon as those writes have succeeded.
    pub fn take_orphans<T: Session>(&mut self) -> Vec<T> {
        let (Some(own), Some(_)) = (self.files.slot(), &self.own::<T>().file) else {
            return Vec::new();
        };
        let pending = self.writer.pending();
        let released = pending.iter().filter_map(|write| match &**write {
            Write::Release { path, .. } => Some(path),
            _ => None,
        });
        let handed_over = self.session_files.handed_over.iter().map(|(path, _)| path);
        let taken: HashSet<PathBuf> = released.chain(handed_over).cloned().collect();

        let mut orphans = Vec::new();
        for folder in slots::all(&*self.files.disk, &self.files.folders.data) {
            let has_game = self.files.disk.exists(&folder.join(format!("{}.toml", T::NAME)));
            if has_game
                && folder != own
                && let Some(slot) = self.borrow_slot(folder)
                && let Some((path, Some((orphan, _)))) = self.read_session::<T>(&slot.folder)
                && !taken.contains(&path)
            {
                orphans.push(orphan);
                self.session_files.handed_over.push((path, slot));
                self.session_files.has_written = false;
            }
        }
        orphans
    }

    pub(super) fn release_orphans(&mut self) {
        if self.session_files.has_written {
            for (path, slot) in self.session_files.handed_over.drain(..) {
                self.writer.push(Write::Release { path, _slot: slot });
            }
        }
    }

    pub(super) fn borrow_slot(&mut self, folder: PathBuf) -> Option<Arc<Slot>> {
        let held = self.session_files.borrowed.entry(folder.clone()).or_default();
        let claim = || Some(Arc::new(Slot::claim(&*self.files.disk, folder).ok()??));
        let slot = held.upgrade().or_else(claim)?;
        *held = Arc::downgrade(&slot);
        Some(slot)
    }

    fn own<T: Session>(&mut self) -> &mut OwnFile {
        let known = self.session_files.own.remove(T::NAME);
        let own = known.unwrap_or_else(|| {
            let Some(slot) = self.files.slot() else {
                return OwnFile { file: Some(format!("{}.toml", T::NAME).into()), text: None };
            };
            let (path, content) = self.read_session::<T>(&slot).unzip();
            let file = path.and_then(|path| Some(path.file_name()?.into()));
            OwnFile { file, text: content.flatten().map(|(_, text)| text) }
        });
        self.session_files.own.entry(T::NAME).or_insert(own)
    }

    /// The path that may be written in a slot that we hold, with the game and text found there.
    fn read_session<T: Session>(&self, slot: &Path) -> Option<(PathBuf, Option<(T, String)>)> {
        let Found { path, content } = self.files.find(slot, T::NAME, T::VERSION, |text| {
            let session: T = versioned::decode(text)?;
            session.check().map_err(Unreadable::Damaged)?;
            Ok((session, text.to_owned()))
        });
        let content = content.or_else(|reason| self.files.set_aside(&path, &reason).map(|()| None));
        Some((path, content.ok()?))
    }
}
