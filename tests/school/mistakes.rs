use crate::Gomoku;
use crate::common::Player;
use black_and_white_world::duel::ReviewScreen;
use black_and_white_world::gfx::Pos;
use black_and_white_world::job::Pace;
use black_and_white_world::model::Rules;
use black_and_white_world::store::Store;
use black_and_white_world::ui::Key;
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
    player.click_on("A threat left alone");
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
    assert!(player.sees("from your own games"));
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
