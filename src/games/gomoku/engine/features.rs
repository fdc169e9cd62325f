//! What the network sees of a free point: its four lines, the edge, and the last two moves.

use super::board::Board;
use super::cell::Cell;
use crate::games::gomoku::rules::{Point, Size};
use crate::model::Side;

/// The ways to fill the four points on one side of a point, or as many as the board has.
const HALVES: usize = 1 + 3 + 9 + 27 + 81;
/// Where the halves of each length start.
const HALF_STARTS: [usize; 5] = [0, 1, 4, 13, 40];

/// A code names the eight neighbours of a point in one line: two halves, each in base 3.
pub const CODES: usize = HALVES * HALVES;
/// A pattern is what one side can use of a line: its stones, as far as the first obstacle
/// each way. Mirror images share a pattern. Pattern 0 has no stones, or no room for a five.
pub const PATTERNS: usize = pair(31, 31) + 1;
/// The distances to the two nearest edges, each counted up to 4.
pub const EDGES: usize = pair(4, 4) + 1;
/// The columns and rows to an earlier move, each counted up to 5. Offset 0 is "no move".
pub const OFFSETS: usize = pair(5, 5) + 1;

/// Numbers the unordered pairs.
#[inline(always)]
const fn pair(a: usize, b: usize) -> usize {
    let (low, high) = if a < b { (a, b) } else { (b, a) };
    high * (high + 1) / 2 + low
}

/// The codes of `cell` on an empty board.
pub fn empty_codes(board: &Board, cell: Cell) -> [u16; 4] {
    cell.lines().map(|(line, bit)| {
        let span = board.span(line);
        let half = |points: u32| HALF_STARTS[points.count_ones().min(4) as usize];
        (half(span >> bit >> 1) * HALVES + half(span & ((1 << bit) - 1))) as u16
    })
}

/// What a stone of `side` adds to the code of one of the eight points around it in a line.
#[inline(always)]
pub fn code_step(side: Side, place: usize) -> u16 {
    const H: u16 = HALVES as u16;
    [27 * H, 9 * H, 3 * H, H, 1, 3, 9, 27][place] << side as u16
}

/// The pattern that `side` sees in `code`.
pub fn pattern(code: usize, side: Side) -> usize {
    // The stones of a half, nearest in bit 0, under a bit that marks the obstacle.
    let usable = |half: usize| {
        let length = HALF_STARTS.iter().rposition(|&start| start <= half).unwrap_or(0);
        let (mut digits, mut stones, mut room) = (half - HALF_STARTS[length], 0, 0);
        while room < length && digits % 3 != 1 << side.other() as usize {
            stones |= usize::from(digits % 3 != 0) << room;
            (digits, room) = (digits / 3, room + 1);
        }
        (stones, room)
    };
    let ((ahead, far), (behind, near)) = (usable(code / HALVES), usable(code % HALVES));
    if ahead | behind == 0 || far + near < 4 {
        0
    } else {
        pair(ahead | 1 << far, behind | 1 << near)
    }
}

/// For each pattern, the stones in each of its windows of five. Training lets patterns that
/// agree in these learn from one another.
pub fn pattern_windows() -> Vec<Vec<u32>> {
    let mut windows = vec![Vec::new(); PATTERNS];
    for (ahead, behind) in (1..32usize).flat_map(|a| (1..=a).map(move |b| (a, b))) {
        let stones = |half: usize, points: u32| (half & ((1 << points) - 1)).count_ones();
        windows[pair(ahead, behind)] = (0..=4)
            .filter(|&far| far <= ahead.ilog2() && 4 - far <= behind.ilog2())
            .map(|far| stones(ahead, far) + stones(behind, 4 - far))
            .collect();
    }
    windows
}

pub fn edge(point: Point, size: Size) -> usize {
    let distance = |line: u8| usize::from(line.min(size.get() - 1 - line).min(4));
    pair(distance(point.column()), distance(point.row()))
}

pub fn offset((columns, rows): (usize, usize)) -> usize {
    pair(columns.min(5), rows.min(5))
}
