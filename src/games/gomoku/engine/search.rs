//! The selective alpha-beta search.
//!
//! It prunes freely among estimates, but never on the way to a proof: a node is lost only when
//! every legal move has been refuted, or leaves a win by fours standing.

use super::board::{Board, Fives};
use super::cell::{Cell, CellSet};
use super::evaluator::Evaluator;
use super::fours;
use super::network::Network;
use super::order::Order;
use super::score::{PROVED, Value, WIN, is_proved};
use super::shape::Shape;
use super::table::{Entry, HashTable};
use super::tuning::Tuning;
use crate::engine::Stop;
use crate::games::gomoku::rules::{Position, Rule};
use crate::model::{Rules, Side};
use std::time::Instant;

/// The nodes between two looks at the clock.
const POLL: u64 = 128;
/// The least depth at which the table's move is tested for being the only one.
const SINGULAR_DEPTH: f32 = 6.0;

/// The promise taken from a move that is far from every stone.
pub const UNLIKELY: f32 = 5.0;

/// What a search reads, and shares with its other threads.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub network: &'a Network,
    pub tuning: &'a Tuning,
    pub table: &'a HashTable,
    pub stop: &'a Stop,
}

/// The bounds and the depth with which a position is searched.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: Value,
    pub beta: Value,
    pub depth: f32,
    /// Whether some move is expected to reach beta.
    pub expects_cut: bool,
}

impl Node {
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question, as the opponent sees it after a move.
    fn reply(self, depth: f32) -> Self {
        let expects_cut = !self.expects_cut && !self.is_principal();
        Self { alpha: -self.beta, beta: -self.alpha, depth, expects_cut }
    }
}

/// The best of the moves that a node has tried.
#[derive(Clone, Copy)]
struct Best {
    value: Value,
    cell: Option<Cell>,
}

pub struct Search<'a> {
    pub context: Context<'a>,
    pub board: Board,
    pub evaluator: Evaluator<'a>,
    pub turn: Side,
    pub nodes: u64,
    pub node_limit: u64,
    pub deadline: Option<Instant>,
    /// Once this is set, values mean nothing.
    pub aborted: bool,
    next_poll: u64,
    ply: i32,
    order: Order,
}

impl<'a> Search<'a> {
    pub fn new(context: Context<'a>, position: &Position) -> Self {
        Self {
            context,
            board: Board::new(position),
            evaluator: Evaluator::new(context.network, position),
            turn: position.turn(),
            nodes: 0,
            node_limit: u64::MAX,
            deadline: None,
            aborted: false,
            next_poll: 0,
            ply: 0,
            order: Order::new(context.tuning),
        }
    }

    #[inline]
    pub fn play(&mut self, cell: Cell) {
        self.context.table.prefetch(self.board.key_after(cell, self.turn));
        self.board.place(cell, self.turn);
        self.evaluator.place(&self.board, cell, self.turn);
        self.turn = self.turn.other();
        self.ply += 1;
    }

    #[inline]
    pub fn undo(&mut self) {
        self.board.lift();
        self.evaluator.lift();
        self.turn = self.turn.other();
        self.ply -= 1;
    }

    /// The value of a five that is made with the `plies`th move from here.
    fn win_in(&self, plies: i32) -> Value {
        WIN - self.ply - plies
    }

    /// How much less deep the `place`th move is searched, if it trails the best by `surprise`.
    pub fn reduction(&self, node: Node, surprise: f32, place: usize) -> f32 {
        let tuning = self.context.tuning;
        let lateness = tuning.by_surprise * surprise + tuning.by_place * log(place as f32);
        let reduction = lateness * (1.0 + tuning.by_depth * log(node.depth.max(1.0)));
        if node.is_principal() {
            reduction * tuning.principal
        } else if node.expects_cut {
            reduction + tuning.expected_cut
        } else {
            reduction
        }
    }

    /// Whether a move that is reduced so much is not worth a look.
    pub fn is_skipped(&self, node: Node, reduction: f32) -> bool {
        node.depth - 1.0 - reduction < -self.context.tuning.skip_below
    }

