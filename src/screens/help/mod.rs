//! Topics: the help pages, which cover the whole screen.
//!
//! Each game has a text for each language, and both have the same pages. The title of the first
//! page names the game's tab.
//!
//! ```text
//! = Snake            starts a page, with its title
//! # Controls         a heading
//! Plain lines are joined and wrapped. A blank line ends the paragraph.
//! - A bullet, on one line.
//! Space | Pause      a row of a two-column table
//! @ A caption        starts a diagram in the right-hand column
//! : ..*o.            a row of that diagram, for the game's painter
//! ```
//!
//! A page holds 19 lines of 48 Latin or 24 Chinese characters, beside a column 184 pixels wide and
//! 340 high for diagrams and their captions. A page without diagrams has lines of 73.

mod page;
mod pictures;
mod typeset;

pub use page::{Block, Diagram, Page};
pub use typeset::DIAGRAM_COLUMN;

use super::games::GAMES;
use super::{Context, Help, Listing, Request, Screen};
use crate::packed::packed;
use crate::ui::{Bevel, Button, Buttons, Canvas, Colour, Event, Font, Key, Pos, Reaction, Rect};
use crate::words::{Language, Phrase, phrase, verbatim};
use std::sync::LazyLock;

/// The light grey page, which the backdrop leaves blank.
pub const SHEET: Rect = Rect::new(18, 72, 621, 448);
pub const BANNER: Rect = Rect::new(24, 77, 615, 96);
const TAB_HEIGHT: i32 = 22;
const FOOTER: Rect = Rect::new(SHEET.x0 + 1, 456, SHEET.x1 - 1, 474);

static BACKDROP: LazyLock<Canvas> = LazyLock::new(|| Canvas::from_packed(packed!("topics.bmp")));

static GENERAL: Help = Help {
    english: include_str!("../../../assets/help/en.txt"),
    chinese: include_str!("../../../assets/help/zh.txt"),
    diagram: pictures::draw,
};

/// The pages under each tab: the general ones, then each game's.
pub fn chapters(language: Language) -> Vec<Vec<Page>> {
    let helps = [&GENERAL].into_iter().chain(GAMES.iter().map(|game| &game.help));
    helps.map(|help| Page::all_of(help, language)).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Chapter(usize),
    Turn(isize),
    Contents,
    Page(usize),
    Speak(Language),
    Close,
}

pub struct Topics {
    /// In each language.
    chapters: [Vec<Vec<Page>>; 2],
    /// Counted through all the chapters.
    page: usize,
    /// In the place of that page.
    shows_contents: bool,
    buttons: Buttons<Action>,
}

impl Topics {
    /// Opens on the page of `game`, or on the first.
    pub fn new(game: Option<&'static Listing>) -> Self {
        let index = game.and_then(|game| GAMES.iter().position(|other| other.name == game.name));
        let chapters = Language::ALL.map(chapters);
        let mut topics =
            Self { chapters, page: 0, shows_contents: false, buttons: Buttons::default() };
        topics.page = topics.first_page(index.map_or(0, |index| index + 1));
        topics
    }

    fn chapters(&self) -> &[Vec<Page>] {
        &self.chapters[Language::spoken() as usize]
    }

    fn first_page(&self, chapter: usize) -> usize {
        self.chapters()[..chapter].iter().map(Vec::len).sum()
    }

    fn last_page(&self) -> usize {
        self.first_page(self.chapters().len()) - 1
    }

    fn chapter(&self) -> usize {
        (1..self.chapters().len()).filter(|&chapter| self.first_page(chapter) <= self.page).count()
    }

    fn tabs(&self) -> Vec<Button<Action>> {
        let pitch = (SHEET.width() + 6) / self.chapters().len().max(6) as i32;
        let tab = |(index, pages): (usize, &Vec<Page>)| {
            let corner = SHEET.top_left().offset(index as i32 * pitch, -TAB_HEIGHT - 2);
            let label = Font::Tall.shorten(pages[0].title, pitch - 10);
            let area = Rect::sized(corner, pitch - 6, TAB_HEIGHT);
            Button::new(area, verbatim(label), Action::Chapter(index))
        };
        self.chapters().iter().enumerate().map(tab).collect()
    }

    fn push_buttons(&self) -> Vec<Button<Action>> {
        let (back, next, close) =
            (phrase!(topics_back), phrase!(topics_next), phrase!(topics_close));
        let footer = |x| Rect { x0: x, x1: x + 79, ..FOOTER };
        let switch = |x, language: Language| {
            let area = Rect::sized(Pos::new(x, 12), 72, FOOTER.height());
            Button::new(area, Phrase::from(language), Action::Speak(language))
                .on(language == Language::spoken())
        };
        let mut buttons = vec![
            Button::new(footer(FOOTER.x0), phrase!(topics_contents), Action::Contents)
                .key(Key::Char('c'))
                .on(self.shows_contents),
            Button::new(footer(236), back, Action::Turn(-1)).enabled(self.page > 0),
            Button::new(footer(324), next, Action::Turn(1)).enabled(self.page < self.last_page()),
            Button::new(footer(FOOTER.x1 - 79), close, Action::Close).key(Key::Escape),
            switch(FOOTER.x1 - 147, Language::English),
            switch(FOOTER.x1 - 71, Language::Chinese),
        ];
        buttons.extend(self.contents().filter(|_| self.shows_contents));
        buttons
    }

