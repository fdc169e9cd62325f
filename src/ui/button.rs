//! Buttons that sink while pressed and fire on release inside.
//!
//! A screen lists its [`Button`]s afresh from its state, and keeps one [`Buttons`] for the
//! pointer and the keyboard focus.

use super::{Bevel, Canvas, Colour, Event, Font, Key, Mouse, Pos, Rect, Target, label_width};
use crate::words::Phrase;

/// A Chinese label needs this height, and a lower button grows to it.
const TALL_HEIGHT: i32 = 18;

/// A button's words, with its [key](Button::key) and its [tip](Button::tip).
pub struct Label(pub Phrase, Option<Key>, Option<Phrase>);

impl Label {
    pub fn new(text: Phrase, key: impl Into<Key>, tip: Phrase) -> Self {
        Self(text, Some(key.into()), Some(tip))
    }

    pub fn without_key(self) -> Self {
        Self(self.0, None, self.2)
    }
}

impl From<Phrase> for Label {
    fn from(text: Phrase) -> Self {
        Self(text, None, None)
    }
}

/// The usual label, of two messages with no variables: `label!(hint_button, 'h', hint_tip)`.
macro_rules! label {
    ($text:ident, $key:expr, $tip:ident) => {
        $crate::ui::Label::new($crate::words::phrase!($text), $key, $crate::words::phrase!($tip))
    };
}
pub(crate) use label;

pub struct Button<A> {
    pub area: Rect,
    pub action: A,
    pub label: String,
    key: Option<Key>,
    tip: Option<Phrase>,
    is_enabled: bool,
    is_on: bool,
}

impl<A> Button<A> {
    pub fn new(area: Rect, label: impl Into<Label>, action: A) -> Self {
        let Label(label, key, tip) = label.into();
        let label = label.to_string();
        let is_low = Font::for_text(&label) == Font::Tall && area.height() < TALL_HEIGHT;
        let area =
            if is_low { Rect::centred(area.centre(), area.width(), TALL_HEIGHT) } else { area };
        Self { area, action, label, key, tip, is_enabled: true, is_on: false }
    }

    /// The same button, for a screen that has more actions.
    pub fn map<B>(self, wrap: impl FnOnce(A) -> B) -> Button<B> {
        let Self { area, action, label, key, tip, is_enabled, is_on } = self;
        Button { area, action: wrap(action), label, key, tip, is_enabled, is_on }
    }

