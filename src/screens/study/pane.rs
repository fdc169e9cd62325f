//! The pane above the move list: the engine's best lines, or the moves of the database's games.

use super::StudyScreen;
use super::action::{Action, Tab};
use super::analysis::{LINES, score_text, spelled};
use crate::records::index::{Filter, Played};
use crate::screens::board::Look;
use crate::ui::{Bevel, Button, Canvas, Colour, Font, Key, Label, Pos, Rect, label};
use crate::words::{Phrase, coordinates, phrase, verbatim};

const ENGINE_TAB: Rect = Rect::new(527, 76, 578, 91);
const GAMES_TAB: Rect = Rect { x0: 584, x1: 629, ..ENGINE_TAB };
const PANE: Rect = Rect::new(526, 98, 630, 266);
/// The last line of the pane.
const FOOT: Pos = Pos::new(PANE.x0 + 2, PANE.y1 - 10);
const LEFT_BUTTON: Rect = Rect::new(527, 274, 575, 289);
const RIGHT_BUTTON: Rect = Rect { x0: 581, x1: 629, ..LEFT_BUTTON };
const LINE_HEIGHT: i32 = 39;
const MOVE_HEIGHT: i32 = 13;
const MOVES: usize = 12;

impl<R: Look> StudyScreen<R> {
    pub(super) fn pane_buttons(&self) -> Vec<Button<Action>> {
        let tab = |area, label: Label, tab| {
            Button::new(area, label, Action::Tab(tab)).on(self.tab == tab)
        };
        let mut buttons = vec![
            tab(ENGINE_TAB, label!(engine_tab, 'e', engine_tab_tip), Tab::Engine),
            tab(GAMES_TAB, label!(games_tab, 'g', games_tab_tip), Tab::Games),
        ];
        if self.tab == Tab::Games {
            let area = Rect { x1: RIGHT_BUTTON.x1, ..LEFT_BUTTON };
            buttons.push(Button::new(area, label!(list_games, 'l', search_tip), Action::Search));
            return buttons;
        }
        let limit = match self.analysis.seconds() {
            seconds @ ..60 => phrase!(short_seconds, seconds),
            seconds => phrase!(short_minutes, minutes = seconds / 60),
        };
        let solve = match self.analysis.is_solving() {
            true => Button::new(RIGHT_BUTTON, phrase!(stop_button), Action::Stop).key(Key::Escape),
            false => Button::new(RIGHT_BUTTON, phrase!(solve_button), Action::Solve)
                .key(Key::Char('v'))
                .tip(R::SOLVE_TIP),
        };
        let longer = Label::new(limit, 'l', phrase!(longer_tip));
        buttons.push(Button::new(LEFT_BUTTON, longer, Action::Longer));
        buttons.push(solve.enabled(self.study.position().outcome().is_none()));
        buttons
    }

    fn played(&self) -> &[Played<R::Move>] {
        self.reached
            .as_ref()
            .map_or(&[], |(_, reached)| &reached.moves[..reached.moves.len().min(MOVES)])
    }

    /// The moves that the row of this number plays.
    pub(super) fn pane_line(&self, row: usize) -> Option<&[R::Move]> {
        match self.tab {
            Tab::Engine => {
                self.analysis.live.lines().get(row).filter(|_| row < LINES).map(|it| &it.moves[..])
            }
            Tab::Games => self.played().get(row).map(|played| std::slice::from_ref(&played.mv)),
        }
    }

    fn row_area(&self, row: usize) -> Rect {
        let height = if self.tab == Tab::Engine { LINE_HEIGHT } else { MOVE_HEIGHT };
        Rect::sized(PANE.top_left().offset(0, height * row as i32), PANE.width(), height)
    }

    pub(super) fn pane_row(&self, at: Pos) -> Option<usize> {
        (0..MOVES).find(|&row| PANE.contains(at) && self.row_area(row).contains(at))
    }

    /// What the status line says of the row under the pointer.
    pub(super) fn pane_tip(&self) -> Option<Phrase> {
        let (row, line) = (self.row?, self.pane_line(self.row?)?);
        let Some(Played { mv, games, results: [lost, drawn, won] }) =
            self.played().get(row).copied()
        else {
            let moves =
                coordinates(spelled::<R>(line).into_iter().take(8).collect::<Vec<_>>().join(" "));
            return Some(phrase!(line_tip, moves));
        };
        Some(phrase!(played_tip, mv = coordinates(mv), games, won, drawn, lost))
    }

    pub(super) fn draw_pane(&self, canvas: &mut Canvas) {
        canvas.panel(PANE, Colour::White, Bevel::SUNKEN);
        if let Some(row) = self.row.filter(|&row| self.pane_line(row).is_some()) {
            canvas.fill(self.row_area(row), Colour::Yellow);
        }
        let foot = match self.tab {
            Tab::Engine => self.draw_lines(canvas),
            Tab::Games => self.draw_played(canvas),
        };
        canvas.fill(Rect { y0: FOOT.y - 2, ..PANE }, Colour::LightGrey);
        canvas.text(Font::Normal, FOOT, foot, Colour::Black);
    }

    /// Returns the pane's last line.
    fn draw_lines(&self, canvas: &mut Canvas) -> Phrase {
        for (row, line) in self.analysis.live.lines().iter().take(LINES).enumerate() {
            let (area, moves) = (self.row_area(row), spelled::<R>(&line.moves));
            draw_row(canvas, area, coordinates(line.moves[0]), score_text::<R>(line));
            let rest = moves.get(1..).unwrap_or_default().join(" ");
            for (drop, text) in [15, 26].into_iter().zip(Font::Normal.wrap(&rest, area.width() - 4))
            {
                let at = area.top_left().offset(2, drop);
                canvas.text(Font::Normal, at, coordinates(text), Colour::DarkGrey);
            }
            canvas.fill(Rect { y0: area.y1, ..area }, Colour::LightGrey);
        }
        match self.analysis.live.depth() {
            Some(depth) if self.analysis.live.is_busy() => phrase!(depth_rising, depth),
            Some(depth) => phrase!(depth_reached, depth),
            None => Phrase::EMPTY,
        }
    }

    fn draw_played(&self, canvas: &mut Canvas) -> Phrase {
        let Some((_, reached)) = &self.reached else {
            let text = phrase!(no_database).to_string();
            canvas.paragraph(Font::Tall, PANE.grown(-3), &text, Colour::Black);
            return Phrase::EMPTY;
        };
        for (row, played) in self.played().iter().enumerate() {
            let score = played.score().map_or("-".into(), |score| format!("{:.0}%", 100.0 * score));
            let figures = verbatim(format_args!("{}{score:>5}", brief(played.games as usize)));
            draw_row(canvas, self.row_area(row), coordinates(played.mv), figures);
        }
        let count = verbatim(brief(reached.games.len()));
        match self.shelf.filter() == Filter::default() {
            true => phrase!(games_here, count),
            false => phrase!(games_filtered, count),
        }
    }
}

fn draw_row(canvas: &mut Canvas, area: Rect, mv: Phrase, figures: Phrase) {
    let figures = figures.to_string();
    canvas.text(Font::Normal, area.top_left().offset(2, 3), mv, Colour::Black);
    let at = Pos::new(area.x1 - Font::Normal.width(&figures), area.y0 + 3);
    canvas.text(Font::Normal, at, figures, Colour::Blue);
}

/// In at most four letters.
fn brief(count: usize) -> String {
    match count {
        ..10_000 => count.to_string(),
        10_000..1_000_000 => format!("{}k", count / 1_000),
        _ => format!("{:.1}M", count as f32 / 1e6),
    }
}
