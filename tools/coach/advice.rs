//! Whether a second of search proves that an advised move loses, where another move holds.

use crate::games::positions;
use crate::{review, share, spell};
use black_and_white_world::model::{Engine, Game, Limits, Line, Query, Stop};
use black_and_white_world::teaching::Teach;
use std::time::Duration;

/// So many other moves are tried, the most promising first.
const RIVALS: usize = 4;

pub fn count<R: Teach>(games: impl Iterator<Item = Game<R>>) {
    let (mut advised, mut lost, mut avoidable) = (0, 0, 0);
    for game in games {
        let findings = review(&game);
        for (index, position) in positions(&game).into_iter().enumerate() {
            let Some(verdict) = findings.whole(index).filter(|it| it.grade.is_some()) else {
                continue;
            };
            let (mv, best) = (verdict.best.moves[0], &verdict.best);
            advised += 1;
            if best.is_won() || !loses(position, mv) {
                continue;
            }
            lost += usize::from(!best.is_lost());
            let mut rivals = search(position, RIVALS).into_iter().filter(|it| !it.is_lost());
            if let Some(rival) =
                rivals.find(|it| it.moves[0] != mv && !loses(position, it.moves[0]))
            {
                avoidable += 1;
                let (moves, chance) = (spell(&game.moves()[..index]), best.chance);
                eprintln!(
                    "{moves}: {mv} ({chance:.3}, {:?}), and not {}",
                    best.score, rival.moves[0]
                );
            }
        }
    }
    println!("Advised moves proved lost, unknown to the coach {}", share(lost, advised));
    println!("Advised moves proved lost, where another holds  {}", share(avoidable, advised));
}

fn search<R: Teach>(position: &R, lines: usize) -> Vec<Line<R::Move>> {
    let limits = Limits { time: Some(Duration::from_secs(1)), ..Limits::default() };
    let query = Query { lines, also: None, limits };
    R::Engine::default().analyse(position, &query, &Stop::default(), &mut |_| {}).lines
}

fn loses<R: Teach>(position: &R, mv: R::Move) -> bool {
    search(&position.after(mv).unwrap(), 1).first().is_some_and(Line::is_won)
}
