//! Reversi's sentences, held against a map of discs.

use super::{Checked, Claim, Spot, same};
use black_and_white_world::games::reversi::rules::{Position, Square};
use black_and_white_world::model::Side;

const WAYS: [Spot; 8] = [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];
const CORNERS: [Spot; 4] = [(0, 0), (7, 0), (0, 7), (7, 7)];
/// A claim that the game is lost is solved afresh from this many empty squares.
const SOLVED: usize = 8;

#[derive(Clone, Copy)]
struct Board([[Option<Side>; 8]; 8]);

fn all() -> impl Iterator<Item = Spot> {
    (0..8).flat_map(|x| (0..8).map(move |y| (x, y)))
}

fn ray(from: Spot, way: Spot) -> impl Iterator<Item = Spot> {
    let spots = (1..).map(move |n| (from.0 + n * way.0, from.1 + n * way.1));
    spots.take_while(|it| (0..8).contains(&it.0) && (0..8).contains(&it.1))
}

fn neighbours(spot: Spot) -> impl Iterator<Item = Spot> {
    WAYS.into_iter().filter_map(move |way| ray(spot, way).next())
}

fn without(a: Vec<Spot>, b: &[Spot]) -> Vec<Spot> {
    a.into_iter().filter(|it| !b.contains(it)).collect()
}

impl Board {
    fn at(&self, (x, y): Spot) -> Option<Side> {
        self.0[x as usize][y as usize]
    }

    fn discs(&self, side: Option<Side>) -> Vec<Spot> {
        all().filter(|&it| self.at(it) == side).collect()
    }

    fn flips(&self, spot: Spot, side: Side) -> Vec<Spot> {
        let trapped = |way| {
            let row: Vec<_> =
                ray(spot, way).take_while(|&it| self.at(it) == Some(side.other())).collect();
            let is_closed =
                ray(spot, way).nth(row.len()).is_some_and(|it| self.at(it) == Some(side));
            if is_closed && self.at(spot).is_none() { row } else { Vec::new() }
        };
        WAYS.into_iter().flat_map(trapped).collect()
    }

    fn moves(&self, side: Side) -> Vec<Spot> {
        all().filter(|&it| self.at(it).is_none() && !self.flips(it, side).is_empty()).collect()
    }

    fn with(&self, spot: Spot, side: Side) -> Self {
        let (mut board, flips) = (*self, self.flips(spot, side));
        assert!(!flips.is_empty(), "{spot:?} is no move");
        flips
            .into_iter()
            .chain([spot])
            .for_each(|(x, y)| board.0[x as usize][y as usize] = Some(side));
        board
    }

    /// Who makes each move of `line`, and the board at its end.
    fn replay(&self, line: &[Spot], mut side: Side) -> (Vec<(Spot, Side)>, Self) {
        let (mut board, mut made) = (*self, Vec::new());
        for &spot in line {
            side = if board.moves(side).is_empty() { side.other() } else { side };
            made.push((spot, side));
            (board, side) = (board.with(spot, side), side.other());
        }
        (made, board)
    }

    fn touches_empty(&self, spot: Spot) -> bool {
        neighbours(spot).any(|it| self.at(it).is_none())
    }

    fn is_x_square(&self, spot: Spot, corner: Spot) -> bool {
        self.at(corner).is_none()
            && (spot.0 - corner.0).abs() == 1
            && (spot.1 - corner.1).abs() == 1
    }

    fn safe(&self, side: Side) -> Vec<Spot> {
        let is_open = |board: &Self, corner| !board.flips(corner, side.other()).is_empty();
        let is_unsafe = |&spot: &Spot, corner| {
            (self.at(corner).is_none() && neighbours(corner).any(|it| it == spot))
                || (is_open(&self.with(spot, side), corner) && !is_open(self, corner))
        };
        self.moves(side)
            .into_iter()
            .filter(|it| !CORNERS.iter().any(|&corner| is_unsafe(it, corner)))
            .collect()
    }

    /// A disc stays if each of its four lines is full, or ends beside it, or has a stable friend there.
    fn stable(&self, side: Side) -> Vec<Spot> {
        let mut stable = Vec::new();
        loop {
            let is_held = |spot, way: Spot| {
                let both = [way, (-way.0, -way.1)];
                both.iter().flat_map(|&way| ray(spot, way)).all(|it| self.at(it).is_some())
                    || both
                        .iter()
                        .any(|&way| ray(spot, way).next().is_none_or(|it| stable.contains(&it)))
            };
            let mut held = self.discs(Some(side));
            held.retain(|&it| WAYS[..4].iter().all(|&way| is_held(it, way)));
            if held.len() == stable.len() {
                return held;
            }
            stable = held;
        }
    }

