//! The school: the course with today's practice, the problems and the opponents.

mod activity;
mod exercise;
mod graph;
mod map;
mod opponents;
mod page;
mod problems;
mod scenery;
mod today;

use super::board::Look;
use super::cell_art::draw_stars;
use super::sets::SetList;
use super::{Context, Request, Screen};
use crate::teaching::{Activity, Difficulty, Progress, Today};
use crate::ui::layout::{self, CLIENT, LEFT_PANEL};
use crate::ui::{Button, Buttons, Canvas, Colour, Event, Label, Pos, Reaction, Rect, label};
use crate::words::{Phrase, phrase};
pub use activity::begin;
pub use exercise::{CARD, Exercise};
pub use map::stop_at;
use page::{Action, Page, SHEET};
pub use today::end_day;

const FIRST_BUTTON: Rect = Rect::sized(Pos::new(13, 128), 98, 17);
const STARS: Pos = Pos::new(LEFT_PANEL.centre().x, 290);

pub struct SchoolScreen<R: Look> {
    progress: Progress<R>,
    today: Today,
    due_mistakes: usize,
    page: Page,
    difficulty: Option<Difficulty>,
    /// The title of the next game that has a school.
    other: Phrase,
    buttons: Buttons<Action>,
    /// Until the first tick, and while another screen has its place.
    is_stale: bool,
}

impl<R: Look> SchoolScreen<R> {
    pub fn new(other: Phrase, context: &mut Context) -> Self {
        let (progress, day) = (context.store.load::<Progress<R>>(), context.wall.date());
        let due_mistakes = progress.due_mistakes(day).count();
        Self {
            today: progress.today(day),
            due_mistakes,
            page: Page::Course(map::first_chapter(&progress)),
            progress,
            difficulty: None,
            other,
            buttons: Buttons::focused(Action::Next),
            is_stale: true,
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        end_day::<R>(context);
        let fresh = Self::new(self.other.clone(), context);
        let has_moved_on =
            map::first_chapter(&self.progress) != map::first_chapter(&fresh.progress);
        let page = if has_moved_on { fresh.page } else { self.page };
        *self = Self { page, difficulty: self.difficulty, is_stale: false, ..fresh };
    }

    /// Those that are drawn as buttons.
    fn buttons(&self) -> Vec<Button<Action>> {
        let (due, level) = (self.due_mistakes, self.progress.opponent());
        let button = |row: i32, label: Label, action| {
            Button::new(FIRST_BUTTON.offset(0, 25 * row), label, action)
        };
        let tab = |row, label, page| button(row, label, Action::Turn(page)).on(page == self.page);
        let course = match self.page {
            Page::Course(_) => self.page,
            _ => Page::Course(map::first_chapter(&self.progress)),
        };
        let mistakes_tip = if due > 0 { phrase!(mistakes_tip) } else { phrase!(no_mistakes_tip) };
        let mistakes = Label::new(phrase!(mistakes_button, due), 'm', mistakes_tip);
        let play_tip = phrase!(school_play_tip, level = level.creature());
        let mut buttons = vec![
            tab(0, label!(course_button, 'c', course_tip), course),
            tab(1, label!(problems_button, 'r', problems_tip), Page::Problems),
            tab(2, label!(opponents_button, 'n', opponents_tip), Page::Opponents),
            button(
                4,
                Label::new(phrase!(school_play), 'p', play_tip),
                Action::Shortcut(Activity::Play(level)),
            ),
            button(5, mistakes, Action::Shortcut(Activity::Mistakes)).enabled(due > 0),
            button(3, label!(sets, 's', sets_tip), Action::Sets),
            button(
                11,
                Label::new(self.other.clone(), 'o', phrase!(other_school_tip)),
                Action::OtherGame,
            ),
            button(12, label!(quit, 'q', school_quit_tip), Action::Quit),
        ];
        match self.page {
            Page::Course(first) => {
                buttons.extend(today::button(&self.today));
                buttons.extend(map::buttons(&self.progress, first));
            }
            Page::Problems => buttons.extend(problems::buttons::<R>(self.difficulty)),
            Page::Opponents => {}
        }
        buttons
    }

    /// All that can be clicked.
    fn targets(&self) -> Vec<Button<Action>> {
        let mut targets = self.buttons();
        match self.page {
            Page::Course(first) => targets.extend(map::places(&self.progress, first)),
            Page::Problems => {}
            Page::Opponents => targets.extend(opponents::places(&self.progress)),
        }
        targets
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let activity = match action {
            Action::Next => self.today.next,
            Action::Begin(activity) | Action::Shortcut(activity) => Some(activity),
            Action::Turn(page) => return self.page = page,
            Action::Unroll(first) => return self.page = Page::Course(first),
            Action::Choose(difficulty) => return self.difficulty = difficulty,
            Action::Sets => return SetList::show(context),
            Action::OtherGame => return context.request(Request::OtherSchool),
            Action::Quit => return context.request(Request::Home),
        };
        self.is_stale = true;
        activity.into_iter().for_each(|activity| begin::<R>(activity, context));
    }

    fn draw_side_panel(&self, canvas: &mut Canvas) {
        layout::draw_title(canvas, R::TITLE);
        layout::draw_caption(canvas, LEFT_PANEL, 90, phrase!(school), Colour::White);
        let stars: usize = R::LESSONS.iter().map(|it| usize::from(self.progress.stars(it))).sum();
        draw_stars(canvas, STARS.offset(0, 6), 9, if stars > 0 { 3 } else { 0 });
        let caption = phrase!(stars_earned, stars, count = 3 * R::LESSONS.len());
        layout::draw_caption(canvas, LEFT_PANEL, STARS.y + 22, caption, Colour::Yellow);
        if let days @ 2.. = self.progress.days_running(self.today.day) {
            let caption = phrase!(days_running, days);
            layout::draw_caption(canvas, LEFT_PANEL, STARS.y + 56, caption, Colour::LightGreen);
        }
    }
}

impl<R: Look> Screen for SchoolScreen<R> {
    fn name(&self) -> &'static str {
        R::SCHOOL
    }

    fn topic(&self) -> &'static str {
        R::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if event == Event::Tick && (self.is_stale || self.today.day != context.wall.date()) {
            self.refresh(context);
        } else if let Reaction::Fired(action) = self.buttons.handle(event, &self.targets()) {
            self.act(action, context);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        canvas.fill(CLIENT, Colour::Blue);
        self.draw_side_panel(canvas);
        match self.page {
            Page::Course(first) => {
                canvas.fill(SHEET.grown(2), Colour::Black);
                today::draw::<R>(canvas, &self.today);
                map::draw(canvas, &self.progress, first, &self.buttons);
            }
            Page::Problems => problems::draw(canvas, &self.progress),
            Page::Opponents => opponents::draw(canvas, &self.progress, &self.buttons),
        }
        self.buttons.draw(canvas, &self.buttons());
    }

    fn status(&self, _: &Context) -> Phrase {
        self.buttons.tip(&self.targets()).unwrap_or(match self.page {
            Page::Course(_) if self.today.next.is_some() => phrase!(school_status),
            Page::Course(_) => phrase!(map_status),
            Page::Problems => phrase!(problems_status),
            Page::Opponents => phrase!(opponents_status),
        })
    }
}
