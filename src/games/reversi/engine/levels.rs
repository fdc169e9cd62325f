//! What the levels that use the search may do.

use super::search::Task;
use crate::engine::Limits;
use std::time::Duration;

/// Master's time for a move.
pub const MOVE_TIME: Duration = Duration::from_millis(1500);

pub fn club() -> Task {
    shallow(2, 8, 110)
}

pub fn expert() -> Task {
    shallow(4, 12, 70)
}

fn shallow(depth: u32, solve_from: u32, whim: i32) -> Task {
    let limits = Limits { depth: Some(depth), ..Limits::default() };
    Task { limits, solve_from, whim, ..Task::default() }
}

/// Master varies its opening among moves that are about as good as the best.
pub fn master(empties: u32, limits: Limits, threads: usize) -> Task {
    let whim = match empties {
        53.. => 150,
        45.. => 25,
        37.. => 10,
        _ => 0,
    };
    // The first few moves need little thought.
    let depth = limits.depth.into_iter().chain((empties > 56).then_some(14)).min();
    Task { limits: Limits { depth, ..limits }, whim, threads, ..Task::default() }
}
