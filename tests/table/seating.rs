//! How the tests sit down at a table, play, and read the board.

use crate::common::{Pace, Player};
use black_and_white_world::games::{gomoku, reversi};
use black_and_white_world::model::{Match, NodeId, OpenGame, Side, Tree};
use black_and_white_world::screens::board::Look;
use black_and_white_world::screens::games;
use black_and_white_world::screens::play::PlayScreen;
use black_and_white_world::store::Store;
use black_and_white_world::ui::{Colour, Pos};
use std::any::Any;

pub type Gomoku = gomoku::rules::Position;
pub type Reversi = reversi::rules::Position;

pub const FRIENDS: Pos = Pos::new(265, 250);
pub const COMPUTER: Pos = Pos::new(375, 250);

pub fn names<R: Look>(tree: &Tree<R>, end: NodeId) -> String {
    tree.moves(end).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

impl Player {
    /// Starts a game of `R`, with these choices made in its dialog first.
    pub fn sit<R: Look>(mut self, choices: &[&str], opponent: Pos) -> Self {
        self.choose(&games::find(R::NAME).unwrap().menu_label.to_string());
        for choice in choices {
            // The title bar and the table behind the dialog have some of the same words.
            let at = self.find_below(choice, 320).unwrap_or_else(|| panic!("no choice {choice}"));
            self.click(at);
        }
        self.click(opponent);
        self
    }

    pub fn open_game<R: Look>(&self) -> &OpenGame<R> {
        self.game::<PlayScreen<R>>().expect("a table").open_game()
    }

    pub fn played<R: Look>(&self) -> &Match<R> {
        self.open_game().as_match().expect("a match")
    }

    /// The game that a start would open on, if the program were killed now.
    pub fn kept<R: Look>(&mut self) -> OpenGame<R> {
        let screen: Box<dyn Any> = self.app.kept_game().expect("a kept game");
        screen.downcast_ref::<PlayScreen<R>>().expect("a table").open_game().clone()
    }

    pub fn position<R: Look>(&self) -> &R {
        self.open_game::<R>().position()
    }

    /// The moves that lead to the position shown.
    pub fn moves<R: Look>(&self) -> String {
        let open = self.open_game::<R>();
        names(open.tree(), open.shown())
    }

    /// The text of the file that Save As writes under `name`.
    pub fn saved(&mut self, name: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        self.with_file(&folder.path().join(name), "Save As...");
        std::fs::read_to_string(folder.path().join(name)).unwrap()
    }

    /// The same moves, and those that redo would make.
    pub fn line<R: Look>(&self) -> Vec<R::Move> {
        let open = self.open_game::<R>();
        open.tree().moves(open.end())
    }

    pub fn place_of<R: Look>(&self, name: &str) -> Pos {
        self.on_board(self.position::<R>(), name)
    }

    /// Clicks each move, with no time between them.
    pub fn play<R: Look>(&mut self, moves: &str) {
        for name in moves.split_whitespace() {
            self.click(self.place_of::<R>(name));
        }
    }

    /// The stone that the canvas shows on `name`, read clear of lines, marks and highlights.
    pub fn stone<R: Look>(&self, name: &str) -> Option<Side> {
        let reach = self.position::<R>().grid().radius / 2 + 1;
        let (canvas, at) = (self.canvas(), self.place_of::<R>(name).offset(reach, 2));
        let pair = [at, at.offset(0, 1)].map(|at| canvas.get(at).unwrap());
        match pair {
            _ if pair.contains(&Colour::Brown) => None,
            [Colour::Black | Colour::DarkGrey, _] => Some(Side::Black),
            _ => Some(Side::White),
        }
    }
}

pub fn friends<R: Look>(moves: &str) -> Player {
    friends_at::<R>(Pace::Instant, moves)
}

pub fn friends_at<R: Look>(pace: Pace, moves: &str) -> Player {
    let mut player = Player::new(Store::in_memory(), 1, pace).sit::<R>(&[], FRIENDS);
    player.play::<R>(moves);
    player
}
