//! A lesson: a few positions, each with something to learn and a move to find.

use super::problem::Goal;
use crate::words::Phrase;

pub struct Lesson {
    /// Under which it is remembered as done.
    pub key: &'static str,
    pub title: Phrase,
    /// The codes of the coach's ideas that lead here from a review.
    pub ideas: &'static [&'static str],
    pub drill: Drill,
    pub steps: &'static [Step],
}

/// The words of the positions that follow a lesson, which are all on its one idea.
pub struct Drill {
    pub ask: Phrase,
    pub tip: Phrase,
}

macro_rules! drill {
    ($ask:ident, $tip:ident) => {{
        use $crate::{teaching::Drill, words::phrase};
        Drill { ask: phrase!($ask), tip: phrase!($tip) }
    }};
}
pub(crate) use drill;

#[derive(Clone)]
pub struct Step {
    pub setting: Setting,
    pub script: Script,
    /// Likely wrong moves, and what is said to them. The coach answers any other.
    pub slips: &'static [(&'static str, Phrase)],
}

#[derive(Clone)]
pub struct Script {
    pub tell: Phrase,
    pub ask: Phrase,
    pub praise: Phrase,
}

/// A script of three messages, in the order that the pupil reads them.
macro_rules! script {
    ($tell:ident, $ask:ident, $praise:ident) => {{
        use $crate::{teaching::Script, words::phrase};
        Script { tell: phrase!($tell), ask: phrase!($ask), praise: phrase!($praise) }
    }};
}
pub(crate) use script;

/// The board of a step. Lists of moves are spelt with spaces between.
#[derive(Clone, Copy)]
pub struct Setting {
    /// As [`crate::model::Rules::to_text`] spells it. If it is empty, the usual start.
    pub start: &'static str,
    pub moves: &'static str,
    pub rings: &'static str,
    pub goal: Goal,
    pub answers: &'static str,
    /// An answer, and the play that shows its point.
    pub line: &'static str,
}

impl Setting {
    /// After `moves`, one of `answers` is to be found.
    pub const fn find(moves: &'static str, answers: &'static str) -> Self {
        Self { start: "", moves, rings: "", goal: Goal::Best, answers, line: "" }
    }

    /// After `moves`, the game is to be won, as it is by `line`.
    pub const fn win(moves: &'static str, line: &'static str) -> Self {
        Self { goal: Goal::Win, line, ..Self::find(moves, "") }
    }

    pub const fn ringing(self, rings: &'static str) -> Self {
        Self { rings, ..self }
    }

    pub const fn showing(self, line: &'static str) -> Self {
        Self { line, ..self }
    }

    pub const fn from(self, start: &'static str) -> Self {
        Self { start, ..self }
    }
}

impl Step {
    pub fn slip(&self, mv: impl ToString) -> Option<Phrase> {
        let name = mv.to_string();
        let slip = self.slips.iter().find(|(moves, _)| moves.split(' ').any(|it| it == name));
        slip.map(|(_, text)| text.clone())
    }
}
