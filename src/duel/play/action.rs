//! What the buttons of the play screen do.

use crate::model::NodeId;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    New,
    Again,
    Undo,
    Redo,
    Quit,
    Hint,
    Scores,
    Review,
    Numbers,
    PlayOn,
    Comments,
    ReadComment,
    MakeMain,
    AskToDelete,
    Delete(NodeId),
    AskToResign,
    Resign,
    /// Puts away the result or a question.
    Dismiss,
}
