//! Games in a link's fragment.

use crate::script::{Database, Tab};
use crate::{FRIENDS, gomoku};
use black_and_white_world::host::page::{News, Order};

fn follow(tab: &mut Tab, text: &str) {
    tab.tell(News::Link { text: text.into() });
}

#[test]
fn a_link_writes_nothing_and_moves_made_in_it_leave_the_players_game_on_the_table() {
    let mut tab = gomoku(FRIENDS, "h8 i9");
    let (own, stored) = (tab.page.app.snapshot(), tab.database.files.clone());
    follow(&mut tab, "gomoku a1b2c3");
    assert!(tab.page.app.snapshot() != own && tab.database.files == stored);
    tab.play("d4");
    assert_eq!(tab.database.files.keys().filter(|it| it.starts_with("games/")).count(), 2);
    assert_eq!(tab.reload().page.app.snapshot(), own);

    assert!(!tab.orders.contains(&Order::ForgetLink));
    tab.click_on("QUIT");
    assert!(tab.orders.contains(&Order::ForgetLink));
    tab.choose("WuZiQi");
    tab.key("Enter");
    assert_eq!(tab.page.app.snapshot(), own);
}

#[test]
fn a_copied_link_opens_as_the_same_game_or_position() {
    let board = format!("XXXO{}OX------XO{} O", "-".repeat(23), "-".repeat(27));
    let texts = [
        "reversi f5d6c3",
        &format!("reversi {board}"),
        "gomoku 20x20 renju black=a1t20 white=k10 turn=white j9",
    ];
    for text in texts {
        let mut tab = Tab::open(Database::default());
        follow(&mut tab, text);
        tab.choose("Copy link");
        assert!(
            tab.orders.contains(&Order::CopyLink { text: text.into() }),
            "{text}: {:?}",
            tab.orders
        );
    }
}

#[test]
fn a_link_that_holds_no_game_says_why_and_changes_nothing() {
    let mut tab = gomoku(FRIENDS, "h8 i9");
    let own = tab.page.app.snapshot();
    for text in ["reversi f5f5", "<script>alert(1)</script>", "{ $name }", &"h8".repeat(500_000)] {
        follow(&mut tab, text);
        assert!(tab.find("Cannot open this link").is_some(), "{text:.20}");
        assert_eq!(tab.page.app.snapshot(), own);
    }
}
