//! What the progress page shows.

use super::{SchoolScreen, graph, rung_area, theme_area};
use crate::model::Level;
use crate::screens::board::Look;
use crate::teaching::{Activity, Success};
use crate::ui::layout::{self, LEFT_PANEL, RIGHT_PANEL};
use crate::ui::{Bevel, Canvas, Colour, Font, Pos, Rect};
use crate::words::{Phrase, phrase};

/// Until then, the opponent is a guess.
const PLACING_GAMES: usize = 5;
const MARGIN: i32 = 130;
const ADVICE: Rect = Rect::new(MARGIN, 76, 510, 115);
const GRAPH: Rect = Rect::new(MARGIN, 143, 510, 238);

fn heading(canvas: &mut Canvas, y: i32, text: Phrase) {
    canvas.text(Font::Tall, Pos::new(MARGIN, y), text, Colour::Blue);
}

/// At the right end of a heading's line.
fn figure(canvas: &mut Canvas, y: i32, text: Phrase) {
    let text = text.to_string();
    canvas.text(Font::Tall, Pos::new(GRAPH.x1 - Font::Tall.width(&text), y), text, Colour::Black);
}

impl<R: Look> SchoolScreen<R> {
    pub(super) fn draw_page(&self, canvas: &mut Canvas) {
        layout::draw_table(canvas, Colour::LightGrey);
        layout::draw_title(canvas, R::TITLE);
        layout::draw_caption(canvas, LEFT_PANEL, 90, phrase!(school), Colour::White);
        if let days @ 2.. = self.standing.days_running {
            let caption = phrase!(days_running, days);
            layout::draw_caption(canvas, LEFT_PANEL, 290, caption, Colour::LightGreen);
        }
        heading(canvas, 57, phrase!(next_heading));
        canvas.panel(ADVICE, Colour::White, Bevel::SUNKEN);
        let text = Rect { x1: super::NEXT.x0 - 8, ..ADVICE.grown(-2) }.offset(3, 1);
        canvas.paragraph(Font::Tall, text, &self.advice().to_string(), Colour::Black);
        self.draw_rating(canvas);
        let done = R::LESSONS.iter().filter(|lesson| self.progress.has_done(lesson)).count();
        heading(canvas, 264, phrase!(lessons_heading));
        figure(canvas, 264, phrase!(lessons_done, done, count = R::LESSONS.len()));
        self.draw_themes(canvas);
        self.draw_ladder(canvas);
    }

    fn advice(&self) -> Phrase {
        match self.standing.next {
            Activity::Play(level) if self.progress.games.len() < PLACING_GAMES => {
                phrase!(advise_first_game, level)
            }
            Activity::Play(level) => phrase!(advise_game, level),
            Activity::Lesson(index) => {
                phrase!(advise_lesson, number = index + 1, title = R::LESSONS[index].title.clone())
            }
            Activity::Problems(Some(theme)) => phrase!(advise_theme, theme = theme.name.clone()),
            Activity::Problems(None) => phrase!(advise_problems),
            Activity::ProblemOfTheDay => phrase!(advise_daily),
            Activity::Mistakes => phrase!(advise_mistakes, due = self.standing.due_mistakes),
        }
    }

    fn draw_rating(&self, canvas: &mut Canvas) {
        let (games, ratings) = (&self.progress.games, &self.standing.ratings);
        heading(canvas, 123, phrase!(rating_heading));
        canvas.panel(GRAPH, Colour::Black, Bevel::SUNKEN);
        if games.is_empty() {
            let text = phrase!(no_rating).to_string();
            canvas.paragraph(Font::Tall, GRAPH.grown(-12), &text, Colour::LightGrey);
        } else {
            let rating = ratings[games.len()];
            let points = match rating.is_provisional() {
                true => phrase!(provisional_rating, points = rating.points()),
                false => rating.points().into(),
            };
            figure(canvas, 123, phrase!(rating_figure, points, count = games.len()));
            graph::draw::<R>(canvas, GRAPH, games, ratings);
        }
        canvas.label(Pos::new(MARGIN, GRAPH.y1 + 8), phrase!(rating_is_ours), Colour::DarkGrey);
    }

    fn draw_themes(&self, canvas: &mut Canvas) {
        heading(canvas, 310, phrase!(problems_heading));
        let (solved, count) = (self.progress.problems_solved(), R::problems().len());
        figure(canvas, 310, phrase!(problems_solved, solved, count));
        for (index, theme) in R::THEMES.iter().enumerate() {
            let record = self.progress.theme_record(theme);
            let (solved, tried) = (record.solved, record.tried);
            let (text, ink) = match tried {
                0 => continue,
                _ if record.is_strong() => (phrase!(strong_theme, solved, tried), Colour::Blue),
                _ if record.is_weak() => (phrase!(weak_theme, solved, tried), Colour::Red),
                _ => (phrase!(fair_theme, solved, tried), Colour::Black),
            };
            let area = theme_area(index);
            canvas.label(Pos::new(area.x1 + 7, area.y0 + 4), text, ink);
        }
    }

    fn draw_ladder(&self, canvas: &mut Canvas) {
        layout::draw_caption(canvas, RIGHT_PANEL, 59, phrase!(ladder_heading), Colour::White);
        let opponent = self.standing.opponent;
        for level in Level::LADDER {
            let beside = Pos::new(RIGHT_PANEL.x0 + 10, rung_area(level).centre().y);
            if level == opponent {
                canvas.arrowhead(beside.offset(5, 0), (1, 0), 8, Colour::Yellow);
            } else if self.count(level, Success::Won) > 0 {
                canvas.check_mark(beside, Colour::LightGreen);
            }
        }
    }
}
