//! What a room's screen needs of its board, whichever game is played there.

use super::board::guide::Decision;
use super::{Context, GameScreen};
use crate::model::{Outcome, Player, Side};
use crate::room::{Presence, View};
use crate::store::saves::Entry;
use crate::ui::{Button, Canvas, Event, Font, Reaction};
use crate::words::{Phrase, phrase, verbatim};
use std::time::Duration;

/// In a sentence, a name has this many pixels.
const NAME_WIDTH: i32 = 104;

/// What the buttons beside the board choose.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Pass,
    Decide(Decision),
}

/// The room as the player sees it just now.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub view: &'a View,
    /// Whether the line to it is up.
    pub is_live: bool,
}

/// A play is spelt as in a stored game. One of the player's is shown at once, before the room has it.
pub trait Tabletop: GameScreen {
    /// Shows the game of `view`, followed by the plays that it has yet to hear of. Gives that game
    /// as My games would keep it, unless it makes no sense.
    fn show(&mut self, view: &View, unheard: &[&str], context: &mut Context) -> Option<Entry>;

    fn run_clock(&mut self, elapsed: Duration, sight: Sight, context: &mut Context);

    /// It fires a play.
    fn handle(&mut self, event: Event, sight: Sight, context: &mut Context) -> Reaction<String>;

    fn buttons(&self, sight: Sight) -> Vec<Button<Choice>>;

    fn choose(&mut self, choice: Choice, sight: Sight, context: &mut Context) -> Option<String>;

    fn draw(&self, canvas: &mut Canvas, sight: Sight, context: &Context);

    fn status(&self, sight: Sight) -> Phrase;

    fn wake_after(&self, sight: Sight) -> Option<Duration>;

    /// At the end of the game.
    fn side_of(&self, player: Player) -> Side;

    /// Whether it may be resigned or drawn.
    fn is_under_way(&self) -> bool;

    /// With a sentence on how it came about.
    fn result(&self) -> Option<(Outcome, Phrase)>;

    fn review(&self, context: &mut Context);
}

impl Sight<'_> {
    /// Whether the two are there to play, or have only stepped away.
    pub fn is_open(self) -> bool {
        self.is_live && !self.view.is_waiting() && self.view.who_is(Presence::Left).is_none()
    }

    /// For a sentence.
    pub fn who(self, player: Player) -> Phrase {
        self.name(player).unwrap_or(match self.view.you {
            Some(you) if you != player => phrase!(your_friend),
            _ => self.label(player),
        })
    }

    /// For a card.
    pub fn label(self, player: Player) -> Phrase {
        self.name(player).unwrap_or(match (self.view.you, player) {
            (Some(you), _) if you == player => phrase!(you),
            (Some(_), _) => phrase!(card_friend),
            (None, Player::First) => phrase!(first_player),
            (None, Player::Second) => phrase!(second_player),
        })
    }

    fn name(self, player: Player) -> Option<Phrase> {
        let name = self.view.sitter(player).map(|it| &it.name).filter(|name| !name.is_empty())?;
        Some(verbatim(Font::Tall.shorten(name, NAME_WIDTH)))
    }
}
