//! The opening rules, act by act.

use crate::{new_match, stone};
use black_and_white_world::games::gomoku::rules::{Position, Rule, Size};
use black_and_white_world::model::Player::{First, Second};
use black_and_white_world::model::{
    Act, Beginning, Cause, Clock, Due, Match, OpeningRule, Outcome, PRO, Play, Player, Refusal,
    SOOSORV, Side, TARAGUCHI, Terms, lines,
};
use std::time::Duration;

/// Sends each act of `script`. A word is a player's number, a colon and a play, and after `!` the
/// refusal that it must meet.
fn play(rule: &'static OpeningRule, script: &str) -> Match<Position> {
    let terms = Terms { beginning: Beginning::Ruled(rule), ..Terms::default() };
    let mut game = new_match(Position::new(Size::STANDARD, Rule::Renju), terms);
    for word in script.split_whitespace() {
        let (play, refusal) = word[2..].split_once('!').unzip();
        let act = match play.unwrap_or(&word[2..]) {
            "black" => Act::Play(Play::Take(Side::Black)),
            "white" => Act::Play(Play::Take(Side::White)),
            "branch" => Act::Play(Play::Branch),
            "pass" => Act::Play(Play::Pass),
            it if it.starts_with('?') => Act::Play(Play::Offer(it[1..].parse().unwrap())),
            it => it.parse().map_or_else(|_| stone(it), |count| Act::Play(Play::Declare(count))),
        };
        let by = Player::BOTH[usize::from(word.starts_with('2'))];
        let met = game.act(by, act, Duration::ZERO).err().map(|it: Refusal| format!("{it:?}"));
        assert_eq!(met.as_deref(), refusal, "{word}");
    }
    let (stored, _) = lines::read(game.tree().start().clone(), &lines::write(game.tree())).unwrap();
    assert_eq!(&stored, game.tree());
    game
}

#[test]
fn pro_keeps_the_third_stone_away_from_the_centre() {
    let game = play(&PRO, "1:h9!OutsideZone 1:h8 2:a1 1:j10!OutsideZone 1:k8");
    assert_eq!(game.due(), (Second, Due::Move));
}

#[test]
fn soosorv_has_two_swaps_and_as_many_offers_as_were_declared() {
    let game = play(
        &SOOSORV,
        "1:h8 1:h10!OutsideZone 1:h9 1:pass!NotDue 1:h10 2:black \
         2:h7!OutOfTurn 1:h7 1:9!NotDue 1:0!NotDue 1:2 2:white \
         1:g8!NotDue 1:?g8 1:?i8!SymmetricalOffer 1:?i9 1:?j9!OutOfTurn 2:i8!NotOffered 2:i9",
    );
    assert_eq!((game.number(), game.game().imposed(game.shown())), (5, 5));
    assert_eq!((game.side_of(First), game.due()), (Side::Black, (Second, Due::Move)));
}

#[test]
fn taraguchi_branches_after_the_fourth_stone() {
    let four = "1:h8 2:black 1:h9 2:black 2:j10 1:white 1:l8!OutsideZone 1:k8";
    let one =
        play(&TARAGUCHI, &format!("{four} 2:white 1:?a1!NotDue 1:m8!OutsideZone 1:l8 2:white"));
    assert_eq!((one.side_of(First), one.due()), (Side::Black, (Second, Due::Move)));

    let offers: String = (1..=10).map(|row| format!(" 2:?b{row}")).collect();
    let ten = play(&TARAGUCHI, &format!("{four} 2:branch{offers} 1:b7"));
    assert_eq!((ten.number(), ten.side_of(First), ten.due()), (5, Side::White, (First, Due::Move)));
}

#[test]
fn a_clock_runs_in_the_opening_and_stays_with_its_player_through_a_swap() {
    let terms = Terms { beginning: Beginning::Ruled(&SOOSORV), clock: Some(Clock::new(1, 5)) };
    let mut game = new_match(Position::new(Size::STANDARD, Rule::Renju), terms);
    let acts = [
        (100, First, stone("h8")),
        (104, First, stone("h9")),
        (110, First, stone("h10")),
        (130, Second, Act::Play(Play::Take(Side::Black))),
        (131, First, stone("g7")),
    ];
    for (second, by, act) in acts {
        game.act(by, act, Duration::from_secs(second)).unwrap();
    }
    let left = Side::BOTH.map(|side| game.clock(side).unwrap().left.as_secs());
    assert_eq!((left, game.timed_side()), ([40, 49], Some(Side::White)));
    game.tick(Duration::from_secs(180));
    let ending = game.ending().unwrap();
    assert_eq!((ending.outcome, ending.cause), (Outcome::Win(Side::Black), Cause::Time));
}

#[test]
fn renju_allows_no_pass_before_its_third_stone() {
    let mut game = new_match(Position::new(Size::STANDARD, Rule::Renju), Terms::default());
    for (by, name) in [(First, "h8"), (Second, "h9"), (First, "h10")] {
        assert_eq!(game.allows(by, Act::Play(Play::Pass)), Err(Refusal::EarlyPass));
        game.act(by, stone(name), Duration::ZERO).unwrap();
    }
    assert_eq!(game.allows(Second, Act::Play(Play::Pass)), Ok(()));
}
