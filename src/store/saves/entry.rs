//! A game's stored fields, which can be listed without replaying its moves.

use crate::model::{
    Details, Ending, Filing, Game, NodeId, Note, Origin, Rules, Score, Seat, Sitting, Stake, Terms,
    in_seconds, lines, seconds,
};
use crate::store::Versioned;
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
    /// It is the name of the file.
    #[serde(skip)]
    pub id: u64,
    pub game: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: String,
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub study: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rule_assumed: bool,
    pub hints: bool,
    pub undo: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stake: Stake,
    pub result: Option<Ending>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub scores: Vec<Score>,
    pub origin: Option<Origin>,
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

impl Versioned for Entry {}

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
            id: filing.id,
            title: filing.title.clone(),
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
            study: filing.is_study,
            rule_assumed: filing.is_rule_assumed,
            stake: filing.stake,
            scores: filing.scores.clone(),
            result: game.ending(),
            details: game.details.clone(),
            notes: notes.map(|(place, note)| (place.to_string(), note.clone())).collect(),
        }
    }

    /// Replays the moves. The error is a clause that says what is wrong with them.
    pub fn open<R: Storable>(&self) -> Result<Sitting<R>, Phrase> {
        let (mut tree, nodes) = lines::read(R::from_text(&self.start)?, &self.moves)?;
        for (place, note) in &self.notes {
            let node = place.parse().ok().and_then(|place: usize| nodes.get(place));
            *tree.note_mut(*node.ok_or(phrase!(note_without_move))?) = note.clone();
        }
        for (&node, left) in nodes[1..].iter().zip(self.times.split_whitespace()) {
            tree.set_left(node, seconds(left));
        }
        let filing = Filing {
            id: self.id,
            title: self.title.clone(),
            date: self.date.clone(),
            is_record: self.record,
            origin: self.origin.clone(),
            used_hints: self.hints,
            used_undo: self.undo,
            is_study: self.study,
            is_rule_assumed: self.rule_assumed,
            stake: self.stake,
            scores: self.scores.clone(),
            has_work: true,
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
}
