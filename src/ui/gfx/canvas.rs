//! A picture of palette indices. Drawing outside it is clipped, never an error.

use super::{Colour, Font, Pos, Printed, Rect, SCREEN, Target, Targets};
use std::ops::Range;

#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    bounds: Rect,
    clip: Rect,
    pixels: Vec<Colour>,
    proof: Option<Vec<Printed>>,
    targets: Targets,
}

impl Canvas {
    pub fn new(width: i32, height: i32, colour: Colour) -> Self {
        let bounds = Rect::sized(Pos::default(), width, height);
        let pixels = vec![colour; (width * height) as usize];
        Self { bounds, clip: bounds, pixels, proof: None, targets: Targets::default() }
    }

    /// A black 640x480 canvas.
    pub fn screen() -> Self {
        Self::new(SCREEN.width(), SCREEN.height(), Colour::Black)
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The pixels row by row, from the top.
    pub fn pixels(&self) -> &[Colour] {
        &self.pixels
    }

    pub fn get(&self, at: Pos) -> Option<Colour> {
        self.bounds.contains(at).then(|| self.pixels[self.index(at)])
    }

    pub fn set(&mut self, at: Pos, colour: Colour) {
        if self.clip.contains(at) {
            let index = self.index(at);
            self.pixels[index] = colour;
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.each_row(area, |_, row| row.fill(colour));
    }

    /// Copies all of `picture`, with its top left at `at`.
    pub fn blit(&mut self, picture: &Self, at: Pos) {
        self.each_row(picture.bounds.offset(at.x, at.y), |start, row| {
            let source = picture.span(start.offset(-at.x, -at.y), row.len());
            row.copy_from_slice(&picture.pixels[source]);
        });
    }

    /// Copies `area` to the right by `dx`. Its text and its targets go with it.
    pub fn slide(&mut self, area: Rect, dx: i32) {
        let area = area.intersection(self.bounds).intersection(self.bounds.offset(-dx, 0));
        for y in area.y0..=area.y1 {
            let from = self.span(Pos::new(area.x0, y), area.width() as usize);
            self.pixels.copy_within(from.clone(), from.start + dx as usize);
        }
        for printed in self.proof.iter_mut().flatten().filter(|it| area.contains(it.at)) {
            (printed.at, printed.area) = (printed.at.offset(dx, 0), printed.area.offset(dx, 0));
        }
        for (moved, _) in self.targets.0.iter_mut().filter(|it| area.intersection(it.0) == it.0) {
            *moved = moved.offset(dx, 0);
        }
    }

    /// Runs `draw` with everything outside `area` protected.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        draw(self);
        self.clip = outer;
    }

    /// Runs `draw`, and returns its text, less what it then [hid](Self::hide).
    pub fn proof(&mut self, draw: impl FnOnce(&mut Self)) -> Vec<Printed> {
        self.proof = Some(Vec::new());
        draw(self);
        self.proof.take().unwrap_or_default()
    }

    /// Says that what is drawn next covers `area` on purpose, as a dialog does.
    pub fn hide(&mut self, area: Rect) {
        self.target(area, Target::Cover);
        if let Some(proof) = &mut self.proof {
            proof.retain(|printed| printed.area.intersection(area).is_empty());
        }
    }

    /// Says what a finger finds in `area`.
    pub fn target(&mut self, area: Rect, target: Target) {
        self.targets.0.push((area, target));
    }

    pub fn targets(&self) -> &Targets {
        &self.targets
    }

    /// Leaves none, as a new frame needs.
    pub fn take_targets(&mut self) -> Targets {
        std::mem::take(&mut self.targets)
    }

    pub(super) fn add_to_proof(&mut self, font: Font, at: Pos, text: &str, colour: Colour) {
        if let Some(mut proof) = self.proof.take() {
            let ground = |at| self.get(at).filter(|_| self.clip.contains(at));
            if let Some(mut line) = Printed::new(font, at, text, colour, ground) {
                // A shadow is drawn first, so it is the shadow that needs the room.
                let shadow = proof.pop_if(|last| last.text == text && last.at == at.offset(1, 1));
                line.had_room = shadow.map_or(line.had_room, |shadow| shadow.had_room);
                proof.push(line);
            }
            self.proof = Some(proof);
        }
    }

    /// Hands over each visible row of `area`, with the position of its first pixel.
    pub(super) fn each_row(&mut self, area: Rect, mut paint: impl FnMut(Pos, &mut [Colour])) {
        let area = area.intersection(self.clip);
        if area.is_empty() {
            return;
        }
        for y in area.y0..=area.y1 {
            let start = Pos::new(area.x0, y);
            let span = self.span(start, area.width() as usize);
            paint(start, &mut self.pixels[span]);
        }
    }

    fn span(&self, start: Pos, length: usize) -> Range<usize> {
        self.index(start)..self.index(start) + length
    }

    fn index(&self, at: Pos) -> usize {
        (at.y * self.bounds.width() + at.x) as usize
    }
}
