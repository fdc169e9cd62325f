//! The rink on the screen: aiming, and the slide and shatter of each throw.

use super::art;
use crate::games::curling::round::{Hint, Round};
use crate::games::curling::rules::{Ending, MAX_THROWS, Slide};
use crate::games::curling::throws::Throws;
use crate::games::grid::Direction;
use crate::games::puzzle::Attempt;
use crate::screens::Context;
use crate::screens::cell_art::{Lattice, along, between, draw_arrow, steering};
use crate::screens::puzzle::{Scores, View};
use crate::ui::layout::{BOARD, RIGHT_PANEL, draw_caption};
use crate::ui::{Canvas, Colour, Event, Mouse, Pos, Sound, Sprite, Target};
use crate::words::{Phrase, phrase};
use std::cell::OnceCell;
use std::time::Duration;

const WIDEST_CELL: i32 = 60;
/// How long a shatter, a splash or a cheer lasts.
const AFTERMATH: Duration = Duration::from_millis(480);
const THROWS_AT: Pos = Pos::new(542, 334);

pub struct CurlingView {
    lattice: Lattice,
    /// The water, the ice and the goal, and a block. Painted when they are first drawn.
    scenery: OnceCell<(Canvas, Sprite)>,
    /// The throws as they were last seen, to tell what has changed.
    slides: Vec<Slide>,
    motion: Option<Motion>,
    /// A click aims from where the stone will rest, even while it is on its way there.
    pointer: Option<Pos>,
    hint: Option<Hint>,
}

#[derive(Clone, Copy)]
struct Motion {
    slide: Slide,
    is_backward: bool,
    start: Duration,
}

impl Motion {
    fn travel_time(self) -> Duration {
        let time = Duration::from_millis(170).mul_f32(f32::from(self.slide.length()).sqrt());
        if self.is_backward { time / 2 } else { time }
    }

    fn sound(self, game: &Throws, context: &mut Context) {
        context.sound(Sound::Throw);
        if context.settings().animations {
            context.sound(Sound::Rest(self.travel_time()));
        }
        match self.slide.ending {
            Ending::Block => context.sound(Sound::Shatter),
            Ending::OffBoard => context.sound(Sound::Splash),
            Ending::Goal => {}
        }
        if game.is_over() && !game.is_won() {
            context.sound(Sound::Loss);
        }
    }

    /// How far along its slide the stone is. It slows, but still has speed when it strikes.
    fn place(self, context: &Context) -> f32 {
        let time = context.animation(self.start, self.travel_time());
        let gone = time + 0.45 * time * (1.0 - time);
        if self.is_backward { 1.0 - gone } else { gone }
    }

    /// From 0 as the stone arrives to 1 when all is still.
    fn aftermath(self, context: &Context) -> f32 {
        let length = if self.is_backward { Duration::ZERO } else { AFTERMATH };
        context.animation(self.start + self.travel_time(), length)
    }
}

impl CurlingView {
    fn aim(&self, game: &Throws, at: Pos) -> Option<Direction> {
        let stone = self.lattice.centre(game.board().stone());
        let (across, down) = (at.x - stone.x, at.y - stone.y);
        let is_clear = BOARD.contains(at) && across.abs().max(down.abs()) > self.lattice.share(0.3);
        is_clear.then(|| Direction::nearest(across, down))?
    }

    fn paint_scenery(&self, game: &Throws) -> (Canvas, Sprite) {
        let mut canvas = Canvas::screen();
        art::draw_water(&mut canvas, BOARD);
        art::draw_ice(&mut canvas, self.lattice);
        art::draw_goal(&mut canvas, self.lattice, self.lattice.centre(game.board().goal()));
        (canvas, art::block(self.lattice))
    }

