//! What the buttons of a room do.

use crate::room::{Favour, Saying};
use crate::screens::tabletop::Choice;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose(Choice),
    Ask(Favour),
    Answer(Favour, bool),
    Say(Saying),
    AskToResign,
    Resign,
    /// The knock of this id.
    Admit(u64, bool),
    Review,
    ShowLinks,
    /// These three are on the card of links.
    CopyLink,
    OtherLink,
    OtherAddress,
    TryAgain,
    /// Back to the dialog in which the code or the address was typed.
    Retype,
    AskToLeave,
    Leave,
    /// Puts away the topmost box.
    Dismiss,
}
