//! What a keystroke means in a browser, on any layout.

use super::messages::Keystroke;
use crate::ui::Key;

impl Keystroke {
    /// The one printed on the key. A key of another alphabet stands for the Latin letter in its place.
    fn letter(&self) -> Option<char> {
        let printed: char = self.key.parse().ok()?;
        let letter = if printed.is_ascii() {
            printed
        } else {
            self.code.strip_prefix("Key")?.parse().ok()?
        };
        letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase())
    }

    /// `None` for what is left to the browser. Ctrl+V is, since it then hands over the text.
    pub fn key(&self) -> Option<Key> {
        let named = match self.key.as_str() {
            "Enter" if self.alt => return Some(Key::F11),
            // It is the way out of the page.
            "Tab" if self.shift => return None,
            "ArrowUp" => Key::Up,
            "ArrowDown" => Key::Down,
            "ArrowLeft" => Key::Left,
            "ArrowRight" => Key::Right,
            "Enter" => Key::Enter,
            " " => Key::Space,
            "Escape" => Key::Escape,
            "Backspace" => Key::Backspace,
            "Delete" => Key::Delete,
            "Tab" => Key::Tab,
            "Home" => Key::Home,
            "End" => Key::End,
            "PageUp" => Key::PageUp,
            "PageDown" => Key::PageDown,
            "F1" => Key::F1,
            _ => {
                let key = match (self.letter()?, self.ctrl, self.alt, self.shift) {
                    ('z', true, false, true) => Key::Ctrl('y'),
                    (letter, true, false, false) if letter != 'v' => Key::Ctrl(letter),
                    (letter, false, true, false) => Key::Alt(letter),
                    (letter, false, false, _) => Key::Char(letter),
                    _ => return None,
                };
                return (!key.is_browsers()).then_some(key);
            }
        };
        (!self.ctrl && !self.alt).then_some(named)
    }
}

#[test]
fn the_browser_keeps_its_shortcuts() {
    let press = |keys: &str, code: &str| {
        let (held, key) = keys.rsplit_once('+').unwrap_or(("", keys));
        let [ctrl, alt, shift] = ["Ctrl", "Alt", "Shift"].map(|it| held.contains(it));
        Keystroke { key: key.into(), code: code.into(), ctrl, alt, shift, repeat: false }.key()
    };
    let browsers = "Ctrl+l Ctrl+t Ctrl+n Ctrl+w Ctrl+r Ctrl+d Ctrl+0 Ctrl+Tab Ctrl+PageUp Ctrl+Shift+C \
                    Alt+ArrowLeft Alt+d Alt+e Alt+h Shift+Tab F5 F10 F11 F12";
    for keys in browsers.split_whitespace() {
        assert_eq!(press(keys, ""), None, "{keys}");
    }
    assert_eq!(press("Ctrl+z", "KeyY"), Some(Key::Ctrl('z')), "German");
    assert_eq!(press("Ctrl+я", "KeyZ"), Some(Key::Ctrl('z')), "Russian");
    assert_eq!(press("Ctrl+Shift+Z", "KeyZ"), Some(Key::Ctrl('y')));
    assert_eq!(press("Shift+H", "KeyH"), Some(Key::Char('h')));
}
