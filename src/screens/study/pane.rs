//! The pane above the move list: the engine's best lines, or the moves of the database's games.

use super::StudyScreen;
use super::action::{Action, Tab};
use super::analysis::{score_text, spelled};
use crate::model::{Forcing, Line};
use crate::records::index::{Filter, Played};
use crate::screens::board::Look;
use crate::ui::{Bevel, Button, Canvas, Colour, Font, Key, Label, Pos, Rect, label};
use crate::words::{Phrase, coordinates, phrase, verbatim};

const ENGINE_TAB: Rect = Rect::new(527, 76, 578, 91);
const GAMES_TAB: Rect = Rect { x0: 584, x1: 629, ..ENGINE_TAB };
const PANE: Rect = Rect::new(526, 98, 630, 266);
const FOOT_HEIGHT: i32 = 13;
const LEFT_BUTTON: Rect = Rect::new(527, 274, 575, 289);
const RIGHT_BUTTON: Rect = Rect { x0: 581, x1: 629, ..LEFT_BUTTON };
const WIDE_BUTTON: Rect = Rect { x1: RIGHT_BUTTON.x1, ..LEFT_BUTTON };
/// The button for the defences takes so much of the pane.
const DEFENCES_HEIGHT: i32 = 24;
const MOVE_HEIGHT: i32 = 13;
/// Of each row of a line's later moves.
const SEQUEL_HEIGHT: i32 = 11;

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
            let search = label!(search_button, 's', search_tip);
            buttons.push(Button::new(WIDE_BUTTON, search, Action::Search));
            return buttons;
        }
        let limit = match self.analysis.seconds() {
            seconds @ ..60 => phrase!(short_seconds, seconds),
            seconds => phrase!(short_minutes, minutes = seconds / 60),
        };
        let (label, tip) = match self.analysis.forcing() {
            None => (phrase!(solve_button), R::SOLVE_TIP),
            Some(Forcing::Fours) => (phrase!(solve_fours_button), phrase!(by_fours_tip)),
            Some(Forcing::Threes) => (phrase!(solve_threes_button), phrase!(by_threes_tip)),
        };
        let solve = match self.analysis.is_solving() {
            true => Button::new(RIGHT_BUTTON, phrase!(stop_button), Action::Stop).key(Key::Escape),
            false => Button::new(RIGHT_BUTTON, Label::new(label, 'v', tip), Action::Solve),
        };
        let longer = Label::new(limit, 'l', phrase!(longer_tip));
        buttons.push(Button::new(LEFT_BUTTON, longer, Action::Longer));
        buttons.push(solve.enabled(self.study.position().outcome().is_none()));
        if R::HAS_THREATS {
            let area = WIDE_BUTTON.offset(0, -DEFENCES_HEIGHT);
            let button =
                Button::new(area, label!(defences_button, 'x', defences_tip), Action::Defences);
            buttons.push(button.on(self.analysis.wants_defences));
        }
        buttons
    }

    fn pane_area(&self) -> Rect {
        let has_defences = R::HAS_THREATS && self.tab == Tab::Engine;
        Rect { y1: PANE.y1 - if has_defences { DEFENCES_HEIGHT } else { 0 }, ..PANE }
    }

    /// How many rows it has, and the height of each.
    fn rows(&self) -> (usize, i32) {
        let room = self.pane_area().height() - FOOT_HEIGHT;
        let count = match self.tab {
            Tab::Engine if self.analysis.is_one_line() => 1,
            Tab::Engine if !self.analysis.has_defences() => self.analysis.choices.lines() as i32,
            _ => room / MOVE_HEIGHT,
        };
        (count as usize, room / count)
    }

    fn played(&self) -> &[Played<R::Move>] {
        let moves = self.reached.as_ref().map_or(&[][..], |(_, reached)| &reached.moves);
        &moves[..moves.len().min(self.rows().0)]
    }

    fn listed_lines(&self) -> &[Line<R::Move>] {
        let lines = self.analysis.lines();
        &lines[..lines.len().min(self.rows().0)]
    }

    /// The moves that the row of this number plays.
    pub(super) fn pane_line(&self, row: usize) -> Option<&[R::Move]> {
        match self.tab {
            Tab::Engine => self.listed_lines().get(row).map(|line| &line.moves[..]),
            Tab::Games => self.played().get(row).map(|played| std::slice::from_ref(&played.mv)),
        }
    }

    fn row_area(&self, row: usize) -> Rect {
        let height = self.rows().1;
        Rect::sized(PANE.top_left().offset(0, height * row as i32), PANE.width(), height)
    }

    pub(super) fn pane_row(&self, at: Pos) -> Option<usize> {
        (0..self.rows().0).find(|&row| self.row_area(row).contains(at))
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
        let pane = self.pane_area();
        canvas.panel(pane, Colour::White, Bevel::SUNKEN);
        if let Some(row) = self.row.filter(|&row| self.pane_line(row).is_some()) {
            canvas.fill(self.row_area(row), Colour::Yellow);
        }
        let foot = match self.tab {
            Tab::Engine => self.draw_lines(canvas),
            Tab::Games => self.draw_played(canvas),
        };
        let area = Rect { y0: pane.y1 + 1 - FOOT_HEIGHT, ..pane };
        canvas.fill(area, Colour::LightGrey);
        canvas.text(Font::Normal, area.top_left().offset(2, 2), foot, Colour::Black);
    }

    /// Returns the pane's last line.
    fn draw_lines(&self, canvas: &mut Canvas) -> Phrase {
        for (row, line) in self.listed_lines().iter().enumerate() {
            let (area, moves) = (self.row_area(row), spelled::<R>(&line.moves));
            draw_row(canvas, area, coordinates(line.moves[0]), score_text::<R>(line));
            let rest = moves.get(1..).unwrap_or_default().join(" ");
            let drops = (15..area.height() - 8).step_by(SEQUEL_HEIGHT as usize);
            for (drop, text) in drops.zip(Font::Normal.wrap(&rest, area.width() - 4)) {
                let at = area.top_left().offset(2, drop);
                canvas.text(Font::Normal, at, coordinates(text), Colour::DarkGrey);
            }
            canvas.fill(Rect { y0: area.y1, ..area }, Colour::LightGrey);
        }
        match self.analysis.depth() {
            Some(depth) if self.analysis.is_busy() => phrase!(depth_rising, depth),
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
