//! A pupil's way through one problem, along its lines for as long as they go.

use super::key::{Sign, key, sign};
use super::question::Question;
use super::umpire::{Bar, Call, Umpire};
use crate::model::{NodeId, Note, Tree};
use crate::teaching::coach::Remark;
use crate::teaching::teach::Teach;
use crate::words::{Phrase, coordinates, phrase, verbatim};
use std::iter::successors;

pub struct Attempt<R: Teach> {
    question: Question<R>,
    /// The moves that have been made.
    board: Tree<R>,
    /// The same position among the problem's lines, perhaps mirrored, until they are left.
    known: Option<NodeId>,
}

impl<R: Teach> Attempt<R> {
    pub fn new(question: Question<R>) -> Self {
        let board = question.tree().only_line(NodeId::ROOT);
        Self { question, board, known: Some(NodeId::ROOT) }
    }

    pub fn question(&self) -> &Question<R> {
        &self.question
    }

    pub fn board(&self) -> &Tree<R> {
        &self.board
    }

    pub fn position(&self) -> &R {
        self.board.position(self.board.main_end())
    }

    pub fn moves(&self) -> Vec<R::Move> {
        self.board.moves(self.board.main_end())
    }

    /// Makes a move of either side.
    pub fn play(&mut self, mv: R::Move) {
        self.known = self.listed(mv);
        _ = self.board.add_recorded(self.board.main_end(), mv);
    }

    /// The right line from here, with all that is said along it. `None` leaves it to the solver.
    pub fn answer(&self) -> Option<Remark<R::Move>> {
        let nodes = self.line_from(key(self.question.tree(), self.known?)?);
        let line = self.spell(&nodes);
        let plain = phrase!(answer_is, mv = coordinates(*line.first()?));
        Some(Remark::new(self.comments(&nodes).unwrap_or(plain), &line))
    }

    /// What the lines say after `mv`, unless they have it mirrored.
    pub fn note(&self, mv: R::Move) -> Option<&Note> {
        let (tree, node) = (self.question.tree(), self.listed(mv)?);
        let is_same =
            tree.last_move(node) == Some(mv) && tree.position(self.known?) == self.position();
        is_same.then(|| tree.note(node))
    }

    /// What the lines say of the legal move `mv`, or else what to ask the solver.
    pub fn judge(&self, mv: R::Move) -> Result<Call<R::Move>, Umpire<R>> {
        let tree = self.question.tree();
        let answer = self.known.and_then(|node| key(tree, node));
        let rival = answer.and_then(|node| self.spell(&[node]).first().copied());
        let bar = match self.listed(mv).map(|node| (node, sign(tree, node))) {
            Some((node, Sign::Wrong)) => {
                let nodes: Vec<_> =
                    successors(Some(node), |&it| tree.children(it).first().copied()).collect();
                let plain = phrase!(not_the_answer, mv = coordinates(mv));
                let text = self.comments(&nodes).unwrap_or(plain);
                return Ok(Call::Wrong(Remark::new(text, &self.spell_after(mv, &nodes[1..]))));
            }
            Some((node, sign)) if sign == Sign::Right || Some(node) == answer => {
                return Ok(self.follow(mv, node));
            }
            Some(_) => rival.map_or(Bar::Best, Bar::Near),
            None => rival.map_or(Bar::Best, Bar::Proof),
        };
        Err(Umpire { position: self.position().clone(), mv, bar })
    }

    /// A variation that the solver lets pass goes on as its author wrote it.
    pub fn conclude(&self, mv: R::Move, call: Call<R::Move>) -> Call<R::Move> {
        match self.listed(mv) {
            Some(node) if !matches!(call, Call::Wrong(_)) => self.follow(mv, node),
            _ => call,
        }
    }

    fn follow(&self, mv: R::Move, node: NodeId) -> Call<R::Move> {
        let (tree, nodes) = (self.question.tree(), self.line_from(node));
        let is_pupils = |&it: &NodeId| tree.mover(it) == Some(self.question.side());
        match nodes[1..].iter().position(is_pupils) {
            Some(replies) => {
                let line = self.spell_after(mv, &nodes[1..=replies]);
                Call::GoesOn(
                    line.into_iter().skip(1).filter(|&it| R::place(it).is_some()).collect(),
                )
            }
            None => {
                let said = self.known.into_iter().flat_map(|it| tree.line(it)).skip(1);
                let said: Vec<_> = said.chain(nodes.iter().copied()).collect();
                let text = self.comments(&said).unwrap_or(phrase!(drill_right));
                Call::Right(Remark::new(text, &self.spell_after(mv, &nodes[1..])))
            }
        }
    }

    fn line_from(&self, node: NodeId) -> Vec<NodeId> {
        successors(Some(node), |&it| self.question.sequel(it)).collect()
    }

    fn comments(&self, nodes: &[NodeId]) -> Option<Phrase> {
        let comments = nodes.iter().map(|&node| self.question.tree().note(node).comment.trim());
        let said: Vec<_> = comments.filter(|it| !it.is_empty()).collect();
        (!said.is_empty()).then(|| verbatim(said.join("\n")))
    }

    /// The node that `mv` leads to. On a symmetrical board it may be that of a mirrored move.
    fn listed(&self, mv: R::Move) -> Option<NodeId> {
        let (tree, next) =
            (self.question.tree(), self.position().after_recorded(mv).ok()?.settled());
        let children = || tree.children(self.known.unwrap_or(NodeId::ROOT)).iter().copied();
        let same = children().find(|&it| *tree.position(it) == next);
        let hash = next.canonical_hash();
        let alike = || children().find(|&it| tree.position(it).canonical_hash() == hash);
        self.known.and(same.or_else(alike))
    }

    fn spell(&self, nodes: &[NodeId]) -> Vec<R::Move> {
        self.spell_from(self.position().clone(), nodes)
    }

    fn spell_after(&self, mv: R::Move, nodes: &[NodeId]) -> Vec<R::Move> {
        let rest = self.position().after(mv).map(|next| self.spell_from(next, nodes));
        [vec![mv], rest.unwrap_or_default()].concat()
    }

    /// The moves of `nodes` as they lie on the pupil's board, with any forced passes.
    fn spell_from(&self, mut position: R, nodes: &[NodeId]) -> Vec<R::Move> {
        let (tree, mut line) = (self.question.tree(), Vec::new());
        for &node in nodes {
            line.extend(position.forced_pass());
            position = position.settled();
            let hash = tree.position(node).canonical_hash();
            let moves = tree.last_move(node).into_iter().chain(position.legal_moves());
            let mut nexts = moves.filter_map(|mv| Some((mv, position.after_recorded(mv).ok()?)));
            let Some((mv, next)) = nexts.find(|it| it.1.clone().settled().canonical_hash() == hash)
            else {
                break;
            };
            line.push(mv);
            position = next;
        }
        line
    }
}