    fn wall(&self, side: Side) -> Vec<Spot> {
        let loose = without(self.discs(Some(side)), &self.stable(side));
        loose.into_iter().filter(|&it| self.touches_empty(it)).collect()
    }

    fn region(&self, spot: Spot) -> Vec<Spot> {
        let mut region = vec![spot];
        while let Some(next) = region
            .iter()
            .flat_map(|&it| neighbours(it))
            .find(|it| self.at(*it).is_none() && !region.contains(it))
        {
            region.push(next);
        }
        region
    }

    fn mirrors(&self, other: &Self) -> bool {
        (0..8).any(|way| {
            let flip = |line: i32, bit: i32| if way & bit == 0 { line } else { 7 - line };
            let turn = |(x, y): Spot| {
                if way < 4 { (flip(x, 1), flip(y, 2)) } else { (flip(y, 1), flip(x, 2)) }
            };
            all().all(|spot| self.at(spot) == other.at(turn(spot)))
        })
    }

    fn margin(&self, side: Side) -> i32 {
        self.discs(Some(side)).len() as i32 - self.discs(Some(side.other())).len() as i32
    }

    fn solve(&self, side: Side) -> i32 {
        let best =
            self.moves(side).into_iter().map(|it| -self.with(it, side).solve(side.other())).max();
        best.unwrap_or_else(|| match self.moves(side.other()).is_empty() {
            true => self.margin(side),
            false => -self.solve(side.other()),
        })
    }
}

fn is_on_edge(name: &str, (x, y): Spot) -> bool {
    [("top edge", y == 0), ("bottom edge", y == 7), ("left edge", x == 0), ("right edge", x == 7)]
        .contains(&(name, true))
}

fn is_between(board: &Board, spot: Spot, side: Side, marks: &[Spot]) -> bool {
    let way = if spot.0 % 7 == 0 { (0, 1) } else { (1, 0) };
    let beside = [(spot.0 - way.0, spot.1 - way.1), (spot.0 + way.0, spot.1 + way.1)];
    (spot.0 % 7 == 0 || spot.1 % 7 == 0)
        && same(marks, &beside)
        && marks.iter().all(|&it| board.at(it) == Some(side))
}

/// What both kinds of sentence need to know of the line that is shown beside them.
struct Scene<'a> {
    claim: &'a Claim<'a>,
    before: Board,
    made: Vec<(Spot, Side)>,
    end: Board,
}

impl Scene<'_> {
    fn takes(&self, side: Side) -> bool {
        let corner = self.claim.spot("corner");
        CORNERS.contains(&corner) && self.made.contains(&(corner, side))
    }

    /// The rings are on what is left of the region after the line's first move.
    fn region(&self) -> Vec<Spot> {
        let (first, marks) = (self.made[0].0, &self.claim.marks);
        let region = self.before.region(*marks.first().unwrap_or(&first));
        if same(marks, &without(region.clone(), &[first])) { region } else { Vec::new() }
    }

    fn fills_last(&self, side: Side) -> bool {
        let region = self.region();
        let last = self.made.iter().rfind(|it| region.contains(&it.0));
        region.iter().all(|&it| self.end.at(it).is_some()) && last.is_some_and(|it| it.1 == side)
    }

    fn are_stable(&self, board: &Board, side: Side) -> bool {
        let stable = board.stable(side);
        !self.claim.marks.is_empty() && self.claim.marks.iter().all(|it| stable.contains(it))
    }

    fn is_counted(&self) -> bool {
        self.claim.marks.len() == self.claim.count("count")
    }

    fn reply(&self) -> Option<Spot> {
        let reply = self.claim.spot("reply");
        (self.made.get(1) == Some(&(reply, self.claim.side.other()))).then_some(reply)
    }

    fn is_lost(&self, line: &[Spot]) -> bool {
        let (side, before) = (self.claim.side, self.before);
        let end = before.replay(line, side).1;
        let is_over = Side::BOTH.iter().all(|&side| end.moves(side).is_empty());
        let is_solved =
            before.discs(None).len() > SOLVED || before.with(line[0], side).solve(side.other()) > 0;
        is_over && end.margin(side) < 0 && is_solved
    }
}

