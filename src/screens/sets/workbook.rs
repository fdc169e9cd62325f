//! One set: its problems beside a board, to be solved, edited, saved or printed.

use super::report::{one_line, spelt, standing};
use super::solving::Solving;
use super::unpacked::{Unpacked, written};
use crate::model::{Job, NodeId, POLL};
use crate::screens::board::{Annotations, BoardPane, Demo, FirstMove, Look, Scene, desk};
use crate::screens::naming::ask_for_text;
use crate::screens::{Context, FRAME, Prompt, Request, Screen, overlay};
use crate::teaching::Remark;
use crate::teaching::sets::{Attempt, End, Go, Question, Results, Set, Sets};
use crate::ui::{
    Button, Buttons, Canvas, Colour, Dialog, Event, Font, Key, List, Pos, Reaction, Rect, label,
};
use crate::words::{Phrase, phrase};
use std::time::Duration;

const LIST: Rect = desk::space(desk::PANEL.y0 + 22, 4);
const ROW_HEIGHT: i32 = 20;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Solve,
    Edit(bool),
    Save,
    Print,
    Results,
    Close,
    /// To this place.
    Move(usize),
    Caption,
    Remove,
    Study,
}

/// The answers that a sheet has so far, and the search for the next.
pub(super) type Printing<M> = (Vec<Remark<M>>, Job<Option<Remark<M>>>);

pub struct Workbook<R: Look> {
    /// It has at least one problem.
    pub(super) set: Unpacked<R>,
    pub(super) results: Results,
    pub(super) printing: Option<Printing<R::Move>>,
    selected: usize,
    is_editing: bool,
    /// While another screen lies over it, which may change the set or its results.
    is_stale: bool,
    list: List,
    buttons: Buttons<Action>,
}

impl<R: Look> Workbook<R> {
    pub fn show(stored: &Set, context: &mut Context) {
        let set = Unpacked::of(stored);
        let damaged = stored.problems.len() - set.problems.len();
        if !set.problems.is_empty() {
            let mut screen = Self {
                set,
                results: Results::default(),
                printing: None,
                selected: 0,
                is_editing: false,
                is_stale: false,
                list: List::new(LIST, ROW_HEIGHT),
                buttons: Buttons::default(),
            };
            screen.follow_results(context);
            context.show(screen);
        }
        if damaged > 0 {
            context.tell(phrase!(sets), phrase!(damaged_problems, count = damaged));
        }
    }

    pub(super) fn question(&self) -> &Question<R> {
        &self.set.problems[self.selected].1
    }

    fn go(&self, place: usize) -> Option<&Go> {
        self.results.get(&self.set.id, &self.set.problems[place].0)
    }

    fn select(&mut self, place: usize) {
        self.selected = place.min(self.set.problems.len() - 1);
        self.list.set_length(self.set.problems.len());
        self.list.reveal(self.selected);
    }

    /// A pupil who has got further goes on at the first problem that is still to do.
    fn follow_results(&mut self, context: &mut Context) {
        let before = std::mem::replace(&mut self.results, context.store.load());
        let has_changed = before.sets.get(&self.set.id) != self.results.sets.get(&self.set.id);
        let is_open =
            |&place: &usize| has_changed && self.go(place).is_none_or(|it| it.end.is_none());
        self.select((0..self.set.problems.len()).find(is_open).unwrap_or(self.selected));
    }

