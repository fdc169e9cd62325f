//! Finds problems in games between rungs of the ladder.

use crate::{check, difficulty};
use black_and_white_world::games::gomoku::rules::{Point, Position as Gomoku, Rule, Size};
use black_and_white_world::games::reversi::rules::Position as Reversi;
use black_and_white_world::model::{
    Engine, Level, Limits, Line, NodeId, Query, Rules, Stop, Tree, Turn, Worker,
};
use black_and_white_world::teaching::{Effort, Goal, Problem, Standard, Teach};
use fastrand::Rng;
use std::ops::Range;

const VARIATIONS: usize = 3;
/// Problems from one game are this many moves apart, so that no two share a fight.
const APART: usize = 12;
/// How many hard problems are wanted. One is hard if it is rated above the rung below Expert.
const HARD_QUOTA: usize = 30;

/// Which problems are looked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Seam {
    Any,
    Hard,
}

impl Seam {
    fn holds<R: Teach>(self, problem: &Problem) -> bool {
        self == Self::Any || problem.rating > R::RATINGS[Level::EXPERT.index() - 1]
    }
}

pub trait Quarry: Teach {
    /// How many are wanted of each theme. Some are far rarer in play than others.
    const QUOTAS: &[usize];
    /// The numbers of the moves that may be asked for.
    const MOVES: Range<usize>;

    /// Where the game of this seed starts, and which of the `wanted` themes it may give.
    fn quarry(_seed: u64, wanted: &[&'static str]) -> (Self, Vec<&'static str>) {
        (Self::default(), wanted.into())
    }

    /// Moves that a player might be tempted by, whatever the opponent threatens.
    fn temptations(&self) -> Vec<Self::Move> {
        Vec::new()
    }

    /// The theme that a very short search suggests, unless it finds no problem here.
    fn promise(&self, engine: &mut Self::Engine, seam: Seam) -> Option<&'static str>;
}

fn glance<R: Teach>(engine: &mut R::Engine, position: &R, nodes: u64) -> Option<Line<R::Move>> {
    let query =
        Query { lines: 1, also: None, limits: Limits { nodes: Some(nodes), ..Limits::default() } };
    engine.analyse(position, &query, &Stop::default(), &mut |_| {}).lines.pop()
}

impl Quarry for Gomoku {
    const QUOTAS: &[usize] = &[90, 110, 130, 110, 110, 40, 20, 20];
    /// A fuller board is hard to read.
    const MOVES: Range<usize> = 8..56;

    /// Only the fouls are renju, since most players know no other rule than the default.
    fn quarry(seed: u64, wanted: &[&'static str]) -> (Self, Vec<&'static str>) {
        let (fouls, others): (Vec<_>, Vec<_>) = wanted.iter().partition(|&&theme| theme == "foul");
        match !fouls.is_empty() && (others.is_empty() || seed.is_multiple_of(4)) {
            true => (Self::new(Size::STANDARD, Rule::Renju), fouls),
            false => (Self::default(), others),
        }
    }

    fn temptations(&self) -> Vec<Point> {
        let makes_three = |&point: &Point| self.threats(point, self.turn()).open_threes > 0;
        self.points().filter(makes_three).collect()
    }

    /// Few moves are right only where the opponent would do well with the turn.
    fn promise(&self, engine: &mut Self::Engine, seam: Seam) -> Option<&'static str> {
        let passed = self.arranged(&self.all_stones(), self.turn().other()).ok()?;
        let threat = glance(engine, &passed, 100).filter(|line| line.chance > 0.6)?;
        match glance(engine, self, 600)? {
            // A hard problem is a win that this first glance misses.
            first if seam == Seam::Hard => {
                (!first.is_won() && first.chance > 0.15).then_some(())?;
                let is_hidden = |line: &Line<_>| line.is_won() && line.moves[0] != first.moves[0];
                self.theme(Goal::Win, &glance(engine, self, 10_000).filter(is_hidden)?)
            }
            line if line.is_won() => self.theme(Goal::Win, &line),
            line if threat.is_won() && line.chance > 0.35 => self.theme(Goal::Defend, &line),
            _ => None,
        }
    }
}

impl Quarry for Reversi {
    const QUOTAS: &[usize] = &[90, 70, 80, 80, 70, 20, 80, 50, 80];
    const MOVES: Range<usize> = 12..58;