    /// The value of playing `cell`. All moves but a node's first have a `reduction`, and must
    /// beat alpha at that lesser depth before they get the full one.
    pub fn try_move(&mut self, cell: Cell, node: Node, reduction: Option<f32>) -> Value {
        let (tuning, mover) = (self.context.tuning, self.turn);
        let was_threatened = self.board.can_make(mover.other(), Shape::Double);
        self.play(cell);
        let cost = if self.board.can_make(mover, Shape::Five) {
            tuning.four_cost
        } else if was_threatened {
            tuning.defence_cost
        } else {
            1.0
        };
        let depth = node.depth - cost;
        let mut value = node.alpha + 1;
        if let Some(reduction) = reduction {
            let probe = Node { beta: node.alpha + 1, ..node };
            value = -self.value(Node { expects_cut: true, ..probe.reply(depth - reduction) });
            if value > node.alpha && reduction > 0.0 && depth > 0.0 {
                value = -self.value(probe.reply(depth));
            }
        }
        if reduction.is_none() || value > node.alpha && value < node.beta {
            value = -self.value(node.reply(depth));
        }
        self.undo();
        value
    }

    fn value(&mut self, node: Node) -> Value {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
        if self.aborted {
            return 0;
        }
        if let Some(value) = self.forced_value(node) {
            return value;
        }
        let (key, tuning) = (self.board.key(self.turn), self.context.tuning);
        let known = self.context.table.get(key, self.ply);
        if let Some(entry) = known.filter(|entry| settles(entry, node)) {
            return entry.value;
        }
        let estimate = known.map_or_else(|| self.evaluator.score(self.turn), |old| old.estimate);
        let leaf = Entry {
            value: estimate,
            at_least: false,
            at_most: false,
            estimate,
            depth: 0.0,
            best: None,
        };
        // A position that is in the table has had its hunt for fours.
        if known.is_none() {
            if let Some(win) = self.quick_win() {
                let value = self.win_in(win.plies);
                let proof = Entry { value, at_least: true, best: Some(win.first), ..leaf };
                self.context.table.put(key, self.ply, proof);
                if value > node.alpha {
                    return value;
                }
            } else {
                self.context.table.put(key, self.ply, leaf);
            }
        }
        let guess = match known {
            Some(old) if is_proved(old.value) => estimate,
            Some(old) if old.at_least && old.value > estimate => old.value,
            Some(old) if old.at_most && old.value < estimate => old.value,
            _ => estimate,
        };
        if node.depth <= 0.0 {
            return guess;
        }
        if !node.is_principal() && !is_proved(node.beta) {
            let lead = (guess - node.beta) as f32;
            if lead >= tuning.futility + tuning.futility_per_ply * node.depth
                || -lead > tuning.razor + tuning.razor_per_ply * node.depth
            {
                return guess;
            }
        }

        let best = self.expand(node, known);
        if !self.aborted {
            let (at_least, at_most) = (best.value > node.alpha, best.value < node.beta);
            let cell = best.cell.filter(|_| at_least || best.value <= -PROVED);
            let entry = Entry {
                value: best.value,
                at_least,
                at_most,
                depth: node.depth,
                best: cell,
                ..leaf
            };
            self.context.table.put(key, self.ply, entry);
        }
        best.value
    }

