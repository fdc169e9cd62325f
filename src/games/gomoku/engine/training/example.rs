//! Positions as the network sees them, read from their moves in plain code.

use crate::games::gomoku::engine::board::Board;
use crate::games::gomoku::engine::cell::{Cell, CellSet};
use crate::games::gomoku::engine::features::{
    AROUND, CODES, PATTERNS, code_step, edge, empty_codes, offset, pattern, role, slant, table,
    tile, tiles,
};
use crate::games::gomoku::engine::fours;
use crate::games::gomoku::engine::shape::Shape;
use crate::games::gomoku::rules::{Point, Position, Rule, Size};
use crate::model::Side;
use std::sync::LazyLock;

/// Room for the lines of the first cell and of the last.
const MARGIN: usize = 4 * (Cell::ROW + 1);

/// The moves among which the search would choose.
pub struct Choices {
    /// Without a threat to answer, they are the points near the stones.
    defences: Option<Box<CellSet>>,
}

/// For the position before each move of a legal game from the empty board `start`, its choices
/// if the search would ask the network about it.
pub fn choices(start: &Position, moves: &[Point]) -> Vec<Option<Choices>> {
    let mut board = Board::new(start);
    let choices = |(&point, turn): (&Point, Side)| {
        let has_five = Side::BOTH.iter().any(|&side| board.can_make(side, Shape::Five));
        let is_quiet = !has_five && fours::quick_win(&mut board, turn, &mut 0).is_none();
        let choices = is_quiet.then(|| Choices {
            defences: fours::threat(&mut board, turn, &mut 0).map(|it| Box::new(it.defences)),
        });
        board.place(point.into(), turn);
        choices
    };
    moves.iter().zip(Side::BOTH.into_iter().cycle()).map(choices).collect()
}

/// A position from the side to move.
#[derive(Default)]
pub struct Example {
    pub role: usize,
    /// How many tiles span the board.
    pub tiles: usize,
    /// Each stone's place in the grid, and 1 if it is the opponent's.
    pub stones: Vec<(usize, usize)>,
    pub sites: Vec<Site>,
    /// The patterns of each site in turn: twice the row of weights, plus 1 if it is the opponent's.
    pub patterns: Vec<u16>,
}

/// A free point that is not silent, or that the search would try.
pub struct Site {
    pub point: Point,
    /// Its place in the grid.
    pub place: u16,
    pub patterns: u8,
    pub edge: u8,
    pub tile: u8,
    pub offsets: [u8; 2],
    pub is_move: bool,
}

/// What is the same in every position of one size.
struct Empty {
    cells: CellSet,
    codes: [[u16; 4]; Cell::COUNT + 2 * MARGIN],
    /// Each cell's edge and tile.
    places: [(u8, u8); Cell::COUNT],
}

impl Empty {
    fn of(size: Size) -> &'static Self {
        static ALL: LazyLock<Vec<Empty>> =
            LazyLock::new(|| (0..=u8::MAX).filter_map(Size::new).rev().map(Empty::new).collect());
        &ALL[usize::from(Size::LARGE.get() - size.get())]
    }

    fn new(size: Size) -> Self {
        let cells = size.points().map(Cell::from).collect();
        let mut empty = Self { cells, codes: [[0; 4]; _], places: [(0, 0); _] };
        for point in size.points() {
            let at = Cell::from(point).index();
            empty.codes[at + MARGIN] = empty_codes(point, size);
            empty.places[at] = (edge(point, size) as u8, tile(point, size) as u8);
        }
        empty
    }
}

impl Example {
    /// Becomes the position after `moves`.
    pub fn read(&mut self, size: Size, rule: Rule, moves: &[Point], choices: &Choices) {
        static PATTERNS_OF: LazyLock<Vec<[u16; 2]>> = LazyLock::new(|| {
            (0..CODES).map(|code| Side::BOTH.map(|side| pattern(code, side) as u16)).collect()
        });
        let (empty, patterns_of, turn) = (Empty::of(size), &PATTERNS_OF[..], moves.len() % 2);
        let roles = [turn, 1 - turn].map(|side| role(rule, Side::BOTH[side]));
        (self.role, self.tiles) = (roles[0], tiles(size));
        self.stones.clear();
        self.stones
            .extend((turn..).zip(moves).map(|(ply, &point)| (Cell::from(point).place(), ply % 2)));
        let stones: CellSet = moves.iter().map(|&point| point.into()).collect();
        let (codes, free) = (codes(empty, moves), empty.cells - stones);

        let (mut counts, mut heard, mut length) = ([0; Cell::COUNT], stones, 0);
        self.patterns.resize(8 * free.len(), 0);
        for cell in free.iter() {
            let before = length;
            for (direction, &code) in codes[cell.index() + MARGIN].iter().enumerate() {
                for (whose, &role) in roles.iter().enumerate() {
                    let pattern = patterns_of[usize::from(code)][whose];
                    let first = table(role, slant(direction)) * PATTERNS;
                    self.patterns[length] = 2 * (first as u16 + pattern) + whose as u16;
                    length += usize::from(pattern != 0);
                }
            }
            counts[cell.index()] = (length - before) as u8;
            heard.extend((length > before).then_some(cell));
        }
        self.patterns.truncate(length);

        let tried = choices.defences.as_deref().map_or_else(|| stones.surroundings(), |it| *it);
        let last = [1, 2].map(|ago| moves.len().checked_sub(ago).map(|ply| moves[ply].into()));
        self.sites.clear();
        self.sites.extend(((heard.widened() | tried) & free).iter().map(|cell| {
            let (point, (edge, tile)) = (cell.point(), empty.places[cell.index()]);
            let offsets = last.map(|mv| mv.map_or(0, |mv| offset(cell.apart(mv)) as u8));
            let (patterns, is_move) = (counts[cell.index()], tried.contains(cell));
            Site { point, place: cell.place() as u16, patterns, edge, tile, offsets, is_move }
        }));
    }
}

/// Every cell's codes, with the mover's stones taken as Black's.
fn codes(empty: &Empty, moves: &[Point]) -> [[u16; 4]; Cell::COUNT + 2 * MARGIN] {
    let mut codes = empty.codes;
    let sides = [Side::White, Side::Black].into_iter().cycle();
    for (&point, side) in moves.iter().rev().zip(sides) {
        let stone = Cell::from_index(Cell::from(point).index() + MARGIN);
        for direction in 0..4 {
            for (place, steps) in AROUND.into_iter().enumerate() {
                codes[stone.along(direction, steps).index()][direction] += code_step(side, place);
            }
        }
    }
    codes
}
