use crate::common::{Pace, Player};
use crate::{Gomoku, Reversi};
use black_and_white_world::model::{Level, Worker};
use black_and_white_world::store::Store;
use black_and_white_world::teaching::{Analyst, Chapter, Effort, Goal, Task, Teach};
use black_and_white_world::ui::{Key, Sound};
use std::collections::HashSet;
use std::time::Duration;

#[test]
fn every_stop_has_a_drill_of_five_to_eight_whose_answers_the_engine_accepts() {
    fn check<R: Teach>() {
        assert_eq!(R::CHAPTERS.len() * Chapter::STOPS, R::LESSONS.len());
        let (worker, mut seen) = (Worker::default(), HashSet::new());
        for (stop, lesson) in R::LESSONS.iter().enumerate() {
            let steps = lesson.drill_steps::<R>();
            assert!((5..=8).contains(&steps.len()), "{}", lesson.key);
            for step in steps {
                let (task, moves) = (Task::<R>::set(step.setting).unwrap(), step.setting.moves);
                let effort = if task.goal == Goal::Win { Effort::Ponder } else { Effort::Look };
                let line =
                    Analyst::new(effort, &worker).test(task.position(), task.answers()[0]).unwrap();
                assert!(
                    if task.goal == Goal::Win { line.is_won() } else { !line.is_lost() },
                    "{moves}"
                );
                assert!(stop >= Chapter::STOPS || moves.split(' ').count() <= 18, "{moves}");
                assert!(seen.insert(task.position().canonical_hash()), "{moves}");
            }
        }
        assert_eq!(seen.len(), R::DRILLS.lines().count());
    }
    check::<Gomoku>();
    check::<Reversi>();
}

/// At the first position of the first drill.
fn after_first_lesson() -> Player {
    let mut player = Player::at_school::<Gomoku>(Store::in_memory(), Pace::Thorough);
    player.key(Key::Enter);
    player.solve_next::<Gomoku>(2);
    player
}

#[test]
fn a_drill_goes_on_where_it_was_left_and_keeps_its_best_stars() {
    let mut player = after_first_lesson();
    player.slip::<Gomoku>();
    player.right_click();
    player.solve_next::<Gomoku>(2);
    let mut player = player.restart();
    player.key(Key::Enter);
    assert!(player.sees("Drill: 3 of 6"));
    player.shoot("drill-under-way");
    player.solve_next::<Gomoku>(3);
    player.solve::<Gomoku>();
    player.shoot("drill-stars");
    player.key(Key::Enter);
    assert!(player.sees("2 of 84"));
    for (slips, stars) in [(3, "2 of 84"), (0, "3 of 84")] {
        player.open_stop::<Gomoku>("five");
        for place in 0..6 {
            if place < slips {
                player.slip::<Gomoku>();
                player.right_click();
            }
            player.solve_next::<Gomoku>(1);
        }
        assert!(player.sees(stars));
    }
}

#[test]
fn to_leave_a_drill_after_a_slip_does_not_undo_the_slip() {
    let mut player = after_first_lesson();
    player.solve_next::<Gomoku>(5);
    player.slip::<Gomoku>();
    player.key(Key::Escape);
    player.open_stop::<Gomoku>("five");
    assert!(player.sees("Drill: 6 of 6"));
    player.solve_next::<Gomoku>(1);
    assert!(player.sees("2 of 84"));
}

#[test]
fn a_test_passes_the_stops_whose_questions_were_both_right() {
    let mut player = Player::at_school::<Reversi>(Store::in_memory(), Pace::Thorough);
    player.click_on("Test out");
    player.solve_next::<Reversi>(3);
    player.slip::<Reversi>();
    player.shoot("test-slip");
    player.right_click();
    player.solve_next::<Reversi>(4);
    player.solve::<Reversi>();
    assert!(player.sees("You passed 3 of 4 stops."));
    let (_, progress) = player.progress::<Reversi>();
    let stops = Reversi::LESSONS[..5].iter().map(|it| (progress.has_done(it), progress.stars(it)));
    assert_eq!(Vec::from_iter(stops), [(true, 2), (false, 0), (true, 2), (true, 2), (false, 0)]);
}

#[test]
fn today_ends_once_with_a_tune_even_if_its_game_was_not_rated() {
    let mut player = after_first_lesson();
    player.solve_next::<Gomoku>(6);
    assert!(player.sees("a few problems"));
    player.key(Key::Enter);
    for most in [14, 16, 18] {
        assert!(player.exercise::<Gomoku>().task().position().stones() <= most);
        player.solve_next::<Gomoku>(1);
    }
    player.shoot("today-game-left");
    player.key(Key::Enter);
    assert_eq!(player.open_game::<Gomoku>().sides()[1].level(), Some(Level::LADDER[0]));
    player.play::<Gomoku>(1);
    player.right_click();
    player.play::<Gomoku>(100);
    assert!(player.app.take_sounds().contains(&Sound::DayDone) && player.sees("all for today"));
    player.shoot("today-ends-at-the-board");
    player.click_label("School");
    player.tick(Duration::ZERO);
    assert!(!player.app.take_sounds().contains(&Sound::DayDone) && player.sees("all for today"));
    player.shoot("today-done");

    player.tick(Duration::from_secs(24 * 3_600));
    assert!(player.sees("Stop a four") && !player.sees("all for today"));
    assert!(player.progress::<Gomoku>().1.games.is_empty());
}
