//! What the store has to tell the player.

use super::mutex::locked;
use std::collections::{HashSet, VecDeque};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Mutex;

#[derive(Default)]
pub struct Notices(Mutex<Sentences>);

#[derive(Default)]
struct Sentences {
    waiting: VecDeque<String>,
    topics: HashSet<String>,
}

impl Notices {
    pub fn take(&self) -> Option<String> {
        locked(&self.0).waiting.pop_front()
    }

    pub fn is_waiting(&self) -> bool {
        !locked(&self.0).waiting.is_empty()
    }

    pub fn cannot_save(&self, error: &io::Error) {
        let cause = match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".into(),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                "the folder is read-only".into()
            }
            _ => error.to_string(),
        };
        let sentence = format!(
            "Cannot save: {cause}. You can play on, but new moves and settings may be gone \
             after you exit."
        );
        self.say_once("cannot save".into(), sentence);
    }

    pub fn set_aside(&self, path: &Path, reason: &str, aside: &Path) {
        let name = path.file_name().unwrap_or_default().display();
        self.say(format!("{name} is damaged ({reason}). It was set aside as {}", aside.display()));
    }

    pub fn left_damaged(&self, path: &Path, reason: &str) {
        self.say(format!("{} cannot be read ({reason}). It was left untouched.", path.display()));
    }

    /// After a step back to an older release, one sentence serves for all of the files.
    pub fn newer(&self, path: &Path) {
        let sentence = format!(
            "{} is from a newer version of the game. Such files are left untouched.",
            path.display()
        );
        self.say_once("newer".into(), sentence);
    }

    pub fn skipped_entries(&self, path: &Path, count: usize, state: &str) {
        let entries = if count == 1 { "1 game is".into() } else { format!("{count} games are") };
        self.say(format!("{entries} {state}, and left untouched in {}", path.display()));
    }

    fn say(&self, sentence: String) {
        self.say_once(sentence.clone(), sentence);
    }

    fn say_once(&self, topic: String, sentence: String) {
        let mut sentences = locked(&self.0);
        if sentences.topics.insert(topic) {
            sentences.waiting.push_back(sentence);
        }
    }
}
