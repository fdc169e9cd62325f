use crate::plain::{self, with_every_kernel};
use black_and_white_world::games::reversi::rules::kernel::Kernel;
use black_and_white_world::games::reversi::rules::*;
use black_and_white_world::model::{Outcome, Rules, Side};
use fastrand::Rng;

#[test]
fn perft_matches_the_known_counts() {
    let counts = [1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284];
    for (depth, count) in (0..).zip(counts) {
        assert_eq!(perft(&Position::default(), depth), count);
    }
}

fn check_kernel(kernel: impl Kernel) {
    let mut rng = Rng::with_seed(1);
    for round in 0..1500 {
        let position = plain::strewn(&mut rng, round % 50);
        let mut moves = Bitboard::default();
        for square in Bitboard(position.board().empty()) {
            let flips = plain::flips(&position, square);
            assert_eq!(kernel.flips(position.board(), square), flips.0, "{square} in {position}");
            if !flips.is_empty() {
                moves = moves | square.into();
            }
        }
        assert_eq!(kernel.moves(position.board()), moves.0, "{position}");
    }
}

#[test]
fn all_kernels_agree_with_a_plain_generator() {
    with_every_kernel!(kernel => check_kernel(kernel));
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let mut position = Position::default();
    for (mv, why) in
        [("d4", Illegal::Taken), ("A1", Illegal::NoFlips), ("PA", Illegal::NeedlessPass)]
    {
        assert_eq!(position.play(mv.parse().unwrap()), Err(why));
        assert_eq!(position, Position::default());
    }
}

#[test]
fn the_shortest_game_ends_with_no_pass() {
    let mut position = Position::default();
    for mv in "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(' ') {
        position.play(mv.parse().unwrap()).unwrap();
    }
    assert_eq!(position.outcome(), Some(Outcome::Win(Side::Black)));
    assert_eq!(position.legal_moves(), []);
    assert_eq!(position.play(Move::Pass), Err(Illegal::GameOver));
}

#[test]
fn positions_and_squares_read_back() {
    let mut rng = Rng::with_seed(2);
    for empties in 0..=64 {
        let position = plain::strewn(&mut rng, empties);
        assert_eq!(position.to_string().parse(), Ok(position));
        assert_eq!(position.to_string().to_lowercase().replace('-', ". ").parse(), Ok(position));
    }
    assert!(Square::all().all(|square| square.to_string().parse() == Ok(square)));
    assert!(["", "a0", "a9", "i1", "f55", "é"].iter().all(|text| text.parse::<Move>().is_err()));
    assert_eq!("-".repeat(64).parse::<Position>(), Err(BadPosition::NoSide));
    assert_eq!("XO X".parse::<Position>(), Err(BadPosition::Length(3)));
    assert_eq!("X?".parse::<Position>(), Err(BadPosition::Letter('?')));
}
