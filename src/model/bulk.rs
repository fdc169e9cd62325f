//! The part of a large tree that never changes, at 24 bytes a node.
//!
//! Its nodes are in the order of a walk. A position is worked out, and a note is unpacked, only
//! when it is first asked for.

use super::node::{NodeId, Note, Play};
use super::place::Place;
use super::rules::Rules;
use super::side::Side;
use super::{packed_note, word};
use crate::hash::fnv;
use std::fmt::{self, Debug, Write};
use std::iter::successors;
use std::sync::OnceLock;
use std::time::Duration;

const PAGE: usize = 256;
/// In the text it follows a play after which the side to move is not the other one.
const SAME_TURN: char = '*';
static NO_NOTE: Note = Note { comment: String::new(), properties: Vec::new() };

struct Row<M> {
    parent: NodeId,
    /// Where its line of the notes begins. The first line is empty.
    note: u32,
    number: u16,
    depth: u16,
    /// The root's means nothing.
    play: Play<M>,
    turn: Side,
}

/// A bulk that is being made, in the order of a walk.
pub(super) struct Rows<R: Rules> {
    start: R,
    rows: Vec<Row<R::Move>>,
    notes: String,
}

impl<R: Rules> Rows<R> {
    pub fn new(start: R) -> Self {
        let (parent, turn) = (NodeId::ROOT, start.clone().settled().turn());
        let root = Row { parent, note: 0, number: 0, depth: 0, play: Play::Pass, turn };
        Self { start, rows: vec![root], notes: "\n".into() }
    }

    /// `turn` is the side to move afterwards.
    pub fn add(&mut self, parent: NodeId, play: Play<R::Move>, turn: Side) -> NodeId {
        let above = &self.rows[parent.index()];
        let number = above.number.saturating_add(play.mv().is_some().into());
        let depth = above.depth.saturating_add(1);
        self.rows.push(Row { parent, note: 0, number, depth, play, turn });
        NodeId::at(self.rows.len() - 1)
    }

    pub fn set_note(&mut self, node: NodeId, write: impl FnOnce(&mut String)) {
        let start = self.notes.len();
        write(&mut self.notes);
        if self.notes.len() > start {
            self.notes.push('\n');
            self.rows[node.index()].note = start as u32;
        }
    }

    pub fn finish(self) -> Bulk<R> {
        let mut bulk = self.linked(0);
        bulk.digest = fnv(bulk.lines().flat_map(String::into_bytes));
        bulk
    }

    fn linked(self, digest: u64) -> Bulk<R> {
        let Self { start, mut rows, mut notes } = self;
        rows.shrink_to_fit();
        notes.shrink_to_fit();
        let mut firsts = vec![0u32; rows.len() + 1];
        rows[1..].iter().for_each(|row| firsts[row.parent.index()] += 1);
        // Each entry begins as the end of its node's children, and is counted down to their start.
        (1..firsts.len()).for_each(|index| firsts[index] += firsts[index - 1]);
        let mut children = vec![NodeId::ROOT; rows.len() - 1];
        for (index, row) in rows.iter().enumerate().skip(1).rev() {
            let first = &mut firsts[row.parent.index()];
            *first -= 1;
            children[*first as usize] = NodeId::at(index);
        }
        let (positions, unpacked) = (Lazy::new(rows.len()), Lazy::new(rows.len()));
        Bulk { start, rows, notes, firsts, children, digest, positions, unpacked }
    }
}

pub struct Bulk<R: Rules> {
    start: R,
    rows: Vec<Row<R::Move>>,
    notes: String,
    /// Where each node's children begin, and the last one's end.
    firsts: Vec<u32>,
    children: Vec<NodeId>,
    digest: u64,
    positions: Lazy<R>,
    unpacked: Lazy<Note>,
}

impl<R: Rules> Bulk<R> {
    /// Of its text.
    pub fn digest(&self) -> u64 {
        self.digest
    }

    pub(super) fn start(&self) -> &R {
        &self.start
    }

