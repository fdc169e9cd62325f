//! The screens against the original's, pixel for pixel.
//!
//! Each number is the FNV-1a hash of the red, green and blue of the original's pixels, row by
//! row, leaving out the boxes that hold text, pictures and our own additions.

use crate::common::Player;
use crate::seating::FRIENDS;
use black_and_white_world::ui::{Event, Pos, Rect, SCREEN};

type Boxes = &'static [[i32; 4]];

const FRAME_TEXT: Boxes = &[
    [9, 9, 630, 17],
    [12, 30, 43, 38],
    [65, 30, 96, 38],
    [118, 30, 149, 38],
    [6, 462, 441, 477],
    [450, 466, 529, 474],
    [550, 466, 613, 474],
];
const CLIENT: Boxes = &[[7, 50, 633, 458]];
const TABLE: Boxes = &[
    [8, 51, 116, 457],
    [524, 51, 632, 457],
    [118, 50, 522, 50],
    [118, 456, 522, 458],
    [121, 54, 519, 452],
];
const QUIT: [i32; 4] = [28, 238, 82, 257];
const QUIT_TEXT: [i32; 4] = [40, 245, 71, 253];

/// The `free` boxes are left out, but for the `exact` boxes in them, less the `holes` in those.
fn hash(player: &Player, free: Boxes, exact: &[[i32; 4]], holes: &[[i32; 4]]) -> u64 {
    let within = |boxes: &[[i32; 4]], at| {
        boxes.iter().any(|&[x0, y0, x1, y1]| Rect::new(x0, y0, x1, y1).contains(at))
    };
    let is_fixed = |&at: &Pos| {
        !within(FRAME_TEXT, at) && !within(holes, at) && (!within(free, at) || within(exact, at))
    };
    let canvas = player.canvas();
    let bytes = SCREEN.positions().filter(is_fixed).flat_map(|at| canvas.get(at).unwrap().rgb());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

fn table(row: &str) -> Player {
    let mut player = Player::default();
    player.choose(row);
    player.click(FRIENDS);
    player.send(Event::Move(Pos::default()));
    player
}

#[test]
fn home() {
    assert_eq!(hash(&Player::default(), CLIENT, &[], &[]), 0xd0a4_72a2_32ce_a064);
}

#[test]
fn help_menu() {
    let mut player = Player::default();
    player.click(Pos::new(80, 32));
    let rows = [[68, 50, 115, 58], [68, 64, 131, 72]];
    assert_eq!(hash(&player, CLIENT, &[[61, 45, 150, 75]], &rows), 0xa592_70ad_b524_c270);
}

#[test]
fn opponent_dialog() {
    let captions = [
        [250, 220, 281, 236],
        [257, 245, 272, 253],
        [250, 265, 281, 281],
        [363, 220, 394, 236],
        [370, 245, 385, 253],
        [355, 265, 402, 281],
    ];
    for row in ["WuZiQi (Gomoku)", "HeiBaiQi (Reversi)"] {
        let mut player = Player::default();
        player.choose(row);
        player.shoot(&format!("setup-{}", &row[..3]));
        assert_eq!(
            hash(&player, CLIENT, &[[208, 188, 432, 312]], &captions),
            0x6691_14d4_5f22_385e
        );
    }
}

#[test]
fn gomoku_table() {
    let stars = [(220, 153), (420, 153), (320, 253), (220, 353), (420, 353)];
    let mut holes = stars.map(|(x, y)| [x - 3, y - 3, x + 3, y + 3]).to_vec();
    holes.push(QUIT_TEXT);
    let player = table("WuZiQi (Gomoku)");
    assert_eq!(hash(&player, TABLE, &[QUIT, [143, 76, 497, 430]], &holes), 0x4898_9ffb_9a24_9221);
    assert_eq!(player.find("QUIT"), Some(Rect::new(40, 245, 71, 252).centre()));
}

#[test]
fn reversi_table() {
    let corners = (0..16).map(|cell| (241 + cell % 4 * 40, 174 + cell / 4 * 40));
    let mut holes: Vec<_> = corners.map(|(x, y)| [x, y, x + 38, y + 38]).collect();
    holes.extend([QUIT_TEXT, [538, 132, 617, 159], [538, 161, 617, 208]]);
    holes.extend([[538, 212, 617, 239], [538, 241, 617, 288]]);
    let exact = [QUIT, [158, 91, 482, 415], [535, 129, 620, 291]];
    assert_eq!(hash(&table("HeiBaiQi (Reversi)"), TABLE, &exact, &holes), 0x2ce9_f20a_7525_b095);
}
