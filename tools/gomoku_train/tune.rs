//! Matches between two settings of the search, at equal nodes.

use crate::matches::{Seat, Series};
use crate::play::{LONG, Networks};
use anyhow::{Context, Result};
use black_and_white_world::games::gomoku::engine::training::Tuning;
use fastrand::Rng;
use std::io::{Write, stdout};

/// The pairs between two reports of the numbers.
const REPORT: u32 = 100;

/// The usual numbers, with `settings` such as `razor=80`.
pub fn tuning_with(settings: &[String]) -> Result<Tuning> {
    let mut tuning = Tuning::default();
    for setting in settings {
        let (name, value) = setting.split_once('=').context("a setting is NAME=NUMBER")?;
        let dial = tuning.dials().into_iter().find(|dial| dial.0 == name);
        *dial.with_context(|| format!("the search has no number {name}"))?.1 = value.parse()?;
    }
    Ok(tuning)
}

/// One opening with both colours. For each game: 1 if the first player won, -1 if it lost, or 0.
fn pair(players: [(&Networks, Tuning); 2], nodes: u64, random: &mut Rng) -> [i32; 2] {
    let opening = players[1].0.opening(0.17, random);
    [([0, 1], 1), ([1, 0], -1)].map(|(order, sign)| {
        let seat = |at: usize| players[at].0.trainee(opening.start.rule(), players[at].1, nodes);
        let game = opening.play(&mut order.map(seat), 0.0, LONG, random);
        // A game that was cut short is won only if it was nearly so.
        sign * (i32::from(game.black_result > 0.9) - i32::from(game.black_result < 0.1))
    })
}

pub fn compare(players: [(&Networks, Tuning); 2], nodes: u64, series: &Series) -> Result<()> {
    let seat = |name| Seat::new(name, |_| Ok(()));
    series.run(
        || Ok([seat("first")?, seat("second")?]),
        |_, _, random| Ok(pair(players, nodes, random)),
    )
}

/// The two players differ by a random step in every number, and `tuning` drifts towards the
/// winner's, at a `rate` that falls to a quarter (simultaneous perturbation).
pub fn tune(
    networks: &Networks,
    mut tuning: Tuning,
    nodes: u64,
    pairs: u32,
    rate: f32,
) -> Result<()> {
    let mut random = Rng::new();
    for number in 1..=pairs {
        let signs: Vec<f32> =
            tuning.dials().iter().map(|_| if random.bool() { 1.0 } else { -1.0 }).collect();
        let moved = |mut tuning: Tuning, steps: f32| {
            for ((_, value, step), sign) in tuning.dials().into_iter().zip(&signs) {
                *value = (*value + steps * sign * step).max(0.1 * step);
            }
            tuning
        };
        let [a, b] =
            pair([1.0, -1.0].map(|steps| (networks, moved(tuning, steps))), nodes, &mut random);
        let rate = rate * (1.0 - 0.75 * number as f32 / pairs as f32);
        tuning = moved(tuning, rate * (a + b) as f32 / 2.0);
        if number.is_multiple_of(REPORT) || number == pairs {
            let dials = tuning.dials().into_iter();
            let settings: Vec<_> =
                dials.map(|(name, value, _)| format!("{name}={value:.2}")).collect();
            writeln!(stdout(), "{}", settings.join(","))?;
        }
    }
    Ok(())
}
