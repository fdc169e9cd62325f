//! How each rung of the ladder plays.

use super::novice::Habits;
use super::search::Task;
use crate::model::{Level, Limits, RUNGS};
use std::time::Duration;

/// Master's time for a move.
pub const MOVE_TIME: Duration = Duration::from_millis(1500);

/// Master searches at least as many, however slow the machine.
pub const RUNG_14_NODES: u64 = 1_200_000;

#[derive(Clone, Copy)]
pub enum Style {
    Grabs(Habits),
    /// Looks so many plies ahead, and judges by the original's table.
    Table(u32),
    Searches {
        limits: Limits,
        solve_from: u32,
        whim: i32,
    },
}

const fn grabs(flip: i32, corner: i32, x_square: i32, care: f32) -> Style {
    Style::Grabs(Habits { flip, corner, x_square, care })
}

const fn search(depth: Option<u32>, nodes: Option<u64>, solve_from: u32, whim: i32) -> Style {
    Style::Searches { limits: Limits::untimed(depth, nodes), solve_from, whim }
}

const STYLES: [Style; RUNGS] = [
    grabs(2, 5, 0, 0.0),
    grabs(2, 20, -4, 0.7),
    grabs(-1, 30, -20, 1.0),
    Style::Table(3),
    Style::Table(5),
    search(Some(1), None, 8, 50),
    search(Some(2), None, 8, 110),
    search(Some(3), None, 10, 90),
    search(Some(4), None, 10, 60),
    search(Some(5), None, 12, 35),
    search(None, Some(4_000), 13, 25),
    search(None, Some(20_000), 14, 10),
    search(None, Some(120_000), 16, 0),
    search(None, Some(RUNG_14_NODES), 16, 0),
    search(None, None, 0, 0),
];

pub fn style(level: Level) -> Style {
    STYLES[level.index()]
}

/// The same task, with the opening varied among moves that are about as good as the best.
pub fn varied(task: Task, empties: u32) -> Task {
    let whim = match empties {
        53.. => 150,
        45.. => 25,
        37.. => 10,
        _ => 0,
    };
    // The first few moves need little thought.
    let depth = task.limits.depth.into_iter().chain((empties > 56).then_some(14)).min();
    Task { limits: Limits { depth, ..task.limits }, whim: whim.max(task.whim), ..task }
}
