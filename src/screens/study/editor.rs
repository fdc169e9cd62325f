//! Setting up a position.

use super::arrangement::{Arrangement, snapshot};
use super::draw::draw_sides;
use crate::model::{OpenGame, Place, SaveInfo, Side, Study};
use crate::screens::board::{BoardPane, Look, draw_heading};
use crate::screens::files::export::Export;
use crate::screens::new_game::blank_study;
use crate::screens::{Context, Detour, GameScreen, Screen, launch};
use crate::store::saves::{self, Board as Kept};
use crate::ui::layout::{self, LEFT_PANEL, RIGHT_PANEL};
use crate::ui::{Button, Buttons, Canvas, Event, Key, Label, Pos, Reaction, Rect, Sound, label};
use crate::words::{Phrase, phrase};

const LEFT_BUTTON: Rect = Rect::new(17, 128, 107, 143);
const RIGHT_BUTTON: Rect = LEFT_BUTTON.offset(RIGHT_PANEL.x0 - LEFT_PANEL.x0, 0);
const PITCH: i32 = 26;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Brush(Side),
    Turn(Side),
    Variant { choice: usize, option: usize },
    Clear,
    Done,
    Cancel,
}

pub struct Editor<R: Look> {
    position: R,
    arrangement: Arrangement<R>,
    /// What undo goes back to, the latest last.
    earlier: Vec<R>,
    /// How many of those came before the board was first cleared.
    cleared_at: Option<usize>,
    brush: Side,
    pane: BoardPane<R>,
    buttons: Buttons<Action>,
}

impl<R: Look> Editor<R> {
    pub fn new(study: Study<R>, context: &mut Context) -> Self {
        Self {
            position: study.position().clone(),
            arrangement: Arrangement::new(study, context),
            earlier: Vec::new(),
            cleared_at: None,
            brush: Side::Black,
            pane: BoardPane::default(),
            buttons: Buttons::default(),
        }
    }

    fn note_change(&mut self, context: &mut Context) {
        self.cleared_at.take_if(|count| *count >= self.earlier.len());
        self.save(context);
    }

    fn arranged(&self) -> Study<R> {
        self.arrangement.study_of(&self.position, self.cleared_at.is_some())
    }

    /// The row of the heading of each of the game's choices.
    fn choice_rows() -> impl Iterator<Item = i32> {
        let next =
            |row: &mut i32, options: usize| Some(std::mem::replace(row, *row + options as i32 + 1));
        R::CHOICES.iter().map(|choice| choice.options.len()).scan(-1, next)
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let left = |row, label: Label, action| {
            Button::new(LEFT_BUTTON.offset(0, PITCH * row), label, action)
        };
        let mut buttons = vec![
            left(7, label!(clear_button, 'c', clear_tip), Action::Clear),
            left(10, label!(done, 'd', editor_done_tip), Action::Done),
            left(11, label!(cancel, Key::Escape, editor_cancel_tip), Action::Cancel),
        ];
        for (side, [brush, turn]) in Side::BOTH.into_iter().zip([['b', 'l'], ['w', 'h']]) {
            let (row, brush) =
                (side as i32, Label::new(side.into(), brush, phrase!(brush_tip, side)));
            let turn = Label::new(side.into(), turn, phrase!(first_tip, side));
            buttons.push(left(row, brush, Action::Brush(side)).on(self.brush == side));
            buttons.push(left(3 + row, turn, Action::Turn(side)).on(self.position.turn() == side));
        }
        let rows = R::CHOICES.iter().zip(self.position.options()).zip(Self::choice_rows());
        let mut keys = ['f', 's', 'r', 'x', 'z'].into_iter();
        for (choice, ((it, chosen), heading)) in rows.enumerate() {
            for (option, it) in it.options.iter().enumerate() {
                let area = RIGHT_BUTTON.offset(0, PITCH * (heading + 1 + option as i32));
                let button =
                    Button::new(area, it.label.clone(), Action::Variant { choice, option });
                let button = button.on(option == chosen).tip(it.tip.clone());
                buttons.push(keys.next().into_iter().map(Key::Char).fold(button, Button::key));
            }
        }
        buttons
    }

