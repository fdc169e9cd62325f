use crate::check::check;
use crate::common::{Pace, Player};
use crate::grading::regraded;
use crate::{Gomoku, Reversi, console};
use black_and_white_world::model::{Budget, Rules, Worker};
use black_and_white_world::screens::board::Look;
use black_and_white_world::store::Store;
use black_and_white_world::teaching::{
    Dissect, Goal, Problem, Progress, Ruling, Task, Teach, Try, problem_of_the_day,
};
use black_and_white_world::ui::Key;
use chrono::NaiveDate;
use fastrand::Rng;
use std::collections::HashSet;

fn sample<R: Teach>(seed: u64, count: usize) -> Vec<&'static Problem> {
    Rng::with_seed(seed).choose_multiple(R::problems(), count)
}

#[test]
fn there_are_enough_of_every_theme_and_no_two_are_alike() {
    fn survey<R: Teach>() {
        let problems = R::problems();
        let tasks = problems.iter().map(|problem| Task::<R>::of(problem).unwrap());
        let positions: HashSet<_> = tasks.map(|task| task.position().canonical_hash()).collect();
        assert!(problems.len() >= 1_500 && positions.len() == problems.len());
        let counts =
            R::THEMES.iter().map(|it| problems.iter().filter(|p| p.theme == it.key).count());
        assert!(counts.clone().all(|count| count >= 10) && R::THEMES.len() >= 6);
        assert_eq!(counts.sum::<usize>(), problems.len());
        assert!(problems.is_sorted_by_key(|problem| problem.rating));
        assert!(problems.iter().filter(|it| it.rating > 1_500).count() >= 300);
        let lesson = |it: &Problem| R::LESSONS.iter().position(|lesson| lesson.key == it.lesson);
        assert!(problems.iter().all(|it| lesson(it).is_some()));
        let easiest = &problems[..100];
        assert!(easiest.iter().filter(|it| lesson(it) < Some(6)).count() >= 90);
        assert!(easiest.iter().filter(|it| it.moves.split(' ').count() <= 20).count() > 50);
    }
    survey::<Gomoku>();
    survey::<Reversi>();
    assert!(Gomoku::problems().iter().filter(|it| it.start.starts_with("renju")).count() >= 200);
}

/// Players' tries and mistakes are stored under these.
#[test]
fn every_shipped_id_is_the_one_that_its_position_gives() {
    fn check<R: Teach>() {
        for problem in R::problems() {
            let position = Task::<R>::of(problem).unwrap().position().clone();
            assert_eq!(position.canonical_hash().to_string(), problem.id);
        }
    }
    check::<Gomoku>();
    check::<Reversi>();
}

#[test]
fn a_sample_of_the_problems_has_the_grades_that_the_rules_give() {
    fn check<R: Dissect>() {
        for problem in sample::<R>(3, 12) {
            assert_eq!(regraded::<R>(problem).as_ref(), Some(problem));
        }
    }
    check::<Gomoku>();
    check::<Reversi>();
}

#[test]
fn a_theme_and_a_difficulty_that_are_asked_for_are_given_before_any_lesson() {
    let mut player = Player::at_school::<Reversi>(Store::in_memory(), Pace::Instant);
    player.open_problems("Hard");
    player.shoot("problems-page");
    player.click_label("One way");
    for _ in 0..20 {
        let problem = player.exercise::<Reversi>().problem().unwrap();
        assert!(problem.theme == "only-win" && problem.rating > 1_500, "{problem:?}");
        player.key(Key::Char('n'));
    }
}

#[test]
fn a_run_grows_harder_until_the_first_miss_and_the_best_is_kept() {
    let mut player = Player::at_school::<Reversi>(Store::in_memory(), Pace::Thorough);
    let rating = |player: &Player| player.exercise::<Reversi>().problem().unwrap().rating;
    player.open_problems("Run");
    let mut ratings = vec![rating(&player)];
    player.key(Key::Char('n'));
    assert_eq!(rating(&player), ratings[0], "a run allows no skipping");
    for _ in 0..5 {
        player.solve_next::<Reversi>(1);
        ratings.push(rating(&player));
    }
    assert!(ratings.is_sorted_by(|a, b| a < b), "{ratings:?}");
    player.slip::<Reversi>();
    player.shoot("run-over");
    assert!(player.sees("Your run ends at 5. That is your best!") && player.sees("(-"));
    player.click_on("New run");
    assert!(player.sees("Run: 0 solved") && rating(&player) < ratings[2]);
    player.slip::<Reversi>();
    assert!(player.sees("Your run ends at 0. Your best is 5."));
    assert_eq!(player.progress::<Reversi>().1.best_run, 5);
}

