use crate::plain::{self, with_every_kernel};
use black_and_white_world::games::reversi::engine::eval::{DISC, Network};
use black_and_white_world::games::reversi::engine::search::{Pass, SearchResult, Searcher, Task};
use black_and_white_world::games::reversi::rules::{Move, Position};
use black_and_white_world::model::{Limits, Stop};
use fastrand::Rng;

fn searcher(table_bytes: usize) -> Searcher<'static> {
    Searcher::new(Network::shipped(), table_bytes)
}

fn think(searcher: &mut Searcher, position: &Position, task: Task) -> SearchResult {
    searcher.think(position.board(), &task, &Stop::default(), &mut |_| ())
}

#[test]
fn every_move_scores_as_in_plain_minimax() {
    let (mut rng, mut searcher) = (Rng::with_seed(3), searcher(1 << 16));
    for round in 0..320 {
        let empties = round % 8 + 1;
        let position = match rng.bool() {
            true => plain::played(&mut rng, empties),
            false => plain::strewn(&mut rng, empties as usize),
        };
        let verdict = think(&mut searcher, &position, Task { lines: 64, ..Task::default() });
        assert_eq!(verdict.moves.len(), position.moves().len() as usize);
        for scored in verdict.moves {
            let expected = -plain::minimax(&plain::after(&position, Move::Place(scored.square)));
            assert_eq!(scored.score, expected * DISC, "{} in {position}", scored.square);
        }
    }
}

#[test]
fn larger_endgames_score_as_in_plain_alpha_beta() {
    // A table this small is overwritten all the time.
    let (mut rng, mut searcher) = (Rng::with_seed(4), searcher(1 << 10));
    for round in 0..48 {
        let position = plain::played(&mut rng, 9 + round % 6);
        let verdict = think(&mut searcher, &position, Task::default());
        let (square, score) = verdict.favourite.unwrap();
        assert_eq!(verdict.pass, Pass::EXACT);
        assert_eq!(score, plain::alpha_beta(&position, -64, 64) * DISC, "{position}");
        let next = plain::after(&position, Move::Place(square));
        assert_eq!(score, -plain::alpha_beta(&next, -64, 64) * DISC, "{square} in {position}");
    }
}

/// Lopsided boards bring early ends, passes and the cut-offs for stable discs.
#[test]
fn strewn_endgames_score_as_in_plain_alpha_beta() {
    let (mut rng, mut searcher) = (Rng::with_seed(5), searcher(1 << 16));
    for round in 0..90 {
        let position = plain::strewn(&mut rng, 9 + round % 3);
        if let Some((_, score)) = think(&mut searcher, &position, Task::default()).favourite {
            assert_eq!(score, plain::alpha_beta(&position, -64, 64) * DISC, "{position}");
        }
    }
}

#[test]
fn threads_and_searches_cut_short_never_change_an_exact_score() {
    let (mut rng, mut used) = (Rng::with_seed(6), searcher(1 << 20));
    for round in 0..6 {
        let position = plain::played(&mut rng, 18);
        let task = Task { threads: 2 + round % 2, ..Task::default() };
        for nodes in [3_000, 30_000] {
            let limits = Limits { nodes: Some(nodes), ..Limits::default() };
            think(&mut used, &position, Task { limits, ..task });
        }
        let alone = think(&mut searcher(1 << 20), &position, Task::default());
        let shared = think(&mut used, &position, task);
        assert_eq!((shared.pass, shared.moves[0].score), (Pass::EXACT, alone.moves[0].score));
    }
}

#[test]
fn every_kernel_searches_the_very_same_tree() {
    let mut rng = Rng::with_seed(7);
    for round in 0..24 {
        let (empties, depth) = [(50, Some(6)), (30, Some(6)), (15, None), (12, None)][round / 6];
        // Strewn boards have more moves than one vector holds.
        let position = if round % 2 == 0 {
            plain::played(&mut rng, empties)
        } else {
            plain::strewn(&mut rng, empties as usize)
        };
        let task = Task { limits: Limits { depth, ..Limits::default() }, ..Task::default() };
        let best = think(&mut searcher(1 << 16), &position, task);
        let (board, stop) = (position.board(), Stop::default());
        with_every_kernel!(kernel => {
            let this = searcher(1 << 16).think_with(kernel, board, &task, &stop, &mut |_| ());
            assert_eq!((this.favourite, this.nodes), (best.favourite, best.nodes), "{kernel:?}");
        });
    }
}
