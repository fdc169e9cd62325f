//! A game's stored fields, which can be listed without replaying its moves.

use crate::model::{
    Conduct, Details, Ending, Finish, Game, Match, NodeId, Note, OpenGame, Origin, Rules, SaveInfo,
    Scoresheet, Seat, Stake, Study, Terms, in_seconds, lines, seconds,
};
use crate::store::Versioned;
use crate::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Deref;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// `shown` and `end` are places in `moves`.
    pub(super) shown: usize,
    pub(super) end: usize,
    /// The length of the main line if the game is finished, and else of the line that is followed.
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
    pub scores: Vec<Finish>,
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
    /// The notes, keyed by their places in `moves`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) notes: BTreeMap<String, Note>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Versioned for Entry {}

/// A match or a study.
pub trait Saved<R: Rules>: Deref<Target = Scoresheet<R>> {
    fn entry(&self) -> Entry;
}

impl<R: Rules> Saved<R> for Match<R> {
    fn entry(&self) -> Entry {
        let Conduct { used_hints: hints, used_undo: undo, stake, scores } = self.conduct.clone();
        let spent = self.game().terms.clock.map(|_| in_seconds(self.spent()).to_string());
        Entry { hints, undo, stake, scores, spent: spent.unwrap_or_default(), ..Entry::of(self) }
    }
}

impl<R: Rules> Saved<R> for Study<R> {
    fn entry(&self) -> Entry {
        let (study, rule_assumed) = (self.is_on_study_board, self.is_rule_assumed);
        Entry { record: true, study, rule_assumed, ..Entry::of(self) }
    }
}

impl<R: Rules> Saved<R> for OpenGame<R> {
    fn entry(&self) -> Entry {
        match self {
            Self::Match(game) => game.entry(),
            Self::Study(study) => study.entry(),
        }
    }
}

impl Entry {
    fn of<R: Rules>(sheet: &Scoresheet<R>) -> Self {
        let (game, tree) = (sheet.game(), sheet.tree());
        let SaveInfo { id, title, date, origin, .. } = sheet.info.clone();
        let nodes: Vec<_> = tree.nodes(NodeId::ROOT).collect();
        let place = |node| nodes.iter().position(|&other| other == node).unwrap_or(0);
        let notes = nodes.iter().map(|&node| tree.note(node)).enumerate();
        let notes = notes.filter(|(_, note)| !is_default(*note));
        let time = |&node| tree.left(node).map_or("-".into(), |it| in_seconds(it).to_string());
        let times = game.terms.clock.map(|_| nodes[1..].iter().map(time).collect::<Vec<_>>());
        Self {
            game: R::NAME.into(),
            id,
            title,
            date,
            origin,
            start: tree.start().to_text(),
            moves: lines::write(tree),
            shown: place(sheet.shown()),
            end: place(sheet.end()),
            length: tree.number(if sheet.is_finished() { tree.main_end() } else { sheet.end() }),
            seats: game.sides(tree.main_end()),
            terms: game.terms,
            times: times.unwrap_or_default().join(" "),
            result: game.ending(),
            details: game.details.clone(),
            notes: notes.map(|(place, note)| (place.to_string(), note.clone())).collect(),
            ..Self::default()
        }
    }

    /// Replays the moves. The error is a clause that says what is wrong with them.
    pub fn open<R: Rules>(&self) -> Result<OpenGame<R>, Phrase> {
        let (mut tree, nodes) = lines::read(R::from_text(&self.start)?, &self.moves)?;
        for (place, note) in &self.notes {
            let node = place.parse().ok().and_then(|place: usize| nodes.get(place));
            *tree.note_mut(*node.ok_or(phrase!(note_without_move))?) = note.clone();
        }
        for (&node, left) in nodes[1..].iter().zip(self.times.split_whitespace()) {
            tree.set_left(node, seconds(left));
        }
        let Self { id, title, date, origin, details, terms, stake, scores, .. } = self.clone();
        let [shown, end] =
            [self.shown, self.end].map(|place| *nodes.get(place).unwrap_or(&tree.main_end()));
        let mut game = Game { details, terms, ..Game::new(tree, self.seats) };
        // If the colours were exchanged, exchanging them again gives the order of the players.
        game.seats = game.sides(game.tree.main_end());
        let info = SaveInfo { id, title, date, origin, has_work: true, is_guest: false };
        let sheet = Scoresheet::new(game.with_result(self.result), info).at(shown, end);
        if self.record {
            let (is_on_study_board, is_rule_assumed) = (self.study, self.rule_assumed);
            return Ok(OpenGame::Study(Study { sheet, is_on_study_board, is_rule_assumed }));
        }
        let mut game = Match::new(sheet);
        game.conduct = Conduct { used_hints: self.hints, used_undo: self.undo, stake, scores };
        game.set_spent(seconds(&self.spent).unwrap_or_default());
        Ok(OpenGame::Match(game))
    }
}
