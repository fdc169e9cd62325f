use crate::plain::{self, with_every_kernel};
use black_and_white_world::games::reversi::engine::eval::{DISC, Network};
use black_and_white_world::games::reversi::engine::search::{Searcher, Task};
use black_and_white_world::games::reversi::rules::kernel::{Portable, with_kernel};
use black_and_white_world::model::Stop;
use fastrand::Rng;

const WEIGHTS: &[u8] = include_bytes!("../../assets/reversi.weights");

#[test]
fn the_weights_fit_their_budget_and_read_back() {
    assert!(WEIGHTS.len() <= 4_000_000);
    let copy = Network::from_bytes(&Network::shipped().to_bytes()).unwrap();
    let mut rng = Rng::with_seed(22);
    for board in (0..64).map(|empties| plain::strewn(&mut rng, empties).board()) {
        assert_eq!(copy.evaluate(Portable, board), Network::shipped().evaluate(Portable, board));
    }
    assert!(Network::from_bytes(&WEIGHTS[..WEIGHTS.len() - 1]).is_none());
    assert!(Network::from_bytes(&WEIGHTS[1..]).is_none());
}

#[test]
fn all_kernels_evaluate_alike() {
    let (mut rng, network) = (Rng::with_seed(8), Network::shipped());
    for round in 0..3000 {
        let board = plain::strewn(&mut rng, round % 65).board();
        let best = with_kernel!(kernel => network.evaluate(kernel, board));
        with_every_kernel!(kernel => assert_eq!(network.evaluate(kernel, board), best, "{board:?}"));
    }
}

#[test]
fn the_evaluation_foresees_the_exact_score() {
    let (mut rng, network) = (Rng::with_seed(9), Network::shipped());
    let mut searcher = Searcher::new(network, 1 << 16);
    let miss = |_| {
        let board = plain::played(&mut rng, 12).board();
        let verdict = searcher.think(board, &Task::default(), &Stop::default(), &mut |_| ());
        (network.evaluate(Portable, board) - verdict.moves[0].score).abs()
    };
    // Always guessing a draw misses by about 20 discs.
    assert!((0..100).map(miss).sum::<i32>() / 100 < 7 * DISC);
}
