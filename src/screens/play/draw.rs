//! What the play screen shows, and what its status line says.

use super::dialogs::off_board_cause;
use super::guide::{self, Guide};
use super::{PlayScreen, clock, counting, goal};
use crate::model::{Clock, Due, Outcome, Play, Player, Seat, Side, Zone};
use crate::screens::Context;
use crate::screens::board::{
    Annotations, Look, Mark, Scene, draw_heading, draw_opening, draw_pairing, draw_pass,
    player_name,
};
use crate::screens::creatures::{FACE, draw_face};
use crate::screens::players::draw_picture;
use crate::screens::table::Reply;
use crate::teaching::Counting;
use crate::ui::layout::{self, LEFT_CENTRE, LEFT_PANEL};
use crate::ui::{Bevel, Canvas, Colour, Font, Pos, Rect};
use crate::words::{Phrase, phrase, verbatim};

const FIRST_CARD: Rect = Rect::new(530, 57, 626, 86);
const COACH_TITLE: Rect = Rect::new(10, 270, 111, 287);
const CARD_PITCH: i32 = 35;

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
        for (index, side) in (0..).zip(Side::BOTH) {
            self.draw_player(canvas, FIRST_CARD.offset(0, index * CARD_PITCH), side, context);
        }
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
            && !matches!(game.due().1, Due::Swap { .. } | Due::Declare { .. })
            && !self.coaching.is_warning()
            && demo.is_none_or(|demo| demo.shows_start());
        let actor = game.tree().parent(game.shown()).map(|parent| game.game().actor(parent));
        let ask = game.ask();
        let scene = Scene {
            zone: if let Due::Lay { zone, .. } = ask.due { zone } else { Zone::Anywhere },
            offers: &ask.offers,
            demo,
            has_coordinates: context.settings().coordinates,
            has_ripple: actor != Some(Seat::Person),
            has_numbers: self.shows_numbers,
            last: Some(if self.shows_numbers { Mark::LastRing } else { Mark::Last }),
            scores: if demo.is_some() { &[] } else { self.scores.lines() },
            annotations: game.as_study().map_or(Annotations::Own, |_| Annotations::Forks),
            ..Scene::new(game.tree(), game.shown(), may_play, context)
        };
        self.pane.draw(canvas, &scene, context);
    }

    /// The player whose turn it is has a raised, light card.
    fn draw_player(&self, canvas: &mut Canvas, card: Rect, side: Side, context: &Context) {
        let game = self.open_game();
        let (ending, (due_player, _)) = (game.ending(), game.due());
        // Until an opening rule has settled the colours, the cards are in the players' order.
        let player = game.game().holder(game.shown(), side);
        let has_turn = due_player == player && ending.is_none();
        let has_won = ending.is_some_and(|ending| ending.outcome == Outcome::Win(side));
        let (ink, faint) = if has_turn || has_won {
            canvas.panel(card, Colour::LightGrey, Bevel::RAISED);
            (Colour::Black, if has_won { Colour::Red } else { Colour::Blue })
        } else {
            canvas.bevel(card, Bevel(Colour::Black, Colour::LightBlue));
            (Colour::White, Colour::LightCyan)
        };
        let face = game.game().seat(player).level();
        face.inspect(|&level| draw_face(canvas, level, card.top_left().offset(0, 1)));
        let picture = self.rivals.as_ref().map(|it| it.pictures[player as usize]);
        picture.inspect(|&it| draw_picture(canvas, it, card.top_left().offset(0, 1)));
        let has_face = face.is_some() || picture.is_some();
        // Beside a face, the stone is a badge on its corner.
        let (stone, radius) = match has_face {
            true => (card.top_left().offset(FACE - 6, FACE - 5), 5),
            false => (Pos::new(card.x0 + 14, card.centre().y - 1), 9),
        };
        if game.game().opening(game.shown()).has_colours() {
            if has_face || (side == Side::Black && !has_turn && !has_won) {
                canvas.disc(stone, radius + 1, Colour::LightBlue);
            }
            canvas.stone(side.into(), stone, radius);
        } else if !has_face {
            canvas.ring(stone, radius, 1, ink);
            canvas.centred_text(Font::Normal, stone, '?', ink);
        }

        let name = self.player_name(player, side).to_string();
        let font = Font::for_text(&name);
        let at = card.top_left().offset(29, 9 - font.height() / 2);
        canvas.text(font, at, font.shorten(&name, card.width() - 30), ink);
        if let Some(Clock { left, .. }) = game.clock(side) {
            let area = Rect::new(card.x0 + 29, card.y1 - 11, card.x1 - 2, card.y1 - 1);
            return clock::draw(canvas, area, left, self.running_side(context) == Some(side));
        }
        let note = match (has_turn, has_won) {
            (true, _) if self.table.reply.is_some() && !self.coaching.is_warning() => {
                phrase!(card_thinking)
            }
            (true, _) => phrase!(card_to_move),
            (_, true) => phrase!(card_winner),
            _ => Phrase::EMPTY,
        };
        canvas.text(Font::Normal, card.top_left().offset(29, 19), note, faint);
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
            let outcome = ending.outcome;
            match off_board_cause(ending) {
                Some(cause) => phrase!(off_board_status, cause, outcome),
                None => phrase!(ending_status, outcome, cause = position.ending()),
            }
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
