//! Where each game's problems are looked for.

use black_and_white_world::games::gomoku::rules::{Point, Position as Gomoku, Rule, Size};
use black_and_white_world::games::reversi::rules::Position as Reversi;
use black_and_white_world::model::{Engine, Limits, Line, Query, Rules, Score, Stop};
use black_and_white_world::teaching::{Dissect, Teach};
use std::ops::Range;

/// A kind of problem that needs games of its own.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Seam {
    /// For the first lessons, on a nearly empty board
    Easy,
    Renju,
    Hard,
    /// Of whichever lessons have fewest
    Any,
}

pub trait Quarry: Dissect {
    /// How many problems are wanted of each seam. That of [`Seam::Any`] is of all together.
    const QUOTAS: &[(Seam, usize)];
    /// The lessons whose problems are easy.
    const FIRST_LESSONS: &[&str];

    /// Where the games start, and the numbers of the moves that may be asked for.
    fn ground(seam: Seam) -> (Self, Range<usize>);

    /// Moves that a player might be tempted by, whatever the opponent threatens.
    fn temptations(&self) -> Vec<Self::Move> {
        Vec::new()
    }

    /// Whether a very short search suggests a problem here.
    fn is_promising(&self, engine: &mut Self::Engine, seam: Seam) -> bool;
}

fn glance<R: Teach>(engine: &mut R::Engine, position: &R, nodes: u64) -> Option<Line<R::Move>> {
    let query =
        Query { lines: 1, also: None, limits: Limits { nodes: Some(nodes), ..Limits::default() } };
    engine.analyse(position, &query, &Stop::default(), &mut |_| {}).lines.pop()
}

impl Quarry for Gomoku {
    const QUOTAS: &[(Seam, usize)] =
        &[(Seam::Easy, 260), (Seam::Renju, 210), (Seam::Hard, 310), (Seam::Any, 1_520)];
    const FIRST_LESSONS: &[&str] = &["five", "block-four", "open-four", "block-three"];

    /// A fuller board is hard to read.
    fn ground(seam: Seam) -> (Self, Range<usize>) {
        match seam {
            Seam::Easy => (Self::default(), 6..19),
            Seam::Renju => (Self::new(Size::STANDARD, Rule::Renju), 8..50),
            Seam::Hard | Seam::Any => (Self::default(), 8..50),
        }
    }

    fn temptations(&self) -> Vec<Point> {
        let makes_three = |&point: &Point| self.threats(point, self.turn()).open_threes > 0;
        self.points().filter(makes_three).collect()
    }

    /// Few moves are right only where the opponent would do well with the turn.
    fn is_promising(&self, engine: &mut Self::Engine, seam: Seam) -> bool {
        let passed = self.arranged(&self.all_stones(), self.turn().other()).ok();
        let threat = passed.and_then(|it| glance(engine, &it, 100)).filter(|it| it.chance > 0.6);
        let Some((threat, line)) = threat.and_then(|it| Some((it, glance(engine, self, 600)?)))
        else {
            return false;
        };
        let is_long = |line: &Line<_>| matches!(line.score, Score::WinIn(11..=19));
        match seam {
            Seam::Easy => {
                matches!(line.score, Score::WinIn(..=3))
                    || (!line.is_won() && line.chance > 0.35 && !self.duties().is_empty())
            }
            Seam::Hard if line.is_won() => is_long(&line),
            Seam::Hard => {
                line.chance > 0.3 && glance(engine, self, 4_000).is_some_and(|it| is_long(&it))
            }
            Seam::Renju => matches!(line.score, Score::WinIn(5..)),
            Seam::Any => line.is_won() || (threat.is_won() && line.chance > 0.35),
        }
    }
}

impl Quarry for Reversi {
    const QUOTAS: &[(Seam, usize)] = &[(Seam::Easy, 220), (Seam::Hard, 310), (Seam::Any, 1_520)];
    const FIRST_LESSONS: &[&str] = &["corners", "guard"];

    fn ground(seam: Seam) -> (Self, Range<usize>) {
        let moves = match seam {
            Seam::Easy => 6..21,
            // These leave 20 to 13 squares empty.
            Seam::Hard => 40..48,
            Seam::Renju | Seam::Any => 12..58,
        };
        (Self::default(), moves)
    }

    fn is_promising(&self, engine: &mut Self::Engine, seam: Seam) -> bool {
        let corners = ["a1", "h1", "a8", "h8"].map(str::parse);
        let can_take = |it: &Self| corners.iter().flatten().any(|&mv| it.after(mv).is_ok());
        let passed = self.arranged(&self.all_stones(), self.turn().other());
        let is_near_corner = can_take(self) || passed.is_ok_and(|it| can_take(&it));
        let chances = if seam == Seam::Hard { 0.3..0.97 } else { 0.3..1.1 };
        (seam != Seam::Easy || is_near_corner)
            && glance(engine, self, 3_000).is_some_and(|line| chances.contains(&line.chance))
    }
}
