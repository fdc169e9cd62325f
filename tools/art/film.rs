//! The README's animation: a short game and its review, played through the real screens.

use crate::common::{Pace, Player};
use anyhow::{Context, Result};
use black_and_white_world::games::gomoku::rules::Position;
use black_and_white_world::screens::review::ReviewScreen;
use black_and_white_world::store::Store;
use black_and_white_world::ui::{Canvas, Colour, Event, Key, NOWHERE, Pos, SCREEN};
use gif::{DisposalMethod, Encoder, Frame, Repeat};

/// White builds on, and overlooks Black's open three.
const GAME: &str = "h8 h9 i9 g7 i8 i10 g8 j11 j8 k8 f8";
const FRIENDS: Pos = Pos::new(265, 250);
/// The index after the sixteen colours leaves a pixel as it was.
const UNCHANGED: u8 = 16;

struct Film {
    player: Player,
    /// Each picture, and the hundredths of a second for which it stands.
    frames: Vec<(Canvas, u16)>,
}

impl Film {
    fn hold(&mut self, hundredths: u16) {
        self.player.send(Event::Move(NOWHERE));
        self.player.wait(u64::from(hundredths) * 10);
        self.frames.push((self.player.canvas(), hundredths));
    }

    fn press(&mut self, letter: char, hundredths: u16) {
        self.player.key(Key::Char(letter));
        self.player
            .wait_until(|it| it.top::<ReviewScreen<Position>>().is_some_and(|it| !it.is_busy()));
        self.hold(hundredths);
    }
}

pub fn gif() -> Result<Vec<u8>> {
    let player = Player::new(Store::in_memory(), 1, Pace::Thorough);
    let mut film = Film { player, frames: Vec::new() };
    film.hold(200);
    film.player.choose("WuZiQi");
    film.player.click(FRIENDS);
    for point in GAME.split(' ') {
        film.hold(55);
        film.player.click(film.player.on_board(&Position::default(), point));
    }
    film.hold(220);
    for (letter, hundredths) in [('r', 300), ('s', 300), ('s', 450), ('b', 400)] {
        film.press(letter, hundredths);
    }
    encode(&film.frames)
}

fn encode(frames: &[(Canvas, u16)]) -> Result<Vec<u8>> {
    let (width, height) = (SCREEN.width() as u16, SCREEN.height() as u16);
    let palette = [Colour::ALL.map(Colour::rgb).as_flattened(), &[0; 3]].concat();
    let mut encoder = Encoder::new(Vec::new(), width, height, &palette)?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    for (canvas, delay) in frames {
        let changes = canvas.pixels().iter().zip(&mut shown).map(|(&colour, old)| {
            if std::mem::replace(old, colour as u8) == colour as u8 {
                UNCHANGED
            } else {
                colour as u8
            }
        });
        let mut frame =
            Frame::from_indexed_pixels(width, height, changes.collect::<Vec<_>>(), Some(UNCHANGED));
        (frame.delay, frame.dispose) = (*delay, DisposalMethod::Keep);
        encoder.write_frame(&frame)?;
    }
    encoder.into_inner().context("cannot end the film")
}
