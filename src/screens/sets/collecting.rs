//! The dialog that adds a position to a set.

use super::report::spelt;
use super::unpacked::{Unpacked, new_id, new_set, written};
use crate::model::{Game, NodeId};
use crate::screens::board::Look;
use crate::screens::{Context, Request, Screen};
use crate::teaching::sets::{Answer, Attempt, Question, Set, Sets};
use crate::ui::layout::CLIENT;
use crate::ui::{
    Button, Buttons, Canvas, Colour, Event, Font, Key, Mouse, Pos, Reaction, Rect, TextField,
    draw_window,
};
use crate::words::{Phrase, phrase, verbatim};

const WINDOW: Rect = Rect::sized(Pos::new(CLIENT.centre().x - 250, 252), 500, 196);
const LEFT: i32 = WINDOW.x0 + 84;
const CAPTION: Rect = Rect::new(LEFT, WINDOW.y0 + 30, WINDOW.x1 - 12, WINDOW.y0 + 51);
const TITLE: Rect = Rect { x1: CAPTION.x1 - 76, ..CAPTION.offset(0, 30) };
const FIRST_ANSWER: Rect = Rect::sized(Pos::new(LEFT + 1, TITLE.y1 + 30), 128, 18);
const ADD: Rect = Rect::sized(Pos::new(WINDOW.x1 - 181, WINDOW.y1 - 27), 80, 18);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    /// To the set at this place, or after the last to a new one.
    Choose(usize),
    Answer(Answer),
    Add,
    Cancel,
}

struct Collecting<R: Look> {
    /// The position under each kind of answer that it can have.
    questions: Vec<(Answer, Question<R>)>,
    answer: Answer,
    /// This game's sets. The title in the field says which is meant, and any other begins one.
    sets: Vec<Set>,
    /// The caption and the title.
    fields: [TextField; 2],
    focus: usize,
    /// The set that is meant, and the place in it of this position if it is there.
    target: Option<(usize, Option<usize>)>,
    buttons: Buttons<Action>,
}

/// Asks for a caption and a set, and adds the position at `node` to that set.
pub fn collect<R: Look>(game: &Game<R>, node: NodeId, context: &mut Context) {
    collect_as(game, node, Answer::suiting(&game.tree, node), context);
}

/// The same, with this kind of answer offered first.
pub fn collect_as<R: Look>(game: &Game<R>, node: NodeId, answer: Answer, context: &mut Context) {
    let tree = &game.tree;
    if let Err(why) = Question::at(tree, node, Answer::Solver) {
        return context.tell(phrase!(collect_title), phrase!(cannot_collect, why));
    }
    let pose = |answer| {
        let question = Question::at(tree, node, answer).ok()?;
        let is_answered = Attempt::new(question.clone()).answer().is_some();
        (is_answered || answer == Answer::Solver).then_some((answer, question))
    };
    let questions: Vec<_> =
        [Answer::Lines, Answer::NextMove, Answer::Solver].into_iter().filter_map(pose).collect();
    let answer = questions.iter().map(|it| it.0).find(|&it| it == answer).unwrap_or(Answer::Solver);
    let mut sets = context.store.load::<Sets>().sets;
    sets.retain(|set| set.game == R::NAME);
    let mut fields = [CAPTION, TITLE].map(TextField::new);
    // A later comment is on the move before, and may give the answer away.
    let comment = if node == NodeId::ROOT { &*tree.note(node).comment } else { "" };
    fields[0].offer(comment.split_whitespace().collect::<Vec<_>>().join(" "));
    let buttons = Buttons::default();
    let mut dialog =
        Collecting { questions, answer, sets, fields, focus: 0, target: None, buttons };
    dialog.choose(dialog.sets.len().saturating_sub(1), context);
    context.show(dialog);
}

impl<R: Look> Collecting<R> {
    fn question(&self) -> &Question<R> {
        let chosen = self.questions.iter().find(|it| it.0 == self.answer);
        &chosen.unwrap_or(&self.questions[0]).1
    }

    fn title(&self) -> &str {
        self.fields[1].text().trim()
    }

    fn choose(&mut self, place: usize, context: &Context) {
        let fresh = || {
            let first = phrase!(new_set_title, date = verbatim(context.wall.date()));
            let titles =
                (1..).map(|it| if it == 1 { first.to_string() } else { format!("{first} ({it})") });
            titles.into_iter().find(|it| self.sets.iter().all(|set| set.title != *it))
        };
        let title = self.sets.get(place).map(|set| set.title.clone()).or_else(fresh);
        self.fields[1].offer(title.unwrap_or_default());
        self.aim_at(Some(place).filter(|&place| place < self.sets.len()));
    }

