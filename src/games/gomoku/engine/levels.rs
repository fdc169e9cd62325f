//! How each rung of the ladder plays.

use super::glance::{Eye, Sight};
use super::score::Value;
use crate::model::{Level, Limits, RUNGS};

/// Master searches at least as many, however slow the machine.
pub const RUNG_14_NODES: u64 = 240_000;

#[derive(Clone, Copy)]
pub enum Style {
    Glances(Eye),
    /// Each estimate is raised by up to `noise`, so it misjudges quiet moves and never a proof.
    Searches {
        limits: Limits,
        noise: Value,
    },
}

const fn eye(misses: [f32; 3], sight: Sight, whim: f32) -> Style {
    let [misses_four, misses_threats, misses_diagonals] = misses;
    Style::Glances(Eye { misses_four, misses_threats, misses_diagonals, sight, whim })
}

const fn search(depth: Option<u32>, nodes: Option<u64>, noise: Value) -> Style {
    Style::Searches { limits: Limits::untimed(depth, nodes), noise }
}

/// The creatures' cards give these numbers of nodes in words, in `characters.ftl`.
const STYLES: [Style; RUNGS] = [
    eye([0.3, 0.8, 0.7], Sight::Rows, 8.0),
    eye([0.05, 0.4, 0.2], Sight::Rows, 3.0),
    eye([0.0, 0.12, 0.08], Sight::Rows, 1.2),
    eye([0.0, 0.04, 0.04], Sight::Forks, 0.7),
    eye([0.0, 0.0, 0.0], Sight::Forks, 0.15),
    eye([0.0, 0.0, 0.0], Sight::Shape, 2.5),
    search(Some(1), None, 600),
    search(Some(2), None, 250),
    search(None, Some(330), 80),
    search(None, Some(1_250), 50),
    search(None, Some(3_400), 30),
    search(None, Some(12_000), 12),
    search(None, Some(50_000), 0),
    search(None, Some(RUNG_14_NODES), 0),
    search(None, None, 0),
];

pub fn style(level: Level) -> Style {
    STYLES[level.index()]
}
