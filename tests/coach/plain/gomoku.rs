//! Gomoku's sentences, held against a map of stones.

use super::{Checked, Claim, Spot};
use black_and_white_world::games::gomoku::rules::{Position, Rule};
use black_and_white_world::model::Side;
use std::collections::BTreeMap;

const WAYS: [Spot; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone)]
struct Board {
    stones: BTreeMap<Spot, Side>,
    size: i32,
    rule: Rule,
}

fn along(from: Spot, way: Spot, steps: i32) -> Spot {
    (from.0 + way.0 * steps, from.1 + way.1 * steps)
}

fn gap(a: Spot, b: Spot) -> i32 {
    (a.0 - b.0).abs().max((a.1 - b.1).abs())
}

impl Board {
    fn with(&self, spot: Spot, side: Side) -> Self {
        let mut board = self.clone();
        assert!(self.is_free(spot), "{spot:?} is not free");
        board.stones.insert(spot, side);
        board
    }

    fn is_free(&self, spot: Spot) -> bool {
        [spot.0, spot.1].iter().all(|it| (0..self.size).contains(it))
            && !self.stones.contains_key(&spot)
    }

    fn owns(&self, side: Side, spot: Spot) -> bool {
        self.stones.get(&spot) == Some(&side)
    }

    fn free(&self) -> Vec<Spot> {
        let all = (0..self.size).flat_map(|x| (0..self.size).map(move |y| (x, y)));
        all.filter(|&spot| self.is_free(spot)).collect()
    }

    /// The unbroken row through `spot`, as if `side` had a stone there.
    fn row(&self, spot: Spot, side: Side, way: Spot) -> Vec<Spot> {
        let ray = |sign: i32| {
            (1..).map(move |n| along(spot, way, sign * n)).take_while(|&it| self.owns(side, it))
        };
        ray(-1).chain([spot]).chain(ray(1)).collect()
    }

    fn is_renju_black(&self, side: Side) -> bool {
        self.rule == Rule::Renju && side == Side::Black
    }

    fn is_five(&self, length: usize, side: Side) -> bool {
        length == 5 || (length > 5 && self.rule != Rule::Standard && !self.is_renju_black(side))
    }

    fn wins(&self, spot: Spot, side: Side) -> bool {
        self.is_free(spot)
            && WAYS.iter().any(|&way| self.is_five(self.row(spot, side, way).len(), side))
    }

    fn fives(&self, side: Side) -> Vec<Spot> {
        self.free().into_iter().filter(|&spot| self.wins(spot, side)).collect()
    }

    /// The free spots that make a five along `way` with the stone at `spot`.
    fn completions(&self, spot: Spot, side: Side, way: Spot) -> Vec<Spot> {
        let completes = |&end: &Spot| {
            let row = self.row(end, side, way);
            self.is_free(end) && row.contains(&spot) && self.is_five(row.len(), side)
        };
        (-4..=4).map(|n| along(spot, way, n)).filter(completes).collect()
    }

    fn is_open_four(&self, spot: Spot, side: Side, way: Spot) -> bool {
        self.row(spot, side, way).len() == 4 && self.completions(spot, side, way).len() == 2
    }

    /// Open fours, fours and open threes that a new stone would be in.
    fn counts(&self, spot: Spot, side: Side) -> (usize, usize, usize) {
        let (next, mut counts) = (self.with(spot, side), [0; 3]);
        for way in WAYS {
            let ends = next.completions(spot, side, way).len();
            let opens = |it: Spot| {
                next.is_free(it)
                    && next.row(it, side, way).contains(&spot)
                    && next.with(it, side).is_open_four(spot, side, way)
                    && !(self.is_renju_black(side)
                        && (next.wins(it, side) || next.foul(it).is_some()))
            };
            let is_open = usize::from(next.is_open_four(spot, side, way));
            counts[0] += is_open;
            counts[1] += ends - is_open;
            counts[2] += usize::from(ends == 0 && (-3..=3).any(|n| opens(along(spot, way, n))));
        }
        counts.into()
    }

