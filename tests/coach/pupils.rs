//! Scripted children. Each plays soundly, but for one plain habit.

use black_and_white_world::games::gomoku::rules::{Point, Position as Gomoku};
use black_and_white_world::games::reversi::rules::{Move, Position as Reversi, Square};
use black_and_white_world::model::{
    Engine, Game, Level, Outcome, Rules, Seat, Side, Stop, Tree, Turn,
};
use black_and_white_world::teaching::{Report, Teach};
use fastrand::Rng;

/// A longer game is a slow draw.
const MOST_MOVES: usize = 100;

/// The moves that a habit would choose among. With none, it has no say here.
type Moves<R> = fn(&R, &mut Rng) -> Vec<<R as Rules>::Move>;

pub struct Quirk<R: Rules> {
    /// The name of the topic that a teacher would give it.
    pub topic: &'static str,
    moves: Moves<R>,
}

pub struct LostGame<R: Rules> {
    pub game: Game<R>,
    pub side: Side,
    /// The indices of the moves that the habit made.
    pub planted: Vec<usize>,
}

pub trait Scripted: Teach {
    /// The lowest rung that has none of the habits by itself.
    const SOUND: Level;
    const QUIRKS: &[Quirk<Self>];
}

impl<R: Scripted> Quirk<R> {
    /// Games against Novice and Classic in turn, which the child loses with the habit and does not
    /// lose without it.
    pub fn lost_games(&self, first_seed: u64) -> impl Iterator<Item = LostGame<R>> {
        let is_through_habit = |&seed: &u64| play::<R>(|_, _| Vec::new(), seed).is_none();
        (first_seed..).filter(is_through_habit).filter_map(|seed| play(self.moves, seed))
    }

    pub fn place_among(&self, mut topics: impl Iterator<Item = String>) -> Option<usize> {
        topics.position(|topic| topic == self.topic)
    }

    /// The habit's place among those that the review names, if it opens on a move of the habit's.
    pub fn place_in(&self, lost: &LostGame<R>, report: &Report<R::Move>) -> Option<usize> {
        let summary = report.summary(lost.side).unwrap();
        summary.moments.first().filter(|index| lost.planted.contains(index))?;
        self.place_among(summary.habits.iter().map(|it| it.topic.name.to_string()))
    }
}

/// `None` unless the child loses.
fn play<R: Scripted>(habit: Moves<R>, seed: u64) -> Option<LostGame<R>> {
    let (side, opponent) =
        (Side::BOTH[seed as usize % 2], [Level::NOVICE, Level::CLASSIC][seed as usize / 2 % 2]);
    let [mut turns, mut whims] = [seed, !seed].map(Rng::with_seed);
    let (mut engine, mut tree) = (R::Engine::compact(), Tree::new(R::default()));
    let mut planted = Vec::new();
    for index in 0..MOST_MOVES {
        let position = tree.position(tree.main_end()).clone();
        let level = if position.turn() == side { R::SOUND } else { opponent };
        let Some(usual) =
            engine.choose(&position, &Turn::new(level, turns.u64(..), &Stop::default()))
        else {
            break;
        };
        let wanted = when(position.turn() == side, || habit(&position, &mut whims));
        planted.extend((!wanted.is_empty()).then_some(index));
        let mv =
            if wanted.contains(&usual) { usual } else { whims.choice(wanted).unwrap_or(usual) };
        tree.add(tree.main_end(), mv).unwrap();
    }
    let game = Game::new(tree, Seat::FRIENDS);
    (game.end().outcome() == Some(Outcome::Win(side.other()))).then_some(LostGame {
        game,
        side,
        planted,
    })
}

fn free(position: &Gomoku, holds: impl Fn(Point) -> bool) -> Vec<Point> {
    position.points().filter(|&it| position.at(it).is_none() && holds(it)).collect()
}

fn fives(position: &Gomoku, side: Side) -> Vec<Point> {
    free(position, |it| position.wins_at(it, side))
}

fn open_fours(position: &Gomoku, side: Side) -> Vec<Point> {
    free(position, |it| gap(position, it) == 1 && position.threats(it, side).open_four)
}

fn gap(position: &Gomoku, point: Point) -> u8 {
    let apart =
        |it: Point| it.column().abs_diff(point.column()).max(it.row().abs_diff(point.row()));
    position.points().filter(|&it| position.at(it).is_some()).map(apart).min().unwrap_or(0)
}

fn has_five(position: &Gomoku) -> bool {
    Side::BOTH.iter().any(|&side| !fives(position, side).is_empty())
}

fn is_calm(position: &Gomoku) -> bool {
    !has_five(position) && Side::BOTH.iter().all(|&side| open_fours(position, side).is_empty())
}

