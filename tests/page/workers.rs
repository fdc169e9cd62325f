//! Workers that are stopped, and workers that fail.

use crate::script::Tab;
use crate::{COMPUTER, FRIENDS, gomoku};
use black_and_white_world::host::page::{News, Order};

fn living(tab: &Tab) -> i32 {
    let change = |order: &Order| match order {
        Order::StartWorker { .. } => 1,
        Order::EndWorker { .. } => -1,
        _ => 0,
    };
    tab.orders.iter().map(change).sum()
}

#[test]
fn a_take_back_ends_the_worker_and_its_late_answer_is_not_played() {
    let mut tab = gomoku(COMPUTER, "h8");
    let thinking = tab.asked.clone();
    tab.key("Backspace");
    assert_eq!((tab.asked.len(), living(&tab)), (0, 1));
    let before = tab.page.app.snapshot();
    tab.asked = thinking;
    tab.think();
    assert_eq!(tab.page.app.snapshot(), before);
}

#[test]
fn a_worker_that_fails_is_reported_and_the_next_one_plays() {
    let mut tab = gomoku(COMPUTER, "h8");
    tab.tell(News::WorkerFailed { worker: *tab.asked.keys().next().unwrap() });
    assert!(tab.find("Something went wrong").is_some());
    tab.key("Enter");
    assert_eq!(tab.page.app.status(), "The engine failed. Click the board to try again.");
    tab.play("a1");
    tab.think();
    assert!(tab.find("Black to move").is_some());
}

#[test]
fn a_browser_with_no_workers_is_not_asked_for_them_over_and_over() {
    let mut tab = gomoku(FRIENDS, "h8");
    tab.tell(News::WorkerFailed { worker: 1 });
    tab.wait(1000);
    assert_eq!((living(&tab), tab.page.app.top().name()), (0, "gomoku"));
}

#[test]
fn a_review_is_shared_among_the_cores_and_outlasts_one_failure() {
    let mut tab = gomoku(FRIENDS, "h8 i9 i8 j10 j8 k11 a1 l12 a2 h7");
    tab.key("r");
    assert_eq!(tab.asked.len(), 2);
    tab.tell(News::WorkerFailed { worker: *tab.asked.keys().next().unwrap() });
    tab.key("Enter");
    tab.think();
    let asked = tab.orders.iter().filter(|it| matches!(it, Order::Ask { .. })).count();
    assert!(asked >= 10 && living(&tab) <= 3, "{asked}");
}
