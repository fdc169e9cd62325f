//! A phone held sideways, with no mouse and no keys.

use crate::mirror::{FRIENDS, Mirror, PHONE};
use crate::{Gomoku, browser};
use black_and_white_world::ui::Pos;
use serde_json::json;

#[test]
#[ignore = "needs Chromium"]
fn a_finger_aims_places_takes_back_swipes_and_types() {
    let (_profile, browser) = browser();
    let mut page = Mirror::open(&browser, PHONE);
    page.click_on("Gomoku");
    page.click(FRIENDS);
    page.play::<Gomoku>("g8 h8");
    page.check();
    assert_eq!(page.game::<Gomoku>().number(), 0);
    page.play::<Gomoku>("h8 i9 i9");
    page.click_on("Take back");
    page.check();
    assert_eq!(page.game::<Gomoku>().number(), 1);

    page.choose("Curling");
    let before = page.twin.app.snapshot();
    for (dx, dy) in [(1, 0), (0, 1)] {
        page.stroke(&[0, 40, 80].map(|way| Pos::new(300 + dx * way, 200 + dy * way)));
        page.check();
    }
    assert_ne!(page.twin.app.snapshot(), before);

    page.choose("Players...");
    page.click_on("New player");
    assert_eq!(page.tab.run("document.activeElement.tagName"), "BODY");
    page.click(page.twin.find("Name").unwrap().offset(40, 22));
    assert_eq!(page.tab.run("document.activeElement.tagName"), "TEXTAREA");
    page.tab.call("Input.insertText", json!({ "text": "Mei" }));
    page.twin.type_text("Mei");
    page.click_on("OK");
    page.check();
    assert!(page.twin.sees("Mei"));
    page.check_quiet();
}
