//! What the monkey does next. Most of it is blind; some aims at a legal move, so that games end.

use crate::common::Player;
use black_and_white_world::games::{gomoku, reversi};
use black_and_white_world::screens::board::Look;
use black_and_white_world::screens::play::PlayScreen;
use black_and_white_world::ui::layout::BOARD;
use black_and_white_world::ui::{Event, Key, Mouse, Pos, Rect, SCREEN};
use fastrand::Rng;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Send(Event),
    Wait(Duration),
    Restart,
}

const ARROWS: [Key; 4] = [Key::Up, Key::Down, Key::Left, Key::Right];
#[rustfmt::skip]
const KEYS: [Key; 14] = [
    Key::Enter, Key::Enter, Key::Space, Key::Escape, Key::Escape, Key::Backspace, Key::Tab,
    Key::Home, Key::End, Key::PageUp, Key::PageDown, Key::F1, Key::F11, Key::Delete,
];
const CLIPBOARDS: [&str; 10] = [
    "f5 d6",
    "reversi d3 c3 b3 b2 f5 a3 a1 c1",
    "reversi e6 f4 e3 f6 g5 d6 e7 f5",
    "(;GM[4]SZ[5];B[aa];W[bb];B[ab];W[cc];B[ac];W[dd];B[ad])",
    "(;GM[4]PB[黑方]RE[B+R];B[hh];W[ii])(;GM[2];B[f5])(;GM[4];B[hh];W[hh])",
    "(;GM[4]RE[B+T];B[hh](;W[ii]C[A\nB])(;W[gg];B[gg])(;W[aa];B[bb]C[黑]))",
    "2 1\n3 2\n6 1\n1 0 2 1 1 3\n",
    "oo\noo\n",
    "(;GM[2];B[a1])",
    "",
];

fn spot(rng: &mut Rng, area: Rect) -> Pos {
    Pos::new(rng.i32(area.x0..=area.x1), rng.i32(area.y0..=area.y1))
}

fn click(mouse: Mouse, at: Pos) -> Vec<Step> {
    [Event::Move(at), Event::Press(mouse, at), Event::Release(mouse, at)].map(Step::Send).into()
}

fn key(key: Key) -> Vec<Step> {
    vec![Step::Send(Event::Key(key))]
}

fn wait(milliseconds: u64) -> Vec<Step> {
    vec![Step::Wait(Duration::from_millis(milliseconds))]
}

fn legal_spot<R: Look>(rng: &mut Rng, player: &Player) -> Option<Pos> {
    let position = player.game::<PlayScreen<R>>()?.open_game().position();
    Some(position.grid().centre(position.spot(rng.choice(position.legal_moves())?)?))
}

pub fn random(rng: &mut Rng, player: &Player) -> Vec<Step> {
    let letter =
        |rng: &mut Rng, letters: &str| rng.choice(letters.chars().collect::<Vec<_>>()).unwrap();
    match rng.u32(0..200) {
        0..40 => {
            let legal = legal_spot::<reversi::rules::Position>(rng, player)
                .or_else(|| legal_spot::<gomoku::rules::Position>(rng, player));
            [click(Mouse::Left, legal.unwrap_or(spot(rng, BOARD))), wait(500)].concat()
        }
        40..56 => click(Mouse::Left, spot(rng, BOARD)),
        56..70 => click(Mouse::Left, spot(rng, SCREEN.grown(20))),
        70..76 => click(Mouse::Left, spot(rng, Rect::new(20, 120, 90, 400))),
        76..81 => click(Mouse::Right, spot(rng, SCREEN)),
        81..89 => {
            let mut at = spot(rng, SCREEN);
            let mut events = vec![Event::Press(Mouse::Left, at)];
            for _ in 0..rng.u32(1..8) {
                at = spot(rng, Rect::around(at, 60));
                events.push(Event::Move(at));
            }
            events.push(if rng.u32(0..8) == 0 {
                Event::FocusLost
            } else {
                Event::Release(Mouse::Left, at)
            });
            events.into_iter().map(Step::Send).collect()
        }
        89..119 => key(rng.choice(ARROWS).unwrap()),
        119..144 => key(rng.choice(KEYS).unwrap()),
        144..160 => {
            let letter = letter(rng, "hhsrrnptaolwdumcg");
            [Event::Text(letter), Event::Key(Key::Char(letter))].map(Step::Send).into()
        }
        160..163 => key(Key::Ctrl(letter(rng, "zzyyncsoml"))),
        163..168 => vec![Step::Send(Event::Wheel(rng.i32(-3..=3)))],
        168..192 => wait(rng.choice([0, 16, 100, 500, 2000, 40_000]).unwrap()),
        192..195 => {
            let row = Pos::new(30, 52 + 14 * rng.i32(0..14));
            [click(Mouse::Left, Pos::new(28, 32)), click(Mouse::Left, row)].concat()
        }
        195 => [key(Key::Alt(letter(rng, "ghhe"))), key(Key::Down), key(Key::Enter)].concat(),
        196 => key(rng.choice([Key::F10, Key::Char('q')]).unwrap()),
        197 | 198 => {
            *player.desktop.clipboard.lock().unwrap() = rng.choice(CLIPBOARDS).unwrap().into();
            [key(Key::Ctrl('v')), wait(16)].concat()
        }
        _ => vec![Step::Restart],
    }
}
