//! Balanced openings, handicaps, and the choices behind More.

use crate::common::Player;
use crate::seating::{COMPUTER, FRIENDS, Gomoku, Reversi};
use black_and_white_world::games::gomoku::rules::{Rule, Size};
use black_and_white_world::model::{Beginning, Level, Rules, Seat, Side};
use black_and_white_world::screens::board::Look;
use black_and_white_world::screens::review::ReviewScreen;
use black_and_white_world::ui::Key;

fn resign_and_play_again(player: &mut Player) {
    player.key(Key::Char('g'));
    player.key(Key::Left);
    player.key(Key::Enter);
    player.click_on("Play again");
}

/// Makes the person's first move, whenever that is due.
fn make_a_move<R: Look>(player: &mut Player) {
    player.wait_until(|player| player.open_game::<R>().is_persons_turn());
    player.play::<R>(&player.position::<R>().legal_moves()[0].to_string());
}

fn opening<R: Look>(player: &Player) -> Vec<R::Move> {
    player.line::<R>()[..player.open_game::<R>().game().details.imposed].to_vec()
}

fn each_opening_comes_with_both_colours<R: Look>() {
    let mut player = Player::default().sit::<R>(&["Classic", "More", "Balanced"], COMPUTER);
    let (first, sides) = (opening::<R>(&player), |player: &Player| player.open_game::<R>().sides());
    assert!(first.len() >= 3 && sides(&player) == Seat::against(Level::CLASSIC, Side::Black));
    make_a_move::<R>(&mut player);
    resign_and_play_again(&mut player);
    assert_eq!(player.app.status(), "The same opening again, with the colours swapped.");
    let player = player.restart();
    assert_eq!(
        (opening::<R>(&player), sides(&player)),
        (first.clone(), Seat::against(Level::CLASSIC, Side::White))
    );

    let mut player = player.sit::<R>(&[], COMPUTER);
    assert!(opening::<R>(&player) != first && sides(&player)[0] == Seat::Person);
    make_a_move::<R>(&mut player);
    let imposed = opening::<R>(&player).len();
    (0..3).for_each(|_| player.right_click());
    assert!(player.open_game::<R>().number() >= imposed);
    player.key(Key::Home);
    player.play::<R>("d3");
    assert_eq!(player.app.status(), "The opening is set. End returns to the game.");
    player.key(Key::Char('r'));
    player.wait(100);
    let findings = player.top::<ReviewScreen<R>>().unwrap().findings();
    assert_eq!(findings.judged().filter(|it| it.1.is_imposed).count(), imposed);
}

#[test]
fn a_balanced_opening_is_offered_with_both_colours_in_turn() {
    each_opening_comes_with_both_colours::<Gomoku>();
    each_opening_comes_with_both_colours::<Reversi>();
}

fn assert_sound<R: Look>(start: R) {
    assert!(start.balanced_openings().len() >= 30);
    for (line, way) in start.balanced_openings().into_iter().zip((0..8).cycle()) {
        let mut moves = line
            .split(' ')
            .map(|word| start.turned(word.parse().ok().unwrap(), start.symmetry(way)));
        let end = moves.try_fold(start.clone(), |position, mv| position.after(mv).ok());
        assert!(end.is_some_and(|end| end.outcome().is_none()), "{line}");
    }
}

#[test]
fn every_listed_opening_can_be_played_however_it_is_turned() {
    assert_sound(Reversi::default());
    for rule in Rule::ALL {
        [Size::STANDARD, Size::LARGE]
            .into_iter()
            .for_each(|size| assert_sound(Gomoku::new(size, rule)));
    }
}

#[test]
fn a_handicap_gives_corners_or_stones_and_lasts_into_the_next_game() {
    let mut player = Player::default().sit::<Reversi>(&["White", "More", " 4 "], COMPUTER);
    make_a_move::<Reversi>(&mut player);
    let sgf = player.saved("a.sgf");
    resign_and_play_again(&mut player);
    let mut player = player.restart();
    for corner in ["a1", "h1", "a8", "h8"] {
        assert_eq!(player.stone::<Reversi>(corner), Some(Side::White));
    }
    assert_eq!(player.open_game::<Reversi>().game().terms.beginning, Beginning::Handicap);
    let start = *player.open_game::<Reversi>().tree().start();
    player.paste(&sgf);
    assert_eq!(*player.open_game::<Reversi>().tree().start(), start);

    let player = Player::default().sit::<Gomoku>(&["More", " 4 ", "Opponent", "White"], FRIENDS);
    let position = player.position::<Gomoku>();
    assert_eq!(position.points().filter(|&it| position.at(it) == Some(Side::White)).count(), 4);
    assert_eq!((position.stones(), position.turn()), (4, Side::White));
}

#[test]
fn white_can_start() {
    let mut player = Player::default().sit::<Gomoku>(&["More", "White"], COMPUTER);
    player.wait(1_000);
    assert_eq!(player.stone::<Gomoku>("h8"), Some(Side::White));
}

#[test]
fn the_choices_are_remembered_and_shown_without_opening_more() {
    let mut player =
        Player::default().sit::<Gomoku>(&["More", "10+5", " 4 ", "White"], FRIENDS).restart();
    player.key(Key::Ctrl('n'));
    assert!(player.sees("Clock 10+5, Handicap of 4, White first"));
    player.shoot("setup-reminder");
    player.click_on("More");
    player.shoot("setup-more");
    player.click_on("Swap2");
    player.shoot("setup-more-swap2");
    player.click_on("Back");
    assert!(player.sees("Clock 10+5, Swap2"));
    player.shoot("setup-swap2");
    player.click(FRIENDS);
    assert_eq!(*player.position::<Gomoku>(), Gomoku::default());
}
