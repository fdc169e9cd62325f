//! How much a move must give away to be marked down.

use crate::model::{Line, Score};
use crate::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Slip,
    Mistake,
    Blunder,
}

/// What a move must give away to earn a grade.
struct Bar {
    grade: Grade,
    chance: f32,
    /// An estimate must be this many discs worse too, since a few lie within its error.
    with_discs: i32,
    /// These are enough, whoever is winning.
    discs_alone: i32,
}

const SLIP: Bar = Bar { grade: Grade::Slip, chance: 0.1, with_discs: 4, discs_alone: 8 };
const BARS: [Bar; 3] = [
    Bar { grade: Grade::Blunder, chance: 0.35, with_discs: 10, discs_alone: 24 },
    Bar { grade: Grade::Mistake, chance: 0.2, with_discs: 6, discs_alone: 14 },
    SLIP,
];
/// White starts Gomoku far behind, so this little counts too, if it is this share of what was left.
const LAST_HOPE: (f32, f32) = (0.05, 0.75);
/// A win this short is worth a word, even if the game is still as good as won.
const PLAIN_WIN: u32 = 3;

impl Grade {
    /// By what `played` gives away beside `best`, which in a game that is counted is `discs`.
    pub fn by_cost<M: Copy>(played: &Line<M>, best: &Line<M>, discs: Option<i32>) -> Option<Self> {
        let loss = best.chance - played.chance;
        let is_solved = [played, best].iter().all(|it| !matches!(it.score, Score::Estimate(_)));
        let is_reached = |bar: &&Bar| {
            let is_sure = is_solved || discs.is_none_or(|it| it >= bar.with_discs);
            (loss >= bar.chance && is_sure) || discs >= Some(bar.discs_alone)
        };
        let misses_win = matches!(best.score, Score::WinIn(..=PLAIN_WIN)) && !played.is_won();
        let walks_into_loss = matches!(played.score, Score::LossIn(_)) && !best.is_lost();
        let squanders = discs.is_none() && loss >= LAST_HOPE.0.max(best.chance * LAST_HOPE.1);
        let least = (misses_win || walks_into_loss || squanders).then_some(Self::Slip);
        BARS.iter().find(is_reached).map(|bar| bar.grade).max(least)
    }
}

/// Whether `played` is enough worse than `best` for the rule of thumb that it breaks to matter.
pub fn is_worse<M: Copy>(played: &Line<M>, best: &Line<M>, discs: Option<i32>) -> bool {
    match discs {
        Some(discs) => discs >= SLIP.with_discs,
        None => played.score.rank() < best.score.rank() && !played.is_won() && !best.is_lost(),
    }
}

impl From<Grade> for Phrase {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Slip => phrase!(slip),
            Grade::Mistake => phrase!(mistake),
            Grade::Blunder => phrase!(blunder),
        }
    }
}
