//! Finds problems in games between rungs of the ladder.

use crate::check::check;
use crate::grading::graded;
use crate::quarry::{Quarry, Seam};
use black_and_white_world::model::{Engine, Level, NodeId, Stop, Tree, Turn, Worker};
use black_and_white_world::teaching::{Analyst, Difficulty, Effort, Problem, Standard};
use fastrand::Rng;

const VARIATIONS: usize = 3;
/// Problems from one game are this many moves apart, so that no two share a fight.
const APART: usize = 10;
/// An easy problem has at most this many moves on the board.
const FEW_MOVES: usize = 20;
/// No lesson is given more problems than this, unless they are hard ones or renju.
const MOST_OF_A_LESSON: usize = 150;

impl Seam {
    pub fn holds<R: Quarry>(self, problem: &Problem) -> bool {
        match self {
            Self::Easy => {
                R::FIRST_LESSONS.contains(&problem.lesson.as_str())
                    && problem.moves.split(' ').count() <= FEW_MOVES
            }
            Self::Renju => problem.start.starts_with("renju"),
            Self::Hard => Difficulty::Hard.ratings().contains(&problem.rating),
            Self::Any => true,
        }
    }

    fn wants<R: Quarry>(self, problem: &Problem, known: &[Problem]) -> bool {
        let alike = known.iter().filter(|it| it.lesson == problem.lesson).count();
        (alike < MOST_OF_A_LESSON || matches!(self, Self::Hard | Self::Renju))
            && known.iter().all(|other| other.id != problem.id)
            && self.holds::<R>(problem)
    }
}

/// Between neighbouring rungs, so that the game stays open. At each move, what weaker rungs would
/// have played is a variation: their errors make the problems.
fn self_play<R: Quarry>(seam: Seam, engine: &mut R::Engine, random: &mut Rng) -> Tree<R> {
    let lower = match seam {
        Seam::Easy => random.usize(..Level::CLASSIC.index()),
        Seam::Hard => random.usize(Level::CLUB.index()..=Level::EXPERT.index()),
        _ => random.usize(Level::CLASSIC.index()..Level::EXPERT.index()),
    };
    let levels = [(); 2].map(|()| Level::LADDER[lower + random.usize(..2)]);
    let (start, moves) = R::ground(seam);
    let (mut tree, mut node) = (Tree::new(start), NodeId::ROOT);
    while tree.number(node) < moves.end && tree.position(node).outcome().is_none() {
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

pub fn from_game<R: Quarry>(seed: u64, seam: Seam, known: &[Problem]) -> Vec<Problem> {
    let (mut engine, worker) = (R::Engine::compact(), Worker::default());
    let mut random = Rng::with_seed(seed);
    let tree = self_play::<R>(seam, &mut engine, &mut random);
    let mut nodes: Vec<_> = tree.nodes(NodeId::ROOT).collect();
    nodes.retain(|&node| R::ground(seam).1.contains(&tree.number(node)));
    random.shuffle(&mut nodes);
    let mut analyst = Analyst::new(Effort::Judge, &worker);
    let mut found: Vec<(usize, Problem)> = Vec::new();
    for node in nodes {
        let (position, number) = (tree.position(node), tree.number(node));
        let is_near = |(other, _): &(usize, _)| other.abs_diff(number) < APART;
        if found.iter().any(is_near) || !position.is_promising(&mut engine, seam) {
            continue;
        }
        let mut pose = |effort| {
            let solution = Standard::SHIPPED.at(effort).solve(position, &worker)?;
            let is_no_guess = 2 * solution.answers.len() < position.legal_moves().len();
            let anatomy = is_no_guess.then(|| position.anatomy(&solution, &mut analyst))??;
            let problem = graded(solution.problem(&tree, node), anatomy);
            seam.wants::<R>(&problem, known).then_some(problem)
        };
        // A look would miss most hard wins.
        let efforts = [Effort::Look, Effort::Judge, Effort::Prove].into_iter();
        let mut efforts = efforts.skip(usize::from(seam == Seam::Hard));
        if let Some(problem) = efforts.try_fold(None, |_, effort| pose(effort).map(Some)).flatten()
            && found.iter().all(|(_, other)| other.answers != problem.answers)
            && check::<R>(&problem).is_ok()
        {
            found.push((number, problem));
        }
    }
    found.into_iter().map(|(_, problem)| problem).collect()
}
