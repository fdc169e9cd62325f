use crate::common::Player;
use crate::home::button;
use black_and_white_world::screens::games::GAMES;
use black_and_white_world::screens::help::{BANNER, SHEET, chapters};
use black_and_white_world::ui::{Canvas, Colour, Event, Font, Key, Pos};
use black_and_white_world::words::Language;

fn reading() -> Player {
    let mut player = Player::default();
    player.key(Key::F1);
    player
}

/// Whether the banner has exactly this title.
fn is_on(player: &Player, title: &str) -> bool {
    let (screen, mut expected) = (player.canvas(), Canvas::screen());
    expected.text(Font::Tall, BANNER.top_left().offset(5, 2), title, Colour::Yellow);
    let is_ink = |canvas: &Canvas, at| canvas.get(at) == Some(Colour::Yellow);
    BANNER.positions().all(|at| is_ink(&screen, at) == is_ink(&expected, at))
}

#[test]
fn next_leads_through_every_page_in_both_languages() {
    for (language, switch, next) in
        [(Language::English, "English", "Next >"), (Language::Chinese, "中文", "下一页")]
    {
        let mut player = reading();
        player.click_on(switch);
        let next = player.find(next).unwrap();
        let pages: Vec<_> = chapters(language).into_iter().flatten().collect();
        for page in &pages {
            assert!(is_on(&player, page.title), "{}", page.title);
            player.click(next);
        }
        assert!(player.sees(&format!("{0} / {0}", pages.len())));
    }
}

#[test]
fn keys_and_the_wheel_turn_pages_and_stop_at_the_ends() {
    let pages: Vec<_> = chapters(Language::English).into_iter().flatten().collect();
    let last = pages.len() - 1;
    let mut player = reading();
    for (event, index) in [
        (Event::Key(Key::Left), 0),
        (Event::Key(Key::Right), 1),
        (Event::Key(Key::PageDown), 2),
        (Event::Wheel(3), 3),
        (Event::Wheel(-1), 2),
        (Event::Key(Key::PageUp), 1),
        (Event::Key(Key::End), last),
        (Event::Key(Key::Down), last),
        (Event::Key(Key::Up), last - 1),
        (Event::Key(Key::Home), 0),
    ] {
        player.send(event);
        assert!(is_on(&player, pages[index].title), "{event:?}");
    }
}

#[test]
fn a_tab_opens_each_game() {
    let (mut by_mouse, mut by_keys) = (reading(), reading());
    for pages in &chapters(Language::English)[1..] {
        by_mouse.click_on(pages[0].title);
        by_keys.key(Key::Tab);
        assert!(is_on(&by_mouse, pages[0].title) && is_on(&by_keys, pages[0].title));
    }
}

#[test]
fn f1_opens_the_current_games_page_and_leaves_the_game_as_it_was() {
    for (game, pages) in GAMES.iter().zip(&chapters(Language::English)[1..]) {
        let mut player = Player::default();
        player.click(button(&player, game));
        if player.app.game().is_none() {
            player.key(Key::Enter);
        }
        player.send(Event::FocusLost);
        let before = player.canvas();
        player.key(Key::F1);
        assert!(is_on(&player, pages[0].title), "{}", game.name);
        player.click(SHEET.centre());
        player.send(Event::FocusLost);
        assert!(player.canvas() == before, "{}", game.name);
    }
}

#[test]
fn the_switch_keeps_the_page_and_is_remembered() {
    let chinese = chapters(Language::Chinese);
    let mut player = reading();
    player.key(Key::Tab);
    player.click_on("中文");
    assert!(is_on(&player, chinese[1][0].title));

    let mut player = player.restart();
    player.key(Key::F1);
    assert!(is_on(&player, chinese[0][0].title));
    player.key(Key::Char('l'));
    assert_eq!(player.app.context().settings().language, Some(Language::English));
}

#[test]
fn close_escape_and_a_click_elsewhere_all_leave() {
    let ways: [fn(&mut Player); 5] = [
        |player| player.click_on("Close"),
        |player| player.key(Key::Escape),
        |player| player.key(Key::F1),
        // Where Exit lies beneath.
        |player| player.click(Pos::new(130, 32)),
        Player::right_click,
    ];
    for leave in ways {
        let mut player = reading();
        leave(&mut player);
        assert_eq!(player.app.top().name(), "home");
        assert!(!player.app.has_exited());
    }
}

#[test]
fn the_contents_begin_with_the_rules_and_lead_to_every_page() {
    let mut player = reading();
    player.key(Key::Char('c'));
    player.shoot("contents");
    let place = |text| player.find_below(text, BANNER.y1).map(|at| (at.x > 320, at.y)).unwrap();
    assert!(place("Basics") < place("Reversi") && place("Reversi") < place("The menus"));
    let (first, second) = (place("Basics").1, place("Gomoku").1);
    let pages: Vec<_> = chapters(Language::English).into_iter().flatten().collect();
    let (rows, mut reached) = (pages.len().div_ceil(2) as i32, Vec::new());
    for listed in 0..pages.len() as i32 {
        player.click(Pos::new(
            170 + 300 * (listed / rows),
            first + (second - first) * (listed % rows),
        ));
        reached.extend(pages.iter().position(|page| is_on(&player, page.title)));
        player.key(Key::Char('c'));
    }
    reached.sort_unstable();
    assert!(reached.into_iter().eq(0..pages.len()));
}
