//! A game that a player has open, and their place in it. A match and a study each have one.

use super::game::{Details, Ending, Game, Seat};
use super::node::{NodeId, Note, Play};
use super::opening::{Ask, Due, Refusal};
use super::rules::Rules;
use super::save_info::SaveInfo;
use super::side::Player;
use super::tree::Tree;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoresheet<R: Rules> {
    pub(super) game: Game<R>,
    shown: NodeId,
    /// The line that is followed ends here, and passes through `shown`. Redo leads there.
    pub(super) end: NodeId,
    pub info: SaveInfo,
}

impl<R: Rules> Scoresheet<R> {
    /// At the end of the main line.
    pub fn new(game: Game<R>, info: SaveInfo) -> Self {
        let end = game.tree.main_end();
        Self { game, shown: end, end, info }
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

    /// Who acts in the position shown, and how.
    pub fn due(&self) -> (Player, Due) {
        self.game.opening(self.shown).due()
    }

    pub fn ask(&self) -> Ask<R::Move> {
        self.game.opening(self.shown).ask()
    }

    /// Whether the rules allow `play` in the position shown.
    pub fn check(&self, play: Play<R::Move>) -> Result<(), Refusal> {
        self.game.opening(self.shown).check(play)
    }

    /// The line that is followed, from the root.
    pub fn line(&self) -> Vec<NodeId> {
        self.tree().line(self.end)
    }

    /// The rest of that line, after the position shown.
    pub fn ahead(&self) -> impl Iterator<Item = NodeId> + use<R> {
        self.line().into_iter().skip(self.tree().depth(self.shown) + 1)
    }

    pub fn is_at_end(&self) -> bool {
        self.shown == self.end
    }

    pub fn is_on_main_line(&self) -> bool {
        self.tree().leads_to(self.end, self.tree().main_end())
    }

    /// Whether no move has been made from the position shown.
    pub fn is_latest(&self) -> bool {
        self.tree().children(self.shown).is_empty()
    }

    pub fn is_finished(&self) -> bool {
        self.game.ending().is_some()
    }

    /// How the game ended in the position shown, if it did.
    pub fn ending(&self) -> Option<Ending> {
        self.ending_at(self.shown)
    }

    pub(super) fn ending_at(&self, node: NodeId) -> Option<Ending> {
        let stated = self.game.result.filter(|_| node == self.tree().main_end());
        stated.or_else(|| Ending::on_board(self.tree().position(node)))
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

    /// To change what is said of the position shown.
    pub fn note_mut(&mut self) -> &mut Note {
        self.info.has_work = true;
        self.game.tree.note_mut(self.shown)
    }

    /// To change the names, the event or the date.
    pub fn details_mut(&mut self) -> &mut Details {
        self.info.has_work = true;
        &mut self.game.details
    }

    /// Makes a play that is allowed. Whatever followed the position shown stays in the tree.
    pub(super) fn add(&mut self, play: Play<R::Move>) {
        let (from, is_past_result) =
            (self.shown, self.is_finished() && self.shown == self.tree().main_end());
        let tree = &mut self.game.tree;
        let known = tree.children(from).iter().copied().find(|&it| tree.play(it) == Some(play));
        let Some(node) = known.or_else(|| tree.add_play(from, play)) else { return };
        if is_past_result {
            tree.make_main(from);
        }
        self.info.has_work |= known.is_none();
        self.show(node);
    }

    /// Makes the line that ends at `end` the main one.
    pub(super) fn set_main(&mut self, end: NodeId) {
        self.info.has_work |= end != self.tree().main_end();
        self.game.tree.make_main(end);
    }

    /// Removes `node` and all that follows it, and goes to its parent.
    pub(super) fn remove(&mut self, node: NodeId) {
        let Some(parent) = self.tree().parent(node) else { return };
        self.game.tree.delete(node);
        self.info.has_work = true;
        self.follow(parent);
    }
}