    pub(super) fn count(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn origin(&self, node: NodeId) -> Option<(NodeId, Play<R::Move>)> {
        let Row { parent, play, .. } = self.rows[node.index()];
        (node != NodeId::ROOT).then_some((parent, play))
    }

    pub(super) fn number(&self, node: NodeId) -> u32 {
        self.rows[node.index()].number.into()
    }

    pub(super) fn depth(&self, node: NodeId) -> u32 {
        self.rows[node.index()].depth.into()
    }

    pub(super) fn turn(&self, node: NodeId) -> Side {
        self.rows[node.index()].turn
    }

    pub(super) fn children(&self, node: NodeId) -> &[NodeId] {
        &self.children[self.firsts[node.index()] as usize..self.firsts[node.index() + 1] as usize]
    }

    pub(super) fn position(&self, node: NodeId) -> &R {
        let ancestry = successors(Some(node), |&it| Some(self.origin(it)?.0));
        let unknown: Vec<_> =
            ancestry.skip(1).take_while(|&it| self.positions.slot(it).get().is_none()).collect();
        // From the top down, so that no call goes deeper than the parent.
        unknown.into_iter().rev().for_each(|above| _ = self.work_out(above));
        self.work_out(node)
    }

    fn work_out(&self, node: NodeId) -> &R {
        self.positions.slot(node).get_or_init(|| {
            let position = self.origin(node).map_or(self.start.clone(), |(parent, play)| {
                let before = self.work_out(parent);
                let after = match play {
                    Play::Move(mv) => before.after_recorded(mv).ok(),
                    Play::Pass => before.passed(),
                    _ => None,
                };
                after.unwrap_or(before.clone())
            });
            let position = position.settled();
            let unclaimed = position.unclaimed().filter(|_| !self.children(node).is_empty());
            Box::new(unclaimed.unwrap_or(position))
        })
    }

    fn note_line(&self, node: NodeId) -> &str {
        let rest = &self.notes[self.rows[node.index()].note as usize..];
        &rest[..rest.find('\n').unwrap_or(0)]
    }

    pub(super) fn has_comment(&self, node: NodeId) -> bool {
        !matches!(self.notes.as_bytes()[self.rows[node.index()].note as usize], b'\t' | b'\n')
    }

    pub(super) fn left(&self, node: NodeId) -> Option<Duration> {
        packed_note::left(self.note_line(node))
    }

    pub(super) fn read_note(&self, node: NodeId) -> Note {
        packed_note::read(self.note_line(node))
    }

    pub(super) fn note(&self, node: NodeId) -> &Note {
        match self.rows[node.index()].note {
            0 => &NO_NOTE,
            _ => self.unpacked.slot(node).get_or_init(|| Box::new(self.read_note(node))),
        }
    }

    /// Each line of it is a depth, the plays that follow the latest node of that depth, and after
    /// a tab any note on the last of them.
    pub fn text(&self) -> String {
        self.lines().collect()
    }

    /// That text, a few thousand nodes at a time.
    fn lines(&self) -> impl Iterator<Item = String> {
        // To spell each move afresh would take most of the time.
        let mut spelt = vec![String::new(); Place::COUNT];
        (0..self.rows.len()).step_by(PAGE * 16).map(move |first| {
            let mut text = String::new();
            for (index, row) in self.rows.iter().enumerate().skip(first).take(PAGE * 16) {
                let above = &self.rows[row.parent.index()];
                if index == 0 {
                    text.push('0');
                } else {
                    if row.parent.index() + 1 != index || above.note != 0 {
                        _ = write!(text, "\n{}", above.depth);
                    }
                    text.push(' ');
                    match row.play.mv().and_then(R::place).map(|it| &mut spelt[it.index()]) {
                        Some(word) if !word.is_empty() => text += word,
                        word => {
                            word.into_iter().for_each(|word| word::write(row.play, word));
                            word::write(row.play, &mut text);
                        }
                    }
                    text.extend((row.turn == above.turn).then_some(SAME_TURN));
                }
                if row.note != 0 {
                    text.push('\t');
                    text += self.note_line(NodeId::at(index));
                }
            }
            text
        })
    }

    /// The moves were judged by the rules when it was made, so a right `digest` is all they need.
    pub(super) fn read(start: R, text: &str, digest: u64) -> Option<Self> {
        if fnv(text.bytes()) != digest {
            return None;
        }
        let (mut rows, mut line) = (Rows::new(start), vec![NodeId::ROOT]);
        for run in text.split('\n') {
            let (plays, note) = run.split_once('\t').unwrap_or((run, ""));
            let mut words = plays.split_ascii_whitespace();
            let depth: usize = words.next()?.parse().ok()?;
            let mut node = *line.get(depth)?;
            line.truncate(depth + 1);
            for written in words {
                let (before, plain) =
                    (rows.rows[node.index()].turn, written.strip_suffix(SAME_TURN));
                let turn = if plain.is_some() { before } else { before.other() };
                node = rows.add(node, word::read(plain.unwrap_or(written))?, turn);
                line.push(node);
            }
            u16::try_from(line.len()).ok()?;
            rows.set_note(node, |notes| *notes += note);
        }
        Some(rows.linked(digest))
    }
}

impl<R: Rules> Debug for Bulk<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Bulk({:016x})", self.digest)
    }
}

type Slot<T> = OnceLock<Box<T>>;

/// A slot for each node, in pages that are made as they are needed.
struct Lazy<T>(Vec<Slot<[Slot<T>; PAGE]>>);

impl<T> Lazy<T> {
    fn new(count: usize) -> Self {
        Self((0..count.div_ceil(PAGE)).map(|_| OnceLock::new()).collect())
    }

    fn slot(&self, node: NodeId) -> &Slot<T> {
        let page = &self.0[node.index() / PAGE];
        &page.get_or_init(|| Box::new([const { OnceLock::new() }; PAGE]))[node.index() % PAGE]
    }
}
