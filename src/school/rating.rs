//! Glicko-2 ratings, on the scale of our own ladder.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// Far above the usual 350, since the ladder is some 3,000 points tall.
const FIRST_DEVIATION: f64 = 1_000.0;
/// Above the usual 0.06, since a learner's strength changes quickly.
const VOLATILITY: f64 = 0.15;
/// Of a rung's rating, or a problem's.
const MEASURED: f64 = 50.0;

/// How a game or a problem went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Success {
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Rating {
    /// Of a player of whom nothing is known.
    pub fn guessed(points: i32) -> Self {
        Self(Glicko2Rating {
            rating: points.into(),
            deviation: FIRST_DEVIATION,
            volatility: VOLATILITY,
        })
    }

    /// Each game is a rating period of its own.
    pub fn after(self, opponent: i32, success: Success) -> Self {
        let opponent = Glicko2Rating { rating: opponent.into(), deviation: MEASURED, ..self.0 };
        let outcome = match success {
            Success::Won => Outcomes::WIN,
            Success::Drawn => Outcomes::DRAW,
            Success::Lost => Outcomes::LOSS,
        };
        let (own, _) = glicko2(&self.0, &opponent, &outcome, &Glicko2Config::new());
        // However many games are lost, the first rung stays in reach.
        Self(Glicko2Rating { rating: own.rating.max(0.0), ..own })
    }

    pub fn points(self) -> i32 {
        self.0.rating.round() as i32
    }

    pub fn deviation(self) -> i32 {
        self.0.deviation.round() as i32
    }
}
