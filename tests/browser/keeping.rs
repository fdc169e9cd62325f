//! Saves, through all that happens to a tab.

use crate::chromium::Chromium;
use crate::mirror::{FRIENDS, LAPTOP, Mirror, address};
use crate::{Gomoku, Reversi, browser};
use black_and_white_world::ui::{Event, Key, NOWHERE};
use serde_json::json;

fn friends<'a>(browser: &'a Chromium, moves: &str) -> Mirror<'a> {
    let mut page = Mirror::open(browser, LAPTOP);
    page.choose("WuZiQi");
    page.click(FRIENDS);
    page.play::<Gomoku>(moves);
    page
}

#[test]
#[ignore = "needs Chromium"]
fn the_last_move_outlasts_a_reload_a_closed_tab_and_a_killed_browser() {
    let (profile, browser) = browser();
    let mut page = friends(&browser, "h8 i9 j10").reload();
    page.check();
    page.play::<Gomoku>("g7");
    let Mirror { tab, twin, .. } = page;
    tab.close();

    let mut page = Mirror::blank(&browser, LAPTOP);
    page.twin = twin.restart();
    page.tab.open(&address());
    page.check();
    page.play::<Gomoku>("k11");
    page.tab.run("stored()");
    let twin = page.twin.restart();
    browser.kill();

    let browser = Chromium::headless(profile.path());
    let mut page = Mirror::blank(&browser, LAPTOP);
    page.twin = twin;
    page.tab.open(&address());
    page.check();
    assert_eq!(page.game::<Gomoku>().number(), 5);
}

#[test]
#[ignore = "needs Chromium"]
fn two_tabs_have_a_table_each_and_share_my_games() {
    let (_profile, browser) = browser();
    let first = friends(&browser, "h8 i9");
    let mut second = Mirror::open(&browser, LAPTOP);
    second.choose("HeiBaiQi");
    second.click(FRIENDS);
    second.play::<Reversi>("f5 d6");
    let [mut first, mut second] = [first, second].map(Mirror::reload);
    first.check();
    first.play::<Gomoku>("j10");
    second.check();

    second.choose("My games...");
    second.wait_to_see("2 games");
    // Both games may have begun in one second, so they are sorted. The first tab's is the longer.
    second.click_on("Moves");
    second.tab.key("End");
    second.tab.key("Enter");
    second.wait_to_see("White to move");
    first.tab.call("Page.bringToFront", json!({}));
    first.wait_to_see("another window");
    first.check_quiet();
}

#[test]
#[ignore = "needs Chromium"]
fn a_browser_that_stores_nothing_is_found_out_before_the_first_game() {
    let (_profile, browser) = browser();
    let mut page = Mirror::blank(&browser, LAPTOP);
    page.tab.prepare(
        "for (const name of ['indexedDB', 'sessionStorage'])
            Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } });
        navigator.locks.request = navigator.locks.query = () => Promise.reject(new DOMException('', 'SecurityError'));",
    );
    page.tab.open(&address());
    page.wait_to_see("this browser stores");
    page.tab.key("Enter");
    page.choose("WuZiQi");
    page.click(FRIENDS);
    page.play::<Gomoku>("h8");
    page.wait_to_see("White to move");
    page.wait_to_see("NOT SAVED");
    page.check_quiet();
}

#[test]
#[ignore = "needs Chromium"]
fn a_link_opens_beside_the_players_own_game() {
    let (_profile, browser) = browser();
    let mut page = friends(&browser, "h8 i9");
    page.tab.call("Page.navigate", json!({ "url": address() + "#reversi+f5d6c3" }));
    page.twin.app.open_link("reversi f5d6c3");
    page.check();
    page.tab.reload();
    page.key("Home", Key::Home);
    page.key("End", Key::End);
    page.twin.send(Event::Move(NOWHERE));
    page.check();

    page.tab
        .call("Page.navigate", json!({ "url": address() + "#<img+src=x+onerror=alert(1)>%ff" }));
    page.wait_to_see("Cannot open this link");
    assert_eq!(page.tab.run("document.images.length"), 0);

    page.tab.open(&address());
    page.twin = page.twin.restart();
    page.check();
    assert_eq!(page.game::<Gomoku>().number(), 2);
    page.check_quiet();
}
