//! What is said to a beginner, and what to a club player.

use crate::after;
use crate::games::review;
use crate::pupils::Scripted;
use black_and_white_world::games::{gomoku, reversi};
use black_and_white_world::host::LocalRunner;
use black_and_white_world::model::{Budget, Game, Seat, Side, Tree, Worker};
use black_and_white_world::teaching::{
    Analyst, Effort, Findings, Grade, Habits, Hint, Pupil, Report, Scrutiny, Solution, Stage,
    Teach, Term, Trend, sentences,
};
use black_and_white_world::ui::Font;
use black_and_white_world::words::Language;

type Gomoku = gomoku::rules::Position;
type Reversi = reversi::rules::Position;

/// White loses by not blocking a four.
const CHILDREN: &str = "h8 i9 g8 i8 f8 i10 e8 i11 d8";

fn game<R: Teach>(moves: &str) -> Game<R> {
    let mut tree = Tree::new(R::default());
    for name in moves.split(' ') {
        tree.add(tree.main_end(), name.parse().ok().unwrap()).ok().unwrap();
    }
    Game::new(tree, Seat::FRIENDS)
}

fn reviewed<R: Teach>(game: &Game<R>, pupil: Pupil) -> Report<R::Move> {
    review(Findings::new(game, game.tree.main_end(), pupil))
}

fn hint<R: Teach>(moves: &str, stage: Stage) -> [String; 2] {
    let Hint { idea, answer } = Hint::seek(&after::<R>(moves), stage, &Worker::default()).unwrap();
    [idea, answer].map(|remark| remark.text.to_string())
}

/// What a watching coach says of the last move, if anything.
fn warning<R: Teach>(moves: &str, stage: Stage) -> Option<String> {
    let ((before, last), worker) = (moves.rsplit_once(' ').unwrap(), Worker::default());
    let verdict =
        Analyst::new(Effort::Look, &worker).judge(&after::<R>(before), last.parse().ok()?);
    let told = verdict.unwrap().told(stage);
    told.calls_for_warning().then(|| sentences::fault(&told).text.to_string())
}

#[test]
fn two_children_are_each_told_their_own_plainest_mistake() {
    let mut report = reviewed(&game::<Gomoku>(CHILDREN), Pupil::default());
    let said =
        |report: &Report<_>, index| sentences::account(report.get(index).unwrap()).to_string();
    assert_eq!(Side::BOTH.map(|side| report.stage(side)), [Stage::Beginner; 2]);
    assert_eq!(
        (report.pupils(), report.turning_point()),
        (vec![Side::White, Side::Black], Some(7))
    );
    let [black, white] = Side::BOTH.map(|side| report.summary(side).unwrap().clone());
    assert_eq!((black.moments, white.moments), (vec![6], vec![7]));
    assert_eq!(report.get(7).unwrap().grade, Some(Grade::Blunder));
    let habit = white.habits[0].topic.habit.to_string();
    assert!(habit.starts_with("Before you attack, look for your opponent's four."));
    assert!(said(&report, 5).starts_with("i10 makes an open three"));
    assert!(said(&report, 6).starts_with(
        "e8 makes a four, but White can block it at d8, and White's open three (ringed) is still there."
    ));

    // A club player is ranked by cost, and the costliest move was the three.
    report.set_stage(Side::White, Stage::Club);
    assert_eq!(report.summary(Side::White).unwrap().moments, [5, 7]);
    assert_eq!(report.summary(Side::Black).unwrap().moments, [6]);
}

#[test]
fn a_beginner_who_lost_to_something_deep_is_still_told_where() {
    let pupil = Pupil { side: Some(Side::Black), stage: Some(Stage::Beginner) };
    let report = reviewed(&game::<Reversi>("f5 d6 c7"), pupil);
    assert!(report.whole(2).unwrap().subtlety() > Stage::Beginner.reach());
    assert_eq!(report.summary(Side::Black).unwrap().moments, [2]);
    assert!(report.get(2).unwrap().grade.is_some());
}

#[test]
fn hints_help_from_the_first_move_and_do_not_tell_a_beginner_to_give_up() {
    assert!(hint::<Gomoku>("", Stage::Beginner)[0].starts_with("Start in the middle"));
    assert!(hint::<Gomoku>("h8", Stage::Beginner)[0].starts_with("Play next to Black's stone"));
    assert!(hint::<Reversi>("", Stage::Beginner)[0].starts_with("All the moves are alike"));
    let [idea, answer] = hint::<Gomoku>("h8 i9 i7 b2 j6", Stage::Beginner);
    assert_eq!(idea, "Black has an open three (ringed). Block it.");
    assert_eq!(&answer[2..], " blocks Black's open three.");
    assert!(hint::<Gomoku>("h8 i9 i7 b2 j6", Stage::Club)[1].starts_with("Best play beats White."));
}