#[test]
fn a_sample_of_the_gomoku_problems_is_sound() {
    sample::<Gomoku>(1, 6).into_iter().for_each(|it| check::<Gomoku>(it).expect(&it.id));
}

#[test]
fn a_sample_of_the_reversi_problems_is_sound() {
    sample::<Reversi>(1, 8).into_iter().for_each(|it| check::<Reversi>(it).expect(&it.id));
}

#[test]
fn the_check_finds_an_answer_that_is_missing_or_wrong() {
    let is_fit = |it: &&Problem| it.goal == Goal::Win && it.answers.contains(' ');
    let problem = Reversi::problems().iter().find(is_fit).unwrap();
    let task = Task::<Reversi>::of(problem).unwrap();
    let wrong = task.position().legal_moves().into_iter().find(|mv| !task.answers().contains(mv));
    for answers in [String::new(), format!("{} {}", problem.answers, wrong.unwrap())] {
        assert!(check::<Reversi>(&Problem { answers, ..problem.clone() }).is_err());
    }
}

/// The solver is exact here, so it can say of every move whether it should be accepted.
#[test]
fn every_winning_move_is_accepted_to_the_end_and_every_other_is_refuted() {
    let (mut rng, worker) = (Rng::with_seed(2), Worker::new(Budget::Quick));
    for problem in sample::<Reversi>(2, 40).into_iter().filter(|it| it.goal == Goal::Win) {
        let mut task = Task::<Reversi>::of(problem).unwrap();
        while task.is_players_turn() {
            let mut lines = Vec::new();
            for mv in task.position().legal_moves() {
                match task.rule_on(mv, &worker).unwrap() {
                    Ruling::GoesOn(line) => lines.push(line),
                    Ruling::Wrong(verdict) => {
                        assert!(!verdict.played.is_won(), "{}: {mv}", problem.id)
                    }
                    Ruling::Solved(_) => panic!("{} was not played out", problem.id),
                }
            }
            task.follow(rng.choice(lines).unwrap());
            while task.advance() && !task.is_players_turn() {}
        }
        assert!(task.is_won(), "{}", problem.id);
    }
}