    fn foul(&self, spot: Spot) -> Option<&'static str> {
        if self.rule != Rule::Renju || self.wins(spot, Side::Black) {
            return None;
        }
        if WAYS.iter().any(|&way| self.row(spot, Side::Black, way).len() > 5) {
            return Some("an overline");
        }
        match self.counts(spot, Side::Black) {
            (_, 2.., _) => Some("a double four"),
            (_, _, 2..) => Some("a double three"),
            _ => None,
        }
    }

    /// In the sentences' own words.
    fn makes(&self, spot: Spot, side: Side) -> &'static str {
        if !self.is_free(spot) || (side == Side::Black && self.foul(spot).is_some()) {
            return "nothing";
        }
        match self.counts(spot, side) {
            _ if self.wins(spot, side) => "five in a row",
            (1.., ..) => "an open four",
            (_, 2.., _) => "two fours",
            (_, 1, 1..) => "a four and a three",
            (_, 1, 0) => "a four",
            (_, _, 2..) => "two open threes",
            (_, _, 1) => "an open three",
            _ => "nothing",
        }
    }

    fn can_make(&self, shape: &str, side: Side) -> bool {
        self.free().into_iter().any(|spot| self.makes(spot, side) == shape)
    }

    /// Whether the ringed stones are the side's, lie in lines with `spot`, and make its shape.
    fn makes_with(&self, spot: Spot, side: Side, shape: &str, marks: &[Spot]) -> bool {
        let mut bare = self.clone();
        bare.stones.retain(|it, _| !marks.contains(it));
        self.makes(spot, side) == shape
            && self.lines_of(spot, side, marks) > 0
            && bare.makes(spot, side) != shape
    }

    /// The most stones of `side` in five spots along `way` that hold `spot` and no enemy.
    fn room(&self, spot: Spot, side: Side, way: Spot, counted: impl Fn(Spot) -> bool) -> usize {
        let windows = (-4..=0).map(|first| (first..first + 5).map(|n| along(spot, way, n)));
        let open =
            windows.filter(|it| it.clone().all(|it| self.is_free(it) || self.owns(side, it)));
        open.map(|it| it.filter(|&it| self.owns(side, it) && counted(it)).count())
            .max()
            .unwrap_or(0)
    }

    fn lines(&self, spot: Spot, side: Side, least: usize) -> usize {
        WAYS.iter().filter(|&&way| self.room(spot, side, way, |_| true) >= least).count()
    }

    /// How many live lines through `spot` the marks lie on, or 0 if one lies on none.
    fn lines_of(&self, spot: Spot, side: Side, marks: &[Spot]) -> usize {
        let way = |&mark: &Spot| {
            WAYS.iter().position(|&way| self.room(spot, side, way, |it| it == mark) > 0)
        };
        let mut ways: Vec<_> = marks.iter().map(way).collect::<Option<_>>().unwrap_or_default();
        ways.sort_unstable();
        ways.dedup();
        ways.len()
    }

    /// The stones with which one at `spot` would make an open two, a line each.
    fn twos(&self, spot: Spot, side: Side) -> Vec<Vec<Spot>> {
        let partners = |&way: &Spot| {
            let partner = |first: i32| {
                let room: Vec<_> = (first..first + 6).map(|n| along(spot, way, n)).collect();
                let taken: Vec<_> = room.iter().copied().filter(|&it| !self.is_free(it)).collect();
                let is_two = taken.len() == 1 && room[1..5].contains(&taken[0]);
                (is_two && self.owns(side, taken[0])).then(|| taken[0])
            };
            Some((-4..0).filter_map(partner).collect::<Vec<_>>()).filter(|it| !it.is_empty())
        };
        WAYS.iter().filter_map(partners).collect()
    }

    fn makes_twos(&self, spot: Spot, side: Side, count: usize, marks: &[Spot]) -> bool {
        let twos = self.twos(spot, side);
        twos.len() == count
            && marks.len() == count
            && twos.iter().all(|line| line.iter().any(|it| marks.contains(it)))
    }

    /// The board before each move of `line`, with the move and its side.
    fn replay(&self, line: &[Spot], side: Side) -> Vec<(Self, Spot, Side)> {
        let (mut board, sides) = (self.clone(), [side, side.other()].into_iter().cycle());
        let step = |(&spot, side): (&Spot, Side)| {
            let next = board.with(spot, side);
            (std::mem::replace(&mut board, next), spot, side)
        };
        line.iter().zip(sides).map(step).collect()
    }

    fn winner(&self, line: &[Spot], side: Side) -> Option<Side> {
        let steps = self.replay(line, side);
        steps.into_iter().find(|(board, spot, side)| board.wins(*spot, *side)).map(|it| it.2)
    }

    /// A whole proof: at each of the defender's turns, a five is threatened and it has none.
    fn wins_by_fours(&self, line: &[Spot], side: Side) -> bool {
        let is_forced = |(board, spot, mover): &(Self, Spot, Side)| {
            let threats = board.fives(side);
            let is_hopeless = threats.len() > 1
                || threats.iter().any(|&it| *mover == Side::Black && board.foul(it).is_some());
            *mover == side
                || (board.fives(*mover).is_empty() && (threats == [*spot] || is_hopeless))
        };
        self.winner(line, side) == Some(side) && self.replay(line, side).iter().all(is_forced)
    }

    fn forces_foul(&self, line: &[Spot], side: Side, spot: Spot, foul: &str) -> bool {
        let is_caught = |(board, _, mover): &(Self, Spot, Side)| {
            *mover == Side::Black
                && board.fives(Side::White) == [spot]
                && board.foul(spot) == Some(foul)
        };
        self.winner(line, side) == Some(Side::White)
            && self.replay(line, side).iter().any(is_caught)
    }
}

