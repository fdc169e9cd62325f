//! The still screens, and the way to each from a first start.

use crate::common::Player;
use black_and_white_world::screens::games::GAMES;
use black_and_white_world::ui::{Pos, Rect};

const FRIENDS: Pos = Pos::new(265, 250);

/// Whoever clicks: a player with no window, or one with.
pub trait Hand {
    fn click_at(&mut self, at: Pos);
    fn click_text(&mut self, text: &str);
}

impl Hand for Player {
    fn click_at(&mut self, at: Pos) {
        self.click(at);
    }

    fn click_text(&mut self, text: &str) {
        self.click_on(text);
    }
}

#[cfg(target_os = "linux")]
impl Hand for crate::mirror::Mirror<'_> {
    fn click_at(&mut self, at: Pos) {
        self.click(&[at]);
    }

    fn click_text(&mut self, text: &str) {
        self.click_on(text);
    }
}

pub struct Screen {
    pub name: &'static str,
    labels: Vec<String>,
    pub moves: Vec<Pos>,
}

impl Screen {
    pub fn reach(&self, hand: &mut impl Hand) {
        self.labels.iter().for_each(|label| hand.click_text(label));
        self.moves.iter().for_each(|&at| hand.click_at(at));
    }
}

pub fn all() -> Vec<Screen> {
    let screen = |name, labels: &[&str]| Screen {
        name,
        labels: labels.iter().map(|&label| label.into()).collect(),
        moves: Vec::new(),
    };
    // Colours that never make five.
    let points = Rect::sized(Pos::default(), 15, 15).positions();
    let (black, white): (Vec<Pos>, Vec<Pos>) = points.partition(|at| (at.x / 2 + at.y) % 2 == 0);
    let points = black.into_iter().zip(white).flat_map(<[Pos; 2]>::from);
    let points = points.map(|at| Pos::new(145 + 25 * at.x, 78 + 25 * at.y));
    // Sweeping the board plays whatever is legal.
    let squares = (0..4 * 64).map(|n| Pos::new(180 + n % 8 * 40, 113 + n / 8 % 8 * 40));
    let gomoku = [FRIENDS].into_iter().chain(points).collect();
    let reversi = [FRIENDS].into_iter().chain(squares).collect();

    let mut screens = vec![
        screen("home", &[]),
        screen("menu", &["Game"]),
        screen("options", &["Game", "Options"]),
        screen("topics", &["Help", "Topics"]),
        screen("about", &["Help", "About"]),
        screen("opponent dialog", &["Game", "WuZiQi"]),
        Screen { moves: gomoku, ..screen("gomoku, 224 stones", &["Game", "WuZiQi"]) },
        Screen { moves: reversi, ..screen("reversi, mid-game", &["Game", "HeiBaiQi"]) },
    ];
    screens.extend(
        GAMES[2..].iter().map(|game| screen(game.name, &["Game", &game.menu_label.to_string()])),
    );
    screens
}
