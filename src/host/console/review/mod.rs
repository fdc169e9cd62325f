//! `review`.

mod annotate;
mod json;
mod report;

use super::input::Input;
use super::source::{Choice, Source, cannot_write, refuse_to_replace, save};
use crate::host::runner::LocalRunner;
use crate::model::Game;
use crate::records::{Format, GameKind, Output, Record, Recorded, with_game};
use crate::teaching::{Findings, Teach};
use crate::words::Language;
use anyhow::{Context, Result, ensure};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  bww-cli review WTH_2021.wtb --game 3 --out reviewed.sgf")]
pub struct Command {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    choice: Choice,
    /// The language of the coach's sentences
    #[arg(long, value_enum, default_value_t = Language::English, ignore_case = true)]
    lang: Language,
    /// Print a JSON object a line, for every move
    #[arg(long)]
    json: bool,
    /// Also write the games with the coach's comments and lines, to a file ending in .sgf
    #[arg(long, value_name = "OUT")]
    out: Option<PathBuf>,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let out = self.out.as_deref();
        if let Some(out) = out {
            check_out(self.input.path(), out).with_context(|| cannot_write(out))?;
        }
        let source = Source::open(&self.input, self.choice)?;
        let mut sgf = Output::new(Format::Sgf, source.count());
        let mut printing = Ok(());
        let refused = source.each_game(out.map(|_| Format::Sgf), |number, record| {
            let (kind, mut record) = (record.kind(), record.clone());
            let write = || with_game!(&mut record, game => review(game, number, kind, self.json));
            let page = self.lang.written_in(write)?;
            if printing.is_ok() {
                printing = io::stdout().write_all(page.as_bytes());
            }
            // A reader who has seen enough must not cost the file.
            match out {
                Some(out) => sgf.add(&record).with_context(|| source.cannot_write(number, out))?,
                None => std::mem::replace(&mut printing, Ok(()))?,
            }
            Ok(())
        })?;
        if let Some(out) = out {
            save(sgf, out)?;
        }
        source.verdict(refused)?;
        Ok(printing?)
    }
}

/// Checks the output's path before the review, which can take minutes.
fn check_out(from: Option<&Path>, out: &Path) -> Result<()> {
    let is_sgf = Format::from_extension(out).is_ok_and(Format::holds_tree);
    ensure!(is_sgf, "only an .sgf file can hold the coach's comments and lines");
    let folder = out.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(folder.is_none_or(Path::is_dir), "its folder does not exist");
    refuse_to_replace(from, out)
}

/// Annotates `game`, and returns what is to be printed.
fn review<R>(game: &mut Game<R>, number: usize, kind: GameKind, is_json: bool) -> Result<String>
where
    R: Teach + Recorded,
{
    let findings =
        Findings::start(game, game.tree.main_end(), &LocalRunner::on_threads()).finished();
    let (done, length) = findings.progress();
    ensure!(done == length, "game {number}: the engine failed");
    let page = match is_json {
        true => json::write(game, number, &findings)?,
        false => report::write(game, number, kind, &findings),
    };
    annotate::add(game, &findings);
    Ok(page)
}
