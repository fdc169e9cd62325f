//! The evaluation's two wide layers, for any processor.

use super::features::{Features, PADDED_ROWS, ROWS_IN_VIEW, VIEWS};
use super::layers::{Head, LANES, Row, UNITS};

#[inline(always)]
pub fn hidden_sums(rows: &[Row; PADDED_ROWS], features: &Features, head: &Head) -> [i32; UNITS] {
    let mut inputs = [[0i16; LANES]; VIEWS];
    for (view, input) in inputs.iter_mut().enumerate() {
        let mut sum = [0i8; LANES];
        for n in 0..ROWS_IN_VIEW {
            for (lane, weight) in sum.iter_mut().zip(&rows[features.row(view, n)].0) {
                *lane = lane.saturating_add(*weight);
            }
        }
        *input = sum.map(|lane| lane.max(0).into());
    }
    let mut sums = [0; UNITS];
    for (sum, weights) in sums.iter_mut().zip(&head.hidden) {
        for (input, row) in inputs.iter().zip(weights) {
            *sum += input.iter().zip(&row.0).map(|(&x, &w)| x as i32 * w as i32).sum::<i32>();
        }
    }
    sums
}
