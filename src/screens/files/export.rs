//! A game as other programs are given it.

use crate::TITLE;
use crate::model::{Game, NodeId, OpenGame, Origin, Rules, Scoresheet, Side, Study};
use crate::records::{Format, Omission, Record};
use crate::screens::Detour;
use crate::screens::board::{Look, Notes, diagram};
use crate::ui::Canvas;

pub struct Export {
    pub whole: Record,
    /// The same with a review's notes, which nobody misses in a format that cannot hold them.
    pub noted: Option<Record>,
    /// For a format that holds no variations: the line that is followed, to its end.
    pub line: Record,
    /// For the clipboard. In a game under way it stops at the position shown, since later moves
    /// were taken back.
    pub copy: Record,
    pub id: u64,
    pub origin: Option<Origin>,
    /// Draws the position on the board.
    pub diagram: Box<dyn Fn() -> Canvas + Send + Sync>,
}

impl Export {
    /// `None` for a game that no format holds.
    pub fn of<R: Look>(game: &OpenGame<R>, detour: Option<Detour>) -> Option<Self> {
        let (whole, is_whole) = (signed(game), game.is_finished() || game.as_study().is_some());
        let mut shown = Study::new(Scoresheet::clone(game));
        detour.inspect(|detour| detour.show_in(&mut shown));
        let shown = shown.tree().only_line(shown.shown());
        Some(Self {
            line: Record::of(whole.only_line(game.end()))?,
            copy: Record::of(whole.only_line(if is_whole { game.end() } else { game.shown() }))?,
            whole: Record::of(whole)?,
            noted: None,
            id: game.info.id,
            origin: game.info.origin.clone(),
            diagram: Box::new(move || diagram(&shown, shown.main_end())),
        })
    }

    /// The same, with what a review of the game has found.
    pub fn noted<R: Look>(
        game: &OpenGame<R>,
        notes: &Notes<R>,
        detour: Option<Detour>,
    ) -> Option<Self> {
        let noted = notes.added_to(signed(game), game.end()).and_then(Record::of);
        Some(Self { noted, ..Self::of(game, detour)? })
    }

    /// As much of the game as `format` holds.
    pub fn as_held_by(&self, format: Format) -> &Record {
        if format.holds_tree() { self.noted.as_ref().unwrap_or(&self.whole) } else { &self.line }
    }

    pub fn left_out_by(&self, format: Format) -> Option<Omission> {
        if format.holds_tree() { None } else { Omission::of(&self.whole) }
    }
}

/// A game gets its title. A match gets the computer's name and its date too.
pub fn signed<R: Rules>(open: &OpenGame<R>) -> Game<R> {
    let (mut game, info) = (open.game().clone(), &open.info);
    if !info.title.is_empty() {
        info.name(game.tree.note_mut(NodeId::ROOT));
    }
    if open.as_match().is_some() {
        let name = |side| {
            let player = game.holder(game.tree.main_end(), side);
            let computer = game.seat(player).level().map(|level| format!("{TITLE} ({level})"));
            computer.unwrap_or_else(|| game.name_of(player).into())
        };
        [game.details.black, game.details.white] = Side::BOTH.map(name);
        game.details.date = info.date.split(' ').next().unwrap_or_default().into();
    }
    game
}
