//! `moves` and `convert`.

use super::input::Input;
use crate::records::{self, Collection, Error, Fault, Format, GameKind, Reading, Record};
use crate::text;
use anyhow::{Context, Result, bail};
use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the moves of each game in a record
    #[command(after_help = "Example:\n  bww-cli moves WTH_2021.wtb --game 3")]
    Moves {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        choice: Choice,
    },
    /// Write a record in another format
    #[command(after_help = "Example:\n  bww-cli convert game.ggf game.sgf")]
    Convert {
        /// The record to read, or - for standard input
        #[arg(value_name = "IN")]
        from: PathBuf,
        /// The file to write, ending in .sgf, .ggf, .psq or .txt
        #[arg(value_name = "OUT")]
        to: PathBuf,
        #[command(flatten)]
        choice: Choice,
    },
}

#[derive(clap::Args)]
pub struct Choice {
    /// Take only this game of the file, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// The game that is meant by moves that do not name it
    #[arg(long = "as", value_name = "GAME")]
    kind: Option<GameKind>,
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Moves { input, choice } => moves(&Source::open(input.path(), choice)?),
            Self::Convert { from, to, choice } => convert(&from, &to, choice),
        }
    }
}

fn moves(source: &Source) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let refused = source.each_game(None, |record| {
        let mut words = record.squares();
        words.insert(0, record.kind().to_string().to_lowercase());
        Ok(writeln!(out, "{}", words.join(" "))?)
    })?;
    out.flush()?;
    source.verdict(refused)
}

fn convert(from: &Path, to: &Path, choice: Choice) -> Result<()> {
    let cannot_write = || format!("cannot write {}", to.display());
    let format = Format::from_extension(to).with_context(cannot_write)?;
    let from = Some(from).filter(|from| *from != Path::new("-"));
    // Whatever the new file cannot hold would be gone for good.
    if from.and_then(|from| from.canonicalize().ok()).is_some_and(|from| is_file(to, &from)) {
        bail!("{}: it is the file being read", cannot_write());
    }
    let source = Source::open(from, choice)?;
    if source.count() > 1 && format == Format::Psq {
        let count = source.count();
        bail!("{} holds {count} games and a .psq file only one; choose with --game", source.name);
    }
    let write = if source.count() > 1 { records::write_among_others } else { records::write };
    let mut text = String::new();
    let refused = source.each_game(Some(format), |record| {
        text += &write(record, format).with_context(cannot_write)?;
        Ok(())
    })?;
    if !text.is_empty() {
        text::write_file(to, &text).with_context(cannot_write)?;
    }
    source.verdict(refused)
}

fn is_file(path: &Path, canonical: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| path == canonical)
}

/// The games that a command was asked for.
struct Source {
    name: String,
    games: Collection,
    choice: Choice,
}

impl Source {
    fn open(path: Option<&Path>, choice: Choice) -> Result<Self> {
        let name = path.map_or("standard input".into(), |path| path.display().to_string());
        let games = match path {
            Some(path) => records::read_path(path),
            None => (text::read_limited(io::stdin().lock()).map_err(Error::from))
                .and_then(|bytes| records::read(&bytes)),
        };
        Ok(Self { games: games.with_context(|| format!("cannot read {name}"))?, name, choice })
    }

    fn count(&self) -> usize {
        if self.choice.game.is_some() { 1 } else { self.games.count() }
    }

    /// Hands over each sound game, reports the others, and counts those. With nobody to ask,
    /// moves that could be either game are read as the one that `format` is for, or the likelier,
    /// with a warning.
    fn each_game(
        &self,
        format: Option<Format>,
        mut take: impl FnMut(&Record) -> Result<()>,
    ) -> Result<usize> {
        let first = self.choice.game.map_or(0, |number| number.get() - 1);
        let (mut refused, mut guesses) = (0, Vec::new());
        for index in first..first + self.count() {
            let read = |kind| match format {
                Some(format) if format.holds_tree() => self.whole_game(index, kind),
                _ => self.games.main_line(index, kind),
            };
            let mut game = read(self.choice.kind);
            if let Err(doubt @ Error { fault: Fault::EitherGame { likely }, .. }) = &game {
                let kind = format.and_then(Format::only_for).unwrap_or(*likely);
                if !guesses.contains(&kind) {
                    guesses.push(kind);
                    let advice = "choose with --as reversi or --as gomoku";
                    warn(&format!("{}; taken as {kind} ({advice})", self.describe(doubt)));
                }
                game = read(Some(kind));
            }
            match game {
                Ok(record) => take(&record)?,
                Err(error) if self.count() == 1 => bail!(self.describe(&error)),
                Err(error) => {
                    warn(&self.describe(&error));
                    refused += 1;
                }
            }
        }
        Ok(refused)
    }

    fn whole_game(&self, index: usize, kind: Option<GameKind>) -> Result<Record, Error> {
        let Reading { record, caveat, .. } = self.games.read(index, kind)?;
        caveat.inspect(|caveat| warn(&format!("{}, game {}: {caveat}", self.name, index + 1)));
        Ok(record)
    }

    fn describe(&self, error: &Error) -> String {
        let has_place = error.game.or(error.line).is_some();
        format!("{}{} {error}", self.name, if has_place { ',' } else { ':' })
    }

    fn verdict(&self, refused: usize) -> Result<()> {
        if refused > 0 {
            bail!("{}: {refused} of {} games could not be read", self.name, self.count());
        }
        Ok(())
    }
}

/// The results matter more than a warning that has nowhere to go.
fn warn(message: &str) {
    let _ = io::stderr().write_all(format!("bww-cli: {message}\n").as_bytes());
}
