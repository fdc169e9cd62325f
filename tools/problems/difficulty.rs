//! How hard a problem is, by which rungs of the ladder solve it.

use black_and_white_world::model::{Engine, Level, Turn, Worker};
use black_and_white_world::teaching::{Problem, Ruling, Task, Teach};

/// Each rung has this many goes, with different seeds.
const GOES: u64 = 4;
/// Once this many rungs in a row never fail, those above are taken to solve it too.
const SURE: usize = 2;
/// How far the scale reaches past each end of the ladder.
const BEYOND: i32 = 200;

/// Whether `level` gets to the end of `task` as a player must, with no wrong move.
fn solves<R: Teach>(engine: &mut R::Engine, mut task: Task<R>, level: Level, seed: u64) -> bool {
    let (worker, start) = (Worker::default(), task.node());
    while let Some(mv) = engine.choose(task.position(), &Turn::new(level, seed, &worker.stop)) {
        let is_answer = task.answers().contains(&mv);
        if task.node() == start && !(is_answer && task.plays_on(mv)) {
            return is_answer;
        }
        match task.rule_on(mv, &worker) {
            Some(Ruling::GoesOn(line)) => task.follow(line),
            ruling => return matches!(ruling, Some(Ruling::Solved(_))),
        }
        while task.advance() && !task.is_players_turn() {}
    }
    task.is_won()
}

/// The rating of an opponent against whom the ladder would score what it scores on `problem`.
pub fn rating<R: Teach>(problem: &Problem) -> i32 {
    let Some(task) = Task::<R>::of(problem) else { return 0 };
    let (mut engine, mut shares) = (R::Engine::compact(), Vec::new());
    for level in Level::LADDER {
        let is_sure = shares.iter().rev().take_while(|&&share| share == 1.0).count() >= SURE;
        // Master would make the figure depend on the machine.
        let solved = (0..GOES).filter(|&seed| {
            is_sure || level == Level::MASTER || solves(&mut engine, task.clone(), level, seed)
        });
        shares.push(solved.count() as f64 / GOES as f64);
    }
    let expected = |rating: i32| {
        let chance = |rung: &i32| 1.0 / (1.0 + 10f64.powf(f64::from(rating - rung) / 400.0));
        R::RATINGS.iter().map(chance).sum::<f64>()
    };
    let (lowest, highest) = (R::RATINGS[0] - BEYOND, R::RATINGS[Level::MASTER.index()] + BEYOND);
    let mut scale = (lowest..highest).step_by(10);
    scale.find(|&rating| expected(rating) <= shares.iter().sum()).unwrap_or(highest)
}
