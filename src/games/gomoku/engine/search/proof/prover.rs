//! Depth-first proof-number search, with [`costs`] for numbers.
//!
//! A position costs the attacker's cheapest move, or the sum of the defender's. The search follows
//! the cheapest attack and the dearest defence, until some other attack is cheaper.

use super::costs::{self, Choice};
use super::graph::{Edge, Graph, Status};
use super::imitation::Model;
use super::{Proof, Search};
use crate::games::gomoku::engine::board::Fives;
use crate::games::gomoku::engine::cell::Cell;
use crate::games::gomoku::engine::network::ONE;
use crate::games::gomoku::engine::score::Value;
use crate::games::gomoku::engine::shape::Shape;
use crate::model::Side;

/// A limit is raised by this much on its way down, so that rounding cannot stall the search.
const LEEWAY: f32 = 1.001;

pub struct Prover {
    attacker: Side,
    graph: Graph,
    /// The count of nodes at which the present turn ends.
    until: u64,
}

impl Prover {
    pub fn new(attacker: Side) -> Self {
        Self { attacker, graph: Graph::default(), until: 0 }
    }

    /// Takes a turn, with either side to move, after alpha-beta has had one of so many `nodes`.
    /// Returns the position's value to the mover, if the attacker is proved to win.
    pub fn prove(&mut self, search: &mut Search, nodes: u64) -> Option<Value> {
        if self.graph.is_full() {
            self.graph = Graph::default();
        }
        let (start, mut limit) = (search.nodes, 0.0);
        loop {
            let cost = match self.enter(search, limit) {
                Status::Open(vertex) => self.graph.vertices[vertex as usize].cost,
                Status::Won(plies) if search.turn == self.attacker => {
                    return Some(search.win_in(plies));
                }
                Status::Won(plies) => return Some(-search.win_in(plies)),
                _ => return None,
            };
            (self.until, limit) = (start + (costs::share(cost) * nodes as f32) as u64, 2.0 * cost);
            if self.must_pause(search) {
                return None;
            }
        }
    }

    fn must_pause(&self, search: &Search) -> bool {
        search.aborted || search.nodes >= self.until || self.graph.is_full()
    }

    fn after(&mut self, search: &mut Search, cell: Cell, limit: f32) -> Status {
        search.play(cell);
        let status = self.enter(search, limit);
        search.undo();
        if let Status::Won(plies) = status { Status::Won(plies + 1) } else { status }
    }

    /// Searches the position until it is decided, or costs more than `limit`.
    fn enter(&mut self, search: &mut Search, limit: f32) -> Status {
        let (turn, is_attack) = (search.turn, search.turn == self.attacker);
        let status = |proof| match (proof, is_attack) {
            (Proof::Wins(plies), true) | (Proof::Loses(plies), false) => Status::Won(plies),
            _ => Status::Failed,
        };
        search.visit();
        if search.board.can_make(turn, Shape::Five) {
            return status(Proof::Wins(1));
        }
        match search.board.fives(turn.other()) {
            Fives::One(block) if search.board.allows(block, turn) => {
                return self.after(search, block, limit);
            }
            _ if !search.board.can_move(turn) => return Status::Failed,
            Fives::None => {}
            _ => return status(Proof::Loses(2)),
        }
        let entry = search.recall().unwrap_or_else(|| search.first_look());
        if let Some(proof) = Proof::of(entry, search.ply) {
            return status(proof);
        }
        let cost = match is_attack {
            true => costs::attack(entry.estimate),
            false => costs::defence(entry.estimate, search.is_in_danger()),
        };
        let number = self.graph.vertex(search.board.key(turn), cost);
        let vertex = number as usize;
        let decided = match self.graph.vertices[vertex].cost {
            f32::INFINITY => Some(Status::Failed),
            cost if cost > limit => None,
            _ => {
                if self.graph.vertices[vertex].edges.is_empty() {
                    self.expand(search, vertex);
                }
                match is_attack {
                    true => self.attack(search, vertex, limit),
                    false => self.defend(search, vertex, limit),
                }
            }
        };
        decided.unwrap_or(Status::Open(number))
    }

