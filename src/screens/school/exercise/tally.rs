//! What is remembered of an exercise, and how a drill, a test or a run stands.

use super::subject::{Series, Subject};
use crate::screens::Context;
use crate::screens::board::Look;
use crate::teaching::{Chapter, Progress, Rating, TESTED, Try};

/// A test earns fewer than a faultless drill, since it asks less.
const TEST_STARS: u8 = 2;

/// The first tries move a rating by hundreds of points, and one clue could take it to nothing.
pub const PLACING_TRIES: usize = 5;

/// What the last try did to the player's rating at problems.
#[derive(Clone, Copy)]
pub enum Standing {
    /// After so many tries, it is not shown yet.
    Placing(usize),
    Moved {
        before: Rating,
        after: Rating,
    },
}

#[derive(Default)]
pub struct Tally {
    /// Of the drill, the test or the run: whether each position was solved at the first try.
    pub marks: Vec<bool>,
    /// The ids of the problems that Next has left behind, tried or not.
    pub shown: Vec<String>,
    pub standing: Option<Standing>,
    pub best_run: usize,
}

impl Tally {
    /// Goes on to `subject`.
    pub fn begin<R: Look>(&mut self, subject: &Subject, context: &mut Context) {
        let progress = context.store.load::<Progress<R>>();
        (self.standing, self.best_run) = (None, progress.best_run);
        if let Some(Series::Drill(index)) = subject.series() {
            self.marks = progress.marks(&R::LESSONS[index]).into();
        } else if subject.is_in_run() && self.marks.last() == Some(&false) {
            self.marks.clear();
        }
    }

    /// A position counts once: as solved only if that was done with no slip and no help.
    pub fn add_try<R: Look>(&mut self, subject: &Subject, is_solved: bool, context: &mut Context) {
        let store = &mut context.store;
        match *subject {
            Subject::Step { series: Series::Lesson(_), .. } => {}
            Subject::Step { place, .. } if place < self.marks.len() => {}
            Subject::Step { series, .. } => {
                self.marks.push(is_solved);
                if let Series::Drill(index) = series {
                    Progress::<R>::mark_drill(store, &R::LESSONS[index], self.marks.clone());
                }
            }
            Subject::Problem(ref problem, _) => {
                let before = store.load::<Progress<R>>().problem_rating();
                Progress::<R>::add_try(store, Try::new(problem, context.wall, is_solved));
                let progress = store.load::<Progress<R>>();
                self.standing =
                    (!subject.is_own_mistake()).then(|| match progress.problems_tried() {
                        tries @ ..=PLACING_TRIES => Standing::Placing(tries),
                        _ => Standing::Moved { before, after: progress.problem_rating() },
                    });
                if subject.is_in_run() {
                    self.marks.push(is_solved);
                    Progress::<R>::add_run(store, self.solved());
                }
            }
        }
    }

    /// A step is done however many tries it took.
    pub fn add_step<R: Look>(&self, subject: &Subject, context: &mut Context) {
        let (&Subject::Step { series, place, .. }, store) = (subject, &mut context.store) else {
            return;
        };
        match series {
            Series::Lesson(index) => {
                return Progress::<R>::add_steps(store, &R::LESSONS[index], place + 1);
            }
            Series::Drill(index) if subject.is_last() => {
                Progress::<R>::finish_drill(store, &R::LESSONS[index], &self.marks)
            }
            Series::Drill(_) => {}
            Series::Test(chapter) => {
                for stop in self.stops_passed(chapter) {
                    Progress::<R>::add_stars(store, &R::LESSONS[stop], TEST_STARS);
                }
            }
        }
        if subject.is_last() {
            Progress::<R>::note_study(store, context.wall.date());
        }
    }

    pub fn solved(&self) -> usize {
        self.marks.iter().filter(|&&is_solved| is_solved).count()
    }

    /// In the test of this chapter.
    pub fn stops_passed(&self, chapter: usize) -> impl Iterator<Item = usize> {
        let stops = Chapter::stops(chapter).zip(self.marks.chunks_exact(TESTED));
        stops.filter(|(_, marks)| !marks.contains(&false)).map(|(stop, _)| stop)
    }
}
