//! `reversi solve`.

use crate::cli::input::Input;
use crate::engine::Stop;
use crate::games::reversi::engine::eval::{DISC, Network};
use crate::games::reversi::engine::search::{Pass, SearchResult, Searcher, Task};
use crate::games::reversi::rules::{Move, Position};
use crate::model::Rules;
use anyhow::Result;
use std::io::{self, IsTerminal, Write};

pub fn run(input: &Input, threads: usize) -> Result<()> {
    let positions: Vec<Position> = input.parse_lines(|line| Ok(line.parse()?))?;
    let most_empties = positions.iter().map(Position::empties).max().unwrap_or(0);
    // 1 MB up to 17 empties, and twice as much for each further one, up to 128 MB.
    let mut searcher = Searcher::new(Network::shipped(), 1 << (most_empties + 3).clamp(20, 27));
    let task = Task { threads, ..Task::default() };
    for (number, position) in (1..).zip(&positions) {
        let must_pass = position.forced_pass().is_some();
        let board = if must_pass { position.board().passed() } else { position.board() };
        // The best move and its score. A finished game has no move to name but a pass.
        let best = |verdict: &SearchResult| match verdict.favourite {
            Some((_, score)) if must_pass => (Move::Pass, -score),
            Some((square, score)) => (Move::Place(square), score),
            None => (Move::Pass, board.final_margin() * DISC),
        };
        let verdict = searcher.think(board, &task, &Stop::default(), &mut |verdict| {
            let (mv, score) = best(verdict);
            let reach = match verdict.pass {
                Pass::Depth(plies) => format!("at depth {plies}"),
                Pass::End(_) => "and proving it".into(),
            };
            let (count, empties) = (positions.len(), position.empties());
            show(&format!(
                "{number} of {count}, {empties} empties: expecting {mv} {:+} {reach}",
                score / DISC
            ));
        });
        show("");
        let (mv, score) = best(&verdict);
        writeln!(io::stdout(), "{mv} {:+} {}", score / DISC, verdict.nodes)?;
    }
    Ok(())
}

/// Replaces the line of progress, if there is a terminal to show it.
fn show(progress: &str) {
    if io::stderr().is_terminal() {
        // The answers matter more than the progress, so a failure here is no reason to stop.
        let _ = write!(io::stderr(), "\r{progress:72}\r");
    }
}
