//! A game's fields in format 2, which can be listed without replaying its moves.

use super::lines;
use crate::model::{
    Cause, Details, Ending, Filing, Game, NodeId, Note, Origin, Rules, Seat, Sitting, Terms,
    in_seconds, seconds,
};
use crate::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A position that a stored game can start from.
pub trait Storable: Rules {
    /// Names its files and its screen.
    const NAME: &str;
    /// The same for its study board.
    const STUDY: &str;

    fn to_text(&self) -> String;

    fn from_text(text: &str) -> Result<Self, Phrase>;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub game: String,
    /// Hexadecimal, since TOML's integers end at 63 bits.
    pub id: String,
    pub date: String,
    pub(super) start: String,
    pub(super) moves: String,
    /// Places in `moves`.
    pub(super) shown: usize,
    pub(super) end: usize,
    /// Of the main line if the game is finished, and else of the line that is followed.
    pub length: usize,
    /// Who has Black at the end of the main line, and who White.
    pub seats: [Seat; 2],
    pub record: bool,
    pub origin: Option<Origin>,
    pub hints: bool,
    pub undo: bool,
    pub(super) changed: bool,
    pub(super) grown_from: Option<String>,
    pub result: Option<Ending>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub details: Details,
    #[serde(default, skip_serializing_if = "is_default")]
    pub terms: Terms,
    /// For each place in `moves`, the seconds that its mover had left, or `-`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) times: String,
    /// The seconds that have gone on the move after `end`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: String,
    /// By their places in `moves`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) notes: BTreeMap<String, Note>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub fn hex(number: u64) -> String {
    format!("{number:016x}")
}

impl Entry {
    pub fn of<R: Storable>(sitting: &Sitting<R>) -> Self {
        let (game, tree, filing) = (sitting.game(), sitting.tree(), &sitting.filing);
        let nodes: Vec<_> = tree.nodes(NodeId::ROOT).collect();
        let place = |node| nodes.iter().position(|&other| other == node).unwrap_or(0);
        let notes = nodes.iter().map(|&node| tree.note(node)).enumerate();
        let notes = notes.filter(|(_, note)| !is_default(*note));
        let time = |time| in_seconds(time).to_string();
        let times = nodes[1..].iter().map(|&node| tree.left(node).map_or("-".into(), time));
        Self {
            game: R::NAME.into(),
            id: hex(filing.id),
            date: filing.date.clone(),
            start: tree.start().to_text(),
            moves: lines::write(tree),
            shown: place(sitting.shown()),
            end: place(sitting.end()),
            length: tree.number(if sitting.is_finished() {
                tree.main_end()
            } else {
                sitting.end()
            }),
            seats: game.sides(tree.main_end()),
            terms: game.terms,
            times: game
                .terms
                .clock
                .map(|_| times.collect::<Vec<_>>().join(" "))
                .unwrap_or_default(),
            spent: game.terms.clock.map(|_| time(sitting.spent())).unwrap_or_default(),
            record: filing.is_record,
            origin: filing.origin.clone(),
            hints: filing.used_hints,
            undo: filing.used_undo,
            changed: filing.has_changes,
            grown_from: filing.grown_from.map(hex),
            result: game.ending(),
            details: game.details.clone(),
            notes: notes.map(|(place, note)| (place.to_string(), note.clone())).collect(),
        }
    }

    /// Replays the moves. The error is a clause that says what is wrong with them.
    pub(super) fn restore<R: Storable>(&self) -> Result<Sitting<R>, Phrase> {
        let (mut tree, nodes) = lines::read(R::from_text(&self.start)?, &self.moves)?;
        for (place, note) in &self.notes {
            let node = place.parse().ok().and_then(|place: usize| nodes.get(place));
            *tree.note_mut(*node.ok_or(phrase!(note_without_move))?) = note.clone();
        }
        for (&node, left) in nodes[1..].iter().zip(self.times.split_whitespace()) {
            tree.set_left(node, seconds(left));
        }
        let number = |hex: &String| u64::from_str_radix(hex, 16).map_err(|_| phrase!(bad_game_id));
        let filing = Filing {
            id: number(&self.id)?,
            date: self.date.clone(),
            is_record: self.record,
            origin: self.origin.clone(),
            used_hints: self.hints,
            used_undo: self.undo,
            grown_from: self.grown_from.as_ref().map(number).transpose()?,
            has_changes: self.changed,
        };
        let [shown, end] =
            [self.shown, self.end].map(|place| *nodes.get(place).unwrap_or(&tree.main_end()));
        let (details, terms) = (self.details.clone(), self.terms);
        let mut game = Game { details, terms, ..Game::new(tree, self.seats) };
        // If the colours were exchanged, exchanging them again gives the order of the players.
        game.seats = game.sides(game.tree.main_end());
        let mut sitting = Sitting::new(game.with_result(self.result), filing).at(shown, end);
        sitting.set_spent(seconds(&self.spent).unwrap_or_default());
        Ok(sitting)
    }

    /// The game as it is opened from My games.
    pub fn open<R: Storable>(&self) -> Result<Sitting<R>, Phrase> {
        let mut sitting = self.restore()?;
        (sitting.filing.grown_from, sitting.filing.has_changes) = (Some(self.key()), false);
        Ok(sitting)
    }

    /// Its id in the archive. It covers the moves and their past, so no other continuation of the
    /// same game, in this window or another, has the same. For one line alone it is format 1's.
    pub(super) fn key(&self) -> u64 {
        let off_board = self.result.and_then(|ending| match ending.cause {
            Cause::Resignation => Some(0),
            Cause::Time if !self.record => Some(1),
            Cause::Agreement => Some(2),
            _ => None,
        });
        let notes = self.notes.iter().flat_map(|(place, note)| [place, &note.comment]);
        // Marks are left out: a game whose marks have changed has grown from another entry.
        let texts = [&self.id, &self.moves].into_iter().chain(&self.grown_from).chain(notes);
        let bytes = texts.flat_map(|text| text.bytes()).chain(off_board);
        let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        bytes.fold(0xcbf2_9ce4_8422_2325, fnv)
    }
}
