//! The board of a game that a room runs. It has no coach and no engine.

use super::board::guide::Guide;
use super::board::seat::{SeatCard, next_second};
use super::board::table_parts::{ending_status, how_it_ended, play_at, refused_click, scene};
use super::board::{
    BoardPane, Look, MoveList, Notes, PASS, Scene, draw_opening, draw_pass, sounds, step_along,
};
use super::files::export::Export;
use super::review::ReviewScreen;
use super::tabletop::{Choice, Sight, Tabletop};
use super::{Context, Detour, GameScreen, Request, launch, new_game};
use crate::model::{
    Act, Details, Game, LOW_TIME, Match, NodeId, OpenGame, Outcome, Play, Player, Refusal,
    SaveInfo, Scoresheet, Seat, Side, Tree, word,
};
use crate::room::{Presence, View};
use crate::store::saves::{Entry, Saved};
use crate::ui::layout::{self, LEFT_PANEL};
use crate::ui::{Button, Canvas, Colour, Event, Key, Reaction, Sound};
use crate::words::{Phrase, phrase};
use std::time::Duration;

/// A clock is shown to stop here, since only the room may say that a flag has fallen.
const LAST_MOMENT: Duration = Duration::from_millis(1);

pub struct Distant<R: Look> {
    /// It is always a match.
    game: OpenGame<R>,
    /// Whether it has had a view, so that what changes is news.
    has_seen: bool,
    pane: BoardPane<R>,
    list: MoveList,
    notes: Notes<R>,
}

pub fn tabletop<R: Look>() -> Box<dyn Tabletop> {
    let sheet =
        Scoresheet::new(Game::new(Tree::new(R::default()), Seat::FRIENDS), SaveInfo::default());
    let (game, list) = (OpenGame::Match(Match::new(sheet)), MoveList::new(R::LIST_TOP, false));
    Box::new(Distant {
        game,
        has_seen: false,
        pane: BoardPane::default(),
        list,
        notes: Notes::default(),
    })
}

/// Takes the moves, the terms and the result, and nothing else that a server may have put there.
fn read<R: Look>(view: &View, context: &mut Context) -> Option<Match<R>> {
    let OpenGame::Match(told) = view.game.open::<R>().ok()? else { return None };
    let mut game = told.game().only_line(told.tree().main_end());
    game.tree
        .line(game.tree.main_end())
        .into_iter()
        .for_each(|it| *game.tree.note_mut(it) = Default::default());
    let details = Details { imposed: game.details.imposed, ..Details::default() };
    let game = Game { seats: Seat::FRIENDS, details, ..game }.between(view.names());
    let mut game = Match::new(new_game::new_sheet(game, context));
    // My games gets a copy of its own, so this one is never stored.
    game.info.is_guest = true;
    game.info.own = view.you.map(|you| game.side_of(you));
    game.set_spent(told.spent());
    Some(game)
}

impl<R: Look> Distant<R> {
    fn plays(&self) -> Vec<Option<Play<R::Move>>> {
        self.game.line().into_iter().map(|node| self.game.tree().play(node)).collect()
    }

    /// Who acts at the end, wherever the player looks.
    fn due(&self) -> Player {
        self.game.game().opening(self.game.end()).due().0
    }

    fn may_act(&self, sight: Sight) -> bool {
        sight.is_open()
            && sight.view.you == Some(self.due())
            && self.game.is_at_end()
            && !self.game.is_over()
    }

    fn running_side(&self, sight: Sight) -> Option<Side> {
        self.game.as_match()?.timed_side().filter(|_| sight.is_live && !sight.view.is_held)
    }

    fn guide(&self, sight: Sight) -> Option<Guide> {
        let who = sight.who(self.game.due().0);
        Guide::for_turn(&self.game, who, self.may_act(sight)).filter(|_| !self.game.is_over())
    }

    fn go_to(&mut self, node: NodeId) {
        self.game.show(node);
        self.list.follow(&self.game);
    }

    /// Of the play that leads to the position shown.
    fn show_play(&mut self, is_own: bool, context: &mut Context) {
        let tree = self.game.tree();
        let before = tree.parent(self.game.shown()).map(|node| tree.position(node));
        before.inspect(|before| sounds::of_move(*before, is_own, &self.game, context));
        self.pane.animate(before, context);
    }

