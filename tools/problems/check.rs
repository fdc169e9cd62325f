//! Proves a problem by a search of each move on its own, which is not how it was found.

use anyhow::{Context, Result, ensure};
use black_and_white_world::model::{Line, Worker};
use black_and_white_world::teaching::{Analyst, Effort, Goal, Problem, Task, Teach};

/// A wrong move that seems at a look to keep more than this chance gets a longer search.
const DOUBTFUL: f32 = 0.4;
/// Beside a win, it must then keep no more than this.
const NO_WIN: f32 = 0.6;
/// Beside the best move, it must be this many discs worse.
const WORSE: i32 = 4;

pub fn check<R: Teach>(problem: &Problem) -> Result<()> {
    let task = Task::<R>::of(problem).context("its moves are illegal")?;
    let (position, worker) = (task.position(), Worker::default());
    ensure!(position.canonical_hash().to_string() == problem.id, "its id is another position's");
    let mut analyst = Analyst::new(Effort::Look, &worker);
    let mut test = |mv, effort| {
        analyst.effort = effort;
        analyst.test(position, mv).with_context(|| format!("{mv} has no score"))
    };
    let margin = |line: &Line<R::Move>| R::margin(line.score).unwrap_or_default();
    let mut least = i32::MAX;
    for &mv in task.answers() {
        let line = test(mv, Effort::Prove)?;
        let holds = if task.goal == Goal::Win { line.is_won() } else { !line.is_lost() };
        ensure!(holds, "the answer {mv} scores {:?}", line.score);
        least = least.min(margin(&line));
    }
    for mv in position.legal_moves().into_iter().filter(|mv| !task.answers().contains(mv)) {
        let is_wrong = |line: &Line<_>, (chance, discs)| match task.goal {
            Goal::Win => line.chance <= chance || line.is_lost() || line.score.rank() == 0,
            Goal::Defend => line.is_lost(),
            Goal::Best => margin(line) + discs <= least,
        };
        if !is_wrong(&test(mv, Effort::Look)?, (DOUBTFUL, 3 * WORSE)) {
            let line = test(mv, Effort::Ponder)?;
            ensure!(
                is_wrong(&line, (NO_WIN, WORSE)),
                "{mv} is no answer, but scores {:?}",
                line.score
            );
        }
    }
    let mut end = task.clone();
    while end.advance() {}
    ensure!(task.goal != Goal::Win || end.is_won(), "its line does not end in a win");
    Ok(())
}
