//! Whether the engine agrees with each idea.

use crate::games::positions;
use crate::share;
use black_and_white_world::model::{Engine, Game, Limits, Line, Query, Worker};
use black_and_white_world::teaching::{Analyst, Case, Effort, Teach};

/// Of a position with more moves than these, the engine's first few are taken, and some by lot.
const LIKELY: usize = 10;
const BY_LOT: usize = 6;
const ONE_POSITION_IN: usize = 3;

pub fn count<R: Teach>(games: impl Iterator<Item = Game<R>>) {
    let (mut rng, mut tally) = (fastrand::Rng::with_seed(1), vec![(0, 0); R::IDEAS.len()]);
    for game in games {
        for position in positions(&game) {
            let lines = if rng.usize(..ONE_POSITION_IN) == 0 {
                lines(position, &mut rng)
            } else {
                continue;
            };
            for (played, best) in lines.iter().flat_map(|a| lines.iter().map(move |b| (a, b))) {
                // Between two proved wins, or two losses, there is nothing to choose.
                let is_moot = R::margin(best.score).is_none()
                    && (played.is_lost() && best.is_lost() || played.is_won() && best.is_won());
                let case = Case::new(position, played, best)
                    .filter(|_| played.score != best.score && !is_moot);
                let Some(case) = case else { continue };
                for (idea, (agreed, all)) in R::IDEAS.iter().zip(&mut tally) {
                    if idea.reason(&case).is_some() {
                        *agreed += usize::from(best.score.rank() > played.score.rank());
                        *all += 1;
                    }
                }
            }
        }
    }
    for (idea, (agreed, all)) in R::IDEAS.iter().zip(tally) {
        println!("{:20} {}", idea.code, share(agreed, all));
    }
}

fn lines<R: Teach>(position: &R, rng: &mut fastrand::Rng) -> Vec<Line<R::Move>> {
    let (worker, mut moves) = (Worker::default(), position.legal_moves());
    if moves.len() > LIKELY + BY_LOT {
        let query = Query {
            lines: LIKELY,
            also: None,
            limits: Limits { depth: Some(2), ..Limits::default() },
        };
        let likely =
            R::Engine::compact().analyse(position, &query, &worker.stop, &mut |_| {}).lines;
        let likely: Vec<_> = likely.iter().map(|line| line.moves[0]).collect();
        moves.retain(|mv| !likely.contains(mv));
        rng.shuffle(&mut moves);
        moves.splice(BY_LOT.., likely);
    }
    let mut analyst = Analyst::new(Effort::Look, &worker);
    moves.into_iter().filter_map(|mv| analyst.test(position, mv)).collect()
}
