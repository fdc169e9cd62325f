//! The steps of an opening rule can spell the rules that tournaments use.

use crate::{new_match, stone};
use black_and_white_world::games::gomoku::rules::{Position, Rule, Size};
use black_and_white_world::model::Duty::{Declare, Lay, Offer, Pick, Swap, SwapOr};
use black_and_white_world::model::Player::{First, Second};
use black_and_white_world::model::Zone::{Anywhere, Beyond, Within};
use black_and_white_world::model::{
    Act, Actor, Beginning, Due, Match, OpeningRule, Play, Player, Refusal, Side, Step, Terms, lines,
};
use black_and_white_world::words::Phrase;
use std::time::Duration;

const OPENER: Actor = Actor::Player(First);
const BLACK: Actor = Actor::Holder(Side::Black);
const WHITE: Actor = Actor::Holder(Side::White);

const PRO: &[Step] = &[(BLACK, Lay(Within(0))), (WHITE, Lay(Anywhere)), (BLACK, Lay(Beyond(2)))];

const SOOSORV: &[Step] = &[
    (OPENER, Lay(Within(0))),
    (OPENER, Lay(Within(1))),
    (OPENER, Lay(Within(2))),
    (WHITE, Swap),
    (WHITE, Lay(Anywhere)),
    (WHITE, Declare(8)),
    (BLACK, Swap),
    (BLACK, Offer(None)),
    (WHITE, Pick),
];

const TARAGUCHI: &[Step] = &[
    (BLACK, Lay(Within(0))),
    (WHITE, Swap),
    (WHITE, Lay(Within(1))),
    (BLACK, Swap),
    (BLACK, Lay(Within(2))),
    (WHITE, Swap),
    (WHITE, Lay(Within(3))),
    (BLACK, SwapOr(&[(BLACK, Offer(Some(10))), (WHITE, Pick)])),
    (BLACK, Lay(Within(4))),
    (WHITE, Swap),
];

/// Sends each act of `script`. A word is a player's number, a colon and a play, and after `!` the
/// refusal that it must meet.
fn play(steps: &'static [Step], script: &str) -> Match<Position> {
    let rule = OpeningRule { key: "test", name: Phrase::EMPTY, tip: Phrase::EMPTY, steps };
    let terms =
        Terms { beginning: Beginning::Ruled(Box::leak(Box::new(rule))), ..Terms::default() };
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
    let game = play(PRO, "1:h9!OutsideZone 1:h8 2:a1 1:j10!OutsideZone 1:k8");
    assert_eq!(game.due(), (Second, Due::Move));
}

#[test]
fn soosorv_has_two_swaps_and_as_many_offers_as_were_declared() {
    let game = play(
        SOOSORV,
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
        play(TARAGUCHI, &format!("{four} 2:white 1:?a1!NotDue 1:m8!OutsideZone 1:l8 2:white"));
    assert_eq!((one.side_of(First), one.due()), (Side::Black, (Second, Due::Move)));

    let offers: String = (1..=10).map(|row| format!(" 2:?b{row}")).collect();
    let ten = play(TARAGUCHI, &format!("{four} 2:branch{offers} 1:b7"));
    assert_eq!((ten.number(), ten.side_of(First), ten.due()), (5, Side::White, (First, Due::Move)));
}
