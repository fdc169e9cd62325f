//! The review's buttons, and who gets each event.

use super::action::Action;
use super::{CARD, ReviewScreen, Route, graph};
use crate::model::marks::{CIRCLE, suggest};
use crate::model::{Game, NodeId, Seat, Tree};
use crate::screens::board::{Look, desk, letters, step_along};
use crate::screens::{Context, Request, habits, school, sets};
use crate::teaching::sets::Answer;
use crate::teaching::{Activity, Remark, Scrutiny, Stage, sentences};
use crate::ui::{Button, Buttons, Event, Key, Mouse, Reaction, Rect, label};
use crate::words::{Phrase, phrase};

/// The left and right of the button for each stage.
const STAGES: [[i32; 2]; 3] = [[13, 86], [94, 167], [175, 221]];
/// The same for the buttons under a move.
const FOOT: [[i32; 2]; 3] = [[13, 84], [92, 157], [165, 219]];

impl<R: Look> ReviewScreen<R> {
    pub(super) fn buttons(&self) -> Vec<Button<Action>> {
        if self.route == Route::Summary {
            return self.page().buttons().into_iter().chain(self.beside_summary()).collect();
        }
        let mut buttons = self.discussion.buttons(3, Action::Ask);
        buttons.extend([
            desk::button(
                2,
                0,
                label!(previous_mistake, 'p', previous_mistake_tip),
                Action::Previous,
            )
            .enabled(self.neighbour(Action::Previous).is_some()),
            desk::button(2, 1, label!(next_mistake, 'n', next_mistake_tip), Action::Next)
                .enabled(self.route == Route::Tour || self.neighbour(Action::Next).is_some()),
            desk::button(1, 1, label!(play_on, 'o', play_on_review_tip), Action::PlayOn),
        ]);
        let foot = [
            (label!(summary, 'u', summary_tip), Action::Summary),
            (label!(add_to_set, 'e', add_to_set_tip), Action::Collect),
            (label!(close, Key::Escape, close_review_tip), Action::Close),
        ];
        buttons.extend(FOOT.into_iter().zip(foot).map(|([x0, x1], (label, action))| {
            Button::new(Rect { x0, x1, ..desk::cell(0, 0) }, label, action)
        }));
        buttons.extend(self.discussion.lesson_button(1, Action::Lesson));
        buttons
    }

    fn beside_summary(&self) -> Vec<Button<Action>> {
        let (is_ready, is_busy) = (self.summary().is_some(), self.findings.is_busy());
        let is_deep = self.findings.scrutiny() == Scrutiny::Deep;
        let deeper = match is_deep && is_busy {
            true => label!(stop_looking, 'd', stop_looking_tip),
            false => label!(look_deeper, 'd', look_deeper_tip),
        };
        let mut buttons = vec![
            desk::button(1, 0, label!(all_moves, 'a', all_moves_tip), Action::AllMoves),
            desk::button(1, 1, deeper, Action::LookDeeper).enabled(is_deep == is_busy),
            desk::button(0, 0, label!(study, 't', study_notes_tip), Action::Study)
                .enabled(is_ready),
            desk::button(0, 1, label!(my_habits, 'h', habits_tip), Action::Habits)
                .enabled(!is_busy),
        ];
        if !self.choices.is_empty() {
            let area = Rect { x1: desk::cell(3, 1).x1, ..desk::cell(3, 0) };
            let button =
                Button::new(area, label!(choices_title, 'o', choices_tip), Action::Choices);
            buttons.push(button.enabled(!self.choices.is_busy()));
        }
        buttons.extend(STAGES.into_iter().zip(Stage::ALL).map(|([x0, x1], stage)| {
            Button::new(
                Rect { x0, x1, ..desk::cell(2, 0) },
                Phrase::from(stage),
                Action::Stage(stage),
            )
            .tip(phrase!(stage_tip, stage))
            .enabled(is_ready)
            .on(is_ready && self.findings.stage(self.pupil()) == stage)
        }));
        buttons
    }

    fn neighbour(&self, action: Action) -> Option<usize> {
        let is_next = action == Action::Next;
        let mut stops =
            if self.route == Route::Tour { self.tour() } else { self.findings.mistakes() };
        if !is_next {
            stops.reverse();
        }
        let mut stops = stops.into_iter();
        match self.route {
            Route::Tour => stops.skip_while(|&index| index != self.index).nth(1),
            _ => stops.find(|&index| index != self.index && (index > self.index) == is_next),
        }
    }