    fn draw_rink(&self, canvas: &mut Canvas, game: &Throws, context: &Context) {
        let (lattice, board) = (self.lattice, game.board());
        let (scenery, block) = self.scenery.get_or_init(|| self.paint_scenery(game));
        canvas.blit(scenery, Pos::default());
        let aftermath = self.motion.map_or(1.0, |motion| motion.aftermath(context));
        let moving = self.motion.filter(|_| aftermath == 0.0);
        let doomed = moving.and_then(|motion| motion.slide.shattered());
        for cell in lattice.size.cells().filter(|&it| board.has_block(it) || doomed == Some(it)) {
            canvas.sprite(block, lattice.square(cell).top_left());
        }

        let radius = lattice.pitch as f32 * 0.41;
        let turn = |throws: f32| throws * 1.9;
        if let Some(motion) = moving {
            let (from, to) = (lattice.centre(motion.slide.from), lattice.centre(motion.slide.to));
            let place = motion.place(context);
            let before = game.slides().len() as f32 - f32::from(!motion.is_backward);
            return art::draw_stone(canvas, between(from, to, place), radius, turn(before + place));
        }
        if aftermath > 0.5 {
            self.draw_guides(canvas, game, context);
        }
        let (centre, turn) = (lattice.centre(board.stone()), turn(game.slides().len() as f32));
        match game.slides().last().map(|slide| (slide.ending, slide)) {
            Some((Ending::OffBoard, _)) => {
                if aftermath < 0.4 {
                    art::draw_stone(canvas, centre, radius * (1.0 - 2.0 * aftermath), turn);
                }
                art::draw_splash(canvas, lattice, centre, aftermath);
            }
            Some((Ending::Goal, _)) if aftermath < 1.0 => {
                art::draw_stone(canvas, centre, radius, turn);
                art::draw_cheer(canvas, lattice, centre, aftermath);
            }
            Some((Ending::Block, slide)) if aftermath < 1.0 => {
                let block = along(centre, slide.direction, lattice.pitch, 0);
                art::draw_shards(canvas, lattice, block, slide.direction, aftermath);
                art::draw_stone(canvas, centre, radius, turn);
            }
            _ => art::draw_stone(canvas, centre, radius, turn),
        }
    }

    /// The ways that are open, the one that the pointer aims, and the one that is hinted.
    fn draw_guides(&self, canvas: &mut Canvas, game: &Throws, context: &Context) {
        let lattice = self.lattice;
        let aimed = self.pointer.and_then(|at| self.aim(game, at));
        for slide in Direction::ALL.into_iter().filter_map(|direction| game.preview(direction)) {
            let ends = [slide.from, slide.to].map(|cell| lattice.centre(cell));
            if matches!(self.hint, Some(Hint::Throw(hinted, _)) if hinted == slide.direction) {
                art::draw_track(canvas, lattice, ends, Colour::LightGreen);
            } else if aimed == Some(slide.direction) {
                let is_lost = slide.ending == Ending::OffBoard;
                let colour = if is_lost { Colour::LightRed } else { Colour::Yellow };
                art::draw_track(canvas, lattice, ends, colour);
            } else if context.settings().legal_moves {
                let length = lattice.share(0.13).max(3);
                let tip = along(ends[0], slide.direction, lattice.share(0.56) + length, 0);
                draw_arrow(canvas, tip, slide.direction, length, Colour::Yellow);
            }
        }
    }
}

impl View for CurlingView {
    type Puzzle = Round;

    const TITLE: Phrase = phrase!(curling);
    const TIPS: Phrase = phrase!(curling_tips);

    fn new(round: &Round) -> Self {
        // Leaves water all round, for a lost stone to sink in.
        let size = round.game.board().size();
        let pitch =
            (2 * BOARD.width() / (2 * i32::from(size.width.max(size.height)) + 4)).min(WIDEST_CELL);
        Self {
            lattice: Lattice::new(size, pitch, BOARD.centre()),
            scenery: OnceCell::new(),
            slides: round.game.slides().to_vec(),
            motion: None,
            pointer: None,
            hint: None,
        }
    }

    fn handle(&mut self, event: Event, attempt: &mut Attempt<Round>, context: &mut Context) {
        let is_elsewhere = matches!(event, Event::Key(_) | Event::FocusLost);
        self.pointer = event.pointer().or(self.pointer).filter(|_| !is_elsewhere);
        let game = &attempt.position().game;
        let direction = match event {
            _ if game.is_over() => None,
            Event::Key(key) => steering(key),
            Event::Press(Mouse::Left, at) if BOARD.contains(at) => {
                self.aim(game, at).or_else(|| {
                    context.refuse(phrase!(curling_aim));
                    None
                })
            }
            _ => None,
        };
        if direction.is_some_and(|direction| !attempt.play(direction)) {
            context.refuse(phrase!(curling_blocked));
        }
    }

