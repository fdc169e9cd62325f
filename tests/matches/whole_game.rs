//! Swap2, the clocks, offers and the result.

use crate::{new_match, stone};
use black_and_white_world::games::gomoku::rules::Position;
use black_and_white_world::model::Player::{First, Second};
use black_and_white_world::model::{
    Act, Beginning, Cause, Clock, Due, Ending, Happened, Match, OpenGame, Outcome, Play, Refusal,
    SWAP2, Side, Terms,
};
use black_and_white_world::store::saves::Saved;
use std::time::Duration;

const fn at(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

/// Black's and White's, in seconds.
fn left(game: &Match<Position>) -> [u64; 2] {
    Side::BOTH.map(|side| game.clock(side).unwrap().left.as_secs())
}

fn ended(outcome: Outcome, cause: Cause) -> Happened {
    Happened::Ended(Ending { outcome, cause })
}

/// With a minute each, and Black's clock running since time 0.
fn under_way() -> Match<Position> {
    let terms = Terms { clock: Some(Clock::new(1, 0)), ..Terms::default() };
    let mut game = new_match(Position::default(), terms);
    game.act(First, stone("h8"), at(0)).unwrap();
    game.act(Second, stone("h9"), at(0)).unwrap();
    game
}

#[test]
fn a_whole_game_of_swap2_is_played_with_a_clock_and_an_offer_of_a_draw() {
    let clock = Some(Clock::new(3, 2));
    let terms = Terms { beginning: Beginning::Ruled(&SWAP2), clock };
    let mut game = new_match(Position::default(), terms);

    assert_eq!(game.act(Second, stone("h8"), at(1)), Err(Refusal::OutOfTurn));
    for point in ["h8", "a1", "i8"] {
        assert_eq!(game.act(First, stone(point), at(20)), Ok(vec![Happened::Played(First)]));
    }
    assert_eq!(game.due(), (Second, Due::Swap { may_branch: true }));
    assert_eq!(game.act(Second, stone("c3"), at(21)), Err(Refusal::NotDue));
    for act in [Act::Play(Play::Branch), stone("a3"), stone("j8")] {
        game.act(Second, act, at(40)).unwrap();
    }
    assert_eq!(game.act(First, Act::Play(Play::Branch), at(41)), Err(Refusal::NotDue));
    game.act(First, Act::Play(Play::Take(Side::White)), at(60)).unwrap();
    assert_eq!((game.side_of(First), game.due()), (Side::White, (First, Due::Move)));
    assert_eq!(left(&game), [160, 160], "the opening is timed, with no increment");

    game.act(First, stone("a5"), at(70)).unwrap();
    game.act(Second, stone("k8"), at(100)).unwrap();
    assert_eq!(left(&game), [132, 152]);
    assert_eq!(game.act(Second, Act::AcceptDraw, at(101)), Err(Refusal::NotDue));
    assert_eq!(game.act(First, Act::OfferDraw, at(110)), Ok(vec![Happened::DrawOffered(First)]));
    assert_eq!(game.act(First, Act::AcceptDraw, at(111)), Err(Refusal::NotDue));
    assert_eq!(
        game.act(Second, Act::DeclineDraw, at(115)),
        Ok(vec![Happened::DrawDeclined(Second)])
    );

    let OpenGame::Match(mut game) = game.entry().open().unwrap() else { panic!("it is a study") };
    assert_eq!((left(&game), game.side_of(First)), ([132, 137], Side::White));
    assert!(matches!(game.act(First, stone("k8"), at(0)), Err(Refusal::Illegal(_))));
    game.act(First, stone("l8"), at(0)).unwrap();
    let news = game.act(Second, stone("g8"), at(2)).unwrap();
    assert_eq!(news, [Happened::Played(Second), ended(Outcome::Win(Side::Black), Cause::Board)]);
    assert_eq!(game.act(First, Act::Resign, at(3)), Err(Refusal::GameOver));
    assert_eq!((game.tick(at(999)), left(&game)), (vec![], [132, 139]));
}

#[test]
fn a_draw_needs_both_players_and_an_offer_lapses_with_the_next_move() {
    let mut game = under_way();
    game.act(Second, Act::OfferDraw, at(1)).unwrap();
    game.act(First, stone("i8"), at(2)).unwrap();
    assert_eq!(game.act(First, Act::AcceptDraw, at(3)), Err(Refusal::NotDue));
    game.act(Second, Act::OfferDraw, at(4)).unwrap();
    assert_eq!(
        game.act(First, Act::AcceptDraw, at(5)),
        Ok(vec![ended(Outcome::Draw, Cause::Agreement)])
    );
}

#[test]
fn either_player_may_resign_on_any_turn() {
    for (player, winner) in [(First, Side::White), (Second, Side::Black)] {
        let news = under_way().act(player, Act::Resign, at(1));
        assert_eq!(news, Ok(vec![ended(Outcome::Win(winner), Cause::Resignation)]));
    }
}

#[test]
fn a_move_that_comes_too_late_loses_on_time() {
    let mut game = under_way();
    assert_eq!(game.tick(at(49)), []);
    assert_eq!(game.tick(at(50)), [Happened::TimeLow(First)]);
    assert_eq!(
        game.act(First, stone("i8"), at(60)),
        Ok(vec![ended(Outcome::Win(Side::White), Cause::Time)])
    );
    assert_eq!(game.number(), 2);
}

#[test]
fn a_pause_is_not_charged() {
    let mut game = under_way();
    game.tick_paused(at(30));
    game.tick(at(35));
    assert_eq!(left(&game), [55, 60]);
}
