//! Every move that was tried in a game, with what was said about each.

use super::rules::Rules;
use super::side::Side;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use std::iter::successors;
use std::time::Duration;

const USUAL_NODES: usize = 64;

/// A position in a tree. It means the same for as long as the tree lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    pub const ROOT: Self = Self(0);
}

/// What a player does that gets a node. All but a move and a pass leave the board as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Play<M> {
    Move(M),
    /// By choice, as renju allows.
    Pass,
    Take(Side),
    /// Takes no colour, and goes on with the opening rule's other steps.
    Branch,
    Declare(u8),
    Offer(M),
}

impl<M> Play<M> {
    pub fn mv(self) -> Option<M> {
        if let Self::Move(mv) = self { Some(mv) } else { None }
    }

    pub fn is_choice(self) -> bool {
        !matches!(self, Self::Move(_) | Self::Pass)
    }

    pub fn map(self, change: impl FnOnce(M) -> M) -> Self {
        match self {
            Self::Move(mv) => Self::Move(change(mv)),
            Self::Offer(mv) => Self::Offer(change(mv)),
            other => other,
        }
    }
}

/// What is said at a node.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Note {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// Names and values as SGF has them: marks, and what another program put there.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub properties: Vec<(String, String)>,
}

impl Note {
    /// Adds a paragraph to the comment.
    pub fn say(&mut self, more: &str) {
        if !self.comment.is_empty() && !more.is_empty() {
            self.comment.push_str("\n\n");
        }
        self.comment.push_str(more);
    }
}

#[derive(Clone, Debug)]
struct Node<R: Rules> {
    position: R,
    /// The parent, and what was done there.
    origin: Option<(NodeId, Play<R::Move>)>,
    /// How many moves lead here, and how many plays of any kind.
    number: u32,
    depth: u32,
    /// On the clock of whoever acted, afterwards.
    left: Option<Duration>,
    /// Nearly every node has one, and a database has millions of nodes.
    children: SmallVec<[NodeId; 2]>,
    note: Note,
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
#[derive(Clone, Debug)]
pub struct Tree<R: Rules> {
    start: R,
    /// Deleted nodes stay here, unlinked, so that no id is used twice.
    nodes: Vec<Node<R>>,
    /// Where the main line stops although variations go on, as after a resignation.
    early_end: Option<NodeId>,
}

impl<R: Rules> Tree<R> {
    pub fn new(start: R) -> Self {
        let mut tree =
            Self { start: start.clone(), nodes: Vec::with_capacity(USUAL_NODES), early_end: None };
        tree.push(start, None);
        tree
    }

    fn push(&mut self, position: R, origin: Option<(NodeId, Play<R::Move>)>) {
        let position = position.settled();
        let (children, note) = Default::default();
        let (number, depth) = origin.map_or((0, 0), |(parent, play)| {
            let parent = &self.nodes[parent.0];
            (parent.number + u32::from(play.mv().is_some()), parent.depth + 1)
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
        unclaimed.into_iter().for_each(|it| self.nodes[parent.0].position = it);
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
        let node = NodeId(self.nodes.len());
        self.push(position, Some((parent, play)));
        self.nodes[parent.0].children.push(node);
        node
    }

    /// Makes the line that ends at `end` the main one. The others keep their order.
    pub fn make_main(&mut self, end: NodeId) {
        for pair in self.line(end).windows(2) {
            let children = &mut self.nodes[pair[0].0].children;
            let place = children.iter().position(|&child| child == pair[1]).unwrap_or(0);
            children[..=place].rotate_right(1);
        }
        self.early_end = Some(end).filter(|&end| !self.children(end).is_empty());
    }

    /// Removes `node`, and every line that passes through it.
    pub fn delete(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        self.nodes[parent.0].children.retain(|child| *child != node);
        let is_left = |&end: &NodeId| !self.leads_to(node, end) && !self.children(end).is_empty();
        self.early_end = self.early_end.filter(is_left);
    }

    /// As it was set up, which may be with a pass to make.
    pub fn start(&self) -> &R {
        &self.start
    }

    pub fn position(&self, node: NodeId) -> &R {
        &self.nodes[node.0].position
    }

    /// What led to `node`.
    pub fn play(&self, node: NodeId) -> Option<Play<R::Move>> {
        self.nodes[node.0].origin.map(|(_, play)| play)
    }

    /// The same, if it was a move.
    pub fn last_move(&self, node: NodeId) -> Option<R::Move> {
        self.play(node)?.mv()
    }

    /// Who made that move, or passed.
    pub fn mover(&self, node: NodeId) -> Option<Side> {
        let (parent, play) = self.nodes[node.0].origin?;
        (!play.is_choice()).then(|| self.position(parent).turn())
    }

    /// How many moves lead to `node`.
    pub fn number(&self, node: NodeId) -> usize {
        self.nodes[node.0].number as usize
    }

    /// Its index in every [`Self::line`] through it.
    pub fn depth(&self, node: NodeId) -> usize {
        self.nodes[node.0].depth as usize
    }

    /// The time that was left to the mover, if that is known.
    pub fn left(&self, node: NodeId) -> Option<Duration> {
        self.nodes[node.0].left
    }

    pub fn set_left(&mut self, node: NodeId, left: Option<Duration>) {
        self.nodes[node.0].left = left;
    }

    pub fn note(&self, node: NodeId) -> &Note {
        &self.nodes[node.0].note
    }

    pub fn note_mut(&mut self, node: NodeId) -> &mut Note {
        &mut self.nodes[node.0].note
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.0].origin.map(|(parent, _)| parent)
    }

    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node.0].children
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
        Some(due).filter(|&due| due != self.position(node).turn())
    }

    /// The position in which it had to.
    pub fn before_pass(&self, node: NodeId) -> Option<R> {
        self.passer(node)?;
        match self.nodes[node.0].origin {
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
        self.walk(from)
            .filter_map(|visit| if let Visit::Node(node) = visit { Some(node) } else { None })
    }

    /// Every other line leaves the main one somewhere, so that is the only place to look.
    pub fn has_forks(&self) -> bool {
        self.ancestry(self.main_end()).any(|node| self.is_fork(node))
    }

    pub fn has_comments(&self) -> bool {
        self.nodes(NodeId::ROOT).any(|node| !self.note(node).comment.is_empty())
    }

    /// A new tree with nothing but the line that ends at `end`.
    pub fn only_line(&self, end: NodeId) -> Self {
        let line = self.line(end);
        let copy = |(number, node): (usize, &NodeId)| {
            let node = &self.nodes[node.0];
            let origin = node.origin.map(|(_, play)| (NodeId(number - 1), play));
            let children = (number + 1..line.len()).take(1).map(NodeId).collect();
            Node { origin, children, ..node.clone() }
        };
        let nodes = line.iter().enumerate().map(copy).collect();
        Self { start: self.start.clone(), nodes, early_end: None }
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
        type Content<'a, M> = (Option<Play<M>>, Option<Duration>, &'a Note);
        fn content<R: Rules>(tree: &Tree<R>, visit: Visit) -> Result<Content<'_, R::Move>, Visit> {
            let Visit::Node(node) = visit else { return Err(visit) };
            Ok((tree.play(node), tree.left(node), tree.note(node)))
        }
        let [ours, theirs] = [self, other]
            .map(|tree| tree.walk(NodeId::ROOT).map(move |visit| content(tree, visit)));
        self.start == other.start && ours.eq(theirs)
    }
}

impl<R: Rules> Eq for Tree<R> {}
