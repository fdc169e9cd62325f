//! Random openings that the engines find even.

use black_and_white_world::games::{gomoku, reversi};
use black_and_white_world::model::{Engine, Limits, Query, Rules, Stop};
use black_and_white_world::teaching::Teach;
use fastrand::Rng;
use gomoku::rules::Point;

/// The nodes of a search that must find an opening even, and how near its chance must be.
pub type Sieve = (u64, f32);

pub trait Scatter: Teach {
    /// Plays a few random moves, and returns them.
    fn scatter(&mut self, random: &mut Rng) -> Vec<Self::Move>;
}

impl Scatter for gomoku::rules::Position {
    /// Three to six stones, close together.
    fn scatter(&mut self, random: &mut Rng) -> Vec<Point> {
        let [column, row] = [(); 2].map(|()| random.u8(2..self.size().get() - 2));
        let (stones, mut moves) = (random.usize(3..=6), Vec::new());
        while moves.len() < stones {
            let [dx, dy] = [(); 2].map(|()| random.i8(-3..=3));
            let point = Point::new(column, row).and_then(|centre| centre.offset(dx, dy));
            moves.extend(point.filter(|&point| self.play(point).is_ok()));
        }
        moves
    }
}

impl Scatter for reversi::rules::Position {
    /// Eight moves. No pass or end can come so soon.
    fn scatter(&mut self, random: &mut Rng) -> Vec<Self::Move> {
        let play = |_| random.choice(self.legal_moves()).filter(|&mv| self.play(mv).is_ok());
        (0..8).filter_map(play).collect()
    }
}

/// The moves of an opening from `start` that passes every sieve, and the position after them.
/// With a `length`, it has just so many moves.
pub fn opening<R: Scatter>(
    start: &R,
    length: Option<usize>,
    sieves: &[Sieve],
    random: &mut Rng,
) -> (Vec<R::Move>, R) {
    let mut judge = R::Engine::compact();
    loop {
        let mut position = start.clone();
        let moves = position.scatter(random);
        let is_even = |&(nodes, tolerance): &Sieve| {
            let limits = Limits { nodes: Some(nodes), ..Limits::default() };
            let query = Query { lines: 1, also: None, limits };
            let analysis = judge.analyse(&position, &query, &Stop::default(), &mut |_| {});
            analysis.lines.first().is_some_and(|line| (line.chance - 0.5).abs() < tolerance)
        };
        let is_wanted = length.is_none_or(|length| moves.len() == length);
        if is_wanted && position.forced_pass().is_none() && sieves.iter().all(is_even) {
            return (moves, position);
        }
    }
}
