//! The page of habits: a row for each fault, with a bar for each game.

use super::HabitsScreen;
use super::layout::{BARS, FIND, FIRST_ROW, NAME, ROWS, TEXT_WIDTH, WINDOW, row_area};
use crate::screens::board::{Look, Prose};
use crate::teaching::{Recurring, Trend};
use crate::ui::layout::CLIENT;
use crate::ui::{Bevel, Canvas, Colour, Font, Pos, Rect, draw_window, label_width};
use crate::words::{Phrase, phrase};

impl<R: Look> HabitsScreen<R> {
    pub(super) fn texts(&self) -> Vec<Prose> {
        let text = |(row, fault): (usize, &Recurring)| {
            let area = Rect::sized(row_area(row).top_left().offset(6, 22), TEXT_WIDTH, 54);
            Prose::new(area, &fault.topic.habit, R::TERMS)
        };
        self.habits.faults.iter().take(ROWS).enumerate().map(text).collect()
    }

    pub(super) fn draw_page(&self, canvas: &mut Canvas) {
        canvas.fill(CLIENT, Colour::Blue);
        draw_window(canvas, WINDOW, phrase!(habits_page_title, game = R::TITLE));
        let player = phrase!(player_field);
        canvas.label(
            Pos::new(NAME.x0 - 6 - label_width(&player), NAME.y0 + 7),
            player,
            Colour::Black,
        );
        self.name.draw(canvas);
        let (done, left) = (self.reviewed.len(), self.waiting.games.len());
        let progress = match self.review {
            Some(_) => phrase!(reviewing, done, length = done + left),
            None if done > 0 => phrase!(habits_sample, count = done, stage = self.habits.stage),
            None => Phrase::EMPTY,
        };
        canvas.text(Font::Tall, Pos::new(FIND.x1 + 12, NAME.y0 + 2), progress, Colour::Blue);
        for (row, fault) in self.habits.faults.iter().take(ROWS).enumerate() {
            draw_row(canvas, row_area(row), fault);
        }
        self.texts().iter().for_each(|prose| prose.draw(canvas));
        let note = match () {
            _ if !self.habits.faults.is_empty() => return,
            _ if self.is_busy() => phrase!(habits_wait),
            _ if done > 0 => phrase!(no_habits),
            _ if !self.waiting.name.is_empty() => phrase!(no_games_of_player, game = R::TITLE),
            _ if self.file.is_some() => phrase!(no_names_in_file),
            _ => phrase!(no_games_for_habits, game = R::TITLE),
        };
        canvas.paragraph(Font::Tall, FIRST_ROW.grown(-6), &note.to_string(), Colour::Black);
    }
}

fn draw_row(canvas: &mut Canvas, area: Rect, fault: &Recurring) {
    canvas.panel(area, Colour::White, Bevel::SUNKEN);
    let (at, total) = (area.top_left().offset(6, 3), fault.counts.len());
    canvas.text(Font::Tall, at, &fault.topic.name, Colour::Red);
    let games = phrase!(habit_games, count = fault.games(), total).to_string();
    canvas.text(
        Font::Tall,
        at.offset(TEXT_WIDTH - 4 - Font::Tall.width(&games), 0),
        games,
        Colour::Blue,
    );

    let chart = BARS.offset(area.x0, area.y0);
    canvas.panel(chart, Colour::LightGrey, Bevel::SUNKEN);
    let (most, pitch) =
        (fault.counts.iter().copied().fold(3, usize::max), (chart.width() - 3) / total as i32);
    for (game, &count) in (0..).zip(&fault.counts) {
        let (x, height) =
            (chart.x0 + 3 + pitch * game, count as i32 * (chart.height() - 6) / most as i32);
        let colour = if count == 0 { Colour::Green } else { Colour::Red };
        canvas.fill(Rect::new(x, chart.y1 - 3 - height, x + pitch - 4, chart.y1 - 2), colour);
    }
    if let Some(trend) = fault.trend() {
        let ink = match trend {
            Trend::Gone | Trend::Rarer => Colour::Green,
            Trend::Steady => Colour::Black,
            Trend::Commoner => Colour::Red,
        };
        canvas.centred_text(
            Font::Tall,
            Pos::new(chart.centre().x, chart.y1 + 13),
            Phrase::from(trend),
            ink,
        );
    }
}
