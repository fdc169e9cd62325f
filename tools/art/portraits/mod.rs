//! The opponents, weakest first: a row of portraits, and under each a face for the player's card.

mod coats;
mod faces;
mod hunters;
mod legends;
mod picture;
mod sages;
mod shape;
mod tricksters;
mod young;

use black_and_white_world::ui::{Canvas, Colour, Pos};
use picture::{FACE, PORTRAIT, Picture};

/// How to draw an opponent's portrait, and then its face.
type Likenesses = (fn() -> Picture, fn() -> Picture);

const LADDER: [Likenesses; 15] = [
    (young::chick, faces::chick),
    (young::piglet, faces::piglet),
    (young::rabbit, faces::rabbit),
    (young::frog, faces::frog),
    (young::panda, faces::panda),
    (tricksters::cat, faces::cat),
    (tricksters::fox, faces::fox),
    (tricksters::monkey, faces::monkey),
    (sages::owl, faces::owl),
    (sages::crane, faces::crane),
    (hunters::wolf, faces::wolf),
    (sages::tortoise, faces::tortoise),
    (hunters::tiger, faces::tiger),
    (legends::phoenix, faces::phoenix),
    (legends::dragon, faces::dragon),
];

pub fn draw() -> Canvas {
    let mut sheet = Canvas::new(PORTRAIT * LADDER.len() as i32, PORTRAIT + FACE, Colour::Black);
    for (column, (portrait, face)) in (0..).zip(LADDER) {
        sheet.blit(&portrait().finish(), Pos::new(PORTRAIT * column, 0));
        sheet.blit(&face().finish(), Pos::new(PORTRAIT * column, PORTRAIT));
    }
    sheet
}
