//! Writing the game on the table to a file.

use super::exchange::file_name;
use super::export::Export;
use super::question::{Consent, Question};
use crate::disk::Disk;
use crate::model::Origin;
use crate::records::{Destination, Error, Format, Kinship, Omission, Revision};
use crate::screens::{Context, Opener, Request};
use crate::words::{Phrase, phrase, verbatim};
use std::path::Path;

pub enum Saving {
    /// Nothing was written.
    Asks(Question),
    Done(Opener),
}

/// The file is read again after the player has answered, since it may have changed meanwhile.
pub fn save(
    disk: &dyn Disk,
    export: &Export,
    path: &Path,
    consent: Option<Consent>,
) -> Result<Saving, Phrase> {
    let named = Format::from_extension(path).ok();
    let kind = export.whole.kind();
    let file = named
        .filter(|_| disk.metadata(path).is_ok_and(|it| it.is_file))
        .map(|named| (Destination::read(disk, path, export.origin.as_ref(), kind), named));
    let question = match &file {
        Some((Ok(file), named)) => Some(Question::games(path, file, export, *named)?),
        Some((Err(why), _)) => Some(Question::unread(path, why)),
        None => disk.exists(path).then(|| Question::replace(path)),
    };
    if let Some(question) = question.filter(|it| consent.is_none_or(|given| !it.offers(given))) {
        return Ok(Saving::Asks(question));
    }
    let file = file.and_then(|(file, _)| file.ok());
    let draft = match (named, file, consent) {
        (None, ..) => draft_diagram(export, path),
        (Some(named), Some(file), Some(consent @ (Consent::Update | Consent::Add))) => {
            let index = match (consent, file.kinship) {
                (Consent::Update, Kinship::Own(index)) => index,
                _ => file.count(),
            };
            draft_among(export, path, file.format_for(kind).unwrap_or(named), &file, index)
        }
        (Some(named), file, _) => {
            let is_home = file.is_some_and(|file| file.kinship != Kinship::Foreign);
            draft_alone(export, path, named, is_home)
        }
    };
    draft
        .and_then(|(bytes, say)| Ok(disk.write(path, &bytes).map(|()| Saving::Done(say))?))
        .map_err(|why| phrase!(cannot_save_file, name = file_name(path), why = &why))
}

/// A file's new bytes, and what is said once they are written.
type Draft = (Vec<u8>, Opener);

fn draft_diagram(export: &Export, path: &Path) -> Result<Draft, Error> {
    let bytes = (export.diagram)().to_png();
    let news = phrase!(saved_as, name = file_name(path));
    Ok((bytes, Box::new(|context| context.confirm(news))))
}

/// `is_home` is whether the game came from this file.
fn draft_alone(
    export: &Export,
    path: &Path,
    format: Format,
    is_home: bool,
) -> Result<Draft, Error> {
    let Revision { bytes, origin, .. } = Revision::alone(path, export.as_held_by(format), format)?;
    let (id, name) = (export.id, file_name(path));
    let news = abridged(export, format, &name).unwrap_or(phrase!(saved_as, name));
    let say = move |context: &mut Context| {
        // One line that is handed to another program is no home for the game.
        if format.holds_tree() || is_home {
            context.request(saved_in(id, origin));
        }
        context.confirm(news);
    };
    Ok((bytes, Box::new(say)))
}

fn draft_among(
    export: &Export,
    path: &Path,
    format: Format,
    file: &Destination,
    index: usize,
) -> Result<Draft, Error> {
    let Revision { bytes, origin, recoded_from } = file.with(export.as_held_by(format), index)?;
    let (id, name) = (export.id, file_name(path));
    let recoding = recoded_from
        .map(|old| phrase!(saved_in_utf8, name = name.clone(), encoding = verbatim(old.name())));
    let news =
        abridged(export, format, &name).unwrap_or(phrase!(saved_among, name, number = index + 1));
    let say = move |context: &mut Context| {
        context.request(saved_in(id, origin));
        context.confirm(news);
        if let Some(text) = recoding {
            context.tell(phrase!(encoding), text);
        }
    };
    Ok((bytes, Box::new(say)))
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

fn saved_in(id: u64, origin: Origin) -> Request {
    Request::Edit(id, Box::new(move |info| info.origin = Some(origin.clone())))
}
