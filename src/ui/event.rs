//! Everything that can happen to the program.

use super::Pos;

/// Where the pointer is when it is not over the canvas.
pub const NOWHERE: Pos = Pos::new(-1, -1);

/// Positions are canvas pixels, and may lie outside the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Move(Pos),
    Press(Mouse, Pos),
    Release(Mouse, Pos),
    /// The notches turned, which are positive towards the player.
    Wheel(i32),
    /// A finger has dragged the list that lies there, to show so many later rows.
    Scroll(Pos, i32),
    Key(Key),
    /// A character for a text field. The key that typed it follows, if it means something too.
    Text(char),
    /// The window lost the focus, or a menu or dialog took it. No release follows a press.
    FocusLost,
    /// Time has passed.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Left,
    Right,
}

/// Letters are lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Space,
    Escape,
    Backspace,
    Delete,
    Tab,
    Home,
    End,
    PageUp,
    PageDown,
    F1,
    F10,
    /// Alt+Enter gives this too.
    F11,
    Char(char),
    Ctrl(char),
    Alt(char),
}

impl Key {
    /// Whether it goes on acting while it is held down.
    pub fn repeats(self) -> bool {
        self.arrow().is_some()
            || matches!(
                self,
                Self::PageUp | Self::PageDown | Self::Backspace | Self::Ctrl('z' | 'y')
            )
    }

    /// A browser keeps its own shortcuts, but for those that edit, open and save a document.
    pub fn is_browsers(self) -> bool {
        match self {
            Self::Ctrl(letter) => !"acosvyz".contains(letter),
            Self::Alt(letter) => letter != 'g',
            Self::F10 | Self::F11 => true,
            _ => false,
        }
    }

    /// The unit step of an arrow key, with y down.
    pub fn arrow(self) -> Option<(i32, i32)> {
        match self {
            Self::Up => Some((0, -1)),
            Self::Down => Some((0, 1)),
            Self::Left => Some((-1, 0)),
            Self::Right => Some((1, 0)),
            _ => None,
        }
    }
}

impl Event {
    /// Where the pointer is, for the events that tell.
    pub fn pointer(self) -> Option<Pos> {
        match self {
            Self::Move(at) | Self::Press(_, at) | Self::Release(_, at) => Some(at),
            _ => None,
        }
    }

    /// Whether this takes a move back, in every game.
    pub fn is_undo(self) -> bool {
        matches!(self, Self::Press(Mouse::Right, _) | Self::Key(Key::Backspace | Key::Ctrl('z')))
    }
}

impl From<char> for Key {
    fn from(letter: char) -> Self {
        Self::Char(letter)
    }
}
