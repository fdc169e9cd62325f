use crate::common::{Pace, Player};
use crate::{Gomoku, Reversi, console};
use black_and_white_world::model::{Level, Seat, Side};
use black_and_white_world::screens::board::Look;
use black_and_white_world::store::Store;
use black_and_white_world::teaching::{Progress, RatedGame, Success};
use black_and_white_world::ui::Key;

fn rated_games<R: Look>(player: Player) -> usize {
    player.progress::<R>().1.games.len()
}

#[test]
fn a_game_from_the_school_is_rated_and_the_colours_alternate() {
    let mut player = Player::at_school::<Reversi>(Store::in_memory(), Pace::Instant);
    player.shoot("school-new");
    player.key(Key::Char('p'));
    assert_eq!(player.open_game::<Reversi>().sides(), Seat::against(Level::LADDER[0], Side::Black));
    player.play::<Reversi>(60);
    assert!(player.sees("Your rating:") && player.sees("provisional"));
    player.shoot("school-result");
    player.click_on("Try ");
    let (level, side) = Seat::challenge(player.open_game::<Reversi>().sides()).unwrap();
    assert!(level != Level::LADDER[0] && side == Side::White);
    player.play::<Reversi>(60);
    player.shoot("school-second-result");
    player.key(Key::Ctrl('l'));
    player.key(Key::Char('n'));
    assert!(player.sees("(provisional), from 2 games") && player.sees("no federation's"));
    player.shoot("school-provisional");
}

#[test]
fn the_fullest_result_box_fits() {
    let mut store = Store::in_memory();
    for (id, result) in [("1", Success::Won), ("2", Success::Lost)] {
        let game =
            RatedGame { id: id.into(), day: Default::default(), level: Level::CLASSIC, result };
        Progress::<Reversi>::add_game(&mut store, game);
    }
    let mut player = Player::at_school::<Reversi>(store, Pace::Instant);
    player.challenge(Level::NOVICE);
    player.play::<Reversi>(60);
    player.shoot("school-fullest-result");
    for text in ["You win!", "(+", "provisional", "Try ", "Close"] {
        assert!(player.sees(text), "{text}");
    }
}

#[test]
fn help_or_an_uneven_start_leaves_a_game_unrated() {
    type Change = fn(&mut Player);
    let changes: [(&str, usize, Change); 5] = [
        ("nothing", 1, |_| {}),
        ("hint", 0, |player| {
            player.key(Key::Char('h'));
            player.wait(100);
            player.key(Key::Escape);
        }),
        ("undo", 0, Player::right_click),
        ("handicap", 0, |player| {
            [Key::Ctrl('n'), Key::Char('m')].into_iter().for_each(|key| player.key(key));
            let row = player.find("Extra").unwrap();
            player.click(row.offset(130, 0));
            player.click_on("CPU");
        }),
        ("play from here", 0, |player| {
            [Key::Ctrl('t'), Key::Char('p'), Key::Enter]
                .into_iter()
                .for_each(|key| player.key(key));
        }),
    ];
    for (name, count, change) in changes {
        let mut player = Player::at_school::<Gomoku>(Store::in_memory(), Pace::Instant);
        player.challenge(Level::CLASSIC);
        player.play::<Gomoku>(1);
        player.wait(1_000);
        change(&mut player);
        player.play::<Gomoku>(100);
        player.shoot(&format!("school-result-after-{name}"));
        assert_eq!(rated_games::<Gomoku>(player), count, "{name}");
    }
}

#[test]
fn the_first_result_of_a_game_stands() {
    let mut player = Player::at_school::<Gomoku>(Store::in_memory(), Pace::Instant);
    player.challenge(Level::CLASSIC);
    player.play::<Gomoku>(100);
    player.right_click();
    player.play::<Gomoku>(100);
    assert_eq!(rated_games::<Gomoku>(player), 1);
}

#[test]
fn any_rung_can_be_chosen_and_is_remembered() {
    let mut player = Player::default();
    player.choose("WuZiQi");
    player.click_on(">");
    player.shoot("setup-rung");
    player.click_on("CPU");
    let mut player = player.restart();
    assert!(player.sees("Truffle"));
    player.key(Key::Ctrl('n'));
    player.click_on("CPU");
    assert_eq!(player.open_game::<Gomoku>().sides()[1].level().map(Level::rung), Some(2));
}

#[test]
fn the_console_takes_a_rung_or_a_name() {
    let folder = console::folder_with("nboard 2\n");
    for (level, name) in [("1", "Rung-1"), ("5", "Classic"), ("CLUB", "Club"), ("15", "Master")] {
        let (_, out, _) = console::run(folder.path(), &format!("reversi engine --level {level}"));
        assert!(out.contains(&format!("BWW-{name}\n")), "{out}");
    }
    for level in ["0", "16"] {
        let (is_ok, _, error) =
            console::run(folder.path(), &format!("gomoku engine --level {level}"));
        assert!(!is_ok && error.contains("1, novice, 3"), "{error}");
    }
}