impl Checked for Position {
    fn holds(&self, claim: &Claim) -> bool {
        let disc = |x: usize, y: usize| self.at(Square::new(x as u8, y as u8).unwrap());
        let before = Board(std::array::from_fn(|x| std::array::from_fn(|y| disc(x, y))));
        let (made, end) = before.replay(&claim.shown, claim.side);
        let scene = Scene { claim, before, made, end };
        fault(&scene).or_else(|| merit(&scene)).unwrap_or(false)
    }
}

fn fault(scene: &Scene) -> Option<bool> {
    let Scene { claim, before, end, .. } = scene;
    let (side, other, marks) = (claim.side, claim.side.other(), &claim.marks[..]);
    let (mv, better) = (claim.played[0], claim.best[0]);
    let (after, ideal) = (before.with(mv, side), before.with(better, side));
    let can = |board: &Board, name| board.moves(other).contains(&claim.spot(name));
    let gives_corner = || can(&after, "corner") && !can(&ideal, "corner") && scene.takes(other);
    let misses_corner = || CORNERS.contains(&better) && marks == [better] && !CORNERS.contains(&mv);
    let answered = |line: &[Spot]| match line.get(1) {
        Some(&reply) if before.with(line[0], side).moves(other).contains(&reply) => {
            before.replay(&line[..2], side).1
        }
        _ => before.with(line[0], side),
    };
    let can_wait = || CORNERS.contains(&mv) && answered(&claim.best).moves(side).contains(&mv);
    let new_moves = || without(after.safe(other), &before.moves(other));
    let are_exposed = || {
        marks.iter().all(|&it| {
            after.at(it) == Some(side) && before.at(it) != Some(side) && after.touches_empty(it)
        })
    };
    let is_beside =
        |corner: Spot| before.at(corner).is_none() && neighbours(corner).any(|it| it == mv);
    Some(match claim.id {
        "gives_corner" => gives_corner() && !can(before, "corner"),
        "x_square_gives" => {
            let corner = claim.spot("corner");
            gives_corner()
                && before.is_x_square(mv, corner)
                && after.flips(corner, other).contains(&mv)
        }
        "leaves_corner" => gives_corner() && can(before, "corner"),
        "missed_corner" => {
            misses_corner() && !answered(&claim.played).moves(side).contains(&better)
        }
        "puts_off_corner" => misses_corner(),
        "x_square" => before.is_x_square(mv, claim.spot("corner")),
        "x_square_loses" => before.is_x_square(mv, claim.spot("corner")) && scene.takes(other),
        "c_square" => {
            is_beside(claim.spot("corner"))
                && !before.is_x_square(mv, claim.spot("corner"))
                && scene.takes(other)
        }
        "early_c_square" => {
            is_beside(claim.spot("corner")) && !before.is_x_square(mv, claim.spot("corner"))
        }
        "loses_corner_later" => scene.takes(other),
        "wedge" => is_between(&after, scene.reply()?, side, marks) && scene.takes(other),
        "loses_corner" => scene.reply().is_some() && scene.takes(other),
        "corner_too_soon" => can_wait() && after.safe(other).contains(&scene.reply()?),
        "corner_could_wait" => can_wait() && !ideal.moves(other).contains(&mv),
        "missed_corner_line" => {
            before.replay(&claim.best, side).0.contains(&(claim.spot("corner"), side))
        }
        "missed_pass" => ideal.moves(other).is_empty() && same(marks, &after.moves(other)),
        "forced_to_pass" => {
            let next = after.with(scene.reply()?, other);
            next.moves(side).is_empty() && !next.moves(other).is_empty()
        }
        "breaks_wall" => {
            new_moves().len() >= 2
                && are_exposed()
                && marks.iter().all(|&it| before.at(it) == Some(other))
        }
        "opens_moves" => same(marks, &new_moves()) && marks.len() >= 2,
        "greed" => {
            let flips = |spot| before.flips(spot, side).len();
            before.moves(side).into_iter().all(|it| flips(it) <= flips(mv))
                && !marks.is_empty()
                && are_exposed()
        }
        "frontier" => !marks.is_empty() && are_exposed(),
        "runs_out" => scene.reply().is_some() && end.safe(side).is_empty(),
        "missed_quiet" => {
            !marks.is_empty()
                && are_exposed()
                && before.flips(better, side).iter().all(|&it| !ideal.touches_empty(it))
        }
        "key_square" => scene.reply()? == better && can(&after, "reply"),
        "sweep" => {
            let (last, start) = claim.shown.split_last()?;
            let stays = |&spot: &Spot| {
                let is_kept =
                    |plies| before.replay(&claim.played[..plies], side).1.at(spot) == Some(other);
                (claim.shown.len()..=claim.played.len()).all(is_kept)
            };
            let flips = before.replay(start, side).1.flips(*last, other);
            *last == claim.spot("square") && flips.iter().filter(|it| stays(it)).count() >= 4
        }
        "gives_tempo" => {
            let (reply, flips) = (scene.reply()?, after.flips(scene.reply()?, other));
            flips.iter().all(|&it| !after.with(reply, other).touches_empty(it))
                && !can(&ideal, "reply")
        }
        "private_region" => {
            let enters = |board: &Board| board.moves(other).iter().any(|it| marks.contains(it));
            scene.region().contains(&mv) && !enters(before) && enters(&after)
        }
        "even_region" => {
            let (region, count) = (scene.region(), claim.count("count"));
            region.contains(&mv)
                && region.len() == count
                && count % 2 == 0
                && scene.fills_last(other)
        }
        "loses_edge" => {
            let gained = without(end.stable(other), &before.stable(other));
            gained.into_iter().filter(|&it| is_on_edge(&claim.word("edge"), it)).count() >= 2
        }
        "loses_last_move" => scene.fills_last(other),
        "meets_reply" => scene.reply().is_some(),
        _ => return None,
    })
}

