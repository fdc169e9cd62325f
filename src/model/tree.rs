//! Every move that was tried in a game, with what was said about each.

use super::bulk::Bulk;
use super::node::{NodeId, Note, Play};
use super::rules::Rules;
use super::side::Side;
use smallvec::SmallVec;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::iter::successors;
use std::sync::Arc;
use std::time::Duration;

const USUAL_NODES: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Node<R: Rules> {
    position: R,
    /// The parent, and what was done there.
    origin: Option<(NodeId, Play<R::Move>)>,
    /// How many moves lead here, and how many plays of any kind.
    number: u32,
    depth: u32,
    /// On the clock of whoever acted, afterwards.
    left: Option<Duration>,
    /// Nearly every node has one, and a database has millions of nodes.
    pub children: SmallVec<[NodeId; 4]>,
    note: Note,
}

/// Where a tree holds one of its nodes.
enum Held<'a, R: Rules> {
    Loose(&'a Node<R>),
    Packed(&'a Bulk<R>),
}

/// One step of a walk through a whole tree. The lines from a fork each open and close.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Open,
    Node(NodeId),
    Close,
}

/// The main line follows each node's first child.
///
/// Forced passes are made at once and have no node, so every position here has a real move to
/// make or is the end, and moves are numbered as players number them. Any other [`Play`] has a
/// node, but no number of its own.
///
/// A large tree that was read has a [`Bulk`], which its clones share. Only what has been added or
/// changed since is loose, so a clone or a save costs no more than that.
#[derive(Clone, Debug)]
pub struct Tree<R: Rules> {
    start: R,
    pub(super) bulk: Option<Arc<Bulk<R>>>,
    /// These take the places of the bulk's own.
    pub(super) changed: BTreeMap<NodeId, Node<R>>,
    /// Their ids follow the bulk's. Deleted nodes stay here, unlinked, so that no id is used twice.
    pub(super) nodes: Vec<Node<R>>,
    /// Where the main line stops although variations go on, as after a resignation.
    pub(super) early_end: Option<NodeId>,
}

impl<R: Rules> Tree<R> {
    pub fn new(start: R) -> Self {
        let mut tree = Self::without_nodes(start.clone());
        tree.push(start, None);
        tree
    }

    pub(super) fn of_bulk(bulk: Bulk<R>) -> Self {
        let tree = Self::without_nodes(bulk.start().clone());
        Self { bulk: Some(Arc::new(bulk)), ..tree }
    }

    fn without_nodes(start: R) -> Self {
        let nodes = Vec::with_capacity(USUAL_NODES);
        Self { start, bulk: None, changed: BTreeMap::new(), nodes, early_end: None }
    }

    pub fn bulk(&self) -> Option<&Arc<Bulk<R>>> {
        self.bulk.as_ref()
    }

    /// Whether it is too large to ask every node for its position or its note.
    pub fn is_packed(&self) -> bool {
        self.bulk.is_some()
    }

    pub(super) fn packed_count(&self) -> usize {
        self.bulk.as_ref().map_or(0, |bulk| bulk.count())
    }