fn try_a_few<R: Look>() {
    let mut player = Player::at_school::<R>(Store::in_memory(), Pace::Real);
    player.open_problems("Mixed");
    let task = player.exercise::<R>().task().clone();
    player.shoot(&format!("{}-problem", R::NAME));
    player.slip::<R>();
    assert!(player.exercise::<R>().is_refuted() && player.sees("Step 0/"));
    player.wait(30_000);
    assert!(!player.sees("Step 0/"), "the refutation plays by itself");
    player.shoot(&format!("{}-refuted", R::NAME));
    player.right_click();
    for (key, name) in [('c', "clue"), ('s', "shown")] {
        player.key(Key::Char(key));
        player.wait_until(|it| it.exercise::<R>().is_asking());
        player.shoot(&format!("{}-{name}", R::NAME));
    }
    player.solve::<R>();
    assert!(player.sees("Now you have") && player.sees("Finding your level: 1/5"));
    player.key(Key::Enter);
    assert_ne!(player.exercise::<R>().task().position(), task.position());
    player.solve::<R>();
    player.shoot(&format!("{}-solved", R::NAME));
    let (_, progress) = player.progress::<R>();
    assert_eq!(progress.tries.iter().map(|it| it.solved).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_problem_counts_only_if_it_is_solved_alone() {
    try_a_few::<Gomoku>();
    try_a_few::<Reversi>();
}

#[test]
fn the_problem_of_the_day_changes_daily_and_owes_nothing_to_the_player() {
    let days = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap().iter_days().take(300);
    let ids: HashSet<_> = days.map(|day| &problem_of_the_day::<Gomoku>(day).unwrap().id).collect();
    assert_eq!(ids.len(), 300);
    let todays = |seed| {
        let mut player = Player::new(Store::in_memory(), seed, Pace::Instant);
        player.click_on("School");
        player.click_label("Reversi");
        player.open_problems("Daily");
        *player.exercise::<Reversi>().task().position()
    };
    assert_eq!(todays(1), todays(2));
}

#[test]
fn the_problems_find_the_players_level_and_do_not_repeat() {
    for strength in [300, 900, 1_500] {
        let (mut progress, mut rng) = (Progress::<Reversi>::default(), Rng::with_seed(3));
        for _ in 0..80 {
            let problem = progress.next_problem(Default::default(), &[], &mut rng).unwrap();
            let chance = 1.0 / (1.0 + 10f64.powf(f64::from(problem.rating - strength) / 400.0));
            progress.tries.push(Try::new(problem, Default::default(), rng.f64() < chance));
        }
        let solved = progress.tries[20..].iter().filter(|it| it.solved).count();
        assert!((30..=52).contains(&solved), "{strength}: {solved} of 60");
        assert_eq!(progress.tries.iter().map(|it| &it.problem).collect::<HashSet<_>>().len(), 80);
    }
}

#[test]
fn the_console_lists_them_as_json() {
    let folder = console::folder_with("");
    for (game, problems, lessons) in [
        ("gomoku", Gomoku::problems(), Gomoku::LESSONS),
        ("reversi", Reversi::problems(), Reversi::LESSONS),
    ] {
        let (is_ok, out, _) = console::run(folder.path(), &format!("problems {game}"));
        assert!(is_ok && out.lines().count() == problems.len());
        let (row, first): (serde_json::Value, _) =
            (serde_json::from_str(out.lines().next().unwrap()).unwrap(), &problems[0]);
        let list = |text: &str| text.split(' ').map(String::from).collect::<Vec<_>>();
        let mut expected = serde_json::json!({
            "id": first.id, "theme": first.theme, "rating": first.rating, "goal": first.goal,
            "lesson": 1 + lessons.iter().position(|it| it.key == first.lesson).unwrap(),
            "moves": list(&first.moves), "answers": list(&first.answers),
        });
        if game == "gomoku" {
            expected["rule"] = "freestyle".into();
        }
        assert_eq!(row, expected);
    }
    assert!(!console::run(folder.path(), "problems chess").0);
}

#[test]
fn next_one_brings_back_no_problem_until_all_have_been_shown() {
    let position = |player: &Player| *player.exercise::<Reversi>().task().position();
    let theme = &Reversi::THEMES[0];
    let count = Reversi::problems().iter().filter(|it| it.theme == theme.key).count();
    for button in ["Daily", "Mixed", &theme.name.to_string()] {
        let mut player = Player::at_school::<Reversi>(Store::in_memory(), Pace::Instant);
        player.open_problems(button);
        let mut shown = Vec::new();
        for _ in 0..2 * count {
            shown.push(position(&player));
            player.key(Key::Char('n'));
        }
        assert!(shown.windows(count).all(|run| !run[1..].contains(&run[0])), "{button}");
    }
}

#[test]
fn the_right_move_is_played_whatever_line_is_on_show() {
    fn check<R: Look>(show_a_line: fn(&mut Player)) {
        let mut player = Player::at_school::<R>(Store::in_memory(), Pace::Thorough);
        player.open_problems("Daily");
        let task = player.exercise::<R>().task().clone();
        show_a_line(&mut player);
        assert!(player.sees("Step ") && !player.sees("Step 0/"));
        player.answer::<R>(task.answers()[0]);
        let exercise = player.exercise::<R>();
        assert!(exercise.is_solved() || exercise.task().position() != task.position());
    }
    fn refutation<R: Look>(player: &mut Player) {
        let task = player.exercise::<R>().task().clone();
        let mut moves = task.position().legal_moves().into_iter();
        player.answer::<R>(moves.find(|mv| !task.answers().contains(mv)).unwrap());
        player.wait(10_000);
    }
    fn answer<R: Look>(player: &mut Player) {
        for key in [Key::Char('c'), Key::Char('s'), Key::Space] {
            player.key(key);
            player.wait_until(|it| it.exercise::<R>().is_asking());
        }
    }
    check::<Gomoku>(refutation::<Gomoku>);
    check::<Gomoku>(answer::<Gomoku>);
    check::<Reversi>(refutation::<Reversi>);
    check::<Reversi>(answer::<Reversi>);
}
