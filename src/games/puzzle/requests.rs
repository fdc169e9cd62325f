//! What may be asked of a puzzle's generator and its solver.

use super::attempt::{Attempt, Puzzle};
use super::rank::Difficulty;
use crate::model::{Request, Worker};
use serde::{Deserialize, Serialize};
use std::marker::PhantomData;

/// The text of a new board, from this seed.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Generate<P>(pub Difficulty, pub u64, pub PhantomData<P>);

impl<P: Puzzle> Request for Generate<P> {
    type Answer = String;

    fn run(self, _: &Worker, _: &dyn Fn(String)) -> String {
        let rng = &mut fastrand::Rng::with_seed(self.1);
        P::generate(self.0.random_rank(rng), rng)
    }
}

/// A hint after these moves on this board.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Advise<P>(String, Vec<String>, PhantomData<P>);

impl<P: Puzzle> Advise<P> {
    pub fn on(attempt: &Attempt<P>) -> Self {
        let moves = attempt.moves.iter().map(|&step| P::write_move(step)).collect();
        Self(attempt.board.clone(), moves, PhantomData)
    }
}

impl<P: Puzzle> Request for Advise<P> {
    type Answer = P::Hint;

    fn run(self, _: &Worker, _: &dyn Fn(P::Hint)) -> P::Hint {
        let mut position = P::from_text(&self.0).expect("an attempt has read it");
        for step in self.1.iter().filter_map(|word| P::read_move(word)) {
            position.play(step);
        }
        position.hint()
    }
}
