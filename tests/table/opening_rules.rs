//! Every opening rule at the table. Swap2 has more tests of its own.

use crate::common::{Pace, Player};
use crate::seating::{COMPUTER, FRIENDS, Gomoku};
use black_and_white_world::games::gomoku::rules::Rule;
use black_and_white_world::model::{
    Clock, Due, OPENING_RULES, OpeningRule, Play, SOOSORV, TARAGUCHI,
};
use black_and_white_world::model::{Rules, Side};
use black_and_white_world::store::Store;
use black_and_white_world::ui::{Key, Pos};
use fastrand::Rng;

fn sit(rule: &OpeningRule, choices: &[&str], opponent: Pos, seed: u64) -> Player {
    let mut player = Player::new(Store::in_memory(), seed, Pace::Instant);
    player.choose("WuZiQi");
    for label in ["More", "Others"] {
        player.click(player.find_below(label, 320).unwrap());
    }
    // The short names are parts of the long ones.
    let place = OPENING_RULES.iter().position(|it| it.key == rule.key).unwrap() as i32;
    let name = || player.find_below(&rule.name.to_string(), 345).unwrap();
    player.click(if place < 4 { Pos::new(215 + 87 * place, 332) } else { name() });
    player.shoot("opening-rules");
    player.key(Key::Char('b'));
    for choice in choices {
        player.click(player.find_below(choice, 320).unwrap());
    }
    player.click(opponent);
    assert_eq!(player.open_game::<Gomoku>().game().opening_rule(), Some(rule));
    player
}

/// Does something that is allowed, by clicks.
fn act(player: &mut Player, rng: &mut Rng) {
    let game = player.open_game::<Gomoku>();
    let mut points = game.position().legal_moves();
    rng.shuffle(&mut points);
    let is_allowed =
        |&mv: &_| [Play::Move(mv), Play::Offer(mv)].into_iter().any(|it| game.check(it).is_ok());
    match game.due().1 {
        Due::Swap { may_branch: true } if rng.bool() => {
            player.click(player.find("Offer ten").or(player.find("Add two")).unwrap())
        }
        Due::Swap { .. } => player.click_on(["Be Black", "Be White"][rng.usize(..2)]),
        Due::Declare { .. } => player.click(Pos::new(590, 444)),
        _ => player.play::<Gomoku>(&points.into_iter().find(is_allowed).unwrap().to_string()),
    }
}

#[test]
fn every_rule_plays_in_either_seat_with_a_hint_an_undo_and_a_restart_at_each_step() {
    let mut rng = Rng::with_seed(1);
    for rule in OPENING_RULES {
        let second = if rule.has_swap() { "Choose" } else { "White" };
        for (choices, opponent) in
            [(&[][..], FRIENDS), (&[], COMPUTER), (&["Club", second], COMPUTER)]
        {
            let mut player = sit(rule, choices, opponent, rng.u64(..));
            let is_renju = player.position::<Gomoku>().rule() == Rule::Renju;
            assert_eq!(is_renju, !rule.needs.is_empty());
            loop {
                player.wait_until(|it| it.open_game::<Gomoku>().is_persons_turn());
                let (game, snapshot) = (player.open_game::<Gomoku>(), player.app.snapshot());
                let (ask, depth) = (game.ask(), game.tree().depth(game.shown()));
                if ask.due == Due::Move {
                    break;
                }
                player.shoot(&format!("{}-{depth}", rule.key));
                player = player.restart();
                assert_eq!(
                    (player.app.snapshot(), player.open_game::<Gomoku>().ask()),
                    (snapshot, ask.clone())
                );
                player.key(Key::Char('h'));
                player.wait(100);
                player.key(Key::Char('h'));
                assert!(player.sees("Close"), "{} has no hint for {:?}", rule.key, ask.due);
                player.shoot(&format!("{}-{depth}-hint", rule.key));
                player.key(Key::Escape);
                act(&mut player, &mut rng);
                assert_ne!(player.open_game::<Gomoku>().ask(), ask);
                player.right_click();
                assert_eq!(player.open_game::<Gomoku>().ask(), ask);
                act(&mut player, &mut rng);
            }
            player.key(Key::Char('r'));
            player.wait(500);
            player.shoot(&format!("{}-review", rule.key));
            if rule.has_swap() {
                player.click_on("Opening choices");
                assert!(player.sees("chance of about") && !player.sees("failed"), "{}", rule.key);
                player.shoot(&format!("{}-choices", rule.key));
            }
        }
    }
}

#[test]
fn every_rung_gets_through_the_longest_rules() {
    for (rule, rung) in
        [&SOOSORV, &TARAGUCHI].into_iter().flat_map(|rule| (0..15).map(move |rung| (rule, rung)))
    {
        let mut player = sit(rule, &[], FRIENDS, rung);
        player.key(Key::Ctrl('n'));
        (0..rung).for_each(|_| player.click(Pos::new(610, 205)));
        player.click(player.find_below("Watch", 320).unwrap());
        player.click(COMPUTER);
        player.wait_until(|it| it.open_game::<Gomoku>().number() > 5);
        assert_eq!(player.open_game::<Gomoku>().sides()[0].level().unwrap().index() as u64, rung);
    }
}

/// White has named three, and Black has offered two.
fn offering() -> Player {
    let mut player = sit(&SOOSORV, &[], FRIENDS, 1);
    player.play::<Gomoku>("h8 h9 h10");
    player.click_on("Be Black");
    player.play::<Gomoku>("h7");
    player.click(Pos::new(590, 420));
    player.click_on("Be Black");
    player.play::<Gomoku>("g8 i9");
    player
}

