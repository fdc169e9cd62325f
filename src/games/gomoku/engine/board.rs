//! The engine's board: the shapes of every line, updated by move.

use super::cell::{Cell, CellSet, Line, bits};
use super::shape::{SHAPES, Shape, shapes};
use super::vector::usual;
use crate::games::gomoku::rules::{Position, Rule};
use crate::model::{Rules, Side};

/// A word for each of the four directions of Black, then of White.
type Lanes = [u32; 8];

#[inline(always)]
fn lane(side: Side, direction: usize) -> usize {
    side as usize * 4 + direction
}

/// What one stone changed. A line is read from the last frame that touched it, so taking a
/// stone back copies nothing.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
struct Frame {
    stones: Lanes,
    /// The points that make each shape, in the four lines through the stone.
    points: [Lanes; SHAPES],
    /// The lines of the whole board that hold such points, for all but the last shape.
    lines: [Lanes; SHAPES - 1],
    key: u64,
    /// The frames that held the four lines before.
    before: [u16; 4],
    cell: Cell,
}

/// The points where one side would make a five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fives {
    None,
    One(Cell),
    Many(Cell, Cell),
}

#[derive(Clone)]
pub struct Board {
    rule: Rule,
    exact: Lanes,
    /// The points of each line that are on the board; none if it is too short for a five.
    spans: [u32; Line::COUNT],
    latest: [u16; Line::COUNT],
    frames: Vec<Frame>,
    all: CellSet,
    free: CellSet,
    area: usize,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let (size, rule) = (position.size(), position.rule());
        let all: CellSet = position.points().map(Cell::from).collect();
        let mut spans = [0u32; Line::COUNT];
        for (line, bit) in all.iter().flat_map(Cell::lines).filter(|(line, _)| line.rank() < 31) {
            spans[line.index()] |= 1 << bit;
        }
        let is_exact = |lane: usize| rule.needs_exactly_five(Side::BOTH[lane / 4]);
        let area = usize::from(size.get()).pow(2);
        let mut frames = Vec::with_capacity(area + 1);
        let key = scramble(1 << 16 | u64::from(size.get()) << 8 | rule as u64);
        frames.push(Frame { key, ..Frame::default() });
        let mut board = Self {
            rule,
            exact: std::array::from_fn(|lane| if is_exact(lane) { u32::MAX } else { 0 }),
            spans: spans.map(|span| if span.count_ones() < 5 { 0 } else { span }),
            latest: [0; Line::COUNT],
            frames,
            all,
            free: all,
            area,
        };
        for point in position.points() {
            if let Some(side) = position.at(point) {
                board.place(point.into(), side);
            }
        }
        debug_assert!(position.outcome().is_none());
        board
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn free(&self) -> &CellSet {
        &self.free
    }

    pub fn is_full(&self) -> bool {
        self.frames.len() > self.area
    }

    /// The free cells that are near enough to a stone to be worth a first look.
    pub fn candidates(&self) -> CellSet {
        (self.all - self.free).surroundings() & self.free
    }

    /// The hash key of the stones, the size and the rule, with `turn` to move.
    pub fn key(&self, turn: Side) -> u64 {
        self.top().key ^ (turn as u64).wrapping_neg()
    }

    /// The hash key once `side` has played `cell`.
    pub fn key_after(&self, cell: Cell, side: Side) -> u64 {
        self.key(side.other()) ^ stone_key(cell, side)
    }

    pub fn place(&mut self, cell: Cell, side: Side) {
        self.free.remove(cell);
        usual(
            #[inline(always)]
            |_| self.push_frame(cell, side),
        );
    }

    #[inline(always)]
    fn push_frame(&mut self, cell: Cell, side: Side) {
        let number = self.frames.len();
        let (mut stones, mut free, mut ranks) = ([0; 8], [0; 8], [0; 8]);
        let mut before = [0; 4];
        for (direction, (line, bit)) in cell.lines().into_iter().enumerate() {
            before[direction] = std::mem::replace(&mut self.latest[line.index()], number as u16);
            let old = &self.frames[usize::from(before[direction])].stones;
            let black = old[direction] | u32::from(side == Side::Black) << bit;
            let white = old[direction + 4] | u32::from(side == Side::White) << bit;
            let room = self.spans[line.index()] & !(black | white);
            (stones[direction], stones[direction + 4]) = (black, white);
            (free[direction], free[direction + 4]) = (room, room);
            (ranks[direction], ranks[direction + 4]) = (1 << line.rank(), 1 << line.rank());
        }
        let top = self.top();
        let (mut points, mut lines) = ([[0; 8]; SHAPES], [[0; 8]; SHAPES - 1]);
        for lane in 0..8 {
            let found = shapes(stones[lane], free[lane], self.exact[lane]);
            for shape in 0..SHAPES {
                points[shape][lane] = found[shape];
            }
            for shape in 0..SHAPES - 1 {
                let rank = if found[shape] == 0 { 0 } else { ranks[lane] };
                lines[shape][lane] = top.lines[shape][lane] & !ranks[lane] | rank;
            }
        }
        let key = top.key ^ stone_key(cell, side);
        self.frames.push(Frame { stones, points, lines, key, before, cell });
    }

