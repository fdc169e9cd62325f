//! What the player is asked before a file that is there already is changed.

use super::exchange::file_name;
use super::export::Export;
use crate::records::{Destination, Error, Fault, Format, Kinship};
use crate::ui::Dialog;
use crate::words::{Phrase, phrase, verbatim};
use std::path::Path;

/// What the player lets a save do.
#[derive(Clone, Copy, PartialEq)]
pub enum Consent {
    /// The game takes the place of the whole file.
    Replace,
    /// It takes the place of its old self.
    Update,
    /// It goes after the file's games.
    Add,
}

pub struct Question {
    text: Phrase,
    choices: Vec<Consent>,
    /// What Enter does. It is Cancel wherever something would be lost.
    default: Option<Consent>,
}

impl Question {
    /// About a file that holds no games.
    pub fn replace(path: &Path) -> Self {
        let text = phrase!(replace_question, name = file_name(path));
        Self { text, choices: vec![Consent::Replace], default: None }
    }

    pub fn unread(path: &Path, why: &Error) -> Self {
        if why.fault == Fault::NoGames {
            return Self::replace(path);
        }
        Self { text: phrase!(unread_question, name = file_name(path), why), ..Self::replace(path) }
    }

    /// About a file of games, whose name stands for the format `named`. A file of many is never
    /// replaced, and so is an error if it cannot take the game.
    pub fn games(
        path: &Path,
        file: &Destination,
        export: &Export,
        named: Format,
    ) -> Result<Self, Phrase> {
        let name = file_name(path);
        let count = file.count();
        let format = file.format_for(export.whole.kind());
        let question = match file.kinship {
            _ if count == 1 => {
                let mut question = Self::replace(path);
                question.choices.splice(..0, format.map(|_| Consent::Add));
                question
            }
            _ if format.is_none() => {
                return Err(phrase!(cannot_save_file, name, why = phrase!(takes_no_more)));
            }
            Kinship::Own(index) => Self {
                text: phrase!(update_question, name, number = index + 1, count),
                choices: vec![Consent::Update, Consent::Add],
                default: Some(Consent::Update),
            },
            _ => Self {
                text: phrase!(add_question, name, count),
                choices: vec![Consent::Add],
                default: Some(Consent::Add),
            },
        };
        let change = match file.kinship {
            Kinship::Lost => Some(phrase!(changed_in_file)),
            Kinship::Partial => Some(phrase!(more_in_file)),
            Kinship::Foreign | Kinship::Own(_) => None,
        };
        let format = format.filter(|_| count > 1).unwrap_or(named);
        let omission = export
            .left_out_by(format)
            .map(|what| phrase!(format_leaves_out, extension = verbatim(format.extension()), what));
        Ok(change.into_iter().chain(omission).fold(question, Self::with_warning))
    }

    fn with_warning(self, first: Phrase) -> Self {
        let default = self.default.filter(|&consent| consent == Consent::Add);
        Self { text: phrase!(one_above_another, first, second = self.text), default, ..self }
    }

    pub fn offers(&self, consent: Consent) -> bool {
        self.choices.contains(&consent)
    }

    pub fn dialog(self, title: Phrase) -> Dialog<Option<Consent>> {
        let label = |consent| match consent {
            Consent::Replace => phrase!(replace),
            Consent::Update => phrase!(update_game),
            Consent::Add => phrase!(add_game),
        };
        let choices = self.choices.into_iter().map(|consent| (label(consent), Some(consent)));
        let choices: Vec<_> = choices.chain([(phrase!(cancel), None)]).collect();
        Dialog::new(title, self.text, &choices).focused(self.default)
    }
}
