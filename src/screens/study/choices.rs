//! How the player wants positions analysed.

use crate::model::{Forcing, cores};
use crate::store::{Document, Shelf, Versioned};
use serde::{Deserialize, Serialize};

/// The numbers of lines that are offered.
pub const LINES: [usize; 6] = [1, 2, 3, 4, 6, 9];

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    lines: usize,
    /// Until the player chooses, it is all but one.
    cores: Option<usize>,
    /// What the solver is held to, in a game of threats.
    forcing: Option<Forcing>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Lines(usize),
    Cores(usize),
    Forcing(Option<Forcing>),
}

impl Default for Choices {
    fn default() -> Self {
        Self { lines: 4, cores: None, forcing: None }
    }
}

impl Choices {
    pub fn lines(self) -> usize {
        self.lines.clamp(1, LINES[LINES.len() - 1])
    }

    pub fn cores(self) -> usize {
        self.cores.unwrap_or(cores() - 1).clamp(1, cores())
    }

    pub fn forcing(self) -> Option<Forcing> {
        self.forcing
    }

    pub fn take(&mut self, choice: Choice) {
        match choice {
            Choice::Lines(lines) => self.lines = lines,
            Choice::Cores(cores) => self.cores = Some(cores),
            Choice::Forcing(forcing) => self.forcing = forcing,
        }
    }
}

impl Versioned for Choices {}

impl Document for Choices {
    const NAME: &str = "analysis";
    const SHELF: Shelf = Shelf::Choices;
}
