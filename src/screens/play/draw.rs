//! What the play screen shows, and what its status line says.

use super::{PlayScreen, counting, goal};
use crate::model::{Play, Player, Seat, Side};
use crate::screens::Context;
use crate::screens::board::guide::{self, Guide};
use crate::screens::board::seat::{Face, SeatCard};
use crate::screens::board::table_parts::{draw_winner, ending_status, scene};
use crate::screens::board::{
    Annotations, Look, Mark, Scene, draw_heading, draw_opening, draw_pairing, draw_pass,
    player_name,
};
use crate::screens::table::Reply;
use crate::teaching::Counting;
use crate::ui::layout::{self, LEFT_CENTRE, LEFT_PANEL};
use crate::ui::{Canvas, Colour, Pos, Rect};
use crate::words::{Phrase, phrase, verbatim};

const COACH_TITLE: Rect = Rect::new(10, 270, 111, 287);

impl<R: Look> PlayScreen<R> {
    pub(super) fn draw_table(&self, canvas: &mut Canvas, context: &Context) {
        let (game, position) = (self.open_game(), self.open_game().position());
        self.draw_board(canvas, context);
        layout::draw_title(canvas, R::TITLE);
        // A record has the button for its rule in this place.
        if game.as_match().is_some() {
            layout::draw_caption(canvas, LEFT_PANEL, 86, position.variant(), Colour::White);
        }
        self.counting().inspect(|&it| counting::draw(canvas, it));
        if self.result_box.is_none() {
            draw_opening(canvas, game.tree(), game.shown());
        }
        match self.coaching.title() {
            Some((title, face)) => {
                canvas.fill(COACH_TITLE, face);
                canvas.centred_label(COACH_TITLE.centre(), title, Colour::White);
            }
            None => draw_heading(canvas, Pos::new(LEFT_CENTRE, 280), phrase!(coach_heading)),
        }
        Side::BOTH.into_iter().for_each(|side| self.draw_player(canvas, side, context));
        position.draw_panel(canvas);
        self.list.draw(canvas, game);
        if self.shows_goal() {
            goal::draw::<R>(canvas);
        }
        Guide::of(game).inspect(|guide| guide.draw(canvas));

        game.as_study().inspect(|study| draw_pairing(canvas, &study.game().details));
        if self.coaching.demo().is_none() {
            draw_pass(canvas, game.tree(), game.shown());
        }
        self.buttons.draw(canvas, &self.buttons(context));
        if let Some((result, ending)) = self.result_box.as_ref().zip(game.ending()) {
            result.draw(canvas);
            draw_winner(canvas, result.emblem(), ending.outcome);
        }
        self.question.iter().for_each(|question| question.draw(canvas));
    }

    /// Unless something else has the badge's place.
    fn counting(&self) -> Option<Counting> {
        let is_covered = self.has_comments || self.result_box.is_some();
        counting::of(self.open_game()).filter(|_| !is_covered)
    }

    fn draw_board(&self, canvas: &mut Canvas, context: &Context) {
        let (game, demo) = (self.open_game(), self.coaching.demo());
        let may_play = game.is_persons_turn()
            && !self.coaching.is_warning()
            && demo.is_none_or(|demo| demo.shows_start());
        let actor = game.tree().parent(game.shown()).map(|parent| game.game().actor(parent));
        let ask = game.ask();
        let scene = Scene {
            demo,
            has_ripple: actor != Some(Seat::Person),
            has_numbers: self.shows_numbers,
            last: Some(if self.shows_numbers { Mark::LastRing } else { Mark::Last }),
            scores: if demo.is_some() { &[] } else { self.scores.lines() },
            annotations: game.as_study().map_or(Annotations::Own, |_| Annotations::Forks),
            ..scene(game, &ask, may_play, context)
        };
        self.pane.draw(canvas, &scene, context);
    }

    fn draw_player(&self, canvas: &mut Canvas, side: Side, context: &Context) {
        let game = self.open_game();
        let player = game.game().holder(game.shown(), side);
        let picture = self.rivals.as_ref().map(|it| Face::Picture(it.pictures[player as usize]));
        let is_thinking = self.table.reply.is_some() && !self.coaching.is_warning();
        let card = SeatCard {
            name: self.player_name(player, side),
            face: game.game().seat(player).level().map(Face::Creature).or(picture),
            note: (is_thinking && game.due().0 == player).then_some(phrase!(card_thinking)),
            is_running: self.running_side(context) == Some(side),
        };
        card.draw(canvas, game, side);
    }

    fn player_name(&self, player: Player, side: Side) -> Phrase {
        let game = self.open_game().game();
        let is_match = self.open_game().as_match().is_some();
        let name = if is_match { game.name_of(player) } else { game.details.name(side) };
        match game.seat(player) {
            Seat::Person if !name.is_empty() => verbatim(name),
            Seat::Person if self.open_game().as_study().is_some() => side.into(),
            _ => player_name(game.seats, player),
        }
    }

    fn scores_status(&self) -> Option<Phrase> {
        let (key, depth) = (R::SCORES_KEY, self.scores.depth()?);
        Some(match self.scores.is_busy() {
            true => phrase!(scores_deepening, key, depth),
            false => phrase!(scores_settled, key, depth),
        })
    }

    pub(super) fn status_line(&self, context: &Context) -> Phrase {
        let (game, position) = (self.open_game(), self.open_game().position());
        let (number, length) = (game.number(), game.tree().number(game.end()));
        let question = self.question.as_ref().map(|_| phrase!(question_status));
        let reply = || self.table.reply.as_ref().map(Reply::status);
        let in_view = if self.result_box.is_some() { Vec::new() } else { self.buttons(context) };
        let badge = self.counting().filter(|_| self.buttons.is_over(counting::BADGE));
        let tip = || {
            self.buttons.tip(&in_view).or_else(|| self.list.tip()).or(badge.map(counting::sentence))
        };
        if let Some(status) = question
            .or_else(|| self.coaching.status())
            .or_else(reply)
            .or_else(|| {
                self.table
                    .offer
                    .as_ref()
                    .map(|&(level, _)| phrase!(weighing_draw, level = level.creature()))
            })
            .or_else(|| self.scores_status())
            .or_else(tip)
        {
            status
        } else if let Some(ending) = game.ending() {
            ending_status(position, ending)
        } else if game.as_study().is_some() && game.is_on_main_line() {
            phrase!(record_status, number, length)
        } else if game.as_study().is_some() {
            phrase!(variation_status, number, length)
        } else if !game.is_persons_turn() {
            phrase!(looking_back_status, number, length)
        } else if let Some(guide) = Guide::of(game) {
            guide.status()
        } else if let Some(colours) = guide::colours_status(game) {
            colours
        } else if game.tree().play(game.shown()) == Some(Play::Pass) {
            phrase!(passed_status, side = position.turn().other())
        } else if let Some(side) = game.tree().passer(game.shown()) {
            phrase!(pass_status, side, other = side.other())
        } else {
            phrase!(turn_status, side = position.turn())
        }
    }
}
