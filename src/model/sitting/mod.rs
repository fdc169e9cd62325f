//! A game that a player has open: their place in it, and what their moves do to its tree.

mod filing;
mod timing;

pub use filing::{Filing, Score, Stake};

use super::game::{Cause, Ending, Game, Seat};
use super::level::Level;
use super::rules::{Outcome, Rules, Side};
use super::swap2::Swap2;
use super::tree::{Act, NodeId, Note, Tree};
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting<R: Rules> {
    game: Game<R>,
    shown: NodeId,
    /// Of the line that is followed, which passes through `shown`. Redo leads there.
    end: NodeId,
    /// Where a clock last ran, and for how long so far.
    spent: (NodeId, Duration),
    pub filing: Filing,
}

impl<R: Rules> Sitting<R> {
    /// At the end of the main line.
    pub fn new(game: Game<R>, filing: Filing) -> Self {
        let end = game.tree.main_end();
        Self { game, shown: end, end, spent: (end, Duration::ZERO), filing }
    }

    /// At `shown`, and following the line to `end` if that passes through it.
    pub fn at(mut self, shown: NodeId, end: NodeId) -> Self {
        self.end = end;
        self.show(shown);
        self
    }

    pub fn game(&self) -> &Game<R> {
        &self.game
    }

    pub fn tree(&self) -> &Tree<R> {
        &self.game.tree
    }

    pub fn shown(&self) -> NodeId {
        self.shown
    }

    pub fn end(&self) -> NodeId {
        self.end
    }

    pub fn position(&self) -> &R {
        self.tree().position(self.shown)
    }

    /// How many moves lead to the position shown.
    pub fn number(&self) -> usize {
        self.tree().number(self.shown)
    }

    /// Who has Black in the position shown, and who White.
    pub fn sides(&self) -> [Seat; 2] {
        self.game.sides(self.shown)
    }

    /// What Swap2 asks for in the position shown.
    pub fn swap2(&self) -> Option<Swap2> {
        self.game.swap2(self.shown)
    }

    /// Whether the position shown is within an opening that the players were given.
    pub fn is_in_opening(&self) -> bool {
        self.is_in_opening_at(self.shown)
    }

    fn is_in_opening_at(&self, node: NodeId) -> bool {
        !self.filing.is_record && self.tree().number(node) < self.game.details.imposed
    }

    /// Whether the players have made a move of their own, on the way to the position shown.
    pub fn has_begun(&self) -> bool {
        self.number() > self.game.imposed(self.shown)
    }

    /// The line that is followed, from the root.
    pub fn line(&self) -> Vec<NodeId> {
        self.tree().line(self.end)
    }

    pub fn is_at_end(&self) -> bool {
        self.shown == self.end
    }

    pub fn is_on_main_line(&self) -> bool {
        self.tree().leads_to(self.end, self.tree().main_end())
    }

    pub fn is_finished(&self) -> bool {
        self.game.ending().is_some()
    }

    /// How the game ended in the position shown, if it did.
    pub fn ending(&self) -> Option<Ending> {
        self.ending_at(self.shown)
    }

    fn ending_at(&self, node: NodeId) -> Option<Ending> {
        let stated = self.game.result.filter(|_| node == self.tree().main_end());
        stated.or_else(|| Ending::on_board(self.tree().position(node)))
    }

    /// Whether no move may be made. One may always be tried after the last of a record.
    pub fn is_over(&self) -> bool {
        self.is_over_at(self.shown)
    }

    fn is_over_at(&self, node: NodeId) -> bool {
        let is_decided = self.game.result.is_some() && !self.filing.is_record;
        self.tree().position(node).outcome().is_some()
            || (is_decided && node == self.tree().main_end())
    }