    /// A button for each page, in two columns. The games' rules come straight after the welcome.
    fn contents(&self) -> impl Iterator<Item = Button<Action>> {
        let rows = (self.last_page() + 1).div_ceil(2);
        let pitch = (SHEET.y1 - BANNER.y1 - 10) / rows as i32;
        let mut pages: Vec<_> = self.chapters().iter().flatten().enumerate().collect();
        pages[1..].rotate_left(self.first_page(1) - 1);
        pages.into_iter().enumerate().map(move |(listed, (place, page))| {
            let (column, row) = ((listed / rows) as i32, (listed % rows) as i32);
            let at = Pos::new(BANNER.x0 + 2 + 298 * column, BANNER.y1 + 10 + pitch * row);
            Button::new(Rect::sized(at, 290, 18), verbatim(page.title), Action::Page(place))
        })
    }

    /// What an event means that no button took.
    fn shortcut(&self, event: Event) -> Option<Action> {
        Some(match event {
            Event::Key(Key::Left | Key::Up | Key::PageUp | Key::Backspace) => Action::Turn(-1),
            Event::Key(Key::Right | Key::Down | Key::PageDown | Key::Space) => Action::Turn(1),
            Event::Key(Key::Home) => Action::Turn(isize::MIN),
            Event::Key(Key::End) => Action::Turn(isize::MAX),
            Event::Key(Key::Tab) => Action::Chapter((self.chapter() + 1) % self.chapters().len()),
            Event::Key(Key::Char('l')) => Action::Speak(match Language::spoken() {
                Language::English => Language::Chinese,
                Language::Chinese => Language::English,
            }),
            Event::Wheel(notches) => Action::Turn(notches.signum() as isize),
            Event::Press(..) | Event::Key(Key::Enter) => Action::Close,
            _ => return None,
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.shows_contents = match action {
            Action::Contents => !self.shows_contents,
            Action::Speak(_) => self.shows_contents,
            _ => false,
        };
        match action {
            Action::Contents => {}
            Action::Page(page) => self.page = page,
            Action::Chapter(chapter) => self.page = self.first_page(chapter),
            Action::Turn(pages) => self.page = self.page.saturating_add_signed(pages),
            Action::Speak(language) => {
                context.change_settings(move |settings| settings.language = Some(language));
            }
            Action::Close => context.request(Request::Close),
        }
        self.page = self.page.min(self.last_page());
    }

    /// The open tab stands taller than the rest, and is one piece with the sheet.
    fn draw_tab(&self, canvas: &mut Canvas, tab: &Button<Action>) {
        let is_open = tab.action == Action::Chapter(self.chapter());
        let sink = i32::from(self.buttons.is_sunk(tab));
        let (area, face, ink) = if is_open {
            (Rect { y1: SHEET.y0 - 1, ..tab.area }, Colour::LightGrey, Colour::Black)
        } else {
            (Rect { y0: tab.area.y0 + 3 + sink, ..tab.area }, Colour::DarkGrey, Colour::White)
        };
        let bevel = if is_open { Bevel::RAISED } else { Bevel(Colour::LightGrey, Colour::Black) };
        canvas.clipped(Rect { y1: area.y1, ..area.grown(2) }, |canvas| {
            canvas.outline(area.grown(2), Colour::Black);
            canvas.panel(area, face, bevel);
        });
        canvas.centred_text(Font::Tall, area.centre().offset(0, -2), &tab.label, ink);
    }
}

impl Screen for Topics {
    fn name(&self) -> &'static str {
        "topics"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        let mut buttons = self.tabs();
        buttons.extend(self.push_buttons());
        let action = match self.buttons.handle(event, &buttons) {
            Reaction::Fired(action) => Some(action),
            // A click that misses a title must not close the list.
            Reaction::Ignored if self.shows_contents && matches!(event, Event::Press(..)) => None,
            Reaction::Ignored => self.shortcut(event),
            Reaction::Used => None,
        };
        if let Some(action) = action {
            self.act(action, context);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        canvas.blit(&BACKDROP, Pos::default());
        self.tabs().iter().for_each(|tab| self.draw_tab(canvas, tab));
        self.buttons.draw(canvas, &self.push_buttons());

        let title = BANNER.top_left().offset(5, 2);
        if self.shows_contents {
            return canvas.text(Font::Tall, title, phrase!(topics_contents), Colour::Yellow);
        }
        let chapter = self.chapter();
        let page = &self.chapters()[chapter][self.page - self.first_page(chapter)];
        let number = format!("{} / {}", self.page + 1, self.last_page() + 1);
        let corner = title.offset(BANNER.width() - 10 - Font::Tall.width(&number), 0);
        canvas.text(Font::Tall, title, page.title, Colour::Yellow);
        canvas.text(Font::Tall, corner, &number, Colour::White);
        page.draw_text(canvas);
        page.draw_diagrams(canvas);
    }

    fn status(&self, _: &Context) -> Phrase {
        Phrase::EMPTY
    }

    fn is_whole_screen(&self) -> bool {
        true
    }
}
