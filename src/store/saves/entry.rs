//! A game's stored fields, which can be listed without replaying its moves.

use crate::model::{
    Changes, Conduct, Details, Ending, Finish, Game, Match, NodeId, Note, OpenGame, Origin, Rules,
    SaveInfo, Scoresheet, Seat, Side, Stake, Study, Terms, Tree, in_seconds, lines, seconds,
};
use crate::store::annex::Annex;
use crate::store::{Store, Versioned};
use crate::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::Arc;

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
    pub own: Option<Side>,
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
    /// It takes the place of `moves`, `times` and `notes` in a packed tree.
    pub(super) library: Option<Library>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Library {
    /// Of its bulk, in hexadecimal.
    digest: String,
    changes: Changes,
    #[serde(skip)]
    annex: Option<Annex>,
}

impl Library {
    fn of<R: Rules>(tree: &Tree<R>) -> Option<Self> {
        let (bulk, changes) = (Arc::clone(tree.bulk()?), Changes::of(tree)?);
        let digest = bulk.digest();
        let annex = Some(Annex::new(digest, move || bulk.text()));
        Some(Self { digest: format!("{digest:016x}"), changes, annex })
    }

    pub fn digest(&self) -> u64 {
        u64::from_str_radix(&self.digest, 16).unwrap_or_default()
    }

    fn open<R: Rules>(&self, start: R) -> Result<Tree<R>, Phrase> {
        let text = self.annex.as_ref().ok_or(phrase!(bad_library))?.text();
        let text = text.map_err(|error| phrase!(unread_library, why = &error))?;
        self.changes.apply(start, &text, self.digest())
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Only a library needs format 4, so an earlier release still opens every other game.
impl Versioned for Entry {
    const VERSION: u32 = 4;

    fn version(&self) -> u32 {
        if self.library.is_some() { Self::VERSION } else { 3 }
    }
}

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
        let SaveInfo { id, title, date, origin, own, .. } = sheet.info.clone();
        Self {
            game: R::NAME.into(),
            id,
            title,
            date,
            origin,
            own,
            start: tree.start().to_text(),
            length: tree.number(if sheet.is_finished() { tree.main_end() } else { sheet.end() }),
            seats: game.sides(tree.main_end()),
            terms: game.terms,
            result: game.ending(),
            details: game.details.clone(),
            ..Self::of_tree(sheet)
        }
    }

    fn of_tree<R: Rules>(sheet: &Scoresheet<R>) -> Self {
        let (game, tree) = (sheet.game(), sheet.tree());
        if let library @ Some(_) = Library::of(tree) {
            let [shown, end] = [sheet.shown(), sheet.end()].map(|node| tree.place_of(node));
            return Self { library, shown, end, ..Self::default() };
        }
        let nodes: Vec<_> = tree.nodes(NodeId::ROOT).collect();
        let place = |node| nodes.iter().position(|&other| other == node).unwrap_or(0);
        let notes = nodes.iter().map(|&node| tree.note(node)).enumerate();
        let notes = notes.filter(|(_, note)| !is_default(*note));
        let time = |&node| tree.left(node).map_or("-".into(), |it| in_seconds(it).to_string());
        let times = game.terms.clock.map(|_| nodes[1..].iter().map(time).collect::<Vec<_>>());
        Self {
            moves: lines::write(tree),
            shown: place(sheet.shown()),
            end: place(sheet.end()),
            times: times.unwrap_or_default().join(" "),
            notes: notes.map(|(place, note)| (place.to_string(), note.clone())).collect(),
            ..Self::default()
        }
    }

    /// The player's colour, unless they had both or neither.
    pub fn person(&self) -> Option<Side> {
        Seat::challenge(self.seats).map(|(_, person)| person).or(self.own)
    }

    /// As it was read from the file of this `id`. `annex` finds its library's bulk by the digest.
    pub(super) fn filed(mut self, id: u64, annex: impl FnOnce(u64) -> Annex) -> Self {
        if let Some(library) = &mut self.library {
            library.annex = Some(annex(library.digest()));
        }
        Self { id, ..self }
    }

    pub(super) fn annex(&self) -> Option<&Annex> {
        self.library.as_ref()?.annex.as_ref()
    }

    /// Queues it as the document of its id.
    pub(super) fn save(&self, store: &mut Store) {
        store.save_game_with(self.id, self, self.annex().cloned());
    }

    /// With the nodes that are `shown` and `end`, if it has them.
    fn tree<R: Rules>(&self) -> Result<(Tree<R>, [Option<NodeId>; 2]), Phrase> {
        let (start, places) = (R::from_text(&self.start)?, [self.shown, self.end]);
        if let Some(library) = &self.library {
            let tree = library.open(start)?;
            let nodes = places.map(|place| tree.at_place(place));
            return Ok((tree, nodes));
        }
        let (mut tree, nodes) = lines::read(start, &self.moves)?;
        for (place, note) in &self.notes {
            let node = place.parse().ok().and_then(|place: usize| nodes.get(place));
            *tree.note_mut(*node.ok_or(phrase!(note_without_move))?) = note.clone();
        }
        for (&node, left) in nodes[1..].iter().zip(self.times.split_whitespace()) {
            tree.set_left(node, seconds(left));
        }
        Ok((tree, places.map(|place| nodes.get(place).copied())))
    }

    /// Replays the moves. The error is a clause that says what is wrong with them.
    pub fn open<R: Rules>(&self) -> Result<OpenGame<R>, Phrase> {
        let (tree, places) = self.tree()?;
        let Self { id, title, date, origin, own, details, terms, stake, scores, .. } = self.clone();
        let [shown, end] = places.map(|node| node.unwrap_or(tree.main_end()));
        let mut game = Game { details, terms, ..Game::new(tree, self.seats) };
        // If the colours were exchanged, exchanging them again gives the order of the players.
        game.seats = game.sides(game.tree.main_end());
        let info = SaveInfo { id, title, date, origin, own, has_work: true, is_guest: false };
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
