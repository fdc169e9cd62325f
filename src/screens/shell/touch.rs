//! The program under a finger.

use super::App;
use crate::ui::{Bevel, Canvas, Colour, Rect, Target, Targets, Touch};
use crate::words::{Device, phrase};

/// At the right end of the title bar.
const TAKE_BACK: Rect = Rect::new(523, 4, 633, 21);

impl App {
    /// `tip` is the width of a fingertip, in the canvas's pixels.
    pub fn touch(&mut self, touch: Touch, tip: i32) {
        // What it lands on is what the player saw, before the layout changes for a finger.
        let targets =
            if matches!(touch, Touch::Down(_)) { self.targets() } else { Targets::default() };
        self.device = Device::Touch;
        for event in self.finger.follow(touch, tip, &targets) {
            self.handle(event);
        }
    }

    pub fn set_device(&mut self, device: Device) {
        self.device = device;
        self.finger.forget_aim();
    }

    pub fn targets(&self) -> Targets {
        let mut canvas = Canvas::screen();
        self.draw(&mut canvas);
        canvas.take_targets()
    }

    /// The game may have ended since the first tap.
    pub(super) fn check_aim(&mut self) {
        if self.finger.has_aim() && !self.finger.is_aim_open(&self.targets()) {
            self.finger.forget_aim();
        }
    }

    pub(super) fn draw_for_finger(&self, canvas: &mut Canvas) {
        self.finger.draw(canvas);
        if Device::used() == Device::Touch
            && self.dialogs.is_empty()
            && canvas.targets().has_board()
        {
            canvas.panel(TAKE_BACK, Colour::LightGrey, Bevel::RAISED);
            canvas.centred_label(TAKE_BACK.centre(), phrase!(take_back_button), Colour::Black);
            canvas.target(TAKE_BACK, Target::TakeBack);
        }
    }
}