    /// The level whose turn it is in the position shown.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.computer_at(self.shown)
    }

    fn computer_at(&self, node: NodeId) -> Option<Level> {
        self.game.actor(node).level().filter(|_| !self.is_over_at(node))
    }

    pub fn is_persons_turn(&self) -> bool {
        !self.is_over() && !self.is_in_opening() && self.computer_to_move().is_none()
    }

    /// Undo and redo stop where a person is to move, or at every move if nobody plays.
    fn is_stop(&self, node: NodeId) -> bool {
        (self.computer_at(node).is_none() || !self.game.seats.contains(&Seat::Person))
            && !self.is_in_opening_at(node)
    }

    /// Where undo goes.
    pub fn previous_turn(&self) -> Option<NodeId> {
        self.tree().ancestry(self.shown).skip(1).find(|&node| self.is_stop(node))
    }

    /// Where redo goes.
    pub fn next_turn(&self) -> Option<NodeId> {
        let mut ahead = self.line().into_iter().skip(self.tree().depth(self.shown) + 1);
        ahead.find(|&node| node == self.end || self.is_stop(node))
    }

    /// Goes to `node`, and stays on the line that is followed if that passes through it.
    pub fn show(&mut self, node: NodeId) {
        match self.tree().leads_to(node, self.end) {
            true => self.shown = node,
            false => self.follow(node),
        }
    }

    /// Goes to the position after so many moves of the main line, or to its end.
    pub fn show_main(&mut self, moves: usize) {
        self.end = self.tree().main_end();
        let reached = |&node: &NodeId| self.tree().number(node) <= moves;
        self.shown = self.line().into_iter().rfind(reached).unwrap_or(NodeId::ROOT);
    }

    /// Goes to `node`, and follows its own line from there.
    pub fn follow(&mut self, node: NodeId) {
        (self.shown, self.end) = (node, self.tree().line_end(node));
    }

    /// The next of the ways at the nearest fork: that of the move shown, or else of the move
    /// after it, or else of an earlier one.
    pub fn next_line(&self) -> Option<NodeId> {
        let (line, number) = (self.line(), self.tree().depth(self.shown));
        let mut earlier = (0..number).rev();
        let mut nearest = earlier.next().into_iter().chain([number]).chain(earlier);
        let fork = nearest.find(|&number| self.tree().is_fork(line[number]))?;
        let (ways, taken) =
            (self.tree().ways(line[fork]), line.get(fork + 1).unwrap_or(&line[fork]));
        let next = ways.iter().position(|way| way == taken).map_or(0, |place| place + 1);
        Some(ways[next % ways.len()])
    }

    /// The move by which the position shown last left a fork.
    pub fn branch(&self) -> Option<NodeId> {
        let tree = self.tree();
        tree.ancestry(self.shown).find(|&node| tree.parent(node).is_some_and(|it| tree.is_fork(it)))
    }

    /// Plays `mv` from the position shown. Whatever followed that position stays in the tree.
    pub fn play(&mut self, mv: R::Move) -> Result<(), R::Illegal> {
        self.position().after(mv).map(|_| self.act(Act::Move(mv)))
    }

    pub fn allows(&self, act: Act<R::Move>) -> bool {
        let is_due = self.swap2().map_or(!act.is_choice(), |due| due.allows(act));
        is_due
            && match act {
                Act::Move(mv) => self.position().after(mv).is_ok(),
                Act::Pass => self.position().passed().is_some(),
                Act::Take(_) | Act::AddTwo => true,
            }
    }

    /// As [`Self::play`], for any act. One that is not allowed does nothing.
    pub fn act(&mut self, act: Act<R::Move>) {
        if !self.allows(act) {
            return;
        }
        let (from, main_end, was_finished) =
            (self.shown, self.tree().main_end(), self.is_finished());
        let (left, tree) = (self.left_after_move(), &mut self.game.tree);
        let is_retry = !tree.children(from).is_empty();
        let known = tree.children(from).iter().copied().find(|&it| tree.act(it) == Some(act));
        let Some(node) = known.or_else(|| tree.add_act(from, act)) else { return };
        tree.set_left(node, left.or(tree.left(node)));
        self.spent = (node, Duration::ZERO);
        if from == main_end && was_finished {
            tree.make_main(main_end);
        }
        self.filing.has_work |= known.is_none();
        self.show(node);
        if !self.filing.is_record {
            // Trying again is what counts as undo: only looking back does not.
            self.filing.used_undo |= is_retry && !was_finished;
            // So that the game is the one that was played, for those who never look at the list.
            // Once it has a result, that line stays the main one.
            let has_ended = self.position().outcome().is_some();
            if !was_finished && (has_ended || self.game.seats != Seat::FRIENDS) {
                self.make_main();
            } else if has_ended {
                self.note_score(node);
            }
        }
        // The computer thinks afresh, even where it has answered before.
        if self.computer_to_move().is_some() {
            self.end = node;
        }
    }

    /// To change what is said of the position shown.
    pub fn note_mut(&mut self) -> &mut Note {
        self.filing.has_work = true;
        self.game.tree.note_mut(self.shown)
    }

    /// Makes the line that is followed the main one.
    pub fn make_main(&mut self) {
        let end = self.tree().line_end(self.end);
        self.rearrange(|tree| tree.make_main(end));
        self.note_score(self.tree().main_end());
    }

    /// Removes `node` and all that follows it, and goes to its parent.
    pub fn delete(&mut self, node: NodeId) {
        let Some(parent) = self.tree().parent(node) else { return };
        self.filing.used_undo |= !self.filing.is_record && !self.is_finished();
        self.rearrange(|tree| tree.delete(node));
        self.filing.has_work = true;
        self.follow(parent);
    }

    /// The person, or between friends whoever is to move.
    pub fn resigner(&self) -> Side {
        Seat::challenge(self.sides()).map_or(self.position().turn(), |(_, person)| person)
    }

    pub fn resign(&mut self) {
        self.finish(Outcome::Win(self.resigner().other()), Cause::Resignation);
    }

    pub fn agree_to_draw(&mut self) {
        self.finish(Outcome::Draw, Cause::Agreement);
    }

    /// Ends the game in the position shown.
    fn finish(&mut self, outcome: Outcome, cause: Cause) {
        let shown = self.shown;
        // To go back for a draw is to take moves back.
        self.filing.used_undo |= outcome == Outcome::Draw && !self.is_latest();
        self.rearrange(|tree| tree.make_main(shown));
        self.game.result = Some(Ending { outcome, cause });
        self.end = shown;
        self.filing.has_work = true;
        self.note_score(self.tree().main_end());
    }

    /// Whether no move has been made from the position shown.
    pub fn is_latest(&self) -> bool {
        self.tree().children(self.shown).is_empty()
    }

    /// Adds the result of the line that ends at `end`, if it has one. Any but the main is a retry.
    fn note_score(&mut self, end: NodeId) {
        let (sides, length) = (self.game.sides(end), self.tree().number(end));
        let helped = self.filing.is_helped() || end != self.tree().main_end();
        let score = self.ending_at(end).and_then(|it| Score::of(sides, it.outcome, length, helped));
        let is_new = |new: &Score| {
            self.filing.scores.iter().all(|it| (it.length, it.won) != (new.length, new.won))
        };
        let score = score.filter(is_new);
        self.filing.scores.extend(score);
    }

    /// A result that was reached here belongs to its line. If another line becomes the main one,
    /// the game is open again, and that result stays among its scores.
    fn rearrange(&mut self, change: impl FnOnce(&mut Tree<R>)) {
        let (main_end, was_finished) = (self.tree().main_end(), self.is_finished());
        change(&mut self.game.tree);
        if self.tree().main_end() != main_end {
            self.filing.has_work = true;
            if was_finished && !self.filing.is_record {
                self.game.result = None;
                self.filing.stake = Stake::None;
                self.filing.used_undo = true;
            }
        }
    }

    /// Marks the game, unless its result stands already.
    pub fn take_advice(&mut self) {
        self.filing.used_hints |= !self.is_finished();
    }
}
