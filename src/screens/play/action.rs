//! What the buttons of the play screen do.

use crate::model::{Level, NodeId};
use crate::screens::board::guide::Decision;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    New,
    Again,
    /// A new game against the opponent that the school suggests.
    Challenge(Level),
    Undo,
    Redo,
    Quit,
    School,
    Hint,
    /// The next move of the coach's line.
    Step,
    /// Puts away the coach's card.
    Hush,
    Watch,
    Scores,
    Review,
    Numbers,
    PlayOn,
    Comments,
    ReadComment,
    MakeMain,
    AskToDelete,
    Delete(NodeId),
    AskForRule,
    /// By its place among the rules.
    Rule(usize),
    AskToResign,
    Resign,
    OfferDraw,
    AcceptDraw,
    Pass,
    Decide(Decision),
    /// Puts away the result or a question.
    Dismiss,
}
