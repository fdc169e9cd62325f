//! All that is inside the program, with the terms of each part. `build/notices.rs` gathers them.

use crate::packed::{self, packed};
use crate::screens::text_reader::TextReader;
use crate::screens::{Context, Request, Screen};
use crate::ui::layout::CLIENT;
use crate::ui::{
    Button, Buttons, Canvas, Column, ColumnList, Event, Key, Mouse, Pick, Pos, Reaction, Rect,
    draw_window,
};
use crate::words::{Phrase, phrase, verbatim};
use serde::Deserialize;

/// The size of the window in which a part is read, which then covers this one.
const WINDOW: Rect = Rect::centred(CLIENT.centre(), 520, 316);
const LIST: Rect = Rect::sized(WINDOW.top_left().offset(10, 29), 500, 14 * ColumnList::ROW_HEIGHT);
const COLUMNS: &[Column] =
    &[(phrase!(licence_part_column), 24), (phrase!(licence_terms_column), 35)];

#[derive(Deserialize)]
struct Notices {
    parts: Vec<Part>,
    texts: Vec<String>,
}

#[derive(Deserialize)]
struct Part {
    name: String,
    terms: String,
    credit: String,
    /// Places in the list of texts, which many parts share.
    texts: Vec<usize>,
}

impl Notices {
    fn load() -> Self {
        serde_json::from_slice(&packed::bytes(packed!("notices.json"))).expect("the build wrote it")
    }

    /// The texts are set for wider lines than the screen has, so each paragraph is made one line.
    fn to_read(&self, part: &Part) -> String {
        let paragraphs = part.texts.iter().flat_map(|&text| self.texts[text].split("\n\n"));
        let lines = paragraphs.map(|it| it.split_whitespace().collect::<Vec<_>>().join(" "));
        let lines = lines.filter(|line| line.contains(char::is_alphanumeric));
        [&part.terms, &part.credit]
            .into_iter()
            .cloned()
            .chain(lines)
            .collect::<Vec<_>>()
            .join("\n\n")
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Read,
    Close,
}

fn buttons() -> [Button<Action>; 2] {
    let area = |x| Rect::centred(Pos::new(WINDOW.centre().x + x, WINDOW.y1 - 16), 70, 18);
    [
        Button::new(area(-45), phrase!(licence_read), Action::Read).key(Key::Enter),
        Button::new(area(45), phrase!(close), Action::Close).key(Key::Escape),
    ]
}

pub struct Licences {
    notices: Notices,
    list: ColumnList,
    buttons: Buttons<Action>,
}

impl Licences {
    pub fn new() -> Self {
        let (notices, mut list) = (Notices::load(), ColumnList::new(COLUMNS, LIST));
        list.set_length(notices.parts.len());
        list.select(0);
        Self { notices, list, buttons: Buttons::default() }
    }
}

impl Screen for Licences {
    fn name(&self) -> &'static str {
        "licences"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match (self.list.handle(event, context.now), self.buttons.handle(event, &buttons()), event)
        {
            (Some(Pick::DoubleClicked(_)), ..) | (_, Reaction::Fired(Action::Read), _) => {
                let part = &self.notices.parts[self.list.selected.unwrap_or(0)];
                context.show(TextReader::new(verbatim(&part.name), &self.notices.to_read(part)));
            }
            (_, Reaction::Fired(Action::Close), _) | (.., Event::Press(Mouse::Right, _)) => {
                context.request(Request::Close);
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_window(canvas, WINDOW, phrase!(licences));
        self.list.draw(canvas, |_, row, _| {
            let Part { name, terms, .. } = &self.notices.parts[row];
            vec![verbatim(name), verbatim(terms)]
        });
        self.buttons.draw(canvas, &buttons());
    }

    fn status(&self, _: &Context) -> Phrase {
        phrase!(licences_status)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Font;

    #[test]
    fn every_part_has_a_text_that_the_screen_can_spell() {
        let notices = Notices::load();
        for part in &notices.parts {
            let text = notices.to_read(part).replace('\n', "");
            let lacking: String =
                text.chars().filter(|c| !Font::Tall.spells(&c.to_string())).collect();
            assert_eq!(lacking, "", "{}", part.name);
            assert!(!part.texts.is_empty() || part.name.starts_with("Hershey"), "{}", part.name);
        }
    }

    #[test]
    fn the_parts_that_ship_no_text_are_given_theirs() {
        let notices = Notices::load();
        for (name, words) in [
            ("quad-rand ", "Permission is hereby granted"),
            ("fluent-langneg ", "TERMS AND CONDITIONS FOR USE"),
            ("intl_pluralrules ", "TERMS AND CONDITIONS FOR USE"),
            ("option-ext ", "Source: https://"),
            ("ring ", "Brian Smith"),
            ("Rust's", "TERMS AND CONDITIONS FOR USE"),
            ("BoutiqueBitmap", "M+ BITMAP FONTS"),
            ("GNU Unifont", "SIL OPEN FONT LICENSE"),
        ] {
            let part = notices.parts.iter().find(|part| part.name.starts_with(name)).expect(name);
            assert!(notices.to_read(part).contains(words), "{name}");
        }
    }
}
