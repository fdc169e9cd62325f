//! Turns the system's input into events, in the order in which it came.

use super::geometry::Viewport;
use super::keyboard::{Keystroke, Platform};
use crate::ui::{Event, Key, Mouse, NOWHERE, Pos};
use macroquad::miniquad::{KeyCode, KeyMods, MouseButton};

/// What miniquad reports for one notch of the wheel.
const WHEEL_NOTCH: f32 = match Platform::THIS {
    Platform::X11 => 1.0,
    Platform::Windows => 120.0,
    Platform::MacOs => 10.0,
};

pub struct Input {
    pub viewport: Viewport,
    events: Vec<Event>,
    held: Vec<Mouse>,
    platform: Platform,
    /// The half of a keystroke that has come. X11 sends the character before the code, and the
    /// others after it.
    stroke: Option<Keystroke>,
    last_key: Option<Key>,
    /// The part of a notch that the wheel has turned.
    wheel: f32,
}

impl Input {
    pub fn new(platform: Platform, viewport: Viewport) -> Self {
        Self {
            viewport,
            events: Vec::new(),
            held: Vec::new(),
            platform,
            stroke: None,
            last_key: None,
            wheel: 0.0,
        }
    }

    pub fn take(&mut self) -> Vec<Event> {
        self.end_stroke();
        std::mem::take(&mut self.events)
    }

