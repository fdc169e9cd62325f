//! Which of Windows' keyboard messages miniquad is given. It makes no call, so any system tests it.

const WM_KEYDOWN: u32 = 0x100;
const WM_CHAR: u32 = 0x102;
const WM_SYSKEYDOWN: u32 = 0x104;
const WM_SYSCHAR: u32 = 0x106;
/// An input method has taken the key.
const VK_PROCESSKEY: usize = 0xe5;
/// No key was pressed: a touch keyboard or a pen sends a character.
const VK_PACKET: usize = 0xe7;

/// The message that miniquad is told of in the place of this one.
pub fn for_miniquad(message: u32, key: usize) -> Option<u32> {
    match (message, key) {
        // It would go by the scan code, and act on the key as well.
        (WM_KEYDOWN | WM_SYSKEYDOWN, VK_PROCESSKEY | VK_PACKET) => None,
        // It ignores the letter that comes with Alt, which would leave only the key's place.
        (WM_SYSCHAR, _) => Some(WM_CHAR),
        _ => Some(message),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::desktop::geometry::Viewport;
    use crate::host::desktop::input::Input;
    use crate::host::desktop::keyboard::Platform;
    use crate::ui::{Event, Key};
    use macroquad::miniquad::{KeyCode, KeyMods};

    const WM_IME_COMPOSITION: u32 = 0x10f;
    const VK_BACK: usize = 8;
    const VK_MENU: usize = 0x12;

    /// Answers each message, with its key or character and the key's place, as miniquad does.
    fn events(alt: bool, messages: &[(u32, usize, KeyCode)]) -> Vec<Event> {
        let mut input = Input::new(Platform::Windows, Viewport::new([640, 480]));
        let mods = KeyMods { alt, ..KeyMods::default() };
        for &(message, key, place) in messages {
            match for_miniquad(message, key) {
                Some(WM_KEYDOWN | WM_SYSKEYDOWN) => input.code(place, mods, false),
                Some(WM_CHAR | WM_IME_COMPOSITION) => {
                    input.character(char::from_u32(key as u32).unwrap(), mods, false)
                }
                _ => {}
            }
        }
        input.take()
    }

    #[test]
    fn the_keys_of_pinyin_do_nothing_but_type_its_result() {
        use KeyCode::{Backspace, Enter, Escape, I, Left, Q, Space, U, Unknown};
        let pinyin = [Q, Escape, Enter, Q, U, Backspace, I, Left, Space];
        let mut messages = pinyin.map(|place| (WM_KEYDOWN, VK_PROCESSKEY, place)).to_vec();
        messages.push((WM_IME_COMPOSITION, '棋' as usize, Unknown));
        messages.extend([(WM_KEYDOWN, VK_BACK, Backspace), (WM_CHAR, VK_BACK, Backspace)]);
        assert_eq!(events(false, &messages), [Event::Text('棋'), Event::Key(Key::Backspace)]);
    }

    #[test]
    fn alt_goes_with_the_letter_on_the_key() {
        // Colemak has F in the place of E, and G in that of T. Russian has no Latin letter.
        for (place, typed, letter) in
            [(KeyCode::E, 'f', 'f'), (KeyCode::T, 'g', 'g'), (KeyCode::G, 'п', 'g')]
        {
            let alt = (WM_SYSKEYDOWN, VK_MENU, KeyCode::LeftAlt);
            let key = (WM_SYSKEYDOWN, letter.to_ascii_uppercase() as usize, place);
            let messages = [alt, key, (WM_SYSCHAR, typed as usize, place)];
            assert_eq!(events(true, &messages), [Event::Key(Key::Alt(letter))]);
        }
    }
}
