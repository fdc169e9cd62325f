//! Where games begin.

use black_and_white_world::engine::{Engine, Limits, Query, Stop};
use black_and_white_world::games::gomoku::engine::GomokuEngine;
use black_and_white_world::games::gomoku::rules::{Point, Position};
use black_and_white_world::model::Rules;
use fastrand::Rng;

/// The nodes of each search that must find an opening even, and how nearly even.
const SIEVES: [(u64, f32); 3] = [(300, 0.2), (4_000, 0.12), (40_000, 0.08)];

/// Three to six random stones close together, kept if searches find the sides even.
pub fn balanced(start: &Position, random: &mut Rng) -> Vec<Point> {
    let mut judge = GomokuEngine::compact();
    loop {
        let (mut position, mut moves) = (start.clone(), Vec::new());
        let [column, row] = [(); 2].map(|()| random.u8(2..start.size().get() - 2));
        let stones = random.usize(3..=6);
        while moves.len() < stones {
            let [dx, dy] = [(); 2].map(|()| random.i8(-3..=3));
            let point = Point::new(column, row).and_then(|centre| centre.offset(dx, dy));
            moves.extend(point.filter(|&point| position.play(point).is_ok()));
        }
        let is_even = |&(nodes, tolerance): &(u64, f32)| {
            let limits = Limits { nodes: Some(nodes), ..Limits::default() };
            let query = Query { lines: 1, also: None, limits };
            let analysis = judge.analyse(&position, &query, &Stop::default(), &mut |_| {});
            (analysis.lines[0].chance - 0.5).abs() < tolerance
        };
        if SIEVES.iter().all(is_even) {
            return moves;
        }
    }
}
