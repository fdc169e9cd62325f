//! What an exercise is about, and what comes after it.

use crate::screens::Context;
use crate::screens::board::Look;
use crate::teaching::{
    Activity, Part, Problem, Progress, Step, Task, Wish, problem_of_the_day, test_steps,
};

/// Positions that are asked in a fixed order, in words of their own.
#[derive(Clone, Copy, PartialEq)]
pub enum Series {
    /// These two go by the lesson's place.
    Lesson(usize),
    Drill(usize),
    /// Of the chapter at this place.
    Test(usize),
}

impl Series {
    pub fn steps<R: Look>(self) -> Vec<Step> {
        match self {
            Self::Lesson(index) => R::LESSONS[index].steps.into(),
            Self::Drill(index) => R::LESSONS[index].drill_steps::<R>(),
            Self::Test(chapter) => test_steps::<R>(chapter),
        }
    }
}

#[derive(Clone)]
pub enum Subject {
    Step {
        series: Series,
        place: usize,
        count: usize,
        step: Box<Step>,
    },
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
        let rng = &mut context.rng;
        let problem = match activity {
            Activity::Play(_) => return None,
            Activity::Lesson(index) => {
                let lesson = R::LESSONS.get(index)?;
                let step = if progress.has_done(lesson) { 0 } else { progress.steps_done(lesson) };
                return Self::in_series::<R>(Series::Lesson(index), step);
            }
            Activity::Drill(index) => {
                // A last position that was missed is still to be solved.
                let last = Series::Drill(index).steps::<R>().len().checked_sub(1)?;
                let place = progress.marks(&R::LESSONS[index]).len().min(last);
                return Self::in_series::<R>(Series::Drill(index), place);
            }
            Activity::Test(chapter) => return Self::in_series::<R>(Series::Test(chapter), 0),
            Activity::Problems(wish) => progress.next_problem(wish, shown, rng)?,
            Activity::ProblemOfTheDay => problem_of_the_day::<R>(today)?,
            Activity::Mistakes => progress.due_mistakes(today).next()?,
            Activity::Practice => match progress.today(today).next_part()? {
                Part::Mistakes => progress.due_mistakes(today).next()?,
                Part::Problems => progress.next_problem(Wish::default(), shown, rng)?,
                Part::Stop | Part::Game => return None,
            },
            Activity::Run => progress.harder_problem(None, rng)?,
        };
        Some(Self::Problem(problem.clone(), activity))
    }

    fn in_series<R: Look>(series: Series, place: usize) -> Option<Self> {
        let steps = series.steps::<R>();
        Some(Self::Step {
            series,
            place,
            count: steps.len(),
            step: steps.get(place)?.clone().into(),
        })
    }

    /// `is_solved` says whether this one was, at the first try.
    pub fn next<R: Look>(
        &self,
        is_solved: bool,
        shown: &[String],
        context: &mut Context,
    ) -> Option<Self> {
        match *self {
            Self::Step { series: Series::Lesson(index), .. } if self.is_last() => {
                Self::of::<R>(Activity::Drill(index), shown, context)
            }
            Self::Step { series, place, .. } => Self::in_series::<R>(series, place + 1),
            Self::Problem(_, Activity::ProblemOfTheDay) => {
                Self::of::<R>(Activity::Problems(Wish::default()), shown, context)
            }
            Self::Problem(ref last, Activity::Run) if is_solved => {
                let progress = context.store.load::<Progress<R>>();
                let next = progress.harder_problem(Some(last.rating), &mut context.rng)?;
                Some(Self::Problem(next.clone(), Activity::Run))
            }
            Self::Problem(_, activity) => Self::of::<R>(activity, shown, context),
        }
    }

    pub fn series(&self) -> Option<Series> {
        if let Self::Step { series, .. } = self { Some(*series) } else { None }
    }

    pub fn step(&self) -> Option<&Step> {
        if let Self::Step { step, .. } = self { Some(step) } else { None }
    }

    /// Whether it ends its series.
    pub fn is_last(&self) -> bool {
        matches!(self, Self::Step { place, count, .. } if place + 1 == *count)
    }

    pub fn is_in_run(&self) -> bool {
        matches!(self, Self::Problem(_, Activity::Run))
    }

    pub fn is_own_mistake(&self) -> bool {
        matches!(self, Self::Problem(problem, _) if problem.theme.is_empty())
    }

    pub fn task<R: Look>(&self) -> Option<Task<R>> {
        match self {
            Self::Problem(problem, _) => Task::of(problem),
            Self::Step { step, .. } => Task::set(step.setting),
        }
    }
}
