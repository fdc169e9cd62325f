//! Games of the engine against itself, from random openings that it finds even.

use crate::games::{SelfPlayGame, Turn};
use black_and_white_world::games::gomoku::engine::training::{Network, Trainee, Tuning, Weights};
use black_and_white_world::games::gomoku::rules::{Point, Position, Rule, Size};
use black_and_white_world::model::{Outcome, Rules, Side};
use fastrand::Rng;

/// The kinds of game, each with its share of 40. Renju is two games to learn, one for each colour.
const KINDS: [(Rule, Size, usize); 6] = [
    (Rule::Freestyle, Size::STANDARD, 10),
    (Rule::Freestyle, Size::LARGE, 3),
    (Rule::Standard, Size::STANDARD, 5),
    (Rule::Standard, Size::LARGE, 1),
    (Rule::Renju, Size::STANDARD, 20),
    (Rule::Renju, Size::LARGE, 1),
];
/// A game that lasts this long is mostly a draw, so most are left where they stand by then.
pub const LONG: usize = 100;
const LONGEST: usize = 170;
/// How often a training game leaves the best move, so that the network also meets the kind of
/// position that fills a search.
const STRAYING: f32 = 0.07;

/// One set of weights, laid out for each rule.
pub struct Networks([Network; Rule::ALL.len()]);

impl Networks {
    pub fn new(weights: &Weights) -> Self {
        Self(Rule::ALL.map(|rule| Network::new(weights, rule)))
    }

    pub fn trainee(&self, rule: Rule, tuning: Tuning, nodes: u64) -> Trainee<'_> {
        Trainee::new(&self.0[rule as usize], tuning, nodes)
    }

    /// A game to learn from. Both sides share one table, and so each other's work.
    pub fn self_play(&self, nodes: u64, random: &mut Rng) -> SelfPlayGame {
        // Now and then a lopsided opening is kept, so that those are judged well too.
        let opening = self.opening(if random.f32() < 0.08 { 0.48 } else { 0.17 }, random);
        let longest = if random.f32() < 0.25 { LONGEST } else { LONG };
        let player = self.trainee(opening.start.rule(), Tuning::default(), nodes);
        opening.play(&mut [player], STRAYING, longest, random)
    }

    /// A few stones around a random point, with the mover's chance within `tolerance` of even.
    pub fn opening(&self, tolerance: f32, random: &mut Rng) -> Opening {
        let kinds = KINDS.iter().flat_map(|kind| std::iter::repeat_n(kind, kind.2));
        let &(rule, size, _) = random.choice(kinds.collect::<Vec<_>>()).expect("there are kinds");
        let (start, mut judge) =
            (Position::new(size, rule), self.trainee(rule, Tuning::default(), 300));
        loop {
            let (mut position, mut moves) = (start.clone(), Vec::new());
            let (stones, reach) = (random.usize(1..=9), random.i8(2..=5));
            let centre = Point::new(random.u8(1..size.get() - 1), random.u8(1..size.get() - 1));
            while moves.len() < stones && position.outcome().is_none() {
                let (dx, dy) = (random.i8(-reach..=reach), random.i8(-reach..=reach));
                let point = centre.and_then(|centre| centre.offset(dx, dy));
                moves.extend(point.filter(|&point| position.play(point).is_ok()));
            }
            if position.outcome().is_none() && (judge.think(&position, 0).1 - 0.5).abs() < tolerance
            {
                return Opening { start, moves };
            }
        }
    }
}

pub struct Opening {
    pub start: Position,
    moves: Vec<Point>,
}

impl Opening {
    /// `players` take turns from Black. A game that reaches `longest` ends with its last chance.
    pub fn play(
        &self,
        players: &mut [Trainee],
        straying: f32,
        longest: usize,
        random: &mut Rng,
    ) -> SelfPlayGame {
        let (mut position, mut turns, mut black_chance) = (self.start.clone(), Vec::new(), 0.5);
        while position.has_move() && turns.len() < longest {
            let turn = self.moves.get(turns.len()).map(|&played| Turn { played, verdict: None });
            let turn = turn.unwrap_or_else(|| {
                let player = &mut players[turns.len() % players.len()];
                let (best, chance) = player.think(&position, random.u64(..));
                black_chance = if position.turn() == Side::Black { chance } else { 1.0 - chance };
                let strays = chance < 1.0 && random.f32() < straying;
                let played = if strays { player.stray(&position, random.u64(..)) } else { best };
                Turn { played, verdict: Some((best, chance)) }
            });
            position.play(turn.played).expect("the engine plays legal moves");
            turns.push(turn);
        }
        let black_result = match position.outcome() {
            Some(Outcome::Win(Side::Black)) => 1.0,
            Some(Outcome::Win(Side::White)) => 0.0,
            None if longest < LONGEST => black_chance,
            _ => 0.5,
        };
        SelfPlayGame { size: position.size(), rule: position.rule(), turns, black_result }
    }
}
