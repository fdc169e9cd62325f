//! The records that a command reads.

use super::input::{Input, warn, warn_of_doubt};
use crate::disk::Disk;
use crate::host::disk::DISK;
use crate::records::{self, Collection, Error, Fault, Format, GameKind, Output, Reading, Record};
use anyhow::{Context, Result, bail, ensure};
use std::io;
use std::num::NonZeroUsize;
use std::path::Path;

#[derive(Clone, Copy, clap::Args)]
pub struct Choice {
    /// Take only this game of the file, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// The game that is meant by moves that do not name it
    #[arg(long = "as", value_name = "GAME")]
    kind: Option<GameKind>,
}

pub fn cannot_write(to: &Path) -> String {
    format!("cannot write {}", to.display())
}

/// Writes the file, unless no game was added to it.
pub fn save(output: Output, to: &Path) -> Result<()> {
    if output.is_empty() {
        return Ok(());
    }
    let text = output.finish().with_context(|| cannot_write(to))?;
    DISK.write(to, text.as_ref()).with_context(|| cannot_write(to))
}

/// Refuses to write over the input, since what the new file cannot hold would be gone for good.
pub fn refuse_to_replace(from: Option<&Path>, to: &Path) -> Result<()> {
    let from = from.and_then(|from| from.canonicalize().ok());
    ensure!(from.is_none() || from != to.canonicalize().ok(), "it is the file being read");
    Ok(())
}

/// The games that a command was asked for.
pub struct Source {
    pub name: String,
    games: Collection,
    choice: Choice,
}

impl Source {
    pub fn open(input: &Input, choice: Choice) -> Result<Self> {
        let games = match input.path() {
            Some(path) => records::read_path(DISK, path, input.encoding()),
            None => records::read_from(io::stdin().lock(), input.encoding()),
        };
        let games = games.with_context(|| input.cannot_read())?;
        let name = input.name();
        games.decoding().into_iter().for_each(|decoding| warn_of_doubt(&name, decoding));
        Ok(Self { name, games, choice })
    }

    pub fn count(&self) -> usize {
        if self.choice.game.is_some() { 1 } else { self.games.count() }
    }

    /// Hands over each sound game with its number, and reports and counts the others. With nobody
    /// to ask, moves that could be either game are read as the one that `format` is for, or else
    /// as the likelier, with a warning.
    pub fn each_game(
        &self,
        format: Option<Format>,
        mut take: impl FnMut(usize, &Record) -> Result<()>,
    ) -> Result<usize> {
        let first = self.choice.game.map_or(0, |number| number.get() - 1);
        let (mut refused, mut guesses, mut last_caveat) = (0, Vec::new(), None);
        for index in first..first + self.count() {
            let read = |kind| match format {
                Some(_) => self.games.read(index, kind),
                None => self.games.read_main_line(index, kind),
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
                Ok(Reading { record, caveat, .. }) => {
                    // A file of many games may give the same one for each.
                    if let Some(caveat) = caveat.filter(|it| last_caveat.as_ref() != Some(it)) {
                        warn(&format!("{}, game {}: {caveat}", self.name, index + 1));
                        last_caveat = Some(caveat);
                    }
                    take(index + 1, &record)?;
                }
                Err(error) if self.count() == 1 => bail!(self.describe(&error)),
                Err(error) => {
                    warn(&self.describe(&error));
                    refused += 1;
                }
            }
        }
        Ok(refused)
    }

    fn describe(&self, error: &Error) -> String {
        let has_place = error.game.or(error.line).is_some();
        format!("{}{} {error}", self.name, if has_place { ',' } else { ':' })
    }

    /// What an error begins with, when the game of this number cannot be written `to` a file.
    pub fn cannot_write(&self, number: usize, to: &Path) -> String {
        let game = if self.count() > 1 { format!("game {number} to ") } else { String::new() };
        format!("cannot write {game}{}", to.display())
    }

    pub fn verdict(&self, refused: usize) -> Result<()> {
        let count = self.count();
        ensure!(refused == 0, "{}: {refused} of {count} games could not be read", self.name);
        Ok(())
    }
}
