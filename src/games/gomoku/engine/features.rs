//! What the network sees of a free point: its four lines, the edge, its tile, and the last two moves.

use crate::games::gomoku::rules::{Point, Rule, Size};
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

pub const ROLES: usize = 4;
pub const SLANTS: usize = 2;
pub const TABLES: usize = ROLES * SLANTS;
/// The steps from a stone to the eight points around it in a line.
pub const AROUND: [i32; 8] = [-4, -3, -2, -1, 1, 2, 3, 4];

/// Numbers the unordered pairs.
#[inline(always)]
const fn pair(a: usize, b: usize) -> usize {
    let (low, high) = if a < b { (a, b) } else { (b, a) };
    high * (high + 1) / 2 + low
}

/// Which game a side is playing. In renju, Black's is not White's.
pub fn role(rule: Rule, side: Side) -> usize {
    rule as usize + if rule == Rule::Renju { side as usize } else { 0 }
}

/// 0 for a row or a column, and 1 for a diagonal.
#[inline(always)]
pub fn slant(direction: usize) -> usize {
    direction / 2
}

/// The number of the table of patterns.
#[inline(always)]
pub fn table(role: usize, slant: usize) -> usize {
    role * SLANTS + slant
}

/// The codes of `point` on an empty board.
pub fn empty_codes(point: Point, size: Size) -> [u16; 4] {
    let room = |line: u8| [line, size.get() - 1 - line].map(|room| usize::from(room.min(4)));
    let ([left, right], [down, up]) = (room(point.column()), room(point.row()));
    let (rising, falling) = ((right.min(up), left.min(down)), (right.min(down), left.min(up)));
    [(right, left), (up, down), rising, falling]
        .map(|(ahead, behind)| (HALF_STARTS[ahead] * HALVES + HALF_STARTS[behind]) as u16)
}

/// What a stone of `side` adds to the code of one of the eight points around it in a line.
#[inline(always)]
pub const fn code_step(side: Side, place: usize) -> u16 {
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

/// How many tiles of at most 3x3 points span the board. An odd number lies symmetrically.
pub fn tiles(size: Size) -> usize {
    usize::from(size.get()).div_ceil(3) | 1
}

/// The number of the tile that holds `point`, row by row.
pub fn tile(point: Point, size: Size) -> usize {
    let band = |line: u8| (2 * usize::from(line) + 1) * tiles(size) / (2 * usize::from(size.get()));
    band(point.row()) * tiles(size) + band(point.column())
}

pub fn offset((columns, rows): (usize, usize)) -> usize {
    pair(columns.min(5), rows.min(5))
}
