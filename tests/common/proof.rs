//! Finds text on the screen that is cut off, runs over an edge, or lacks a glyph.

use super::Player;
use black_and_white_world::ui::{Canvas, Font, Printed};
use black_and_white_world::words::{Device, Language};

/// Of a list of games or files, whose cells hold what players wrote, at any length, or long lines.
const LISTS: [&str; 11] = [
    "sets", "workbook", "solving", "guess", "picker", "my games", "open", "save", "search",
    "openings", "licences",
];

impl Player {
    /// The screen in `language`, and what is wrong with its text.
    pub fn proofread(&self, language: Language) -> (Canvas, Vec<String>) {
        self.proofread_on(Device::Desktop, language)
    }

    pub fn proofread_on(&self, device: Device, language: Language) -> (Canvas, Vec<String>) {
        let mut canvas = Canvas::screen();
        let proof = canvas.proof(|canvas| self.app.draw_in(language, device, canvas));
        let is_list = self.app.screens().any(|screen| LISTS.contains(&screen.name()));
        let misprints = misprints(&canvas, &proof, is_list);
        (canvas, misprints)
    }
}

pub fn misprints(canvas: &Canvas, proof: &[Printed], is_list: bool) -> Vec<String> {
    let mut found = Vec::new();
    for line in proof {
        let Printed { font, text, .. } = line;
        let mut is_whole = true;
        font.trace(line.at, text, |dot| is_whole &= canvas.get(dot) == Some(line.colour));
        // Numbers and coordinates stand on stones and lines.
        let is_words = text.chars().filter(|c| c.is_alphabetic()).count() > 1 || !text.is_ascii();
        let is_shortened = text.ends_with("..") && !text.ends_with("...");
        // A player's card is 67 pixels wide.
        let is_file_name = ["Saved ", "已存", "已保存"].iter().any(|start| text.starts_with(start));
        let may_shorten = is_file_name
            || font.width(text) <= 67
            || (is_list && *font == Font::Tall && line.at.y < 460);
        let faults = [
            ("lacks a glyph", !font.spells(text)),
            ("is shortened", is_shortened && !may_shorten),
            ("has no room", is_words && !line.had_room),
            ("is covered", is_words && !is_whole),
        ];
        found.extend(faults.iter().filter(|it| it.1).map(|it| format!("{text:?} {}", it.0)));
    }
    found
}
