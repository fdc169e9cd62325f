//! What the buttons of the study board do.

use crate::model::NodeId;

/// What the pane above the move list shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Engine,
    Games,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    SetUp,
    Openings,
    Search,
    Play,
    Quit,
    Comment,
    /// The next of the signs that begin with this one.
    Judge(char),
    Mark,
    Numbers,
    /// Turns the whole study, in this one of the game's ways.
    Turn(u8),
    Pass,
    Tab(Tab),
    /// The engine's next longer time.
    Longer,
    Solve,
    Stop,
    MakeMain,
    AskToDelete,
    Delete(NodeId),
    AskForRule,
    /// By its place among the rules.
    Rule(usize),
    Dismiss,
}
