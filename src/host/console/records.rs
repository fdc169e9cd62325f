//! `moves`, `opening` and `convert`.

use super::input::{ChosenEncoding, Input, warn};
use super::source::{Choice, Source, cannot_write, refuse_to_replace, save};
use super::through::Through;
use crate::disk::Disk;
use crate::host::disk::DISK;
use crate::model::{Details, Game};
use crate::records::index::Filter;
use crate::records::{Format, Omission, Output, Record, with_game};
use crate::screens::board::diagram;
use crate::teaching::{Teach, opening_at};
use crate::words::{Language, Phrase, phrase};
use anyhow::{Context, Result, bail};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the moves of each game in a record
    #[command(
        after_help = "Example:\n  bww-cli moves WTH_2021.wtb --white \"hideshi tamenori\" --through f5d6c3"
    )]
    Moves {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        choice: Choice,
        /// Only the games with this text in a player's name, in any case
        #[arg(long, value_name = "TEXT")]
        player: Option<String>,
        /// Only the games with these words in Black's name, in any order
        #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
        black: String,
        /// The same for White
        #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
        white: String,
        /// Only the games that reach the position after these moves, in any order and symmetry
        #[arg(long, value_name = "MOVES")]
        through: Option<String>,
    },
    /// Print the last named opening that each game reached
    #[command(after_help = "Example:\n  bww-cli opening WTH_2021.wtb --lang zh")]
    Opening {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        choice: Choice,
        /// The language of the names
        #[arg(long, value_enum, default_value_t = Language::English, ignore_case = true)]
        lang: Language,
    },
    /// Write a record in another format, or its last position as a picture
    #[command(after_help = "Example:\n  bww-cli convert game.ggf game.sgf")]
    Convert {
        /// The record to read, or - for standard input
        #[arg(value_name = "IN")]
        from: PathBuf,
        /// The file to write, ending in .sgf, .ggf, .psq, .txt or .png
        #[arg(value_name = "OUT")]
        to: PathBuf,
        #[command(flatten)]
        encoding: ChosenEncoding,
        #[command(flatten)]
        choice: Choice,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Moves { input, choice, player, black, white, through } => {
                let wanted = [black, white];
                let through = through.as_deref().map(Through::read).transpose()?;
                print(&Source::open(&input, choice)?, |record| {
                    let Details { black, white, .. } = record.details();
                    let is_named = |text| Filter::names(text, black) || Filter::names(text, white);
                    let is_wanted = player.as_deref().is_none_or(is_named)
                        && wanted
                            .iter()
                            .zip([black, white])
                            .all(|it| Filter::has_words(it.0, it.1))
                        && through.as_ref().is_none_or(|it| it.is_reached(record));
                    let kind = record.kind().to_string().to_lowercase();
                    is_wanted.then(|| [vec![kind], record.squares()].concat().join(" "))
                })
            }
            Self::Opening { input, choice, lang } => {
                let name = |record: &Record| with_game!(record, game => opening_name(game));
                print(&Source::open(&input, choice)?, |it| Some(lang.written_in(|| name(it))))
            }
            Self::Convert { from, to, encoding, choice } => {
                let write = if Format::is_picture(&to) { draw } else { convert };
                write(&Input::new(from, encoding), &to, choice)
            }
        }
    }
}

/// Prints the `line` of each game that has one.
fn print(source: &Source, line: impl Fn(&Record) -> Option<String>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let refused = source.each_game(None, |_, record| {
        Ok(line(record).map_or(Ok(()), |line| writeln!(out, "{line}"))?)
    })?;
    out.flush()?;
    source.verdict(refused)
}

fn opening_name<R: Teach>(game: &Game<R>) -> String {
    opening_at(&game.tree, game.tree.main_end()).map_or("none".into(), |it| it.name.to_string())
}

/// `single` is the extension of `to`, if that holds only one game.
fn open_for(from: &Input, to: &Path, choice: Choice, single: Option<&str>) -> Result<Source> {
    refuse_to_replace(from.path(), to).with_context(|| cannot_write(to))?;
    let source = Source::open(from, choice)?;
    if let (Some(extension), count @ 2..) = (single, source.count()) {
        let name = &source.name;
        bail!("{name} holds {count} games and a .{extension} file only one; choose with --game");
    }
    Ok(source)
}

fn draw(from: &Input, to: &Path, choice: Choice) -> Result<()> {
    let write = |_, record: &Record| {
        let picture = with_game!(record, game => diagram(&game.tree, game.tree.main_end()));
        DISK.write(to, picture.to_png().as_ref()).with_context(|| cannot_write(to))
    };
    // Given a format, the game is read with its marks.
    open_for(from, to, choice, Some("png"))?.each_game(Some(Format::Sgf), write).map(drop)
}

fn convert(from: &Input, to: &Path, choice: Choice) -> Result<()> {
    let format = Format::from_extension(to).with_context(|| cannot_write(to))?;
    let source = open_for(from, to, choice, (format == Format::Psq).then(|| format.extension()))?;
    let mut output = Output::new(format, source.count());
    let mut omissions = Vec::new();
    let refused = source.each_game(Some(format), |number, record| {
        omissions.extend((!format.holds_tree()).then(|| Omission::of(record)).flatten());
        output.add(record).with_context(|| source.cannot_write(number, to))
    })?;
    save(output, to)?;
    if let Some(what) = omissions.iter().copied().reduce(Omission::and).map(Phrase::from) {
        let games = phrase!(game_count, count = omissions.len());
        let file = to.display();
        warn(&format!("{file} leaves out the {what} of {games}; an .sgf file holds them"));
    }
    source.verdict(refused)
}
