//! A win by fours alone, or by fours and open threes.
//!
//! Unlike the main search this tries every threat, so it can also prove that there is no such win.

use super::board::{Board, Fives};
use super::cell::{Cell, CellSet};
use super::fours::{self, Win};
use super::shape::Shape;
use crate::games::gomoku::rules::{Point, Position};
use crate::model::{Analysis, Forcing, Limits, Line, Rules, Score, Side, Stop};
use std::cmp::Reverse;
use std::collections::HashMap;
use web_time::Instant;

/// At about 50 MB, all positions are forgotten.
const MOST_KNOWN: usize = 1_800_000;
/// The nodes between two looks at the clock.
const POLL: u64 = 1024;

#[derive(Clone, Copy)]
enum Proof {
    Won(Win),
    /// No win was found with so many threats.
    Open(u32),
    Refuted,
}

pub struct Attack<'a> {
    board: Board,
    attacker: Side,
    forcing: Forcing,
    /// Of positions with the attacker to move.
    known: HashMap<u64, Proof>,
    nodes: u64,
    next_poll: u64,
    most_nodes: u64,
    deadline: Option<Instant>,
    stop: &'a Stop,
    is_halted: bool,
}

impl<'a> Attack<'a> {
    /// `position` is a game that goes on.
    pub fn new(position: &Position, forcing: Forcing, limits: Limits, stop: &'a Stop) -> Self {
        Self {
            board: Board::new(position),
            attacker: position.turn(),
            forcing,
            known: HashMap::new(),
            nodes: 0,
            next_poll: POLL,
            most_nodes: limits.nodes.unwrap_or(u64::MAX),
            deadline: limits.time.and_then(|time| Instant::now().checked_add(time)),
            stop,
            is_halted: false,
        }
    }

    /// Allows one threat more each time, so that a short win is found first.
    pub fn deepen(mut self, progress: &mut dyn FnMut(&Analysis<Point>)) -> Analysis<Point> {
        let mut analysis = Analysis { depth: 0, lines: Vec::new() };
        loop {
            analysis.depth += 1;
            match self.attack(analysis.depth) {
                Proof::Won(win) => {
                    let (moves, score) =
                        (self.line(analysis.depth), Score::WinIn(win.plies as u32));
                    analysis.lines.push(Line { moves, score, chance: 1.0 });
                    return analysis;
                }
                Proof::Open(_) if !self.is_halted => progress(&analysis),
                _ => return analysis,
            }
        }
    }

    /// The attacker is to move, and may choose so many more `threats`.
    fn attack(&mut self, threats: u32) -> Proof {
        let key = self.board.key(self.attacker);
        match self.known.get(&key) {
            Some(&Proof::Open(tried)) if tried < threats => {}
            Some(&proof) => return proof,
            None => {}
        }
        let proof = self.try_threats(threats);
        if self.known.len() >= MOST_KNOWN {
            self.known.clear();
        }
        self.known.insert(key, proof);
        proof
    }

    fn try_threats(&mut self, threats: u32) -> Proof {
        let (attacker, defender) = (self.attacker, self.attacker.other());
        if let Fives::One(first) | Fives::Many(first, _) = self.board.fives(attacker) {
            return Proof::Won(Win { first, plies: 1 });
        }
        // Even with no threats left, the defender's fours can be played in very many orders.
        if !self.may_go_on() {
            return Proof::Open(0);
        }
        match self.board.fives(defender) {
            Fives::None => {}
            Fives::One(block) => return self.play(block, threats),
            Fives::Many(..) => return Proof::Refuted,
        }
        let choices = self.threats();
        if choices.is_empty() {
            return Proof::Refuted;
        } else if threats == 0 {
            // Fours at the end of an attack are quickly found, however many.
            let tries_fours = self.forcing == Forcing::Threes;
            let win =
                tries_fours.then(|| fours::quick_win(&mut self.board, attacker, &mut self.nodes));
            return win.flatten().map_or(Proof::Open(0), Proof::Won);
        }
        let mut best = Proof::Refuted;
        for cell in choices {
            match self.play(cell, threats - 1) {
                won @ Proof::Won(_) => return won,
                Proof::Open(_) => best = Proof::Open(threats),
                Proof::Refuted => {}
            }
        }
        best
    }

