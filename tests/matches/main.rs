//! Matches with no `App` and no screen: only acts, and the time.

mod opening_rules;
mod referee;
mod requests;
mod whole_game;

use black_and_white_world::games::gomoku::rules::{Point, Position};
use black_and_white_world::model::{
    Act, Game, Match, Play, SaveInfo, Scoresheet, Seat, Terms, Tree,
};

fn new_match(start: Position, terms: Terms) -> Match<Position> {
    let game = Game { terms, ..Game::new(Tree::new(start), Seat::FRIENDS) };
    Match::new(Scoresheet::new(game, SaveInfo::default()))
}

fn stone(name: &str) -> Act<Point> {
    Act::Play(Play::Move(name.parse().unwrap()))
}
