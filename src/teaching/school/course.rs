//! The course: each lesson's drill, its stars, and the test that stands in for a chapter.

use super::activity::Activity;
use super::chapter::Chapter;
use super::lesson::{Lesson, Script, Setting, Step};
use super::problem::Goal;
use super::progress::Progress;
use super::rating::Success;
use crate::teaching::coach::Stage;
use crate::teaching::teach::Teach;
use crate::words::phrase;

/// A chapter's test asks the last so many of each drill.
pub const TESTED: usize = 2;

impl Lesson {
    /// The smallest first. A row of [`Teach::DRILLS`] is the lesson's key, and then the start, the
    /// moves, the rings, the answers and the line, with `|` between. One with no answers is a win.
    pub fn drill_steps<R: Teach>(&self) -> Vec<Step> {
        let step = |row: &'static str| {
            let cells: Vec<_> = row.split('|').map(str::trim).collect();
            let [key, start, moves, rings, answers, line] = cells[..] else { return None };
            let goal = if answers.is_empty() { Goal::Win } else { Goal::Best };
            let (tell, ask) = (self.drill.tip.clone(), self.drill.ask.clone());
            (key == self.key).then(|| Step {
                setting: Setting { start, moves, rings, goal, answers, line },
                script: Script { tell, ask, praise: phrase!(drill_right) },
                slips: &[],
            })
        };
        R::DRILLS.lines().filter(|row| row.starts_with(self.key)).filter_map(step).collect()
    }
}

/// The questions of a chapter's test.
pub fn test_steps<R: Teach>(chapter: usize) -> Vec<Step> {
    let last = |lesson: &Lesson| {
        let steps = lesson.drill_steps::<R>();
        steps[steps.len() - TESTED..].to_vec()
    };
    R::LESSONS[Chapter::stops(chapter)].iter().flat_map(last).collect()
}

/// For a drill that is finished. A mark says whether a position was solved at the first try.
pub fn stars_for(marks: &[bool]) -> u8 {
    match marks.iter().filter(|&&is_solved| !is_solved).count() {
        0 => 3,
        1 | 2 => 2,
        _ => 1,
    }
}

impl<R: Teach> Progress<R> {
    /// The most that its drill has earned. Until that is finished there are none.
    pub fn stars(&self, lesson: &Lesson) -> u8 {
        self.drills.get(lesson.key).map_or(0, |drill| drill.stars)
    }

    /// Of the drill that is under way.
    pub fn marks(&self, lesson: &Lesson) -> &[bool] {
        self.drills.get(lesson.key).map_or(&[], |drill| &drill.marks)
    }

    /// The place of the first stop that is not finished.
    pub fn next_stop(&self) -> Option<usize> {
        R::LESSONS.iter().position(|lesson| self.stars(lesson) == 0)
    }

    /// The lesson at this place, or once that is done, its drill.
    pub fn at_stop(&self, stop: usize) -> Activity {
        match self.has_done(&R::LESSONS[stop]) {
            true => Activity::Drill(stop),
            false => Activity::Lesson(stop),
        }
    }

    /// Whether the chapter's opponent, or a stronger one, has lost a rated game.
    pub fn has_beaten(&self, chapter: &Chapter) -> bool {
        self.games.iter().any(|it| it.result == Success::Won && it.level >= chapter.opponent)
    }

    /// Whether games have shown that the player needs no course.
    pub fn is_past_lessons(&self) -> bool {
        self.stage() == Some(Stage::Club)
    }
}
