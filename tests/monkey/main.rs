//! Random clicks, drags, keys, ticks and restarts through the whole program, with no window.
//!
//! `BWW_MONKEY_EVENTS` and `BWW_MONKEY_SEED` give a longer run, or another one.

#[path = "../common/mod.rs"]
mod common;
mod fingers;
mod gestures;
#[cfg(target_os = "linux")]
mod memory;
mod sights;

use black_and_white_world::store::Store;
use black_and_white_world::words::Language;
use common::{Pace, Player};
use gestures::Step;
use sights::Sights;

/// The window also handles several events for each frame that it draws.
const EVENTS_A_FRAME: u64 = 16;
/// A new player keeps My games short, and visits the first-start paths again.
const EVENTS_A_PLAYER: u64 = 10_000;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect("a whole number"))
}

/// Reopening replays the saved moves through the rules, so this also proves the position legal.
fn check(
    player: &mut Player,
    checked: &mut Option<String>,
    is_thorough: bool,
) -> Result<(), String> {
    let shown = player.app.snapshot();
    if shown.is_some() && (shown != *checked || is_thorough) {
        let reopened = player.app.kept_game().and_then(|game| game.snapshot());
        if reopened != shown {
            return Err(format!("it shows {shown:?}, but reopens as {reopened:?}"));
        }
    }
    *checked = shown;
    Ok(())
}

#[test]
fn no_run_of_events_breaks_the_program_or_loses_a_game() {
    let (events, seed) = (setting("BWW_MONKEY_EVENTS", 100_000), setting("BWW_MONKEY_SEED", 1));
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut sights = Sights::default();
    let (mut player, mut checked, mut steps) = (Player::default(), None, Vec::new());
    for count in 0..events {
        if count % EVENTS_A_PLAYER == 0 {
            player = Player::new(Store::in_memory(), rng.u64(..), Pace::Instant);
        }
        if steps.is_empty() {
            steps = gestures::random(&mut rng, &player);
            steps.reverse();
        }
        let step = steps.pop().unwrap();
        match step {
            Step::Send(event) => player.send(event),
            Step::Wait(time) => player.tick(time),
            Step::Restart => {}
        }
        if step == Step::Restart || player.app.has_exited() {
            let before = player.app.snapshot();
            player = player.restart();
            let after = player.app.snapshot();
            assert!(
                before.is_none() || before == after,
                "event {count}: {before:?} came back as {after:?}"
            );
            sights.add("restart");
        }
        let is_frame = count % EVENTS_A_FRAME == 0;
        if let Err(fault) = check(&mut player, &mut checked, count % 256 == 0) {
            panic!("after event {count} of seed {seed}, {step:?}: {fault}");
        }
        // A screen is proofread at least the first few times that it is seen.
        if sights.look(&player) || is_frame {
            for language in Language::ALL {
                let (_, misprints) = player.proofread(language);
                if !misprints.is_empty() {
                    player.shoot(&format!("after event {count} of seed {seed}"));
                }
            }
        }
    }
    println!("{sights}");
    assert_eq!(sights.missed(), [""; 0], "screens never reached");
}