    pub fn is_button_held(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn point(&mut self, x: f32, y: f32) {
        self.push(Event::Move(self.viewport.to_canvas(x, y)));
    }

    pub fn leave(&mut self) {
        if !self.is_button_held() {
            self.push(Event::Move(NOWHERE));
        }
    }

    pub fn press(&mut self, button: MouseButton, x: f32, y: f32) {
        if let Some(button) = mouse(button) {
            self.let_go(button, NOWHERE);
            self.held.push(button);
            self.push(Event::Press(button, self.viewport.to_canvas(x, y)));
        }
    }

    pub fn release(&mut self, button: MouseButton, x: f32, y: f32) {
        if let Some(button) = mouse(button) {
            self.let_go(button, self.viewport.to_canvas(x, y));
        }
    }

    pub fn turn_wheel(&mut self, away: f32) {
        self.wheel -= away / WHEEL_NOTCH;
        let notches = self.wheel.trunc();
        self.wheel -= notches;
        if notches != 0.0 {
            self.push(Event::Wheel(notches as i32));
        }
    }

    pub fn character(&mut self, character: char, mods: KeyMods, is_repeat: bool) {
        let code = self.stroke.take().map_or(KeyCode::Unknown, |half| half.code);
        let (platform, character) = (self.platform, Some(character));
        self.stroke = Some(Keystroke { platform, code, character, mods, is_repeat });
        if platform != Platform::X11 {
            self.end_stroke();
        }
    }

    pub fn code(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        let half = self.stroke.take_if(|half| half.character.is_some());
        self.end_stroke();
        let character = half.and_then(|half| half.character);
        self.stroke = Some(Keystroke { platform: self.platform, code, character, mods, is_repeat });
        if self.platform == Platform::X11 {
            self.end_stroke();
        }
    }

    /// Takes the place of `code` for a key of a sequence, which types `text` and nothing of its own.
    pub fn compose(&mut self, text: &str) {
        self.stroke = None;
        self.events.extend(text.chars().map(Event::Text));
    }

    pub fn lose_focus(&mut self) {
        self.push(Event::FocusLost);
        self.held.clear();
        self.last_key = None;
    }

    fn push(&mut self, event: Event) {
        self.end_stroke();
        self.events.push(event);
    }

    /// Says nothing of a button that was pressed elsewhere.
    fn let_go(&mut self, button: Mouse, at: Pos) {
        if self.held.contains(&button) {
            self.held.retain(|&other| other != button);
            self.push(Event::Release(button, at));
        }
    }

    fn end_stroke(&mut self) {
        let Some(stroke) = self.stroke.take() else { return };
        // The text goes first, since the key may open a text field that it is not meant for.
        self.events.extend(stroke.text().map(Event::Text));
        let Some(key) = stroke.key() else { return };
        // X11 also calls it a repeat when the key was last released in another window.
        let is_repeat = self.last_key.replace(key) == Some(key) && stroke.is_repeat;
        if key.repeats() || !is_repeat {
            self.events.push(Event::Key(key));
        }
    }
}

fn mouse(button: MouseButton) -> Option<Mouse> {
    match button {
        MouseButton::Left => Some(Mouse::Left),
        MouseButton::Right => Some(Mouse::Right),
        MouseButton::Middle | MouseButton::Unknown => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };
    const ALT: KeyMods = KeyMods { alt: true, ..PLAIN };

    fn events(act: impl FnOnce(&mut Input)) -> Vec<Event> {
        events_on(Platform::X11, act)
    }

    fn events_on(platform: Platform, act: impl FnOnce(&mut Input)) -> Vec<Event> {
        let mut input = Input::new(platform, Viewport::new([1280, 960]));
        act(&mut input);
        input.take()
    }

    #[test]
    fn arrows_repeat_and_toggles_do_not() {
        for (code, mods, key, times) in [
            (KeyCode::Left, PLAIN, Key::Left, 3),
            (KeyCode::Z, CTRL, Key::Ctrl('z'), 3),
            (KeyCode::N, CTRL, Key::Ctrl('n'), 1),
            (KeyCode::G, ALT, Key::Alt('g'), 1),
            (KeyCode::Enter, PLAIN, Key::Enter, 1),
            (KeyCode::Enter, ALT, Key::F11, 1),
            (KeyCode::Space, PLAIN, Key::Space, 1),
            (KeyCode::F11, PLAIN, Key::F11, 1),
        ] {
            let held = events(|input| (0..3).for_each(|n| input.code(code, mods, n > 0)));
            assert_eq!(held, vec![Event::Key(key); times]);
        }
    }

    #[test]
    fn a_key_released_in_another_window_works_again() {
        let twice = events(|input| {
            input.code(KeyCode::O, CTRL, false);
            input.lose_focus();
            input.code(KeyCode::O, CTRL, true);
        });
        let open = Event::Key(Key::Ctrl('o'));
        assert_eq!(twice, [open, Event::FocusLost, open]);
    }

    #[test]
    fn the_halves_of_a_keystroke_are_joined_in_either_order() {
        for (platform, character_comes_first) in [(Platform::X11, true), (Platform::Windows, false)]
        {
            let typed = events_on(platform, |input| {
                for (code, character, mods) in [
                    (KeyCode::H, Some('H'), PLAIN),
                    (KeyCode::Left, None, PLAIN),
                    (KeyCode::LeftControl, None, CTRL),
                    (KeyCode::Z, Some('ζ'), CTRL),
                ] {
                    let (before, after) =
                        if character_comes_first { (character, None) } else { (None, character) };
                    before.inspect(|&character| input.character(character, mods, false));
                    input.code(code, mods, false);
                    after.inspect(|&character| input.character(character, mods, false));
                }
            });
            assert_eq!(typed[0], Event::Text('H'));
            assert_eq!(typed[1..], [Key::Char('h'), Key::Left, Key::Ctrl('z')].map(Event::Key));
        }
    }

    /// Each key as `keyDown:` gives it.
    fn on_a_mac(keys: &[(KeyCode, Option<char>, KeyMods)]) -> Vec<Event> {
        events_on(Platform::MacOs, |input| {
            for &(code, character, mods) in keys {
                input.code(code, mods, false);
                character.inspect(|&character| input.character(character, mods, false));
            }
        })
    }

    #[test]
    fn on_a_mac_option_types_and_opens_no_menu() {
        let option = (KeyCode::LeftAlt, None, ALT);
        let accent = on_a_mac(&[option, (KeyCode::E, None, ALT)]);
        assert_eq!(accent, []);
        assert_eq!(on_a_mac(&[(KeyCode::E, Some('é'), PLAIN)])[0], Event::Text('é'));
        let signs = on_a_mac(&[option, (KeyCode::G, Some('©'), ALT), (KeyCode::L, Some('@'), ALT)]);
        assert_eq!(signs, ['©', '@'].map(Event::Text));
    }

    #[test]
    fn on_a_mac_command_is_ctrl() {
        let command = KeyMods { logo: true, ..PLAIN };
        let undo =
            on_a_mac(&[(KeyCode::LeftSuper, None, command), (KeyCode::Y, Some('z'), command)]);
        assert_eq!(undo, [Event::Key(Key::Ctrl('z'))]);
    }

    #[test]
    fn the_keypad_has_arrows_until_it_types_digits() {
        let keypad = events(|input| {
            input.code(KeyCode::Kp8, PLAIN, false);
            input.character('8', PLAIN, false);
            input.code(KeyCode::Kp8, PLAIN, false);
        });
        assert_eq!(keypad, [Event::Key(Key::Up), Event::Text('8')]);
    }

    #[test]
    fn a_letter_after_a_dead_key_is_typed_once() {
        let typed = events(|input| {
            input.compose("");
            input.character('e', PLAIN, false);
            input.compose("ê");
        });
        assert_eq!(typed, [Event::Text('ê')]);
    }

    #[test]
    fn presses_and_releases_come_in_pairs() {
        let clumsy = events(|input| {
            input.release(MouseButton::Left, 0.0, 0.0);
            input.press(MouseButton::Left, 20.0, 40.0);
            input.press(MouseButton::Left, 21.0, 41.0);
            input.release(MouseButton::Left, -2.0, -2.0);
        });
        let pair =
            [Event::Press(Mouse::Left, Pos::new(10, 20)), Event::Release(Mouse::Left, NOWHERE)];
        assert_eq!(clumsy, pair.repeat(2));
    }

    #[test]
    fn small_turns_of_the_wheel_add_up() {
        let turned = events(|input| (0..5).for_each(|_| input.turn_wheel(-WHEEL_NOTCH / 2.0)));
        assert_eq!(turned, [Event::Wheel(1); 2]);
    }
}
