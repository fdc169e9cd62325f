//! Full screen, which the player switches either in the game or with the system's own button.

use crate::screens::shell::App;

#[derive(Default)]
pub struct FullScreen {
    /// What the system last said. It takes its time over a request.
    seen: bool,
    /// What it is, or will be when the system has done as it was asked.
    expected: bool,
}

impl FullScreen {
    pub fn notice(&mut self, is_on: bool, app: &mut App) {
        if std::mem::replace(&mut self.seen, is_on) != is_on {
            self.expected = is_on;
            app.set_full_screen(is_on);
        }
    }

    /// What to ask of the system, if the player wants a change.
    pub fn request(&mut self, app: &App) -> Option<bool> {
        let wanted = app.is_full_screen();
        (std::mem::replace(&mut self.expected, wanted) != wanted).then_some(wanted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::desktop::new_app;
    use crate::store::Store;
    use crate::ui::{Event, Key};

    #[test]
    fn the_key_leaves_a_full_screen_that_the_green_button_began() {
        let (mut screen, mut app) = (FullScreen::default(), new_app(Store::in_memory(), 1));
        screen.notice(true, &mut app);
        assert_eq!(screen.request(&app), None);
        app.handle(Event::Key(Key::F11));
        assert_eq!(screen.request(&app), Some(false));
        // The window shrinks for a while before the system says that it has left.
        for is_on in [true, true, false] {
            screen.notice(is_on, &mut app);
            assert_eq!((screen.request(&app), app.is_full_screen()), (None, false));
        }
    }
}
