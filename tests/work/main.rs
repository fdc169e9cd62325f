//! A player at two windows, at random, beside a plain list of what they have made.
//!
//! `BWW_WORK_SEEDS` gives a longer run.

#[path = "../common/mod.rs"]
mod common;
mod desk;
mod list;
mod window;

use desk::Desk;

const STEPS: usize = 150;

#[test]
fn all_that_was_made_is_found_as_it_was_left_and_nothing_deleted_returns() {
    let seeds = std::env::var("BWW_WORK_SEEDS").map_or(8, |it| it.parse().expect("a number"));
    let (mut listed, mut deleted, mut yields) = (0, 0, 0);
    for seed in 0..seeds {
        let mut desk = Desk::new(seed);
        (0..STEPS).for_each(|_| desk.step());
        yields += desk.yields;
        let counts = desk.check_all();
        listed += counts.0;
        deleted += counts.1;
    }
    println!("{listed} were found, {deleted} stayed deleted, and {yields} changed windows");
    assert!(
        listed >= 5 * seeds as usize && deleted >= 2 * seeds as usize && yields >= seeds as usize
    );
}
