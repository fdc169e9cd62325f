//! `review`.

mod json;
mod page;
mod summary;

use super::input::Input;
use super::source::{Choice, Source, cannot_write, refuse_to_replace, save};
use crate::host::runner::LocalRunner;
use crate::model::{Details, Game, Level, Side};
use crate::records::index::Filter;
use crate::records::{Format, GameKind, Output, Record, Recorded};
use crate::teaching::{Findings, Pupil, Report, Scrutiny, Teach};
use crate::words::Language;
use anyhow::{Context, Result, bail, ensure};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  bww-cli review WTH_2021.wtb --game 3 --out reviewed.sgf\n  \
    bww-cli review club.sgf --summary --player Mei --level novice")]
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
    /// Print a JSON object a game, with the moments that matter and the habit to work on
    #[arg(long, conflicts_with = "json")]
    summary: bool,
    /// Advise only this side
    #[arg(long, value_enum, ignore_case = true)]
    side: Option<Side>,
    /// Advise the player with these words in their name, and leave out other people's games
    #[arg(long, value_name = "TEXT")]
    player: Option<String>,
    /// The level that the player is as strong as. By default it is read from their play
    #[arg(long, value_enum, ignore_case = true)]
    level: Option<Level>,
    /// Search far longer
    #[arg(long)]
    deep: bool,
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
        let (mut printing, mut reversi, mut gomoku) = (Ok(()), Vec::new(), Vec::new());
        let refused = source.each_game(out.map(|_| Format::Sgf), |number, record| {
            let Some(pupil) = self.pupil(record.details()) else { return Ok(()) };
            let (kind, mut record) = (record.kind(), record.clone());
            let page = self.lang.written_in(|| match &mut record {
                Record::Reversi(game) => self.review(game, (number, kind), pupil, &mut reversi),
                Record::Gomoku(game) => self.review(game, (number, kind), pupil, &mut gomoku),
            })?;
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
        if let Some(name) = self.player.as_ref().filter(|_| reversi.len() + gomoku.len() == 0) {
            bail!("{}: nobody called {name:?} plays in the games that were asked for", source.name);
        }
        printing?;
        let habits = self.lang.written_in(|| page::habits(&reversi) + &page::habits(&gomoku));
        let is_wanted = self.player.is_some() && !self.json && !self.summary;
        Ok(io::stdout().write_all(if is_wanted { habits.as_bytes() } else { &[] })?)
    }

    /// `None` if the game is other people's.
    fn pupil(&self, details: &Details) -> Option<Pupil> {
        let side = match &self.player {
            Some(name) => {
                let side = Filter::side_of(name, [&details.black, &details.white]);
                Some(side.filter(|&side| self.side.is_none_or(|wanted| wanted == side))?)
            }
            None => self.side,
        };
        Some(Pupil { side, stage: self.level.map(Into::into) })
    }

    /// Annotates `game`, adds its report to those of the `player`, and returns what to print.
    fn review<R: Teach + Recorded>(
        &self,
        game: &mut Game<R>,
        (number, kind): (usize, GameKind),
        pupil: Pupil,
        player: &mut Vec<Report<R::Move>>,
    ) -> Result<String> {
        let (end, start) = (game.tree.main_end(), game.tree.start().clone());
        let mut findings = Findings::new(game, end, pupil);
        let is_brief = self.summary && self.out.is_none() && pupil.stage.is_some();
        if let Some(side) = pupil.side.filter(|_| is_brief) {
            findings = findings.only(side);
        }
        let scrutiny = if self.deep { Scrutiny::Deep } else { Scrutiny::Usual };
        let findings = findings.finished(scrutiny, &LocalRunner::on_threads());
        ensure!(findings.is_whole(), "game {number}: the engine failed");
        let page = match (self.json, self.summary) {
            (true, _) => json::write(game, number, &findings, self.level.is_some())?,
            (_, true) => summary::write(number, &findings)?,
            _ => page::write(game, number, kind, &findings),
        };
        findings.annotate(&mut game.tree, end, |mv| start.sgf_point(mv));
        player.extend(self.player.as_ref().map(|_| Report::clone(&findings)));
        Ok(page)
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
