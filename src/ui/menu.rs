//! The menu bar: click-then-click, press-drag-release, and the keyboard.

use super::button::draw_keyed_label;
use super::{
    Bevel, Canvas, Colour, Event, Font, Key, Mouse, Pos, Reaction, Rect, SCREEN, Target,
    label_width,
};
use crate::words::{Device, Phrase, phrase, verbatim};

const FIRST_TITLE: Rect = Rect::new(8, 25, 48, 40);
const TITLE_PITCH: i32 = 53;
const PANEL_TOP: i32 = 46;
const MIN_WIDTH: i32 = 88;
/// As high as leaves room for the longest menu.
const TOUCH_ROW_HEIGHT: i32 = 24;

/// A title, and either rows or a command of its own. Alt and its first letter in English reach it.
pub enum Menu<C> {
    Rows(Phrase, Vec<Row<C>>),
    Direct(Phrase, C),
}

pub struct Row<C> {
    pub label: Phrase,
    /// The shortcut works whether the menu is open or not.
    pub shortcut: Option<Key>,
    pub command: C,
    pub has_groove_above: bool,
}

pub struct MenuBar<C> {
    menus: Vec<Menu<C>>,
    open: Option<usize>,
    row: Option<usize>,
    is_held: bool,
}

impl<C> Menu<C> {
    fn title(&self) -> &Phrase {
        let (Self::Rows(title, _) | Self::Direct(title, _)) = self;
        title
    }

    fn font(&self) -> Font {
        Font::for_text(&self.title().to_string())
    }

    /// The original's 14 pixels, or more for Chinese or a finger.
    fn row_height(&self) -> i32 {
        if Device::used() == Device::Touch { TOUCH_ROW_HEIGHT } else { self.font().height() + 6 }
    }

    fn rows(&self) -> &[Row<C>] {
        match self {
            Self::Rows(_, rows) => rows,
            Self::Direct(..) => &[],
        }
    }
}

impl<C> Row<C> {
    fn shortcut_text(&self) -> String {
        let can_be_pressed = |key: &Key| match Device::used() {
            Device::Desktop => true,
            Device::Browser => !key.is_browsers(),
            Device::Touch => false,
        };
        match self.shortcut.filter(can_be_pressed) {
            Some(Key::Ctrl(letter)) => {
                phrase!(ctrl_key, letter = verbatim(letter.to_ascii_uppercase())).to_string()
            }
            // The original's Help menu has no room for F1.
            Some(Key::F11) => phrase!(f11_key).to_string(),
            _ => String::new(),
        }
    }
}

fn title_area(menu: usize) -> Rect {
    FIRST_TITLE.offset(TITLE_PITCH * menu as i32, 0)
}

fn initial(label: &Phrase) -> Option<char> {
    label.in_writing().to_ascii_lowercase().chars().next()
}

