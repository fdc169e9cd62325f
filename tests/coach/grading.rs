//! Moves that a teacher would grade, at the coach's real strength.

use crate::after;
use crate::games::{positions, review};
use black_and_white_world::games::{gomoku, reversi};
use black_and_white_world::host::DISK;
use black_and_white_world::model::{Engine, Game, Limits, Query, Rules, Score, Worker};
use black_and_white_world::records::{self, Record};
use black_and_white_world::teaching::{
    Analyst, Effort, Findings, Grade, Hint, Pupil, Stage, Teach, Verdict, sentences,
};

type Gomoku = gomoku::rules::Position;
type Reversi = reversi::rules::Position;

fn record(name: &str) -> Record {
    let path = format!("{}/tests/coach/data/{name}", env!("CARGO_MANIFEST_DIR"));
    records::read_path(DISK, path.as_ref(), None).unwrap().main_line(0, None).unwrap()
}

fn gomoku(name: &str) -> Game<Gomoku> {
    let Record::Gomoku(game) = record(name) else { panic!("{name} is not Gomoku") };
    game
}

fn reversi(name: &str) -> Game<Reversi> {
    let Record::Reversi(game) = record(name) else { panic!("{name} is not Reversi") };
    game
}

/// The verdict on the move with this number.
fn judge<R: Teach>(game: &Game<R>, number: usize) -> Verdict<R::Move> {
    let (position, mv) = (positions(game)[number - 1], game.moves()[number - 1]);
    Analyst::new(Effort::Look, &Worker::default()).judge(position, mv).unwrap()
}

fn code<M: Copy + Eq>(verdict: &Verdict<M>) -> Option<&str> {
    verdict.reason().map(|reason| &*reason.code)
}

fn names<M: ToString>(moves: &[M]) -> String {
    moves.iter().map(M::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_three_or_a_four_left_alone_is_graded_in_a_game_that_is_already_lost() {
    let three = judge(&gomoku("ignored-three.txt"), 8);
    assert_eq!((three.grade, code(&three)), (Some(Grade::Mistake), Some("ignored-three")));
    assert_eq!(names(&sentences::fault(&three).marks), "h8 i8 j8");
    assert!(["g8", "k8"].contains(&&*three.best.moves[0].to_string()));

    let four = judge(&gomoku("ignored-four.txt"), 28);
    assert_eq!(names(&sentences::fault(&four).line), "g9 m11");
    assert_eq!(
        sentences::account(&four).to_string(),
        "Black has a four (ringed), and it must be blocked. After g9, Black plays m11 and has five. \
         Best play beats White. m11 blocks Black's four."
    );
}

#[test]
fn a_missed_five_is_graded_in_a_game_that_is_still_won() {
    let (position, mv) = (after::<Gomoku>("h8 a1 i8 a3 j8 a5 k8 a7"), "o15".parse().unwrap());
    let verdict = Analyst::new(Effort::Look, &Worker::default()).judge(&position, mv).unwrap();
    assert!(verdict.played.is_won());
    assert_eq!((verdict.grade, code(&verdict)), (Some(Grade::Mistake), Some("missed-five")));
}

#[test]
fn a_four_is_an_answer_to_a_three_and_two_threes_are_nobodys_oversight() {
    let position = after::<Gomoku>("h8 a1 i8 a2 o15 a3 j8");
    assert!(!position.is_oversight("a4".parse().unwrap()));
    assert!(position.is_oversight("b1".parse().unwrap()));
    assert!(!after::<Gomoku>("h8 a1 i8 a3 j9 a5 j10 o1 j8").is_oversight("b1".parse().unwrap()));
}

#[test]
fn advice_that_a_longer_search_refutes_holds_out_no_hope() {
    let game = gomoku("bad-advice.txt");
    let (position, worker) = (positions(&game)[14], Worker::default());
    let best = judge(&game, 15).best;
    let hint = Hint::seek(position, Stage::Club, &worker).unwrap().answer;
    for (mv, admits_loss) in [
        (best.moves[0], best.chance < 0.03),
        (hint.line[0], ["lost", "beats"].iter().any(|it| hint.text.to_string().contains(it))),
    ] {
        let limits = Limits { nodes: Some(1_000_000), ..Limits::default() };
        let (query, next) = (Query { lines: 1, also: None, limits }, position.after(mv).unwrap());
        let answer =
            <Gomoku as Teach>::Engine::default().analyse(&next, &query, &worker.stop, &mut |_| {});
        assert!(admits_loss && answer.lines[0].chance > 0.95, "{mv}");
    }
}

#[test]
fn discs_given_away_count_whoever_is_winning() {
    let verdict = judge(&reversi("late-losses.txt"), 40);
    assert!(verdict.best.chance < 0.05 && verdict.discs >= Some(8) && verdict.grade.is_some());
    assert_eq!(code(&verdict), Some("gives-corner"));
    assert_eq!(names(&sentences::fault(&verdict).marks), "h1");
}

#[test]
fn both_the_gift_of_a_corner_and_taking_it_too_soon_get_their_reasons() {
    let game = reversi("poisoned-corner.txt");
    assert_eq!(code(&judge(&game, 10)), Some("gives-corner"));
    assert_eq!(code(&judge(&game, 11)), Some("corner-too-soon"));
}

#[test]
fn a_review_is_the_same_however_its_moves_are_shared_among_threads() {
    let game = gomoku("ignored-three.txt");
    let report = review(Findings::new(&game, game.tree.main_end(), Pupil::default()));
    let together: Vec<_> = (0..11).map(|index| report.whole(index).unwrap().clone()).collect();
    assert_eq!(together, (1..=11).map(|number| judge(&game, number)).collect::<Vec<_>>());

    let game = reversi("late-losses.txt");
    assert_eq!(judge(&game, 13), judge(&game, 13));
}

#[test]
fn reversi_is_exact_from_twenty_two_empty_squares() {
    let game = reversi("close-ending.txt");
    assert_eq!(positions(&game)[38].empties(), 22);
    assert!(judge(&game, 39).is_solved());
    let verdict = judge(&game, 40);
    assert_eq!((&*names(&verdict.best.moves[..1]), verdict.best.score), ("b1", Score::Exact(0)));
    assert_eq!((verdict.played.score, verdict.discs), (Score::Exact(-10), Some(10)));
}
