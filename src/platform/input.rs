//! Turns the system's input into events, in the order in which it came.

use super::geometry::Viewport;
use crate::gfx::Pos;
use crate::ui::{Event, Key, Mouse};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

/// What miniquad reports for one notch of the wheel.
const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

/// Where a button is taken to have been released when nobody saw it.
const NOWHERE: Pos = Pos::new(-1, -1);

pub struct Input {
    pub viewport: Viewport,
    events: Vec<Event>,
    held: Vec<Mouse>,
    last_key: Option<Key>,
    /// The part of a notch that the wheel has turned.
    wheel: f32,
}

impl Input {
    pub fn new(viewport: Viewport) -> Self {
        Self { viewport, events: Vec::new(), held: Vec::new(), last_key: None, wheel: 0.0 }
    }

    pub fn take(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn is_button_held(&self) -> bool {
        !self.held.is_empty()
    }

    /// For when the buttons turn out to have been released outside the window.
    pub fn release_all(&mut self) {
        self.release(Mouse::Left, NOWHERE);
        self.release(Mouse::Right, NOWHERE);
    }

    /// Says nothing of a button that was pressed elsewhere.
    fn release(&mut self, button: Mouse, at: Pos) {
        if self.held.contains(&button) {
            self.held.retain(|&other| other != button);
            self.events.push(Event::Release(button, at));
        }
    }

    fn key(&mut self, key: Key, is_repeat: bool) {
        // X11 also calls it a repeat when the key was last released in another window.
        let is_repeat = is_repeat && self.last_key == Some(key);
        self.last_key = Some(key);
        let repeats = key.arrow().is_some()
            || matches!(key, Key::PageUp | Key::PageDown | Key::Backspace | Key::Ctrl('z' | 'y'));
        if repeats || !is_repeat {
            self.events.push(Event::Key(key));
        }
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(Event::Move(self.viewport.to_canvas(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if let Some(button) = mouse(button) {
            self.release(button, NOWHERE);
            self.held.push(button);
            self.events.push(Event::Press(button, self.viewport.to_canvas(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if let Some(button) = mouse(button) {
            self.release(button, self.viewport.to_canvas(x, y));
        } else if button == MouseButton::Unknown {
            // This is how macroquad says that the pointer came back with no button held.
            self.release_all();
        }
    }

    fn mouse_leave_event(&mut self) {
        if !self.is_button_held() {
            self.events.push(Event::Move(NOWHERE));
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, away: f32) {
        self.wheel -= away / WHEEL_NOTCH;
        let notches = self.wheel.trunc();
        self.wheel -= notches;
        if notches != 0.0 {
            self.events.push(Event::Wheel(notches as i32));
        }
    }

    /// Characters follow the keyboard's layout, which key codes do not everywhere.
    fn char_event(&mut self, character: char, mods: KeyMods, is_repeat: bool) {
        // Windows reports AltGr as Ctrl with Alt.
        if character.is_ascii_graphic() && mods.ctrl == mods.alt && !mods.logo {
            self.key(Key::Char(character.to_ascii_lowercase()), is_repeat);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        if let Some(key) = key(code, mods) {
            self.key(key, is_repeat);
        }
    }

    /// Also sent when the focus is lost.
    fn window_minimized_event(&mut self) {
        self.held.clear();
        self.last_key = None;
        self.events.push(Event::FocusLost);
    }
}

fn mouse(button: MouseButton) -> Option<Mouse> {
    match button {
        MouseButton::Left => Some(Mouse::Left),
        MouseButton::Right => Some(Mouse::Right),
        MouseButton::Middle | MouseButton::Unknown => None,
    }
}

fn key(code: KeyCode, mods: KeyMods) -> Option<Key> {
    let ctrl = mods.ctrl || (cfg!(target_os = "macos") && mods.logo);
    // The codes of the letter keys are their ASCII capitals.
    if let Some(letter) = char::from_u32(code as u32).filter(char::is_ascii_alphabetic) {
        return match (letter.to_ascii_lowercase(), ctrl, mods.alt) {
            ('z', true, false) if mods.shift => Some(Key::Ctrl('y')),
            (letter, true, false) => Some(Key::Ctrl(letter)),
            (letter, false, true) => Some(Key::Alt(letter)),
            _ => None,
        };
    }
    Some(match code {
        KeyCode::Enter | KeyCode::KpEnter if mods.alt => Key::F11,
        // Alt+Tab, Alt+Space and their like are meant for the desktop.
        _ if mods.alt || mods.logo => return None,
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
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };
    const ALT: KeyMods = KeyMods { alt: true, ..PLAIN };

    fn events(act: impl FnOnce(&mut Input)) -> Vec<Event> {
        let mut input = Input::new(Viewport::new([1280, 960]));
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
            let held = events(|input| (0..3).for_each(|n| input.key_down_event(code, mods, n > 0)));
            assert_eq!(held, vec![Event::Key(key); times]);
        }
    }

    #[test]
    fn a_key_released_in_another_window_works_again() {
        let twice = events(|input| {
            input.key_down_event(KeyCode::O, CTRL, false);
            input.window_minimized_event();
            input.key_down_event(KeyCode::O, CTRL, true);
        });
        let open = Event::Key(Key::Ctrl('o'));
        assert_eq!(twice, [open, Event::FocusLost, open]);
    }

    #[test]
    fn a_letter_arrives_once_and_in_lower_case() {
        for (mods, key) in [(PLAIN, Key::Char('h')), (CTRL, Key::Ctrl('h')), (ALT, Key::Alt('h'))] {
            let typed = events(|input| {
                input.char_event('H', mods, false);
                input.key_down_event(KeyCode::H, mods, false);
            });
            assert_eq!(typed, [Event::Key(key)]);
        }
    }

    #[test]
    fn presses_and_releases_come_in_pairs() {
        let clumsy = events(|input| {
            input.mouse_button_up_event(MouseButton::Left, 0.0, 0.0);
            input.mouse_button_down_event(MouseButton::Left, 20.0, 40.0);
            input.mouse_button_down_event(MouseButton::Left, 21.0, 41.0);
            input.mouse_button_up_event(MouseButton::Unknown, 20.0, 40.0);
        });
        let pair =
            [Event::Press(Mouse::Left, Pos::new(10, 20)), Event::Release(Mouse::Left, NOWHERE)];
        assert_eq!(clumsy, pair.repeat(2));
    }

    #[test]
    fn small_turns_of_the_wheel_add_up() {
        let turned =
            events(|input| (0..5).for_each(|_| input.mouse_wheel_event(0.0, -WHEEL_NOTCH / 2.0)));
        assert_eq!(turned, [Event::Wheel(1); 2]);
    }
}