#[test]
fn a_watching_coach_warns_a_beginner_of_what_the_first_lessons_forbid() {
    let far = warning::<Gomoku>("h8 i9 i7 b2", Stage::Beginner);
    assert!(far.unwrap().starts_with("b2 is far from the fight."));
    let x_square = warning::<Reversi>("f5 d6 c7 f4 d3 f6 g7", Stage::Beginner);
    assert!(x_square.unwrap().starts_with("g7 is an X-square"));
    // This three throws away a won game, in a way that only a strong player could use.
    assert_eq!(warning::<Gomoku>("h8 i9 g8 i8 f8 i7", Stage::Beginner), None);
    assert!(warning::<Gomoku>("h8 i9 g8 i8 f8 i7", Stage::Club).is_some());
}

#[test]
fn a_corner_that_could_wait_is_explained_to_a_club_player_and_not_held_against_a_beginner() {
    let worker = Worker::default();
    let position = after::<Reversi>("d3 c5 f6 d2 c3 e3 e1 e6 d6 b2");
    let verdict =
        Analyst::new(Effort::Look, &worker).judge(&position, "a1".parse().unwrap()).unwrap();
    assert!(sentences::fault(&verdict).text.to_string().contains("could wait"));
    let told = verdict.told(Stage::Beginner);
    assert_eq!(told.grade, None);
    assert!(sentences::account(&told).to_string().starts_with("a1 takes the corner."));
}

#[test]
fn a_beginners_kept_problem_takes_any_block_though_the_game_was_lost() {
    let (position, worker) = (after::<Gomoku>("h8 a1 i8 a15 j8"), Worker::default());
    let verdict =
        Analyst::new(Effort::Look, &worker).judge(&position, "o1".parse().unwrap()).unwrap();
    let solution =
        Solution::to_mistake(&position, &verdict.told(Stage::Beginner), &worker).unwrap();
    let mut answers: Vec<_> = solution.answers.iter().map(ToString::to_string).collect();
    answers.sort();
    assert_eq!(answers, ["g8", "k8"]);
}

/// `tools/coach` measures this on many games.
fn finds_each_habit<R: Scripted>() {
    for quirk in R::QUIRKS {
        let lost = quirk.lost_games(0).next().unwrap();
        let pupil = Pupil { side: Some(lost.side), stage: Some(Stage::Beginner) };
        let findings = Findings::new(&lost.game, lost.game.tree.main_end(), pupil).only(lost.side);
        let report = findings.finished(Scrutiny::Usual, &LocalRunner::at_once(Budget::Quick));
        assert!(
            quirk.place_in(&lost, &report).is_some(),
            "{}: {:#?}",
            quirk.topic,
            report.outline()
        );
    }
}

#[test]
fn a_scripted_childs_habit_is_found() {
    finds_each_habit::<Gomoku>();
    finds_each_habit::<Reversi>();
}

#[test]
fn a_fault_that_recurs_is_found_across_games_with_how_it_is_changing() {
    let pupil = Pupil { side: Some(Side::White), stage: Some(Stage::Beginner) };
    let [four, three] =
        [CHILDREN, "h8 h9 i8 i9 g8 g10 j8 f8 k8"].map(|it| reviewed(&game::<Gomoku>(it), pupil));
    let across = |games: &[_]| {
        Habits::across(&games.iter().map(|&it| (Side::White, it)).collect::<Vec<_>>())
    };
    let faults = across(&[&four, &four, &three, &three]).faults;
    let rows: Vec<_> = faults.iter().map(|it| (&*it.code, &it.counts[..], it.trend())).collect();
    assert_eq!(
        rows[..2],
        [
            ("ignored-four", &[1, 1, 0, 0][..], Some(Trend::Gone)),
            ("ignored-three", &[0, 0, 1, 1][..], Some(Trend::Commoner))
        ]
    );
    assert_eq!(faults[0].examples, [(1, 7), (0, 7)]);
    // Once is no habit.
    assert!(across(&[&four, &three, &three]).faults.iter().all(|it| it.code != "ignored-four"));
}

fn teaches_each_term<R: Teach>() {
    for (term, language) in
        R::TERMS.iter().flat_map(|it| Language::ALL.map(|language| (it, language)))
    {
        let lesson = R::LESSONS.iter().find(|it| it.key == term.lesson).unwrap();
        let scripts =
            lesson.steps.iter().flat_map(|it| [&it.script.tell, &it.script.ask, &it.script.praise]);
        language.spoken_in(|| {
            let text: String = scripts.map(|it| format!("{it} ")).collect();
            let is_taught = !Term::find(std::slice::from_ref(term), &text).is_empty();
            assert!(is_taught, "{} is not in {}", term.spellings, lesson.key);
            let meaning = term.meaning.to_string();
            assert!(Font::Tall.width(&meaning) <= 440, "{meaning}");
        });
    }
}

#[test]
fn every_term_is_taught_by_its_lesson_and_has_a_meaning_of_one_line() {
    teaches_each_term::<Gomoku>();
    teaches_each_term::<Reversi>();
}

#[test]
fn the_longest_term_is_found_and_never_a_part_of_a_word() {
    let text = "A four and a three beats an open four, and fourteen fours.";
    let found = Term::find(Gomoku::TERMS, text).into_iter().map(|(place, _)| &text[place]);
    assert_eq!(found.collect::<Vec<_>>(), ["A four and a three", "open four", "fours"]);
}