    fn play(&mut self, play: Play<R::Move>, context: &mut Context) -> Result<String, Refusal> {
        let by = self.due();
        let OpenGame::Match(game) = &mut self.game else { return Err(Refusal::NotDue) };
        game.act(by, Act::Play(play), Duration::ZERO)?;
        self.list.follow(&self.game);
        self.show_play(true, context);
        let mut spelt = String::new();
        word::write(play, &mut spelt);
        Ok(spelt)
    }

    fn click(&mut self, mv: R::Move, sight: Sight, context: &mut Context) -> Option<String> {
        let refusal = match sight.view.you {
            _ if !self.game.is_at_end() => {
                self.go_to(self.game.end());
                return None;
            }
            _ if self.may_act(sight) => match self.play(play_at(&self.game, mv), context) {
                Ok(play) => return Some(play),
                Err(refusal) => refused_click(mv, refusal),
            },
            _ if self.game.is_over() => phrase!(room_game_over),
            None => phrase!(click_as_watcher),
            Some(_) if sight.is_open() => {
                phrase!(click_on_friends_turn, who = sight.who(self.due()))
            }
            Some(_) => self.status(sight),
        };
        context.refuse(refusal);
        None
    }
}

impl<R: Look> Tabletop for Distant<R> {
    fn show(&mut self, view: &View, unheard: &[&str], context: &mut Context) -> Option<Entry> {
        let mut game = read::<R>(view, context)?;
        let entry = game.entry();
        for play in unheard.iter().filter_map(|play| word::read(play)) {
            _ = view.you.map(|you| game.act(you, Act::Play(play), Duration::ZERO));
        }
        let (before, depth) = (self.plays(), self.game.tree().depth(self.game.shown()));
        let could_pass = self.game.position().may_pass();
        self.game = OpenGame::Match(game);
        if could_pass != self.game.position().may_pass() {
            self.list = MoveList::new(R::LIST_TOP, !could_pass);
        }
        match self.plays() {
            _ if !std::mem::replace(&mut self.has_seen, true) => {}
            now if now == before => {
                let node = self.game.line()[depth];
                self.game.show(node);
            }
            now if now.split_last().is_some_and(|(_, earlier)| *earlier == before) => {
                self.show_play(false, context)
            }
            _ => {
                self.pane.animate(None, context);
                self.notes = Notes::default();
            }
        }
        self.list.follow(&self.game);
        Some(entry)
    }

    fn run_clock(&mut self, elapsed: Duration, sight: Sight, context: &mut Context) {
        let (due, OpenGame::Match(game)) = (self.due(), &mut self.game) else { return };
        let (end, is_running) = (game.end(), sight.is_live && !sight.view.is_held);
        // It runs on while the player looks back.
        let shown = game.shown();
        game.show(end);
        if let Some(clock) =
            game.timed_side().and_then(|side| game.clock(side)).filter(|_| is_running)
        {
            let elapsed = elapsed.min(clock.left.saturating_sub(LAST_MOMENT));
            game.set_spent(game.spent() + elapsed);
            if sight.view.you == Some(due)
                && clock.left > LOW_TIME
                && clock.left - elapsed <= LOW_TIME
            {
                context.sound(Sound::Hurry);
            }
        }
        game.show(shown);
    }

    fn handle(&mut self, event: Event, sight: Sight, context: &mut Context) -> Reaction<String> {
        let is_on_guide = matches!(event, Event::Press(_, at) if self.guide(sight).is_some_and(|it| it.covers(at)));
        if event == Event::Tick {
            self.pane.tick(context);
        } else if let Some(node) = step_along(&self.game.line(), self.game.shown(), event) {
            self.go_to(node);
        } else if !is_on_guide {
            match self.list.handle(event) {
                Reaction::Fired(node) => self.go_to(node),
                Reaction::Used => {}
                Reaction::Ignored => {
                    let mv = self.pane.handle(event, self.game.position());
                    let play = mv.and_then(|mv| self.click(mv, sight, context));
                    return play.map_or(Reaction::Ignored, Reaction::Fired);
                }
            }
        }
        Reaction::Used
    }