impl Checked for Position {
    fn holds(&self, claim: &Claim) -> bool {
        let spot = |point| super::spot(&point).unwrap();
        let stones =
            self.points().filter_map(|point| Some((spot(point), self.at(point)?))).collect();
        let board = Board { stones, size: self.size().get().into(), rule: self.rule() };
        fault(&board, claim).or_else(|| merit(&board, claim)).unwrap_or(false)
    }
}

fn fault(before: &Board, claim: &Claim) -> Option<bool> {
    let (side, other, marks) = (claim.side, claim.side.other(), &claim.marks[..]);
    let (mv, better) = (claim.played[0], claim.best[0]);
    let after = before.with(mv, side);
    let loses = || before.winner(&claim.played, side) == Some(other);
    let could_win = || before.winner(&claim.best, side) == Some(side);
    let reply = || Some(claim.spot("reply")).filter(|it| claim.shown.get(1) == Some(it));
    let replies = |shape: &str| reply().is_some_and(|it| after.makes_with(it, other, shape, marks));
    let threatens = || replies(&claim.word("shape"));
    let could_make = |shape: &str| before.makes_with(better, side, shape, marks);
    let blocks = |spot| {
        before.can_make("an open four", other)
            && !before.with(spot, side).can_make("an open four", other)
    };
    let is_far = || before.stones.keys().all(|&stone| gap(stone, mv) >= 3);
    let joins = || reply().map_or(0, |it| after.lines_of(it, other, marks));
    let jobs = |spot| before.lines(spot, side, 1) + before.lines(spot, other, 2);
    Some(match claim.id {
        "missed_five" => could_make("five in a row") && !before.wins(mv, side),
        "ignored_four" => {
            after.makes_with(claim.spot("five"), other, "five in a row", marks)
                && before.fives(other).len() == 1
        }
        "ignored_three" => {
            marks.len() == 3
                && after.makes_with(claim.spot("four"), other, "an open four", marks)
                && after.fives(side).is_empty()
        }
        "missed_open_four" => {
            marks.len() == 3
                && could_make("an open four")
                && before.fives(other).iter().all(|&it| it == better)
        }
        "allows_foul" => {
            before.forces_foul(&claim.played, side, claim.spot("point"), &claim.word("foul"))
        }
        "missed_foul" => before.forces_foul(&claim.best, side, marks[0], &claim.word("foul")),
        "missed_double" => could_make(&claim.word("shape")) && could_win(),
        "wrong_end" => blocks(mv) && blocks(better) && threatens() && loses(),
        "allows_double" => {
            threatens()
                && ["two open threes", "a four and a three", "two fours"]
                    .contains(&&*claim.word("shape"))
        }
        "missed_fours" => {
            before.wins_by_fours(&claim.best, side) && before.lines_of(better, side, marks) > 0
        }
        "allows_fours" => after.wins_by_fours(&claim.played[1..], other) && joins() > 0,
        "missed_threats" => {
            could_make(&claim.word("shape")) && could_win() && before.makes(mv, side) == "nothing"
        }
        "wrong_threat" => {
            could_make(&claim.word("shape")) && could_win() && before.makes(mv, side) != "nothing"
        }
        "allows_threats" => threatens() && loses(),
        "missed_build_up" => {
            could_win()
                && before.makes(better, side) == "nothing"
                && before.with(better, side).can_make(&claim.word("shape"), side)
        }
        "allows_build_up" => {
            loses()
                && after.with(reply()?, other).makes_with(
                    claim.spot("point"),
                    other,
                    &claim.word("shape"),
                    marks,
                )
        }
        "missed_quiet_win" => {
            could_win()
                && before.makes(better, side) == "nothing"
                && before.lines_of(better, side, marks) > 0
        }
        "allows_quiet_win" => loses() && joins() > 0,
        "far_with_threat" => is_far() && threatens(),
        "far_from_fight" => is_far(),
        "spent_four" => before.makes(mv, side) == "a four" && after.fives(side) == [reply()?],
        "four_before_three" => {
            let blocked = after.with(reply()?, other);
            let is_open = |it| blocked.makes_with(it, other, "an open four", marks);
            after.fives(side) == [reply()?]
                && marks.len() == 3
                && blocked.free().into_iter().any(is_open)
        }
        "block_leaves_threat" => {
            blocks(mv)
                && blocks(better)
                && threatens()
                && before.with(better, side).makes(reply()?, other) != claim.word("shape")
        }
        "gives_initiative" => before.makes(mv, side) == "nothing" && threatens(),
        "free_two" => marks.len() == 2 && replies("an open three"),
        "crossing_point" => joins() >= 2,
        "does_nothing" => jobs(mv) == 0 && before.lines_of(better, side, marks) > 0,
        "only_defends" => {
            before.lines(mv, side, 1) == 0
                && jobs(mv) > 0
                && before.lines_of(better, side, marks) > 0
        }
        "leaves_double" => {
            after.makes_with(claim.spot("point"), other, &claim.word("shape"), marks)
        }
        "missed_plan" => {
            let next = before.with(better, side);
            before.makes(better, side) == "nothing"
                && next
                    .free()
                    .into_iter()
                    .any(|it| next.makes_with(it, side, &claim.word("shape"), marks))
                && !after.can_make(&claim.word("shape"), side)
        }
        "key_point" => {
            let has = |side| {
                let own: Vec<_> =
                    marks.iter().copied().filter(|&it| before.owns(side, it)).collect();
                before.lines_of(better, side, &own) > 0
            };
            reply()? == better && has(side) && has(other)
        }
        "meets_reply" => reply().is_some(),
        "loses_to_reply" => reply().is_some() && loses(),
        _ => return None,
    })
}

