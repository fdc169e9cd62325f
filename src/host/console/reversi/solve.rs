//! `reversi solve`.

use crate::games::reversi::engine::eval::{DISC, Network};
use crate::games::reversi::engine::search::{Pass, SearchResult, Searcher, Task};
use crate::games::reversi::rules::{Move, Position};
use crate::host::console::input::Input;
use crate::model::{Rules, Stop};
use anyhow::Result;
use std::io::{self, IsTerminal, Write};

pub fn run(input: &Input, threads: usize) -> Result<()> {
    let (task, mut number) = (Task { threads, ..Task::default() }, 0);
    let mut table: Option<(usize, Searcher)> = None;
    input.each_line(|line| {
        let position: Position = line.parse()?;
        // 1 MB up to 17 empties, and twice as much for each further one, up to 128 MB.
        let bytes = 1 << (position.empties() + 3).clamp(20, 27);
        table.take_if(|(size, _)| *size < bytes);
        let (_, searcher) =
            table.get_or_insert_with(|| (bytes, Searcher::new(Network::shipped(), bytes)));
        number += 1;
        Ok(writeln!(io::stdout(), "{}", solve(searcher, &task, &position, number))?)
    })
}

fn solve(searcher: &mut Searcher, task: &Task, position: &Position, number: u64) -> String {
    let must_pass = position.forced_pass().is_some();
    let board = if must_pass { position.board().passed() } else { position.board() };
    // The best move and its score. A finished game has no move to name but a pass.
    let best = |verdict: &SearchResult| match verdict.favourite {
        Some((_, score)) if must_pass => (Move::Pass, -score / DISC),
        Some((square, score)) => (Move::Place(square), score / DISC),
        None => (Move::Pass, board.final_margin()),
    };
    let verdict = searcher.think(board, task, &Stop::default(), &mut |verdict| {
        let ((mv, score), empties) = (best(verdict), position.empties());
        let reach = match verdict.pass {
            Pass::Depth(plies) => format!("at depth {plies}"),
            Pass::End(_) => "and proving it".into(),
        };
        show(&format!("Position {number}, {empties} empties: expecting {mv} {score:+} {reach}"));
    });
    show("");
    let (mv, score) = best(&verdict);
    format!("{mv} {score:+} {}", verdict.nodes)
}

/// Replaces the line of progress, if there is a terminal to show it.
fn show(progress: &str) {
    if io::stderr().is_terminal() {
        // The answers matter more than the progress, so a failure here is no reason to stop.
        let _ = write!(io::stderr(), "\r{progress:72}\r");
    }
}