    /// Returns whether the set is still there.
    fn refresh(&mut self, context: &mut Context) -> bool {
        let set = context.store.load::<Sets>().get(&self.set.id).map(Unpacked::of);
        let Some(set) = set.filter(|set| !set.problems.is_empty()) else { return false };
        (self.set, self.is_stale) = (set, false);
        self.follow_results(context);
        true
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let (place, button) = (self.selected, desk::button);
        if self.printing.is_some() {
            return vec![
                Button::new(desk::cell(0, 1), phrase!(cancel), Action::Print).key(Key::Escape),
            ];
        }
        if self.is_editing {
            return vec![
                button(
                    3,
                    0,
                    label!(move_up, 'u', move_up_tip),
                    Action::Move(place.wrapping_sub(1)),
                )
                .enabled(place > 0),
                button(3, 1, label!(move_down, 'd', move_down_tip), Action::Move(place + 1))
                    .enabled(place + 1 < self.set.problems.len()),
                button(2, 0, label!(caption, 'c', caption_tip), Action::Caption),
                button(2, 1, label!(study, 't', study_problem_tip), Action::Study),
                button(1, 0, label!(remove_problem, 'r', remove_problem_tip), Action::Remove),
                button(
                    0,
                    1,
                    label!(stop_editing, Key::Escape, stop_editing_tip),
                    Action::Edit(false),
                ),
            ];
        }
        let solve = Rect { x1: desk::cell(3, 1).x1, ..desk::cell(3, 0) };
        vec![
            Button::new(solve, label!(solve_set, Key::Enter, solve_set_tip), Action::Solve),
            button(2, 0, label!(results_button, 'r', results_tip), Action::Results),
            button(2, 1, label!(edit_set, 'e', edit_set_tip), Action::Edit(true)),
            button(1, 0, label!(save_set, 's', save_set_tip), Action::Save),
            button(1, 1, label!(print_set, 'p', print_set_tip), Action::Print),
            button(0, 1, label!(close, Key::Escape, close_exercise_tip), Action::Close),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let (set, (id, question)) = (self.set.id.clone(), self.set.problems[self.selected].clone());
        match action {
            Action::Solve => context.show(Solving::new(self.set.clone(), self.selected)),
            Action::Edit(is_editing) => self.is_editing = is_editing,
            Action::Save => self.save(context),
            Action::Print if self.printing.is_some() => self.printing = None,
            Action::Print => self.print(Vec::new(), context),
            Action::Results => self.save_results(context),
            Action::Study => self.study(context),
            Action::Close => context.request(Request::Close),
            Action::Move(place) => {
                Sets::move_to(&mut context.store, &set, id, place);
                self.set.problems.swap(self.selected, place);
                self.select(place);
            }
            Action::Caption => {
                let old = one_line(question.caption());
                ask_for_text(phrase!(caption), &old.clone(), context, move |caption, context| {
                    let mut question = question.clone();
                    question.set_caption(caption);
                    match written(id.clone(), &question) {
                        Ok(_) if caption == old => {}
                        Ok(problem) => Sets::rewrite(&mut context.store, &set, problem),
                        Err(why) => context.tell(phrase!(caption), phrase!(cannot_collect, why)),
                    }
                });
            }
            Action::Remove => self.ask_to_remove(set, id, context),
        }
    }

    /// A set goes with its last problem.
    fn ask_to_remove(&self, set: String, id: String, context: &mut Context) {
        let is_last = self.set.problems.len() == 1;
        let choices = [(phrase!(remove_problem), true), (phrase!(cancel), false)];
        let text = phrase!(remove_problem_question, number = self.selected + 1);
        let dialog = Dialog::new(phrase!(sets), text, &choices).focused(false);
        let remove = move |is_sure, context: &mut Context| match is_sure {
            true if is_last => Sets::delete(&mut context.store, &set),
            true => Sets::remove(&mut context.store, &set, id.clone()),
            false => {}
        };
        context.show(Prompt::new("remove-problem", dialog, phrase!(question_status), remove));
    }

    fn browse(&mut self, event: Event) {
        match (self.list.handle(event), event) {
            (Reaction::Fired(place), _) => self.select(place),
            (_, Event::Wheel(notches)) => self.list.turn_wheel(notches),
            _ => {
                if let Some(rows) = self.list.rows_for(event) {
                    self.select(self.selected.saturating_add_signed(rows));
                }
            }
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, place: usize, area: Rect) {
        let question = &self.set.problems[place].1;
        let ink = if place == self.selected { Colour::Yellow } else { Colour::Black };
        if place == self.selected {
            canvas.fill(area, Colour::Blue);
        }
        let caption = match one_line(question.caption()) {
            caption if caption.is_empty() => {
                phrase!(side_to_move, side = question.side()).to_string()
            }
            caption => caption,
        };
        let text = Font::Tall.shorten(&format!("{} {caption}", place + 1), area.width() - 24);
        canvas.text(Font::Tall, area.top_left().offset(22, 2), text, ink);
        draw_standing(canvas, area.top_left().offset(10, ROW_HEIGHT / 2), self.go(place));
    }
}

/// The marks differ by shape as well as by colour.
fn draw_standing(canvas: &mut Canvas, at: Pos, go: Option<&Go>) {
    let face = match go {
        None => Colour::LightGrey,
        Some(go) if go.is_clean() => Colour::LightGreen,
        Some(Go { end: Some(End::Solved), .. }) => Colour::Yellow,
        Some(_) => Colour::LightRed,
    };
    canvas.disc(at, 7, Colour::Black);
    canvas.disc(at, 6, face);
    match face {
        Colour::LightGreen => canvas.check_mark(at, Colour::Black),
        Colour::Yellow => canvas.disc(at, 2, Colour::Black),
        Colour::LightRed => canvas.thick_line(at.offset(-3, 0), at.offset(3, 0), Colour::Black),
        _ => {}
    }
}

impl<R: Look> Screen for Workbook<R> {
    fn name(&self) -> &'static str {
        "workbook"
    }

    fn topic(&self) -> &'static str {
        R::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if event == Event::FocusLost {
            self.is_stale = true;
        } else if self.is_stale && self.printing.is_none() && !self.refresh(context) {
            return context.request(Request::Close);
        }
        match self.buttons.handle(event, &self.buttons()) {
            _ if event == Event::Tick => self.poll_printing(context),
            Reaction::Fired(action) => self.act(action, context),
            Reaction::Used => {}
            Reaction::Ignored => self.browse(event),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let question = self.question();
        let answer = self.is_editing.then(|| Attempt::new(question.clone()).answer()).flatten();
        let demo = answer.map(|it| Demo::new(question.position(), it, FirstMove::Offered));
        let mut scene = Scene::new(question.tree(), NodeId::ROOT, false, context);
        (scene.annotations, scene.demo) = (Annotations::Own, demo.as_ref());
        overlay::draw_board(canvas, &BoardPane::default(), &scene, context);
        let count = self.set.problems.len();
        let solved = (0..count).filter(|&place| self.go(place).is_some_and(Go::is_clean)).count();
        let score = phrase!(problems_solved, solved, count);
        canvas.text(Font::Tall, desk::PANEL.top_left().offset(2, 1), score, Colour::White);
        self.list
            .draw(canvas, Colour::White, |canvas, place, area| self.draw_row(canvas, place, area));
        overlay::draw_sides(canvas, question.position(), question.side());
        self.buttons.draw(canvas, &self.buttons());
    }

    fn draw_above(&self, canvas: &mut Canvas) {
        overlay::draw_heading(canvas, &self.set.title);
    }

    fn status(&self, _: &Context) -> Phrase {
        let (number, count) = (self.selected + 1, self.set.problems.len());
        self.buttons.tip(&self.buttons()).unwrap_or_else(|| match &self.printing {
            Some((answers, _)) => phrase!(printing_status, number = answers.len() + 1, count),
            None if self.is_editing => match Attempt::new(self.question().clone()).answer() {
                Some(answer) => {
                    let line = &answer.line[..answer.line.len().min(9)];
                    phrase!(set_answer_status, line = spelt::<R>(line))
                }
                None => phrase!(solver_judges),
            },
            None => phrase!(workbook_status, number, standing = standing(self.go(self.selected))),
        })
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        self.printing.as_ref().map(|_| POLL).or(self.is_stale.then_some(FRAME))
    }
}
