//! Whatever the coach says is true, by a second reading of the board.

use crate::after;
use crate::games::{gomoku_start, positions, self_play};
use crate::plain::{Checked, check, check_all};
use black_and_white_world::games::{gomoku, reversi};
use black_and_white_world::model::{Budget, Game, Level, Outcome, Rules, Score, Side, Worker};
use black_and_white_world::teaching::{Analyst, Effort, Remark, sentences};
use std::collections::BTreeSet;

const SENTENCES: usize = 5_000;
const WEAK: [Level; 2] = [Level::NOVICE, Level::CLASSIC];
/// A longer game of Gomoku is a slow draw.
const MOVES: usize = 60;

/// Judges each move of one game after another, and a wild try beside it. Gives the ideas met.
fn check_games<R: Checked>(game: impl Fn(u64) -> Game<R>) -> BTreeSet<String> {
    let (mut count, mut codes, worker) = (0, BTreeSet::new(), Worker::new(Budget::Quick));
    let mut rng = fastrand::Rng::with_seed(1);
    for game in (0..100).map(game) {
        for (position, mv) in positions(&game).into_iter().zip(game.moves()).take(MOVES) {
            let mut analyst = Analyst::new(Effort::Look, &worker);
            let played = analyst.judge(position, mv).unwrap();
            let wild = rng.choice(position.legal_moves()).unwrap();
            let tried = analyst.judge_beside(position, wild, played.best.clone()).unwrap();
            for verdict in [played, tried] {
                codes.extend(verdict.reasons.iter().map(|reason| reason.code.to_string()));
                for result in check_all(position, &verdict) {
                    result.unwrap_or_else(|why| panic!("{why}\n{:?}", game.moves()));
                    count += 1;
                }
            }
        }
        if count >= SENTENCES {
            break;
        }
    }
    assert!(count >= SENTENCES, "{count}");
    codes
}

#[test]
fn five_thousand_gomoku_sentences_are_true_and_fit_the_card() {
    let codes = check_games(|seed| self_play(gomoku_start(seed), WEAK, seed));
    assert!(codes.len() >= 20, "{codes:?}");
}

#[test]
fn five_thousand_reversi_sentences_are_true_and_fit_the_card() {
    let codes = check_games(|seed| self_play(reversi::rules::Position::default(), WEAK, seed));
    assert!(codes.len() >= 20, "{codes:?}");
}

#[test]
fn a_long_forced_win_is_shown_to_its_five_though_the_table_lost_part_of_it() {
    let position: gomoku::rules::Position = after("k9 n10 l12 i8 n14 j9 l11 j7 l10 l9");
    let worker = Worker::default();
    let mut analyst = Analyst::new(Effort::Ponder, &worker);
    let mut line = analyst.favourite(&position).unwrap();
    assert!(matches!(line.score, Score::WinIn(11..)), "{:?}", line.score);
    line.moves.truncate(2);
    Analyst::new(Effort::Look, &worker).complete(&position, &mut line).unwrap();
    let end = line.moves.iter().fold(position, |it, &mv| it.after(mv).unwrap());
    assert_eq!(end.outcome(), Some(Outcome::Win(Side::Black)));
}

#[test]
fn the_plain_check_catches_a_sentence_with_the_wrong_stones() {
    let position: gomoku::rules::Position = after("h8 h9 i8 i9 g8");
    let worker = Worker::new(Budget::Quick);
    let verdict =
        Analyst::new(Effort::Look, &worker).judge(&position, "a1".parse().unwrap()).unwrap();
    let (lines, remark) = ([&verdict.played, &verdict.best], sentences::fault(&verdict));
    assert_eq!(check(&position, lines, &remark), Ok(()));
    let marks = ["h8", "i8", "h9"].map(|name| name.parse().unwrap()).into();
    assert!(check(&position, lines, &Remark { marks, ..remark }).is_err());
}
