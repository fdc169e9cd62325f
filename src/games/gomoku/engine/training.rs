//! What the training tool needs of the engine.

pub use super::features::{PATTERNS, pattern_windows};
pub use super::network::{CEILING, HALF, HIDDEN, Network, POOLING, WIDTH, Weights};
pub use super::tuning::Tuning;
pub use super::vector::{Vectors, widest};

use super::features::{CODES, edge, offset, pattern};
use super::root::{Goal, Root};
use super::search::{Context, Search};
use super::shape::Shape;
use super::table::HashTable;
use super::{fours, score};
use crate::engine::{Limits, Stop};
use crate::games::gomoku::rules::{Point, Position};
use crate::model::Side;
use std::sync::LazyLock;
use std::time::Instant;

/// A player with its own weights and search settings.
pub struct Trainee<'a> {
    network: &'a Network,
    tuning: Tuning,
    table: HashTable,
    nodes: u64,
}

impl<'a> Trainee<'a> {
    pub fn new(network: &'a Network, tuning: Tuning, nodes: u64) -> Self {
        let bytes = (nodes as usize).saturating_mul(48).min(super::TABLE_BYTES);
        Self { network, tuning, table: HashTable::new(bytes), nodes }
    }

    /// The best move in a game that goes on, and its chance of winning.
    pub fn think(&mut self, position: &Position, seed: u64) -> (Point, f32) {
        let limits = Limits { nodes: Some(self.nodes), ..Limits::default() };
        self.search(position, Goal { limits, seed, ..Goal::default() })
    }

    /// A move that looks plausible, and is often not the best.
    pub fn stray(&mut self, position: &Position, seed: u64) -> Point {
        let limits = Limits { depth: Some(2), ..Limits::default() };
        self.search(position, Goal { limits, seed, noise: 600, ..Goal::default() }).0
    }

    fn search(&mut self, position: &Position, goal: Goal) -> (Point, f32) {
        self.table.grow_older();
        let (network, stop) = (self.network, &Stop::default());
        let context = Context { network, tuning: &self.tuning, table: &self.table, stop };
        let mut root = Root::new(context, position, Goal { lines: 1, ..goal });
        root.deepen(Instant::now(), |_, _, _| {});
        (root.best().point(), score::chance(root.value()))
    }
}

/// A position as the network sees it, from the side to move.
#[derive(Default)]
pub struct Example {
    pub sites: Vec<Site>,
    /// The patterns of each site in turn: twice the pattern, plus 1 if it is the opponent's.
    pub patterns: Vec<u16>,
}

/// A free point that has patterns, or that the search would try.
pub struct Site {
    pub point: Point,
    pub patterns: u8,
    pub edge: u8,
    pub offsets: [u8; 2],
    pub is_move: bool,
}

/// The position before each move of a legal game from `start`, if the search would ask the
/// network about it.
pub fn examples(network: &Network, start: &Position, moves: &[Point]) -> Vec<Option<Example>> {
    let (tuning, table, stop) = (&Tuning::default(), &HashTable::new(0), &Stop::default());
    let mut search = Search::new(Context { network, tuning, table, stop }, start);
    let example = |&point: &Point| {
        let has_five = Side::BOTH.iter().any(|&side| search.board.can_make(side, Shape::Five));
        let is_quiet = !has_five && search.quick_win().is_none();
        let example = is_quiet.then(|| describe(&mut search, start));
        search.play(point.into());
        example
    };
    moves.iter().map(example).collect()
}

fn describe(search: &mut Search, start: &Position) -> Example {
    static PATTERNS_OF: LazyLock<Vec<[u16; 2]>> = LazyLock::new(|| {
        (0..CODES).map(|code| Side::BOTH.map(|side| pattern(code, side) as u16)).collect()
    });
    let threat = fours::threat(&mut search.board, search.turn, &mut 0);
    let moves = threat.map_or_else(|| search.board.candidates(), |threat| threat.defences);
    let (mut example, last) = (Example::default(), search.evaluator.last_moves());
    let (patterns_of, turn) = (&PATTERNS_OF[..], search.turn);
    for cell in search.board.free().iter() {
        let before = example.patterns.len();
        for code in search.evaluator.codes(cell) {
            let patterns = &patterns_of[usize::from(code)];
            for whose in 0..2 {
                let pattern = patterns[turn as usize ^ usize::from(whose)];
                if pattern != 0 {
                    example.patterns.push(2 * pattern + whose);
                }
            }
        }
        let (patterns, is_move) = ((example.patterns.len() - before) as u8, moves.contains(cell));
        if patterns > 0 || is_move {
            let offsets = last.map(|mv| mv.map_or(0, |mv| offset(cell.apart(mv)) as u8));
            let point = cell.point();
            let edge = edge(point, start.size()) as u8;
            example.sites.push(Site { point, patterns, edge, offsets, is_move });
        }
    }
    example.sites.shrink_to_fit();
    example.patterns.shrink_to_fit();
    example
}
