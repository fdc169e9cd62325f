//! Measures what the search's constants are fitted to: ProbCut's errors, and the worth of a lead.

use anyhow::Result;
use black_and_white_world::games::reversi::engine::eval::{DISC, Network};
use black_and_white_world::games::reversi::engine::search::{Pass, Searcher, Task};
use black_and_white_world::games::reversi::rules::kernel::Portable;
use black_and_white_world::games::reversi::rules::{Move, Position};
use black_and_white_world::model::{Limits, Rules, Side, Stop};
use fastrand::Rng;
use std::io::Write;

const GAMES: usize = 3000;
/// The depth of the players whose results give the worth of a lead.
const PLAYING_DEPTH: u32 = 4;
const SHALLOW: [u32; 5] = [0, 1, 2, 4, 6];
const DEEP: [u32; 7] = [1, 2, 3, 4, 6, 8, 12];
/// The most empties at which errors are also measured against the exact score.
const SOLVABLE: u32 = 18;

/// A position of a game, its score in discs, and the mover's result from 0 to 1.
struct Moment {
    position: Position,
    score: f64,
    result: f64,
}

pub fn report(out: &mut impl Write) -> Result<()> {
    let mut searcher = Searcher::new(Network::shipped(), 1 << 20);
    let mut rng = Rng::with_seed(1);
    let mut moments = Vec::new();
    for _ in 0..GAMES {
        moments.extend(play(&mut searcher, &mut rng)?);
    }
    for empties in [14, 18, 24, 30, 36, 42, 48] {
        let here: Vec<_> = moments.iter().filter(|m| m.position.empties() == empties).collect();
        writeln!(out, "{empties} empties: {:.1} discs multiply the odds by e", spread(&here))?;
        let scores: Vec<_> = here.iter().take(150).map(|m| scores_by_depth(&m.position)).collect();
        for shallow in SHALLOW {
            write!(out, "  error of depth {shallow} against")?;
            let end = (empties <= SOLVABLE).then_some(empties);
            for deep in DEEP.into_iter().chain(end).filter(|&deep| deep > shallow) {
                let square = |s: &Vec<f64>| (s[shallow as usize] - s[deep as usize]).powi(2);
                let mean = scores.iter().map(square).sum::<f64>() / scores.len() as f64;
                write!(out, " {deep}: {:.1}", mean.sqrt())?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}

fn to_depth(depth: u32) -> Task {
    Task { limits: Limits { depth: Some(depth), ..Limits::default() }, ..Task::default() }
}

fn discs(score: i32) -> f64 {
    f64::from(score) / f64::from(DISC)
}

/// A game between two players who now and then prefer a slightly worse move.
fn play(searcher: &mut Searcher, rng: &mut Rng) -> Result<Vec<Moment>> {
    let (mut position, mut moments) = (Position::default(), Vec::new());
    while position.outcome().is_none() {
        let whim = if position.empties() > 52 { 4 * DISC } else { DISC / 2 };
        let task = Task { whim, seed: rng.u64(..), solve_from: 10, ..to_depth(PLAYING_DEPTH) };
        let best = searcher.think(position.board(), &task, &Stop::default(), &mut |_| ()).favourite;
        moments.extend(best.map(|(_, score)| Moment {
            position,
            score: discs(score),
            result: 0.5,
        }));
        position.play(best.map_or(Move::Pass, |(square, _)| Move::Place(square)))?;
    }
    let lead =
        |side: Side| f64::from(position.count(side).cmp(&position.count(side.other())) as i8);
    moments.iter_mut().for_each(|moment| moment.result += lead(moment.position.turn()) / 2.0);
    Ok(moments)
}

/// The scale of the logistic curve that fits the results best.
fn spread(moments: &[&Moment]) -> f64 {
    let loss = |spread: f64| -> f64 {
        let chance = |moment: &Moment| 1.0 / (1.0 + (-moment.score / spread).exp());
        moments.iter().map(|moment| (chance(moment) - moment.result).powi(2)).sum()
    };
    let tries = (5..200).map(|tenths| f64::from(tenths) / 10.0);
    tries.min_by(|&a, &b| loss(a).total_cmp(&loss(b))).unwrap_or_default()
}

/// The score at each depth from 0. A position that can be solved has the exact score last.
fn scores_by_depth(position: &Position) -> Vec<f64> {
    let (board, empties) = (position.board(), position.empties());
    let mut searcher = Searcher::new(Network::shipped(), 1 << 20);
    let mut scores = vec![discs(Network::shipped().evaluate(Portable, board)); 64];
    let deepest = to_depth(DEEP[DEEP.len() - 1]);
    searcher.think(board, &deepest, &Stop::default(), &mut |verdict| {
        if let Pass::Depth(depth) = verdict.pass {
            scores[depth as usize] = discs(verdict.moves[0].score);
        }
    });
    if empties <= SOLVABLE {
        let verdict = searcher.think(board, &Task::default(), &Stop::default(), &mut |_| ());
        scores[empties as usize] = discs(verdict.moves[0].score);
    }
    scores
}
