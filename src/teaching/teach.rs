//! What a game supplies to be taught: its engine, its coach's ideas and its lessons.

use super::coach::{Idea, Merit, Nodes, Reason, Scrutiny, Term};
use super::openings::Opening;
use super::school::{Chapter, Lesson, Problem, Theme};
use crate::lots::Lots;
use crate::model::{Engine, Line, NodeId, RUNGS, Rules, Score, Tree};
use crate::words::Phrase;

/// Every sentence must state only facts that were checked on the position.
pub trait Teach: Rules {
    type Engine: Engine<Self>;

    /// What the coach can find wrong with a move, with the most telling reason first.
    const IDEAS: &[Idea<Self>];
    const TERMS: &[Term];
    const NODES: Nodes;
    /// Names its school's screen, and the file of the player's progress.
    const SCHOOL: &str;
    /// Of each rung, from its measured score against the one below.
    const RATINGS: [i32; RUNGS];
    const LESSONS: &[Lesson];
    /// They share out the lessons, in order.
    const CHAPTERS: &[Chapter];
    /// The positions that [`Lesson::drill_steps`] reads.
    const DRILLS: &str;
    const THEMES: &[Theme];
    /// The most moves of both sides in a win that a player is asked to play out.
    const LONGEST_WIN: usize;
    /// Whether it is won by threats. Its moves are then too many to score them all, and a study
    /// lists the defences instead.
    const HAS_THREATS: bool = false;

    /// What `line`'s first move achieves, if that can be named.
    fn merit(&self, line: &Line<Self::Move>) -> Option<Merit<Self::Move>>;

    /// A clue to a move that has no such merit, and the stones that it rings.
    fn nudge(&self, mv: Self::Move) -> (Phrase, Vec<Self::Move>);

    /// Whether the coach searches from here to the end of the game.
    fn is_solvable(&self, _scrutiny: Scrutiny) -> bool {
        false
    }

    /// The moves that meet a plain chance or threat, if there is one that can be met.
    fn duties(&self) -> Vec<Self::Move> {
        Vec::new()
    }

    /// The moves that the first lessons would choose among, where they have a view.
    fn sensible_moves(&self) -> Vec<Self::Move> {
        self.duties()
    }

    /// Whether `mv` neglects its duties.
    fn is_oversight(&self, _mv: Self::Move) -> bool {
        false
    }

    /// Why `mv` loses on the spot, if it is a [`Rules::forfeit`].
    fn foul(&self, _mv: Self::Move) -> Option<Reason<Self::Move>> {
        None
    }

    /// The final margin that `score` stands for, in a game that is counted.
    fn margin(_score: Score) -> Option<i32> {
        None
    }

    /// The easiest first.
    fn problems() -> &'static [Problem];

    /// Whether `mv` forces a reply, and leaves the opponent's threat standing.
    fn only_delays(&self, _mv: Self::Move) -> bool {
        false
    }

    /// The place of the lesson that teaches the coach's idea of this code.
    fn lesson_on(idea: &str) -> Option<usize> {
        Self::LESSONS.iter().position(|lesson| lesson.ideas.contains(&idea))
    }

    /// The openings that have names.
    fn openings() -> &'static [Opening<Self>];

    /// Lists of moves from this first position that leave the game even.
    fn balanced_openings(&self) -> Vec<&'static str>;
}

/// The last named opening that was reached on the way to `node`.
pub fn opening_at<R: Teach>(tree: &Tree<R>, node: NodeId) -> Option<&'static Opening<R>> {
    let longest = R::openings().iter().map(Opening::length).max()?;
    tree.ancestry(node).filter(|&node| tree.number(node) <= longest).find_map(|node| {
        let hash = tree.position(node).canonical_hash();
        R::openings().iter().find(|opening| opening.canonical_hash == hash)
    })
}

/// One of the balanced openings, turned or mirrored at random.
pub fn drawn_opening<R: Teach>(start: &R, rng: &mut fastrand::Rng) -> Tree<R> {
    let line = rng.pick(start.balanced_openings()).unwrap_or_default();
    let (symmetry, mut tree) = (start.symmetry(rng.u8(..8)), Tree::new(start.clone()));
    let mut moves = line.split_whitespace().filter_map(|word| word.parse().ok());
    _ = moves.try_fold(NodeId::ROOT, |node, mv| tree.add(node, start.turned(mv, symmetry)));
    tree
}
