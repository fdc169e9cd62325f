//! A piece of work, written down plainly.

use black_and_white_world::games::gomoku::rules::Position;
use black_and_white_world::model::{NodeId, Rules, Scoresheet};
use std::collections::{BTreeMap, BTreeSet};

pub type Line = Vec<String>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    pub comment: String,
    pub marks: usize,
}

/// What the player can see of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Content {
    pub title: String,
    /// Those that were set up.
    pub stones: BTreeSet<String>,
    /// Every position, by the moves that lead there.
    pub notes: BTreeMap<Line, Note>,
    pub shown: Line,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Game,
    Record,
    Study,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    /// The player has put nothing into it yet.
    Untouched,
    Made,
    Deleted,
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub kind: Kind,
    pub state: State,
    pub content: Content,
}

impl Content {
    pub fn of_line(line: Line) -> Self {
        let notes = (0..=line.len()).map(|length| (line[..length].into(), Note::default()));
        Self { title: String::new(), stones: BTreeSet::new(), notes: notes.collect(), shown: line }
    }

    pub fn seen_in(sheet: &Scoresheet<Position>) -> Self {
        let tree = sheet.tree();
        let line = |node| tree.moves(node).iter().map(ToString::to_string).collect();
        let note = |node| {
            let note = tree.note(node);
            let marks = note.properties.iter().filter(|(name, _)| name != "GN").count();
            (line(node), Note { comment: note.comment.clone(), marks })
        };
        let stones = tree.start().all_stones().into_iter();
        Self {
            title: sheet.info.title.clone(),
            stones: stones.map(|(at, _)| Position::move_to(at).unwrap().to_string()).collect(),
            notes: tree.nodes(NodeId::ROOT).map(note).collect(),
            shown: line(sheet.shown()),
        }
    }

    pub fn is_taken(&self, point: &String) -> bool {
        self.stones.contains(point) || self.shown.contains(point)
    }

    pub fn note(&mut self) -> &mut Note {
        self.notes.get_mut(&self.shown).unwrap()
    }

    /// Deletes from the last fork on, or else from the move shown.
    pub fn delete_line(&mut self) {
        let ways = |line: &[String]| {
            self.notes
                .keys()
                .filter(|it| it.len() == line.len() + 1 && it.starts_with(line))
                .count()
        };
        let mut lengths = (1..=self.shown.len()).rev();
        let length =
            lengths.find(|&it| ways(&self.shown[..it - 1]) > 1).unwrap_or(self.shown.len());
        self.shown.truncate(length);
        self.notes.retain(|line, _| !line.starts_with(&self.shown));
        self.shown.pop();
    }
}
