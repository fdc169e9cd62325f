//! Writing the game on the table to a file.

use super::exchange::file_name;
use super::export::Export;
use super::question::{Consent, Question};
use crate::records::{Destination, Error, Format, Kinship, Omission, Revision};
use crate::screens::{MessageBox, Opener, Request};
use crate::words::{Phrase, phrase, text, verbatim};
use std::path::Path;

pub enum Saving {
    /// Nothing was written.
    Asks(Question),
    Done(Opener),
}

/// The file is read again after the player has answered, since it may have changed meanwhile.
pub fn save(export: &Export, path: &Path, consent: Option<Consent>) -> Result<Saving, Phrase> {
    let named = Format::from_extension(path).ok();
    let kind = export.whole.kind();
    let file = named
        .filter(|_| path.is_file())
        .map(|named| (Destination::read(path, export.origin.as_ref(), kind), named));
    let question = match &file {
        Some((Ok(file), named)) => Some(Question::games(path, file, export, *named)?),
        Some((Err(why), _)) => Some(Question::unread(path, why)),
        None => path.exists().then(|| Question::replace(path)),
    };
    if let Some(question) = question.filter(|it| consent.is_none_or(|given| !it.offers(given))) {
        return Ok(Saving::Asks(question));
    }
    let file = file.and_then(|(file, _)| file.ok());
    let written = match (named, file, consent) {
        (None, ..) => write_diagram(export, path),
        (Some(named), Some(file), Some(consent @ (Consent::Update | Consent::Add))) => {
            let index = match (consent, file.kinship) {
                (Consent::Update, Kinship::Own(index)) => index,
                _ => file.count(),
            };
            write_among(export, path, file.format_for(kind).unwrap_or(named), &file, index)
        }
        (Some(named), file, _) => {
            let is_home = file.is_some_and(|file| file.kinship != Kinship::Foreign);
            write_alone(export, path, named, is_home)
        }
    };
    written
        .map(Saving::Done)
        .map_err(|why| phrase!(cannot_save_file, name = file_name(path), why = &why))
}

fn write_diagram(export: &Export, path: &Path) -> Result<Opener, Error> {
    text::write_file(path, (export.diagram)().to_png())?;
    let news = phrase!(saved_as, name = file_name(path));
    Ok(Box::new(|context| context.confirm(news)))
}

/// `is_home` is whether the game came from this file.
fn write_alone(
    export: &Export,
    path: &Path,
    format: Format,
    is_home: bool,
) -> Result<Opener, Error> {
    let Revision { bytes, origin, .. } = Revision::alone(path, export.as_held_by(format), format)?;
    text::write_file(path, bytes)?;
    let name = file_name(path);
    let news = abridged(export, format, &name).unwrap_or(phrase!(saved_as, name));
    Ok(Box::new(move |context| {
        // One line that is handed to another program is no home for the game.
        if format.holds_tree() || is_home {
            context.request(Request::SavedIn(origin));
        }
        context.confirm(news);
    }))
}

fn write_among(
    export: &Export,
    path: &Path,
    format: Format,
    file: &Destination,
    index: usize,
) -> Result<Opener, Error> {
    let Revision { bytes, origin, recoded_from } = file.with(export.as_held_by(format), index)?;
    text::write_file(path, bytes)?;
    let name = file_name(path);
    let recoding = recoded_from
        .map(|old| phrase!(saved_in_utf8, name = name.clone(), encoding = verbatim(old.name())));
    let news =
        abridged(export, format, &name).unwrap_or(phrase!(saved_among, name, number = index + 1));
    Ok(Box::new(|context| {
        context.request(Request::SavedIn(origin));
        context.confirm(news);
        if let Some(text) = recoding {
            context.show(MessageBox::new(phrase!(encoding), text));
        }
    }))
}

/// What is said of a save that left something out.
fn abridged(export: &Export, format: Format, name: &Phrase) -> Option<Phrase> {
    let name = name.clone();
    Some(match export.left_out_by(format)? {
        Omission::Variations => phrase!(saved_one_line, name),
        Omission::Comments => phrase!(saved_no_comments, name),
        Omission::Both => phrase!(saved_bare_line, name),
    })
}