    /// The attacker gets its likely moves, and the defender all that may hold.
    fn expand(&mut self, search: &mut Search, vertex: usize) {
        let (turn, is_attack) = (search.turn, search.turn == self.attacker);
        let (cells, plies) = search.defences().unwrap_or_else(|| {
            (if is_attack { search.board.candidates() } else { *search.board.free() }, 0)
        });
        let mut rated: Vec<_> = search.evaluator.rate(cells, turn).collect();
        rated.retain(|&(cell, _)| search.board.allows(cell, turn));
        let top = rated.iter().map(|&(_, promise)| promise).max().unwrap_or(0);

        let (vertex, edges) = (&mut self.graph.vertices[vertex], &mut self.graph.edges);
        let first = edges.len();
        for (cell, promise) in rated {
            let surprise = (top - promise) as f32 / ONE;
            if is_attack && surprise > costs::WIDEST_SURPRISE {
                continue;
            }
            let choice = Choice { surprise, is_four: search.makes_four(cell) };
            let (guess, weight) = match is_attack {
                true => (choice.untried_attack(vertex.cost), choice.doubt()),
                false => (choice.untried_defence(vertex.cost), 1.0),
            };
            edges.push(Edge { cell, model: None, status: Status::Untried(guess), weight });
        }
        (vertex.edges, vertex.plies) = (first..edges.len(), plies);
    }

    /// `None` leaves the position open.
    fn attack(&mut self, search: &mut Search, vertex: usize, limit: f32) -> Option<Status> {
        loop {
            let (mut cheapest, mut least, mut next) = (0, f32::INFINITY, f32::INFINITY);
            for (edge, cost) in self.graph.costs(vertex) {
                next = next.min(cost.max(least));
                if cost < least {
                    (cheapest, least) = (edge, cost);
                }
            }
            self.graph.vertices[vertex].cost = least;
            if least == f32::INFINITY {
                return Some(Status::Failed);
            } else if least > limit || self.must_pause(search) {
                return None;
            }
            let Edge { cell, weight, .. } = self.graph.edges[cheapest];
            let limit = limit.min(next * costs::PATIENCE) / weight;
            let status = self.after(search, cell, limit * LEEWAY);
            self.graph.edges[cheapest].status = status;
            if let Status::Won(plies) = status {
                search.note_proof(Proof::Wins(plies), Some(cell));
                return Some(status);
            }
        }
    }

    /// `None` leaves the position open.
    fn defend(&mut self, search: &mut Search, vertex: usize, limit: f32) -> Option<Status> {
        loop {
            let (mut dearest, mut most, mut sum) = (0, 0.0, 0.0);
            for (edge, cost) in self.graph.costs(vertex) {
                sum += cost;
                if cost > most {
                    (dearest, most) = (edge, cost);
                }
            }
            let edges = &self.graph.edges[self.graph.vertices[vertex].edges.clone()];
            if edges.iter().all(|edge| matches!(edge.status, Status::Won(_))) {
                return Some(self.conclude(search, vertex));
            }
            self.graph.vertices[vertex].cost = sum;
            if sum == f32::INFINITY {
                return Some(Status::Failed);
            } else if sum > limit || self.must_pause(search) {
                return None;
            }
            let limit = (limit - sum + most) * LEEWAY;
            self.graph.edges[dearest].status = self.refute(search, vertex, dearest, limit);
        }
    }

    /// Tries the last defence's refutation against this one, and then a search of its own.
    fn refute(&mut self, search: &mut Search, vertex: usize, edge: usize, limit: f32) -> Status {
        let (model, edge) = (self.graph.vertices[vertex].model, &mut self.graph.edges[edge]);
        let cell = edge.cell;
        if std::mem::replace(&mut edge.model, model) != model
            && let Some(model) = model.map(|model| Model::instead(cell, model, search.turn))
            && let Some(plies) = search.imitate_after(cell, &[model])
        {
            return Status::Won(plies);
        }
        let status = self.after(search, cell, limit);
        if matches!(status, Status::Won(_)) && !search.makes_four(cell) {
            self.graph.vertices[vertex].model = Some(cell);
        }
        status
    }

    /// Every defence has been refuted.
    fn conclude(&self, search: &Search, vertex: usize) -> Status {
        let vertex = &self.graph.vertices[vertex];
        let lengths = self.graph.edges[vertex.edges.clone()].iter().filter_map(|edge| {
            if let Status::Won(plies) = edge.status { Some((plies, edge.cell)) } else { None }
        });
        let stoutest = lengths.max_by_key(|&(plies, _)| plies);
        let plies = stoutest.map_or(0, |(plies, _)| plies).max(vertex.plies);
        search.note_proof(Proof::Loses(plies), stoutest.map(|(_, cell)| cell));
        Status::Won(plies)
    }
}