    fn promise(&self, engine: &mut Self::Engine, _: Seam) -> Option<&'static str> {
        let line = glance(engine, self, 3_000).filter(|line| line.chance > 0.3)?;
        let is_short = self.empties() as usize <= Self::LONGEST_WIN;
        self.theme(if is_short && line.is_won() { Goal::Win } else { Goal::Best }, &line)
    }
}

/// The themes that are not yet full.
pub fn wanted<R: Quarry>(problems: &[Problem], seam: Seam) -> Vec<&'static str> {
    if seam == Seam::Hard {
        let is_short = problems.iter().filter(|it| seam.holds::<R>(it)).count() < HARD_QUOTA;
        return R::THEMES.iter().map(|theme| theme.key).filter(|_| is_short).collect();
    }
    let count = |key: &str| problems.iter().filter(|problem| problem.theme == key).count();
    let quotas = R::THEMES.iter().map(|theme| theme.key).zip(R::QUOTAS);
    quotas.filter(|&(key, &quota)| count(key) < quota).map(|(key, _)| key).collect()
}

/// Between neighbouring rungs, so that the game stays open. At each move, what weaker rungs would
/// have played is a variation: their errors make the problems.
fn self_play<R: Quarry>(start: R, engine: &mut R::Engine, random: &mut Rng) -> Tree<R> {
    let lower = random.usize(Level::CLASSIC.index()..Level::EXPERT.index());
    let levels = [(); 2].map(|()| Level::LADDER[lower + random.usize(..2)]);
    let (mut tree, mut node) = (Tree::new(start), NodeId::ROOT);
    while tree.number(node) < R::MOVES.end && tree.position(node).outcome().is_none() {
        let position = tree.position(node).clone();
        let weaker = [(); VARIATIONS].map(|()| Level::LADDER[random.usize(..Level::CLUB.index())]);
        let players = [levels[position.turn() as usize]].into_iter().chain(weaker);
        let chosen = players.filter_map(|level| {
            engine.choose(&position, &Turn::new(level, random.u64(..), &Stop::default()))
        });
        for mv in chosen.chain(position.temptations()) {
            if tree.children(node).iter().all(|&child| tree.last_move(child) != Some(mv)) {
                _ = tree.add(node, mv);
            }
        }
        node = tree.children(node)[0];
    }
    tree
}

/// The rarest themes are looked for first.
pub fn from_game<R: Quarry>(
    seed: u64,
    seam: Seam,
    wanted: &[&'static str],
    known: &[Problem],
) -> Vec<Problem> {
    let ((start, wanted), mut random) = (R::quarry(seed, wanted), Rng::with_seed(seed));
    let (mut engine, worker) = (R::Engine::compact(), Worker::default());
    let tree = self_play(start, &mut engine, &mut random);
    let mut nodes: Vec<_> = tree.nodes(NodeId::ROOT).collect();
    nodes.retain(|&node| R::MOVES.contains(&tree.number(node)));
    random.shuffle(&mut nodes);
    let promising = nodes
        .into_iter()
        .filter_map(|node| Some((tree.position(node).promise(&mut engine, seam)?, node)));
    let mut promising: Vec<_> = promising.filter(|(theme, _)| wanted.contains(theme)).collect();
    promising.sort_by_cached_key(|&(theme, _)| known.iter().filter(|it| it.theme == theme).count());
    let mut found: Vec<(usize, Problem)> = Vec::new();
    for (_, node) in promising {
        let (position, number) = (tree.position(node), tree.number(node));
        if found.iter().any(|(other, _)| other.abs_diff(number) < APART) {
            continue;
        }
        let pose = |effort| {
            let solution = Standard::SHIPPED.at(effort).solve(position, &worker)?;
            let theme = position.theme(solution.goal, &solution.line)?;
            let is_no_guess = 2 * solution.answers.len() < position.legal_moves().len();
            let problem = Problem { theme: theme.into(), ..solution.problem(&tree, node) };
            let is_new = known.iter().all(|other| other.id != problem.id);
            (wanted.contains(&theme) && is_no_guess && is_new).then_some(problem)
        };
        let mut efforts = [Effort::Look, Effort::Judge, Effort::Prove].into_iter();
        if let Some(problem) = efforts.try_fold(None, |_, effort| pose(effort).map(Some)).flatten()
            && found.iter().all(|(_, other)| other.answers != problem.answers)
            && check::check::<R>(&problem).is_ok()
        {
            let problem = Problem { rating: difficulty::rating::<R>(&problem), ..problem };
            found.extend(seam.holds::<R>(&problem).then_some((number, problem)));
        }
    }
    found.into_iter().map(|(_, problem)| problem).collect()
}
