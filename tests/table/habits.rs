//! The page of a player's habits, from My games and from a file.

use crate::common::{Pace, Player};
use crate::seating::{COMPUTER, Gomoku};
use black_and_white_world::model::Rules;
use black_and_white_world::screens::habits::HabitsScreen;
use black_and_white_world::screens::review::Retry;
use black_and_white_world::store::Store;
use black_and_white_world::ui::Key;

/// In the first, White leaves a four. In the second, an open three.
const FOUR: &str = ";B[hh];W[ig];B[gh];W[ih];B[fh];W[if];B[eh];W[ie];B[dh]";
const THREE: &str = ";B[hh];W[hg];B[ih];W[ig];B[gh];W[gf];B[jh];W[fh];B[kh]";

fn settled(player: &mut Player) -> Vec<(String, Vec<usize>)> {
    player.wait_until(|player| !player.top::<HabitsScreen<Gomoku>>().unwrap().is_busy());
    let faults = &player.top::<HabitsScreen<Gomoku>>().unwrap().habits().faults;
    faults.iter().map(|it| (it.code.clone(), it.counts.clone())).collect()
}

#[test]
fn a_file_and_a_name_give_the_faults_that_recur_and_their_examples_to_retry() {
    let games = [("04", "Bo", THREE), ("01", "Al", FOUR), ("02", "Cy", FOUR), ("03", "Bo", THREE)];
    let sgf = games.map(|(day, black, moves)| {
        format!("(;GM[4]DT[2026-05-{day}]PB[{black}]PW[Lin Mei]{moves})")
    });
    let mut player = Player::new(Store::in_memory(), 1, Pace::Thorough);
    player.paste(&sgf.concat());
    player.click_on("Habits");
    let faults = settled(&mut player);
    assert_eq!(faults[0], ("ignored-four".into(), vec![1, 1, 0, 0]));
    assert_eq!(faults[1], ("ignored-three".into(), vec![0, 0, 1, 1]));
    assert!(player.sees("Lin Mei") && player.sees("Gone lately") && player.sees("More often"));
    player.shoot("habits");

    player.click_on("Retry 2");
    assert!(player.sees("Example 1 of 2: move 8") && player.sees("2026-05-02"));
    player.click(player.on_board(&Gomoku::default(), "d8"));
    player.wait(100);
    assert_eq!(
        player.top::<Retry<Gomoku>>().unwrap().commentary().to_string(),
        "Yes! d8 blocks Black's four."
    );
    player.shoot("habits-retry");
    player.click_on("Next >");
    player.click_on("Next >");

    for (name, count) in [("mei LIN", 4), ("al", 1)] {
        (0..8).for_each(|_| player.key(Key::Backspace));
        player.type_text(name);
        player.key(Key::Enter);
        assert_eq!(settled(&mut player)[0].1.len(), count, "{name}");
    }
    player.type_text("ice");
    player.key(Key::Enter);
    assert!(settled(&mut player).is_empty() && player.sees("has a player of that name"));
    player.shoot("habits-nobody");
    player.key(Key::Escape);
    assert_eq!(player.app.top().name(), "home");
}

#[test]
fn my_games_give_the_habits_of_whoever_played_the_computer() {
    let mut player = Player::default();
    for _ in 0..2 {
        player = player.sit::<Gomoku>(&[], COMPUTER);
        for name in ["a1", "a15", "o1", "o15", "h1", "h15", "a8", "o8"] {
            if player.position::<Gomoku>().outcome().is_none() {
                player.play::<Gomoku>(name);
                player.wait(3000);
            }
        }
    }
    player.choose("My games");
    player.wait(20);
    player.click_on("Habits");
    let faults = settled(&mut player);
    assert!(
        faults.iter().any(|(code, counts)| code == "far-from-fight" && counts.len() == 2),
        "{faults:?}"
    );
    player.shoot("habits-mine");
    player.click_on("Lesson");
    assert_eq!(player.app.top().name(), "exercise");
}