    fn aim_at(&mut self, set: Option<usize>) {
        self.target = set.map(|place| {
            let problems = Unpacked::<R>::of(&self.sets[place]).problems;
            let same = problems.iter().find(|it| it.1.position() == self.question().position());
            let stored = &self.sets[place].problems;
            (place, same.and_then(|(id, _)| stored.iter().position(|it| it.id == *id)))
        });
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let (count, place) = (self.sets.len() + 1, self.target.map_or(self.sets.len(), |it| it.0));
        let arrow = |dx, sign: &str, to: usize| {
            let area = Rect::sized(Pos::new(TITLE.x1 + dx, TITLE.y0 + 2), 28, 18);
            Button::new(area, verbatim(sign), Action::Choose(to % count))
                .tip(phrase!(other_set_tip))
                .enabled(count > 1)
        };
        let answers = [
            (Answer::Lines, phrase!(answer_lines), phrase!(answer_lines_tip)),
            (Answer::NextMove, phrase!(answer_next), phrase!(answer_next_tip)),
            (Answer::Solver, phrase!(answer_solver), phrase!(answer_solver_tip)),
        ];
        let answers = (0..).zip(answers).map(|(column, (answer, label, tip))| {
            Button::new(FIRST_ANSWER.offset(137 * column, 0), label, Action::Answer(answer))
                .tip(tip)
                .on(answer == self.answer)
                .enabled(self.questions.iter().any(|it| it.0 == answer))
        });
        let is_there = matches!(self.target, Some((_, Some(_))));
        let add = if is_there { phrase!(replace) } else { phrase!(add_problem) };
        let ends = [
            arrow(11, "<", place + count - 1),
            arrow(48, ">", place + 1),
            Button::new(ADD, add, Action::Add).key(Key::Enter).enabled(!self.title().is_empty()),
            Button::new(ADD.offset(89, 0), phrase!(cancel), Action::Cancel).key(Key::Escape),
        ];
        answers.chain(ends).collect()
    }

    /// Gives the problem's number in its set.
    fn add(&self, context: &mut Context) -> Result<usize, Phrase> {
        let mut question = self.question().clone();
        question.set_caption(self.fields[0].text().trim());
        let (mut set, place) = match self.target {
            Some((set, place)) => (self.sets[set].clone(), place),
            None => (new_set::<R>(self.title(), context), None),
        };
        let id = place.map_or_else(|| new_id(context), |place| set.problems[place].id.clone());
        let problem = written(id, &question)?;
        set.put(problem.clone());
        Set::check_size(set.problems.len(), set.texts().map(str::len).sum())?;
        let number = place.map_or(set.problems.len(), |place| place + 1);
        Sets::add(&mut context.store, Set { problems: vec![problem], ..set });
        Ok(number)
    }

    fn edit(&mut self, event: Event) {
        let is_pressed =
            |area: &Rect| matches!(event, Event::Press(Mouse::Left, at) if area.contains(at));
        self.focus = [CAPTION, TITLE].iter().position(is_pressed).unwrap_or(self.focus);
        self.focus ^= usize::from(event == Event::Key(Key::Tab));
        let before = self.title().to_owned();
        self.fields[self.focus].handle(event);
        if self.title() != before {
            self.aim_at(self.sets.iter().rposition(|set| set.title == self.title()));
        }
    }

    /// Where the problem will go, and what answers it.
    fn notes(&self) -> [Phrase; 2] {
        let place = match self.target {
            None => phrase!(begins_set),
            Some((_, Some(place))) => phrase!(replaces_problem, number = place + 1),
            Some((set, None)) => phrase!(joins_set, number = self.sets[set].problems.len() + 1),
        };
        let answer = Attempt::new(self.question().clone()).answer();
        [place, answer.map_or(phrase!(solver_judges), |it| spelt::<R>(&it.line))]
    }
}

impl<R: Look> Screen for Collecting<R> {
    fn name(&self) -> &'static str {
        "collect"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match self.buttons.handle(event, &self.buttons()) {
            Reaction::Fired(Action::Choose(place)) => self.choose(place, context),
            Reaction::Fired(Action::Answer(answer)) => self.answer = answer,
            Reaction::Fired(Action::Cancel) => context.request(Request::Close),
            Reaction::Fired(Action::Add) => match self.add(context) {
                Ok(number) => {
                    context.request(Request::Close);
                    context.confirm(phrase!(problem_added, number));
                }
                Err(why) => context.tell(phrase!(collect_title), phrase!(cannot_collect, why)),
            },
            Reaction::Used => {}
            Reaction::Ignored => self.edit(event),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_window(canvas, WINDOW, phrase!(collect_title));
        let labels = [
            (CAPTION.y0 + 7, phrase!(caption)),
            (TITLE.y0 + 7, phrase!(set_label)),
            (FIRST_ANSWER.y0 + 5, phrase!(answer_label)),
        ];
        for (y, label) in labels {
            canvas.label(Pos::new(WINDOW.x0 + 12, y), label, Colour::Black);
        }
        for (number, field) in self.fields.iter().enumerate() {
            if number == self.focus { field.draw(canvas) } else { field.draw_idle(canvas) }
        }
        for (y, note) in [TITLE.y1 + 5, FIRST_ANSWER.y1 + 8].into_iter().zip(self.notes()) {
            let note = note.to_string();
            let end = Font::Tall.wrap(&note, CAPTION.width() - 32);
            let text = if end.len() > 1 { format!("{} ...", end[0]) } else { note.clone() };
            canvas.text(Font::Tall, Pos::new(LEFT, y), text, Colour::Blue);
        }
        self.buttons.draw(canvas, &self.buttons());
    }

    fn status(&self, _: &Context) -> Phrase {
        self.buttons.tip(&self.buttons()).unwrap_or(phrase!(collect_status))
    }

    fn takes_text(&self) -> bool {
        true
    }
}