    fn follow(&mut self, round: &Round, context: &mut Context) {
        let (before, now) = (self.slides.as_slice(), round.game.slides());
        let last_of = |longer: &[Slide], shorter: &[Slide], is_backward| {
            let (&slide, rest) = longer.split_last()?;
            (rest == shorter).then_some(Motion { slide, is_backward, start: context.now })
        };
        self.motion = last_of(now, before, false).or(last_of(before, now, true));
        if let Some(motion) = self.motion.filter(|motion| !motion.is_backward) {
            motion.sound(&round.game, context);
        }
        self.hint = match (self.hint, before.len().checked_sub(now.len())) {
            (Some(Hint::TakeBack(throws)), Some(done)) if done < throws => {
                Some(Hint::TakeBack(throws - done))
            }
            _ => None,
        };
        self.slides = now.to_vec();
    }

    fn show_hint(&mut self, hint: Hint) {
        self.hint = Some(hint);
    }

    fn draw(&self, canvas: &mut Canvas, attempt: &Attempt<Round>, context: &Context) {
        let game = &attempt.position().game;
        canvas.target(BOARD, Target::Swipes { is_chained: false });
        canvas.clipped(BOARD, |canvas| self.draw_rink(canvas, game, context));
        let left = phrase!(throws_left, count = game.throws_left());
        draw_caption(canvas, RIGHT_PANEL, 313, left, Colour::White);
        for throw in 0..MAX_THROWS {
            let centre = THROWS_AT.offset(18 * (throw % 5) as i32, 18 * (throw / 5) as i32);
            art::draw_throw(canvas, centre, throw >= game.throws_left());
        }
    }

    fn scores(round: &Round, best: Option<usize>) -> Scores {
        let fewest = round.fewest.map_or("--".into(), |fewest| format!("{fewest:02}"));
        Scores {
            boxes: vec![
                (phrase!(throws_label), format!("{:02}", round.game.slides().len())),
                (phrase!(fewest_label), fewest),
            ],
            best: best.map(|throws| phrase!(best_throws, throws)),
        }
    }

    fn status(&self, attempt: &Attempt<Round>) -> Phrase {
        let Round { game, fewest } = attempt.position();
        match (self.hint, fewest) {
            (Some(Hint::Throw(direction, left)), _) => {
                let way = match direction {
                    Direction::Up => phrase!(way_up),
                    Direction::Down => phrase!(way_down),
                    Direction::Left => phrase!(way_left),
                    Direction::Right => phrase!(way_right),
                };
                phrase!(curling_hint, way, throws = throws(left))
            }
            (Some(Hint::TakeBack(back)), _) => phrase!(curling_hint_back, throws = throws(back)),
            (_, None) => phrase!(curling_hopeless),
            _ if game.is_won() => phrase!(curling_won),
            _ if game.is_over() => phrase!(curling_lost),
            _ => phrase!(curling_status),
        }
    }

    fn result(&self, attempt: &Attempt<Round>) -> Option<(Phrase, Option<Pos>)> {
        let Round { game, fewest } = attempt.position();
        let used = game.slides().len();
        let text = match (game.slides().last().map(|slide| slide.ending), *fewest) {
            _ if !game.is_over() => return None,
            (Some(Ending::Goal), Some(fewest)) if fewest < used => {
                phrase!(curling_goal, throws = throws(used), fewest)
            }
            (Some(Ending::Goal), _) => phrase!(curling_best_goal, throws = throws(used)),
            (Some(Ending::OffBoard), _) => phrase!(curling_off_ice),
            (Some(Ending::Block), _) => phrase!(curling_out_of_throws),
            // Walled in from the start: there is nothing to take back, and the status line says so.
            (None, _) => return None,
        };
        Some((text, None))
    }

    fn is_busy(&self, context: &Context) -> bool {
        self.motion.is_some_and(|motion| motion.aftermath(context) < 1.0)
    }
}

fn throws(count: usize) -> Phrase {
    phrase!(throw_count, count)
}