    /// Puts `stones` on a board like `board`, unless that cannot even be shown.
    fn change(&mut self, board: &R, stones: &[(Place, Side)], turn: Side, context: &mut Context) {
        match board.arranged(stones, turn) {
            Ok(position) => self.earlier.push(std::mem::replace(&mut self.position, position)),
            Err(why) => context.refuse(phrase!(impossible_status, why)),
        }
        self.note_change(context);
    }

    /// A stone of the brush's colour is lifted.
    fn paint(&mut self, place: Place, context: &mut Context) {
        let (board, mut stones) = (self.position.clone(), self.position.all_stones());
        stones.retain(|stone| stone.0 != place);
        stones.extend((board.stone(place) != Some(self.brush)).then_some((place, self.brush)));
        context.sound(Sound::Stone);
        self.change(&board, &stones, board.turn(), context);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let (board, stones) = (self.position.clone(), self.position.all_stones());
        match action {
            Action::Brush(side) => self.brush = side,
            Action::Turn(side) => self.change(&board, &stones, side, context),
            Action::Variant { choice: 0, option } => {
                self.change(&board.under_rule(option), &stones, board.turn(), context)
            }
            Action::Variant { choice, option } => {
                let mut options = board.options();
                options[choice] = option;
                self.change(&R::start(&options), &stones, board.turn(), context);
            }
            Action::Clear => {
                self.cleared_at.get_or_insert(self.earlier.len());
                self.change(&board, &board.restart().all_stones(), Side::Black, context)
            }
            Action::Done => match board.impossibility() {
                Some(why) => context.tell(phrase!(set_up_title), phrase!(impossible_position, why)),
                None => launch::study(self.arranged(), context),
            },
            Action::Cancel => {
                let first = self.arrangement.first_position();
                self.arrangement.save(first, false, context);
                // A position that cannot be studied waits in My games.
                let study = match first.impossibility() {
                    Some(_) => blank_study(R::default(), context),
                    None => self.arrangement.study_of(first, false),
                };
                launch::study(study, context);
            }
        }
    }
}

impl<R: Look> Screen for Editor<R> {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn topic(&self) -> &'static str {
        R::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match self.buttons.handle(event, &self.buttons()) {
            Reaction::Fired(action) => self.act(action, context),
            Reaction::Used => {}
            Reaction::Ignored if event.is_undo() => match self.earlier.pop() {
                Some(position) => {
                    self.position = position;
                    self.note_change(context);
                }
                None => context.refuse(phrase!(nothing_to_undo)),
            },
            Reaction::Ignored => {
                if let Some(place) = self.pane.handle(event, &self.position).and_then(R::place) {
                    self.paint(place, context);
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.pane.draw_set_up(canvas, &self.position, self.brush);
        layout::draw_title(canvas, phrase!(set_up_title));
        draw_sides(canvas, &self.position);
        let above = |button: Rect, row: i32| {
            Pos::new(button.centre().x, button.centre().y + PITCH * row + 2)
        };
        draw_heading(canvas, above(LEFT_BUTTON, -1), phrase!(brush_heading));
        draw_heading(canvas, above(LEFT_BUTTON, 2), phrase!(to_move_heading));
        for (choice, row) in R::CHOICES.iter().zip(Self::choice_rows()) {
            draw_heading(canvas, above(RIGHT_BUTTON, row), choice.label.clone());
        }
        self.buttons.draw(canvas, &self.buttons());
    }

    fn status(&self, _: &Context) -> Phrase {
        self.buttons.tip(&self.buttons()).unwrap_or(phrase!(editor_status))
    }

    fn snapshot(&self) -> Option<String> {
        Some(snapshot(&self.arranged()))
    }

    fn game(&self) -> Option<&dyn GameScreen> {
        Some(self)
    }

    fn infos(&mut self) -> Vec<&mut SaveInfo> {
        self.arrangement.infos()
    }
}

impl<R: Look> GameScreen for Editor<R> {
    fn save(&self, context: &mut Context) {
        self.arrangement.save(&self.position, self.cleared_at.is_some(), context);
    }

    fn clear(&self, context: &mut Context) {
        saves::clear::<R>(Kept::Study, &mut context.store);
    }

    fn export(&self, detour: Option<Detour>) -> Option<Export> {
        Export::of(&OpenGame::Study(self.arranged()), detour)
    }
}