fn merit(scene: &Scene) -> Option<bool> {
    let Scene { claim, before, .. } = scene;
    let (side, other, marks, mv) =
        (claim.side, claim.side.other(), &claim.marks[..], claim.best[0]);
    let after = before.with(mv, side);
    let rivals = || without(before.moves(side), &[mv]).into_iter().map(|it| before.with(it, side));
    let wall = |board: &Board| without(board.wall(side), &before.discs(Some(side))).len();
    let is_fewest = || rivals().all(|it| it.safe(other).len() > after.safe(other).len());
    let is_shut = |corner| CORNERS.contains(&corner) && !after.moves(other).contains(&corner);
    Some(match claim.id {
        "only_move_clue" | "only_move" => before.moves(side) == [mv],
        "corner_clue" | "takes_corner" => CORNERS.contains(&mv),
        "pass_clue" | "forces_pass" => {
            after.moves(other).is_empty() && !after.moves(side).is_empty()
        }
        "corner_line_clue" => {
            CORNERS.contains(&marks[0])
                && before.replay(&claim.best, side).0.contains(&(marks[0], side))
        }
        "wins_corner" => scene.takes(side),
        "wedge_clue" | "makes_wedge" => is_between(before, mv, other, marks),
        "guard_clue" => before.moves(other).contains(&marks[0]) && is_shut(marks[0]),
        "keeps_corner_shut" => is_shut(claim.spot("corner")),
        "stable_clue" | "makes_stable" => scene.are_stable(&after, side),
        "alike_clue" | "all_alike" => rivals().all(|it| it.mirrors(&after)),
        "only_safe_clue" | "only_safe" => before.safe(side) == [mv],
        "flips_clue" => same(marks, &before.flips(mv, side)),
        "one_flip_clue" => before.flips(mv, side) == marks && marks.len() == 1,
        "fewest_clue" | "fewest_moves" => is_fewest(),
        "quiet_clue" | "quiet_move" => {
            same(marks, &before.flips(mv, side)) && marks.iter().all(|&it| !after.touches_empty(it))
        }
        "odd_clue" => before.region(mv).len() % 2 == 1,
        "plays_odd" => scene.region().len() == claim.count("count") && marks.len() % 2 == 0,
        "no_gift_clue" | "no_new_moves" => {
            without(after.moves(other), &before.moves(other)).is_empty()
        }
        "frontier_clue" | "least_frontier" => rivals().all(|it| wall(&it) >= wall(&after)),
        "fewer_flips" => same(marks, &before.flips(mv, side)) && scene.is_counted(),
        "takes_square_first" => claim.played[1] == mv,
        "denies_reply" => !after.moves(other).contains(&claim.spot("reply")),
        "odd_region" => {
            scene.region().contains(&mv) && marks.len() % 2 == 0 && scene.fills_last(side)
        }
        "moves_last" => scene.fills_last(side),
        "lost_but_advice" | "most_stubborn" | "try_loses_too" => scene.is_lost(&claim.best),
        _ => return None,
    })
}
