//! Wins by an unbroken run of fours, and the moves that could stop one.

mod choice;
#[cfg(test)]
mod tests;
mod traps;

use super::board::{Board, Fives};
use super::cell::{Cell, CellSet};
use super::shape::Shape;
use crate::model::Side;
use choice::{Cells, Snares};

/// The threats that one hunt may try.
const BUDGET: u64 = 80;

/// A forced win.
#[derive(Clone, Copy, Debug)]
pub struct Win {
    pub first: Cell,
    /// The moves of both sides, up to and including the five.
    pub plies: i32,
}

/// A win that the opponent would have if it were to move.
pub struct Threat {
    /// Any move but these leaves that win standing.
    pub defences: CellSet,
    pub plies: i32,
}

/// A win by fours, by a trap in renju, or by two open threes that no four can interrupt.
#[inline]
pub fn quick_win(board: &mut Board, attacker: Side, nodes: &mut u64) -> Option<Win> {
    win(board, attacker, nodes).or_else(|| {
        if board.rule().has_fouls(attacker) || board.can_make(attacker.other(), Shape::Four) {
            return None;
        }
        let is_fork = |&cell: &Cell| {
            let threes = board.directions(cell, attacker, Shape::OpenThree);
            threes & (threes - 1) != 0
        };
        let first = board.cells(attacker, Shape::OpenThree).find(is_fork)?;
        Some(Win { first, plies: 5 })
    })
}

/// A win by fours or by a trap for `attacker`, who is to move and has no five to make.
#[inline]
fn win(board: &mut Board, attacker: Side, nodes: &mut u64) -> Option<Win> {
    if !board.can_make(attacker, Shape::Four) && !board.rule().has_fouls(attacker.other()) {
        return None;
    }
    let mut hunt = Hunt::<false>::new(board, attacker);
    let win = hunt.attack(None);
    *nodes += hunt.tried;
    win
}

/// What `defender`, who is to move, must answer. Neither side has a five to make.
pub fn threat(board: &mut Board, defender: Side, nodes: &mut u64) -> Option<Threat> {
    let attacker = defender.other();
    if !board.can_make(attacker, Shape::Four) {
        return None;
    }
    let mut threat: Option<Threat> = None;
    // A defence against a three has to stop each of its open fours.
    for cell in board.cells(attacker, Shape::Double).collect::<CellSet>().iter() {
        let mut hunt = Hunt::<true>::new(board, attacker);
        let win = hunt.four(cell);
        if let Some(Threat { defences, plies }) = hunt.into_threat(win) {
            let defences = threat.map_or(defences, |other| other.defences & defences);
            threat = Some(Threat { defences, plies });
        }
    }
    threat.or_else(|| {
        let mut hunt = Hunt::<true>::new(board, attacker);
        let win = hunt.attack(None);
        *nodes += hunt.tried;
        hunt.into_threat(win)
    })
}

/// With `TRACE`, a hunt that succeeds also collects the cells on which its win depends.
struct Hunt<'a, const TRACE: bool> {
    board: &'a mut Board,
    attacker: Side,
    tried: u64,
    zone: CellSet,
    /// The win rests on the judgement of a foul, which a stone anywhere might change.
    fragile: bool,
}

impl<'a, const TRACE: bool> Hunt<'a, TRACE> {
    fn new(board: &'a mut Board, attacker: Side) -> Self {
        Self { board, attacker, tried: 0, zone: CellSet::default(), fragile: false }
    }

    fn into_threat(self, win: Option<Win>) -> Option<Threat> {
        let plies = win.filter(|_| !self.fragile)?.plies;
        Some(Threat { defences: self.zone & *self.board.free(), plies })
    }

    /// Tries the fours that follow up the one at `last`, the most promising first.
    fn attack(&mut self, last: Option<Cell>) -> Option<Win> {
        let (board, attacker) = (&*self.board, self.attacker);
        match board.fives(attacker.other()) {
            Fives::None => {}
            Fives::One(block) if board.directions(block, attacker, Shape::Four) != 0 => {
                return self.four(block);
            }
            _ => return None,
        }
        let fours: Cells = board.cells(attacker, Shape::Four).collect();
        // The defences to a trap cannot be listed, so it is of no use to a trace.
        if TRACE || !board.rule().has_fouls(attacker.other()) {
            return self.fours(&fours, last, &Snares::default());
        }
        let threes: Cells = board.cells(attacker, Shape::OpenThree).collect();
        let snares = Snares::new(board, attacker, &fours, &threes);
        (self.beside_fouls(&fours, Self::four))
            .or_else(|| self.fours(&fours, last, &snares))
            .or_else(|| self.beside_fouls(&threes, Self::three))
    }

    #[inline(always)]
    fn fours(&mut self, fours: &[Cell], last: Option<Cell>, snares: &Snares) -> Option<Win> {
        let worthy = choice::worth_trying(self.board, self.attacker, fours, last, snares);
        worthy.iter().find_map(|&(_, cell)| self.four(cell))
    }

    /// Plays the four at `cell`, and the block that it forces.
    fn four(&mut self, cell: Cell) -> Option<Win> {
        let (attacker, defender) = (self.attacker, self.attacker.other());
        if self.tried >= BUDGET || !self.board.allows(cell, attacker) {
            return None;
        }
        self.tried += 1;
        self.board.place(cell, attacker);
        let plies = match self.board.fives(attacker) {
            Fives::None => None,
            Fives::One(block) if self.board.allows(block, defender) => {
                self.board.place(block, defender);
                let rest = self.attack(Some(cell));
                self.board.lift();
                rest.map(|win| win.plies + 2).inspect(|_| self.trace([block]))
            }
            _ if self.board.rule().has_fouls(defender) && !self.board.can_move(defender) => None,
            Fives::One(_) => {
                self.fragile = true;
                Some(3)
            }
            Fives::Many(first, second) => {
                self.trace([first, second]);
                Some(3)
            }
        };
        self.board.lift();
        if TRACE && plies.is_some() {
            self.zone.insert(cell);
            // A stone on one of these would give the defender a four at this moment.
            self.zone.extend(self.board.cells(defender, Shape::Four));
            self.fragile |=
                self.board.rule().has_fouls(attacker) && self.board.looks_like_two_threes(cell);
        }
        plies.map(|plies| Win { first: cell, plies })
    }

    fn trace<const N: usize>(&mut self, cells: [Cell; N]) {
        if TRACE {
            self.zone.extend(cells);
        }
    }
}
