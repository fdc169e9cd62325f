//! Gives a problem its theme, its lesson and its rating.

use black_and_white_world::model::Worker;
use black_and_white_world::teaching::{Analyst, Anatomy, Dissect, Effort, Problem, Solution, Task};

pub fn graded(problem: Problem, anatomy: Anatomy) -> Problem {
    let (theme, lesson) = (anatomy.theme.into(), anatomy.lesson.into());
    Problem { theme, lesson, rating: anatomy.rating(), ..problem }
}

/// `None` if it is of no kind that is taught.
pub fn regraded<R: Dissect>(problem: &Problem) -> Option<Problem> {
    let (task, worker) = (Task::<R>::of(problem)?, Worker::default());
    let (position, mut analyst) = (task.position(), Analyst::new(Effort::Judge, &worker));
    let mut line = analyst.test(position, task.answers()[0])?;
    if task.line().len() > 1 {
        line.moves = task.line().into();
    }
    let solution = Solution { goal: task.goal, answers: task.answers().into(), line };
    Some(graded(problem.clone(), position.anatomy(&solution, &mut analyst)?))
}
