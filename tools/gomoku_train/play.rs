//! Freestyle games of the engine against itself, from random openings that it finds even.

use crate::games::{SelfPlayGame, Turn};
use black_and_white_world::games::gomoku::engine::training::{Network, Trainee, Tuning};
use black_and_white_world::games::gomoku::rules::{Point, Position};
use black_and_white_world::model::{Outcome, Rules, Side};
use fastrand::Rng;
use std::io;

/// A game that lasts this long is called a draw.
const LONGEST: usize = 150;
/// How often a training game leaves the best move, so that the network also meets the kind of
/// position that fills a search.
const STRAYING: f32 = 0.06;

#[derive(clap::Args)]
pub struct Series {
    /// How many openings to play, each twice
    #[arg(long, default_value_t = 500)]
    pub pairs: u32,
    /// The nodes searched for a move
    #[arg(long, default_value_t = 2_000)]
    pub nodes: u64,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

impl Series {
    /// With a `rate`, the two players' searches differ by a random step in every number, and
    /// `tuning` drifts towards the winner's (simultaneous perturbation).
    pub fn self_play(
        &self,
        network: &Network,
        tuning: &mut Tuning,
        rate: Option<f32>,
        mut keep: impl FnMut(SelfPlayGame) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut random = Rng::with_seed(self.seed);
        for _ in 0..self.pairs {
            let signs: Vec<f32> =
                tuning.dials().iter().map(|_| if random.bool() { 1.0 } else { -1.0 }).collect();
            let moved = |mut tuning: Tuning, steps: f32| {
                for ((_, value, step), sign) in tuning.dials().into_iter().zip(&signs) {
                    *value = (*value + steps * sign * step).max(0.1 * step);
                }
                tuning
            };
            let reach = if rate.is_some() { 1.0 } else { 0.0 };
            let players = [reach, -reach].map(|steps| (network, moved(*tuning, steps)));
            let (games, score) = self.pair(players, STRAYING, &mut random);
            *tuning = moved(*tuning, rate.unwrap_or(0.0) * (2.0 * score - 1.0));
            games.into_iter().try_for_each(&mut keep)?;
        }
        Ok(())
    }

    /// The share of the points that `first` takes.
    pub fn compare(&self, first: &Network, tuning: Tuning, second: &Network) -> f32 {
        let mut random = Rng::with_seed(self.seed);
        let players = [(first, tuning), (second, Tuning::default())];
        let scores = (0..self.pairs).map(|_| self.pair(players, 0.0, &mut random.fork()).1);
        scores.sum::<f32>() / self.pairs as f32
    }

    /// One opening with both colours, and the first player's share of the points.
    fn pair(
        &self,
        players: [(&Network, Tuning); 2],
        straying: f32,
        random: &mut Rng,
    ) -> ([SelfPlayGame; 2], f32) {
        let opening = opening(players[1].0, random);
        let games = [[0, 1], [1, 0]].map(|order| {
            let seat = |index: usize| Trainee::new(players[index].0, players[index].1, self.nodes);
            play(&opening, order.map(seat), straying, random)
        });
        let score = (games[0].black_result + 1.0 - games[1].black_result) / 2.0;
        (games, score)
    }
}

/// A few stones around a random point, with no clear advantage to either side.
fn opening(network: &Network, random: &mut Rng) -> Vec<Point> {
    let mut judge = Trainee::new(network, Tuning::default(), 300);
    loop {
        let (mut position, mut moves) = (Position::default(), Vec::new());
        let (stones, reach) = (random.usize(2..=9), random.i8(2..=5));
        let centre = Point::new(random.u8(1..14), random.u8(1..14));
        while moves.len() < stones && position.outcome().is_none() {
            let (dx, dy) = (random.i8(-reach..=reach), random.i8(-reach..=reach));
            let point = centre.and_then(|centre| centre.offset(dx, dy));
            moves.extend(point.filter(|&point| position.play(point).is_ok()));
        }
        // Now and then a lopsided one is kept, so that those are judged well too.
        let tolerance = if random.f32() < 0.04 { 0.45 } else { 0.17 };
        if position.outcome().is_none() && (judge.think(&position, 0).1 - 0.5).abs() < tolerance {
            return moves;
        }
    }
}

fn play(
    opening: &[Point],
    mut players: [Trainee; 2],
    straying: f32,
    random: &mut Rng,
) -> SelfPlayGame {
    let (mut position, mut turns) = (Position::default(), Vec::new());
    while position.outcome().is_none() && turns.len() < LONGEST {
        let turn = opening.get(turns.len()).map(|&played| Turn { played, verdict: None });
        let turn = turn.unwrap_or_else(|| {
            let player = &mut players[position.turn() as usize];
            let (best, chance) = player.think(&position, random.u64(..));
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
        _ => 0.5,
    };
    SelfPlayGame { turns, black_result }
}
