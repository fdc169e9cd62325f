//! The top of the search: deepening, and several lines.

mod confirmation;
mod pass;
mod variation;

use super::cell::{Cell, CellSet};
use super::fours;
use super::network::ONE;
use super::score::{PROVED, Value, WIN, is_proved};
use super::search::{Context, Provers, Search, UNLIKELY};
use super::shape::Shape;
use crate::games::gomoku::rules::{Point, Position};
use crate::lots::Lots;
use crate::model::{Limits, Side};
use web_time::Instant;

const MAX_DEPTH: u32 = 120;
/// Once a win is proved, a shorter one is sought for about this many nodes...
const SHORTENING_NODES: u64 = 100_000;
/// ...or until the depth is this many times the win's length.
const SHORTENING_DEPTH: i32 = 2;
/// A move that is worth less is most likely lost, and is searched so much deeper for the proof.
const HOPELESS: Value = -600;
const HOPELESS_DEPTH: u32 = 4;

/// What a search is asked for.
#[derive(Clone, Copy, Default)]
pub struct Goal {
    pub lines: usize,
    pub also: Option<Point>,
    pub limits: Limits,
    /// Only the move matters, so the search ends as soon as there is no choice.
    pub move_only: bool,
    /// Each move's estimate is raised by up to this much, drawn from `seed`.
    pub noise: Value,
    pub seed: u64,
    /// Every move is searched by itself until it is proved, whatever `lines` says.
    pub each: bool,
    /// The prover takes turns with alpha-beta where one side is far ahead.
    pub proves: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct RootMove {
    pub cell: Cell,
    /// Exact for the moves that were asked for. For the others, only a loss means anything.
    pub value: Value,
    surprise: f32,
    bonus: Value,
    /// Whether `value` is already that of the depth in hand.
    is_current: bool,
}

pub struct Root<'a> {
    search: Search<'a>,
    goal: Goal,
    moves: Vec<RootMove>,
    provers: Option<Provers>,
}

impl<'a> Root<'a> {
    /// `position` is a game that goes on.
    pub fn new(context: Context<'a>, position: &Position, goal: Goal) -> Self {
        let mut search = Search::new(context, position);
        let moves = root_moves(&mut search, position, goal);
        Self { search, goal, moves, provers: goal.proves.then(Provers::new) }
    }

    /// The best move so far, even from a depth that was not completed. If the favourite has
    /// just been refuted, it is the next move that has not.
    pub fn best(&self) -> Cell {
        self.moves.iter().find(|mv| mv.value > -PROVED).unwrap_or(&self.moves[0]).cell
    }

    /// The latest value of the favourite move.
    pub fn value(&self) -> Value {
        self.moves[0].value
    }

