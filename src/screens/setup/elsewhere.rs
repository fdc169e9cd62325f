//! The third choice, beside the original's two: a friend at another screen.

use super::friend;
use crate::ui::{Button, Canvas, Pos, Rect, draw_window, label};
use crate::words::phrase;

const HEIGHT: i32 = 57;
const BUTTON_WIDTH: i32 = 78;

/// It lies beside 1P vs 2P, or above the card of the two players where there is one.
fn card(has_pair: bool) -> Rect {
    let y0 = friend::CARD.y0 - if has_pair { HEIGHT + 3 } else { 0 };
    Rect { y0, y1: y0 + HEIGHT - 1, ..friend::CARD }
}

pub fn buttons<A>(has_pair: bool, [invite, join]: [A; 2]) -> [Button<A>; 2] {
    let card = card(has_pair);
    let area = |x| Rect::sized(Pos::new(x, card.y1 - 27), BUTTON_WIDTH, 20);
    [
        Button::new(area(card.x0 + 10), label!(invite, 'i', invite_tip), invite),
        Button::new(area(card.x1 - 9 - BUTTON_WIDTH), label!(join, 'j', join_tip), join),
    ]
}

pub fn draw(canvas: &mut Canvas, has_pair: bool) {
    draw_window(canvas, card(has_pair), phrase!(friend_elsewhere));
}
