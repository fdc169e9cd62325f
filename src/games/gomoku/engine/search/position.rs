//! The steps that find a position's value, the cheapest first.

use super::errors::Trail;
use super::node::Best;
use super::path::Look;
use super::{Node, Search};
use crate::games::gomoku::engine::board::Fives;
use crate::games::gomoku::engine::fours;
use crate::games::gomoku::engine::score::{LARGEST_ESTIMATE, Value, is_proved};
use crate::games::gomoku::engine::shape::Shape;
use crate::games::gomoku::engine::table::Entry;
use crate::games::gomoku::rules::Rule;

impl Search<'_> {
    pub(super) fn value(&mut self, mut node: Node) -> Value {
        if !self.visit() {
            return 0;
        }
        if let Some(value) = self.forced_value(node) {
            return value;
        }
        let known = self.recall();
        if let Some(entry) = known.filter(|entry| settles(entry, node)) {
            return entry.value;
        }
        let first = known.unwrap_or_else(|| self.first_look());
        if first.is_win() && first.value > node.alpha {
            return first.value;
        }
        let trail =
            Trail::new(self.path.at(self.ply - 1).cell, self.path.at(self.ply).cell, self.turn);
        let look = look(first, self.context.errors.expected(trail, self.context.tuning));
        node.depth += self.second_thought(look);
        if node.depth <= 0.0 {
            return look.guess;
        }
        if let Some(value) = self.far_outside(node, look.guess) {
            return value;
        }
        self.path.at_mut(self.ply).look = Some(look);
        let best = self.expand(node, known);
        if !self.aborted {
            let entry = outcome(node, best, first.estimate);
            if contradicts(entry, look.estimate) {
                self.context.errors.note(trail, entry.value - entry.estimate, node.depth);
            }
            self.remember(entry);
        }
        best.value
    }

    /// The value of a position that leaves no choice, or that cannot reach the window.
    #[inline]
    fn forced_value(&mut self, node: Node) -> Option<Value> {
        let turn = self.turn;
        if self.board.can_make(turn, Shape::Five) {
            return Some(self.win_in(1));
        }
        match self.board.fives(turn.other()) {
            Fives::None if self.board.is_full() => Some(0),
            Fives::None => {
                let soonest = self.win_in(3);
                let has_open_four =
                    self.board.rule() != Rule::Renju && self.board.can_make(turn, Shape::Double);
                (has_open_four || soonest <= node.alpha).then_some(soonest)
            }
            Fives::One(block) if self.board.allows(block, turn) => {
                self.play(block);
                let value = -self.value(node.reply(node.depth));
                self.undo();
                Some(value)
            }
            _ if self.board.rule().has_fouls(turn) && !self.board.can_move(turn) => Some(0),
            _ => Some(-self.win_in(2)),
        }
    }

    #[inline(always)]
    pub(super) fn recall(&self) -> Option<Entry> {
        self.context.table.get(self.board.key(self.turn), self.ply)
    }

    #[inline(always)]
    pub(super) fn remember(&self, entry: Entry) {
        self.context.table.put(self.board.key(self.turn), self.ply, entry);
    }

    /// What a position gets once, when it is new to the table: a hunt for fours, then a score.
    #[inline(always)]
    pub(super) fn first_look(&mut self) -> Entry {
        let entry = match self.quick_win() {
            Some(win) => self.quick_entry(win),
            None => Entry::unsearched(self.evaluator.score(self.turn)),
        };
        self.remember(entry);
        entry
    }

    #[inline(always)]
    pub(super) fn quick_entry(&self, win: fours::Win) -> Entry {
        let (value, best) = (self.win_in(win.plies), Some(win.first));
        Entry { value, at_least: true, best, ..Entry::unsearched(LARGEST_ESTIMATE) }
    }

    pub fn quick_win(&mut self) -> Option<fours::Win> {
        fours::quick_win(&mut self.board, self.turn, &mut self.nodes)
    }

    /// Futility and razoring: a value for the node, if `guess` is too far from its window for a
    /// search to matter.
    #[inline(always)]
    fn far_outside(&self, node: Node, guess: Value) -> Option<Value> {
        if node.is_principal() || is_proved(node.beta) {
            return None;
        }
        let (tuning, lead) = (self.context.tuning, (guess - node.beta) as f32);
        if lead >= 0.0 {
            let danger = if self.is_in_danger() { tuning.futility_in_danger } else { 0.0 };
            let margin = tuning.futility + tuning.futility_per_ply * node.depth + danger;
            (lead >= margin).then(|| guess - (tuning.fail_high_damping.min(1.0) * lead) as Value)
        } else {
            let has_four = self.board.can_make(self.turn, Shape::Four);
            let four = if has_four { tuning.razor_with_four } else { 0.0 };
            (-lead > tuning.razor + tuning.razor_per_ply * node.depth - four).then_some(guess)
        }
    }
}

/// Whether the table's entry answers the node's question. A proof holds at any depth.
#[inline(always)]
fn settles(entry: &Entry, node: Node) -> bool {
    let cuts =
        entry.at_least && entry.value >= node.beta || entry.at_most && entry.value <= node.alpha;
    entry.is_win() && entry.value > node.alpha
        || entry.is_loss() && entry.value < node.beta
        || cuts && !node.is_principal() && entry.depth + 0.125 >= node.depth
}

/// Whether a search has shown that the position is not worth `estimate`.
#[inline(always)]
fn contradicts(entry: Entry, estimate: Value) -> bool {
    entry.at_least && entry.value > estimate || entry.at_most && entry.value < estimate
}

#[inline(always)]
fn look(entry: Entry, error: Value) -> Look {
    let estimate = entry.estimate + error;
    let is_outdated = contradicts(entry, estimate) && !is_proved(entry.value);
    Look { estimate, guess: if is_outdated { entry.value } else { estimate } }
}

/// What the table keeps of a node whose moves were searched.
#[inline(always)]
fn outcome(node: Node, best: Best, estimate: Value) -> Entry {
    let (at_least, at_most) = (best.value > node.alpha, best.value < node.beta);
    let cell = best.cell.filter(|_| at_least || best.is_lost());
    Entry { value: best.value, at_least, at_most, estimate, depth: node.depth, best: cell }
}
