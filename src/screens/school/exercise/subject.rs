//! What an exercise is about, what comes after it, and what is remembered of it.

use crate::screens::Context;
use crate::screens::board::Look;
use crate::teaching::{Activity, Lesson, Problem, Progress, Step, Task, Try, problem_of_the_day};

#[derive(Clone)]
pub enum Subject {
    /// A lesson's place, and that of one of its steps.
    Step(usize, usize),
    /// With the activity that led to it.
    Problem(Problem, Activity),
}

impl Subject {
    /// `None` if the activity has nothing to offer just now. `shown` are the ids of the problems
    /// that came before.
    pub fn of<R: Look>(
        activity: Activity,
        shown: &[String],
        context: &mut Context,
    ) -> Option<Self> {
        let (progress, today) = (context.store.load::<Progress<R>>(), context.wall.date());
        let problem = match activity {
            Activity::Play(_) => return None,
            Activity::Lesson(index) => {
                let lesson = R::LESSONS.get(index)?;
                let step = if progress.has_done(lesson) { 0 } else { progress.steps_done(lesson) };
                return Some(Self::Step(index, step));
            }
            Activity::Problems(theme) => progress.next_problem(theme, shown, &mut context.rng)?,
            Activity::ProblemOfTheDay => problem_of_the_day::<R>(today)?,
            Activity::Mistakes => progress.due_mistakes(today).next()?,
        };
        Some(Self::Problem(problem.clone(), activity))
    }

    pub fn next<R: Look>(&self, shown: &[String], context: &mut Context) -> Option<Self> {
        match *self {
            Self::Step(index, step) if !self.ends_lesson::<R>() => {
                Some(Self::Step(index, step + 1))
            }
            Self::Step(index, _) => Self::of::<R>(Activity::Lesson(index + 1), shown, context),
            Self::Problem(_, Activity::ProblemOfTheDay) => {
                Self::of::<R>(Activity::Problems(None), shown, context)
            }
            Self::Problem(_, activity) => Self::of::<R>(activity, shown, context),
        }
    }

    pub fn step<R: Look>(&self) -> Option<(&'static Lesson, &'static Step)> {
        let &Self::Step(index, step) = self else { return None };
        Some((&R::LESSONS[index], &R::LESSONS[index].steps[step]))
    }

    pub fn ends_lesson<R: Look>(&self) -> bool {
        matches!(*self, Self::Step(index, step) if step + 1 == R::LESSONS[index].steps.len())
    }

    pub fn task<R: Look>(&self) -> Option<Task<R>> {
        match self {
            Self::Problem(problem, _) => Task::of(problem),
            Self::Step(..) => Task::set(self.step::<R>()?.1.setting),
        }
    }

    /// A problem counts once: as solved only if that was done with no slip and no help.
    pub fn record_try<R: Look>(&self, is_solved: bool, context: &mut Context) {
        if let Self::Problem(problem, _) = self {
            Progress::<R>::add_try(&mut context.store, Try::new(problem, context.wall, is_solved));
        }
    }

    /// A step counts however many tries it took.
    pub fn record_step<R: Look>(&self, context: &mut Context) {
        if let Self::Step(index, step) = *self {
            Progress::<R>::add_steps(&mut context.store, &R::LESSONS[index], step + 1);
        }
    }
}
