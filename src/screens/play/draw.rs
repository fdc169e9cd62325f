//! What the play screen shows, and what its status line says.

use super::dialogs::off_board_cause;
use super::guide::{self, Guide};
use super::reply::Reply;
use super::{PlayScreen, counting, timer};
use crate::model::{Act, Outcome, Seat, Side, Swap2};
use crate::screens::Context;
use crate::screens::board::captions::{draw_heading, draw_opening, draw_pairing, draw_pass};
use crate::screens::board::{Board, Duel, FLIP_TIME, draw_marks, rule_choice};
use crate::teaching::school::Counting;
use crate::ui::layout::{self, BOARD, LEFT_CENTRE};
use crate::ui::{Bevel, Canvas, Colour, Font, Pos, Rect};
use crate::words::{Phrase, phrase, verbatim};

const FIRST_CARD: Rect = Rect::new(530, 57, 626, 86);
const CARD_PITCH: i32 = 35;

impl<R: Duel> PlayScreen<R> {
    pub(super) fn draw_table(&self, canvas: &mut Canvas, context: &Context) {
        let (sitting, position) = (&self.sitting, self.sitting.position());
        self.draw_board(canvas, context);
        layout::draw_title(canvas, R::TITLE);
        rule_choice::draw_caption(canvas, sitting);
        self.counting().inspect(|&it| counting::draw(canvas, it));
        if self.result_box.is_none() {
            draw_opening(canvas, sitting.tree(), sitting.shown());
        }
        draw_heading(canvas, Pos::new(LEFT_CENTRE, 280), phrase!(coach_heading));
        for (index, side) in (0..).zip(Side::BOTH) {
            self.draw_player(canvas, FIRST_CARD.offset(0, index * CARD_PITCH), side, context);
        }
        position.draw_panel(canvas);
        self.list.draw(canvas, sitting);
        Guide::of(sitting).inspect(|guide| guide.draw(canvas));

        draw_pairing(canvas, &sitting.game().details);
        if self.coaching.demo().is_none() {
            draw_pass(canvas, sitting.tree(), sitting.shown());
        }
        self.comment_strip().inspect(|strip| strip.draw(canvas));
        self.coaching.draw_card(canvas);
        self.buttons.draw(canvas, &self.buttons(context));
        if let Some((result, ending)) = self.result_box.as_ref().zip(sitting.ending()) {
            result.draw(canvas);
            draw_winner(canvas, result.emblem(), ending.outcome);
        }
        self.question.iter().for_each(|question| question.draw(canvas));
    }

    /// Unless something else has the badge's place.
    fn counting(&self) -> Option<Counting> {
        let is_covered =
            self.has_comments || self.coaching.demo().is_some() || self.result_box.is_some();
        Counting::of(&self.sitting).filter(|_| !is_covered)
    }

    fn draw_board(&self, canvas: &mut Canvas, context: &Context) {
        let (tree, shown) = (self.sitting.tree(), self.sitting.shown());
        let (position, last) = (tree.position(shown), tree.last_move(shown));
        let board = Board::new(position);
        let demo = self.coaching.demo();
        let may_play = self.sitting.is_persons_turn()
            && matches!(self.sitting.swap2(), None | Some(Swap2::Lay(_)))
            && !self.coaching.is_warning()
            && demo.is_none_or(|demo| demo.shows_start());
        let scores = if demo.is_some() { &[] } else { self.scores.lines() };
        board.draw_table(canvas);
        // The coach names squares, so it shows coordinates whatever the option.
        if context.settings().coordinates || demo.is_some() {
            board.draw_coordinates(canvas, self.cursor.spot);
        }
        if may_play {
            board.draw_guides(canvas, context.settings().legal_moves && scores.is_empty());
        }
        if let Some(demo) = demo {
            demo.draw(canvas, context);
            return board.draw_cursor(canvas, &self.cursor, may_play);
        }
        let (before, progress) = match &self.flip {
            Some((before, start)) => (before, context.progress(*start, FLIP_TIME)),
            None => (position, 1.0),
        };
        board.draw_stones(canvas, before, progress);
        let actor = tree.parent(shown).map(|parent| self.sitting.game().actor(parent));
        if let Some(last) = last.filter(|_| actor != Some(Seat::Person)) {
            canvas.clipped(BOARD, |canvas| board.draw_ripple(canvas, last, progress));
        }
        board.draw_win(canvas);
        board.draw_cursor(canvas, &self.cursor, may_play);

        if self.shows_numbers {
            board.draw_numbers(canvas, tree, shown);
            last.inspect(|&last| board.ring_last(canvas, last));
        } else if let Some(last) = last {
            board.mark_last(canvas, last);
        }
        board.draw_scores(canvas, scores);
        draw_marks(canvas, position.grid(), tree.note(shown));
    }