    fn buttons(&self, sight: Sight) -> Vec<Button<Choice>> {
        let pass = Button::new(PASS, phrase!(pass_button), Choice::Pass).key(Key::Char('p'));
        let is_due = self.may_act(sight) && self.game.check(Play::Pass).is_ok();
        let pass =
            self.game.position().may_pass().then(|| pass.tip(phrase!(pass_tip)).enabled(is_due));
        let decisions = self.guide(sight).map(|guide| guide.buttons()).unwrap_or_default();
        decisions.into_iter().map(|it| it.map(Choice::Decide)).chain(pass).collect()
    }

    fn choose(&mut self, choice: Choice, sight: Sight, context: &mut Context) -> Option<String> {
        let play = if let Choice::Decide(decision) = choice { decision.play() } else { Play::Pass };
        self.may_act(sight).then(|| self.play(play, context).ok())?
    }

    fn draw(&self, canvas: &mut Canvas, sight: Sight, context: &Context) {
        let (game, ask) = (&self.game, self.game.ask());
        let mover = game.tree().parent(game.shown()).map(|it| game.game().opening(it).due().0);
        let scene = Scene {
            has_ripple: mover != sight.view.you,
            ..scene(game, &ask, self.may_act(sight), context)
        };
        self.pane.draw(canvas, &scene, context);
        layout::draw_title(canvas, R::TITLE);
        layout::draw_caption(canvas, LEFT_PANEL, 86, game.position().variant(), Colour::White);
        if !game.is_finished() {
            draw_opening(canvas, game.tree(), game.shown());
        }
        for side in Side::BOTH {
            let player = game.game().holder(game.shown(), side);
            let note = match sight.view.sitter(player).map(|it| it.presence) {
                Some(Presence::Here) => None,
                Some(Presence::Away) => Some(phrase!(card_away)),
                Some(Presence::Left) => Some(phrase!(card_left)),
                None => Some(phrase!(card_invited)),
            };
            let is_running = self.running_side(sight) == Some(side);
            SeatCard { name: sight.label(player), face: None, note, is_running }
                .draw(canvas, game, side);
        }
        game.position().draw_panel(canvas);
        self.list.draw(canvas, game);
        self.guide(sight).inspect(|guide| guide.draw(canvas));
        draw_pass(canvas, game.tree(), game.shown());
    }

    fn status(&self, sight: Sight) -> Phrase {
        let (game, view, side) = (&self.game, sight.view, self.game.position().turn());
        let (number, length) = (game.number(), game.tree().number(game.end()));
        if !game.is_at_end() {
            phrase!(room_looking_back_status, number, length)
        } else if let Some(ending) = game.ending() {
            ending_status(game.position(), ending)
        } else if view.who_is(Presence::Left).is_some() {
            phrase!(room_unfinished_status)
        } else if !sight.is_live {
            phrase!(room_cut_status)
        } else if view.is_waiting() {
            phrase!(room_waiting_status)
        } else if let Some(guide) = self.guide(sight) {
            guide.status()
        } else if self.may_act(sight) {
            phrase!(your_turn_status, side)
        } else {
            phrase!(friends_turn_status, who = sight.who(self.due()), side)
        }
    }

    fn wake_after(&self, sight: Sight) -> Option<Duration> {
        let second = || self.game.clock(self.running_side(sight)?).map(next_second);
        self.pane.wake_after(None, false).or_else(second)
    }

    fn side_of(&self, player: Player) -> Side {
        self.game.game().side_of(self.game.end(), player)
    }

    fn is_under_way(&self) -> bool {
        let (game, end) = (self.game.game(), self.game.end());
        !self.game.is_finished() && game.tree.number(end) > game.imposed(end)
    }

    fn result(&self) -> Option<(Outcome, Phrase)> {
        let ending = self.game.game().ending()?;
        Some((ending.outcome, how_it_ended(self.game.game().end(), ending)))
    }

    fn review(&self, context: &mut Context) {
        if !self.game.game().moves().is_empty() {
            let review = ReviewScreen::new(self.game.clone(), self.notes.clone(), context);
            context.request(Request::Enter(Box::new(review)));
        }
    }
}

impl<R: Look> GameScreen for Distant<R> {
    fn save(&self, _: &mut Context) {}

    fn clear(&self, _: &mut Context) {}

    fn export(&self, detour: Option<Detour>) -> Option<Export> {
        Export::noted(&self.game, &self.notes, detour)
    }

    fn study(&self, detour: Option<Detour>, context: &mut Context) -> bool {
        launch::study_reviewed(self.game.clone(), &self.notes, detour, context);
        true
    }
}
