use crate::Gomoku;
use crate::common::{Pace, Player};
use black_and_white_world::model::{Level, Rules};
use black_and_white_world::screens::review::ReviewScreen;
use black_and_white_world::store::Store;
use black_and_white_world::teaching::{
    Problem, Progress, RatedGame, Success, Teach, Try, problem_of_the_day,
};
use black_and_white_world::ui::{Key, Pos};
use chrono::{Datelike, Days, NaiveDate};
use std::time::Duration;

const DAY: Duration = Duration::from_secs(24 * 3_600);

/// Two friends have played, and White's last move but one ignored a four.
fn after_review() -> Player {
    let (mut player, mut position) =
        (Player::new(Store::in_memory(), 1, Pace::Real), Gomoku::default());
    player.choose("WuZiQi");
    player.click(Pos::new(265, 250));
    for mv in "h8 g8 i8 h9 j8 i9 k8 j9 l8".split(' ').map(|mv| mv.parse().unwrap()) {
        player.place(&position, mv);
        position.play(mv).unwrap();
    }
    player.click_on("Review");
    player.wait_until(|it| !it.top::<ReviewScreen<Gomoku>>().unwrap().is_busy());
    player
}

#[test]
fn a_review_links_to_the_lesson_for_its_reason() {
    let mut player = after_review();
    player.shoot("review-keeps-mistakes");
    player.click_on("A four not blocked");
    assert!(!player.sees("Lesson"), "its title would give the answer away");
    player.key(Key::Char('s'));
    player.shoot("review-lesson");
    player.click_on("Lesson");
    assert!(player.sees("Stop a four"));
    player.key(Key::Escape);
    assert_eq!(player.app.top().name(), "review");
}

#[test]
fn a_reviewed_mistake_comes_back_at_growing_intervals_until_it_is_easy() {
    let mut player = after_review();
    player.key(Key::Ctrl('l'));
    assert!(player.sees("where you went wrong"));
    let mut days = Vec::new();
    for day in 0..70 {
        player.key(Key::Char('m'));
        while player.app.top().name() == "exercise" {
            let is_it = player.exercise::<Gomoku>().task().position().stones() == 7;
            days.extend(is_it.then_some(day));
            // The third time it needs a clue, so it starts again.
            if is_it && days.len() == 3 {
                player.key(Key::Char('c'));
                player.wait_until(|it| it.exercise::<Gomoku>().is_asking());
                player.shoot("own-mistake");
            }
            player.solve::<Gomoku>();
            player.key(Key::Enter);
        }
        player.tick(DAY);
    }
    assert_eq!(days, [0, 3, 10, 11, 14, 21, 42]);
}

/// Solves every mistake that is due, and returns how many there were.
fn solve_due(player: &mut Player) -> usize {
    player.tick(Duration::ZERO);
    player.key(Key::Char('m'));
    let mut count = 0;
    while player.app.top().name() == "exercise" {
        player.solve::<Gomoku>();
        player.key(Key::Enter);
        count += 1;
    }
    count
}

#[test]
fn a_mistake_that_was_tried_under_a_wrong_date_is_due_once_that_is_put_right() {
    for year in [1970, 2027, 2099, 12_000] {
        let mut player = after_review();
        player.key(Key::Ctrl('l'));
        let (now, wall) = (player.app.context().now, player.app.context().wall);
        player.app.set_time(now, wall.with_year(year).unwrap());
        let count = solve_due(&mut player);
        let mut player = player.restart();
        assert!(count > 0 && solve_due(&mut player) == count, "{year}");
        player.tick(6 * DAY);
        assert_eq!(solve_due(&mut player), 0, "{year}");
        player.tick(DAY);
        assert_eq!(solve_due(&mut player), count, "{year}");
    }
}

#[test]
fn a_wrong_date_among_the_right_ones_changes_nothing_else() {
    let today = NaiveDate::from_ymd_opt(2027, 3, 10).unwrap();
    let todays: &Problem = problem_of_the_day::<Gomoku>(today).unwrap();
    for wrong in [NaiveDate::MIN, today + Days::new(1), today + Days::new(9_000), NaiveDate::MAX] {
        let mut progress = Progress::<Gomoku>::default();
        for day in [today - Days::new(2), wrong, today - Days::new(1), wrong] {
            let (id, level) = (progress.games.len().to_string(), Level::NOVICE);
            progress.games.push(RatedGame { id, day, level, result: Success::Won });
            progress.tries.push(Try::new(todays, day.into(), true));
        }
        assert_eq!(progress.days_running(today), 2, "{wrong}");
        assert!(progress.today(today).chores.iter().all(|it| it.done == 0), "{wrong}");
        assert!(Gomoku::problems().contains(problem_of_the_day::<Gomoku>(wrong).unwrap()));
    }
}
