//! One window, and which piece of work the player has put on each of its boards.

use crate::common::Player;
use crate::list::Content;
use black_and_white_world::games::gomoku::rules::Position;
use black_and_white_world::screens::board::Look;
use black_and_white_world::screens::play::PlayScreen;
use black_and_white_world::screens::study::StudyScreen;
use black_and_white_world::ui::{Key, Pos};
use std::sync::OnceLock;
use std::time::Duration;

const FRIENDS: Pos = Pos::new(265, 250);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Home,
    Table,
    Study,
    /// Over this piece.
    SetUp(usize),
}

pub struct Window {
    pub player: Player,
    pub view: View,
    pub table: Option<usize>,
    pub study: Option<usize>,
}

impl Window {
    pub fn new(player: Player) -> Self {
        Self { player, view: View::Home, table: None, study: None }
    }

    pub fn piece(&self) -> Option<usize> {
        match self.view {
            View::Home => None,
            View::Table => self.table,
            View::Study | View::SetUp(_) => self.study,
        }
    }

    pub fn is_studying(&self) -> bool {
        matches!(self.view, View::Study | View::SetUp(_))
    }

    /// Nothing at home, or while stones are being set up.
    pub fn seen(&self) -> Option<Content> {
        let table = self.player.top::<PlayScreen<Position>>().map(|it| &**it.open_game());
        let study = self.player.top::<StudyScreen<Position>>().map(|it| &it.open_study().sheet);
        table.or(study).map(Content::seen_in)
    }

    pub fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.player.key(key));
    }

    pub fn letter(&mut self, letter: char) {
        self.player.key(Key::Char(letter));
    }

    pub fn touch(&mut self, point: &str) {
        let board = Position::default();
        self.player.click(board.grid().centre(board.spot(point.parse().unwrap()).unwrap()));
    }

    pub fn paste(&mut self, text: &str) {
        *self.player.desktop.clipboard.lock().unwrap() = text.into();
        self.player.key(Key::Ctrl('v'));
        self.player.tick(Duration::ZERO);
    }

    pub fn new_game(&mut self) {
        static ROW: OnceLock<Pos> = OnceLock::new();
        self.choose("WuZiQi", &ROW);
        self.player.click(FRIENDS);
    }

    pub fn go_to_row(&mut self, row: usize) {
        static ROW: OnceLock<Pos> = OnceLock::new();
        self.choose("My games...", &ROW);
        self.player.tick(Duration::ZERO);
        self.keys(&vec![Key::Down; row]);
    }

    /// To read the menu from its pixels each time would be slow.
    fn choose(&mut self, row: &str, place: &OnceLock<Pos>) {
        self.player.click(Pos::new(28, 32));
        self.player.click(*place.get_or_init(|| self.player.find(row).unwrap()));
    }
}