/// What a child with eyes only for its own stones plays: a three if it can, and else any stone
/// that makes no four and passes the test.
fn building(position: &Gomoku, test: impl Fn(Point) -> bool) -> Vec<Point> {
    let threats = |it| position.threats(it, position.turn());
    let near = free(position, |it| {
        gap(position, it) == 1
            && !position.wins_at(it, position.turn())
            && threats(it).fours == 0
            && test(it)
    });
    let threes: Vec<_> = near.iter().copied().filter(|&it| threats(it).open_threes > 0).collect();
    if threes.is_empty() { near } else { threes }
}

fn when<M>(condition: bool, moves: impl FnOnce() -> Vec<M>) -> Vec<M> {
    if condition { moves() } else { Vec::new() }
}

impl Scripted for Gomoku {
    const SOUND: Level = Level::CLASSIC;
    const QUIRKS: &[Quirk<Self>] = &[
        Quirk {
            topic: "A four not blocked",
            moves: |it, _| {
                let blocks = fives(it, it.turn().other());
                let is_due = blocks.len() == 1 && fives(it, it.turn()).is_empty();
                when(is_due, || building(it, |point| point != blocks[0]))
            },
        },
        Quirk {
            topic: "A three not blocked",
            moves: |it, _| {
                let (side, other) = (it.turn(), it.turn().other());
                let is_left = |point| !open_fours(&it.after(point).unwrap(), other).is_empty();
                let is_due = !has_five(it)
                    && open_fours(it, side).is_empty()
                    && !open_fours(it, other).is_empty();
                when(is_due, || building(it, is_left))
            },
        },
        Quirk {
            topic: "A five missed",
            moves: |it, _| when(!fives(it, it.turn()).is_empty(), || building(it, |_| true)),
        },
        Quirk {
            topic: "An open four missed",
            moves: |it, _| {
                let is_due = !has_five(it) && !open_fours(it, it.turn()).is_empty();
                when(is_due && open_fours(it, it.turn().other()).is_empty(), || {
                    building(it, |_| true)
                })
            },
        },
        Quirk {
            topic: "Far from the fight",
            moves: |it, rng| {
                when(rng.bool() && is_calm(it), || free(it, |point| gap(it, point) >= 3))
            },
        },
    ];
}

const CORNERS: [(u8, u8); 4] = [(0, 0), (0, 7), (7, 0), (7, 7)];

fn is_corner(square: Square) -> bool {
    CORNERS.contains(&(square.column(), square.row()))
}

/// The legal moves that pass the test, unless all do and there is no choice.
fn picking(position: &Reversi, test: impl Fn(Square) -> bool) -> Vec<Move> {
    let moves: Vec<_> =
        position.moves().into_iter().filter(|&it| test(it)).map(Move::Place).collect();
    when(moves.len() < position.moves().len() as usize, || moves)
}

/// Whether the opponent can then take more corners than after some other move.
fn gives_corner(position: &Reversi, square: Square) -> bool {
    let corners = |square| {
        let next = position.after(Move::Place(square)).unwrap();
        next.moves().into_iter().filter(|&it| is_corner(it)).count()
    };
    position.moves().into_iter().any(|other| corners(other) < corners(square))
}

/// The squares with these distances across and down from an empty corner.
fn beside_corner(position: &Reversi, gaps: &[(u8, u8)]) -> Vec<Move> {
    picking(position, |square| {
        CORNERS.iter().any(|&(column, row)| {
            let gap = (square.column().abs_diff(column), square.row().abs_diff(row));
            gaps.contains(&gap) && position.at(Square::new(column, row).unwrap()).is_none()
        })
    })
}

impl Scripted for Reversi {
    const SOUND: Level = Level::CLUB;
    const QUIRKS: &[Quirk<Self>] = &[
        Quirk {
            topic: "A corner given",
            moves: |it, _| picking(it, |square| gives_corner(it, square) && !is_corner(square)),
        },
        Quirk {
            topic: "A corner missed",
            moves: |it, _| {
                let risky = beside_corner(it, &[(0, 1), (1, 0), (1, 1)]);
                let is_careful =
                    |square| !risky.contains(&Move::Place(square)) && !gives_corner(it, square);
                let is_due = it.moves().into_iter().any(is_corner);
                when(is_due, || picking(it, |square| !is_corner(square) && is_careful(square)))
            },
        },
        Quirk { topic: "An X-square", moves: |it, _| beside_corner(it, &[(1, 1)]) },
        Quirk { topic: "A C-square", moves: |it, _| beside_corner(it, &[(0, 1), (1, 0)]) },
        Quirk {
            topic: "Too greedy",
            moves: |it, _| {
                let most = it.moves().into_iter().map(|square| it.flips(square).len()).max();
                picking(it, |square| Some(it.flips(square).len()) == most)
            },
        },
    ];
}