    /// Takes back the last stone.
    #[inline]
    pub fn lift(&mut self) {
        let &Frame { cell, before, .. } = self.top();
        for ((line, _), frame) in cell.lines().into_iter().zip(before) {
            self.latest[line.index()] = frame;
        }
        self.free.insert(cell);
        self.frames.truncate(self.frames.len() - 1);
    }

    #[inline(always)]
    fn top(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }

    #[inline(always)]
    fn frame(&self, line: Line) -> &Frame {
        &self.frames[usize::from(self.latest[line.index()])]
    }

    #[inline(always)]
    pub fn span(&self, line: Line) -> u32 {
        self.spans[line.index()]
    }

    #[inline(always)]
    pub fn stones(&self, line: Line, side: Side) -> u32 {
        self.frame(line).stones[lane(side, line.direction())]
    }

    /// The points of `line` where `side` would make `shape`.
    #[inline(always)]
    pub fn points(&self, line: Line, side: Side, shape: Shape) -> u32 {
        self.frame(line).points[shape as usize][lane(side, line.direction())]
    }

    /// The same for every shape, if `side` also had the points `own`, and the other side the points `other`.
    #[inline(always)]
    pub fn points_after(&self, line: Line, side: Side, own: u32, other: u32) -> [u32; SHAPES] {
        let (own, other) = (self.stones(line, side) | own, self.stones(line, side.other()) | other);
        shapes(own, self.span(line) & !(own | other), self.exact[lane(side, 0)])
    }

    /// A bit for each direction in which `side` would make `shape` at `cell`.
    #[inline(always)]
    pub fn directions(&self, cell: Cell, side: Side, shape: Shape) -> u32 {
        let mut directions = 0;
        for (direction, (line, bit)) in cell.lines().into_iter().enumerate() {
            let points = self.frame(line).points[shape as usize][lane(side, direction)];
            directions |= (points >> bit & 1) << direction;
        }
        directions
    }

    #[inline(always)]
    fn lines(&self, side: Side, shape: Shape) -> u128 {
        let words = &self.top().lines[shape as usize][lane(side, 0)..][..4];
        words.iter().rev().fold(0, |lines, &word| lines << 32 | u128::from(word))
    }

    /// Whether `side` can make `shape` anywhere. Plain threes are not tracked.
    #[inline(always)]
    pub fn can_make(&self, side: Side, shape: Shape) -> bool {
        self.lines(side, shape) != 0
    }

    /// The `replies` of `side`, with its fours last. Those mostly just delay, so a real defence is
    /// found sooner.
    #[inline(always)]
    pub fn fours_last(&self, side: Side, replies: CellSet) -> impl Iterator<Item = Cell> + use<> {
        let fours = replies & self.cells(side, Shape::Four).collect();
        (replies - fours).iter().chain(fours.iter())
    }

    /// The cells where `side` would make `shape`, once for each line in which it would.
    #[inline(always)]
    pub fn cells(&self, side: Side, shape: Shape) -> impl Iterator<Item = Cell> {
        let mut lines = self.lines(side, shape);
        let (mut line, mut points) = (Line(0), 0);
        std::iter::from_fn(move || {
            if points == 0 {
                line = (lines != 0).then(|| Line(lines.trailing_zeros() as u8))?;
                lines &= lines - 1;
                points = self.points(line, side, shape);
            }
            let bit = bits(points).next()?;
            points &= points - 1;
            Some(line.cell(bit))
        })
    }

    #[inline(always)]
    pub fn fives(&self, side: Side) -> Fives {
        let mut cells = self.cells(side, Shape::Five);
        let Some(first) = cells.next() else { return Fives::None };
        cells.find(|&cell| cell != first).map_or(Fives::One(first), |cell| Fives::Many(first, cell))
    }
}

#[inline(always)]
pub fn stone_key(cell: Cell, side: Side) -> u64 {
    scramble((cell.index() * 2 + side as usize + 1) as u64)
}

#[inline(always)]
fn scramble(number: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let round = |value: u64| (value ^ value >> 29).wrapping_mul(ODD);
    let value = round(round(number.wrapping_mul(ODD)));
    value ^ value >> 32
}
