//! The buttons of the left panel, a page at a time.

use super::StudyScreen;
use super::action::{Action, Page};
use super::choices::{Choice, LINES};
use crate::model::{Forcing, NodeId, Play, cores};
use crate::screens::board::{Look, draw_heading};
use crate::ui::{Button, Canvas, Colour, Key, Label, Rect, label};
use crate::words::{phrase, verbatim};

const FIRST_BUTTON: Rect = Rect::new(17, 140, 107, 155);
const PITCH: i32 = 26;
const LAST_ROW: i32 = 11;
const CORES_ROW: i32 = 4;
const FORCING_ROW: i32 = 6;
/// The numbers for [`crate::screens::board::replaying::turned`] that are a turn and a mirror in
/// both games.
const TURN: u8 = 5;
const MIRROR: u8 = 2;

/// One of so many `columns` in the row of this number.
fn cell(row: i32, column: i32, columns: i32) -> Rect {
    let pitch = (FIRST_BUTTON.width() + 7) / columns;
    Rect { x1: FIRST_BUTTON.x0 + pitch - 8, ..FIRST_BUTTON }.offset(pitch * column, PITCH * row)
}

fn whole(row: i32, label: impl Into<Label>, action: Action) -> Button<Action> {
    Button::new(cell(row, 0, 1), label, action)
}

fn back() -> Button<Action> {
    whole(LAST_ROW, label!(back_button, Key::Escape, back_tip), Action::Page(Page::Main))
}

impl<R: Look> StudyScreen<R> {
    pub(super) fn page_buttons(&self, page: Page) -> Vec<Button<Action>> {
        match page {
            Page::Main => self.main_buttons(),
            Page::More => self.more_buttons(),
            Page::Analysis => self.analysis_buttons(),
        }
    }

    fn main_buttons(&self) -> Vec<Button<Action>> {
        let (study, position) = (&self.study, self.study.position());
        let step = |column, sign: char, tip, action| {
            Button::new(cell(LAST_ROW, column, 2), verbatim(sign), action).tip(tip)
        };
        let mut buttons = vec![
            whole(0, label!(set_up_button, 'u', set_up_tip), Action::SetUp),
            whole(1, label!(openings_button, 'o', openings_tip), Action::Openings),
            whole(2, label!(review_button, 'r', review_tip), Action::Review)
                .enabled(study.tree().number(study.end()) > 0),
            whole(3, label!(play_here_button, 'p', play_on_tip), Action::Play)
                .enabled(position.outcome().is_none()),
            whole(4, label!(comment_button, 'c', comment_tip), Action::Comment),
            whole(5, label!(mark_button, 'k', mark_tip), Action::Mark).on(self.is_marking),
            whole(6, phrase!(more_button), Action::Page(Page::More)).tip(phrase!(more_study_tip)),
            whole(7, label!(quit_button, 'q', quit_tip), Action::Quit),
            step(0, '<', phrase!(undo_tip), Action::Back).enabled(study.shown() != NodeId::ROOT),
            step(1, '>', phrase!(redo_tip), Action::Forward)
                .key(Key::Ctrl('y'))
                .enabled(!study.is_at_end()),
        ];
        let pass = whole(LAST_ROW - 1, label!(pass_button, 'a', pass_tip), Action::Pass);
        buttons.extend(position.may_pass().then(|| pass.enabled(study.check(Play::Pass).is_ok())));
        buttons
    }

    fn more_buttons(&self) -> Vec<Button<Action>> {
        let study = &self.study;
        vec![
            whole(0, label!(analysis_button, 'y', analysis_tip), Action::Page(Page::Analysis)),
            whole(1, label!(names_button, 'w', names_tip), Action::Names),
            whole(2, label!(numbers_button, 'n', numbers_tip), Action::Numbers)
                .on(self.shows_numbers),
            Button::new(cell(3, 0, 2), label!(turn_button, 't', turn_tip), Action::Turn(TURN)),
            Button::new(cell(3, 1, 2), label!(flip_button, 'f', flip_tip), Action::Turn(MIRROR)),
            whole(4, phrase!(cut_button), Action::AskToCut)
                .tip(phrase!(cut_tip))
                .enabled(study.shown() != NodeId::ROOT),
            whole(6, label!(to_set_button, 'h', add_to_set_tip), Action::Collect),
            whole(7, label!(guess_study_button, 'b', guess_tip), Action::Guess)
                .enabled(study.tree().number(study.end()) > 0),
            back(),
        ]
    }

    fn analysis_buttons(&self) -> Vec<Button<Action>> {
        let choices = self.analysis.choices;
        let mut buttons = vec![back()];
        for (place, count) in (0..).zip(LINES) {
            let action = Action::Choose(Choice::Lines(count));
            let button = Button::new(cell(1 + place / 3, place % 3, 3), verbatim(count), action);
            buttons.push(button.tip(phrase!(lines_tip)).on(choices.lines() == count));
        }
        let used = choices.cores();
        for (column, sign, count) in [(0, '-', used - 1), (2, '+', used + 1)] {
            let action = Action::Choose(Choice::Cores(count));
            let button = Button::new(cell(CORES_ROW, column, 3), verbatim(sign), action);
            let tip = phrase!(cores_tip, count = cores());
            buttons.push(button.tip(tip).enabled((1..=cores()).contains(&count)));
        }
        let ways = [
            (None, phrase!(by_any_move), phrase!(by_any_move_tip)),
            (Some(Forcing::Fours), phrase!(by_fours), phrase!(by_fours_tip)),
            (Some(Forcing::Threes), phrase!(by_threes), phrase!(by_threes_tip)),
        ];
        for (row, (forcing, label, tip)) in (FORCING_ROW..).zip(ways).filter(|_| R::HAS_THREATS) {
            let button = whole(row, label, Action::Choose(Choice::Forcing(forcing)));
            buttons.push(button.tip(tip).on(choices.forcing() == forcing));
        }
        buttons
    }

    /// What stands between the buttons.
    pub(super) fn draw_page(&self, canvas: &mut Canvas) {
        let mut heading =
            |row, text| draw_heading(canvas, cell(row, 0, 1).centre().offset(0, 3), text);
        if self.page == Page::More {
            heading(5, phrase!(teach_heading));
        } else if self.page == Page::Analysis {
            heading(0, phrase!(lines_heading));
            heading(CORES_ROW - 1, phrase!(cores_heading));
            if R::HAS_THREATS {
                heading(FORCING_ROW - 1, phrase!(forcing_heading));
            }
            let used = self.analysis.choices.cores();
            canvas.centred_label(cell(CORES_ROW, 1, 3).centre(), used, Colour::White);
        }
    }
}
