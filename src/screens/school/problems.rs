//! The page on which problems are chosen.

use super::exercise::PLACING_TRIES;
use super::page::{Action, MARGIN, SHEET, draw_heading, draw_sheet};
use crate::screens::board::Look;
use crate::teaching::{Activity, Difficulty, Progress, Wish};
use crate::ui::{Bevel, Button, Canvas, Colour, Font, Pos, Rect, label};
use crate::words::{Phrase, phrase};

const SCALE: Rect = Rect::new(MARGIN, 84, SHEET.x1 - 12, 97);
/// The rating at which the scale is full.
const TOP_RATING: i32 = 2_400;
const FIRST_WAY: Rect = Rect::sized(Pos::new(MARGIN + 2, 130), 124, 22);
const WAYS: i32 = 31;
const FIRST_DIFFICULTY: Rect = Rect::sized(Pos::new(MARGIN + 2, 256), 112, 18);
const FIRST_THEME: Rect = Rect::sized(Pos::new(MARGIN + 2, 314), 112, 18);

fn theme_area(index: usize) -> Rect {
    FIRST_THEME.offset(index as i32 % 2 * 246, index as i32 / 2 * 27)
}

pub fn buttons<R: Look>(difficulty: Option<Difficulty>) -> Vec<Button<Action>> {
    let begin = |theme| Action::Begin(Activity::Problems(Wish { theme, difficulty }));
    let ways = [
        (label!(mixed_button, 'x', mixed_tip), begin(None)),
        (label!(run_button, 'u', run_tip), Action::Begin(Activity::Run)),
        (label!(daily_button, 'd', daily_tip), Action::Begin(Activity::ProblemOfTheDay)),
    ];
    let ways = (0..)
        .zip(ways)
        .map(|(row, (label, action))| Button::new(FIRST_WAY.offset(0, WAYS * row), label, action));
    let difficulties = [
        (None, phrase!(difficulty_mine), phrase!(difficulty_mine_tip)),
        (Some(Difficulty::Easy), phrase!(difficulty_easy), phrase!(difficulty_easy_tip)),
        (Some(Difficulty::Medium), phrase!(difficulty_medium), phrase!(difficulty_medium_tip)),
        (Some(Difficulty::Hard), phrase!(difficulty_hard), phrase!(difficulty_hard_tip)),
    ];
    let difficulties = (0..).zip(difficulties).map(|(column, (its, label, tip))| {
        Button::new(FIRST_DIFFICULTY.offset(123 * column, 0), label, Action::Choose(its))
            .on(its == difficulty)
            .tip(tip)
    });
    let themes = R::THEMES.iter().enumerate().map(|(index, theme)| {
        let is_fit = |rating| difficulty.is_none_or(|it| it.ratings().contains(&rating));
        let has_any = R::problems().iter().any(|it| is_fit(it.rating) && it.theme == theme.key);
        let tip = if has_any { phrase!(theme_tip) } else { phrase!(empty_theme_tip) };
        Button::new(theme_area(index), theme.name.clone(), begin(Some(theme)))
            .enabled(has_any)
            .tip(tip)
    });
    ways.chain(difficulties).chain(themes).collect()
}

pub fn draw<R: Look>(canvas: &mut Canvas, progress: &Progress<R>) {
    draw_sheet(canvas);
    let points =
        (progress.problems_tried() >= PLACING_TRIES).then(|| progress.problem_rating().points());
    draw_heading(
        canvas,
        62,
        phrase!(problem_rating_heading),
        points.map_or(phrase!(no_problem_rating), Phrase::from),
    );
    canvas.panel(SCALE, Colour::Black, Bevel::SUNKEN);
    let bar = SCALE.grown(-2);
    let width = points.unwrap_or(0).clamp(0, TOP_RATING) * bar.width() / TOP_RATING;
    canvas.fill(Rect::sized(bar.top_left(), width, bar.height()), Colour::LightGreen);
    let (solved, count) = (progress.problems_solved(), R::problems().len());
    canvas.label(
        Pos::new(MARGIN, SCALE.y1 + 10),
        phrase!(problems_solved, solved, count),
        Colour::Black,
    );

    let notes =
        [phrase!(mixed_note), phrase!(run_note, best = progress.best_run), phrase!(daily_note)];
    for (row, note) in (0..).zip(notes) {
        canvas.text(
            Font::Tall,
            Pos::new(FIRST_WAY.x1 + 12, FIRST_WAY.y0 + 3 + WAYS * row),
            note,
            Colour::Black,
        );
    }
    draw_heading(canvas, FIRST_DIFFICULTY.y0 - 23, phrase!(difficulty_heading), Phrase::EMPTY);
    draw_heading(canvas, FIRST_THEME.y0 - 23, phrase!(themes_heading), Phrase::EMPTY);
    for (index, theme) in R::THEMES.iter().enumerate() {
        let record = progress.theme_record(theme);
        let (solved, tried) = (record.solved, record.tried);
        let (text, ink) = match tried {
            0 => continue,
            _ if record.is_strong() => (phrase!(strong_theme, solved, tried), Colour::Blue),
            _ if record.is_weak() => (phrase!(weak_theme, solved, tried), Colour::Red),
            _ => (phrase!(fair_theme, solved, tried), Colour::Black),
        };
        let area = theme_area(index);
        canvas.label(Pos::new(area.x1 + 9, area.y0 + 5), text, ink);
    }
}
