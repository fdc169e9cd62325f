//! The course, drawn as a path of stops through one land after another.

use super::page::{Action, SHEET};
use super::{scenery, today};
use crate::screens::board::Look;
use crate::screens::cell_art::draw_stars;
use crate::screens::creatures::{PORTRAIT, draw_portrait};
use crate::teaching::{Activity, Chapter, Progress};
use crate::ui::{Bevel, Button, Buttons, Canvas, Colour, Font, Pos, Rect, Stone, label_width};
use crate::words::{Phrase, phrase};
use std::ops::Range;

/// How many chapters are on show at once.
const LANDS: usize = 3;
const FIRST_LAND: Rect = Rect { y0: today::STRIP.y1 + 3, y1: today::STRIP.y1 + 117, ..SHEET };
const PITCH: i32 = 104;
const STONE: i32 = 13;
const PLATE_WIDTH: i32 = 100;

/// The place of the first chapter of the part of the map that the player has come to.
pub fn first_chapter<R: Look>(progress: &Progress<R>) -> usize {
    progress.next_stop().unwrap_or(R::LESSONS.len() - 1) / Chapter::STOPS / LANDS * LANDS
}

fn chapters<R: Look>(first: usize) -> Range<usize> {
    first..(first + LANDS).min(R::CHAPTERS.len())
}

fn land(chapter: usize) -> Rect {
    FIRST_LAND.offset(0, (FIRST_LAND.height() + 1) * (chapter % LANDS) as i32)
}

/// Of the path, at this distance from the left.
fn path_at(chapter: usize, x: i32) -> Pos {
    let wave = (x as f32 / PITCH as f32 * std::f32::consts::PI).sin();
    land(chapter).top_left().offset(x, 58 + (5.0 * wave).round() as i32)
}

/// The middle of a stop, on its part of the map.
pub fn stop_at(stop: usize) -> Pos {
    path_at(stop / Chapter::STOPS, PITCH / 2 + 3 + PITCH * (stop % Chapter::STOPS) as i32)
}

fn portrait(chapter: usize) -> Rect {
    Rect::sized(land(chapter).top_left().offset(434, 25), PORTRAIT, PORTRAIT)
}

/// These look like what they stand for, and not like buttons.
pub fn places<R: Look>(progress: &Progress<R>, first: usize) -> Vec<Button<Action>> {
    let mut places = Vec::new();
    for chapter in chapters::<R>(first) {
        places.extend(Chapter::stops(chapter).map(|stop| {
            let area =
                Rect::sized(stop_at(stop).offset(2 - PLATE_WIDTH / 2, -26), PLATE_WIDTH - 4, 72);
            let activity = progress.at_stop(stop);
            let tip = match activity {
                Activity::Drill(_) => phrase!(stop_drill_tip),
                _ => phrase!(stop_tip),
            };
            Button::new(area, Phrase::EMPTY, Action::Begin(activity)).tip(tip)
        }));
        let level = R::CHAPTERS[chapter].opponent;
        let button =
            Button::new(portrait(chapter), Phrase::EMPTY, Action::Begin(Activity::Play(level)));
        places.push(button.tip(phrase!(chapter_opponent_tip, level = level.creature())));
    }
    places
}

pub fn buttons<R: Look>(progress: &Progress<R>, first: usize) -> Vec<Button<Action>> {
    let corner = |chapter, right, width| {
        Rect::sized(land(chapter).top_left().offset(right - width, 5), width, 14)
    };
    let is_open = |&chapter: &usize| {
        R::LESSONS[Chapter::stops(chapter)].iter().any(|it| progress.stars(it) == 0)
    };
    let test = |chapter| {
        Button::new(
            corner(chapter, 418, 80),
            phrase!(test_out),
            Action::Begin(Activity::Test(chapter)),
        )
        .tip(phrase!(test_out_tip))
    };
    let Range { start, end } = chapters::<R>(first);
    let back = start.checked_sub(LANDS).map(|earlier| (start, phrase!(map_back), earlier));
    let on = (end < R::CHAPTERS.len()).then(|| (end - 1, phrase!(map_on), end));
    let turns = back.into_iter().chain(on).map(|(chapter, label, to)| {
        Button::new(corner(chapter, 330, 72), label, Action::Unroll(to)).tip(phrase!(map_tip))
    });
    (start..end).filter(is_open).map(test).chain(turns).collect()
}

