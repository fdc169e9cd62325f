//! How the file dialog differs between Open, Save As and choosing a database.

use super::encodings::Choice;
use super::errand::Errand;
use super::export::Export;
use super::folder::Item;
use super::paper::Paper;
use super::question::Consent;
use crate::records::{EXTENSIONS, Format};
use crate::words::{Phrase, phrase, verbatim};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;

pub enum Purpose {
    /// With the encoding that the player has chosen.
    Open(Choice),
    /// A file or a folder, whose path is sent on.
    Database(Sender<PathBuf>),
    Save(Arc<Export>),
    Paper(Arc<Paper>),
}

/// Which files are listed. In Save As it is also the format to write.
#[derive(Clone, Copy, PartialEq)]
pub enum Filter {
    Games,
    All,
    Only(Format),
    Picture,
    /// Of a paper, by its extension.
    Ending(&'static str),
}

impl Purpose {
    pub fn title(&self) -> Phrase {
        match self {
            Self::Open(_) => phrase!(open_dialog_title),
            Self::Database(_) => phrase!(database_dialog_title),
            Self::Save(_) => phrase!(save_dialog_title),
            Self::Paper(paper) => paper.title.clone(),
        }
    }

    /// The folder of the file that the game came from.
    pub fn folder(&self) -> Option<PathBuf> {
        let Self::Save(export) = self else { return None };
        Path::new(&export.origin.as_ref()?.path).parent().map(PathBuf::from)
    }

    /// The first is the default.
    pub fn filters(&self) -> Vec<Filter> {
        let export = match self {
            Self::Save(export) => export,
            Self::Paper(paper) => return vec![Filter::Ending(paper.extension)],
            Self::Open(_) | Self::Database(_) => return vec![Filter::Games, Filter::All],
        };
        let holds = |format: &Format| format.holds(export.whole.kind());
        Format::ALL.into_iter().filter(holds).map(Filter::Only).chain([Filter::Picture]).collect()
    }

    pub fn errand(&self, path: PathBuf, filter: Filter, consent: Option<Consent>) -> Errand {
        match self {
            Self::Save(export) => {
                let extension = filter.extension().unwrap_or(Format::Sgf.extension());
                Errand::Save { path, extension, export: Arc::clone(export), consent }
            }
            Self::Paper(paper) => Errand::Paper { path, paper: Arc::clone(paper), consent },
            Self::Database(to) => Errand::Choose { path, is_whole: false, to: to.clone() },
            Self::Open(encoding) => Errand::Open(path, *encoding),
        }
    }
}

impl Filter {
    /// Of the file that Save As writes.
    pub fn extension(self) -> Option<&'static str> {
        match self {
            Self::Only(format) => Some(format.extension()),
            Self::Picture => Some("png"),
            Self::Ending(extension) => Some(extension),
            Self::Games | Self::All => None,
        }
    }

    pub fn passes(self, item: &Item) -> bool {
        match self {
            Self::All => true,
            _ if item.is_hidden => false,
            _ if !item.is_file() => true,
            Self::Games => EXTENSIONS.iter().any(|extension| item.has_extension(extension)),
            _ => self.extension().is_some_and(|extension| item.has_extension(extension)),
        }
    }

    pub fn label(self) -> Phrase {
        match self {
            Self::Games => phrase!(game_files),
            Self::All => phrase!(all_files),
            _ => verbatim(format_args!("*.{}", self.extension().unwrap_or_default())),
        }
    }

    pub fn tip(self) -> Phrase {
        match self {
            Self::Games => phrase!(game_files_tip),
            Self::All => phrase!(all_files_tip),
            Self::Only(Format::Sgf) => phrase!(sgf_tip),
            Self::Only(Format::Ggf) => phrase!(ggf_tip),
            Self::Only(Format::Psq) => phrase!(psq_tip),
            Self::Picture => phrase!(png_tip),
            Self::Ending(_) => phrase!(paper_tip),
            Self::Only(Format::Text) => phrase!(text_tip),
        }
    }
}