    /// The most promising first.
    fn threats(&self) -> Vec<Cell> {
        let (board, attacker) = (&self.board, self.attacker);
        let mut cells: CellSet = board.cells(attacker, Shape::Four).collect();
        if self.forcing == Forcing::Threes {
            cells.extend(board.cells(attacker, Shape::OpenThree));
        }
        let mut cells: Vec<_> = cells.iter().collect();
        let worth =
            [(Shape::Double, 20), (Shape::Four, 2), (Shape::OpenThree, 3), (Shape::Three, 1)];
        cells.sort_by_cached_key(|&cell| {
            let lines = |shape| board.directions(cell, attacker, shape).count_ones();
            Reverse(worth.iter().map(|&(shape, worth)| worth * lines(shape)).sum::<u32>())
        });
        cells
    }

    /// Whether the attacker's move at `first` wins against every reply.
    fn play(&mut self, first: Cell, threats: u32) -> Proof {
        if !self.board.allows(first, self.attacker) {
            return Proof::Refuted;
        }
        self.nodes += 1;
        self.board.place(first, self.attacker);
        let proof = self.defend(threats);
        self.board.lift();
        match proof {
            Proof::Won(win) => Proof::Won(Win { first, plies: win.plies + 1 }),
            Proof::Open(_) => Proof::Open(threats),
            Proof::Refuted => Proof::Refuted,
        }
    }

    /// The defender is to move, and has no five to make. A win begins with the stoutest reply.
    fn defend(&mut self, threats: u32) -> Proof {
        let defender = self.attacker.other();
        let Some((replies, plies)) = self.replies() else { return Proof::Refuted };
        let mut longest = None;
        for first in replies.iter() {
            if !self.board.allows(first, defender) {
                continue;
            }
            self.board.place(first, defender);
            let proof = self.attack(threats);
            self.board.lift();
            let Proof::Won(win) = proof else { return proof };
            longest = longest.max(Some((win.plies + 1, first.index())));
        }
        // Where no reply is of any use, any move will do.
        let any = || self.board.free().iter().find(|&cell| self.board.allows(cell, defender));
        let first = longest.map(|(_, index)| Cell::from_index(index)).or_else(any);
        let plies = longest.map_or(plies, |it| it.0.max(plies));
        first.map_or(Proof::Refuted, |first| Proof::Won(Win { first, plies }))
    }

    /// The replies that may hold, and the plies in which any other loses. `None` if the attacker
    /// threatens nothing that is allowed.
    fn replies(&mut self) -> Option<(CellSet, i32)> {
        let (board, attacker) = (&mut self.board, self.attacker);
        if board.can_make(attacker, Shape::Five) {
            return Some((board.cells(attacker, Shape::Five).collect(), 2));
        } else if self.forcing == Forcing::Fours {
            return None;
        }
        let open_fours: CellSet = board.cells(attacker, Shape::Double).collect();
        let has_three = open_fours.iter().any(|cell| board.allows(cell, attacker));
        let threat = has_three.then(|| fours::threat(board, attacker.other(), &mut self.nodes))?;
        Some(threat.map_or((*board.free(), 0), |it| (it.defences, it.plies + 1)))
    }

    fn may_go_on(&mut self) -> bool {
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + POLL;
            self.is_halted |= self.nodes >= self.most_nodes
                || self.stop.is_raised()
                || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        }
        !self.is_halted
    }

    /// The win that has been proved with so many `threats`, as far as it is found again.
    fn line(mut self, mut threats: u32) -> Vec<Point> {
        let (attacker, mut line) = (self.attacker, Vec::new());
        while let Proof::Won(win) = self.attack(threats) {
            line.push(win.first.point());
            if win.plies == 1 {
                break;
            }
            let is_forced = self.board.can_make(attacker.other(), Shape::Five);
            threats = threats.saturating_sub((!is_forced).into());
            self.board.place(win.first, attacker);
            let Proof::Won(reply) = self.defend(threats) else { break };
            line.push(reply.first.point());
            self.board.place(reply.first, attacker.other());
        }
        line
    }
}