/// A sign that hangs from `top`, of as many lines as its text needs.
fn draw_plate(canvas: &mut Canvas, top: Pos, text: Phrase, face: Colour) {
    let text = text.to_string();
    let font = Font::for_text(&text);
    let lines = font.wrap(&text, PLATE_WIDTH - 4);
    let width = lines.iter().map(|line| font.width(line)).max().unwrap_or(0) + 5;
    let pitch = font.height() + i32::from(font == Font::Normal);
    let plate = Rect::sized(top.offset(-width / 2, 0), width, lines.len() as i32 * pitch + 4);
    canvas.panel(plate, face, Bevel(Colour::Black, Colour::Black));
    for (row, line) in (0..).zip(lines) {
        canvas.text(font, top.offset(-font.width(line) / 2, 2 + row * pitch), line, Colour::Black);
    }
}

fn draw_land<R: Look>(canvas: &mut Canvas, chapter: usize) {
    let area = land(chapter);
    let props =
        (1..=Chapter::STOPS as i32).map(|gap| area.top_left().offset(PITCH * gap - 2 + gap, 48));
    scenery::draw(canvas, area, chapter, props);
    for (radius, colour) in [(6, Colour::DarkGrey), (5, Colour::LightGrey)] {
        let path = (0..area.width()).map(|x| path_at(chapter, x));
        canvas.clipped(area, |canvas| path.for_each(|at| canvas.disc(at, radius, colour)));
    }
    let name = R::CHAPTERS[chapter].name.to_string();
    let sign = Rect::sized(area.top_left().offset(4, 3), label_width(&name) + 12, 19);
    canvas.panel(sign, Colour::Blue, Bevel(Colour::White, Colour::Black));
    canvas.centred_label(sign.centre(), name, Colour::White);
}

pub fn draw<R: Look>(
    canvas: &mut Canvas,
    progress: &Progress<R>,
    first: usize,
    state: &Buttons<Action>,
) {
    let places = places(progress, first);
    let is_lit = |place: &Button<Action>| state.is_hovered(place) || state.has_focus(place);
    let mut faces =
        places.iter().map(|it| if is_lit(it) { Colour::LightCyan } else { Colour::White });
    // Past the last chapter the country goes on, with no path.
    for beyond in chapters::<R>(first).end..first + LANDS {
        let props =
            (0..12).map(|it| land(beyond).top_left().offset(25 + 42 * it, 55 + it * 23 % 50));
        scenery::draw(canvas, land(beyond), beyond, props);
    }
    for chapter in chapters::<R>(first) {
        draw_land::<R>(canvas, chapter);
        for (stop, face) in Chapter::stops(chapter).zip(&mut faces) {
            let (lesson, at) = (&R::LESSONS[stop], stop_at(stop));
            let is_next = progress.next_stop() == Some(stop);
            if is_next {
                canvas.disc(at, STONE + 5, Colour::Black);
                canvas.disc(at, STONE + 4, Colour::LightRed);
                canvas.arrowhead(at.offset(0, -STONE - 7), (0, 1), 10, Colour::Red);
            } else if progress.stars(lesson) > 0 {
                draw_stars(canvas, at.offset(0, -STONE - 9), 7, progress.stars(lesson));
            }
            let (kind, ink) = match progress.has_done(lesson) {
                true => (Stone::Black, Colour::Yellow),
                false => (Stone::White, Colour::Black),
            };
            canvas.stone(kind, at, STONE);
            canvas.disc(at, 9, if ink == Colour::Black { Colour::White } else { Colour::Black });
            canvas.centred_text(Font::Normal, at, stop + 1, ink);
            draw_plate(canvas, at.offset(0, STONE + 3), lesson.title.clone(), face);
        }
        let (its, area) = (&R::CHAPTERS[chapter], portrait(chapter));
        draw_portrait(canvas, its.opponent, area.top_left());
        let top = Pos::new(area.centre().x, area.y1 + 3);
        draw_plate(canvas, top, its.opponent.creature(), faces.next().unwrap_or(Colour::White));
        if progress.has_beaten(its) {
            draw_stars(canvas, Pos::new(top.x, area.y0 - 11), 9, 3);
        }
    }
}