    /// Searches ever deeper, and tells `report` each depth and its scored moves, best first.
    /// The limits, counted from `start`, never cut the first depth short.
    pub fn deepen(&mut self, start: Instant, mut report: impl FnMut(&mut Self, u32, &[RootMove])) {
        if self.goal.each {
            return self.weigh_each(start, report);
        }
        let limits = self.goal.limits;
        let mut proved_at = None;
        for depth in 1..=limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            let before = self.search.nodes;
            let Some(mut scored) = self.score(depth) else { return };
            if depth > 1 {
                scored = self.confirm(scored, depth, self.search.nodes - before);
            }
            report(self, depth, &scored);

            if self.goal.move_only && self.moves[1..].iter().all(|mv| mv.value <= -PROVED) {
                return;
            }
            if scored.iter().all(|mv| is_proved(mv.value)) {
                let spent = self.search.nodes - *proved_at.get_or_insert(self.search.nodes);
                let patience = SHORTENING_NODES.min(limits.nodes.unwrap_or(u64::MAX) / 8);
                let can_shorten = |mv: &RootMove| {
                    (PROVED..WIN - 3).contains(&mv.value)
                        && (depth as i32) < SHORTENING_DEPTH * (WIN - mv.value)
                };
                if spent > patience || !scored.iter().any(can_shorten) {
                    return;
                }
            }
            self.impose_limits(start);
        }
    }

    /// The moves that were asked for, best first, unless the search is cut short.
    fn score(&mut self, depth: u32) -> Option<Vec<RootMove>> {
        self.score_ahead(depth);
        (0..self.lines()).for_each(|line| self.settle(line..self.moves.len(), depth));
        if let Some(index) = self.extra() {
            self.settle(index..index + 1, depth);
        }
        (!self.search.aborted).then(|| self.scored())
    }

    fn lines(&self) -> usize {
        self.goal.lines.min(self.moves.len())
    }

    /// Where the move that is to be scored as well lies, if it is not among the best.
    fn extra(&self) -> Option<usize> {
        let index = self.moves.iter().position(|mv| Some(mv.cell.point()) == self.goal.also);
        index.filter(|&index| index >= self.lines())
    }

    fn scored(&mut self) -> Vec<RootMove> {
        let lines = self.lines();
        self.moves[..lines].sort_by_key(|mv| -mv.value);
        let mut scored: Vec<_> = (0..lines).chain(self.extra()).map(|it| self.moves[it]).collect();
        scored.sort_by_key(|mv| -mv.value);
        scored
    }

    fn impose_limits(&mut self, start: Instant) {
        let limits = self.goal.limits;
        self.search.node_limit = limits.nodes.unwrap_or(u64::MAX);
        self.search.least_nodes = limits.least_nodes;
        self.search.deadline = limits.time.and_then(|time| start.checked_add(time));
    }

    /// A depth that is cut short is reported too, since what it has proved stands.
    fn weigh_each(&mut self, start: Instant, mut report: impl FnMut(&mut Self, u32, &[RootMove])) {
        for depth in 1..=self.goal.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            for index in 0..self.moves.len() {
                let value = self.moves[index].value;
                if !is_proved(value) && !self.search.aborted {
                    let bonus = if value < HOPELESS && depth > 1 { HOPELESS_DEPTH } else { 0 };
                    let before = self.search.nodes;
                    self.settle(index..index + 1, depth + bonus);
                    let (mv, nodes) = (&mut self.moves[index], self.search.nodes - before);
                    if let Some(provers) = self.provers.as_mut().filter(|_| depth > 1) {
                        let proved =
                            provers.confirm(&mut self.search, Some(mv.cell), mv.value, nodes);
                        mv.value = proved.unwrap_or(mv.value);
                    }
                }
            }
            let mut scored = self.moves.clone();
            scored.sort_by_key(|mv| -mv.value);
            report(self, depth - u32::from(self.search.aborted), &scored);
            if self.search.aborted || scored.iter().all(|mv| is_proved(mv.value)) {
                return;
            }
            self.impose_limits(start);
        }
    }

    /// Where each move is weighed, a thread that helps begins this `share` of the way down the list.
    pub fn begin_at(&mut self, share: f32) {
        if self.goal.each {
            let open = self.moves.iter().take_while(|mv| !is_proved(mv.value)).count();
            self.moves[..open].rotate_left((share * open as f32) as usize);
        }
    }
}

/// Every legal move, the likeliest first. A quick win, and a move that ignores a threat, are
/// scored.
fn root_moves(search: &mut Search, position: &Position, goal: Goal) -> Vec<RootMove> {
    let has_five = Side::BOTH.iter().any(|&side| search.board.can_make(side, Shape::Five));
    let win = if has_five { None } else { search.quick_win() };
    let (turn, board) = (search.turn, &mut search.board);
    let legal: CellSet = board.free().iter().filter(|&cell| board.allows(cell, turn)).collect();
    let fives = |side| board.cells(side, Shape::Five).collect::<CellSet>();
    let (likely, inside, outside) = if board.can_make(turn, Shape::Five) {
        (fives(turn), WIN - 1, 0)
    } else if board.can_make(turn.other(), Shape::Five) {
        (fives(turn.other()), 0, 2 - WIN)
    } else if let Some(win) = win {
        (CellSet::from_iter([win.first]), WIN - win.plies, 0)
    } else if let Some(threat) = fours::threat(board, turn, &mut search.nodes) {
        (threat.defences, 0, threat.plies + 1 - WIN)
    } else if position.stones() == 0 {
        (CellSet::from_iter([position.size().centre().into()]), 0, 0)
    } else {
        (board.candidates(), 0, 0)
    };

    let doubted = |(cell, promise)| {
        let is_likely = likely.contains(cell);
        (is_likely, promise as f32 / ONE - if is_likely { 0.0 } else { UNLIKELY }, cell)
    };
    let mut rated: Vec<_> = search.evaluator.rate(legal, turn).map(doubted).collect();
    let mut random = fastrand::Rng::with_seed(goal.seed);
    random.mix(&mut rated);
    rated.sort_by(|a, b| b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)));
    let moves = rated.iter().map(|&(is_likely, promise, cell)| RootMove {
        cell,
        value: if is_likely { inside } else { outside },
        surprise: (rated[0].1 - promise).max(0.0),
        bonus: random.i32(0..=goal.noise),
        is_current: false,
    });
    moves.collect()
}