fn merit(before: &Board, claim: &Claim) -> Option<bool> {
    let (side, other, marks, mv) =
        (claim.side, claim.side.other(), &claim.marks[..], claim.best[0]);
    let after = before.with(mv, side);
    let winner = || before.winner(&claim.best, side);
    let makes = |shape: &str| before.makes_with(mv, side, shape, marks);
    let blocks =
        || before.can_make("an open four", other) && !after.can_make("an open four", other);
    let could_make = |board: &Board, shape: &str| {
        board.free().into_iter().any(|it| board.makes_with(it, other, shape, marks))
    };
    let spoils = |board: &Board| {
        let (reply, shape) = (claim.spot("reply"), claim.word("shape"));
        board.makes(reply, other) == shape && after.makes(reply, other) != shape
    };
    let lines_of = |side| {
        let own: Vec<_> = marks.iter().copied().filter(|&it| before.owns(side, it)).collect();
        before.lines_of(mv, side, &own)
    };
    Some(match claim.id {
        "five_clue" | "makes_five" => makes("five in a row"),
        "four_clue" | "blocks_four" => before.makes_with(mv, other, "five in a row", marks),
        "open_four_clue" | "makes_open_four" => marks.len() == 3 && makes("an open four"),
        "foul_clue" => ["an overline", "a double four", "a double three"]
            .iter()
            .any(|foul| marks.iter().all(|&it| before.forces_foul(&claim.best, side, it, foul))),
        "forces_foul" => {
            before.forces_foul(&claim.best, side, claim.spot("point"), &claim.word("foul"))
        }
        "double_clue" | "makes_double" | "threats_clue" | "wins_by_threats" => {
            makes(&claim.word("shape")) && winner() == Some(side)
        }
        "fours_clue" => before.wins_by_fours(&claim.best, side) && lines_of(side) > 0,
        "wins_by_fours" => before.wins_by_fours(&claim.best, side),
        "build_up_clue" => {
            after.can_make(&claim.word("shape"), side) && before.makes(mv, side) == "nothing"
        }
        "builds_up" => {
            after.makes_with(claim.spot("point"), side, &claim.word("shape"), marks)
                && winner() == Some(side)
        }
        "quiet_win_clue" | "wins_quietly" => {
            winner() == Some(side) && before.makes(mv, side) == "nothing" && lines_of(side) > 0
        }
        "three_clue" | "blocks_three" => {
            marks.len() == 3 && could_make(before, "an open four") && blocks()
        }
        "stop_clue" => could_make(before, &claim.word("shape")),
        "stops_shape" => {
            let shape = claim.word("shape");
            let is_stopped =
                |it| before.makes_with(it, other, &shape, marks) && after.makes(it, other) != shape;
            before.free().into_iter().any(is_stopped)
        }
        "initiative_clue" | "keeps_initiative" => makes(&claim.word("shape")),
        "block_clue" | "blocks_lines" => lines_of(other) > 0,
        "build_clue" | "builds_lines" => lines_of(side) > 0,
        "centre_clue" | "takes_centre" => {
            before.stones.is_empty() && mv == (before.size / 2, before.size / 2)
        }
        "beside_clue" | "plays_beside" => {
            marks.len() == 1 && before.owns(other, marks[0]) && gap(marks[0], mv) == 1
        }
        "near_clue" => {
            marks.iter().all(|&it| before.stones.keys().all(|&other| gap(it, mv) <= gap(other, mv)))
        }
        "both_clue" | "does_both" => lines_of(side) > 0 && lines_of(other) > 0,
        "takes_point_first" => claim.played[1] == mv,
        "spoils_shape" => spoils(before),
        "block_spoils" => blocks() && spoils(&before.with(claim.played[0], side)),
        "block_builds" => blocks() && lines_of(side) > 0,
        "twos_clue" | "makes_twos" => before.makes_twos(mv, side, claim.count("count"), marks),
        "lost_but_advice" | "most_stubborn" | "try_loses_too" => winner() == Some(other),
        _ => return None,
    })
}