    /// The key that fires it too. A letter is underlined in the label, or follows a Chinese one.
    pub fn key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    /// What the status line says while the pointer is on it.
    pub fn tip(self, tip: impl Into<Option<Phrase>>) -> Self {
        Self { tip: tip.into(), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// A toggle or a choice stays down while it is on.
    pub fn on(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    fn draw(&self, canvas: &mut Canvas, is_pressed: bool, is_hovered: bool) {
        let is_down = is_pressed || self.is_on;
        let face = if self.is_on { Colour::White } else { Colour::LightGrey };
        canvas.panel(self.area, face, if is_down { Bevel::SUNKEN } else { Bevel::RAISED });
        canvas.outline(self.area.grown(2), Colour::Black);
        canvas.target(self.area, Target::Button);

        let letter = if let Some(Key::Char(letter)) = self.key { Some(letter) } else { None };
        let is_tall = Font::for_text(&self.label) == Font::Tall;
        let width = label_width(&self.label);
        // Where the letter would follow a Chinese label, it does so only if there is room.
        let letter = letter.filter(|_| !is_tall || width + 14 <= self.area.width());
        let width = width + if is_tall && letter.is_some() { 9 } else { 0 };
        // The label is centred so that QUIT's falls on the original's pixels.
        let at = self.area.centre().offset(1 - width / 2, -3 - i32::from(is_tall));
        let at = at.offset(is_pressed.into(), is_pressed.into());
        if !self.is_enabled {
            // A white edge would fill the gaps between a Chinese character's strokes.
            if !is_tall {
                canvas.label(at.offset(1, 1), &self.label, Colour::White);
                return canvas.label(at, &self.label, Colour::DarkGrey);
            }
            return draw_keyed_label(canvas, at, &self.label, letter, Colour::DarkGrey);
        }
        let ink = if is_hovered || self.is_on { Colour::Blue } else { Colour::Black };
        draw_keyed_label(canvas, at, &self.label, letter, ink);
    }
}

/// A label with the letter of its key underlined. A Chinese label is followed by that letter.
pub fn draw_keyed_label(canvas: &mut Canvas, at: Pos, label: &str, key: Option<char>, ink: Colour) {
    canvas.label(at, label, ink);
    let Some(letter) = key else { return };
    let start = if Font::for_text(label) == Font::Tall {
        let start = at.offset(label_width(label) + 1, 2);
        canvas.text(Font::Normal, start, letter.to_ascii_uppercase(), ink);
        start
    } else {
        let Some(index) = label.to_ascii_lowercase().find(letter) else { return };
        at.offset(label_width(&label[..index]), 0)
    };
    canvas.fill(Rect::sized(start.offset(0, Font::Normal.height()), 7, 1), ink);
}

/// What a control made of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction<A> {
    /// It is for somebody else.
    Ignored,
    Used,
    Fired(A),
}

/// The pointer and keyboard state of a set of buttons.
pub struct Buttons<A> {
    pointer: Option<Pos>,
    pressed: Option<A>,
    focus: Option<A>,
    /// The focus shows only once the keyboard is in use.
    shows_focus: bool,
}

impl<A> Default for Buttons<A> {
    /// No button has the focus, so arrows and Enter are left for the game.
    fn default() -> Self {
        Self { pointer: None, pressed: None, focus: None, shows_focus: false }
    }
}

impl<A: Copy + PartialEq> Buttons<A> {
    /// A dialog's buttons: arrows and Tab move the focus, and Enter or Space fires it.
    pub fn focused(action: A) -> Self {
        Self { focus: Some(action), ..Self::default() }
    }

    pub fn handle(&mut self, event: Event, buttons: &[Button<A>]) -> Reaction<A> {
        self.pointer = event.pointer().or(self.pointer);
        match event {
            Event::Press(Mouse::Left, _) => {
                let under = self.hovered(buttons);
                self.pressed = under.filter(|button| button.is_enabled).map(|button| button.action);
                if under.is_some() { Reaction::Used } else { Reaction::Ignored }
            }
            Event::Release(Mouse::Left, _) => match (self.pressed.take(), self.hovered(buttons)) {
                (Some(action), Some(under)) if under.action == action && under.is_enabled => {
                    Reaction::Fired(action)
                }
                (Some(_), _) => Reaction::Used,
                (None, _) => Reaction::Ignored,
            },
            Event::FocusLost => {
                (self.pointer, self.pressed) = (None, None);
                Reaction::Ignored
            }
            Event::Key(key) => self.handle_key(key, buttons),
            _ => Reaction::Ignored,
        }
    }

    fn handle_key(&mut self, key: Key, buttons: &[Button<A>]) -> Reaction<A> {
        let live: Vec<_> = buttons.iter().filter(|button| button.is_enabled).collect();
        if let Some(button) = live.iter().find(|button| button.key == Some(key)) {
            return Reaction::Fired(button.action);
        }
        let Some(focus) = self.focus.filter(|_| !live.is_empty()) else { return Reaction::Ignored };
        let index = live.iter().position(|button| button.action == focus).unwrap_or(0);
        let next = match (key, key.arrow()) {
            (Key::Enter | Key::Space, _) => return Reaction::Fired(live[index].action),
            (Key::Tab, _) => live[(index + 1) % live.len()],
            (_, Some(step)) => neighbour(&live, live[index].area, step).unwrap_or(live[index]),
            _ => return Reaction::Ignored,
        };
        (self.focus, self.shows_focus) = (Some(next.action), true);
        Reaction::Used
    }

    /// The tip of the button under the pointer, or else of the one with the focus.
    pub fn tip(&self, buttons: &[Button<A>]) -> Option<Phrase> {
        let focused = || buttons.iter().find(|button| self.has_focus(button));
        self.hovered(buttons).or_else(focused)?.tip.clone()
    }

    pub fn is_sunk(&self, button: &Button<A>) -> bool {
        self.pressed == Some(button.action) && self.is_hovered(button)
    }

    pub fn draw(&self, canvas: &mut Canvas, buttons: &[Button<A>]) {
        for button in buttons {
            button.draw(canvas, self.is_sunk(button), self.is_hovered(button));
            if self.has_focus(button) {
                let has_margin = Font::for_text(&button.label) == Font::Normal;
                canvas.outline(button.area.grown(-i32::from(has_margin)), Colour::Blue);
            }
        }
    }

    pub fn has_focus(&self, button: &Button<A>) -> bool {
        self.shows_focus && self.focus == Some(button.action)
    }

    /// Whether the pointer is on `area`.
    pub fn is_over(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|at| area.contains(at))
    }

    pub fn is_hovered(&self, button: &Button<A>) -> bool {
        self.is_over(button.area.grown(2))
    }

    fn hovered<'a>(&self, buttons: &'a [Button<A>]) -> Option<&'a Button<A>> {
        buttons.iter().find(|button| self.is_hovered(button))
    }
}

/// The nearest button that lies wholly beyond `from` along `(dx, dy)`.
fn neighbour<'a, A>(
    buttons: &[&'a Button<A>],
    from: Rect,
    (dx, dy): (i32, i32),
) -> Option<&'a Button<A>> {
    let cost = |to: Rect| {
        let gap_x = (to.x0 - from.x1).max(from.x0 - to.x1).max(0);
        let gap_y = (to.y0 - from.y1).max(from.y0 - to.y1).max(0);
        let (x, y) = (to.centre().x - from.centre().x, to.centre().y - from.centre().y);
        let (along, across) = if dx == 0 { (gap_y, x.abs() / 16) } else { (gap_x, 99 * gap_y) };
        (along > 0 && x * dx + y * dy > 0).then_some(along + across)
    };
    let costs = buttons.iter().filter_map(|&button| Some((cost(button.area)?, button)));
    costs.min_by_key(|&(cost, _)| cost).map(|(_, button)| button)
}
