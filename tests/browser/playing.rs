//! The games, the coach and the school, with a mouse.

use crate::chromium::built_page;
use crate::common::Player;
use crate::mirror::{COMPUTER, Display, FRIENDS, LAPTOP, Mirror};
use crate::{Gomoku, Reversi, browser};
use black_and_white_world::screens::board::Look;
use black_and_white_world::ui::{Key, Pos};

/// `tests/table/original.rs` holds the desktop's screens to the original's.
#[test]
#[ignore = "needs Chromium"]
fn the_five_original_screens_are_the_desktops() {
    let (_profile, browser) = browser();
    let mut page = Mirror::blank(&browser, Display { size: [900, 700], ..LAPTOP });
    page.twin = Player::default();
    page.tab.open(&format!("file://{}?scale=1", built_page().display()));
    page.check();
    page.click_on("Help");
    page.check();
    page.key("Escape", Key::Escape);
    for game in ["WuZiQi", "HeiBaiQi"] {
        page.choose(game);
        page.check();
        page.click(FRIENDS);
        page.check();
    }
    page.check_quiet();
}

#[test]
#[ignore = "needs Chromium"]
fn pixels_are_sharp_on_a_display_of_one_and_a_half() {
    let (_profile, browser) = browser();
    let display = Display { size: [1280, 960], ratio: 1.5, scale: 2.0, ..LAPTOP };
    Mirror::open(&browser, display).check_quiet();
}

/// The person takes the first legal move each time.
fn play_against<R: Look>(page: &mut Mirror, level: &str, most_moves: usize) {
    page.click_on(&R::TITLE.to_string());
    page.click(page.twin.find_below(level, 320).unwrap());
    page.click(COMPUTER);
    for _ in 0..most_moves {
        let game = page.game::<R>();
        let Some(mv) = game.position().legal_moves().pop().filter(|_| !game.is_over()) else {
            return;
        };
        page.play::<R>(&mv.to_string());
        page.twin.wait_until(|it| !it.app.status().contains("thinking"));
        page.check();
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_seed_gives_the_desktops_game_of_gomoku_and_its_review() {
    let (_profile, browser) = browser();
    let mut page = Mirror::open(&browser, LAPTOP);
    play_against::<Gomoku>(&mut page, "Expert", 30);
    assert!(page.game::<Gomoku>().is_over());
    page.key("r", Key::Char('r'));
    page.check();
    assert_eq!(page.twin.app.top().name(), "review");
    page.key("Enter", Key::Enter);
    page.check();
    page.check_quiet();
}

#[test]
#[ignore = "needs Chromium"]
fn a_seed_gives_the_desktops_reversi_hint_and_puzzles() {
    let (_profile, browser) = browser();
    let mut page = Mirror::open(&browser, LAPTOP);
    play_against::<Reversi>(&mut page, "Club", 8);
    page.key("h", Key::Char('h'));
    page.check();
    page.right_click(Pos::new(320, 250));
    page.check();
    for game in ["Snake", "Curling", "One Stroke"] {
        page.choose(game);
        page.check();
    }
    for game in ["Curling", "One Stroke"] {
        page.choose(game);
        page.click_on("LEVELS");
        page.click(page.twin.find_below("Endless", 240).unwrap());
        page.check();
        assert!(page.twin.sees("endless"));
    }
    page.check_quiet();
}

#[test]
#[ignore = "needs Chromium"]
fn a_lesson_is_played_in_chinese() {
    let (_profile, browser) = browser();
    let mut page = Mirror::open(&browser, LAPTOP);
    page.choose("Options...");
    page.click_on("中文");
    page.key("Escape", Key::Escape);
    page.click(Pos::new(320, 383));
    page.key("Enter", Key::Enter);
    page.check();
    assert_eq!(page.twin.app.top().name(), "exercise");
    // A wrong try is judged in a worker.
    page.click(page.twin.on_board(&Gomoku::default(), "c3"));
    page.check();
    assert_eq!(page.tab.run("document.title"), "黑白世界");
    page.check_quiet();
}

#[test]
#[ignore = "needs Chromium"]
fn a_stop_ends_the_worker_and_one_that_fails_is_reported() {
    let (_profile, browser) = browser();
    let mut page = Mirror::blank(&browser, LAPTOP);
    page.tab.prepare(
        "var asked = [], ended = [], breaks = false;
        const { postMessage: post, terminate } = Worker.prototype;
        Worker.prototype.terminate = function () { ended.push(this); terminate.call(this); };
        Worker.prototype.postMessage = function (it) {
            if (it.request) asked.push(this);
            post.call(this, breaks && it.request ? { ...it, request: '' } : it);
        };",
    );
    page.tab.open(&crate::mirror::address());
    page.click_on("Gomoku");
    page.click(FRIENDS);
    page.play::<Gomoku>("h8 i9");
    // Scores go on deepening for five seconds.
    page.tab.key("s");
    page.tab.key("s");
    assert_eq!(
        page.tab.run("[asked.length, ended.includes(asked[0])]"),
        serde_json::json!([1, true])
    );

    page.tab.run("breaks = true");
    page.tab.key("h");
    page.wait_to_see("Something went wrong");
    page.tab.run("breaks = false");
    page.tab.key("Enter");
    page.play::<Gomoku>("i8");
    page.key("h", Key::Char('h'));
    page.check();
}

#[test]
#[ignore = "needs Chromium"]
fn master_searches_as_far_as_rung_14_on_a_machine_a_thousand_times_slower() {
    let (_profile, browser) = browser();
    let mut page = Mirror::blank(&browser, LAPTOP);
    page.tab.prepare(
        "var asked; Worker.prototype.postMessage = (it) => (asked = it.request ? it : asked);",
    );
    page.tab.open(&crate::mirror::address());
    // Reversi's first moves are searched alike by all the top rungs.
    fn after<R: Look>(moves: &str) -> serde_json::Value {
        let play =
            |position: R, name: &str| position.after(name.parse().ok().unwrap()).ok().unwrap();
        serde_json::to_value(moves.split(' ').fold(R::default(), play)).unwrap()
    }
    for (game, first, position) in [
        ("WuZiQi", Pos::new(320, 253), after::<Gomoku>("h8")),
        ("HeiBaiQi", Pos::new(380, 273), after::<Reversi>("f5 d6 c3 d3 c4 f4 f6 f3 e6 e7")),
    ] {
        page.choose(game);
        page.click(COMPUTER);
        page.click(first);
        page.tab.run(&format!("var position = {position}"));
        let depths = page.tab.run(
            "[13, 14, 15].map((rung) => {
                const now = performance.now.bind(performance);
                const request = { ...JSON.parse(asked.request), position, level: `${rung}`, seed: 1 };
                let depth = 0;
                postMessage = (progress) => (depth = JSON.parse(progress).Depth);
                performance.now = () => 1000 * now();
                wasm_bindgen.serve(asked.name, JSON.stringify(request));
                delete performance.now;
                return depth;
            })",
        );
        let [rung_13, rung_14, master] = [0, 1, 2].map(|place| depths[place].as_u64().unwrap());
        // Master's table is larger, so as many nodes may end a depth sooner.
        assert!(rung_13 < rung_14.min(master) && rung_14 <= master + 1, "{game}: {depths}");
    }
}
