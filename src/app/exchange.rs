//! Open, Save As, copy and paste. Each runs beside the window, and ends in something to show.

use super::duels::Export;
use super::{Desktop, duels, picker};
use crate::games::GAMES;
use crate::job::{Job, News, Pace};
use crate::records::{self, Collection, Fault, Format, GameKind, Record};
use crate::text;
use crate::ui::{Context, MessageBox, Opener};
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

    pub fn open(&mut self) {
        self.run(phrase!(open), |desktop| {
            desktop.choose_file()?.map_or(Ok(nothing()), |path| read_file(&path))
        });
    }

    pub fn open_file(&mut self, path: PathBuf) {
        self.run(phrase!(open), move |_| read_file(&path));
    }

    pub fn paste(&mut self) {
        self.run(phrase!(paste), |desktop| {
            let text = desktop.paste()?;
            let games = records::read(text.as_bytes());
            interpret(CLIPBOARD, games, || Some(text::decode(text.as_bytes())))
        });
    }

    pub fn copy(&mut self, record: Record) {
        self.run(phrase!(copy), move |desktop| {
            let text = records::write(&record, Format::Text)
                .map_err(|error| phrase!(cannot_copy, why = &error))?;
            desktop.copy(text.trim_end())?;
            Ok(remark(phrase!(copied)))
        });
    }

    pub fn save_as(&mut self, Export { whole, line }: Export) {
        self.run(phrase!(save_as), move |desktop| {
            let name = format!("{}.sgf", whole.kind()).to_lowercase();
            let kinds = file_kinds(whole.kind());
            let Some(mut path) = desktop.choose_new_file(&name, &kinds)? else {
                return Ok(nothing());
            };
            // The dialog asked about overwriting the name that was typed, not this longer one.
            if path.extension().is_none() && !path.with_extension("sgf").exists() {
                path.set_extension("sgf");
            }
            let format = save(&whole, &line, &path)
                .map_err(|why| phrase!(cannot_save_file, name = file_name(&path), why = &why))?;
            let name = file_name(&path);
            Ok(remark(match !format.holds_tree() && whole.is_annotated() {
                true => phrase!(saved_one_line, name),
                false => phrase!(saved_as, name),
            }))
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

fn nothing() -> Opener {
    Box::new(|_| {})
}

fn remark(text: Phrase) -> Opener {
    Box::new(|context| context.confirm(text))
}

fn file_name(path: &Path) -> Phrase {
    verbatim(path.file_name().unwrap_or(path.as_os_str()).display())
}

fn file_kinds(kind: GameKind) -> Vec<(Phrase, &'static str)> {
    let formats =
        Format::ALL.into_iter().filter(|format| format.only_for().is_none_or(|only| only == kind));
    let describe = |format| match format {
        Format::Sgf => phrase!(sgf_files),
        Format::Ggf => phrase!(ggf_files),
        Format::Psq => phrase!(psq_files),
        Format::Text => phrase!(text_files),
    };
    formats.map(|format| (describe(format), format.extension())).collect()
}

fn save(whole: &Record, line: &Record, path: &Path) -> Result<Format, records::Error> {
    let format = Format::from_extension(path)?;
    let record = if format.holds_tree() { whole } else { line };
    text::write_file(path, &records::write(record, format)?)?;
    Ok(format)
}

fn read_file(path: &Path) -> Result<Opener, Phrase> {
    let text = || text::read_file(path).ok().map(|bytes| text::decode(&bytes));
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
            Ok(reading) => return Ok(Box::new(|context| duels::open_record(reading, context))),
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
