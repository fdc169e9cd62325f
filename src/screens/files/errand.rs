//! All that the file dialog does on a disk, which may be slow. It runs as a job.

use super::encodings::Choice;
use super::exchange::{self, file_name};
use super::export::Export;
use super::folder::Folder;
use super::paper::Paper;
use super::picker::refusal;
use super::question::{Consent, Question};
use super::save::{Saving, save};
use crate::disk::Disk;
use crate::records::Format;
use crate::screens::Opener;
use crate::words::Phrase;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Sender;

pub enum Errand {
    /// Lists the first of these folders that can be read.
    List(Vec<PathBuf>),
    /// Lists a folder, or hands over the path of a file. `is_whole` hands over a folder too.
    Choose { path: PathBuf, is_whole: bool, to: Sender<PathBuf> },
    /// Lists a folder, or reads a file.
    Open(PathBuf, Choice),
    /// Lists a folder, or writes a file. A name that states no format gets this extension.
    Save { path: PathBuf, extension: &'static str, export: Arc<Export>, consent: Option<Consent> },
    /// The same for what is not a game.
    Paper { path: PathBuf, paper: Arc<Paper>, consent: Option<Consent> },
}

pub enum Outcome {
    Listed(Folder),
    /// There is a file of this name already.
    InTheWay(PathBuf, Question),
    Done(PathBuf, Opener),
}

impl Errand {
    pub fn run(self, disk: &dyn Disk) -> Result<Outcome, Phrase> {
        match self {
            Self::List(mut paths) => {
                let last = paths.pop().unwrap_or_default();
                paths
                    .into_iter()
                    .find_map(|path| list(disk, path).ok())
                    .map_or_else(|| list(disk, last), Ok)
            }
            Self::Open(path, _)
            | Self::Save { path, .. }
            | Self::Paper { path, .. }
            | Self::Choose { path, is_whole: false, .. }
                if disk.is_folder(&path) =>
            {
                list(disk, path)
            }
            Self::Open(path, encoding) => {
                exchange::read_file(disk, &path, encoding).map(|show| Outcome::Done(path, show))
            }
            Self::Choose { path, to, .. } => {
                disk.metadata(&path)
                    .map_err(|error| refusal(&file_name(&path), (&error).into()))?;
                Ok(Outcome::Done(path.clone(), Box::new(move |_| _ = to.send(path))))
            }
            Self::Paper { path, paper, consent } => {
                let path = paper.with_extension(path);
                Ok(match paper.save(disk, &path, consent)? {
                    Saving::Asks(question) => Outcome::InTheWay(path, question),
                    Saving::Done(say) => Outcome::Done(path, say),
                })
            }
            Self::Save { mut path, extension, export, consent } => {
                if Format::from_extension(&path).is_err() && !Format::is_picture(&path) {
                    path.add_extension(extension);
                }
                Ok(match save(disk, &export, &path, consent)? {
                    Saving::Asks(question) => Outcome::InTheWay(path, question),
                    Saving::Done(say) => Outcome::Done(path, say),
                })
            }
        }
    }
}

fn list(disk: &dyn Disk, path: PathBuf) -> Result<Outcome, Phrase> {
    let name = file_name(&path);
    Folder::read(disk, path).map(Outcome::Listed).map_err(|error| refusal(&name, (&error).into()))
}
