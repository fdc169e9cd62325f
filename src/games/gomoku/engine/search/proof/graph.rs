//! The positions that the prover has met, and their moves.

use crate::games::gomoku::engine::cell::Cell;
use std::collections::HashMap;
use std::ops::Range;

/// These take about 40 MB.
const MOST_EDGES: usize = 1_500_000;

/// How far the attacker's win has been proved.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    /// With a guess at its cost.
    Untried(f32),
    /// With the number of the next vertex.
    Open(u32),
    /// In so many plies.
    Won(i32),
    /// This is no proof that there is no win, since the attacker tries only likely moves.
    Failed,
}

/// A move, and the blocks that it forces.
#[derive(Clone, Copy)]
pub struct Edge {
    pub cell: Cell,
    /// The last move whose refutation was tried against this one.
    pub model: Option<Cell>,
    pub status: Status,
    /// The next vertex's cost counts so many times.
    pub weight: f32,
}

/// A position that leaves a choice.
#[derive(Default)]
pub struct Vertex {
    pub cost: f32,
    /// It has none until it is expanded.
    pub edges: Range<usize>,
    /// The plies in which the defender loses by any move that has no edge.
    pub plies: i32,
    /// The defender's last move, other than a four, that took a search to refute.
    pub model: Option<Cell>,
}

#[derive(Default)]
pub struct Graph {
    pub vertices: Vec<Vertex>,
    pub edges: Vec<Edge>,
    numbers: HashMap<u64, u32>,
}

impl Graph {
    /// The number of the position with this `key`, which gets `cost` if it is new.
    pub fn vertex(&mut self, key: u64, cost: f32) -> u32 {
        *self.numbers.entry(key).or_insert_with(|| {
            self.vertices.push(Vertex { cost, ..Vertex::default() });
            self.vertices.len() as u32 - 1
        })
    }

    pub fn is_full(&self) -> bool {
        self.edges.len() >= MOST_EDGES
    }

    /// Each move of a vertex, with what is left to pay for its proof.
    pub fn costs(&self, vertex: usize) -> impl Iterator<Item = (usize, f32)> {
        let edges = self.vertices[vertex].edges.clone();
        edges.clone().zip(self.edges[edges].iter().map(|edge| match edge.status {
            Status::Untried(guess) => guess,
            Status::Open(next) => self.vertices[next as usize].cost * edge.weight,
            Status::Won(_) => 0.0,
            Status::Failed => f32::INFINITY,
        }))
    }
}
