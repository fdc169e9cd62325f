//! Which fours are worth trying. Most lead nowhere, and trying them all would slow the search.

use crate::games::gomoku::engine::board::Board;
use crate::games::gomoku::engine::cell::Cell;
use crate::games::gomoku::engine::shape::Shape;
use crate::model::Side;
use smallvec::SmallVec;

pub type Cells = SmallVec<[Cell; 32]>;

/// Two of these at one point are mostly a foul.
const THREATS: [Shape; 2] = [Shape::OpenThree, Shape::Four];

/// What a four gives besides itself, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    SecondFive,
    OpenThree,
    Three,
    /// It makes no three, but serves a later four.
    Groundwork,
}

/// The fours that follow up the one at `last`, and those that lure the defender towards a foul.
#[inline(always)]
pub fn worth_trying(
    board: &Board,
    attacker: Side,
    fours: &[Cell],
    last: Option<Cell>,
    snares: &Snares,
) -> SmallVec<[(Prospect, Cell); 16]> {
    let mut worthy = SmallVec::new();
    for &cell in fours {
        let lines = |shape| board.directions(cell, attacker, shape);
        let (ways, follows) = (lines(Shape::Four), last.is_none_or(|last| is_related(last, cell)));
        let prospect = if follows && ways & (ways - 1) | lines(Shape::Double) != 0 {
            Prospect::SecondFive
        } else if follows && lines(Shape::Three) & !ways != 0 {
            if lines(Shape::OpenThree) & !ways != 0 { Prospect::OpenThree } else { Prospect::Three }
        } else if follows || !snares.is_empty() {
            let four = Four::new(board, attacker, cell, ways.trailing_zeros() as usize);
            let serves = follows && (four.goes_on() || fours.iter().any(|&it| four.helps(it)));
            if !serves && !snares.gain_by(&four) {
                continue;
            }
            Prospect::Groundwork
        } else {
            continue;
        };
        worthy.push((prospect, cell));
    }
    worthy.sort_by_key(|&(prospect, _)| prospect);
    worthy
}

/// Whether two fours are close enough to be parts of one attack.
#[inline(always)]
fn is_related(a: Cell, b: Cell) -> bool {
    let (dx, dy) = a.apart(b);
    dx.max(dy) <= 2 || a.five_with(b).is_some()
}

/// A four that has not been played.
struct Four<'a> {
    board: &'a Board,
    attacker: Side,
    cell: Cell,
    block: Cell,
    direction: usize,
}

impl<'a> Four<'a> {
    #[inline(always)]
    fn new(board: &'a Board, attacker: Side, cell: Cell, direction: usize) -> Self {
        let (line, bit) = cell.line(direction);
        let fives = board.points_after(line, attacker, 1 << bit, 0)[Shape::Five as usize];
        let block = line.cell(fives.trailing_zeros());
        Self { board, attacker, cell, block, direction }
    }

    /// Whether its own line holds another four once it is blocked.
    #[inline(always)]
    fn goes_on(&self) -> bool {
        let ((line, own), (_, block)) =
            (self.cell.line(self.direction), self.block.line(self.direction));
        self.board.points_after(line, self.attacker, 1 << own, 1 << block)[Shape::Four as usize]
            != 0
    }

    /// Whether the four at `next` would then make a three as well.
    #[inline(always)]
    fn helps(&self, next: Cell) -> bool {
        self.gives(self.attacker, self.cell, next, [Shape::Three, Shape::Four])
    }

    /// Whether the `stone` of `side` gives `target` one of the `shapes`, across the four's line.
    #[inline(always)]
    fn gives(&self, side: Side, stone: Cell, target: Cell, shapes: [Shape; 2]) -> bool {
        let Some(direction) = stone.five_with(target).filter(|&it| it != self.direction) else {
            return false;
        };
        let (line, bit) = stone.line(direction);
        let points = self.board.points_after(line, side, 1 << bit, 0);
        (points[shapes[0] as usize] | points[shapes[1] as usize]) >> target.line(direction).1 & 1
            != 0
    }
}

/// In renju, the points where Black may soon have to block, and would make a threat by it.
#[derive(Default)]
pub struct Snares(Cells);

impl Snares {
    /// The attacker's `fours` and `threes` are also the points where it would have to be blocked.
    #[inline(always)]
    pub fn new(board: &Board, attacker: Side, fours: &[Cell], threes: &[Cell]) -> Self {
        let mut snares = Cells::new();
        for &cell in fours.iter().chain(if fours.is_empty() { &[] } else { threes }) {
            let ways = |shape| board.directions(cell, attacker.other(), shape);
            if ways(THREATS[0]) | ways(THREATS[1]) != 0 {
                snares.push(cell);
            }
        }
        Self(snares)
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the block of `four` gives one of them a second threat.
    #[inline(always)]
    fn gain_by(&self, four: &Four) -> bool {
        self.0.iter().any(|&snare| four.gives(four.attacker.other(), four.block, snare, THREATS))
    }
}
