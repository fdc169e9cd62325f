//! One problem of a set: a position, its caption, and the lines that answer it.

use super::key::{Sign, key, sign};
use crate::model::marks::{self, LABEL, SHAPES, TITLE};
use crate::model::{Game, NodeId, Note, Rules, Seat, Side, Tree};
use crate::words::{Phrase, phrase};

/// SGF's hotspot. It says that the problem is posed here, and that the file is one of problems.
const POSED: &str = "HO";
const MOST_MOVES: usize = 10_000;
/// A longer main line is more likely the rest of a game than an answer.
const LONGEST_ANSWER: usize = 15;

/// How much of what follows a position is its answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Lines,
    NextMove,
    /// None of it, though a move that is marked as wrong keeps its comment.
    Solver,
}

impl Answer {
    /// The likeliest for the position at `node`.
    pub fn suiting<R: Rules>(tree: &Tree<R>, node: NodeId) -> Self {
        if tree.nodes(node).nth(MOST_MOVES).is_some() {
            return Self::NextMove;
        }
        match key(tree, node).map(|first| tree.number(tree.line_end(first)) - tree.number(node)) {
            None => Self::Solver,
            Some(..=LONGEST_ANSWER) => Self::Lines,
            Some(_) => Self::NextMove,
        }
    }
}

/// Its tree starts at the position, whose comment is the caption.
#[derive(Clone)]
pub struct Question<R: Rules>(Tree<R>);

impl<R: Rules> Question<R> {
    /// The position at `node`, with its marks on points and no caption.
    pub fn at(tree: &Tree<R>, node: NodeId, answer: Answer) -> Result<Self, Phrase> {
        if tree.position(node).outcome().is_some() {
            return Err(phrase!(problem_is_over));
        }
        let mut own = Tree::new(tree.position(node).clone());
        let is_on_point = |it: &&(String, String)| it.0 == LABEL || SHAPES.contains(&&*it.0);
        let marks = tree.note(node).properties.iter().filter(is_on_point).cloned();
        own.note_mut(NodeId::ROOT).properties = marks.chain([(POSED.into(), "1".into())]).collect();
        let (mut waiting, mut moves) = (vec![(node, NodeId::ROOT)], 0);
        while let Some((from, to)) = waiting.pop() {
            for &child in tree.children(from) {
                let Some(mv) = tree.last_move(child) else {
                    // An opening rule's choice leaves the board as it is. A pass is no answer.
                    waiting.extend(tree.mover(child).is_none().then_some((child, to)));
                    continue;
                };
                let sign = (answer != Answer::Lines).then(|| sign(tree, child));
                if answer == Answer::Solver && sign != Some(Sign::Wrong) {
                    continue;
                }
                let Ok(copy) = own.add_recorded(to, mv) else { continue };
                *own.note_mut(copy) = tree.note(child).clone();
                // What tells right from wrong may have stood at the end of a line that is cut.
                match sign {
                    None => waiting.push((child, copy)),
                    Some(Sign::Wrong) => marks::suggest(own.note_mut(copy), "?"),
                    Some(Sign::Right) => marks::suggest(own.note_mut(copy), "!"),
                    Some(Sign::Unmarked) => {}
                }
                moves += 1;
            }
            if moves > MOST_MOVES {
                return Err(phrase!(too_many_lines, limit = MOST_MOVES));
            }
        }
        Ok(Self(own))
    }

    /// A record that sets stones poses its problem at once. One that plays up to it does so at a
    /// hotspot or its first fork, or else at its end.
    pub fn in_record(game: &Game<R>) -> Result<Self, Phrase> {
        let tree = &game.tree;
        let is_here = |&node: &NodeId| {
            is_set_up(tree.start()) || tree.is_fork(node) || value(tree.note(node), POSED).is_some()
        };
        let node = tree.line(tree.main_end()).into_iter().find(is_here).unwrap_or(tree.main_end());
        let mut question = Self::at(tree, node, Answer::Lines)?;
        let name = value(tree.note(NodeId::ROOT), TITLE).unwrap_or_default();
        question.set_caption([name, tree.note(node).comment.trim()].join("\n").trim());
        Ok(question)
    }

    /// Whether `game` was written as a problem of a set.
    pub fn is_posed(game: &Game<R>) -> bool {
        value(game.tree.note(NodeId::ROOT), POSED).is_some()
    }

    /// Whether it begins from set stones, and has no players.
    pub fn could_be(game: &Game<R>) -> bool {
        is_set_up(game.tree.start())
            && game.details.black.is_empty()
            && game.details.white.is_empty()
    }

    /// As a game of the set with this title.
    pub fn to_game(&self, title: &str) -> Game<R> {
        let mut game = Game::new(self.0.clone(), Seat::FRIENDS);
        game.details.event = title.into();
        game
    }

    /// As a game like any other.
    pub fn to_study(&self) -> Game<R> {
        let mut game = self.to_game("");
        game.tree.note_mut(NodeId::ROOT).properties.retain(|it| it.0 != POSED);
        game
    }

    pub fn tree(&self) -> &Tree<R> {
        &self.0
    }

    pub fn position(&self) -> &R {
        self.0.position(NodeId::ROOT)
    }

    /// The pupil's.
    pub fn side(&self) -> Side {
        self.position().turn()
    }

    pub fn caption(&self) -> &str {
        &self.0.note(NodeId::ROOT).comment
    }

    pub fn set_caption(&mut self, caption: &str) {
        self.0.note_mut(NodeId::ROOT).comment = caption.into();
    }

    /// The move that the lines go on with at `node`, whoever's it is.
    pub(super) fn sequel(&self, node: NodeId) -> Option<NodeId> {
        match self.0.position(node).turn() == self.side() {
            true => key(&self.0, node),
            false => self.0.children(node).first().copied(),
        }
    }
}

fn is_set_up<R: Rules>(start: &R) -> bool {
    start.all_stones() != start.restart().all_stones()
}

fn value<'a>(note: &'a Note, name: &str) -> Option<&'a str> {
    note.properties.iter().find(|it| it.0 == name).map(|it| it.1.trim())
}
