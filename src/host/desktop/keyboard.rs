//! What a keystroke means, on any layout.
//!
//! A letter is the one printed on the key, so Ctrl+Z is Ctrl+Z in Germany and France too. A key
//! of another alphabet stands for the Latin letter in its place.

use crate::ui::Key;
use macroquad::miniquad::{KeyCode, KeyMods};

/// The Russian layout. X11 has no code for these keys unless a Latin layout comes first.
const RUSSIAN: &str = "йцукенгшщзфывапролдячсмить";
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";

/// Whose habits the input has. It is a value, so that a test can be any system.
#[derive(Clone, Copy, PartialEq)]
pub enum Platform {
    X11,
    Windows,
    MacOs,
}

impl Platform {
    pub const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::X11
    };
}

#[derive(Clone, Copy)]
pub struct Keystroke {
    pub platform: Platform,
    /// On Windows and macOS it goes by the key's place, whatever the layout.
    pub code: KeyCode,
    pub character: Option<char>,
    pub mods: KeyMods,
    pub is_repeat: bool,
}

impl Keystroke {
    fn has_ctrl(self) -> bool {
        self.mods.ctrl || (self.platform == Platform::MacOs && self.mods.logo)
    }

    /// What it adds to a text field.
    pub fn text(self) -> Option<char> {
        let KeyMods { ctrl, alt, logo, .. } = self.mods;
        let is_plain = match self.platform {
            Platform::X11 => !ctrl && !alt,
            // AltGr comes as Ctrl with Alt.
            Platform::Windows => ctrl == alt,
            // Option is a Mac's AltGr.
            Platform::MacOs => !ctrl,
        };
        // macOS spells arrows in a private range.
        let is_letter = |c: &char| !c.is_control() && !('\u{f700}'..='\u{f8ff}').contains(c);
        self.character.filter(|c| is_plain && !logo && is_letter(c))
    }

    fn letter(self) -> Option<char> {
        let by_code = char::from_u32(self.code as u32).filter(char::is_ascii_alphabetic);
        let letter = match self.character.and_then(|c| c.to_lowercase().next()) {
            Some(c @ 'a'..='z') => Some(c),
            // With Ctrl, Windows and macOS give the letter's control character.
            Some(c @ '\u{1}'..='\u{1a}') if self.mods.ctrl => Some(char::from(c as u8 | b'`')),
            Some(c) if c.is_ascii() => None,
            Some(c) => {
                let place = RUSSIAN.chars().position(|russian| russian == c);
                by_code.or_else(|| LATIN.chars().nth(place?))
            }
            None => by_code.filter(|_| self.has_ctrl() || self.mods.alt),
        };
        letter.map(|letter| letter.to_ascii_lowercase())
    }

    /// A key of the keypad that types nothing is the other one that is printed on it.
    fn meant_code(self) -> KeyCode {
        match (self.code, self.character) {
            (KeyCode::Kp1, None) => KeyCode::End,
            (KeyCode::Kp2, None) => KeyCode::Down,
            (KeyCode::Kp3, None) => KeyCode::PageDown,
            (KeyCode::Kp4, None) => KeyCode::Left,
            (KeyCode::Kp6, None) => KeyCode::Right,
            (KeyCode::Kp7, None) => KeyCode::Home,
            (KeyCode::Kp8, None) => KeyCode::Up,
            (KeyCode::Kp9, None) => KeyCode::PageUp,
            (KeyCode::KpDecimal, None) => KeyCode::Delete,
            (code, _) => code,
        }
    }

    pub fn key(self) -> Option<Key> {
        let KeyMods { shift, alt, logo, .. } = self.mods;
        let named = match self.meant_code() {
            KeyCode::Enter | KeyCode::KpEnter if alt => return Some(Key::F11),
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Space => Key::Space,
            KeyCode::Escape => Key::Escape,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Delete => Key::Delete,
            KeyCode::Tab => Key::Tab,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::F1 => Key::F1,
            KeyCode::F10 => Key::F10,
            KeyCode::F11 => Key::F11,
            _ => {
                return match (self.letter()?, self.has_ctrl(), alt) {
                    ('z', true, false) if shift => Some(Key::Ctrl('y')),
                    (letter, true, false) => Some(Key::Ctrl(letter)),
                    (letter, false, true) if self.platform != Platform::MacOs => {
                        Some(Key::Alt(letter))
                    }
                    (letter, false, false) if !logo => Some(Key::Char(letter)),
                    _ => None,
                };
            }
        };
        // Alt+Tab, Alt+Space and their like are meant for the desktop.
        (!alt && !logo).then_some(named)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };
    const ALT: KeyMods = KeyMods { alt: true, ..PLAIN };
    const ALT_GR: KeyMods = KeyMods { ctrl: true, ..ALT };

    #[test]
    fn a_shortcut_is_the_letter_on_the_key() {
        for (keyboard, code, character, mods, key) in [
            ("German, Windows", KeyCode::Y, Some('\u{1a}'), CTRL, Some(Key::Ctrl('z'))),
            ("German, Windows", KeyCode::Z, Some('\u{19}'), CTRL, Some(Key::Ctrl('y'))),
            ("German, Windows", KeyCode::Q, Some('@'), ALT_GR, None),
            ("French, Windows", KeyCode::W, Some('\u{1a}'), CTRL, Some(Key::Ctrl('z'))),
            ("French, Windows", KeyCode::A, Some('q'), PLAIN, Some(Key::Char('q'))),
            ("French, Windows", KeyCode::M, Some(','), PLAIN, None),
            ("French, Windows", KeyCode::Semicolon, Some('\r'), CTRL, Some(Key::Ctrl('m'))),
            ("Russian, Windows", KeyCode::H, Some('Р'), PLAIN, Some(Key::Char('h'))),
            ("Russian, Windows", KeyCode::G, None, ALT, Some(Key::Alt('g'))),
            ("Russian, X11", KeyCode::Unknown, Some('я'), CTRL, Some(Key::Ctrl('z'))),
            ("Greek, X11", KeyCode::C, Some('ψ'), CTRL, Some(Key::Ctrl('c'))),
            ("any, Windows", KeyCode::Enter, Some('\n'), CTRL, Some(Key::Enter)),
        ] {
            let platform =
                if keyboard.ends_with("X11") { Platform::X11 } else { Platform::Windows };
            let stroke = Keystroke { platform, code, character, mods, is_repeat: false };
            assert_eq!(stroke.key(), key, "{keyboard}: {character:?}");
        }
    }

    #[test]
    fn only_what_prints_is_text() {
        let text = |c, mods| {
            let (platform, code) = (Platform::Windows, KeyCode::Unknown);
            Keystroke { platform, code, character: Some(c), mods, is_repeat: false }.text()
        };
        assert_eq!([text('棋', PLAIN), text('\\', ALT_GR)], [Some('棋'), Some('\\')]);
        assert_eq!([text('v', CTRL), text('\r', PLAIN), text('\u{f700}', PLAIN)], [None; 3]);
    }
}
