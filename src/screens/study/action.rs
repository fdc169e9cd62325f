//! What the buttons of the study board do.

use super::choices::Choice;
use crate::model::NodeId;

/// What the pane above the move list shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Engine,
    Games,
}

/// Which buttons the left panel shows. A key works whichever it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Main,
    More,
    Analysis,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Page(Page),
    Back,
    Forward,
    Review,
    Names,
    Collect,
    Guess,
    Choose(Choice),
    Defences,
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
    /// The line, from its last fork on.
    AskToDelete,
    /// The move shown, and all that follows it.
    AskToCut,
    Delete(NodeId),
    AskForRule,
    /// By its place among the rules.
    Rule(usize),
    Dismiss,
}
