//! A browser that refuses to store, and another tab that writes.

use crate::script::{Database, Tab};
use crate::{FRIENDS, gomoku};
use black_and_white_world::host::page::{News, Order, Refusal};

fn is_guarded(tab: &Tab) -> bool {
    let guards = tab.orders.iter().filter(|it| matches!(it, Order::Unsaved { .. }));
    { guards }.next_back() == Some(&Order::Unsaved { on: true })
}

#[test]
fn moves_that_were_refused_are_flagged_and_land_once_there_is_room() {
    let mut tab = gomoku(FRIENDS, "h8");
    tab.database.refusal = Some(Refusal::Full);
    tab.play("i9");
    assert!(tab.find("no more room").is_some() && is_guarded(&tab));
    tab.key("Enter");
    tab.play("j10");
    (0..3).for_each(|_| tab.wait(2000));
    assert!(tab.find("NOT SAVED").is_some() && tab.find("no more room").is_none());
    assert_ne!(tab.reload().page.app.snapshot(), tab.page.app.snapshot());

    tab.database.refusal = None;
    (0..2).for_each(|_| tab.wait(2000));
    assert!(tab.find("NOT SAVED").is_none() && !is_guarded(&tab));
    assert_eq!(tab.reload().page.app.snapshot(), tab.page.app.snapshot());
}

#[test]
fn a_browser_that_denies_storage_is_named_at_the_start() {
    let tab = Tab::open(Database { refusal: Some(Refusal::Denied), ..Database::default() });
    assert!(tab.find("this browser stores").is_some());
}

#[test]
fn a_game_that_another_tab_deletes_is_not_written_again() {
    let mut tab = gomoku(FRIENDS, "h8 i9");
    let name = tab.database.files.keys().find(|it| it.starts_with("games/")).unwrap().clone();
    let mut file = tab.database.files.remove(&name).unwrap();
    file.text = None;
    tab.tell(News::Changed { files: vec![file] });
    assert!(tab.find("deleted").is_some());
    tab.key("Enter");
    tab.play("j10");
    assert!(!tab.database.files.contains_key(&name));
}

#[test]
fn exit_asks_the_tab_to_close_and_the_game_goes_on_if_it_stays() {
    let mut tab = gomoku(FRIENDS, "h8");
    tab.click_on("Exit");
    assert!(tab.orders.contains(&Order::Close) && tab.find("close this tab").is_some());
    tab.key("Enter");
    tab.play("i9");
    assert!(tab.find("Black to move").is_some());
}