    /// The player whose turn it is has a raised, light card.
    fn draw_player(&self, canvas: &mut Canvas, card: Rect, side: Side, context: &Context) {
        let ending = self.sitting.ending();
        // Until Swap2 has settled the colours, the cards are the first player's and the second's.
        let swap2 = self.sitting.swap2();
        let turn = swap2.map_or(self.sitting.position().turn(), |due| Side::BOTH[due.player()]);
        let has_turn = turn == side && ending.is_none();
        let has_won = ending.is_some_and(|ending| ending.outcome == Outcome::Win(side));
        let (ink, faint) = if has_turn || has_won {
            canvas.panel(card, Colour::LightGrey, Bevel::RAISED);
            (Colour::Black, if has_won { Colour::Red } else { Colour::Blue })
        } else {
            canvas.bevel(card, Bevel(Colour::Black, Colour::LightBlue));
            (Colour::White, Colour::LightCyan)
        };
        let stone = Pos::new(card.x0 + 14, card.centre().y - 1);
        if swap2.is_some() {
            canvas.ring(stone, 9, 1, ink);
            canvas.centred_text(Font::Normal, stone, '?', ink);
        } else {
            if side == Side::Black && !has_turn && !has_won {
                canvas.disc(stone, 10, Colour::LightBlue);
            }
            canvas.stone(side.into(), stone, 9);
        }

        let name = self.player_name(side).to_string();
        let font = Font::for_text(&name);
        let at = card.top_left().offset(29, 9 - font.height() / 2);
        canvas.text(font, at, font.shorten(&name, card.width() - 30), ink);
        if let Some(clock) = self.sitting.clock(side) {
            let area = Rect::new(card.x0 + 29, card.y1 - 11, card.x1 - 2, card.y1 - 1);
            return timer::draw(canvas, area, clock.left, self.running_side(context) == Some(side));
        }
        let note = match (has_turn, has_won) {
            (true, _) if self.reply.is_some() && !self.coaching.is_warning() => {
                phrase!(card_thinking)
            }
            (true, _) => phrase!(card_to_move),
            (_, true) => phrase!(card_winner),
            _ => Phrase::EMPTY,
        };
        canvas.text(Font::Normal, card.top_left().offset(29, 19), note, faint);
    }

    fn player_name(&self, side: Side) -> Phrase {
        let game = self.sitting.game();
        let player = side as usize ^ usize::from(game.is_swapped(self.sitting.shown()));
        match game.seats[player] {
            Seat::Computer(level) => level.into(),
            _ if !game.details.name(side).is_empty() => verbatim(game.details.name(side)),
            _ if self.sitting.filing.is_record => side.into(),
            _ => guide::player_name(game.seats, player),
        }
    }

    pub(super) fn status_line(&self, context: &Context) -> Phrase {
        let (sitting, position) = (&self.sitting, self.sitting.position());
        let (number, length) = (sitting.number(), sitting.tree().number(sitting.end()));
        let question = self.question.as_ref().map(|_| phrase!(question_status));
        let reply = || self.reply.as_ref().map(Reply::status);
        let in_view = if self.result_box.is_some() { Vec::new() } else { self.buttons(context) };
        let badge = self.counting().filter(|_| self.buttons.is_over(counting::BADGE));
        let tip = || {
            self.buttons.tip(&in_view).or_else(|| self.list.tip()).or(badge.map(counting::sentence))
        };
        if let Some(status) = question
            .or_else(|| self.coaching.status())
            .or_else(reply)
            .or_else(|| self.offer.as_ref().map(|&(level, _)| phrase!(weighing_draw, level)))
            .or_else(|| self.scores.status())
            .or_else(tip)
        {
            status
        } else if let Some(ending) = sitting.ending() {
            let outcome = ending.outcome;
            match off_board_cause(ending) {
                Some(cause) => phrase!(off_board_status, cause, outcome),
                None => phrase!(ending_status, outcome, cause = position.ending()),
            }
        } else if sitting.filing.is_record && sitting.is_on_main_line() {
            phrase!(record_status, number, length)
        } else if sitting.filing.is_record {
            phrase!(variation_status, number, length)
        } else if !sitting.is_persons_turn() {
            phrase!(looking_back_status, number, length)
        } else if let Some(guide) = Guide::of(sitting) {
            guide.status()
        } else if let Some(colours) = guide::colours_status(sitting) {
            colours
        } else if sitting.tree().act(sitting.shown()) == Some(Act::Pass) {
            phrase!(passed_status, side = position.turn().other())
        } else if let Some(side) = sitting.tree().passer(sitting.shown()) {
            phrase!(pass_status, side, other = side.other())
        } else {
            phrase!(turn_status, side = position.turn())
        }
    }
}

/// The winner's stone, or both for a draw.
fn draw_winner(canvas: &mut Canvas, centre: Pos, outcome: Outcome) {
    if let Outcome::Win(side) = outcome {
        canvas.disc(centre, 17, Colour::Black);
        canvas.disc(centre, 16, Colour::Yellow);
        return canvas.stone(side.into(), centre, 13);
    }
    for (dx, side) in [-16, 16].into_iter().zip(Side::BOTH) {
        canvas.stone(side.into(), centre.offset(dx, 0), 13);
    }
}
