//! What the store has to tell the player.

use crate::mutex::locked;
use crate::words::{Phrase, phrase, verbatim};
use std::collections::{HashSet, VecDeque};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Mutex;

#[derive(Default)]
pub struct Notices(Mutex<Sentences>);

#[derive(Default)]
struct Sentences {
    waiting: VecDeque<Phrase>,
    topics: HashSet<String>,
    /// Why a write has failed, until all have succeeded.
    failure: Option<Phrase>,
}

impl Notices {
    pub fn take(&self) -> Option<Phrase> {
        locked(&self.0).waiting.pop_front()
    }

    pub fn is_waiting(&self) -> bool {
        !locked(&self.0).waiting.is_empty()
    }

    pub fn cannot_save(&self, error: &io::Error) {
        let cause = match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => phrase!(disk_full),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                phrase!(folder_read_only)
            }
            _ => error.into(),
        };
        let mut sentences = locked(&self.0);
        if sentences.failure.replace(cause.clone()).is_none() {
            sentences.waiting.push_back(phrase!(cannot_store, cause));
        }
    }

    /// Clears the failure, so that the player is told of the next one.
    pub fn all_saved(&self) {
        locked(&self.0).failure = None;
    }

    pub fn failure(&self) -> Option<Phrase> {
        locked(&self.0).failure.clone()
    }

    /// A damaged file is in the way of a game, for the rest of this run.
    pub fn blocked(&self) {
        self.say(phrase!(cannot_store, cause = phrase!(folder_read_only)));
    }

    pub fn changed_twice(&self) {
        self.say(phrase!(changed_in_two_windows));
    }

    pub fn set_aside(&self, path: &Path, reason: &Phrase, aside: &Path) {
        let name = verbatim(path.file_name().unwrap_or_default().display());
        let aside = verbatim(aside.display());
        self.say(phrase!(file_set_aside, name, reason = reason.clone(), aside));
    }

    pub fn left_damaged(&self, path: &Path, reason: &Phrase) {
        let path = verbatim(path.display());
        self.say(phrase!(file_left_damaged, path, reason = reason.clone()));
    }

    /// After a step back to an older release, one sentence serves for all of the files.
    pub fn newer(&self, path: &Path) {
        let sentence = phrase!(file_is_newer, path = verbatim(path.display()));
        self.say_once("newer".into(), sentence);
    }

    pub fn skipped_games(&self, path: &Path, damaged: usize, newer: usize) {
        let path = verbatim(path.display());
        if damaged > 0 {
            self.say(phrase!(entries_damaged, count = damaged, path = path.clone()));
        }
        if newer > 0 {
            self.say(phrase!(entries_newer, count = newer, path));
        }
    }

    fn say(&self, sentence: Phrase) {
        self.say_once(format!("{sentence:?}"), sentence);
    }

    fn say_once(&self, topic: String, sentence: Phrase) {
        let mut sentences = locked(&self.0);
        if sentences.topics.insert(topic) {
            sentences.waiting.push_back(sentence);
        }
    }
}