    #[inline]
    fn held(&self, node: NodeId) -> Held<'_, R> {
        match &self.bulk {
            Some(bulk) if node.index() < bulk.count() => {
                self.changed.get(&node).map_or(Held::Packed(bulk), Held::Loose)
            }
            _ => Held::Loose(&self.nodes[node.index() - self.packed_count()]),
        }
    }

    pub(super) fn node_mut(&mut self, node: NodeId) -> &mut Node<R> {
        let packed = self.packed_count();
        let Some(bulk) = self.bulk.as_ref().filter(|_| node.index() < packed) else {
            return &mut self.nodes[node.index() - packed];
        };
        self.changed.entry(node).or_insert_with(|| Node {
            position: bulk.position(node).clone(),
            origin: bulk.origin(node),
            number: bulk.number(node),
            depth: bulk.depth(node),
            left: bulk.left(node),
            children: bulk.children(node).into(),
            note: bulk.note(node).clone(),
        })
    }

    fn push(&mut self, position: R, origin: Option<(NodeId, Play<R::Move>)>) {
        let position = position.settled();
        let (children, note) = Default::default();
        let (number, depth) = origin.map_or((0, 0), |(parent, play)| {
            let number = self.number(parent) + usize::from(play.mv().is_some());
            (number as u32, self.depth(parent) as u32 + 1)
        });
        self.nodes.push(Node { position, origin, number, depth, left: None, children, note });
    }

    /// Adds `mv` after every other child of `parent`, even one with the same move.
    pub fn add(&mut self, parent: NodeId, mv: R::Move) -> Result<NodeId, R::Illegal> {
        Ok(self.link(parent, Play::Move(mv), self.position(parent).after(mv)?))
    }

    /// The same for a move that was made elsewhere, which may be a [`Rules::forfeit`] or follow one.
    pub fn add_recorded(&mut self, parent: NodeId, mv: R::Move) -> Result<NodeId, R::Illegal> {
        let unclaimed = self.position(parent).unclaimed();
        let position = unclaimed.as_ref().unwrap_or(self.position(parent)).after_recorded(mv)?;
        unclaimed.into_iter().for_each(|it| self.node_mut(parent).position = it);
        Ok(self.link(parent, Play::Move(mv), position))
    }

    /// The same for any play, unless the position refuses it.
    pub fn add_play(&mut self, parent: NodeId, play: Play<R::Move>) -> Option<NodeId> {
        let before = self.position(parent);
        let position = match play {
            Play::Move(mv) => return self.add_recorded(parent, mv).ok(),
            Play::Pass => before.passed()?,
            _ => before.clone(),
        };
        Some(self.link(parent, play, position))
    }

    fn link(&mut self, parent: NodeId, play: Play<R::Move>, position: R) -> NodeId {
        let node = NodeId::at(self.packed_count() + self.nodes.len());
        self.push(position, Some((parent, play)));
        self.node_mut(parent).children.push(node);
        node
    }

    /// Makes the line that ends at `end` the main one. The others keep their order.
    pub fn make_main(&mut self, end: NodeId) {
        for pair in self.line(end).windows(2) {
            let place = self.children(pair[0]).iter().position(|&child| child == pair[1]);
            if let Some(place @ 1..) = place {
                self.node_mut(pair[0]).children[..=place].rotate_right(1);
            }
        }
        self.early_end = Some(end).filter(|&end| !self.children(end).is_empty());
    }

    /// Removes `node`, and every line that passes through it.
    pub fn delete(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        self.node_mut(parent).children.retain(|child| *child != node);
        let is_left = |&end: &NodeId| !self.leads_to(node, end) && !self.children(end).is_empty();
        self.early_end = self.early_end.filter(is_left);
    }

    /// As it was set up, which may be with a pass to make.
    pub fn start(&self) -> &R {
        &self.start
    }

    pub fn position(&self, node: NodeId) -> &R {
        match self.held(node) {
            Held::Loose(it) => &it.position,
            Held::Packed(bulk) => bulk.position(node),
        }
    }

    /// The side to move in that position, which need not be worked out for this.
    pub fn turn(&self, node: NodeId) -> Side {
        match self.held(node) {
            Held::Loose(it) => it.position.turn(),
            Held::Packed(bulk) => bulk.turn(node),
        }
    }

    fn origin(&self, node: NodeId) -> Option<(NodeId, Play<R::Move>)> {
        match self.held(node) {
            Held::Loose(it) => it.origin,
            Held::Packed(bulk) => bulk.origin(node),
        }
    }

    /// What led to `node`.
    pub fn play(&self, node: NodeId) -> Option<Play<R::Move>> {
        self.origin(node).map(|(_, play)| play)
    }

    /// The same, if it was a move.
    pub fn last_move(&self, node: NodeId) -> Option<R::Move> {
        self.play(node)?.mv()
    }

    /// Who made that move, or passed.
    pub fn mover(&self, node: NodeId) -> Option<Side> {
        let (parent, play) = self.origin(node)?;
        (!play.is_choice()).then(|| self.turn(parent))
    }

    /// How many moves lead to `node`.
    pub fn number(&self, node: NodeId) -> usize {
        match self.held(node) {
            Held::Loose(it) => it.number as usize,
            Held::Packed(bulk) => bulk.number(node) as usize,
        }
    }

    /// Its index in every [`Self::line`] through it.
    pub fn depth(&self, node: NodeId) -> usize {
        match self.held(node) {
            Held::Loose(it) => it.depth as usize,
            Held::Packed(bulk) => bulk.depth(node) as usize,
        }
    }

    /// The time that was left to the mover, if that is known.
    pub fn left(&self, node: NodeId) -> Option<Duration> {
        match self.held(node) {
            Held::Loose(it) => it.left,
            Held::Packed(bulk) => bulk.left(node),
        }
    }

    pub fn set_left(&mut self, node: NodeId, left: Option<Duration>) {
        self.node_mut(node).left = left;
    }

    pub fn note(&self, node: NodeId) -> &Note {
        match self.held(node) {
            Held::Loose(it) => &it.note,
            Held::Packed(bulk) => bulk.note(node),
        }
    }

    /// The same for a walk of many nodes, since it keeps nothing that it unpacks.
    pub fn read_note(&self, node: NodeId) -> Cow<'_, Note> {
        match self.held(node) {
            Held::Loose(it) => Cow::Borrowed(&it.note),
            Held::Packed(bulk) => Cow::Owned(bulk.read_note(node)),
        }
    }

    /// That of its note, which is unpacked only if it has one.
    pub fn comment(&self, node: NodeId) -> &str {
        match self.held(node) {
            Held::Packed(bulk) if !bulk.has_comment(node) => "",
            _ => &self.note(node).comment,
        }
    }

    pub fn note_mut(&mut self, node: NodeId) -> &mut Note {
        &mut self.node_mut(node).note
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.origin(node).map(|(parent, _)| parent)
    }

    pub fn children(&self, node: NodeId) -> &[NodeId] {
        match self.held(node) {
            Held::Loose(it) => &it.children,
            Held::Packed(bulk) => bulk.children(node),
        }
    }

    /// The ways on from `node`: its children, after itself if the main line stops there.
    pub fn ways(&self, node: NodeId) -> Vec<NodeId> {
        let stop = self.early_end.filter(|&end| end == node);
        stop.into_iter().chain(self.children(node).iter().copied()).collect()
    }

    pub fn is_fork(&self, node: NodeId) -> bool {
        self.children(node).len() > 1 || self.early_end == Some(node)
    }

    /// `node`, its parent, and so on to the root.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node))
    }

    pub fn leads_to(&self, node: NodeId, end: NodeId) -> bool {
        self.ancestry(end).any(|above| above == node)
    }

    /// From the root to `end`.
    pub fn line(&self, end: NodeId) -> Vec<NodeId> {
        let mut line = vec![NodeId::ROOT; self.depth(end) + 1];
        self.ancestry(end).for_each(|node| line[self.depth(node)] = node);
        line
    }

    /// Where first children lead from `node`.
    pub fn line_end(&self, node: NodeId) -> NodeId {
        let next = |&node: &NodeId| {
            self.children(node).first().copied().filter(|_| self.early_end != Some(node))
        };
        successors(Some(node), next).last().unwrap_or(node)
    }

    pub fn main_end(&self) -> NodeId {
        self.line_end(NodeId::ROOT)
    }

    /// The nodes of the moves that lead to `end`, each after its parent.
    pub fn steps(&self, end: NodeId) -> Vec<[NodeId; 2]> {
        let line = self.line(end);
        let steps = line.windows(2).map(|pair| [pair[0], pair[1]]);
        steps.filter(|&[_, node]| self.last_move(node).is_some()).collect()
    }

    pub fn moves(&self, end: NodeId) -> Vec<R::Move> {
        self.line(end).into_iter().filter_map(|node| self.last_move(node)).collect()
    }

    /// The same, with the forced passes that come before any of them.
    pub fn moves_and_passes(&self, end: NodeId) -> Vec<R::Move> {
        let pass = |node| self.before_pass(node)?.forced_pass();
        let line = self.line(end);
        line.windows(2)
            .flat_map(|pair| [pass(pair[0]), self.last_move(pair[1])])
            .flatten()
            .collect()
    }

    /// The side that had to pass just before the position at `node`.
    pub fn passer(&self, node: NodeId) -> Option<Side> {
        let due = if node == NodeId::ROOT { self.start.turn() } else { self.mover(node)?.other() };
        Some(due).filter(|&due| due != self.turn(node))
    }

    /// The position in which it had to.
    pub fn before_pass(&self, node: NodeId) -> Option<R> {
        self.passer(node)?;
        match self.origin(node) {
            Some((parent, play)) => self.position(parent).after(play.mv()?).ok(),
            None => Some(self.start.clone()),
        }
    }

    /// `from` and all that follows it, each line to its end before the next begins. A main line
    /// that stops early is a line with nothing in it.
    pub fn walk(&self, from: NodeId) -> impl Iterator<Item = Visit> {
        let mut waiting = vec![Visit::Node(from)];
        std::iter::from_fn(move || {
            let visit = waiting.pop()?;
            match visit {
                Visit::Node(node) if self.is_fork(node) => {
                    for way in self.ways(node).into_iter().rev() {
                        let first = (way != node).then_some(Visit::Node(way));
                        waiting
                            .extend([Visit::Close].into_iter().chain(first).chain([Visit::Open]));
                    }
                }
                Visit::Node(node) => {
                    waiting.extend(self.children(node).first().copied().map(Visit::Node))
                }
                Visit::Open | Visit::Close => {}
            }
            Some(visit)
        })
    }

    /// The nodes of that walk.
    pub fn nodes(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![from];
        std::iter::from_fn(move || {
            waiting.pop().inspect(|&node| waiting.extend(self.children(node).iter().rev()))
        })
    }

    /// Every other line leaves the main one somewhere, so that is the only place to look.
    pub fn has_forks(&self) -> bool {
        self.ancestry(self.main_end()).any(|node| self.is_fork(node))
    }

    pub fn has_comments(&self) -> bool {
        self.nodes(NodeId::ROOT).any(|node| !self.comment(node).is_empty())
    }

    /// A new tree with nothing but the line that ends at `end`.
    pub fn only_line(&self, end: NodeId) -> Self {
        let line = self.line(end);
        let copy = |(depth, &node): (usize, &NodeId)| Node {
            position: self.position(node).clone(),
            origin: self.play(node).map(|play| (NodeId::at(depth - 1), play)),
            number: self.number(node) as u32,
            depth: depth as u32,
            left: self.left(node),
            children: (depth + 1..line.len()).take(1).map(NodeId::at).collect(),
            note: self.note(node).clone(),
        };
        let mut tree = Self::without_nodes(self.start.clone());
        tree.nodes.extend(line.iter().enumerate().map(copy));
        tree
    }

    /// The same without choices and times, for a new game to go on from.
    pub fn only_play(&self, end: NodeId) -> Self {
        let (mut tree, mut last) = (Self::new(self.start.clone()), NodeId::ROOT);
        *tree.note_mut(last) = self.note(last).clone();
        for node in self.line(end) {
            if let Some(play) = self.play(node).filter(|play| !play.is_choice()) {
                last = tree.link(last, play, self.position(node).clone());
                *tree.note_mut(last) = self.note(node).clone();
            }
        }
        tree
    }
}

/// The same lines in the same order, with the same notes and times, whatever their ids.
impl<R: Rules> PartialEq for Tree<R> {
    fn eq(&self, other: &Self) -> bool {
        type Content<'a, M> = (Option<Play<M>>, Option<Duration>, Cow<'a, Note>);
        fn content<R: Rules>(tree: &Tree<R>, visit: Visit) -> Result<Content<'_, R::Move>, Visit> {
            let Visit::Node(node) = visit else { return Err(visit) };
            Ok((tree.play(node), tree.left(node), tree.read_note(node)))
        }
        let [ours, theirs] = [self, other]
            .map(|tree| tree.walk(NodeId::ROOT).map(move |visit| content(tree, visit)));
        self.start == other.start && ours.eq(theirs)
    }
}

impl<R: Rules> Eq for Tree<R> {}