    pub(super) fn route_event(&mut self, event: Event, context: &mut Context) {
        let mut glossary = std::mem::take(&mut self.glossary);
        let is_used = glossary.handle(event, || match self.route {
            Route::Summary => self.page().texts(),
            _ => vec![self.discussion.card(CARD, &self.commentary()).prose],
        });
        self.glossary = glossary;
        if is_used {
            return;
        }
        match self.buttons.handle(event, &self.buttons()) {
            Reaction::Fired(action) => self.act(action, context),
            Reaction::Used => {}
            Reaction::Ignored if event.is_undo() && self.route != Route::Summary => {
                if !self.discussion.go_back() {
                    self.select(self.index.saturating_sub(1), Route::Free);
                }
            }
            Reaction::Ignored => match self.pick(event) {
                Some(index) => self.select(index, Route::Free),
                None if self.route == Route::Summary => {}
                None => self.discussion.try_move(event, context),
            },
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Previous | Action::Next => match self.neighbour(action) {
                Some(index) => self.select(index, self.route),
                None => self.act(Action::Summary, context),
            },
            Action::Ask(ask) => self.discussion.act(ask, context),
            Action::Summary => {
                (self.route, self.buttons) = (Route::Summary, Buttons::focused(Action::Start));
                self.discuss();
            }
            Action::Visit(index) => self.select(index, Route::Tour),
            Action::Start => {
                self.tour().into_iter().take(1).for_each(|it| self.select(it, Route::Tour))
            }
            Action::Pupil(side) => self.chosen = Some(side),
            Action::Stage(stage) => {
                let side = self.pupil();
                self.findings.set_stage(side, stage);
                self.follow_findings();
            }
            Action::AllMoves => self.select(self.index, Route::Free),
            Action::LookDeeper if self.findings.is_busy() => self.findings.stop(),
            Action::LookDeeper => self.findings.start(Scrutiny::Deep, &*context.runner),
            Action::Study => context.request(Request::Study),
            Action::Habits => habits::show_mine::<R>(context),
            Action::Choices => context.show(self.choices.reader()),
            Action::PlayOn => self.play_on(context),
            Action::Collect => self.collect(context),
            Action::Lesson(index) => school::begin::<R>(Activity::Lesson(index), context),
            Action::Close => context.request(Request::Leave),
        }
    }

    /// The position before the move, where a mistake is the wrong answer and the coach's line the
    /// right one. Other moves may be as good, so it is the solver that is offered as the judge.
    fn collect(&self, context: &mut Context) {
        let mut tree = Tree::new(self.position().clone());
        let mut add = |Remark { text, marks, line }: Remark<R::Move>, sign| {
            let mut node = NodeId::ROOT;
            for &mv in line.iter().filter(|&&mv| R::place(mv).is_some()) {
                let Ok(next) = tree.add_recorded(node, mv) else { break };
                node = next;
            }
            if let Some(&first) = tree.line(node).get(1) {
                let (note, spots) = (tree.note_mut(first), marks.into_iter());
                let spots = spots.filter_map(|mv| self.position().spot(mv));
                note.properties.extend(spots.map(|spot| (CIRCLE.into(), letters(spot))));
                note.say(&text.to_string());
                suggest(note, sign);
            }
        };
        match self.findings.get(self.index).map(sentences::remarks) {
            Some((fault, Some(remedy))) => {
                add(remedy, "!");
                add(fault, "?");
            }
            _ => add(Remark::new(Phrase::EMPTY, &[self.findings.moves[self.index]]), ""),
        }
        sets::collect_as(&Game::new(tree, Seat::FRIENDS), NodeId::ROOT, Answer::Solver, context);
    }

    /// The move that `event` goes to, by the list, the graph, the wheel or a key.
    fn pick(&mut self, event: Event) -> Option<usize> {
        let is_summary = self.route == Route::Summary;
        if is_summary && let Reaction::Fired(row) = self.list.handle(event) {
            return self.findings.mistakes().get(row).copied();
        }
        let is_browsing = !self.discussion.has_arrow_keys();
        match event {
            Event::Press(Mouse::Left, at) => graph::move_at(at, self.moves.len()),
            Event::Wheel(notches) if is_summary => {
                self.list.turn_wheel(notches);
                None
            }
            _ if is_summary => None,
            Event::Key(Key::Left) if is_browsing => Some(self.index.saturating_sub(1)),
            Event::Key(Key::Right) if is_browsing => Some(self.index + 1),
            _ => step_along(&self.moves, self.moves[self.index], event)
                .map(|node| self.game.tree().number(node) - 1),
        }
    }
}
