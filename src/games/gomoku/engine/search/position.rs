//! The steps that find a position's value, the cheapest first.

use super::node::Best;
use super::{Node, Search};
use crate::games::gomoku::engine::board::Fives;
use crate::games::gomoku::engine::fours;
use crate::games::gomoku::engine::score::{LARGEST_ESTIMATE, Value, is_proved};
use crate::games::gomoku::engine::shape::Shape;
use crate::games::gomoku::engine::table::Entry;
use crate::games::gomoku::rules::Rule;

impl Search<'_> {
    pub(super) fn value(&mut self, node: Node) -> Value {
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
        let guess = guess(first);
        if node.depth <= 0.0 || self.is_far_outside(node, guess) {
            return guess;
        }
        let best = self.expand(node, known);
        if !self.aborted {
            self.remember(outcome(node, best, first.estimate));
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
    fn recall(&self) -> Option<Entry> {
        self.context.table.get(self.board.key(self.turn), self.ply)
    }

    #[inline(always)]
    fn remember(&self, entry: Entry) {
        self.context.table.put(self.board.key(self.turn), self.ply, entry);
    }

    /// What a position gets once, when it is new to the table: a hunt for fours, then a score.
    #[inline(always)]
    fn first_look(&mut self) -> Entry {
        let win = self.quick_win();
        let estimate =
            if win.is_some() { LARGEST_ESTIMATE } else { self.evaluator.score(self.turn) };
        let entry = Entry {
            value: win.map_or(estimate, |win| self.win_in(win.plies)),
            at_least: win.is_some(),
            at_most: false,
            estimate,
            depth: 0.0,
            best: win.map(|win| win.first),
        };
        self.remember(entry);
        entry
    }

    pub fn quick_win(&mut self) -> Option<fours::Win> {
        fours::quick_win(&mut self.board, self.turn, &mut self.nodes)
    }

    /// Futility and razoring: whether `guess` is too far from the window for a search to matter.
    #[inline(always)]
    fn is_far_outside(&self, node: Node, guess: Value) -> bool {
        let (tuning, lead) = (self.context.tuning, (guess - node.beta) as f32);
        !node.is_principal()
            && !is_proved(node.beta)
            && (lead >= tuning.futility + tuning.futility_per_ply * node.depth
                || -lead > tuning.razor + tuning.razor_per_ply * node.depth)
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

/// The network's score, corrected by any bound that a search has found.
#[inline(always)]
fn guess(entry: Entry) -> Value {
    let Entry { value, estimate, at_least, at_most, .. } = entry;
    let is_corrected = at_least && value > estimate || at_most && value < estimate;
    if is_corrected && !is_proved(value) { value } else { estimate }
}

/// What the table keeps of a node whose moves were searched.
#[inline(always)]
fn outcome(node: Node, best: Best, estimate: Value) -> Entry {
    let (at_least, at_most) = (best.value > node.alpha, best.value < node.beta);
    let cell = best.cell.filter(|_| at_least || best.is_lost());
    Entry { value: best.value, at_least, at_most, estimate, depth: node.depth, best: cell }
}
