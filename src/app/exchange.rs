//! Reading and writing a file, copying and pasting. Each runs beside the window, and ends in something to show.

use super::export::Export;
use super::{Desktop, duels, picker};
use crate::games::GAMES;
use crate::job::{Job, News, Pace};
use crate::records::{self, Collection, Fault, Format};
use crate::text;
use crate::ui::{Context, MessageBox, Opener, Request};
use crate::words::{Phrase, phrase, verbatim};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const CLIPBOARD: Phrase = phrase!(pasted_text);

pub struct Exchange {
    desktop: Arc<dyn Desktop>,
    pace: Pace,
    errands: Vec<Job<Opener>>,
}

impl Exchange {
    pub fn new(desktop: Arc<dyn Desktop>, pace: Pace) -> Self {
        Self { desktop, pace, errands: Vec::new() }
    }

    pub fn is_busy(&self) -> bool {
        !self.errands.is_empty()
    }

    pub fn poll(&mut self, context: &mut Context) {
        self.errands.retain(|errand| {
            match errand.poll() {
                None => return true,
                Some(News::Done(finish)) => finish(context),
                Some(_) => context.say(phrase!(errand_failed)),
            }
            false
        });
    }

    pub fn open_file(&mut self, path: PathBuf) {
        self.run(phrase!(open), move |_| read_file(&path));
    }

    pub fn paste(&mut self) {
        self.run(phrase!(paste), |desktop| {
            let text = desktop.paste()?;
            let games = records::read_text(&text);
            interpret(CLIPBOARD, games, || Some(text::decode(text.as_bytes())))
        });
    }

    pub fn copy(&mut self, export: Export) {
        self.run(phrase!(copy), move |desktop| {
            let text = records::write(&export.line, Format::Text)
                .map_err(|error| phrase!(cannot_copy, why = &error))?;
            desktop.copy(text.trim_end())?;
            Ok(remark(phrase!(copied)))
        });
    }

    /// Pastes into the text field that is on the screen.
    pub fn paste_text(&mut self) {
        self.run(phrase!(paste), |desktop| {
            let text = desktop.paste()?;
            Ok(Box::new(|context| context.request(Request::Type(text))))
        });
    }

    fn run(
        &mut self,
        title: Phrase,
        work: impl FnOnce(&dyn Desktop) -> Result<Opener, Phrase> + Send + 'static,
    ) {
        let desktop = Arc::clone(&self.desktop);
        self.errands.push(Job::start(self.pace, move |_, _| {
            work(&*desktop).unwrap_or_else(|why| {
                Box::new(move |context| context.show(MessageBox::new(title, why)))
            })
        }));
    }
}

fn remark(text: Phrase) -> Opener {
    Box::new(|context| context.confirm(text))
}

pub fn file_name(path: &Path) -> Phrase {
    verbatim(text::legible(path.file_name().unwrap_or(path.as_os_str())))
}

pub fn write_file(export: &Export, path: &Path, format: Format) -> Result<Opener, Phrase> {
    let (record, name) =
        (if format.holds_tree() { &export.whole } else { &export.line }, file_name(path));
    let write = || Ok(text::write_file(path, records::write(record, format)?)?);
    write().map_err(|why: records::Error| {
        phrase!(cannot_save_file, name = name.clone(), why = &why)
    })?;
    Ok(remark(match !format.holds_tree() && export.whole.is_annotated() {
        true => phrase!(saved_one_line, name),
        false => phrase!(saved_as, name),
    }))
}

pub fn write_diagram(export: &Export, path: &Path) -> Result<Opener, Phrase> {
    let (name, written) = (file_name(path), text::write_file(path, (export.diagram)().to_png()));
    written.map_err(|why| phrase!(cannot_save_file, name = name.clone(), why = &why))?;
    Ok(remark(phrase!(saved_as, name)))
}

pub fn read_file(path: &Path) -> Result<Opener, Phrase> {
    let text = || {
        text::Limit::BOARDS
            .read_file(path)
            .and_then(|it| text::boards(it, None))
            .ok()
            .map(|it| it.0)
    };
    interpret(file_name(path), records::read_path(path), text)
}

/// Records come first. What they refuse may yet be a puzzle, which `text` is fetched for.
fn interpret(
    source: Phrase,
    games: Result<Collection, records::Error>,
    text: impl FnOnce() -> Option<String>,
) -> Result<Opener, Phrase> {
    let error = match games {
        Ok(games) if games.count() > 1 && is_any_readable(&games) => {
            return Ok(Box::new(|context| context.show(picker::Picker::new(source, games))));
        }
        Ok(games) => match games.read(0, None) {
            Ok(reading) => {
                return Ok(Box::new(|context| duels::open_record(reading, None, context)));
            }
            Err(records::Error { fault: Fault::EitherGame { .. }, .. }) => {
                return Ok(Box::new(move |context| picker::open(&source, &games, 0, context)));
            }
            Err(error) => error,
        },
        Err(error) => error,
    };
    let puzzle = text().and_then(|text| GAMES.iter().find_map(|game| (game.read)(&text)));
    puzzle.unwrap_or(Err((&error).into())).map_err(|why| picker::refusal(&source, why))
}

/// A puzzle's lines can pass for a list of games, but none of them would open.
fn is_any_readable(games: &Collection) -> bool {
    (0..games.count()).any(|index| {
        let fault = games.main_line(index, None).err().map(|error| error.fault);
        matches!(fault, None | Some(Fault::EitherGame { .. } | Fault::Illegal { .. }))
    })
}