impl<C: Copy> MenuBar<C> {
    pub fn new(menus: Vec<Menu<C>>) -> Self {
        Self { menus, open: None, row: None, is_held: false }
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// `is_enabled` greys commands out, for the rows and their shortcuts alike.
    pub fn handle(&mut self, event: Event, is_enabled: impl Fn(C) -> bool) -> Reaction<C> {
        let was_open = self.is_open();
        let command = match event {
            Event::Press(Mouse::Left, at) => self.press(at),
            Event::Release(Mouse::Left, at) if was_open => self.release(at),
            Event::Move(at) if was_open => self.track(at),
            Event::Key(key) => self.key(key),
            Event::Press(Mouse::Right, _) => self.show(None),
            Event::FocusLost => {
                self.show(None);
                return Reaction::Ignored;
            }
            Event::Tick => return Reaction::Ignored,
            _ => None,
        };
        match command {
            Some(command) if is_enabled(command) => {
                self.show(None);
                Reaction::Fired(command)
            }
            None if !was_open && !self.is_open() => Reaction::Ignored,
            _ => Reaction::Used,
        }
    }

    fn show(&mut self, menu: Option<usize>) -> Option<C> {
        (self.open, self.row) = (menu, None);
        self.is_held &= menu.is_some();
        None
    }

    fn press(&mut self, at: Pos) -> Option<C> {
        self.is_held = true;
        if self.open.is_some_and(|menu| self.panel(menu).contains(at)) {
            return self.track(at);
        }
        self.show(self.title_at(at).filter(|&title| self.open != Some(title)))
    }

    fn track(&mut self, at: Pos) -> Option<C> {
        // Only a press arms Exit, so that sliding along the bar cannot end the program.
        let title = self.title_at(at).filter(|&title| !self.menus[title].rows().is_empty());
        self.open = title.or(self.open);
        let menu = self.open?;
        self.row = match self.menus[menu] {
            Menu::Rows(..) => self.row_areas(menu).position(|area| area.contains(at)),
            Menu::Direct(..) => title_area(menu).contains(at).then_some(0),
        };
        None
    }

    fn release(&mut self, at: Pos) -> Option<C> {
        if !std::mem::take(&mut self.is_held) {
            return None;
        }
        self.track(at);
        match self.row {
            Some(_) => self.selected(),
            None if self.title_at(at) == self.open => None,
            None => self.show(None),
        }
    }

    fn key(&mut self, key: Key) -> Option<C> {
        let mut all_rows = self.menus.iter().flat_map(Menu::rows);
        if let Some(row) = all_rows.find(|row| row.shortcut == Some(key)) {
            return Some(row.command);
        }
        if let Key::Alt(letter) = key {
            let menu = self.menus.iter().position(|menu| initial(menu.title()) == Some(letter))?;
            (self.open, self.row) = (Some(menu), Some(0));
            return self.selected().filter(|_| self.menus[menu].rows().is_empty());
        }
        if key == Key::F10 && !self.is_open() {
            (self.open, self.row) = (Some(0), Some(0));
            return None;
        }
        let menu = self.open?;
        let rows = self.menus[menu].rows();
        let (count, menus) = (rows.len().max(1), self.menus.len());
        match key {
            Key::Escape | Key::F10 => return self.show(None),
            Key::Enter | Key::Space => return self.selected(),
            Key::Down => self.row = Some(self.row.map_or(0, |row| (row + 1) % count)),
            Key::Up => self.row = Some((self.row.unwrap_or(0) + count - 1) % count),
            Key::Right => (self.open, self.row) = (Some((menu + 1) % menus), Some(0)),
            Key::Left => (self.open, self.row) = (Some((menu + menus - 1) % menus), Some(0)),
            Key::Char(letter) => {
                let after = self.row.map_or(0, |row| row + 1);
                let mut order = (after..after + rows.len()).map(|row| row % count);
                self.row =
                    order.find(|&row| initial(&rows[row].label) == Some(letter)).or(self.row);
            }
            _ => {}
        }
        None
    }

    fn selected(&self) -> Option<C> {
        match &self.menus[self.open?] {
            Menu::Rows(_, rows) => Some(rows[self.row?].command),
            Menu::Direct(_, command) => Some(*command),
        }
    }

    fn title_at(&self, at: Pos) -> Option<usize> {
        (0..self.menus.len()).find(|&menu| title_area(menu).grown(2).contains(at))
    }

    fn panel(&self, menu: usize) -> Rect {
        let rows = self.menus[menu].rows();
        let widths = rows.iter().map(|row| match label_width(row.shortcut_text()) {
            0 => label_width(&row.label),
            keys => label_width(&row.label) + keys + 16,
        });
        let width = (widths.max().unwrap_or(0) + 12).max(MIN_WIDTH);
        let top_left = Pos::new(title_area(menu).x0 + 1, PANEL_TOP);
        Rect::sized(top_left, width, self.menus[menu].row_height() * rows.len() as i32 + 1)
    }

    fn row_areas(&self, menu: usize) -> impl Iterator<Item = Rect> {
        let (panel, menu) = (self.panel(menu), &self.menus[menu]);
        let first = Rect::sized(panel.top_left(), panel.width(), menu.row_height());
        (0..menu.rows().len() as i32).map(move |row| first.offset(0, row * first.height()))
    }

    pub fn draw(&self, canvas: &mut Canvas, is_enabled: impl Fn(C) -> bool) {
        if self.is_open() {
            canvas.target(SCREEN, Target::Cover);
        }
        for (index, menu) in self.menus.iter().enumerate() {
            canvas.target(title_area(index), Target::Button);
            // Two Chinese characters and their letter take the whole box.
            let (dx, dy) = if menu.font() == Font::Tall { (0, 4) } else { (4, 5) };
            let (at, title) = (title_area(index).top_left().offset(dx, dy), menu.title());
            draw_keyed_label(canvas, at, &title.to_string(), initial(title), Colour::Black);
        }
        let Some(menu) = self.open else { return };
        canvas.bevel(title_area(menu), Bevel::SUNKEN);
        let rows = self.menus[menu].rows();
        if !rows.is_empty() {
            canvas.hide(self.panel(menu).grown(1));
            canvas.target(self.panel(menu), Target::Plain);
            canvas.panel(self.panel(menu), Colour::LightGrey, Bevel::RAISED);
        }
        for (index, (row, area)) in rows.iter().zip(self.row_areas(menu)).enumerate() {
            if row.has_groove_above {
                let groove = Rect::new(area.x0 + 1, area.y0, area.x1 - 1, area.y0);
                canvas.fill(groove.offset(0, -1), Colour::DarkGrey);
                canvas.fill(groove, Colour::White);
            }
            let is_selected = self.row == Some(index);
            if is_selected {
                canvas.fill(Rect { y0: area.y0 + 1, y1: area.y1 - 1, ..area }, Colour::Blue);
            }
            let ink = match (is_enabled(row.command), is_selected) {
                (true, true) => Colour::Yellow,
                (true, false) => Colour::Black,
                (false, true) => Colour::LightGrey,
                (false, false) => Colour::DarkGrey,
            };
            let y = area.centre().y - 3;
            canvas.label(Pos::new(area.x0 + 6, y), &row.label, ink);
            let keys = row.shortcut_text();
            canvas.label(Pos::new(area.x1 - 4 - label_width(&keys), y), &keys, ink);
        }
    }
}