#[test]
fn a_stone_outside_its_zone_a_mirrored_offer_and_a_point_not_offered_are_refused_with_the_reason() {
    let mut player = sit(&TARAGUCHI, &[], FRIENDS, 1);
    player.play::<Gomoku>("h9");
    assert!(player.app.status().contains("shaded square"));
    let mut player = offering();
    player.play::<Gomoku>("i8");
    assert_eq!(player.app.status(), "I8 is an offer already, or mirrors one.");
    player.play::<Gomoku>("j10 k11");
    assert_eq!(player.app.status(), "Click one of the lettered stones.");
    player.shoot("offers");
    player.play::<Gomoku>("i9");
    assert_eq!(player.moves::<Gomoku>(), "h8 h9 h10 h7 i9");
    assert_eq!(
        (player.stone::<Gomoku>("i9"), player.stone::<Gomoku>("g8")),
        (Some(Side::Black), None)
    );
}

#[test]
fn sgf_keeps_the_rule_the_swaps_and_the_offers() {
    let mut player = offering();
    player.play::<Gomoku>("j10 i9 g9");
    let parts = ["RU[Renju]", "OR[Soosorv-8]SW[R-]", "LB[gh:A][ig:B][jf:C]"];
    let sgf = player.saved("game.sgf");
    assert!(parts.iter().all(|part| sgf.contains(part)), "{sgf}");
    player.paste(&sgf);
    let again = player.saved("again.sgf");
    assert!(parts.iter().all(|part| again.contains(part)), "{again}");
}

#[test]
fn offers_are_read_from_other_programs_sgf_and_from_the_federations_xml() {
    let xml = r#"<database><rules><rule id="1" name="Classic"/></rules><games>
        <game id="1" rule="1" alt="i8" swap="R" bresult="0.5"><move>h8 h9 h7 h6 i9 g8</move></game>
        </games></database>"#;
    let sgf = "(;GM[4]SZ[15]RU[Renju]SW[R];B[hh];W[hg];B[hi];W[hj];B[ig]5A[ig][ih];W[gh])";
    for (text, parts) in [(xml, &["OR[Classic]", "SW[R]"][..]), (sgf, &["SW[R]"])] {
        let mut player = Player::default();
        player.paste(text);
        let saved = player.saved("game.sgf");
        assert!(
            parts.iter().chain(&["W[hj]LB[ig:A][ih:B]"]).all(|part| saved.contains(part)),
            "{saved}"
        );
    }
}

#[test]
fn a_renju_opening_lapses_with_another_rule() {
    let mut player = sit(&SOOSORV, &[], FRIENDS, 1);
    player.key(Key::Ctrl('n'));
    player.click(player.find_below("Standard", 320).unwrap());
    player.click(FRIENDS);
    assert_eq!(player.open_game::<Gomoku>().game().opening_rule(), None);
}

#[test]
fn a_clock_takes_any_time_and_increment() {
    let mut player = Player::default();
    player.choose("WuZiQi");
    [Key::Char('m'), Key::Char('t')].into_iter().for_each(|key| player.key(key));
    let (minutes, seconds) = (player.find("Minutes").unwrap().y, player.find("+ secs").unwrap().y);
    let [less, more, ten_more] = [281, 423, 494];
    for (x, y, times) in
        [(ten_more, minutes, 12), (less, minutes, 5), (ten_more, seconds, 3), (more, seconds, 1)]
    {
        (0..times).for_each(|_| player.click(Pos::new(x, y)));
    }
    player.shoot("any-clock");
    player.click(FRIENDS);
    assert_eq!(player.open_game::<Gomoku>().game().terms.clock, Some(Clock::new(120, 31)));
    player.play::<Gomoku>("h8");
    player.shoot("long-clock");
}

#[test]
fn the_review_faults_a_swap_an_offer_and_a_pick_that_throw_the_game_away() {
    let mut player = sit(OPENING_RULES[4], &[], FRIENDS, 1);
    player.pace = Pace::Thorough;
    let mut player = player.restart();
    // Kagetsu is a sure win for Black, even with two offers.
    player.play::<Gomoku>("h8 h9 i9");
    player.click_on("Be White");
    player.play::<Gomoku>("g7 j8 o1 j8");
    player.key(Key::Char('r'));
    player.wait(100);
    player.click_on("Opening choices");
    player.shoot("choices");
    for text in [
        "To take White left",
        "To take Black gives",
        "O1 is the weakest, left",
        "To keep J8 left",
        "To keep O1 gives",
    ] {
        assert!(player.sees(text), "{text}");
    }
}

#[test]
fn a_record_that_goes_on_past_an_unclaimed_foul_opens_with_the_foul_marked_once() {
    let moves = "h8 a1 i8 a3 j9 a5 j10 a7 j8 a9 k8";
    let mut player = Player::default();
    player.paste(&format!("gomoku renju {moves}"));
    assert_eq!(
        (player.moves::<Gomoku>(), player.position::<Gomoku>().outcome()),
        (moves.into(), None)
    );
    let sgf = player.saved("game.sgf");
    assert!(sgf.contains("B[jh]MA[jh]C[This move is a foul."), "{sgf}");
    player.paste(&sgf);
    assert_eq!(player.saved("again.sgf").matches("is a foul").count(), 1);
    player.key(Key::Ctrl('t'));
    player.click(player.on_board(&Gomoku::default(), "g8"));
    let mut player = player.restart();
    assert!(player.saved("study.sgf").contains("B[kh];W[gh]"));
}
