//! Reading and writing a file, copying and pasting. Each is an errand beside the window.

use super::export::Export;
use super::picker;
use crate::disk::Disk;
use crate::model::{Job, News};
use crate::records::{self, Collection, Fault, Format};
use crate::room::Invitation;
use crate::screens::games::GAMES;
use crate::screens::players::transfer;
use crate::screens::{Context, Desktop, Opener, Request, launch, sets};
use crate::words::text::{self, Decoding};
use crate::words::{Phrase, phrase, verbatim};
use encoding_rs::{Encoding, UTF_8};
use std::path::{Path, PathBuf};

const CLIPBOARD: Phrase = phrase!(pasted_text);

#[derive(Default)]
pub struct Exchange {
    errands: Vec<Job<Opener>>,
}

impl Exchange {
    pub fn is_busy(&self) -> bool {
        !self.errands.is_empty()
    }

    pub fn poll(&mut self, context: &mut Context) {
        self.errands.retain(|errand| {
            match errand.poll() {
                None => return true,
                Some(News::Done(finish)) => finish(context),
                Some(_) => context.refuse(phrase!(errand_failed)),
            }
            false
        });
    }

    pub fn open_file(&mut self, path: PathBuf, context: &Context) {
        self.run(context, phrase!(open), move |desktop| read_file(desktop.disk(), &path, None));
    }

    pub fn paste(&mut self, context: &Context) {
        self.run(context, phrase!(paste), |desktop| {
            let text = desktop.paste()?;
            if let invitation @ Some(_) = Invitation::in_text(&text) {
                return Ok(Box::new(|context| context.request(Request::Join(invitation))));
            }
            let games = records::read_text(&text);
            interpret(CLIPBOARD, games, || Some(text::decode_in(text.into(), Some(UTF_8))))
        });
    }

    pub fn copy(&mut self, export: Export, context: &Context) {
        self.run(context, phrase!(copy), move |desktop| {
            let text = records::write(&export.copy, Format::Text)
                .map_err(|error| phrase!(cannot_copy, why = &error))?;
            desktop.copy(text.trim_end())?;
            let news = copied(&export);
            Ok(Box::new(|context| context.confirm(news)))
        });
    }

    pub fn copy_link(export: &Export, context: &mut Context) {
        let moves = records::write_labelled(&export.copy);
        context.desktop.browser().inspect(|browser| browser.copy_link(moves.trim_end()));
        context.confirm(phrase!(link_copied));
    }

    /// Pastes into the text field that is on the screen.
    pub fn paste_text(&mut self, context: &Context) {
        self.run(context, phrase!(paste), |desktop| {
            let text = desktop.paste()?;
            Ok(Box::new(|context| context.request(Request::Type(text))))
        });
    }

    fn run(
        &mut self,
        context: &Context,
        title: Phrase,
        work: impl FnOnce(&dyn Desktop) -> Result<Opener, Phrase> + Send + 'static,
    ) {
        self.errands.push(context.start(move |desktop, _, _| {
            work(desktop).unwrap_or_else(|why| Box::new(move |context| context.tell(title, why)))
        }));
    }
}

/// What was copied, and what was not.
fn copied(export: &Export) -> Phrase {
    let [count, length] = [&export.copy, &export.line].map(|record| record.squares().len());
    match (export.left_out_by(Format::Text), count < length) {
        (None, false) => phrase!(copied),
        (None, true) => phrase!(copied_part, count, length),
        (Some(what), false) => phrase!(copied_without, what),
        (Some(what), true) => phrase!(copied_part_without, count, length, what),
    }
}

/// The file to open among several, since a database may come with its tables of names.
pub fn foremost(files: &[PathBuf]) -> Option<&PathBuf> {
    let is_record = |path: &&PathBuf| {
        let extension = path.extension().unwrap_or_default();
        records::EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    files.iter().find(is_record).or(files.first())
}

pub fn file_name(path: &Path) -> Phrase {
    verbatim(text::legible(path.file_name().unwrap_or(path.as_os_str())))
}

pub fn read_file(
    disk: &dyn Disk,
    path: &Path,
    chosen: Option<&'static Encoding>,
) -> Result<Opener, Phrase> {
    if let Some(opener) = transfer::read(disk, path) {
        return opener.map_err(|why| picker::refusal(&file_name(path), why));
    }
    let boards = || text::boards(text::Limit::BOARDS.read_file(disk, path).ok()?, chosen).ok();
    interpret(file_name(path), records::read_path(disk, path, chosen), boards)
}

/// Records come first. What they refuse may yet be a puzzle, which `text` is fetched for.
fn interpret(
    source: Phrase,
    games: Result<Collection, records::Error>,
    text: impl FnOnce() -> Option<(String, Decoding)>,
) -> Result<Opener, Phrase> {
    let decoding = games.as_ref().ok().and_then(Collection::decoding);
    let error = match games.and_then(|games| open_games(source.clone(), games)) {
        Ok(opener) => return Ok(opener),
        Err(error) => error,
    };
    let puzzle = text().and_then(|(text, decoding)| {
        Some((GAMES.iter().find_map(|game| (game.read)(&text))?, Some(decoding)))
    });
    match puzzle.unwrap_or((Err((&error).into()), decoding)) {
        (Ok(opener), decoding) => Ok(with_doubt(opener, decoding)),
        (Err(why), decoding) => {
            let first = picker::refusal(&source, why);
            Err(match doubt(decoding) {
                Some(second) => phrase!(one_above_another, first, second),
                None => first,
            })
        }
    }
}

fn open_games(source: Phrase, games: Collection) -> Result<Opener, records::Error> {
    let decoding = games.decoding();
    if sets::is_set(&games) {
        let ask: Opener = Box::new(|it| sets::offer(source, games.into(), picker::list, it));
        return Ok(with_doubt(ask, decoding));
    }
    if games.count() > 1 && is_any_readable(&games) {
        let list: Opener = Box::new(|context| picker::list(source, games.into(), context));
        // The list names a guess itself.
        return Ok(with_doubt(list, decoding.filter(|it| it.is_malformed)));
    }
    let opener: Opener = match games.read(0, None) {
        Ok(reading) => {
            let origin = games.origin(0);
            Box::new(|context| launch::open_record(reading, origin, usize::MAX, context))
        }
        Err(records::Error { fault: Fault::EitherGame { .. }, .. }) => {
            Box::new(move |context| picker::open(&source, &games, 0, context))
        }
        Err(error) => return Err(error),
    };
    Ok(with_doubt(opener, decoding))
}

fn doubt(decoding: Option<Decoding>) -> Option<Phrase> {
    Some(phrase!(encoding_doubt, doubt = decoding?.doubt()?))
}

fn with_doubt(opener: Opener, decoding: Option<Decoding>) -> Opener {
    let Some(doubt) = doubt(decoding) else { return opener };
    Box::new(|context| {
        opener(context);
        context.tell(phrase!(encoding), doubt);
    })
}

/// A puzzle's lines can pass for a list of games, but none of them would open.
fn is_any_readable(games: &Collection) -> bool {
    (0..games.count()).any(|index| {
        let fault = games.main_line(index, None).err().map(|error| error.fault);
        matches!(fault, None | Some(Fault::EitherGame { .. } | Fault::Illegal { .. }))
    })
}
