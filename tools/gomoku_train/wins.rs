//! Forced wins from self-play. Alpha-beta alone finds them, so they do not favour the prover.

use crate::play::{LONG, Networks};
use anyhow::Result;
use black_and_white_world::games::gomoku::engine::training::{Tuning, Weights};
use black_and_white_world::games::gomoku::rules::{Point, Rule, Size};
use black_and_white_world::model::{Outcome, Rules};
use fastrand::Rng;
use std::io::{Write, stdout};
use std::ops::RangeInclusive;

const PLIES: RangeInclusive<u32> = 11..=35;
const PLAYING_NODES: u64 = 2_000;
const PROVING_NODES: u64 = 200_000;

/// A line for each win: the rule, the moves that lead to it, and after a `;` its plies.
pub fn print(count: usize, seed: u64) -> Result<()> {
    let (networks, mut random) = (Networks::new(&Weights::built_in()), Rng::with_seed(seed));
    for rule in Rule::ALL.into_iter().cycle().take(count) {
        let (moves, plies) = loop {
            if let Some(win) = earliest_win(&networks, rule, &mut random) {
                break win;
            }
        };
        let moves: Vec<_> = moves.iter().map(Point::to_string).collect();
        writeln!(stdout(), "{rule} {} ; {plies}", moves.join(" "))?;
    }
    Ok(())
}

/// Plays a game, and goes back from its end for as long as the winner's win is proved. Each proof
/// builds on the later ones, so the last is often beyond a fresh search of as many nodes.
fn earliest_win(networks: &Networks, rule: Rule, random: &mut Rng) -> Option<(Vec<Point>, u32)> {
    let mut openings = std::iter::repeat_with(|| networks.opening(0.17, random));
    let opening =
        openings.find(|it| (it.start.rule(), it.start.size()) == (rule, Size::STANDARD))?;
    let player = networks.trainee(rule, Tuning::default(), PLAYING_NODES);
    let game = opening.play(&mut [player], 0.0, LONG, random);
    let moves: Vec<_> = game.turns.iter().map(|turn| turn.played).collect();
    let after = |count: usize| {
        moves[..count].iter().try_fold(opening.start.clone(), |it, &mv| it.after(mv).ok())
    };
    let Outcome::Win(_) = after(moves.len())?.outcome()? else { return None };
    let mut judge = networks.trainee(rule, Tuning::default(), PROVING_NODES);
    let wins = (0..moves.len()).rev().step_by(2);
    let wins = wins.map_while(|count| Some((count, judge.win(&after(count)?)?)));
    let (count, plies) = wins.take_while(|(_, plies)| plies <= PLIES.end()).last()?;
    PLIES.contains(&plies).then(|| (moves[..count].to_vec(), plies))
}