    fn poll(&mut self) {
        self.next_poll = self.nodes + POLL;
        self.aborted |= self.nodes >= self.node_limit
            || self.context.stop.is_raised()
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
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

    /// A win by fours, or by two open threes that no four can interrupt.
    pub fn quick_win(&mut self) -> Option<fours::Win> {
        let turn = self.turn;
        fours::win(&mut self.board, turn, &mut self.nodes).or_else(|| {
            let board = &self.board;
            if board.rule() == Rule::Renju || board.can_make(turn.other(), Shape::Four) {
                return None;
            }
            let is_fork = |&cell: &Cell| {
                let threes = board.directions(cell, turn, Shape::OpenThree);
                threes & (threes - 1) != 0
            };
            let first = board.cells(turn, Shape::OpenThree).find(is_fork)?;
            Some(fours::Win { first, plies: 5 })
        })
    }

    /// Tries the table's move, and then the others.
    fn expand(&mut self, mut node: Node, known: Option<Entry>) -> Best {
        let tuning = self.context.tuning;
        let mut best = Best { value: -WIN, cell: None };
        let first = known
            .and_then(|entry| entry.best)
            .filter(|&cell| self.board.free().contains(cell) && self.board.allows(cell, self.turn));
        if let Some((cell, entry)) = first.zip(known) {
            let extension = if self.is_singular(cell, entry, node) { tuning.singular } else { 0.0 };
            let value = self.try_move(cell, Node { depth: node.depth + extension, ..node }, None);
            best = Best { value, cell: first };
        } else if node.depth > 3.0 {
            node.depth -= tuning.unknown;
        }
        if best.value < node.beta {
            best = self.try_others(node, first, best);
        }
        if let Some(cell) = best.cell.filter(|_| best.value >= node.beta) {
            self.order.note_cut(cell, self.turn, self.ply, node.depth);
        }
        best
    }

    /// Whether a shallow search finds every move but `cell` clearly worse.
    fn is_singular(&mut self, cell: Cell, entry: Entry, node: Node) -> bool {
        let is_trusted = entry.at_least && entry.depth >= node.depth - 3.0;
        if node.depth < SINGULAR_DEPTH || !is_trusted || is_proved(entry.value) {
            return false;
        }
        let beta = entry.value - self.context.tuning.singular_margin as Value;
        let test = Node { alpha: beta - 1, beta, depth: node.depth / 2.0, ..node };
        self.try_others(test, Some(cell), Best { value: -WIN, cell: None }).value < beta
    }

    /// Tries the moves other than `tried`, until one reaches beta or the rest are too unlikely.
    fn try_others(&mut self, node: Node, tried: Option<Cell>, mut best: Best) -> Best {
        if let Some(threat) = fours::threat(&mut self.board, self.turn, &mut self.nodes) {
            best.value = best.value.max(-self.win_in(threat.plies + 1));
            if best.value < node.beta {
                best = self.try_all(node, threat.defences, tried, best, 0.0);
            }
        } else {
            let near = self.board.candidates();
            best = self.try_all(node, near, tried, best, 0.0);
            if best.value <= -PROVED && best.value < node.beta {
                best = self.try_all(node, *self.board.free() - near, tried, best, UNLIKELY);
            }
        }
        if best.value <= -PROVED && best.cell.is_none() && !self.board.can_move(self.turn) {
            best.value = 0;
        }
        best
    }

    fn try_all(
        &mut self,
        mut node: Node,
        cells: CellSet,
        tried: Option<Cell>,
        mut best: Best,
        doubt: f32,
    ) -> Best {
        let list = self.order.open(&mut self.evaluator, cells, self.turn, self.ply);
        let (mut place, mut top) = (usize::from(best.cell.is_some()), None);
        while let Some((cell, promise)) = self.order.take(list) {
            if !self.board.allows(cell, self.turn) {
                continue;
            }
            let surprise = *top.get_or_insert(promise) - promise + doubt;
            if tried == Some(cell) {
                continue;
            }
            place += 1;
            node.alpha = node.alpha.max(best.value);
            let reduction = best.cell.map(|_| self.reduction(node, surprise, place));
            if best.value > -PROVED && reduction.is_some_and(|by| self.is_skipped(node, by)) {
                break;
            }
            let value = self.try_move(cell, node, reduction);
            if value > best.value || best.cell.is_none() {
                best = Best { value: value.max(best.value), cell: Some(cell) };
            }
            if value >= node.beta || self.aborted {
                break;
            }
            if node.expects_cut {
                self.order.note_failure(cell, self.turn, node.depth);
            }
        }
        self.order.close(list);
        best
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

/// Roughly the natural logarithm, from the bits of `x`: quick, and the same on every machine.
#[inline(always)]
fn log(x: f32) -> f32 {
    (x.to_bits() as i32 - 1f32.to_bits() as i32) as f32 * (std::f32::consts::LN_2 / 8_388_608.0)
}
